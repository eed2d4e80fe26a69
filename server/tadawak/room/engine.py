"""Applies inputs to one room, each wholly or not at all, and returns a `Change` for each.

Rules change the room in place, which is fast and reads well. They check before they change, so
a refusal has nothing to take back. Only if a rule fails halfway is the last snapshot loaded.
"""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import orjson

from tadawak.games.contract import HOST
from tadawak.games.dealing import Deck
from tadawak.games.gallery import Gallery
from tadawak.games.ink import Ink
from tadawak.games.race import Link
from tadawak.games.refusal import Refusal
from tadawak.room import (
    captaincy,
    claims,
    commands,
    devices,
    host,
    match,
    own_cards,
    pace,
    seats,
    snapshot,
    upgrades,
    views,
)
from tadawak.room.change import Admitted, Change, Stored
from tadawak.room.club_recorder import ClubRecorder
from tadawak.room.context import Context, Services
from tadawak.room.effects import AddPicture, ForTheClub, GalleryInfo
from tadawak.room.past import Past
from tadawak.room.state import Device, HostsDevice, PackInfo, Room

NOTHING = Change()

_log = logging.getLogger(__name__)


def new_room(code: str, *, seed: str, host_token: str, gallery: str, language: str = "en") -> Room:
    page = Device(HOST, devices.hash_token(host_token), is_host=True, lapsed=True)
    return Room(code, seed, Gallery(gallery), language, unseated=[page], upgraded=upgrades.latest())


