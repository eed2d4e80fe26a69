"""Loading the word lists."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from spellchecker import SpellChecker

from tadawak.judge import accepts, dictionary, prepare
from tadawak.judge.dictionary import WordIndex, bucket
from tadawak.judge.language import find_language


@pytest.fixture
def lists_read():
    """Counts them from a fresh start."""
    dictionary.load.cache_clear()
    dictionary._read.cache_clear()
    return lambda: dictionary._read.cache_info().misses


def test_a_language_is_read_once_however_many_threads_ask(lists_read):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(prepare, ["en", "en-GB", "en", "EN"]))
    prepare("en")
    assert lists_read() == 3


def test_a_guess_loads_the_dictionary_if_nobody_has(lists_read):
    assert accepts("girafe", ["giraffe"], "en")
    assert lists_read() == 3


def test_an_unknown_language_has_nothing_to_load(lists_read):
    prepare("tlh")
    assert lists_read() == 0


def test_building_the_lists_loses_no_word():
    loaded = dictionary.load(find_language("en"))
    words = list(filter(str.isalpha, SpellChecker("en")))
    assert len(words) > 100_000
    assert [word for word in words if word not in loaded.as_spelt] == []


def test_the_index_finds_near_misses_even_in_the_first_letter():
    index = WordIndex(bucket(["calm", "warm", "arm", "cream", "camel", "zebra"]))
    assert set(index.near("carm", edits=1)) == {"calm", "warm", "arm"}
