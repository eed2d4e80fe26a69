"""A club with a long past, written straight into the database."""

import time
from random import Random

from sqlalchemy import insert

from tadawak.packs import builtin, stored
from tadawak.room.effects import GalleryInfo
from tadawak.room.past import SCORE, Feat, Placing, Result
from tadawak.room.state import AVATARS
from tadawak.store import entries, galleries, library, tables
from tadawak.store.database import insert_all

_A_WEEK = 7 * 86400
_BLANK = b'{"id":"b%d","word":"kite","artists":["?","?"],"right":[],"left":[]}'


def add_evenings(connection, club, evenings, names, players, boards=30):
    """On each, `players` of the names play both games. Every English card has been played."""
    rng, now = Random(1), time.time()
    for number in range(evenings):
        evening = {"id": f"{club}-{number}", "gallery": f"g{club}-{number}", "club": club}
        began = now - (evenings - number) * _A_WEEK
        connection.execute(
            insert(tables.evenings), evening | {"season": 1, "is_trusted": False, "began": began}
        )
        for game_number, game in enumerate(("tadaaam", "dawak")):
            entries.add_result(
                connection, evening["id"], game_number, _result(game, names, players, rng)
            )
        galleries.save(connection, GalleryInfo(evening["gallery"], "", (), ()))
        hung = [
            {"gallery": evening["gallery"], "id": f"b{n}", "hung": n, "picture": _BLANK % n}
            for n in range(boards)
        ]
        insert_all(connection, tables.pictures, hung)
    for game, deck in builtin.decks()["en"].items():
        cards = {card for pile in deck.values() for card in pile}
        seen = [
            {"club": club, "game": game, "card": card, "is_played": True, "at": rng.random()}
            for card in cards
        ]
        insert_all(connection, tables.seen, seen)


def add_pack(connection, club, name, items):
    pack = library.Pack("dawak", name, len(items), stored.encode(items))
    return library.keep(connection, club, pack)["id"]


def _result(game, names, players, rng):
    placings = [
        Placing(
            f"p{place}",
            name,
            AVATARS[names.index(name) % 16],
            max(0, 12 - place),
            max(0, 3 - place),
            not place,
        )
        for place, name in enumerate(rng.sample(names, players))
    ]
    feats = [
        Feat("p0", SCORE, rng.randrange(7, 30)),
        Feat("p1", "fastest_finger", -rng.randrange(300, 4000)),
    ]
    return Result(game, placings, feats)
