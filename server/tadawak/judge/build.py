"""Makes the word lists from pyspellchecker's. That takes seconds, so installing does it."""

from importlib.metadata import files

import orjson
from spellchecker import SpellChecker

from tadawak import paths
from tadawak.judge.dictionary import bucket
from tadawak.judge.folding import spellings
from tadawak.judge.language import find_language
from tadawak.languages import LANGUAGES

_COUNT_OF_UNSEEN_WORDS = 50  # What pyspellchecker gives a word that its corpus lacks.

if __name__ == "__main__":
    paths.WORD_LISTS.mkdir(exist_ok=True)
    licence = next(file for file in files("pyspellchecker") or () if file.name == "LICENSE")
    (paths.WORD_LISTS / "LICENSE").write_bytes(licence.read_binary())
    for language in filter(None, map(find_language, LANGUAGES)):
        lists: dict[str, list[str]] = {"spelt": [], "common": [], "rare": []}
        for word, count in SpellChecker(language.code).word_frequency.items():
            if word.isalpha():
                is_rare = language.has_counts and count <= _COUNT_OF_UNSEEN_WORDS
                lists["spelt"].append(word.casefold())
                lists["rare" if is_rare else "common"] += sorted(spellings(word.casefold()))
        for name, words in lists.items():
            file = paths.WORD_LISTS / f"{language.code}-{name}.json"
            file.write_bytes(orjson.dumps(bucket(words)))
