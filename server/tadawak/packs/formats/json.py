"""Reads JSON: what Open Trivia DB serves, and plain lists of words or of cards."""

import base64
import html
import json
import re
from collections.abc import Iterator
from urllib.parse import unquote

from tadawak.packs.columns.layout import kind_of
from tadawak.packs.findings import Draft, Finding, Form, Item, Unreadable, question, word

_START = re.compile(r"""\s*(\{\s*["'}]|\[\s*[\[\]{"'])""")
_COMMENTS = re.compile(r"\A(\s*(//|#).*\n)+")
_CHOICES = ("options", "choices", "answers")
_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")  # "multiple" and "boolean".


def recognises(text: str) -> bool:
    return bool(_START.match(_COMMENTS.sub("", text)))


def read(text: str, form: Form) -> Iterator[Finding]:
    """A card's row is its place in the list, since JSON is often a single line."""
    entries = (entry for document in _documents(text) for entry in _entries(document))
    for place, entry in enumerate(entries, 1):
        try:
            yield Draft(place, _item(entry, form))
        except Unreadable as refusal:
            if refusal.code.startswith("holds_"):
                raise
            yield refusal.at(place)


def _documents(text: str) -> Iterator[object]:
    """Open Trivia DB serves fifty questions at most, so people paste one reply after another."""
    decoder, between = json.JSONDecoder(), re.compile(r"(?:[\s,]+|(?://|#).*)*+")
    place = 0
    while (gap := between.match(text, place)) and gap.end() < len(text):
        try:
            document, place = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            raise Unreadable("syntax", format="JSON", line=error.lineno) from None
        yield document


def _entries(document: object) -> list[object]:
    if isinstance(document, list):
        return document
    if isinstance(document, dict):
        for name in ("results", "items", "questions", "words", "cards"):
            if isinstance(entries := document.get(name), list):
                return entries
        if any(kind_of(key) in ("question", "word") for key in document):
            return [document]
    raise Unreadable("unknown_json")


def _item(entry: object, form: Form) -> Item:
    if not isinstance(entry, dict):
        return word(entry) if form == "words" else question(entry, None)
    fields = {kind_of(key): value for key, value in entry.items()}
    text = next((fields[r] for r in ("question", "clue", "front", "word") if r in fields), None)
    if form == "words":
        if "question" in fields and "word" not in fields:
            raise Unreadable("holds_questions")
        return word(fields.get("word", text), fields.get("alias"))
    answers = next((fields[r] for r in ("correct", "answer", "back") if r in fields), None)
    lettered = [value for key, value in entry.items() if kind_of(key) == "choice"]
    if answers is None and len(lettered) == 1 and isinstance(lettered[0], str):
        answers = lettered[0]  # The "a" beside a "q": nobody sets a choice of one.
    if "correct" in fields:
        text, answers = _decoded(entry, text), _decoded(entry, answers)
    # Quiz apps point at the right choice by a number, but some count from 0 and some from 1.
    choices: list[object] = next(
        (entry[key] for key in _CHOICES if isinstance(entry.get(key), list)), []
    )
    if choices and answers is not choices and answers not in choices:
        raise Unreadable("unclear_choice")
    return question(text, answers, fields.get("examples", False))


def _decoded(entry: Item, value: object) -> object:
    """Open Trivia DB has three encodings, and a reply does not say which it is in."""
    if not isinstance(value, str):
        return value
    try:
        if entry.get("type") in _BASE64_TYPES:
            return base64.b64decode(value, validate=True).decode()
        if re.fullmatch(r"(?=.*%20)\S+", str(entry.get("question"))):
            return unquote(value, errors="strict")
        return html.unescape(value)
    except ValueError:
        raise Unreadable("bad_card") from None
