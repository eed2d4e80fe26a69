import ast
import re
from pathlib import Path

import pytest

from tadawak import languages, paths
from tadawak.judge import accepts, dictionary
from tadawak.judge.language import find_language
from tadawak.packs import builtin

ROOT = Path(__file__).parents[1]
ENGLISH = languages.catalogue("en")


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def refusals():
    for file in (ROOT / "server").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            place = {"Refusal": 0, "require": 1, "found": 1}.get(
                getattr(getattr(node, "func", 0), "id", 0)
            )
            if place is not None and isinstance(code := node.args[place], ast.Constant):
                yield code.value, {keyword.arg for keyword in node.keywords}


def test_every_refusal_has_a_message_with_just_its_parameters():
    found = list(refusals())
    assert len(found) > 50
    for code, parameters in found:
        assert placeholders(ENGLISH[f"error.{code}"]) == parameters - {"seat", "cause"}, code


def test_no_page_has_text_of_its_own():
    between_tags = re.compile(r"(?<![=\s])>\s*([A-Za-z][A-Za-z ,.!?']+)\s*</")
    in_attributes = re.compile(r'(?:label|alt|title|placeholder)="([^"]*[A-Za-z][^"]*)"')
    for file in (ROOT / "web/src").rglob("*.tsx"):
        source = file.read_text()
        assert between_tags.findall(source) + in_attributes.findall(source) == [], file


@pytest.mark.parametrize("language", languages.LANGUAGES)
def test_each_language_is_complete(language):
    shape = {key: placeholders(text) for key, text in languages.catalogue(language).items()}
    assert shape == {key: placeholders(text) for key, text in ENGLISH.items()}
    assert f"language.{language}" in ENGLISH

    for game, deck in builtin.decks()[language].items():
        assert not deck or list((paths.CONTENT / language).glob(f"{game}*")), game
        assert {pile for pile in deck if deck[pile]} == set(builtin.decks()["en"][game]), game

    wording, english = builtin.spreadsheet(language), builtin.spreadsheet("en")
    assert wording.keys() == english.keys()
    for part in ("headings", "template"):
        assert {key for key in wording[part] if wording[part][key]} == set(english[part])

    grammar = find_language(language)
    assert accepts("🐄", ["cow", "Kuh", "vaca", "vache"], language)
    assert (grammar.code, len(grammar.number_words.split())) == (language, 13)
    assert dictionary.load(grammar).is_common(grammar.number_words.split()[3])


def test_no_language_has_files_without_being_on_the_list():
    grammars = (ROOT / "server/tadawak/judge/languages").glob("[a-z]*.py")
    for files in (paths.CONTENT.iterdir(), paths.LOCALES.iterdir(), grammars):
        assert {file.stem for file in files} - {"common"} == set(languages.LANGUAGES)


def test_a_browser_that_wants_no_listed_language_gets_english():
    wishes = ("nl,de;q=0.8", "nl", "")
    assert [languages.negotiate(wish) for wish in wishes] == ["de", "en", "en"]
