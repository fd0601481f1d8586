"""The changes to a template, made in its XML text. No XML library writes back what it has read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.sax.saxutils import escape, unescape

from icdl.forms.names import ATTRIBUTES, EXTENSIONS, KINDS
from icdl.forms.patch.steps import EntryPlace, Options, options_of
from icdl.forms.writers import to_xml
from icdl.model.template import Has, IcdlFile

_QUOTED = r"""(?:"[^"]*"|'[^']*')"""
_MARKUP = re.compile(rf"""<!--.*?-->|<!\[CDATA\[.*?]]>|<[?!].*?>|<(/?)([^\s/>]+)(?:[^"'>]|{_QUOTED})*+>""", re.DOTALL)
_ATTRIBUTE = re.compile(rf"(\s+)([^\s=]+)\s*=\s*({_QUOTED})")
_QUOTES = {'"': "&quot;", "'": "&apos;"}
_STEP = "  "


@dataclass
class ElementSpan:
    """An element's place: its start tag runs from `start` to `opened`, and its end tag from `closing` to `end`."""

    name: str
    start: int
    opened: int
    closing: int
    end: int
    attributes: dict[str, re.Match[str]]
    children: list["ElementSpan"] = field(default_factory=list)

    def get(self, name: str) -> str | None:
        if (found := self.attributes.get(name)) is None:
            return None
        text = re.sub(r"&#(x?)(\w+);", lambda code: chr(int(code[2], 16 if code[1] else 10)), found[3][1:-1])
        return unescape(text, {entity: quote for quote, entity in _QUOTES.items()})

    def named(self, *names: str, **attributes: str) -> Iterator["ElementSpan"]:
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
        open_ones = [ElementSpan("", 0, 0, 0, 0, {})]
        for found in (found for found in _MARKUP.finditer(text) if found[2]):
            if found[1]:
                closed = open_ones.pop()
                closed.closing, closed.end = found.span()
                continue
            attributes = {re.sub(r"^(?!xml)[^:]+:", "x:", a[2]): a for a in _ATTRIBUTE.finditer(text, *found.span())}
            element = ElementSpan(found[2], found.start(), found.end(), found.end(), found.end(), attributes)
            open_ones[-1].children.append(element)
            open_ones += [] if found[0].endswith("/>") else [element]
        self.root = open_ones[0].children[0]

    @property
    def text(self) -> str:
        text = self._text
        for start, end, new in sorted(self._changes, key=lambda change: change[:2])[::-1]:
            text = text[:start] + new + text[end:]
        return text

    def _indent(self, element: ElementSpan) -> str:
        line = self._text[self._text.rfind("\n", 0, element.start) + 1 : element.start]
        return line[: len(line) - len(line.lstrip())]

    def markup(self, element: ElementSpan) -> str:
        return self._text[element.start : element.end].replace("\n" + self._indent(element), "\n")

    def set(self, element: ElementSpan, name: str, value: str | None) -> None:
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

    def insert(self, parent: ElementSpan, markup: str, after: ElementSpan | None) -> None:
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

    def append(self, parent: ElementSpan, markup: str) -> None:
        self.insert(parent, markup, parent.children[-1] if parent.children else None)

    def remove(self, element: ElementSpan) -> None:
        self._changes.append((len(self._text[: element.start].rstrip(" \t").removesuffix("\n")), element.end, ""))


def _concept(text: XmlText, name: str) -> ElementSpan:
    return next(found for ontology in text.root.named("ontology") for found in ontology.named("concept", name=name))


def _field(text: XmlText, concept: str, name: str) -> ElementSpan:
    return next(_concept(text, concept).named("has", object=name))


def _template(text: XmlText, name: str) -> ElementSpan:
    return next(text.root.named("template", name=name))


def _url(text: XmlText, template: str, pattern: str) -> tuple[ElementSpan, ElementSpan]:
    lists = text.root.named("urls", template=template)
    return next((urls, url) for urls in lists for url in urls.named("url", url=pattern))


def _entry(text: XmlText, template: str, positions: tuple[int, ...]) -> ElementSpan:
    element = _template(text, template)
    for position in positions:
        element = list(element.named(*KINDS))[position]
    return element


