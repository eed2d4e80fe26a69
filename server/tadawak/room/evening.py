"""The evening's standings. Points and cards do not add up across games, so places do."""

from tadawak.room.state import Match, Room

_STARS = (3, 2, 1)  # For the podium's steps.


def count(room: Room, match: Match) -> None:
    """Called when the podium is left, since until then the last ruling can be undone."""
    scores = {s.id: match.state.scores[s.id] for s in room.seats if s.id in match.state.scores}
    steps = sorted({score for score in scores.values() if score > 0}, reverse=True)
    earned = dict(zip(steps, _STARS, strict=False))
    room.games_played += 1
    room.stars = {
        seat.id: room.stars.get(seat.id, 0) + earned.get(scores.get(seat.id, 0), 0)
        for seat in room.seats
    }
