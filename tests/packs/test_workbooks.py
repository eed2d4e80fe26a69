import io
import struct
import tracemalloc
import zipfile

import openpyxl
import pytest

from tadawak.packs.findings import MAX_UNPACKED
from tadawak.packs.reading import read

HEADER = ["Question", "Answer"]


def workbook(**sheets):
    """A row is a list, or a dict from a cell's address to its value."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            if isinstance(row, list):
                sheet.append(row)
            else:
                for address, value in row.items():
                    sheet[address] = value
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def refusal(data):
    pack = read(data, "dawak")
    assert pack.items == []
    [problem] = pack.problems
    return problem.message


def test_numbers_read_as_the_sheet_shows_them_and_rows_keep_their_numbers():
    rows = [[], HEADER, ["Year?", 1969.0], ["Sum?", 0.1 + 0.2], ["Nil?", 0], [], ["Who?"]]
    pack = read(workbook(quiz=rows), "dawak")
    assert [item["answers"] for item in pack.items] == [["1969"], ["0.3"], ["0"]]
    assert [(problem.row, problem.code) for problem in pack.problems] == [(7, "no_answer")]


def test_kahoots_layout_gives_only_the_right_choices():
    choices = [f"Answer {n} - max 75 characters" for n in range(1, 5)]
    key = "Correct answer(s) - choose at least one"
    rows = [
        [None, "Our quiz"],
        [None, "Question - max 120 characters", *choices, "Time limit (sec)", key],
        [1, "Legs on a bird?", 2, 4, 1, 3, 20, 1],
        [2, "Name a fruit.", "Fig", "Leek", "Plum", None, 20, 1.3],
        [3, None, None, None, None, None, 20],
    ]
    pack = read(workbook(quiz=rows), "dawak")
    assert [(item["answers"], item["examples"]) for item in pack.items] == [
        (["2"], False),
        (["Fig", "Plum"], True),
    ]
    assert pack.problems == []


def test_every_sheet_with_a_header_is_read_and_problems_name_their_sheet():
    data = workbook(notes=[["Hi"]], one=[HEADER, ["A?", "a"]], two=[HEADER, ["B?", "b"], ["C?"]])
    pack = read(data, "dawak")
    assert [item["question"] for item in pack.items] == ["A?", "B?"]
    assert [(p.params["sheet"], p.code) for p in pack.problems] == [
        ("notes", "sheet_skipped"),
        ("two", "no_answer"),
    ]
    assert "two" in pack.problems[1].message


@pytest.mark.parametrize(("cell", "limit"), [("XFD1048576", "20000 rows"), ("XFD9000", "cells")])
def test_one_cell_far_away_is_refused_before_the_grid_is_built(cell, limit):
    assert limit in refusal(workbook(quiz=[HEADER, {cell: "x"}]))


@pytest.mark.parametrize("honest", [True, False])
def test_a_zip_bomb_is_refused_without_being_unpacked_into_memory(honest):
    bomb = bytearray(zipped({"xl/workbook.xml": b" " * (MAX_UNPACKED + 1)}))
    if not honest:
        struct.pack_into("<I", bomb, bomb.rindex(b"PK\1\2") + 24, 100)
    tracemalloc.start()
    message = refusal(bytes(bomb))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "50 MB" in message
    assert peak < MAX_UNPACKED / 10


def test_a_shared_string_counts_each_time_it_is_used():
    parts = {
        "xl/workbook.xml": "<workbook/>",
        "xl/sheet.xml": "<sheetData>" + '<row><c t="s"><v>0</v></c></row>' * 2000 + "</sheetData>",
        "xl/sharedStrings.xml": f"<sst><si><t>{'x' * 30_000}</t></si></sst>",
    }
    assert "50 MB" in refusal(zipped(parts))


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ("word/document.xml", "Word"),
        ("collection.anki2", ".apkg"),
        ("content.xml", "OpenDocument"),
        ("cards.csv", "ZIP"),
        ("xl/workbook.xml", "damaged"),
    ],
)
def test_other_zip_files_are_named(part, cause):
    assert cause in refusal(zipped({part: "x"}))
