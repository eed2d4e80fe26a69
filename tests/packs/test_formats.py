"""TOML, JSON and Anki, and the formats that are not read."""

import base64
import json
from urllib.parse import quote

import pytest

from tadawak import paths
from tadawak.packs import builtin
from tadawak.packs.reading import read
from tests.table import WITH_OWN_CARDS


def outcome(text, game="dawak"):
    pack = read(text.encode(), game)
    return [list(item.values())[:2] for item in pack.items], [
        (p.row, p.code) for p in pack.problems
    ]


@pytest.mark.parametrize("game", WITH_OWN_CARDS)
def test_a_built_in_deck_is_also_a_pack(game):
    folder = paths.CONTENT / "en"
    for file in folder.glob(f"{game}/*.toml"):
        pack = read(file.read_bytes(), game)
        assert pack.items, file
        assert pack.problems == [], file


def test_toml_tasks_carry_their_kind_and_a_bad_card_is_found_by_its_line():
    text = """# ours
    dares = [
      { text = "Moo!", singing = true },
      { txet = "Baa!" },
    ]
    snatches = [
      { text = "Any with teeth!", wins = { teeth = true } },
    ]"""
    assert read(text.encode(), "dawak").items == [{"text": "Moo!", "singing": True, "kind": "dare"}]
    assert outcome(text)[1] == [(4, "bad_card"), (7, "bad_card")]


@pytest.mark.parametrize(
    ("text", "game", "code"),
    [
        ('[green]\ncow = ["calf"\npig = []', "tadaaam", "syntax"),
        ("[green]\ncow = []\ncow = []", "tadaaam", "repeated_key"),
        ("[green]\ncow = []", "dawak", "holds_words"),
        ('dares = [{ text = "Moo!" }]', "tadaaam", "holds_questions"),
        ('{"results": [{"question": "Who?", "correct_answer": "Me"},]}', "dawak", "syntax"),
        (
            '{"results": [{"question": "Who?", "correct_answer": "Me"}]}',
            "tadaaam",
            "holds_questions",
        ),
        ('{"response_code": 1, "results": []}', "dawak", "empty"),
        ('{"colour": "red"}', "dawak", "unknown_json"),
        pytest.param("[" * 100_000, "dawak", "damaged", id="deep brackets"),
        pytest.param("a." * 50_000 + 'a = "x"', "tadaaam", "damaged", id="deep key"),
    ],
)
def test_a_broken_or_misplaced_file_is_refused_with_its_cause(text, game, code):
    assert outcome(text, game) == ([], [(None, code)])


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.replace('"', "&quot;").replace("é", "&eacute;"),
        quote,
        lambda text: base64.b64encode(text.encode()).decode(),
    ],
)
def test_open_trivia_db_in_each_of_its_encodings(encode):
    card = {"type": "multiple", "question": 'Who is "O Rei"?', "correct_answer": "Pelé"}
    reply = {"results": [{key: encode(text) for key, text in card.items()}]}
    assert outcome(json.dumps(reply)) == ([['Who is "O Rei"?', ["Pelé"]]], [])


def test_replies_pasted_one_after_another_are_all_read():
    replies = [{"results": [{"question": text, "correct_answer": 1969.0}]} for text in "AB"]
    assert outcome("\n".join(map(json.dumps, replies)))[0] == [["A", ["1969"]], ["B", ["1969"]]]


def test_a_number_that_points_at_a_choice_is_not_taken_for_the_answer():
    card = {"question": "Who?", "options": ["Me", "You"], "answer": 1}
    assert outcome(json.dumps([card])) == ([], [(0, "doubt.keys_from")])


def test_anki_loses_its_markup_and_its_own_columns():
    text = (
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        '"#a1"\tFrench\t<b>ch</b>at[sound:a.mp3]\tcat<br>(a&nbsp;pet)\tnoun\n'
        "b2\tFrench\tchien\t\tnoun\n"
        "c3\tFrench\t{{c1::Paris::city}} is the capital\t\t\n"
        'd4\tFrench\t"What is this? <img src=""a.png"">"\tbread\t\n'
    )
    assert outcome(text) == (
        [["chat", ["cat (a pet)"]], ["… is the capital", ["Paris"]]],
        [(7, "no_answer"), (9, "needs_picture")],
    )


def test_an_older_anki_export_is_known_by_its_markup():
    assert outcome("chat\tcat<br>tom") == ([["chat", ["cat tom"]]], [])


def test_elsewhere_markup_is_just_text():
    assert outcome("Question,Answer\nBold?,<b>&amp;") == ([["Bold?", ["<b>&amp;"]]], [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1 cat}", "RTF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
        (b"<!DOCTYPE html><p>cat", "HTML"),
        (b"\x89PNG\r\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (bytes(range(128)), "neither plain text"),
        (b"PK\3\4 cut short", "damaged"),
    ],
)
def test_a_format_that_is_not_read_is_named(data, cause):
    pack = read(data, "tadaaam", "words.txt")
    assert pack.items == []
    assert cause in pack.problems[0].message


def test_json_may_call_its_fields_q_and_a():
    cards = '[{"q": "Who snores?", "a": "Dad"}, {"q": "Who sings?", "a": "Mum", "b": "Dad"}]'
    items, problems = outcome(cards)
    assert (items, [row for row, _ in problems]) == ([["Who snores?", ["Dad"]]], [2])


def test_a_game_without_a_deck_in_some_language_plays_its_english_one(tmp_path, monkeypatch):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/tadaaam.toml").write_text("[green]\ncow = []")
    monkeypatch.setattr(paths, "CONTENT", tmp_path)
    [word] = builtin.decks.__wrapped__()["es"]["tadaaam"]["green"].values()
    assert word.text == "cow"
