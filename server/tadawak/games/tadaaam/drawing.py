"""Drawing a half, and Stop!"""

from collections.abc import Sequence

from tadawak.games.contract import Actor, Table
from tadawak.games.ink import ERASER, HEIGHT, WIDTH, Stroke, StrokeView
from tadawak.games.refusal import found, require
from tadawak.games.tadaaam.actions import AtTheEasel, Draw
from tadawak.games.tadaaam.cards import deal_card
from tadawak.games.tadaaam.choosing import may_swap
from tadawak.games.tadaaam.state import Drawing, State

MAX_STROKES, MAX_POINTS = 1000, 30_000

HEAD_START = 20_000  # With three players, the first to finish would end the phase alone.
COUNTDOWN = 5_000
LONGEST = 120_000
LAST_STROKE = 1_000  # How long the stroke under way at Stop may take to arrive.

_WIPE = StrokeView(colour=ERASER, width=0, points=[], joined=False)


def act(state: State, phase: Drawing, actor: Actor, action: AtTheEasel, table: Table) -> None:
    half = found(state.board_of(actor.id, phase.name), "not_drawing").half(phase.name)
    strokes = table.ink.get(half, ())
    begun = table.now - (actor.link.age(action.at) if isinstance(action, Draw) else 0)
    stop = stop_at(state, phase)
    if stop is not None and begun > stop:
        # A stroke that does not say when it began gets the benefit of the doubt.
        undated = isinstance(action, Draw) and (action.at is None or actor.link.clock is None)
        require(undated or action.kind == "done", "stopped")

    if action.kind == "resume":
        require(actor.id in phase.finished, "not_finished")
        phase.finished.remove(actor.id)
        return
    require(actor.id not in phase.finished, "shutter_closed")
    if isinstance(action, Draw):
        table.ink[half] = _with(strokes, _stroke(action))
    elif action.kind == "undo":
        table.ink[half] = _without_last(strokes)
    elif action.kind == "clear":
        table.ink[half] = _with(strokes, Stroke.of(_WIPE))
    else:
        require(not is_blank(strokes), "blank_half")
        phase.finished.append(actor.id)


def swap_word(state: State, phase: Drawing, actor: Actor, table: Table) -> None:
    board = found(state.board_of(actor.id, phase.name), "not_drawing")
    require(may_swap(state, actor.id, table), "no_swap")
    require(actor.id not in phase.finished, "shutter_closed")
    board.word = deal_card(table.dealer, state.settings.level)[0].word
    table.ink[board.half("right")] = ()


def unfinished(state: State, phase: Drawing, table: Table) -> list[str]:
    artists = {board.artist(phase.name) for board in state.boards}
    return [p for p in table.present if p in artists and p not in phase.finished]


def watch_for_last_two(state: State, phase: Drawing, table: Table) -> None:
    """Once all but two have finished, those two must stop. A running countdown is final."""
    stop = stop_at(state, phase)
    if stop is None or table.now >= stop - COUNTDOWN:
        return
    if not phase.finished or len(unfinished(state, phase, table)) > 2:
        phase.last_two_since = None
    elif phase.last_two_since is None:
        phase.last_two_since = table.now


def stop_at(state: State, phase: Drawing) -> int | None:
    if state.settings.untimed:
        return None
    latest = phase.began + LONGEST
    if phase.last_two_since is None:
        return latest
    return min(latest, max(phase.last_two_since, phase.began + HEAD_START) + COUNTDOWN)


def ends(state: State, phase: Drawing) -> int | None:
    stop = stop_at(state, phase)
    return None if stop is None else stop + LAST_STROKE


def is_blank(strokes: Sequence[Stroke]) -> bool:
    for stroke in reversed(strokes):
        if stroke.length == 0:
            break
        if stroke.colour != ERASER:
            return False
    return True


def _stroke(action: Draw) -> Stroke:
    on_board = all(0 <= x <= WIDTH and 0 <= y <= HEIGHT for x, y in action.points)
    require(on_board, "ink_off_board", width=WIDTH, height=HEIGHT)
    return Stroke.of(
        StrokeView(
            colour=action.colour, width=action.width, points=action.points, joined=action.joined
        )
    )


def _with(strokes: tuple[Stroke, ...], new: Stroke) -> tuple[Stroke, ...]:
    points = new.length + sum(stroke.length for stroke in strokes)
    fits = len(strokes) < MAX_STROKES and points <= MAX_POINTS
    require(fits, "ink_full", strokes=MAX_STROKES, points=MAX_POINTS)
    return (*strokes, new)


def _without_last(strokes: tuple[Stroke, ...]) -> tuple[Stroke, ...]:
    """Takes back the last stroke with all its pieces."""
    require(strokes, "nothing_to_undo")
    first_piece = len(strokes) - 1
    while first_piece > 0 and strokes[first_piece].joined:
        first_piece -= 1
    return strokes[:first_piece]
