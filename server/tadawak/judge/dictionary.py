"""A language's real words, from the lists that `build` made."""

import threading
from functools import cache

import orjson

from tadawak import paths
from tadawak.judge.folding import spellings
from tadawak.judge.language import Language, find_language
from tadawak.judge.word_index import WordIndex

_loading = threading.Lock()


class Dictionary:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.as_spelt = _read(language.code, "spelt")
        self.common = _read(language.code, "common")  # Without accents, as is `rare`.
        self.rare = _read(language.code, "rare")
        # The other lists lack many English loan words (Tablet, Jockey).
        self.borrowed = WordIndex({}) if language.code == "en" else _read("en", "common")

    def knows(self, word: str) -> bool:
        """Whether this is a real word, give or take its accents."""
        return any(plain in self.common or plain in self.rare for plain in spellings(word))

    def is_common(self, word: str) -> bool:
        return any(plain in self.common for plain in spellings(word))


def load(language: Language) -> Dictionary:
    with _loading:
        return Dictionary(language)


def prepare(language: str) -> None:
    """Load a language's dictionary ahead of the first guess. Thread-safe and idempotent."""
    if known := find_language(language):
        load(known)


@cache
def _read(code: str, name: str) -> WordIndex:
    return WordIndex(orjson.loads((paths.WORD_LISTS / f"{code}-{name}.json").read_bytes()))
