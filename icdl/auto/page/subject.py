"""What a page states for machines, in one form whether it is JSON-LD, microdata or RDFa."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from typing import Any
from urllib.parse import urlsplit

from turbohtml import Element

from icdl.auto.page.headline import given_titles, headline_text, resemblance
from pml.addresses import resolve
from pml.document import Document
from pml.engine import Segmentation, generic
from pml.errors import InputError, expected
from pml.html.structured_data.embedded import embedded_data
from pml.html.structured_data.linked import JsonObject, LinkedData, linked_data, types_of
from pml.nodes import AnyNode
from pml.text import collapse

# The attribute that names an item's type in each syntax but JSON-LD.
_TYPE_ATTRIBUTES = {"microdata": "itemtype", "rdfa": "typeof"}
SYNTAXES = ("json-ld", *_TYPE_ATTRIBUTES)
# What these properties hold is another thing than the page's subject.
_BESIDE = frozenset(
    {"isRelatedTo", "isSimilarTo", "isAccessoryOrSparePartFor", "isConsumableFor", "hasVariant", "isVariantOf", "model"}
    | {"itemListElement", "hasOfferCatalog", "makesOffer", "subEvent", "superEvent", "review", "mentions", "citation"}
)
_MAX_RIVALS = 50
_SAME_NAME = 0.5
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def plain_text(value: Any) -> str:
    """A JSON value as text, without the markup and the twice-escaped characters that pages leave in it."""
    if isinstance(value, dict):
        value = value.get("name", value.get("@value"))
    if isinstance(value, list):
        return plain_text(value[0]) if value else ""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return collapse(unescape(_TAG.sub(" ", unescape(str(value)))))


@dataclass(frozen=True, eq=False)
class StatedThing:
    """One thing that a page describes. `node` is where it does so."""

    data: LinkedData
    thing: JsonObject
    node: AnyNode

    def values(self, paths: str) -> list[Any]:
        """What the first of these paths that leads anywhere leads to. They are written as `sku offers.sku`."""
        found = (self.data.values(self.thing, path) for path in paths.split())
        return next(filter(None, ([v for v in values if v not in ("", None, [], {})] for values in found)), [])

    def texts(self, paths: str) -> list[str]:
        found = (list(filter(None, map(plain_text, self.values(path)))) for path in paths.split())
        return next(filter(None, found), [])

    def text(self, paths: str) -> str:
        return next(iter(self.texts(paths)), "")

    def parts(self, paths: str) -> list["StatedThing"]:
        return [StatedThing(self.data, value, self.node) for value in self.values(paths) if isinstance(value, dict)]


def generic_segmentation(document: Document, known: Segmentation | None = None) -> Segmentation:
    """What the generic rules declare. The first caller can hand in one that is `known`, so that none runs twice."""
    return document.memo(generic_segmentation, lambda: known or generic().segment(document))


def local_name(name: str) -> str:
    """`InStock`, for `https://schema.org/InStock`."""
    return name[max(name.rfind(mark) for mark in "/#:") + 1 :]


def _as_json(item: dict[str, Any]) -> JsonObject:
    thing: JsonObject = {"@type": [local_name(name.rstrip("/")) for name in item.get("@type", ())]}
    for name, values in item.items():
        if not name.startswith("@"):
            thing[local_name(name)] = [_as_json(value) if isinstance(value, dict) else value for value in values]
    return thing


def stated_data(document: Document, syntax: str) -> LinkedData:
    if syntax == "json-ld":
        return linked_data(document)

    def read() -> LinkedData:
        items = embedded_data(generic_segmentation(document))[syntax]
        return LinkedData(list(map(_as_json, items)), document.base)

    return document.memo((stated_data, syntax), read)


def _own_things(things: list[Any]) -> Iterator[JsonObject]:
    """The things at any depth, outermost first, but for those that stand beside the subject."""
    for value in things:  # the list grows as it is read
        if isinstance(value, list):
            things += value
        elif isinstance(value, dict):
            yield value
            things += (part for key, part in value.items() if key not in _BESIDE and isinstance(part, dict | list))


def _has_type(thing: JsonObject, types: str) -> bool:
    return any(local_name(name).lower().endswith(tuple(types.lower().split())) for name in types_of(thing))


def _holder(document: Document, syntax: str, types: str) -> Element | None:
    if syntax not in SYNTAXES:
        raise InputError(f"there is no syntax '{syntax}'; {expected(syntax, SYNTAXES)}")
    names = types.lower().split()
    if syntax == "json-ld":
        scripts = document.memo(_holder, lambda: document.tree.select('script[type*="ld+json" i]'))
        return next((script for script in scripts if any(f'{name}"' in script.text.lower() for name in names)), None)
    attribute = _TYPE_ATTRIBUTES[syntax]
    typed = document.memo((_holder, syntax), lambda: document.tree.select(f"[{attribute}]"))
    return next((e for e in typed if (e.attr(attribute) or "").lower().rstrip("/ ").endswith(tuple(names))), None)


def stated_things(document: Document, syntax: str, types: str) -> list[StatedThing]:
    """The things whose type ends in one of `types`, as MusicEvent ends in Event."""

    def find() -> list[StatedThing]:
        if (holder := _holder(document, syntax, types)) is None:
            return []
        data = stated_data(document, syntax)
        things = {id(thing): thing for thing in _own_things(list(data.top)) if _has_type(thing, types)}
        return [StatedThing(data, thing, holder) for thing in things.values()]

    return document.memo((stated_things, syntax, types), find)


def is_this_page(document: Document, address: str) -> bool:
    """Whether an address leads to this page, by its last step, since a shop has several paths to one product."""
    there, here = (urlsplit(url).path.rstrip("/") for url in (resolve(document.base, address) or "", document.url))
    return there.rpartition("/")[2] == here.rpartition("/")[2]


def _fit(document: Document, stated: StatedThing) -> float:
    """How surely a thing is the page's subject, by its name or its address."""
    name, address = stated.text("name title headline"), stated.text("url offers.url")
    titles = [title for title in (headline_text(document), *given_titles(document)) if title and name]
    by_name = max((resemblance(name, title) for title in titles), default=_SAME_NAME)
    return max(by_name, _SAME_NAME) if address and is_this_page(document, address) else by_name


def subject(document: Document, syntax: str, types: str) -> StatedThing | None:
    """The thing of these types that the page is about. Among several, it must have the page's name or address."""

    def choose() -> StatedThing | None:
        rivals = stated_things(document, syntax, types)[:_MAX_RIVALS]
        if len(rivals) < 2:
            is_other = any(
                _fit(document, one) < _SAME_NAME / 2 and not is_this_page(document, one.text("url") or document.url)
                for one in rivals
            )
            return None if is_other else next(iter(rivals), None)
        fits = {stated: round(_fit(document, stated), 1) for stated in rivals}
        if (best := max(fits.values())) < _SAME_NAME:
            return None
        # A page often describes its subject twice, once for its offer and once for its rating.
        first, *others = sorted((s for s in rivals if fits[s] == best), key=lambda s: "offers" not in s.thing)
        merged = {key: value for one in [*others[::-1], first] for key, value in one.thing.items() if value}
        return StatedThing(first.data, merged, first.node)

    return document.memo((subject, syntax, types), choose)


def is_about(document: Document, syntax: str, types: str) -> bool:
    """Whether the page states a thing of these types that has the page's own name or address."""
    found = subject(document, syntax, types)
    return found is not None and _fit(document, found) >= _SAME_NAME
