"""Knows what the database already has of a room, and writes the rest."""

from sqlalchemy import Connection

from tadawak.games import ink
from tadawak.room.referee import Referee
from tadawak.room.state import Room
from tadawak.room.world import DropPack, Hang, KeepPack, Unhang
from tadawak.runtime import metrics
from tadawak.store import galleries, packs, rooms
from tadawak.store.store import Store


class Ledger:
    def __init__(self, store: Store, referee: Referee, epoch: int) -> None:
        self._store, self._referee, self._epoch = store, referee, epoch
        self._snapshot = referee.snapshot
        self._ink = referee.ink
        self._label = _label(referee.room)

    async def commit(self) -> None:
        """The room, its ink and its gallery go into one transaction."""
        referee = self._referee
        if referee.snapshot is self._snapshot:
            return
        code, snapshot, effects = referee.room.code, referee.snapshot, list(referee.effects)
        wiped = dict.fromkeys(self._ink.keys() - referee.ink.keys(), ())
        ink_changes = list(ink.changes(self._ink, {**wiped, **referee.ink}))
        label = _label(referee.room)
        relabel = label != self._label or any(isinstance(effect, Hang) for effect in effects)

        def write(connection: Connection) -> None:
            rooms.save(connection, code, self._epoch, snapshot)
            rooms.save_ink(connection, code, ink_changes)
            if label and relabel:
                galleries.save(connection, label)
            for effect in effects:
                match effect:
                    case Hang(gallery, picture) if label and gallery == label.id:
                        galleries.hang(connection, gallery, picture)
                    case Unhang(gallery, board):
                        galleries.take_down(connection, gallery, board)
                    case KeepPack(pack, game, items):
                        packs.keep(connection, code, pack, game, items)
                    case DropPack(pack):
                        packs.drop(connection, code, pack)
                    case _:
                        pass

        with metrics.COMMIT.time():
            await self._store.write(write)
        self._snapshot, self._ink, self._label = snapshot, referee.ink, label


def _label(room: Room) -> galleries.Label | None:
    if not room.gallery.pictures:
        return None
    masterpieces = tuple(room.gallery.masterpieces)
    return galleries.Label(room.gallery.id, room.code, room.captains_tokens, masterpieces)
