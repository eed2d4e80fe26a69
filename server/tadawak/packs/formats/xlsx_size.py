"""Measures a zip file piece by piece, before anything unpacks it into memory.

Three things make a small workbook huge: compression, one cell far from the rest (calamine fills
the grid in between), and one long shared string that many cells repeat.
"""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from xml.parsers import expat

from tadawak.packs.findings import MAX_CELLS, MAX_ROWS, MAX_UNPACKED, MEGABYTE, Unreadable

_OTHER_FORMATS = {
    "word/": "Word",
    "ppt/": "PowerPoint",
    "xl/workbook.bin": "Excel (.xlsb)",
    "content.xml": "OpenDocument",
    "Index/": "Numbers, Pages",
}
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, OverflowError)
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,9})")


def check(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _require_room(sum(entry.file_size for entry in archive.infolist()))
            _require_workbook(archive.namelist())
            # Counting comes first, since it is a hundred times as quick as parsing.
            unpacked = 0
            for entry in archive.infolist():
                for piece in _pieces(archive, entry):
                    _require_room(unpacked := unpacked + len(piece))
            survey = _Survey()
            for entry in archive.infolist():
                survey.add(_pieces(archive, entry))
            _require_room(survey.shared_text())
    except (*_DAMAGE, ValueError, RuntimeError, LookupError):
        raise Unreadable("damaged") from None


def _require_room(unpacked: int) -> None:
    if unpacked > MAX_UNPACKED:
        raise Unreadable("too_big_unpacked", limit=MAX_UNPACKED // MEGABYTE)


def _require_workbook(names: list[str]) -> None:
    if any(name.startswith("collection.anki") for name in names):
        raise Unreadable("anki_package")
    for start, program in _OTHER_FORMATS.items():
        if any(name.startswith(start) for name in names):
            raise Unreadable("other_format", format=program)
    if "xl/workbook.xml" not in names:
        raise Unreadable("other_format", format="ZIP")


def _pieces(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable("damaged")  # zipfile cannot unpack the others a piece at a time.
    entry.file_size = 2 * MAX_UNPACKED  # zipfile stops at the stated size, but calamine would not.
    with archive.open(entry) as file:
        yield from iter(lambda: file.read(64 * 1024), b"")


class _Survey:
    """Follows the XML of each part, to learn how much memory its cells would take."""

    def __init__(self) -> None:
        self.cells = 0  # In the sheets before this one.
        self.lengths: list[int] = []
        self.uses: Counter[str] = Counter()

    def add(self, pieces: Iterator[bytes]) -> None:
        self.row = self.column = self.height = self.width = 0
        self.tag, self.is_shared = "", False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        try:
            for piece in pieces:
                parser.Parse(piece)
        except expat.ExpatError:
            # A picture is no XML either, but nothing with cells may go unmeasured.
            if self.tag or any(b"sheetData" in rest for rest in (piece, *pieces)):
                raise
        self.cells += self.height * self.width

    def shared_text(self) -> int:
        return sum(length * self.uses[str(place)] for place, length in enumerate(self.lengths))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self.tag = name.rpartition(":")[2]
        match self.tag:
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "c":
                self._move_to(attributes.get("r"))
                self.is_shared = attributes.get("t") == "s"
            case "v" | "is" if self.column:  # A cell that is only formatted takes no room.
                self._fill()
            case "si":
                self.lengths.append(0)
            case _:
                pass

    def _move_to(self, reference: str | None) -> None:
        if reference is None:
            self.column += 1
        elif found := _REFERENCE.fullmatch(reference.upper()):
            self.row, self.column = int(found[2]), 0
            for letter in found[1]:
                self.column = self.column * 26 + ord(letter) - ord("A") + 1
        else:
            raise Unreadable("damaged")

    def _fill(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if self.height > MAX_ROWS + 1:
            raise Unreadable("too_many_rows", limit=MAX_ROWS)
        if self.cells + self.height * self.width > MAX_CELLS:
            raise Unreadable("too_many_cells", limit=MAX_CELLS)

    def _text(self, text: str) -> None:
        if self.tag == "v" and self.is_shared:
            self.uses[text.strip().lstrip("+0") or "0"] += 1
        elif self.tag == "t" and self.lengths and not self.column:
            self.lengths[-1] += len(text)

    def _entity(self, *_: object) -> None:
        raise Unreadable("damaged")
