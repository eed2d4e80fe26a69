"""What the judge needs to know of a language. Each has a module in `languages/`."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from importlib import import_module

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
    coins_compounds: bool = False


def find_language(tag: str) -> Language | None:
    """The language of a tag such as `en`, `en-GB` or `de_CH`, if the judge knows it."""
    code = tag.strip().lower().replace("_", "-").partition("-")[0]
    return import_module(f"tadawak.judge.languages.{code}").LANGUAGE if code in LANGUAGES else None


def irregular(table: str) -> Callable[[str], Iterator[str]]:
    """Plurals by `one:many` endings, so that they cover compounds too: snowmen, Kunstmuseen."""
    endings = [pair.split(":") for pair in table.split()]
    return lambda word: (word.removesuffix(a) + b for a, b in endings if word.endswith(a))
