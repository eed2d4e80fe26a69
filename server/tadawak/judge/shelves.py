"""A compact set of words that can also name a word's near misses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from rapidfuzz import process
from rapidfuzz.distance import OSA

_NEAREST = 5  # Words a shelf; weighing every near miss of a short word would be slow.


class Shelves:
    """A set of words, as one string for each first two letters and length.

    That is far smaller than a `set`, and a word's near misses stand on few shelves.
    """

    def __init__(self) -> None:
        self._shelves: dict[tuple[str, int], str] = {}

    def add(self, words: Iterable[str]) -> None:
        batches = defaultdict(list)
        for word in words:
            batches[word[:2], len(word)].append(word)
        for label, batch in batches.items():
            self._shelves[label] = self._shelves.get(label, " ") + " ".join(batch) + " "

    def __contains__(self, word: str) -> bool:
        return f" {word} " in self._shelves.get((word[:2], len(word)), "")

    def near(self, word: str, edits: int) -> Iterator[str]:
        """The nearest words: one edit away, or up to `edits` if they start and measure alike."""
        yield from (other for other in _edits_at_start(word) if other in self)
        for length in (len(word) - 1, len(word), len(word) + 1):
            shelf = self._shelves.get((word[:2], length), "").split()
            found = process.extract(
                word, shelf, scorer=OSA.distance, score_cutoff=edits, limit=_NEAREST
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
