"""Turns bytes into text with plain line ends, or names what they are instead."""

import codecs
import re

from tadawak.packs.findings import Unreadable

_OTHER_FORMATS = {
    rb"%PDF-": "PDF",
    rb"\{\\rtf": "RTF",
    rb"\xd0\xcf\x11\xe0": "Office (.xls, .doc)",
    rb"SQLite format 3": "SQLite",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": "gzip, 7z, RAR",
}
_PICTURE = rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avif|mif)|II\*\0|MM\0\*"
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|head|body|meta|table|svg)\b", re.IGNORECASE)
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16, whose mark it starts with.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Nearly any bytes decode as Windows-1252. These give other code pages away: a whole word of
# accented letters (Cyrillic, Greek), or a symbol inside a word (Mac, DOS, Central European).
_OTHER_CODE_PAGE = re.compile(
    rb"[\xc0-\xff]{4}|[a-z][\x80-\x84\x86-\x8c\x8e\x9f\xb3\xb9][a-z]|\b[A-Z][\x82\x84\x8a\x8e\x9f][a-z]"
)
_LINE_END = re.compile("\r{1,2}\n|[\r\x85\u2028\u2029]")
_CONTROL_CODE = re.compile("[\0-\x08\x0e-\x19]")
# What comes along with text copied from a chat or a terminal: code fences and colour codes.
_WRAPPING = re.compile(r"^```\w* *$|\x1b\[[\d;]*m", re.MULTILINE)


def decode(data: bytes) -> str:
    _refuse_other_formats(data)
    try:
        text = _text(data)
    except UnicodeDecodeError:
        raise Unreadable("not_text" if b"\0" in data[:1000] else "encoding") from None
    # Files that were joined have a mark at each seam, and old programs pad the end.
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    if len(_CONTROL_CODE.findall(text[:10_000])) > 1 + len(text[:10_000]) / 100:
        raise Unreadable("not_text")
    if _MARKUP.match(text):
        raise Unreadable("other_format", format="HTML, XML")
    return _WRAPPING.sub("", _LINE_END.sub("\n", text))


def _refuse_other_formats(data: bytes) -> None:
    if re.match(_PICTURE, data):
        raise Unreadable("picture")
    for signature, name in _OTHER_FORMATS.items():
        if re.match(signature, data):
            raise Unreadable("other_format", format=name)


def _text(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding)
    try:
        return data.decode()
    except UnicodeDecodeError:
        # By line, since rows get added to a file by programs that disagree.
        return "".join(map(_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero that goes with each Latin letter.
    start = data[:1000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        if _OTHER_CODE_PAGE.search(line):
            raise
        return line.decode("cp1252")
