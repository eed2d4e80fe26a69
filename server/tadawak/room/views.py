"""Each viewer's whole view. The public part is encoded once, and their secrets are spliced in."""

from collections import Counter
from collections.abc import Iterable, Mapping

import orjson

from tadawak.games.catalogue import GAMES
from tadawak.games.contract import Permit, Views
from tadawak.games.ink import Ink, uncleared
from tadawak.room import claims, compere, lobby, own_cards, pace, reactions, shapes
from tadawak.room.context import Context
from tadawak.room.match import anyone_may_skip, skippers
from tadawak.room.rendered import Hung, Public, Rendered
from tadawak.room.state import MAX_SEATS, Device, PackInfo, Room, Seat


def render(context: Context, steady: bytes | None = None) -> Rendered:
    """`steady` is the room's part, where that is known to be as it was."""
    room, ink = context.room, context.ink
    if room.match is None:
        return Rendered(Public(orjson.dumps(_room(context)), _changing(room, None)))
    rules, state, table = room.match.rules, room.match.state, context.table
    views, waiting_for = rules.view(state, table), list(rules.waiting_for(state, table))
    common = shapes.MatchView(
        name=rules.name,
        settings=state.settings.__dict__,
        scores={player: state.scores[player] for player in table.seated if player in state.scores},
        waiting_for=waiting_for,
        anyone_may_skip=anyone_may_skip(room, waiting_for),
        skippers=skippers(room, waiting_for),
    )
    if room.match.over:
        common["awards"] = list(rules.awards(state, table))
        common["acts_begun"] = [*room.match.acts_begun]
        if ending := room.match.ending:
            common["ending"] = {"act": ending.act, "ends": ending.ends}
    elif ends := room.match.opening_ends:
        common["opening_ends"] = ends
    if pace.automatic(room):
        common["auto"] = {
            "moves_on_at": pace.next_step(room),
            "hold": room.match.hold,
            "holders": pace.holders(room, room.match),
            "deserted": pace.is_deserted(room),
            "clock_runs": rules.deadline(state) is not None,
        }
    if room.match.solo_run:
        common["best"] = context.best_alone(room.match) or 0
    if room.match.own_cards is not None and not room.match.over:
        left = max(0, room.match.own_cards - room.played.own)
        if left < rules.cards_to_come(state, table):
            common["own_cards_left"] = left
    return Rendered(
        Public(steady or orjson.dumps(_room(context)), _changing(room, {**common, **views.public})),
        _secrets(views.private, rules.permits(state, table)),
        views,
        _public_ink(views, ink),
        _private_ink(views, ink),
        _last_seqs(room),
        not room.pause and rules.race_is_near(state),
        Hung(room.gallery.id, views.hung_halves) if views.hung_halves else None,
        bool(table.keyed),
    )


def with_new_ink(rendered: Rendered, room: Room, ink: Ink) -> Rendered:
    return rendered._replace(
        public_ink=_public_ink(rendered.canvases, ink),
        private_ink=_private_ink(rendered.canvases, ink),
        last_seqs=_last_seqs(room),
    )


def _last_seqs(room: Room) -> dict[str, int]:
    return {seat.id: seat.device.last_seq for seat in room.ring if seat.device}


def _changing(room: Room, game: Mapping[str, object] | None) -> bytes:
    news: shapes.News = {
        "phase_id": room.phase_id,
        "lines": compere.on_show(room),
        "reactions": reactions.on_show(room),
    }
    return orjson.dumps({**news, "game": game})


def _public_ink(views: Views, ink: Ink) -> Ink:
    return {canvas: uncleared(ink.get(canvas, ())) for canvas in views.public_halves}


def _private_ink(views: Views, ink: Ink) -> dict[str, Ink]:
    shown = {who: {c: ink.get(c, ()) for c in own} for who, own in views.private_halves.items()}
    for who, others in views.peeked_halves.items():
        shown.setdefault(who, {}).update({c: uncleared(ink.get(c, ())) for c in others})
    return shown


def _secrets(
    private: Mapping[str, Mapping[str, object]], permits: Iterable[Permit]
) -> dict[str, bytes]:
    may: dict[str, Mapping[str, object]] = {}
    for who, kinds, about in permits:
        if about and (allowed := dict.fromkeys(kinds, about)):
            for viewer in who:
                may[viewer] = {**may[viewer], **allowed} if viewer in may else allowed
    encoded = {who: orjson.dumps({"may": own, **private.get(who, {})}) for who, own in may.items()}
    return encoded | {who: orjson.dumps(s) for who, s in private.items() if s and who not in may}


