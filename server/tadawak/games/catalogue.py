"""The one table that names the games."""

from typing import Any

from tadawak.games.contract import Game
from tadawak.games.dawak import DAWAK
from tadawak.games.refusal import found, require
from tadawak.games.tadaaam import TADAAAM

AnyGame = Game[Any, Any, Any]

GAMES: dict[str, AnyGame] = {
    TADAAAM.name: TADAAAM,
    DAWAK.name: DAWAK,
}


def named(name: str) -> AnyGame:
    return found(GAMES.get(name), "unknown_game")


def with_cards(name: str) -> AnyGame:
    require(named(name).card_form, "takes_no_cards")
    return GAMES[name]
