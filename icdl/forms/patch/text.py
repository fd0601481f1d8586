"""A template's file as text: to edit, to compare, to merge with another's changes, and to write back."""

import codecs
import re
from contextlib import suppress
from difflib import SequenceMatcher, unified_diff
from typing import NamedTuple

from merge3 import Merge3

from pml.errors import InputError
from pml.text import decode_text

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_DECLARED = re.compile(r"""<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)""")
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_DECLARATION_BYTES = 200
_UNREAD = "\ufffd"
MINE, BETWEEN, THEIRS = "<<<<<<< your text\n", "=======\n", ">>>>>>> the saved file\n"


def _as_written(content: bytes) -> str:
    """XML means a declared encoding by the letter, whereas browsers take ISO-8859-1 for Windows-1252."""
    if declared := _DECLARED.match(content[:_DECLARATION_BYTES].decode("latin-1")):
        with suppress(UnicodeError, LookupError):  # reading the template tells of it
            return content.decode(declared[1])
    return decode_text(content)


def file_text(content: bytes) -> str:
    """With no byte-order mark, and with lines that end as in a browser's text box."""
    return _as_written(content).replace("\r\n", "\n")


def _with_line_ends(text: str, earlier: str) -> str:
    """Lines that stay end as they did, and new ones as most do."""
    if "\r\n" not in earlier:
        return text
    usual = "\r\n" if 2 * earlier.count("\r\n") >= earlier.count("\n") else "\n"
    old, new = _LINE.findall(earlier), _LINE.findall(text)
    lines = [line.replace("\n", usual) for line in new]
    for start, at, size in SequenceMatcher(None, [o.replace("\r\n", "\n") for o in old], new).get_matching_blocks():
        lines[at : at + size] = old[start : start + size]
    return "".join(lines)


def file_content(text: str, earlier: bytes = b"") -> bytes:
    """In the encoding that the text declares, and otherwise written as the file was `earlier`."""
    was = _as_written(earlier)
    if _UNREAD in text and _UNREAD in was and _encoded(was, earlier) != earlier:
        line = text.count("\n", 0, text.index(_UNREAD)) + 1
        cause = f"the file is not UTF-8, and {_UNREAD} on line {line} stands for a character that can't be read"
        raise InputError(f"{cause}; type it again, or save the file as UTF-8")
    return _encoded(_with_line_ends(text, was), earlier)


def _encoded(text: str, earlier: bytes) -> bytes:
    mark, declared = next((mark for mark in _MARKS if earlier.startswith(mark)), b""), _DECLARED.match(text)
    if not declared or (mark and _MARKS[mark].startswith(declared[1].lower())):
        return mark + text.encode(_MARKS.get(mark, "utf-8"), "replace")
    try:
        return text.encode(declared[1], "xmlcharrefreplace")
    except (UnicodeError, LookupError):
        raise InputError(f"the XML declaration names the encoding '{declared[1]}', which is not known") from None


class Merged(NamedTuple):
    """Where both changed the same lines, `text` has both versions between marks. `clashes` counts those places."""

    text: str
    clashes: int


def difference(old: str, new: str, name: str = "") -> str:
    return "\n".join(unified_diff(old.splitlines(), new.splitlines(), name, name, lineterm="", n=1))


def _lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []


def merged(base: str, mine: str, theirs: str) -> Merged:
    lines, clashes = list[str](), 0
    for group in Merge3(_lines(base), _lines(mine), _lines(theirs)).merge_groups():
        if group[0] == "conflict":
            lines += [MINE, *group[2], BETWEEN, *group[3], THEIRS]
            clashes += 1
        else:
            lines += group[1]
    return Merged("".join(lines), clashes)
