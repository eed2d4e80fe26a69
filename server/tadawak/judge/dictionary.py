"""pyspellchecker's word lists, packed small and loaded without holding up other threads."""

import gzip
import re
import threading
import time
from collections.abc import Iterator
from importlib import resources

from tadawak.judge.folding import spellings
from tadawak.judge.languages import ENGLISH, Language, find_language
from tadawak.judge.shelves import Shelves

_ENTRY = re.compile(r'"([^"]+)":\s*(\d+)')
_PIECE_SIZE = 4096  # Characters of JSON: some 200 words.
_COUNT_OF_UNSEEN_WORDS = 50  # What pyspellchecker gives a word that its corpus lacks.


class Dictionary:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.as_spelt = Shelves()
        self.common = Shelves()  # Without accents, as is `rare`.
        self.rare = Shelves()
        # The other lists lack many English loan words (Tablet, Jockey).
        self.borrowed = Shelves() if language is ENGLISH else load(ENGLISH).common

    def knows(self, word: str) -> bool:
        """Whether this is a real word, give or take its accents."""
        return any(plain in self.common or plain in self.rare for plain in spellings(word))

    def is_common(self, word: str) -> bool:
        return any(plain in self.common for plain in spellings(word))

    def add(self, counts: dict[str, int]) -> None:
        common: list[str] = []
        rare: list[str] = []
        for word, count in counts.items():
            # The German list has no counts for nouns, and answers are mostly nouns.
            is_common = count > _COUNT_OF_UNSEEN_WORDS or self.language.code == "de"
            (common if is_common else rare).extend(spellings(word))
        self.as_spelt.add(counts)
        self.common.add(common)
        self.rare.add(rare)


def _read_in_pieces(language: Language) -> Iterator[dict[str, int]]:
    """The word counts, a few at a time: one `json.load` would hold the GIL from start to end."""
    source = resources.files("spellchecker") / "resources" / f"{language.code}.json.gz"
    with source.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as file:
        while piece := file.read(_PIECE_SIZE) + file.readline():
            entries = _ENTRY.findall(piece)
            yield {word.casefold(): int(count) for word, count in entries if word.isalpha()}


def read_dictionary(language: Language) -> Dictionary:
    dictionary = Dictionary(language)
    for counts in _read_in_pieces(language):
        dictionary.add(counts)
        time.sleep(0.0001)  # Hands the GIL to whoever waits for it.
    return dictionary


_loaded: dict[Language, Dictionary] = {}
_locks: dict[Language, threading.Lock] = {}


def load(language: Language) -> Dictionary:
    # A lock for each language, so that loading one never delays a guess in another.
    with _locks.setdefault(language, threading.Lock()):
        if language not in _loaded:
            _loaded[language] = read_dictionary(language)
        return _loaded[language]


def prepare(language: str) -> None:
    """Load a language's dictionary ahead of the first guess. Thread-safe and idempotent."""
    if known := find_language(language):
        load(known)
