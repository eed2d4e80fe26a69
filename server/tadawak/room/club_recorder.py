"""Tells the club what has happened in its room.

The entries are stored in the same transaction as the room. So each game counts once, whichever
node plays it and whenever that node dies.
"""

from collections.abc import Iterator

from tadawak.games.contract import best
from tadawak.room import habits, lobby
from tadawak.room.context import Context, GameContext
from tadawak.room.effects import Entry, MoveGallery, SaveFace, SaveHabits, SaveResult, SaveSeen
from tadawak.room.past import ALONE, SCORE, Feat, Past, Placing, Result
from tadawak.room.state import Match, Room, Seat

_Podium = tuple[int, dict[str, int]]  # The game's number and its scores.


class ClubRecorder:
    """Starts from a room as it is stored, all of whose entries are therefore made."""

    def __init__(self, context: Context, past: Past) -> None:
        room, self._past = context.room, past
        self._podium, self._result = _podium(room), _result(context)
        self._faces, self._gallery, self._game = _faces(room), room.gallery.id, _game(room)

    def entries(self, context: Context) -> Iterator[Entry]:
        """After an input that was accepted."""
        room = context.room
        for game, memory in context.memories.items():
            if memory.now:
                memory.before.put_under(memory.now.items())
                yield SaveSeen(game, memory.now)
        if (podium := _podium(room)) != self._podium:
            yield from self._follow_the_podium(context, podium)
        if (faces := _faces(room)) != self._faces:
            known, self._faces = self._faces, faces
            yield from (face for seat, face in faces.items() if known.get(seat, face) != face)
        if (number := _game(room)) not in (None, self._game):
            self._game = number
            yield SaveHabits(habits.of(room))
        if room.gallery.id != self._gallery:
            self._gallery = room.gallery.id
            yield MoveGallery(self._gallery)
        yield from context.entries

    def _follow_the_podium(self, context: Context, podium: _Podium | None) -> Iterator[Entry]:
        """It follows the scores and not the seats, so whoever goes home now keeps their stars."""
        number = context.room.steps_before
        is_left = self._podium is not None and self._podium[0] != number
        if is_left and self._result:
            self._past.add(self._result)
        self._podium, self._result = podium, _result(context)
        if podium or not is_left:
            yield SaveResult(number, self._result)


def _game(room: Room) -> int | None:
    return room.steps_before if room.match else None


def _podium(room: Room) -> _Podium | None:
    is_over = room.match and room.match.over
    return (room.steps_before, dict(room.match.state.scores)) if room.match and is_over else None


def _known(room: Room) -> list[Seat]:
    """A name that was handed out will be somebody else's next time."""
    return [s for s in room.seats if not room.hands_out_names or not s.device or s.device.is_named]


def _faces(room: Room) -> dict[str, SaveFace]:
    return {seat.id: SaveFace(seat.id, seat.name, seat.avatar) for seat in _known(room)}


def _result(context: Context) -> Result | None:
    room, match = context.room, context.room.match
    if not (match and match.over):
        return None
    table, scores = GameContext(context, match.name), match.state.scores
    seats = [seat for seat in _known(room) if seat.id in scores and seat.id not in match.uncounted]
    shown = match.rules.view(match.state, table).public.get("winners")
    winners = shown if isinstance(shown, list) else best(scores, table.seated)
    # Alone there is nobody to beat, and stars would be there for the taking.
    stars = {} if match.solo_run else lobby.stars_for(room, match)
    placings = [
        Placing(
            s.id, s.name, s.avatar, scores[s.id], n := stars.get(s.id, 0), n > 0 and s.id in winners
        )
        for s in seats
    ]
    feats = [feat for feat in _feats(match, table) if any(s.id == feat.seat for s in seats)]
    return Result(match.name, placings, feats)


def _feats(match: Match, table: GameContext) -> Iterator[Feat]:
    rules, scores = match.rules, match.state.scores
    run = rules.solo_run(match.state)
    for player in best(scores, table.seated):
        if scores[player]:
            yield Feat(player, ALONE + run if run else SCORE, scores[player])
    for award in rules.awards(match.state, table):
        if end := rules.records.get(award["kind"]):
            merit = award["value"] if end == "most" else -award["value"]
            yield from (Feat(player, award["kind"], merit) for player in award["players"])
