"""The one table that names the games."""

from typing import Any

from tadawak.games.contract import Game
from tadawak.games.dawak import DAWAK
from tadawak.games.tadaaam import TADAAAM

AnyGame = Game[Any, Any, Any]

GAMES: dict[str, AnyGame] = {
    TADAAAM.name: TADAAAM,
    DAWAK.name: DAWAK,
}
