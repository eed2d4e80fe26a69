"""Whether a text is rude, for safe mode.

The lists are glin-profanity's, corrected by `content/LANGUAGE/safe.toml`. The matching is our own,
since it takes a dictionary to tell "fu ck" from "pen is", and a compound from Scunthorpe.
"""

import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import eq, ge

import regex

from tadawak import paths
from tadawak.judge.dictionary import load
from tadawak.judge.folding import ENYE, spellings, unaccented
from tadawak.judge.language import find_language
from tadawak.languages import DEFAULT
from tadawak.look_alikes import look_alikes

_LISTS = {"de": "german", "en": "english", "es": "spanish", "fr": "french"}
_UNSEEN = regex.compile(r"[\p{M}\p{Default_Ignorable_Code_Point}]")
_WORD = regex.compile(r"[a-zñ]+")
_ELISION = regex.compile(r"(?<!\S)[cdjlmnst]['’](?=[aeiouhéè])|['’]s\b", regex.I)
_HUMP = regex.compile(r"(?<=[a-z])(?=[A-Z])")
_REPEAT = regex.compile(r"(.)(?=\1)")
_LOOK_ALIKES = {"0": "o", "3": "e", "4": "a", "5": "s", "7": "t", "@": "a", "$": "s", "€": "e"}
_DISGUISES = [
    str.maketrans(_LOOK_ALIKES | more)
    for more in (
        {"1": "i", "!": "i", "|": "i", "*": "u"},
        {"1": "l", "|": "l", "*": "i", "v": "u", "V": "u"},
        {"I": "l", "*": "a", "9": "g"},
        {"l": "i", "*": "o"},
        {"*": "e"},
    )
]
_SHORTEST_IN_A_COMPOUND, _SHORTEST_BESIDE_IT = 4, 3
_MOST_PIECES, _LONGEST_COMPOUND = 8, 30  # The work would otherwise grow with the square of a text.


@lru_cache(maxsize=20_000)
def is_rude(text: str, languages: tuple[str, ...]) -> bool:
    return any(_manners(language).are_broken_by(text) for language in languages)


@lru_cache(maxsize=4096)
def _latin(letter: str) -> str:
    """The plain letter that this one looks like. Año is not ano, so ñ stays."""
    if letter.isascii() or letter in "ñÑß€":
        return letter
    bare = unaccented(_UNSEEN.sub("", unicodedata.normalize("NFKD", letter)))
    alike = look_alikes(bare) + look_alikes(bare.lower())
    return bare if bare.isascii() else next((c for c in alike if c.isascii() and c.isalnum()), " ")


