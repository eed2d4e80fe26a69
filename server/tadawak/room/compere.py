"""Rollo, the compère. He hears of moments, and picks one line or none.

The room picks, not each screen: so all screens say the same, a reload repeats nothing, and the
voice can be asked for nothing but what is on them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tadawak.games.show import Moment, Script, Weight
from tadawak.room import moments
from tadawak.room.context import Context
from tadawak.room.state import Line, Room

ANY_GAME = "room"
CARD = "card"

_SILENCE: dict[Weight, int] = {"always": 300, "big": 6_000, "small": 22_000}  # Before a line.
_A_LESSON_WAITS = 3_000  # At most, for him to finish.
_TO_READ, _A_LETTER = 1_200, 60
_LONGEST_FACT = 40  # Letters. A whole sentence of an answer would bury the joke.


class _Candidate(NamedTuple):
    moment: Moment
    kind: str  # With the game's name before it.
    lines: Sequence[str]


def listen(context: Context) -> None:
    """After any input."""
    room, compere = context.room, context.room.compere
    if room.pause:
        return
    if (scene := _scene(room)) != compere.scene:
        compere.scene, compere.heard = scene, []
        while compere.lines and compere.lines[-1].at > room.game_clock:  # Too late for those.
            compere.said[compere.lines.pop().kind] -= 1
        break_off(room, fleeting_only=True)
    fresh = [each for each in _candidates(context) if each.kind not in compere.heard]
    compere.heard += [each.kind for each in fresh]
    moments.note_scores(compere, room.match.state.scores if room.match else {})

    def rank(each: _Candidate) -> tuple[int, float]:
        return _SILENCE[each.moment.weight], compere.said.get(each.kind, 0) / len(each.lines)

    for each in sorted(fresh, key=rank):
        if rank(each)[1] < 1 and (at := _start(room, each.moment)) is not None:
            _say(room, each, at)
            return


def break_off(room: Room, fleeting_only: bool = False) -> None:
    """Other lines run on into the next screen, since a joke needs its end."""
    now = room.game_clock
    room.compere.lines = [
        replace(line, ends=now)
        if line.at <= now < line.ends and (line.is_fleeting or not fleeting_only)
        else line
        for line in room.compere.lines
    ]


def on_show(room: Room) -> list[Line]:
    return [line for line in room.compere.lines if room.game_clock < line.ends]


def script(room: Room, name: str) -> Script | None:
    """For the voice: a line by its id, or the card."""
    if name == CARD:
        return room.match.rules.read_out(room.match.state) if room.match else None
    return next((Script(line.text) for line in on_show(room) if str(line.id) == name), None)


def _scene(room: Room) -> str:
    if not (match := room.match):
        return f"{room.phase_id} {room.joined}"
    return f"{room.phase_id} {match.state.phase.name} {match.ending and match.ending.act}"


def _candidates(context: Context) -> Iterator[_Candidate]:
    room, match = context.room, context.room.match
    if match:
        table = context.table
        sources = {
            match.name: match.rules.moments(match.state, table),
            ANY_GAME: moments.in_a_game(context, match, table),
        }
    else:
        sources = {ANY_GAME: moments.in_the_lobby(room, context.past)}
    act = match.ending.act if match and match.ending else None
    for source, reported in sources.items():
        for moment in reported:
            kind = f"{source}.{moment.kind}"
            lines = context.services.lines[room.language].get(kind)
            fits = all(len(str(fact)) <= _LONGEST_FACT for fact in moment.facts.values())
            if lines and fits and moment.act == act:
                yield _Candidate(moment, kind, lines)


def _start(room: Room, moment: Moment) -> int | None:
    due, lines = room.playing_from + moment.after, room.compere.lines
    is_special = moment.weight == "always" or moment.act
    free = lines[-1].ends + _SILENCE["always" if is_special else moment.weight] if lines else due
    return max(due, free) if free <= due + (_A_LESSON_WAITS if is_special else 0) else None


def _say(room: Room, candidate: _Candidate, at: int) -> None:
    compere, (moment, kind, lines) = room.compere, candidate
    count = compere.said.get(kind, 0)
    # Not the room's own generator: whether he speaks must change nobody's luck.
    text = Random(f"{room.seed}:{kind}").sample(lines, len(lines))[count].format_map(moment.facts)
    compere.said[kind] = count + 1
    compere.spoken += 1
    ends = at + _TO_READ + _A_LETTER * len(text)
    line = Line(compere.spoken, kind, text, at, ends, moment.is_fleeting)
    compere.lines = [*compere.lines[-1:], line]
