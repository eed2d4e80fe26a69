"""A language's real words, from the lists that `build` made, and their near misses."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from string import ascii_lowercase

import orjson
from rapidfuzz import process
from rapidfuzz.distance import OSA

from tadawak import paths
from tadawak.judge.folding import spellings
from tadawak.judge.language import Language

_loading = threading.Lock()
_NEAREST = 5  # Words a bucket; weighing every near miss of a short word would be slow.


def bucket(words: Iterable[str]) -> dict[str, str]:
    """One string for each length and first two letters.

    That is far smaller than a `set`, loads at once, and holds a word's near misses in few places.
    """
    buckets = defaultdict(list)
    for word in words:
        buckets[f"{len(word)}{word[:2]}"].append(word)
    return {key: f" {' '.join(alike)} " for key, alike in buckets.items()}


class WordIndex:
    def __init__(self, buckets: Mapping[str, str]) -> None:
        self._buckets = buckets

    def __contains__(self, word: object) -> bool:
        text = str(word)
        return f" {text} " in self._buckets.get(f"{len(text)}{text[:2]}", "")

    def near(self, word: str, edits: int) -> Iterator[str]:
        """The nearest words: one edit away, or up to `edits` if they start and measure alike."""
        yield from (other for other in _edits_at_start(word) if other in self)
        for length in (len(word) - 1, len(word), len(word) + 1):
            alike = self._buckets.get(f"{length}{word[:2]}", "").split()
            found = process.extract(
                word, alike, scorer=OSA.distance, score_cutoff=edits, limit=_NEAREST
            )
            yield from (other for other, _, _ in found)


def _edits_at_start(word: str) -> Iterator[str]:
    for at in range(min(2, len(word))):
        head, tail = word[:at], word[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[0] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter + tail
            yield head + letter + tail[1:]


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


@cache
def load(language: Language) -> Dictionary:
    with _loading:
        return Dictionary(language)


@cache
def _read(code: str, name: str) -> WordIndex:
    return WordIndex(orjson.loads((paths.WORD_LISTS / f"{code}-{name}.json").read_bytes()))