class RoomEngine:
    def __init__(
        self,
        room: Room,
        ink: Ink,
        packs: Mapping[str, Deck[Any]],
        services: Services,
        past: Past | None = None,
    ) -> None:
        for device in room.devices:
            # Nobody could connect while the room was not loaded, so the grace period starts now.
            devices.disconnect(room, device)
        self.room, self._ink, self._packs, self._services = room, ink, packs, services
        self._gallery = self._gallery_info()
        self._past, context = past, Context(room, ink, packs, services, past)
        self._views, self._recorder = views.render(context), past and ClubRecorder(context, past)
        self.deadline, self._roster = self._next_timer(), context.roster
        self._take_snapshot()

    def watch(self) -> Change:
        """A screen with no token changes nothing."""
        return Change(views=self._views, admitted=Admitted(None, "screen", "screen", 0))

    def connect(self, token: str, language: str | None = None) -> Change:
        return self._enter(token, None, language)

    def join(self, token: str, newcomer: seats.Newcomer, language: str | None = None) -> Change:
        """With a token of its own making, a phone whose welcome got lost finds its seat again."""
        return self._enter(token, lambda context: seats.admit(context, token, newcomer), language)

    def join_the_host(self, token: str, code: str) -> Change:
        return self._enter(token, lambda context: host.admit(context, token, code), None)

    def offer_host_code(self, token: str, device: HostsDevice, code: str) -> Change:
        return self._apply(lambda context: host.offer(context.room, token, device, code))

    def disconnect(self, device_id: str) -> Change:
        def leave(context: Context) -> None:
            devices.disconnect(self.room, self._device(device_id))
            match.roster_changed(context)

        return self._apply(leave)

    def act(
        self, device_id: str | None, seq: int, action: Any, phase_id: int | str | None, link: Link
    ) -> Change:
        try:
            device = self._device(device_id)
        except Refusal as refusal:
            return Change(refusal=refusal)
        if seq != device.last_seq + 1:
            return Change(refusal=devices.reply_out_of_turn(device, seq))

        def obey(context: Context) -> Change | None:
            commands.act(context, device, action, phase_id, link)
            if context.reach == "ink":
                return self._take_ink(device, seq, context.ink)
            device.last_seq = seq
            return None

        change = self._apply(obey)
        if change.refusal is None:
            return change
        return Change(
            self._record(self._device(device_id), seq, change.refusal), refusal=change.refusal
        )

    def check_captain(self, token: str) -> Change:
        is_captain = devices.hash_token(token) in self.room.captains_tokens
        return NOTHING if is_captain else Change(refusal=Refusal("not_captain"))

    def check_host(self, token: str) -> Change:
        return _checked(lambda: host.device_with(self.room, token))

    def check_reader(self, token: str, pack: str) -> Change:
        is_lent = any(info.id == pack and info.is_lent for info in self.room.packs)
        return self.check_host(token) if is_lent else NOTHING

    def check_space(self, size: int) -> Change:
        """For a pack, before any work is spent on it."""
        return _checked(lambda: own_cards.require_space(self.room, size))

    def take_down(self, gallery: str, board: str | None) -> Change:
        if gallery != self.room.gallery.id:
            return Change(refusal=Refusal("no_such_board"))
        return self._apply(lambda context: commands.take_down(context, board))

    def add_pack(self, info: PackInfo, deck: Deck[Any], items: bytes, once: bool = False) -> Change:
        def add(context: Context) -> None:
            if once:
                own_cards.remove_packs_with_the_same_cards(context, info)
            own_cards.add_pack(context, info, items)

        return self._with_a_pack(info, deck, add)

    def renew_pack(self, info: PackInfo, deck: Deck[Any], items: bytes) -> Change:
        return self._with_a_pack(
            info, deck, lambda context: own_cards.renew_pack(context, info, items)
        )

    def _with_a_pack(
        self, info: PackInfo, deck: Deck[Any], rule: Callable[[Context], None]
    ) -> Change:
        self._packs = {**self._packs, info.id: deck}
        change = self._apply(rule)
        self._packs = {pack.id: self._packs[pack.id] for pack in self.room.packs}
        return change

    @property
    def clock_stored_at(self) -> int | None:
        """What a crash would turn the clock of a running game back to."""
        room = self.room
        is_running = room.match and not room.pause and not room.match.over
        return self._snapshot_clock if is_running else None

    def may_be_a_race(self, action: Mapping[str, Any]) -> bool:
        """For an unchecked action that says when the finger landed. Strokes do, but never race."""
        running, kind = self.room.match, action.get("kind")
        if not running or self.room.pause or not isinstance(kind, str):
            return False
        return not (kind in running.rules.ink_only_actions or running.rules.outlives_phase(action))

    def store_the_clock(self) -> Change:
        return Change(self._take_snapshot())

    def advance(self, clock: int) -> Change:
        """Moves the room's clock on, and lets each timer run out at its own moment."""
        change = NOTHING
        while self.deadline is not None and self.deadline <= clock:
            self.room.clock = max(self.room.clock, self.deadline)
            expired = self._apply(self._expire)
            if expired.refusal and (expired := self._apply(_pause_for_fault)).refusal:
                raise RuntimeError("The room cannot even be paused") from expired.refusal
            change = change.then(expired)
        self.room.clock = max(self.room.clock, clock)
        return change

    def _expire(self, context: Context) -> None:
        if self.deadline == match.deadline(self.room):
            match.expire(context)
        else:
            devices.lapse(self.room)
            match.roster_changed(context)

    def _enter(
        self, token: str, admit: Callable[[Context], Device] | None, language: str | None
    ) -> Change:
        def enter(context: Context) -> None:
            device = devices.recognise(self.room, token) or (admit(context) if admit else None)
            if device is None:
                raise claims.why_unknown(self.room, token)
            device.connected, device.lapsed = True, False
            device.language = language or device.language
            match.roster_changed(context)

        change = self._apply(enter)
        if change.refusal or not (device := devices.recognise(self.room, token)):
            return change
        admitted = Admitted(device.id, *self.room.identify(device), device.last_seq)
        return change._replace(admitted=admitted)

    def _apply(self, rule: Callable[[Context], Change | None]) -> Change:
        """A rule that returns a `Change` has done all that there is to do."""
        context = Context(self.room, dict(self._ink), self._packs, self._services, self._past)
        context.roster, before = self._roster, pace.scene(self.room)
        try:
            if change := rule(context):
                return change
            match.tidy_up(context, before)
            effects, gallery = context.effects, self._gallery_info()
            is_steady = context.reach != "room" and not effects and gallery == self._gallery
            rendered = views.render(context, self._views.public.steady if is_steady else None)
            deadline, stored = self._next_timer(), self._take_snapshot(context.ink)
        except Refusal as refusal:
            if self._has_changed():
                self._restore()
            # Its traceback would keep each snapshot alive until the collector's next round.
            return Change(refusal=refusal.with_traceback(None))
        except Exception:
            code = self.room.code
            _log.exception("A rule failed in room %s", code, extra={"room": code})
            self._restore()
            return Change(refusal=Refusal("fault"))
        finally:
            context.close()
        self._views, self.deadline, self._roster = rendered, deadline, context.roster
        if gallery and (gallery != self._gallery or AddPicture in map(type, effects)):
            effects.insert(0, gallery)
        self._gallery = gallery
        if self._recorder and self.room.evening and (entries := [*self._recorder.entries(context)]):
            effects.append(ForTheClub(self.room.evening.id, entries))
        return Change(stored, tuple(effects), rendered, tuple(context.dismissals))

    def _take_snapshot(self, ink: Ink | None = None) -> Stored:
        self._snapshot, self._snapshot_clock = snapshot.dump(self.room), self.room.clock
        self._ink = self._ink if ink is None else ink
        return Stored(self._snapshot, self._ink)

    def _take_ink(self, device: Device, seq: int, ink: Ink) -> Change:
        with self._splicing(device):
            device.last_seq = seq
        self._snapshot = snapshot.with_clock(self._snapshot, self._snapshot_clock, self.room.clock)
        self._snapshot_clock, self._ink = self.room.clock, ink
        self._views = views.with_new_ink(self._views, self.room, ink)
        return Change(Stored(self._snapshot, ink), views=self._views)

    def _record(self, device: Device, seq: int, refusal: Refusal) -> Stored:
        with self._splicing(device):
            devices.record_refusal(device, seq, refusal)
        while hoarder := devices.with_too_many_receipts(self.room, device):
            with self._splicing(hoarder):
                devices.forget_a_refusal(hoarder)
        return Stored(self._snapshot, self._ink)

    @contextmanager
    def _splicing(self, device: Device) -> Iterator[None]:
        """Puts a change to one device into the last snapshot, for far less than a new one."""
        before = orjson.dumps(device)
        yield
        self._snapshot = self._snapshot.replace(before, orjson.dumps(device), 1)

    def _has_changed(self) -> bool:
        return snapshot.dump(replace(self.room, clock=self._snapshot_clock)) != self._snapshot

    def _restore(self) -> None:
        self.room = replace(snapshot.load(upgrades.FORMAT, self._snapshot), clock=self.room.clock)
        self._roster = None

    def _next_timer(self) -> int | None:
        """Timers are derived from the state, so none is ever cancelled or stale."""
        room = self.room
        times = (match.deadline(room), devices.next_lapse(room), captaincy.next_stand_in(room))
        return min((time for time in times if time is not None), default=None)

    def _device(self, device_id: str | None) -> Device:
        for device in self.room.devices:
            if device.id == device_id:
                return device
        raise Refusal("not_a_player")

    def _gallery_info(self) -> GalleryInfo | None:
        room, gallery = self.room, self.room.gallery
        if not gallery.pictures:
            return None
        return GalleryInfo.of(gallery, room.code, room.captains_tokens)


def _checked(check: Callable[[], object]) -> Change:
    try:
        check()
    except Refusal as refusal:
        return Change(refusal=refusal)
    return NOTHING


def _pause_for_fault(context: Context) -> None:
    """A timer that failed would fail again at once. Paused, the captain can end the game."""
    devices.lapse(context.room)
    captaincy.keep_a_captain(context.room)
    match.pause(context.room, "fault")
