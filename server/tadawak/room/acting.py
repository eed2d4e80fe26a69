"""Who may ask what of the room."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from tadawak.games.contract import HOST, Actor
from tadawak.games.gallery import Gallery
from tadawak.games.race import Link
from tadawak.games.refusal import Refusal, require
from tadawak.room import actions, own_cards, playing, seating
from tadawak.room.state import Member
from tadawak.room.wire import Act, explain
from tadawak.room.world import Unhang, World

_ROOM_ACTION: TypeAdapter[actions.RoomAction] = TypeAdapter(actions.RoomAction)


def act(world: World, member: Member, frame: Act, link: Link) -> None:
    room = world.room
    kind = frame.action.get("kind") if isinstance(frame.action, dict) else None
    require(isinstance(kind, str), "bad_action", detail="an action is an object with a kind")
    require(frame.phase_id in (None, room.phase_id), "stale_phase")
    actor = Actor(member.id, member.role, member.id in (room.captain, HOST), link)
    try:
        if kind in actions.KINDS:
            _room_action(world, member, actor, frame.action)
        else:
            playing.act(world, actor, frame.action)
    except ValidationError as error:
        raise Refusal("bad_action", detail=explain(error)) from None


def take_down(world: World, board: str | None) -> None:
    gallery = world.room.gallery
    world.effects.append(Unhang(gallery.id, board))
    if board is None:  # Whatever is drawn next must not turn up under the old link.
        world.room.gallery = Gallery(f"{world.rng.getrandbits(128):032x}")
        return
    require(board in gallery.pictures, "no_such_board")
    gallery.pictures.remove(board)
    gallery.masterpieces = [picture for picture in gallery.masterpieces if picture != board]


def _room_action(world: World, member: Member, actor: Actor, raw: Any) -> None:
    action = _ROOM_ACTION.validate_python(raw)
    if isinstance(action, actions.ForCaptain):
        require(actor.is_captain, "not_captain")
        _captains(world, action)
    else:
        _anyones(world, member, actor, action)
    playing.roster_changed(world)


def _anyones(world: World, member: Member, actor: Actor, action: actions.ForAnyone) -> None:
    room = world.room
    match action:
        case actions.Rename(name=name, avatar=avatar):
            require(member.role != "screen", "not_a_player")
            seating.rename(room, member, name, avatar)
        case actions.Leave():
            require(member.role != "screen", "not_a_player")
            seating.remove(world, member)
        case actions.Rest(resting=resting):
            require(member.role == "player", "not_a_player")
            member.resting = resting
        case actions.SetNeed(player=player, need=need, on=on):
            # The other needs show a player more than the rest, so they are the captain's to give.
            require(actor.is_captain or (player, need) == (member.id, "no_stunts"), "not_captain")
            seat = room.seat(player)
            seat.needs = sorted({*seat.needs, need} if on else {*seat.needs} - {need})
        case actions.ClaimSeat(player=player):
            require(member.role == "audience", "already_seated")
            member.claims = player and room.seat(player).id
        case actions.GrantSeat():
            _grant_seat(world, actor, action)
        case actions.WriteCard():
            own_cards.write(room, member, action)
        case actions.Skip():
            playing.skip(world, actor)


def _grant_seat(world: World, actor: Actor, action: actions.GrantSeat) -> None:
    room = world.room
    claimant = room.member(action.claimant)
    if claimant is None or claimant.claims is None:
        raise Refusal("no_claim")
    anyone_may = seating.anyone_may_grant(room, claimant.claims)
    require(actor.is_captain or (actor.role == "player" and anyone_may), "not_captain")
    if action.yes:
        seating.hand_seat_over(world, claimant)
    else:
        claimant.claims = None


def _captains(world: World, action: actions.ForCaptain) -> None:
    room = world.room
    match action:
        case actions.OrderSeats(players=players):
            require(room.match is None, "game_running")
            require(sorted(players) == sorted(seat.id for seat in room.seats), "seats_changed")
            room.ring = [room.seat(player) for player in players]
        case actions.Plan(game=game, settings=settings):
            playing.plan(room, game, settings or {})
        case actions.Start(game=game, settings=settings):
            playing.start(world, game, settings or {})
        case actions.EndGame():
            playing.running(room)
            playing.back_to_lobby(world)
        case actions.SkipOpening():
            playing.running(room).opening = None
        case actions.SetPause(paused=True):
            playing.running(room)
            playing.pause(room, "captain")
        case actions.SetPause():
            playing.resume(world)
        case actions.Lock(locked=locked):
            room.locked = locked
        case actions.Kick(player=player):
            watcher = next((member for member in room.audience if member.id == player), None)
            seating.remove(world, watcher or room.seat(player), kicked=True)
        case actions.HandOver(player=player):
            require(player in room.present, "no_such_player")
            room.captain = player
        case actions.ChooseCards(language=language, own_only=own_only):
            require(room.match is None, "game_running")
            require(language in (None, *world.services.decks), "unknown_language")
            room.language = language or room.language
            room.own_only = room.own_only if own_only is None else own_only
        case actions.RemovePack(pack=pack):
            own_cards.remove_pack(world, pack)
        case actions.TakeDown(board=board):
            take_down(world, board)
