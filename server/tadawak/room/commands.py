"""Who may ask what of the room, and which actions are the game's instead."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tadawak.games.catalogue import GAMES
from tadawak.games.contract import HOST, Actor
from tadawak.games.gallery import Gallery
from tadawak.games.race import Link
from tadawak.games.refusal import Refusal, explain, require
from tadawak.room import (
    actions,
    captaincy,
    claims,
    host,
    lobby,
    match,
    names,
    own_cards,
    pace,
    reactions,
    safety,
    seats,
)
from tadawak.room.context import Context
from tadawak.room.effects import RemovePicture
from tadawak.room.state import Device, Room

# A released game may already use these names, and then wins.
_ADDED_SINCE_RELEASE = {
    "finish", "adjust", "take_seat", "wish", "hold", "allow_holds", "react", "skip_ending",
    "add_seat", "rename_player", "safe", "hand_out_names", "keep_captaincy", "allow_cards",
    "preview", "drop_remote", "let_back_in", "delete_card",
}  # fmt: skip


def act(
    context: Context, device: Device, action: Any, phase_id: int | str | None, link: Link
) -> None:
    room = context.room
    kind = action.get("kind") if isinstance(action, dict) else None
    require(isinstance(kind, str), "bad_action", detail="an action is an object with a kind")
    is_current = phase_id in (None, room.phase_id)
    require(is_current or (room.match and room.match.rules.outlives_phase(action)), "stale_phase")
    member, role = room.identify(device)
    actor = Actor(member, role, member in room.in_charge, link)
    is_the_games = room.match is not None and kind in kinds_of(room.match.rules.actions)
    try:
        if is_the_games or kind not in kinds_of(actions.ROOM_ACTION):
            match.act(context, actor, action)
            return
        parsed = actions.ROOM_ACTION.validate_python(action)
    except ValidationError as error:
        raise Refusal("bad_action", detail=explain(error)) from None
    if isinstance(parsed, actions.ForHost):
        require(actor.id == HOST, "not_host")
        _hosts(context, parsed)
    elif isinstance(parsed, actions.ForCaptain):
        require(actor.is_captain, "not_captain")
        _captains(context, actor, parsed)
    else:
        _anyones(context, device, actor, parsed)
    match.roster_changed(context)


@cache
def kinds_of(adapter: TypeAdapter[Any]) -> frozenset[str]:
    schema = adapter.json_schema()
    options = schema.get("oneOf") or schema.get("anyOf") or [schema]
    shapes = [schema["$defs"][o["$ref"].split("/")[-1]] if "$ref" in o else o for o in options]
    kinds = [shape.get("properties", {}).get("kind", {}) for shape in shapes]
    return frozenset(name for kind in kinds for name in kind.get("enum", [kind.get("const")]))


def collisions() -> list[str]:
    """The games' actions that would hide one of the room's."""
    reserved = kinds_of(actions.ROOM_ACTION) - _ADDED_SINCE_RELEASE
    return [
        f"{g.name}'s `{kind}`" for g in GAMES.values() for kind in kinds_of(g.actions) & reserved
    ]


def take_down(context: Context, board: str | None) -> None:
    gallery = context.room.gallery
    context.effects.append(RemovePicture(gallery.id, board))
    if board is None:  # Whatever is drawn next must not turn up under the old link.
        context.room.gallery = Gallery(f"{context.rng.getrandbits(128):032x}")
        return
    require(board in gallery.pictures, "no_such_board")
    gallery.take_down(board)


def _anyones(context: Context, device: Device, actor: Actor, action: actions.ForAnyone) -> None:
    room = context.room
    match action:
        case actions.Rename(kind="take_seat", name=name, avatar=avatar):
            require(actor.role == "audience", "already_seated")
            seats.take_free_seat(context, device, name, avatar)
        case actions.Rename(name=name, avatar=avatar) if actor.role == "player":
            seat = room.seat(actor.id)
            name = names.chosen(context, device, seat.name, name)
            names.change(room, seat, name, avatar, names.is_a_regular(context, name))
        case actions.Rename(name=name):
            require(actor.role == "audience", "not_a_player")
            device.name = names.chosen(context, device, device.name, name)
        case actions.Leave():
            require(actor.role != "screen", "not_a_player")
            seats.remove(context, actor.id)
        case actions.Rest(resting=resting):
            require(actor.role == "player", "not_a_player")
            room.seat(actor.id).resting = resting
        case actions.SetNeed():
            _set_need(room, actor, action)
        case actions.ClaimSeat(player=player):
            require(actor.role == "audience", "already_seated")
            claims.ask(context, device, player)
        case actions.GrantSeat(claimant=claimant, yes=yes):
            claims.answer(context, actor, claimant, yes)
        case actions.WriteCard():
            own_cards.write(context, actor, action)
        case actions.Skip():
            match.skip(context, actor)
        case actions.Hold(held=held):
            pace.hold(room, actor, held)
        case actions.React(sticker=sticker):
            reactions.react(room, actor, sticker)


def _set_need(room: Room, actor: Actor, action: actions.SetNeed) -> None:
    need = action.need
    givers = [game.needs[need] for game in GAMES.values() if need in game.needs]
    require(givers, "bad_action", detail="no game knows that need")
    is_own = action.player == actor.id and "captain" not in givers
    require(actor.is_captain or is_own, "not_captain")
    seat = room.seat(action.player)
    seat.needs = sorted({*seat.needs, need} if action.on else {*seat.needs} - {need})


def _captains(context: Context, actor: Actor, action: actions.ForCaptain) -> None:
    room = context.room
    match action:
        case actions.OrderSeats(players=players):
            require(room.match is None, "game_running")
            require(sorted(players) == sorted(seat.id for seat in room.seats), "seats_changed")
            room.ring = [room.seat(player) for player in players]
        case actions.Plan(kind="plan", game=game, settings=settings):
            lobby.require_short(settings or {})
            lobby.plan(room, game, settings or {})
        case actions.MakeWish():
            _make_wish(context, actor, action)
        case actions.Switch(kind="safe", on=on):
            safety.make_safe(context, on)
        case actions.Switch(kind="hand_out_names", on=on):
            safety.hand_out_names(context, on)
        case actions.Switch(on=on):
            pace.allow_holds(room, on)
        case actions.AddSeat(name=name, avatar=avatar):
            seats.add_phoneless(context, name, avatar)
        case actions.RenamePlayer(player=player, name=name):
            seats.rename(context, actor, player, name)
        case actions.Plan(game=game, settings=settings):
            lobby.require_short(settings or {})
            match.start(context, game, settings or {})
        case actions.Cut(kind="end_game"):
            match.running(room)
            match.back_to_lobby(context)
        case actions.Cut(kind="finish"):
            match.finish(context)
        case actions.Cut(kind="skip_ending"):
            match.running(room).ending = None
        case actions.Cut():
            match.end_opening(room)
        case actions.Pause(paused=True):
            match.running(room)
            match.pause(room, "captain")
        case actions.Pause():
            match.resume(context)
        case actions.Lock(locked=locked):
            room.locked = locked
        case actions.Manage(kind="kick"):
            _kick(context, actor, action)
        case actions.Manage(player=player):
            captaincy.hand_over(room, actor, player)
        case actions.Adjust(player=player, by=by):
            match.adjust(context, player, by)
        case actions.ChooseCards():
            own_cards.choose(context, action)
        case actions.RemovePack(pack=pack):
            own_cards.remove_pack(context, pack)
        case actions.TakeDown(board=board):
            take_down(context, board)


def _kick(context: Context, actor: Actor, action: actions.Manage) -> None:
    room, player = context.room, action.player
    captaincy.require_may_remove(room, actor, player)
    if action.keep_out:
        require(actor.id == HOST, "not_host")
        seats.keep_out(context, player)
    theirs = [card for card in room.written if card.author == player]
    # First, or one of their cards could be dealt in place of another.
    room.written = [card for card in room.written if card.author != player]
    safety.withdraw(context, theirs if action.keep_out else [])
    seats.remove(context, player)


def _hosts(context: Context, action: actions.ForHost) -> None:
    room = context.room
    match action:
        case actions.HostsSwitch(kind="keep_captaincy", on=on):
            room.host_is_captain = on
        case actions.HostsSwitch(kind="allow_cards", on=on):
            room.guests_may_write = on
            safety.withdraw(context, [] if on else room.written)
        case actions.HostsSwitch(on=on):
            room.host_previews = on
        case actions.Revoke(kind="drop_remote"):
            host.drop(context, "remote")
        case actions.Revoke():
            room.kept_out = []
        case actions.DeleteCard(card=card):
            safety.withdraw(context, own_cards.delete(room, card))


def _make_wish(context: Context, actor: Actor, action: actions.MakeWish) -> None:
    """A class sets the room's own switches too. Safe mode stays on until it is switched off."""
    room, is_a_class = context.room, action.who == "class"
    was_a_class = room.wish is not None and room.wish.who == "class"
    lobby.make_wish(room, action)
    if action.who and is_a_class != was_a_class:
        safety.make_safe(context, room.safe or is_a_class)
        pace.allow_holds(room, not is_a_class)
        if actor.id == HOST:
            room.guests_may_write = not is_a_class
            room.host_is_captain |= is_a_class
