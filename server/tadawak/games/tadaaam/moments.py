"""What the compère hears of Tadaaam! Of a board he knows nothing that the TV does not show."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import takewhile

from tadawak.games.contract import Table
from tadawak.games.show import AFTER_THE_STING, Moment, lesson
from tadawak.games.tadaaam import encore, guessing, house
from tadawak.games.tadaaam.state import (
    HOUSE,
    Answer,
    Choosing,
    Drawing,
    Guessing,
    Outcome,
    Over,
    State,
)

_INTO_THE_DRAWING, _AFTER_THE_SHUTTERS, _AFTER_THE_FANFARE = 9_000, 2_600, 3_400
_FAST, _LATE = range(2, 6), 4_000  # Seconds; and milliseconds before the end.
_A_RUN, _WELL_IN = 3, 6  # Boards.


def moments(state: State, table: Table) -> Iterator[Moment]:
    match state.phase:
        case Choosing():
            yield from _choosing(state)
        case Drawing() as phase:
            yield from _drawing(state, phase, table)
        case Guessing() as phase:
            yield from _guessing(state, phase, table)
        case Answer(slipped=None) as phase:
            after = AFTER_THE_STING + encore.lasts(state, phase)
            yield from (each._replace(after=after) for each in _answer(state, phase, table))
            if encore.to_laugh_at(state, phase) and state.company != "solo":
                yield lesson("laugh")
        case Over(winners):
            yield lesson("vote", act="vote", is_fleeting=True)
            best = [board for board in state.revealed if board.id in table.gallery.masterpieces]
            if len(best) == 1:
                yield Moment("masterpiece", {"word": best[0].word.text}, "big", act="masterpiece")
            if state.most_company == "duo" and len(winners) != 1:
                names = dict(zip(("name", "other"), map(table.name_of, winners), strict=False))
                kind = "par_made" if winners else "par_missed"
                yield Moment(kind, names, "always", _AFTER_THE_FANFARE, "winner")
        case _:
            pass


def _choosing(state: State) -> Iterator[Moment]:
    if state.company == "duo":
        yield lesson("duo")
    if state.handicap:
        yield lesson("wheel", after=_AFTER_THE_SHUTTERS)
    if state.stakes > 1:
        yield lesson("double")
    if state.is_a_crowd:
        yield lesson("crowd")
    elif state.company != "solo" and not state.settings.free_words:
        yield lesson("pick", is_fleeting=True)
    if state.turn == state.turns > 1 and state.company != "solo":
        yield Moment("last_turn", weight="big")
    elif state.turn > 1:
        yield Moment("new_turn", {"n": state.turn})


def _drawing(state: State, phase: Drawing, table: Table) -> Iterator[Moment]:
    yield lesson(phase.name, is_fleeting=True)
    yield Moment(f"drawing_{phase.name}", weight="big", after=_INTO_THE_DRAWING, is_fleeting=True)
    if state.company == "party" and len(phase.finished) == 1:
        if not state.settings.untimed:
            yield lesson("stop", is_fleeting=True)
        yield Moment("first_done", {"name": table.name_of(phase.finished[0])})


def _guessing(state: State, phase: Guessing, table: Table) -> Iterator[Moment]:
    if house.is_watched(state):
        yield lesson("solo")
    elif state.company == "party" and not state.is_a_crowd:
        yield lesson("guess" if guessing.is_typed(state) else "shout", _AFTER_THE_SHUTTERS)
    names = [house.NAME if each == HOUSE else table.name_of(each) for each in state.board.artists]
    if phase.look and (phase.look != "halves_meet" or names[0] != names[1]):
        facts = {"name": names[0], "other": names[1]}
        yield Moment(phase.look, facts, after=_AFTER_THE_SHUTTERS)


def _answer(state: State, answer: Answer, table: Table) -> Iterator[Moment]:
    word, finders = state.board.word.text, guessing.finders(answer)
    wrong = Counter(a.text.lower() for a in answer.attempts.values() if a.text and not a.right)
    guess, times = wrong.most_common(1)[0] if wrong else ("", 0)
    if times > 1:
        yield Moment("same_guess", {"guess": guess, "word": word, "n": times}, "big")
    if len(finders) == 1:
        yield from _found(state, finders[0], {"name": table.name_of(finders[0]), "word": word})
    elif finders or (state.company == "solo" and not house.is_watched(state)):
        pass
    elif (run := _run(state, lambda outcome: not outcome.finders)) >= _A_RUN:
        yield Moment("unfound_again", {"word": word, "n": run})
    else:
        yield Moment("unfound_klecks" if state.board.is_the_houses else "unfound", {"word": word})
        if guess:
            yield Moment("near_miss", {"guess": guess, "word": word})


def _found(state: State, finder: str, facts: dict[str, str]) -> Iterator[Moment]:
    if state.board.id not in state.outcomes:  # A room of format 1 kept none.
        return
    *earlier, latest = state.outcomes.values()
    if state.company == "party" and state.stakes == 1 and not state.is_a_crowd:
        yield lesson("points")
    if (run := _run(state, lambda outcome: finder in outcome.finders)) >= _A_RUN:
        yield Moment("streak", {**facts, "n": run}, "big")
    if len(earlier) >= _WELL_IN and not any(finder in each.finders for each in earlier):
        yield Moment("first_find", facts, "big")
    if latest.took and (seconds := round(latest.took / 1000)) in _FAST:
        yield Moment("found_fast", {**facts, "n": seconds}, "big")
    elif not state.settings.untimed and (latest.took or 0) > guessing.TIME_TO_GUESS - _LATE:
        yield Moment("found_late", facts, "big")
    yield Moment("found", facts)


def _run(state: State, holds: Callable[[Outcome], bool]) -> int:
    """For how many boards in a row, up to this one."""
    return len([*takewhile(holds, reversed(state.outcomes.values()))])
