"""What the judge needs to know of a language. Each has a module in `languages/`."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module

from tadawak.judge.folding import ENYE, split_words
from tadawak.languages import LANGUAGES


@dataclass(frozen=True, slots=True, eq=False)
class Language:
    code: str
    articles: str  # Separated by commas.
    number_words: str  # Unaccented, counting from zero.
    thousands_separator: str  # A regular expression.
    keyboard: tuple[str, ...]  # A phone's letter rows, each indented by half keys.
    # Without a word's gender or origin a grammar offers too much (Hunde, Hunden, Hünde). That is
    # harmless unless the surplus is another word, which its conditions are there to avoid.
    plurals: Callable[[str], Iterator[str]]
    only_looks_plural: Callable[[str, str, Container[str]], bool] = lambda *_: False
    same_adjective: Callable[[str, str, Callable[[str], bool]], bool] = lambda *_: False
    respell: Callable[[str, Container[str]], str] = lambda word, _common: word
    has_counts: bool = True  # Whether its word list tells the common words from the rare.
    lists_plurals: bool = True  # Whether its word list has them.
    coins_compounds: bool = False
    has_enye: bool = False
    same_sounds: tuple[tuple[str, str], ...] = (("ph", "f"),)  # Spellings that people mix up.
    noun_comes_first: bool = False  # Before the words that describe it.
    # By a word's form alone. Each is given what tells a real word.
    is_adjective: Callable[[str, Callable[[str], bool]], bool] = lambda *_: False
    is_verb: Callable[[str, Callable[[str], bool]], bool] = lambda *_: False

    def words(self, text: str) -> list[str]:
        """Without thousands separators, so that 1,000 is 1000."""
        words = split_words(
            re.sub(rf"(?<=\d){self.thousands_separator}(?=\d{{3}}(?!\d))", "", text)
        )
        return [word.replace("ñ", ENYE) for word in words] if self.has_enye else words


@lru_cache(maxsize=64)
def find_language(tag: str) -> Language | None:
    """The language of a tag such as `en`, `en-GB` or `de_CH`, if the judge knows it."""
    code = tag.strip().lower().replace("_", "-").partition("-")[0]
    return import_module(f"tadawak.judge.languages.{code}").LANGUAGE if code in LANGUAGES else None


def irregular(table: str) -> Callable[[str], Iterator[str]]:
    """Plurals by `one:many` endings, so that they cover compounds too: snowmen, Kunstmuseen."""
    endings = [pair.split(":") for pair in table.split()]
    singulars = tuple(one for one, _ in endings)

    def plurals(word: str) -> Iterator[str]:
        if word.endswith(singulars):
            yield from (word.removesuffix(a) + b for a, b in endings if word.endswith(a))

    return plurals
