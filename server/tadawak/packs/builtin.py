"""What ships in `content/<language>/`. A deck is `<game>.toml`, or a `<game>/` folder."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from tadawak import paths
from tadawak.games.catalogue import GAMES
from tadawak.games.dealing import Deck
from tadawak.languages import LANGUAGES


@cache
def decks() -> dict[str, dict[str, Deck[Any]]]:
    """By language, then by game."""
    return {
        language: {name: game.read_deck(_files(language, name)) for name, game in GAMES.items()}
        for language in LANGUAGES
    }


@cache
def spreadsheet(language: str) -> dict[str, Any]:
    return _read(paths.CONTENT / language / "spreadsheet.toml")


def stats() -> dict[str, dict[str, dict[str, int]]]:
    return {
        language: {name: dict(GAMES[name].deck_stats(deck)) for name, deck in games.items()}
        for language, games in decks().items()
    }


def _files(language: str, game: str) -> list[dict[str, Any]]:
    folder = paths.CONTENT / language
    return [*map(_read, [*folder.glob(f"{game}.toml"), *sorted(folder.glob(f"{game}/*.toml"))])]


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