def _room(context: Context) -> shapes.SteadyView:
    room = context.room
    watching = [device for device in room.audience if device.connected]
    return {
        "code": room.code,
        "language": room.language,
        "captain": room.captain,
        "stands_in_for": None if room.captain == room.chosen_captain else room.chosen_captain,
        "in_charge": room.in_charge,
        "players": [_player(seat) for seat in room.ring if not seat.gone],
        "former": [_player(seat) for seat in room.ring if seat.gone],
        "audience": len(watching),
        "claims": [_claim(room, device, device.claims) for device in watching if device.claims],
        "host_page": room.host_present,
        "host_connected": room.host_page.connected,
        "locked": room.locked,
        "guests_may_hold": room.guests_may_hold,
        "guests_may_write": room.guests_may_write,
        "safe": room.safe,
        "hands_out_names": room.hands_out_names,
        "host_is_captain": room.host_is_captain,
        "host_previews": room.host_previews,
        "has_remote": room.hosts_device("remote") is not None,
        "kept_out": len(room.kept_out),
        "has_marks": room.has_marks,
        "on_a_call": room.wish is not None and room.wish.who == "call",
        "club": room.evening.club if room.evening else None,
        "has_free_seat": not room.locked and len(room.seats) < MAX_SEATS,
        "paused": room.pause.reason if room.pause else None,
        "gallery": room.gallery.id if room.gallery.pictures else None,
        "plan": None if room.match else _plan(context),
        "evening": None if room.match or not room.games_played else _evening(room),
    }


def _claim(room: Room, claimant: Device, player: str) -> shapes.ClaimView:
    granters = claims.granters(room, room.seat(player), claimant)
    return {
        "claimant": claimant.id,
        "player": player,
        "anyone_may_grant": not set(granters) <= set(room.in_charge),
        "granters": granters,
    }


def _evening(room: Room) -> shapes.EveningView:
    stars = {seat.id: room.stars.get(seat.id, 0) for seat in room.seats}
    return {"games": room.games_played, "stars": stars}


def _player(seat: Seat) -> shapes.PlayerView:
    view: shapes.PlayerView = {
        "id": seat.id,
        "name": seat.name,
        "avatar": seat.avatar,
        "connected": seat.connected,
        "present": seat.present or seat.phoneless,
        "resting": seat.resting,
        "needs": seat.needs,
    }
    # Only where they apply, since forty of them are in every view.
    if seat.tint:
        view["tint"] = seat.tint
    if seat.phoneless:
        view["phoneless"] = True
    if seat.key:
        view["key"] = seat.key
    return view


def _plan(context: Context) -> shapes.PlanView:
    room = context.room
    game, settings = GAMES[room.planned_game], lobby.planned(room, room.planned_game)
    needed, present = game.players_needed(settings), len(room.present)
    suited, players = lobby.suited(room, game.name), max(needed, present)
    cards = _cards(context, game.name, game.cards_needed(settings, players))
    by_cards = game.minutes_for_cards(settings, cards["own"]) if cards else None
    return {
        "game": game.name,
        "settings": settings.__dict__,
        "presets": {name: preset.__dict__ for name, preset in game.presets.items()},
        "is_untouched": lobby.is_untouched(room),
        "takes_wishes": game.suit is not None,
        "wish": room.wish,
        "follows_wish": bool(suited) and suited.items() <= settings.__dict__.items(),
        "players_needed": needed,
        "players_missing": max(0, needed - present),
        "minutes": by_cards or game.minutes(settings, players),
        "cards": cards,
    }


def _pack(context: Context, pack: PackInfo) -> shapes.PackView:
    name = "" if context.is_rude(pack.name) else pack.name
    view: shapes.PackView = {"id": pack.id, "name": name, "cards": pack.cards}
    if pack.is_lent:
        view["is_lent"] = True
    return view


def _cards(context: Context, game: str, needed: int) -> shapes.CardsView | None:
    room, form = context.room, GAMES[game].card_form
    if form is None:
        return None
    own, own_only = own_cards.count(context, game), room.plays_own_only(game)
    return {
        "form": form,
        "languages": list(context.services.decks),
        "packs": [_pack(context, pack) for pack in room.packs if pack.game == game],
        "written": dict(Counter(card.author for card in room.written if card.game == game)),
        "own": own,
        "own_only": own_only,
        "missing": max(0, needed - own) if own_only else 0,
        "left_out": own_cards.left_out(context, game),
    }
