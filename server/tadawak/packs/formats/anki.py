"""Reads Anki's "Notes in plain text", whose first lines say how the rest is laid out."""

import html
import re
from collections.abc import Iterator
from itertools import takewhile

from tadawak.packs.columns import rows
from tadawak.packs.findings import Draft, Finding, Form, Problem, Unreadable, question, word

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.IGNORECASE
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d+::((?:[^{}:]|:(?!:))*+)(?:::[^{}]*+)?\}\}")
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>|<!--[^<>]*-->|\[sound:[^\[\]]*\]")


def recognises(text: str) -> bool:
    return bool(_SETTING.match(text.lstrip()))


def left_its_markup(text: str) -> bool:
    """An older export has no first lines of its own, and only this gives it away."""
    return "\t" in text and any(mark in text for mark in ("<br", "<div>", "&nbsp;", "[sound:"))


def read(text: str, form: Form) -> Iterator[Finding]:
    lines = rows.lines_of(text)
    top = list(takewhile(lambda line: not line.strip() or _SETTING.match(line.strip()), lines))
    found = filter(None, (_SETTING.match(line.lstrip()) for line in top))
    settings = {setting[1].lower(): setting[2].lower() for setting in found}
    is_html = settings.get("html", "").strip() != "false"
    labels = {place.strip() for name, place in settings.items() if name.endswith(" column")}

    notes = rows.split(lines[len(top) :], _separator(settings.get("separator", "tab")))
    for row in rows.numbered(notes, start=len(top) + 1):
        fields = [cell for place, cell in enumerate(row.cells, 1) if str(place) not in labels]
        front, back, *_ = [*fields, "", ""]
        if row.is_comment and len(row.filled) == 1:
            continue
        if form == "questions" and "<img" in front:
            yield Problem(row.number, "needs_picture")
            continue
        if is_html:
            front, back = _plain(front), _plain(back)
        if form == "words":
            yield Draft(row.number, word(_CLOZE.sub(r"\1", front)))
        elif gaps := _CLOZE.findall(front):
            yield Draft(row.number, question(_CLOZE.sub("…", front), [", ".join(gaps)]))
        else:
            yield Draft(row.number, question(front, [back]))


def _plain(markup: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub(" ", markup)))


def _separator(setting: str) -> str:
    name = setting.strip() or setting
    separator = _SEPARATORS.get(name.rstrip(",;"), name[:1])
    if separator not in _SEPARATORS.values():
        raise Unreadable("damaged")
    return separator
