"""Knows what the database already has of a room, and writes the rest."""

import time
from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection

from tadawak.room.referee import Referee
from tadawak.room.state import Room
from tadawak.room.world import DropPack, Effect, Hang, KeepPack, Unhang
from tadawak.runtime import metrics
from tadawak.store import galleries, packs
from tadawak.store.saving import Save
from tadawak.store.store import Store


class Ledger:
    def __init__(self, store: Store, referee: Referee, epoch: int) -> None:
        self._store, self._referee, self._epoch = store, referee, epoch
        self._snapshot = referee.snapshot
        self._ink = referee.ink
        self._label = _label(referee.room)
        self.clock = referee.room.clock  # The room's clock when it was last stored.

    async def commit(self) -> None:
        """The room, its ink and its gallery go into one transaction."""
        referee = self._referee
        if referee.snapshot is self._snapshot:
            return
        code, label, effects = referee.room.code, _label(referee.room), referee.effects
        save = Save(code, self._epoch, referee.snapshot, self._ink, referee.ink)
        if effects or label != self._label:
            relabel = label != self._label or any(isinstance(effect, Hang) for effect in effects)
            save.also = partial(_write_effects, code, label if relabel else None, list(effects))
        began = time.monotonic()
        await self._store.save(save)
        metrics.COMMIT.observe(time.monotonic() - began)
        self._snapshot, self._ink, self._label = save.snapshot, save.ink, label
        self.clock = referee.room.clock


def _write_effects(
    code: str, label: galleries.Label | None, effects: Sequence[Effect], connection: Connection
) -> None:
    if label:
        galleries.save(connection, label)
    for effect in effects:
        match effect:
            # The gallery may have been taken down since, in the same commit.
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


def _label(room: Room) -> galleries.Label | None:
    if not room.gallery.pictures:
        return None
    masterpieces = tuple(room.gallery.masterpieces)
    return galleries.Label(room.gallery.id, room.code, room.captains_tokens, masterpieces)
