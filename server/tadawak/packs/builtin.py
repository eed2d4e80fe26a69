"""The decks that ship in `content/<language>/`, as `<game>.toml` or in a `<game>/` folder."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from tadawak import paths
from tadawak.games.catalogue import GAMES
from tadawak.games.dealing import Deck


@cache
def decks() -> dict[str, dict[str, Deck[Any]]]:
    """By language, then by game."""
    return {
        folder.name: {name: game.read_deck(_read(folder, name)) for name, game in GAMES.items()}
        for folder in sorted(paths.CONTENT.iterdir())
        if folder.is_dir()
    }


def stats() -> dict[str, dict[str, dict[str, int]]]:
    return {
        language: {name: dict(GAMES[name].deck_stats(deck)) for name, deck in games.items()}
        for language, games in decks().items()
    }


def _read(folder: Path, game: str) -> list[dict[str, Any]]:
    files = [*folder.glob(f"{game}.toml"), *sorted(folder.glob(f"{game}/*.toml"))]
    return [tomllib.loads(file.read_text(encoding="utf-8")) for file in files]
