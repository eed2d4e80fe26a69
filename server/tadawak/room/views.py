"""Each viewer's whole view. The public part is encoded once, and their secrets are spliced in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import orjson

from tadawak.games.catalogue import GAMES
from tadawak.room import own_cards, playing, seating
from tadawak.room.shapes import EveningView, MatchView, PlanView, PlayerView, RoomView
from tadawak.room.state import Member, Room
from tadawak.room.table import LaidTable
from tadawak.room.world import World


@dataclass(frozen=True, slots=True)
class Rendered:
    public: bytes
    secrets: Mapping[str, bytes] = field(default_factory=dict)
    public_halves: Sequence[str] = ()
    private_halves: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def view(self, viewer: str) -> bytes:
        secrets = self.secrets.get(viewer)
        # `game` is the last field, so its closing brace is the last but one.
        return self.public[:-2] + b"," + secrets[1:] + b"}" if secrets else self.public


def render(world: World) -> Rendered:
    match = world.room.match
    if match is None:
        return Rendered(orjson.dumps({**_room(world), "game": None}))
    table = LaidTable(world, match.name)
    views = match.rules.view(match.state, table)
    scores, waiting_for = match.state.scores, list(match.rules.waiting_for(match.state, table))
    common = MatchView(
        name=match.name,
        settings=match.state.settings.__dict__,
        scores={player: scores[player] for player in table.seated if player in scores},
        waiting_for=waiting_for,
        anyone_may_skip=playing.anyone_may_skip(world.room, waiting_for),
    )
    if match.over:
        common["awards"] = list(match.rules.awards(match.state, table))
    elif ends := match.opening_ends:
        common["opening_ends"] = ends
    return Rendered(
        orjson.dumps({**_room(world), "game": {**common, **views.public}}),
        {viewer: orjson.dumps(secrets) for viewer, secrets in views.private.items() if secrets},
        views.public_halves,
        views.private_halves,
    )


def _room(world: World) -> RoomView:
    room = world.room
    return {
        "code": room.code,
        "language": room.language,
        "phase_id": room.phase_id,
        "captain": room.captain,
        "players": [_player(seat) for seat in room.ring if not seat.gone],
        "former": [_player(seat) for seat in room.ring if seat.gone],
        "audience": sum(member.connected for member in room.audience),
        "claims": [
            {
                "claimant": member.id,
                "player": member.claims,
                "anyone_may_grant": seating.anyone_may_grant(room, member.claims),
            }
            for member in room.audience
            if member.claims and member.connected
        ],
        "host_page": room.host.present,
        "locked": room.locked,
        "paused": room.pause.reason if room.pause else None,
        "gallery": room.gallery.id if room.gallery.pictures else None,
        "plan": None if room.match else _plan(world),
        "evening": None if room.match or not room.games_played else _evening(room),
    }


def _evening(room: Room) -> EveningView:
    stars = {seat.id: room.stars.get(seat.id, 0) for seat in room.seats}
    return {"games": room.games_played, "stars": stars}


def _player(seat: Member) -> PlayerView:
    return {
        "id": seat.id,
        "name": seat.name,
        "avatar": seat.avatar,
        "connected": seat.connected,
        "present": seat.present,
        "resting": seat.resting,
        "needs": seat.needs,
    }


def _plan(world: World) -> PlanView:
    room = world.room
    game = GAMES[room.planned_game]
    settings = game.settings.model_validate(room.planned_settings.get(game.name, {}))
    needed = game.players_needed(settings)
    players, own = max(needed, len(room.present)), own_cards.count(room, game.name)
    return {
        "game": game.name,
        "settings": settings.__dict__,
        "presets": {name: preset.__dict__ for name, preset in game.presets.items()},
        "players_needed": needed,
        "minutes": game.minutes(settings, players),
        "cards": {
            "form": game.card_form,
            "languages": list(world.services.decks),
            "packs": [
                {"id": p.id, "name": p.name, "cards": p.cards}
                for p in room.packs
                if p.game == game.name
            ],
            "written": dict(
                Counter(card.author for card in room.written if card.game == game.name)
            ),
            "own": own,
            "own_only": room.own_only,
            "missing": max(0, game.cards_needed(settings, players) - own)
            if room.own_only and own
            else 0,
        },
    }
