"""XML text that is changed one element or attribute at a time. No XML library writes back what it has read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.sax.saxutils import escape, unescape

_QUOTED = r"""(?:"[^"]*"|'[^']*')"""
_MARKUP = re.compile(rf"""<!--.*?-->|<!\[CDATA\[.*?]]>|<[?!].*?>|<(/?)([^\s/>]+)(?:[^"'>]|{_QUOTED})*+>""", re.DOTALL)
_ATTRIBUTE = re.compile(rf"(\s+)([^\s=]+)\s*=\s*({_QUOTED})")
_QUOTES = {'"': "&quot;", "'": "&apos;"}
_STEP = "  "


@dataclass
class Tagged:
    """An element's place: its start tag runs from `start` to `opened`, and its end tag from `closing` to `end`."""

    name: str
    start: int
    opened: int
    closing: int
    end: int
    attributes: dict[str, re.Match[str]]
    children: list["Tagged"] = field(default_factory=list)

    def get(self, name: str) -> str | None:
        if (found := self.attributes.get(name)) is None:
            return None
        text = re.sub(r"&#(x?)(\w+);", lambda code: chr(int(code[2], 16 if code[1] else 10)), found[3][1:-1])
        return unescape(text, {entity: quote for quote, entity in _QUOTES.items()})

    def named(self, *names: str, **attributes: str) -> Iterator["Tagged"]:
        """The children of these names that have these attributes."""
        for child in self.children:
            has_them = all((child.get(key) or "").strip() == value for key, value in attributes.items())
            if child.name.rpartition(":")[2] in names and has_them:
                yield child


class XmlText:
    """The text must be well-formed. Elements are found once, and changes are gathered until `text` is read.

    An attribute with any prefix but `xmlns` is known by the prefix `x`.
    """

    def __init__(self, text: str) -> None:
        self._text, self._changes = text, list[tuple[int, int, str]]()
        open_ones = [Tagged("", 0, 0, 0, 0, {})]
        for found in (found for found in _MARKUP.finditer(text) if found[2]):
            if found[1]:
                closed = open_ones.pop()
                closed.closing, closed.end = found.span()
                continue
            attributes = {re.sub(r"^(?!xml)[^:]+:", "x:", a[2]): a for a in _ATTRIBUTE.finditer(text, *found.span())}
            element = Tagged(found[2], found.start(), found.end(), found.end(), found.end(), attributes)
            open_ones[-1].children.append(element)
            open_ones += [] if found[0].endswith("/>") else [element]
        self.root = open_ones[0].children[0]

    @property
    def text(self) -> str:
        text = self._text
        for start, end, new in sorted(self._changes, key=lambda change: change[:2])[::-1]:
            text = text[:start] + new + text[end:]
        return text

    def _indent(self, element: Tagged) -> str:
        line = self._text[self._text.rfind("\n", 0, element.start) + 1 : element.start]
        return line[: len(line) - len(line.lstrip())]

    def markup(self, element: Tagged) -> str:
        return self._text[element.start : element.end].replace("\n" + self._indent(element), "\n")

    def set(self, element: Tagged, name: str, value: str | None) -> None:
        """With no value, the attribute is removed."""
        old = element.attributes.get(name)
        quote = old[3][0] if old else '"'
        quoted = quote + escape(value or "", {quote: _QUOTES[quote], "\n": "&#10;", "\t": "&#9;"}) + quote
        if old:
            self._changes.append((*old.span(), "") if value is None else (*old.span(3), quoted))
        elif value is not None:
            ends = (attribute.end() for attribute in element.attributes.values())
            at = max(ends, default=element.start + 1 + len(element.name))
            self._changes.append((at, at, f" {name}={quoted}"))

    def insert(self, parent: Tagged, markup: str, after: Tagged | None) -> None:
        """As a child of `parent`; its first, if it comes after none."""
        outer = self._indent(parent)
        indent = self._indent(after or parent.children[0]) if parent.children else outer + _STEP
        lines = f"\n{markup}".replace("\n", f"\n{indent}")
        if parent.opened == parent.end:
            self._changes.append((parent.end - len("/>"), parent.end, f">{lines}\n{outer}</{parent.name}>"))
            return
        at = after.end if after else parent.opened
        remark = re.compile(r"[ \t]*<!--(?:(?!-->).)*-->").match(self._text, at)
        self._changes.append((remark.end(), remark.end(), lines) if remark else (at, at, lines))

    def append(self, parent: Tagged, markup: str) -> None:
        self.insert(parent, markup, parent.children[-1] if parent.children else None)

    def remove(self, element: Tagged) -> None:
        self._changes.append((len(self._text[: element.start].rstrip(" \t").removesuffix("\n")), element.end, ""))
