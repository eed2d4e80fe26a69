import pytest

from tadawak.packs.reading import read

WORDS = ["igloo", "hot dog", "T-shirt"]


def outcome(text):
    pack = read(text.encode(), "tadaaam")
    return [item["word"] for item in pack.items], [(p.row, p.code) for p in pack.problems]


@pytest.mark.parametrize(
    "text",
    [
        "igloo\nhot dog\nT-shirt",
        "igloo,  hot dog ,T-shirt,",
        "igloo; hot dog, T-shirt",
        "igloo\thot dog\tT-shirt",
        "igloo, hot dog\nT-shirt",
        "# ours, for Friday\nThings:\n- igloo\n\n• hot dog\n* T-shirt",
        "1. igloo\n2. hot dog\n3) T-shirt",
        "Party\n\nBegriff\nigloo\nhot dog\nT-shirt",
        "Mots\n\nNiveau;Mot\n1;igloo\n2;hot dog\n3;T-shirt",
        "Term\tDefinition\nigloo\tcold\nhot dog\twarm\nT-shirt\tthin",
        "1,igloo\n2,hot dog\n3,T-shirt",
        '["igloo", "hot dog", "T-shirt"]',
    ],
)
def test_any_ordinary_list_gives_its_words(text):
    assert outcome(text) == (WORDS, [])


@pytest.mark.parametrize(
    "text", ["cat\nword\n1. FC Köln", "cat, word, 1. FC Köln", "cat, word\n1. FC Köln"]
)
def test_words_that_look_like_a_heading_or_a_numbering_are_kept(text):
    assert outcome(text) == (["cat", "word", "1. FC Köln"], [])


@pytest.mark.parametrize("separator", ["\t", ",", " - "])
def test_without_a_header_a_second_column_is_left_out_and_that_is_said(separator):
    text = "".join(f"{word}{separator}a thing\n" for word in WORDS)
    assert outcome(text) == (WORDS, [(1, "first_column_only")])


def test_a_title_is_not_played():
    assert outcome("Our words\n\n" + "\n".join(WORDS)) == (WORDS, [(1, "title_skipped")])


def test_a_lone_comma_in_a_list_by_line_needs_quotes():
    assert outcome("a\nb\nc\nd\ne\nParis, Texas")[1] == [(6, "one_word_or_several")]
    assert outcome('a\nb\nc\nd\ne\n"Paris, Texas"')[0][-1] == "Paris, Texas"


def test_a_repeat_is_reported():
    assert outcome("igloo\nIgloo") == (["igloo"], [(2, "repeated")])


def test_length_is_counted_as_people_count_it():
    assert outcome("👩‍🚀" * 60 + "\n" + "x" * 61) == (["👩‍🚀" * 60], [(2, "long_word")])


def test_aliases_have_their_own_column():
    pack = read(b'Word,Aliases\nsofa,"couch, settee"', "tadaaam")
    assert pack.items == [{"word": "sofa", "aliases": ["couch", "settee"]}]


@pytest.mark.parametrize("text", ["Question,Answer\nName a cat.,Lion", "Who?,Me\nWhere?,Here"])
def test_questions_are_not_taken_for_words(text):
    assert outcome(text) == ([], [(None, "holds_questions")])


def test_a_header_without_a_column_of_words_is_not_played():
    assert outcome('Aliases,Level\n"couch, settee",1\nkitty,2') == ([], [(None, "no_word_column")])
