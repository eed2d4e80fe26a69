"""Stores what a room tells its club."""

import time
from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, delete, insert, select, update

from tadawak.room.effects import (
    Entry,
    ForgetSeat,
    MoveGallery,
    SaveFace,
    SaveHabits,
    SaveResult,
    SaveSeen,
)
from tadawak.room.past import Result, person_called
from tadawak.store import clubs
from tadawak.store.database import insert_all
from tadawak.store.tables import evenings, feats, matches, placings, seen

MAX_SEEN = 20_000  # For each game. The oldest are forgotten.


def save(connection: Connection, evening: str, entries: Sequence[Entry]) -> None:
    """A room outlives its club's deletion, and its entries then go nowhere."""
    club = connection.scalar(select(evenings.c.club).where(evenings.c.id == evening))
    if club is None or not clubs.touch(connection, club):
        return
    for entry in entries:
        match entry:
            case SaveResult(number, result):
                connection.execute(delete(matches).filter_by(evening=evening, number=number))
                if result:
                    add_result(connection, evening, number, result)
                    _trim_seen(connection, club, result.game)
            case SaveFace(seat, name, avatar):
                face = {"person": person_called(name), "name": name, "avatar": avatar}
                connection.execute(
                    update(placings).filter_by(evening=evening, seat=seat).values(face)
                )
            case ForgetSeat(seat):
                connection.execute(delete(placings).filter_by(evening=evening, seat=seat))
            case SaveSeen(game, cards):
                _see(connection, club, game, cards)
            case SaveHabits(habits):
                clubs.touch(connection, club, habits=habits)
            case MoveGallery(gallery):
                connection.execute(update(evenings).filter_by(id=evening).values(gallery=gallery))


def add_result(connection: Connection, evening: str, number: int, result: Result) -> None:
    key = {"evening": evening, "number": number}
    connection.execute(insert(matches), key | {"game": result.game})
    placed = [
        key | each._asdict() | {"person": person_called(each.name), "won": int(each.won)}
        for each in result.placings
    ]
    insert_all(connection, placings, placed)
    insert_all(connection, feats, [key | feat._asdict() for feat in result.feats])


def forget_person(connection: Connection, club: str, person: str) -> None:
    theirs = select(evenings.c.id).where(evenings.c.club == club)
    connection.execute(
        delete(placings).where(placings.c.person == person, placings.c.evening.in_(theirs))
    )


def _trim_seen(connection: Connection, club: str, game: str) -> None:
    its = (seen.c.club == club) & (seen.c.game == game)
    oldest_kept = select(seen.c.at).where(its).order_by(seen.c.at.desc()).offset(MAX_SEEN).limit(1)
    connection.execute(delete(seen).where(its, seen.c.at <= oldest_kept.scalar_subquery()))


def _see(connection: Connection, club: str, game: str, cards: Mapping[int, bool]) -> None:
    """A card that the club's other room has played meanwhile stays played."""
    these = (seen.c.club == club) & (seen.c.game == game) & seen.c.card.in_(cards)
    played = set(connection.scalars(select(seen.c.card).where(these, seen.c.is_played)))
    connection.execute(delete(seen).where(these))
    row = {"club": club, "game": game, "at": time.time()}
    rows = [row | {"card": card, "is_played": on or card in played} for card, on in cards.items()]
    insert_all(connection, seen, rows)
