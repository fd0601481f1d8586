"""The `page:` functions, with which rules read titles, names and dates."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeAlias

from turbohtml import Element, Node, SelectorSyntaxError, Text

from pml.document import Document
from pml.errors import InputError
from pml.html.dates import dates_in
from pml.html.metadata import bylines, titles
from pml.html.metadata.linked import linked_values
from pml.html.metadata.surroundings import around
from pml.html.reading import value_of
from pml.nodes import Excerpt, Item, NodeSet, is_node, string_value
from pml.plugins import Plugin
from pml.xpath import Function, Library

MAX_CANDIDATES = 200
MAX_DATELINE = 200
_Items: TypeAlias = list[Item]
_YEARS = range(1971, 2100)  # 1970 and 0001 are what programs print for no date
_CHANGED = re.compile(r"(?i)updated?|modified|edited|reviewed|revised|aktualisiert|mis à jour|actualizado|更新")
_OTHER_DATE = re.compile(
    r"(?i)joined|founded|registered|since|last (?:post|seen|visit|activity)|until|expires|ends|currently"
)
_LANGUAGE = re.compile(r"([A-Za-z]{2,3})((?:-[A-Za-z0-9]{2,8})*)")


def _string(items: _Items) -> str:
    return string_value(items[0]) if items else ""


def _number(items: _Items) -> float:
    if len(items) != 1 or not isinstance(number := items[0], float) or not abs(number) < 1e6:
        raise InputError(f"expected a number, not '{_string(items)}'")
    return number


def _first(items: Iterable[Item], read: Callable[[Item], str]) -> _Items:
    """The first value that can be read. It remembers its node, so that it can be explained."""
    for item in islice(items, MAX_CANDIDATES):
        if value := read(item):
            node = item if is_node(item) else getattr(item, "node", None)
            return [value if node is None else Excerpt.of(value, node)]
    return []


def _css(document: Document, selector: _Items, among: _Items | None = None) -> _Items:
    if among == []:
        return []
    text = _string(selector)
    try:
        if among is None:
            return NodeSet(document.tree.select(text))
        return [item for item in among if type(item) is Element and item.matches(text)]
    except SelectorSyntaxError as error:
        raise InputError(f"bad CSS selector '{text}': {error}") from None


def _meta(document: Document, names: _Items) -> _Items:
    def index() -> dict[str, _Items]:
        found: dict[str, _Items] = {}
        for meta in document.tree.iter_elements("meta"):
            if (meta.attr("content") or "").strip():
                for key in {key.strip().lower() for key in map(meta.attr, ("name", "property", "http-equiv")) if key}:
                    found.setdefault(key, []).append(meta)
        return found

    metas = document.memo(_meta, index)
    return [meta for name in _string(names).lower().split() for meta in metas.get(name, ())]


def _json_ld(document: Document, name: _Items, type_name: _Items | None = None) -> _Items:
    return [*linked_values(document, _string(name), _string(type_name or []))]


def _around(document: Document, nodes: _Items, after: _Items, before: _Items) -> _Items:
    start = next((node for node in nodes if isinstance(node, Node)), None)
    return [] if start is None else [*around(start, int(_number(after)), int(_number(before)))]


def _site(document: Document, names: _Items) -> titles.SiteNames:
    return document.memo((_site, *names), lambda: titles.SiteNames(document, names))


def _title(document: Document, items: _Items, site: _Items) -> _Items:
    return _first(items, lambda item: titles.own_title(value_of(item), _site(document, site)))


def _heading(document: Document, headings: _Items, given: _Items, site: _Items, least: _Items) -> _Items:
    texts = [text for item in given[:MAX_CANDIDATES] if len(text := value_of(item)) <= titles.MAX_TITLE]
    return titles.closest_heading(headings, texts, _site(document, site), _number(least))


def _names(document: Document, items: _Items) -> _Items:
    if items and isinstance(items[0], str):
        return _first([bylines.declared_names([item for item in items if isinstance(item, str)])], str)
    return _first(items[:12], bylines.names_in)


def _byline(document: Document, items: _Items) -> _Items:
    return _first((item for item in items if not isinstance(item, Element)), bylines.names_after_label)


def _date(document: Document, items: _Items, *, changed: bool) -> _Items:
    def read(item: Item) -> str:
        text = value_of(item)
        if isinstance(item, Element) and item.tag != "meta":
            text = " ".join([*filter(None, map(item.attr, ("datetime", "content", "title"))), text])
        for written in dates_in(text, document.language) if len(text) <= MAX_DATELINE else ():
            label = text[max(written.start - 30, 0) : written.start]
            if not written.start and isinstance(item, Node) and getattr(item, "tag", "") != "meta":
                before = [node.data.strip() for node in around(item, 0, 1) if isinstance(node, Text)]
                label = "".join(text for text in before if len(text) < 30 and not re.search(r"\d", text))
                label += item.text[:20] if isinstance(item, Element) else ""
            wrong = _OTHER_DATE.search(label) or (not changed and _CHANGED.search(label))
            in_prose = isinstance(item, Text) and len(text) - (written.end - written.start) > 70
            if not wrong and not in_prose and len(written.readings) == 1 and written.readings[0].year in _YEARS:
                return written.readings[0].isoformat()
        return ""

    return _first(items, read)


def _language_tag(item: Item) -> str:
    if not (found := _LANGUAGE.fullmatch(value_of(item).replace("_", "-"))):
        return ""
    subtags = [tag.upper() if len(tag) == 2 else tag.title() if len(tag) == 4 else tag for tag in found[2].split("-")]
    return found[1].lower() + "-".join(subtags)


_FUNCTIONS: Library = {
    "page:url": Function(lambda document: [document.url], 0, 0),
    "page:slug": Function(lambda document: _first([titles.slug(document.url)], str), 0, 0),
    "page:css": Function(_css, 1, 2),
    "page:meta": Function(_meta, 1, 1),
    "page:json-ld": Function(_json_ld, 1, 2),
    "page:around": Function(_around, 3, 3),
    "page:texts": Function(lambda _, items: [item for item in items if isinstance(item, Text)], 1, 1),
    "page:value": Function(lambda _, items: _first(items, value_of), 1, 1),
    "page:title": Function(_title, 2, 2),
    "page:heading": Function(_heading, 4, 4),
    "page:heading-text": Function(lambda _, items: _first(items, titles.heading_text), 1, 1),
    "page:names": Function(_names, 1, 1),
    "page:byline": Function(_byline, 1, 1),
    "page:date": Function(lambda document, items: _date(document, items, changed=False), 1, 1),
    "page:any-date": Function(lambda document, items: _date(document, items, changed=True), 1, 1),
    "page:language": Function(lambda _, items: _first(items, _language_tag), 1, 1),
}
PLUGIN = Plugin(functions=_FUNCTIONS)
