"""Loading the word lists."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from importlib import resources

import pytest

from tadawak.judge import accepts, dictionary, prepare
from tadawak.judge.dictionary import Dictionary
from tadawak.judge.languages import ENGLISH, Language
from tadawak.judge.shelves import Shelves


@pytest.fixture
def reads(monkeypatch: pytest.MonkeyPatch) -> list[str]:
    """The languages read since a fresh start."""
    codes: list[str] = []
    read = dictionary.read_dictionary

    def recording(language: Language) -> Dictionary:
        codes.append(language.code)
        return read(language)

    monkeypatch.setattr(dictionary, "_loaded", {})
    monkeypatch.setattr(dictionary, "read_dictionary", recording)
    return codes


def test_a_language_is_read_once_however_many_threads_ask(reads: list[str]) -> None:
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(prepare, ["en", "en-GB", "en", "EN"]))
    prepare("en")
    assert reads == ["en"]


def test_a_guess_loads_the_dictionary_if_nobody_has(reads: list[str]) -> None:
    assert accepts("girafe", ["giraffe"], "en")
    assert reads == ["en"]


def test_an_unknown_language_has_nothing_to_load(reads: list[str]) -> None:
    prepare("tlh")
    assert reads == []


def test_reading_in_pieces_loses_no_word() -> None:
    packed = (resources.files("spellchecker") / "resources" / "en.json.gz").read_bytes()
    words = filter(str.isalpha, json.loads(gzip.decompress(packed)))
    loaded = dictionary.load(ENGLISH)
    assert [word for word in words if word not in loaded.as_spelt] == []


def test_shelves_find_near_misses_even_in_the_first_letter() -> None:
    shelves = Shelves()
    shelves.add(["calm", "warm", "arm"])
    shelves.add(["cream", "camel", "zebra"])
    assert set(shelves.near("carm", edits=1)) == {"calm", "warm", "arm"}
