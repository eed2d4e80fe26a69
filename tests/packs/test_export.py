import codecs
import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tadawak.games.catalogue import GAMES
from tadawak.languages import LANGUAGES
from tadawak.packs import builtin
from tadawak.packs.export import export, template
from tadawak.packs.reading import Pack, read
from tests.table import WITH_OWN_CARDS

AWKWARD = [*"=+-@'\"#|;,.?*_/\\• é", "1", "1. ", ".0", "word", "___", "```", "<br>"]
texts = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=5).map("".join)
texts = texts.map(lambda text: " ".join(text.split())).filter(bool)
answers = st.lists(texts, min_size=1, max_size=3, unique=True)
CARDS = {
    "words": st.fixed_dictionaries({"word": texts, "aliases": answers | st.just([])}),
    "questions": st.fixed_dictionaries(
        {"question": texts, "answers": answers, "examples": st.booleans()}
    ),
}


@pytest.mark.parametrize("game", WITH_OWN_CARDS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_template_imports_unchanged(game, language):
    data = template(game, language)
    assert data.startswith(codecs.BOM_UTF8)
    _, *rows = builtin.spreadsheet(language)["template"][GAMES[game].card_form]
    cards = [
        {"word": row[0], "aliases": row[1:]}
        if GAMES[game].card_form == "words"
        else {"question": row[0], "answers": row[1:2] + row[3:], "examples": len(row) > 2}
        for row in rows
    ]
    assert read(data, game) == Pack(cards, [])


@pytest.mark.long
@pytest.mark.parametrize("game", WITH_OWN_CARDS)
@settings(max_examples=120, derandomize=True, database=None, deadline=None)
@given(data=st.data())
def test_an_export_holds_no_formula_and_reads_back_as_the_same_cards(game, data):
    card = CARDS[GAMES[game].card_form]
    unique = st.lists(
        card, min_size=1, max_size=3, unique_by=lambda c: c.get("word") or c["question"]
    )
    items = data.draw(unique)
    file = export(items, game)
    assert (file.suffix, file.media_type) == (".csv", "text/csv")
    assert read(file.data, game) == Pack(items, [])
    rows = csv.reader(io.StringIO(file.data.decode("utf-8-sig")))
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)


def test_a_pack_with_tasks_is_exported_as_toml():
    items = [
        {"question": 'Who says "\\o/ 🎉"?', "answers": ["Me"], "examples": False},
        {"how": "mime", "answers": ["rowing"], "kind": "performance"},
        {"text": "Go!", "wins": {"teeth": True, "pick": "smallest"}, "kind": "snatch"},
    ]
    file = export(items, "dawak")
    assert file.suffix == ".toml"
    assert read(file.data, "dawak") == Pack(items, [])