class _Manners:
    def __init__(self, code: str) -> None:
        own, language = _corrections(code), find_language(code)
        assert language
        self._dictionary, self._harmless = load(language), set(map(_joined, own["harmless"]))
        self._harmless_phrases = regex.compile(r"\b\L<all>\b", regex.I, all=own["harmless_phrases"])
        listed = [*_from_the_library(code), *own["rude"]]
        self._signs = [entry for entry in listed if not _joined(entry)]
        worded = (entry for entry in listed if regex.fullmatch(r"[\p{L} -]+", entry))
        entries = [entry for entry in worded if _joined(entry) not in self._harmless]
        self._phrases = {_joined(entry) for entry in entries if not entry.isalpha()}
        self._runs: defaultdict[str, list[list[int]]] = defaultdict(list)
        for entry in entries:
            for way in (entry,) if "ñ" in entry else spellings(entry.casefold()):
                self._runs[_squeezed(_joined(way))].append(_runs(_joined(way)))
        self._starts = {word[:end] for word in self._runs for end in range(1, len(word) + 1)}
        # English swearing is at home in every language.
        stems = {*own["anywhere"], *_corrections(DEFAULT)["anywhere"]}
        self._anywhere = regex.compile("|".join("+".join(stem) for stem in sorted(stems)))

    def are_broken_by(self, text: str) -> bool:
        if any(sign in text for sign in self._signs):
            return True
        text = _ELISION.sub(" ", self._harmless_phrases.sub(" ", text))
        chunks = "".join(map(_latin, text)).split()
        is_spelt_out = any(len(chunk) == 1 and chunk.isalpha() for chunk in chunks)
        ways = (self._readings(chunk, is_spelt_out) for chunk in chunks)
        readings = {" ".join(each) for each in zip(*ways, strict=True)}
        return any(
            any(map(self._is_rude, words)) or any(self._spaced_out(words))
            for words in (_WORD.findall(reading.casefold()) for reading in readings)
        )

    def _readings(self, chunk: str, is_spelt_out: bool) -> list[str]:
        """A real word is no disguise, and nor is a number, but for a digit among single letters."""
        word = chunk.strip(".,!?").casefold()
        is_plain = self._dictionary.knows(word) or not _WORD.search(word)
        if is_plain and not (is_spelt_out and len(chunk) == 1):
            return [chunk] * (2 + len(_DISGUISES))
        return [chunk, _HUMP.sub(" ", chunk), *map(chunk.translate, _DISGUISES)]

    def _spaced_out(self, words: Sequence[str]) -> Iterator[bool]:
        for first in range(len(words)):
            for end in range(first + 2, min(first + _MOST_PIECES, len(words)) + 1):
                word = "".join(pieces := words[first:end])
                if _squeezed(word) not in self._starts:
                    break
                is_in_pieces = self._is_listed(word) and not all(map(self._is_ordinary, pieces))
                yield is_in_pieces or word in self._phrases
        spelt_out = ("".join(run) for length, run in groupby(words, len) if length == 1)
        yield from map(self._is_rude, spelt_out)

    def _is_rude(self, word: str) -> bool:
        if word in self._harmless or word.removesuffix("s") in self._harmless:
            return False
        if self._anywhere.search(word) or self._is_listed(word, as_spelt=True):
            return True
        if word.endswith("s") and self._is_listed(word[:-1], as_spelt=True):
            return True
        if self._dictionary.knows(word):
            return False
        return self._is_listed(word) or self._is_listed(word.strip("x")) or self._is_compound(word)

    def _is_compound(self, word: str) -> bool:
        halves = ((word[:cut], word[cut:]) for cut in range(1, len(word)))
        return len(word) <= _LONGEST_COMPOUND and any(
            len(rude) >= _SHORTEST_IN_A_COMPOUND
            and len(other) >= _SHORTEST_BESIDE_IT
            and self._is_listed(rude, as_spelt=True)
            and self._is_ordinary(other)
            for both in halves
            for rude, other in (both, both[::-1])
        )

    def _is_ordinary(self, word: str) -> bool:
        known = self._dictionary
        return len(word) > 1 and (
            known.is_common(word.replace("ñ", ENYE)) or word in known.borrowed
        )

    def _is_listed(self, word: str, as_spelt: bool = False) -> bool:
        """Unless `as_spelt`, its letters may be repeated."""
        least = self._runs.get(_squeezed(word), ())
        return any(all(map(eq if as_spelt else ge, _runs(word), each)) for each in least)


_manners = cache(_Manners)


def _from_the_library(code: str) -> list[str]:
    # Imported late: it would add a tenth of a second to every start.
    from glin_profanity.data.dictionary import dictionary

    return [*dictionary.get_words(_LISTS[code])] if code in _LISTS else []


@cache
def _corrections(code: str) -> dict[str, Collection[str]]:
    return tomllib.loads((paths.CONTENT / code / "safe.toml").read_text(encoding="utf-8"))


def _joined(entry: str) -> str:
    return "".join(_WORD.findall("".join(map(_latin, entry)).casefold()))


def _squeezed(word: str) -> str:
    return _REPEAT.sub("", word)


def _runs(word: str) -> list[int]:
    return [len([*run]) for _, run in groupby(word)]
