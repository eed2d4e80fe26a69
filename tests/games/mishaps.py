"""What can befall a table at any moment, for the random games of both kinds."""

from contextlib import suppress

from tadawak.games.refusal import Refusal
from tadawak.room import snapshot
from tadawak.room.upgrades import FORMAT


def attempt(table, who, kind, **fields):
    """True if it was applied. A refusal must be a rule's own, made before it changed anything."""
    room = table.room
    try:
        table.act(who, kind, **fields)
    except Refusal as refusal:
        assert refusal.code != "fault"  # noqa: PT017
        assert table.room is room, f"Refusing {kind} took a reload"
        return False
    return True


def befall(table, rng):
    who = rng.choice(table.players)
    match rng.choice(
        ["join", "leave", "kick", "drop", "vanish", "reload", "restart", "rest", "pause"]
    ):
        case "join":
            with suppress(Refusal):
                table.join(f"late{len(table.ids)}")
        case "leave" if len(table.players) > 1:
            table.act(who, "leave")
        case "kick" if len(table.players) > 1:
            table.act("host", "kick", player=who)
        case "drop":
            table.drop(who)
        case "vanish":
            table.vanish(who)
        case "reload":
            table.drop(who)
            table.reconnect(who)
        case "restart":
            table.restart()
            for player in table.players:
                table.reconnect(player)
        case "rest":
            table.act(who, "rest", resting=rng.random() < 0.5)
        case "pause":
            table.act("host", "pause", paused=rng.random() < 0.5)


def check(table):
    view = table.view()
    assert view["paused"] != "fault"
    stored = table.so_far.stored.snapshot
    assert snapshot.dump(snapshot.load(FORMAT, stored)) == stored
    present = {player["id"] for player in view["players"] if player["present"]}
    if present:
        assert view["captain"] in present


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
