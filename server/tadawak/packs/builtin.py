"""What ships in `content/<language>/`. A deck is `<game>.toml`, or a `<game>/` folder.

What needs no translating is in `content/common/`, and is part of each language's deck.
"""

from functools import cache
from pathlib import Path
from typing import Any

import rtoml

from tadawak import paths
from tadawak.games.catalogue import GAMES
from tadawak.games.dealing import Deck
from tadawak.languages import DEFAULT, LANGUAGES


@cache
def decks() -> dict[str, dict[str, Deck[Any]]]:
    """By language, then by game. A game with no deck in a language plays its English one."""
    common = {name: _files("common", name) for name in GAMES}
    return {
        language: {
            name: game.read_deck((_files(language, name) or _files(DEFAULT, name)) + common[name])
            for name, game in GAMES.items()
        }
        for language in LANGUAGES
    }


@cache
def lines() -> dict[str, dict[str, list[str]]]:
    """The compère's, by language, and then by their file's name and their kind."""
    return {
        language: {
            f"{file.stem}.{kind}": texts
            for file in (paths.CONTENT / language).glob("compere/*.toml")
            for kind, texts in _read(file).items()
        }
        for language in LANGUAGES
    }


@cache
def spreadsheet(language: str) -> dict[str, Any]:
    return _read(paths.CONTENT / language / "spreadsheet.toml")


@cache
def names(language: str) -> list[str]:
    """To hand out to guests."""
    listed: list[str] = _read(paths.CONTENT / language / "safe.toml")["names"]
    return listed


def stats(detail: bool = False) -> dict[str, dict[str, dict[str, Any]]]:
    return {
        language: {name: _stats(name, deck, detail) for name, deck in games.items()}
        for language, games in decks().items()
    }


def _stats(name: str, deck: Deck[Any], detail: bool) -> dict[str, Any]:
    game, all_languages = GAMES[name], [games[name] for games in decks().values()]
    return {**game.deck_stats(deck), **(game.deck_details(deck, all_languages) if detail else {})}


def _files(language: str, game: str) -> list[dict[str, Any]]:
    folder = paths.CONTENT / language
    return [*map(_read, [*folder.glob(f"{game}.toml"), *sorted(folder.glob(f"{game}/*.toml"))])]


def _read(file: Path) -> dict[str, Any]:
    return rtoml.load(file)  # Six times as fast as tomllib, which would slow the start.