class XmlPatcher:
    """What is new is copied from the wanted file, as icdl writes that."""

    def __init__(self, text: str, wanted: IcdlFile) -> None:
        self._own, self._fresh = XmlText(text), XmlText(to_xml(wanted))

    @property
    def text(self) -> str:
        changed = XmlText(text := self._own.text)
        if re.search(r"[\s<]x:", text) and not changed.root.get("xmlns:x"):
            changed.set(changed.root, "xmlns:x", EXTENSIONS)
        return changed.text

    def _add_part(self, fresh: ElementSpan, *after: str) -> None:
        """A child of the root, after the last that has one of these names."""
        earlier = list(self._own.root.named(*after))
        self._own.insert(self._own.root, self._fresh.markup(fresh), earlier[-1] if earlier else None)

    def change_crawl(self, old: Options, new: Options) -> None:
        own, fresh = (next(side.root.named("crawl"), None) for side in (self._own, self._fresh))
        key = next(key for key in new | old if old.get(key) != new.get(key))
        if own and fresh and key in ATTRIBUTES["crawl"]:
            self._own.set(own, key, fresh.get(key))
        elif own and fresh:
            if key in new:
                self._own.append(own, "\n".join(map(self._fresh.markup, fresh.named(key))))
            for child in own.named(key):
                self._own.remove(child)
        elif own:
            self._own.remove(own)
        elif fresh:
            self._add_part(fresh)

    def add_concept(self, name: str) -> None:
        concept, fresh = _concept(self._fresh, name), next(self._fresh.root.named("ontology"))
        if ontology := next(self._own.root.named("ontology"), None):
            self._own.append(ontology, self._fresh.markup(concept))
        else:
            self._add_part(fresh)

    def rename_concept(self, old: str, new: str) -> None:
        self._own.set(_concept(self._own, old), "name", new)

    def remove_concept(self, name: str) -> None:
        self._own.remove(_concept(self._own, name))

    def add_field(self, concept: str, name: str) -> None:
        self._own.append(_concept(self._own, concept), self._fresh.markup(_field(self._fresh, concept, name)))

    def rename_field(self, concept: str, old: str, new: str) -> None:
        self._own.set(_field(self._own, concept, old), "object", new)

    def change_field(self, concept: str, name: str, old: Has, new: Has) -> None:
        own, fresh = _field(self._own, concept, name), _field(self._fresh, concept, name)
        self._copy_attributes(own, fresh, options_of(old), options_of(new))

    def remove_field(self, concept: str, name: str) -> None:
        self._own.remove(_field(self._own, concept, name))

    def add_template(self, name: str) -> None:
        self._add_part(_template(self._fresh, name), "ontology", "template")

    def remove_template(self, name: str) -> None:
        self._own.remove(_template(self._own, name))

    def add_url(self, template: str, pattern: str) -> None:
        fresh, url = _url(self._fresh, template, pattern)
        if urls := next(self._own.root.named("urls", template=template), None):
            self._own.append(urls, self._fresh.markup(url))
        else:
            self._add_part(fresh, "ontology", "template", "urls")

    def change_url(self, template: str, old: str, new: str | None) -> None:
        urls, url = _url(self._own, template, old)
        if new is None:
            self._own.remove(url if len(urls.children) > 1 else urls)
        else:
            self._own.set(url, "url", new)

    def insert_entry(self, place: EntryPlace) -> None:
        *outer, position = place.positions
        parent = _entry(self._own, place.template, tuple(outer))
        entries, markup = list(parent.named(*KINDS)), self._fresh.markup(_entry(self._fresh, *place))
        if entries:
            self._own.insert(parent, markup, entries[position - 1] if position else None)
        else:
            self._own.append(parent, markup)

    def remove_entry(self, place: EntryPlace) -> None:
        self._own.remove(_entry(self._own, *place))

    def change_entry(self, place: EntryPlace, old: Options, new: Options) -> None:
        self._copy_attributes(_entry(self._own, *place), _entry(self._fresh, *place), old, new)

    def _copy_attributes(self, own: ElementSpan, fresh: ElementSpan, old: Options, new: Options) -> None:
        for attribute, key in ATTRIBUTES[fresh.name.removeprefix("x:")].items():
            if old.get(key) != new.get(key):
                self._own.set(own, attribute, fresh.get(attribute))
