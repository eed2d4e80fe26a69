"""What can befall a table at any moment, for the random games of both kinds."""

from contextlib import suppress
from dataclasses import replace

import orjson

from tadawak.games.refusal import Refusal
from tadawak.room import snapshot, views
from tadawak.room.context import Context
from tadawak.room.upgrades import FORMAT

# A move that is one's own to make can still be refused for what it says, or for its moment.
_FOR_ITS_CONTENT = {
    *("not_on_card", "blank_half", "nothing_to_undo", "stopped", "paused"),
    *("too_early", "figure_gone", "no_loser", "not_a_contestant", "pick_a_choice"),
    *("not_asked_yet", "stale_phase", "no_such_guess"),
}
_MISHAPS = [
    *("join", "leave", "kick", "drop", "vanish", "reload", "restart", "rest", "pause", "hold"),
    *("seat", "need", "switch", "host"),
]


def attempt(table, who, kind, **fields):
    """True if it was applied. A refusal is a rule's own, costs no reload, and was foreseeable."""
    room, is_offered = table.room, offers(table, who, kind, fields.get("player"))
    try:
        table.act(who, kind, **fields)
    except Refusal as refusal:
        code = refusal.code
    else:
        # Ruling on a guess as it already stands is harmless, and not offered.
        assert is_offered or kind in ("accept", "strike"), f"{kind} was taken but not offered"
        return True
    assert code != "fault", f"{kind} hit a bug"
    assert table.room is room, f"Refusing {kind} took a reload"
    assert not is_offered or code in _FOR_ITS_CONTENT, f"{kind} was offered, and got {code}"
    return False


def offers(table, who, kind, player):
    if table.device(who) is None:
        return False
    game = orjson.loads(table.encoded_view(table.ids[who]))["game"]
    if kind == "skip":
        return table.ids[who] in game["skippers"]
    about = game.get("may", {}).get(kind, False)
    return about is True or (bool(about) and table.ids.get(player) in (None, *about))


def befall(table, rng):
    phones = [player for player in table.players if table.device(player)]
    who = rng.choice(phones)
    match rng.choice(_MISHAPS):
        case "seat":
            with suppress(Refusal):
                table.add_seat(f"gran{len(table.ids)}")
        case "need":
            table.act("host", "need", player=who, need=rng.choice(["young", "head_start"]), on=True)
        case "switch":
            kind = rng.choice(["safe", "hand_out_names", "keep_captaincy", "preview"])
            table.act("host", kind, on=rng.random() < 0.5)
        case "host":
            table.vanish("host") if rng.random() < 0.3 else table.reconnect("host")
        case "join":
            with suppress(Refusal):
                table.join(f"late{len(table.ids)}")
        case "leave" if len(phones) > 1:
            table.act(who, "leave")
        case "kick" if len(phones) > 1:
            table.act("host", "kick", player=rng.choice(table.players))
        case "drop":
            table.drop(who)
        case "vanish":
            table.vanish(who)
        case "reload":
            table.drop(who)
            table.reconnect(who)
        case "restart":
            table.restart()
            for player in phones:
                table.reconnect(player)
        case "rest":
            table.act(who, "rest", resting=rng.random() < 0.5)
        case "hold":
            with suppress(Refusal):
                table.act(who, "hold", held=rng.random() < 0.5)
        case "pause":
            table.act("host", "pause", paused=rng.random() < 0.5)


def check(table):
    view = table.view()
    assert view["paused"] != "fault"
    stored = table.so_far.stored.snapshot
    assert snapshot.dump(snapshot.load(FORMAT, stored)) == stored
    check_short_cuts(table)
    present = {player["id"] for player in view["players"] if player["present"]}
    is_manned = any(player["present"] and player["connected"] for player in view["players"])
    if is_manned and not view["host_is_captain"]:
        assert view["captain"] in present


def check_short_cuts(table):
    """What the engine kept of the views and the snapshot is what it would have made anew."""
    stored, kept = table.so_far.stored.snapshot, table.so_far.views
    room = replace(table.room, clock=orjson.loads(stored)["clock"])
    assert snapshot.dump(room) == stored
    fresh = views.render(Context(room, table.ink, table.packs, table.services))
    assert orjson.loads(kept.public.changing)["game"] == orjson.loads(fresh.public.changing)["game"]
    assert kept.public.steady == fresh.public.steady
    for part in ("secrets", "public_ink", "private_ink"):
        assert getattr(kept, part) == getattr(fresh, part)


def recover(table):
    """Makes the game playable again, without calling back whoever is away."""
    while len(table.room.present) < 3:
        away = [p["id"] for p in table.view()["players"] if not p["present"]]
        if away:
            table.reconnect(away[0])
            table.act(away[0], "rest", resting=False)
        else:
            table.join(f"late{len(table.ids)}")
    table.act("host", "pause", paused=False)
    if "auto" in table.game():
        table.reconnect(table.name(table.room.present[0]))
        table.act("host", "hold", held=False)
