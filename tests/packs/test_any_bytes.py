"""Whatever is uploaded, nothing but playable items and clear problems comes out."""

import io
import json
import pickle
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tadawak.games.catalogue import GAMES
from tadawak.packs.findings import MAX_ROWS
from tadawak.packs.reading import MAX_BYTES, read
from tests.table import WITH_OWN_CARDS

SAMPLES = [
    b'Title\nQuestion;Answer;Alias\n"Who; me?";Yes;Aye\n',
    b"Question,A,B,C,Correct\nWho?,Me,You,Jo,2\n",
    b"1\tchat\tcat\n2\tchien\tdog\n",
    b"Word\n- cat, dog\n- fish\n",
    b"#separator:tab\n#guid column:1\nx\t{{c1::a}}\t<b>b</b>&#39;\n",
    b'{"results": [{"question": "Who?", "correct_answer": "Me"}]}',
    b"Who?\nA) Me\nB) You\nANSWER: B\n",
    b"#Q Who?\n^ Me\nA Me\nB You\n",
    b"::1:: Who? {=Me ~%50%You#No}\n\nWhen? {#1822:5}",
    b'[{"question": "Who?", "options": ["Me", {"text": 1}], "correct": [0]}]',
    b"cat::chat##dog::chien",
    b'[green]\ncow = ["calf"]\n',
    b'questions = [{ question = "Who?", answers = ["Me"] }]\ndares = [{ text = "Moo!" }]',
]
PIECES = [bytes([byte]) for byte in b"\n\t,;|\"'#?-=~%[]{}1 \0\xe9"] + [b"", b"word", b"\\ud800"]
edits = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 8), st.sampled_from(PIECES) | st.binary(max_size=3)),
    max_size=5,
)
seeded = settings(max_examples=300, derandomize=True, database=None, deadline=None)


def edited(data, edits):
    for where, cut, piece in edits:
        place = int(where * len(data))
        data = data[:place] + piece + data[place + cut :]
    return data


def assert_sound(data):
    for name in WITH_OWN_CARDS:
        pack = read(data, name)
        assert pack.items or pack.problems
        assert pickle.loads(pickle.dumps(pack)) == pack
        json.dumps(pack.items, ensure_ascii=False).encode()
        for item in pack.items:
            GAMES[name].own_card(item)
        for problem in pack.problems:
            assert problem.message.endswith(".")
            assert problem.row or not pack.items or problem.code.startswith(("not_utf8", "doubt."))


@seeded
@given(st.builds(edited, st.sampled_from(SAMPLES), edits) | st.binary())
def test_damaged_text(data):
    assert_sound(data)


@pytest.fixture(scope="module")
def workbook_parts():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Term", "Definition"])
    book.active.append(["Year?", 1969])
    book.save(file)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "theme" not in name}


@settings(seeded, max_examples=100)
@given(target=st.sampled_from(["sheet1", "workbook", "sharedStrings", "zip"]), edits=edits)
def test_damaged_workbooks(workbook_parts, target, edits):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in workbook_parts.items():
            archive.writestr(zipfile.ZipInfo(name), edited(part, edits if target in name else []))
    assert_sound(edited(file.getvalue(), edits if target == "zip" else []))


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (b"x" * (MAX_BYTES + 1), "5 MB"),
        (b"a,b\n" * (MAX_ROWS + 2), "20000 rows"),
        (b"\n" * (MAX_BYTES - 1) + b"a", "20000 rows"),
        (b"a," * (MAX_ROWS + 1), "20000 rows"),
        (b"a," * (MAX_BYTES // 2), "2000000 cells"),
        (json.dumps(["a"] * (MAX_ROWS + 1)).encode(), "20000 rows"),
    ],
    ids=["bytes", "rows", "empty rows", "one long row", "cells", "JSON"],
)
def test_a_file_past_a_limit_is_refused_with_that_limit(data, limit):
    pack = read(data, "tadaaam")
    assert pack.items == []
    assert [limit in problem.message for problem in pack.problems] == [True]


def test_a_file_at_the_limit_is_read():
    text = "Word\n" + "".join(f"word {n}\n" for n in range(MAX_ROWS))
    assert len(read(text.encode(), "tadaaam").items) == MAX_ROWS
