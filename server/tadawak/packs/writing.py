"""Writes packs that read back as the same cards: a template to fill in, and exports."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import tomli_w

from tadawak.games.catalogue import GAMES
from tadawak.packs import cells
from tadawak.packs.findings import Form, Item
from tadawak.packs.templates import TEMPLATES, Template
from tadawak.packs.toml_pack import TASK_LISTS


@dataclass(frozen=True, slots=True)
class Export:
    data: bytes
    suffix: str  # With its dot.
    media_type: str


def template(game: str, language: str = "en") -> bytes:
    form, wording = GAMES[game].card_form, TEMPLATES.get(language, TEMPLATES["en"])
    return _csv(wording.cards[form], form, wording)


def export(items: Sequence[Item], game: str) -> Export:
    if any("kind" in item for item in items):  # Tasks do not fit into columns.
        return Export(_toml(items).encode(), ".toml", "application/toml")
    return Export(_csv(items, GAMES[game].card_form, TEMPLATES["en"]), ".csv", "text/csv")


def _csv(items: Sequence[Item], form: Form, wording: Template) -> bytes:
    """Each further answer has a column to itself, so that it can hold any character."""
    *headings, also = wording.headings[form]
    rows = [_cells(item, wording.yes) for item in items]
    width = max([len(headings) + 1, *map(len, rows)])
    file = io.StringIO()
    # Excel may split at the other separator, and quotes keep that from starting a new cell.
    writer = csv.writer(file, delimiter=wording.separator, quoting=csv.QUOTE_ALL)
    writer.writerow(headings + [also] * (width - len(headings)))
    writer.writerows(row + [""] * (width - len(row)) for row in rows)
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _cells(item: Item, yes: str) -> list[str]:
    if "word" in item:
        row, others = [cells.write(item["word"])], item.get("aliases", ())
    else:
        answer, *others = item["answers"]
        row = [cells.write(item["question"]), cells.write(answer, cells.BETWEEN_ANSWERS)]
        row.append(yes if item.get("examples") else "")
    return row + [cells.write(other, cells.BETWEEN_ALIASES) for other in others]


def _toml(items: Sequence[Item]) -> str:
    lists = {
        name: [_fields(item) for item in items if item.get("kind") == kind]
        for name, kind in {"questions": None, **TASK_LISTS}.items()
    }
    return tomli_w.dumps({name: cards for name, cards in lists.items() if cards})


def _fields(card: Mapping[str, object]) -> dict[str, object]:
    """TOML has no null, and the list that a card is in says its kind."""
    return {
        key: _fields(value) if isinstance(value, Mapping) else value
        for key, value in card.items()
        if key != "kind" and value is not None
    }
