import ast
import re
from pathlib import Path

import pytest

from tadawak import locales

ROOT = Path(__file__).parents[1]
ENGLISH = locales.catalogue("en")


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def refusals():
    for file in (ROOT / "server").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            place = {"Refusal": 0, "require": 1}.get(getattr(getattr(node, "func", 0), "id", 0))
            if place is not None and isinstance(code := node.args[place], ast.Constant):
                yield code.value, {keyword.arg for keyword in node.keywords}


def test_every_refusal_has_a_message_with_just_its_parameters():
    found = list(refusals())
    assert len(found) > 50
    for code, parameters in found:
        assert placeholders(ENGLISH[f"error.{code}"]) == parameters, code


def test_no_page_has_text_of_its_own():
    between_tags = re.compile(r"(?<![=\s])>\s*([A-Za-z][A-Za-z ,.!?']+)\s*</")
    in_attributes = re.compile(r'(?:label|alt|title|placeholder)="([^"]*[A-Za-z][^"]*)"')
    for file in (ROOT / "web/src").rglob("*.tsx"):
        source = file.read_text()
        assert between_tags.findall(source) + in_attributes.findall(source) == [], file


@pytest.mark.parametrize("language", locales.languages())
def test_each_language_has_every_text_with_the_same_placeholders(language):
    shape = {key: placeholders(text) for key, text in locales.catalogue(language).items()}
    assert shape == {key: placeholders(text) for key, text in ENGLISH.items()}
