"""Microdata items, with the values that the W3C's note "Microdata to RDF" gives them."""

from functools import cached_property

from turbohtml import Element

from pml.addresses import resolve
from pml.document import Document
from pml.errors import InputError
from pml.html.images import image_address
from pml.html.node_text import value_of
from pml.html.structured_data.things import MAX_NESTING, MAX_VALUES, NUMBER_TYPES, TIME_TYPES, Thing, Value, language_of
from pml.text import collapse

_ADDRESS_ATTRIBUTES = {
    **dict.fromkeys(["a", "area", "link"], "href"),
    **dict.fromkeys(["audio", "embed", "iframe", "img", "source", "track", "video"], "src"),
    "object": "data",
}
_PROPERTY = "[itemprop], [itemprop-reverse]"


def _tokens(element: Element, attribute: str) -> list[str]:
    return list(dict.fromkeys((element.attr(attribute) or "").split()))


def _value(element: Element, base: str) -> Value:
    tag = element.tag
    attribute = _ADDRESS_ATTRIBUTES.get(tag)
    if attribute and (address := image_address(element) if tag == "img" else element.attr(attribute)):
        return Value(resolve(base, address) or collapse(address), is_address=True)
    if tag in ("data", "meter"):
        return Value(
            collapse(element.attr("value") or "") or value_of(element, with_hidden=True), likely_types=NUMBER_TYPES
        )
    content = element.attr("content")
    text = collapse(content) if content else "" if attribute else value_of(element, with_hidden=True)
    return Value(text, language=language_of(element), likely_types=TIME_TYPES if tag == "time" else ())


def _enclosing_item(element: Element) -> Element | None:
    return element.parent.closest("[itemscope]") if isinstance(element.parent, Element) else None


class _ItemReader:
    """Reads each item once, however many others refer to it."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._properties = document.tree.select(_PROPERTY)
        self._held: dict[Element | None, list[Element]] = {}
        for element in self._properties:
            self._held.setdefault(_enclosing_item(element), []).append(element)
        self._offered: dict[str, list[Element]] = {}
        self._values: dict[Element, Value] = {}
        self._things: dict[Element, Thing] = {}
        self._extents: dict[Thing, tuple[int, int]] = {}  # the values in a thing when written out, and its levels
        self._open: set[Element] = set()
        self._written = 0
        self.faults: list[str] = []

    @cached_property
    def _by_id(self) -> dict[str | None, Element]:
        return {element.attr("id"): element for element in reversed(self._document.tree.select("[id]"))}

    def _referred(self, name: str) -> list[Element]:
        """The properties that `itemref` takes from the element with this id."""
        if name not in self._offered:
            target, found = self._by_id.get(name), []
            if target is not None and target.matches(_PROPERTY):
                found.append(target)
            if target is not None and "itemscope" not in target.attrs:
                owner = _enclosing_item(target)
                found += (element for element in target.select(_PROPERTY) if _enclosing_item(element) == owner)
            self._offered[name] = found
        return self._offered[name]

    def _properties_of(self, item: Element) -> list[Element]:
        held = self._held.get(item, [])
        referred = [element for name in _tokens(item, "itemref") for element in self._referred(name)]
        return self._document.in_order([*held, *referred]) if referred else held

    def top_items(self) -> list[Thing]:
        """The items that are no other's property. One that claims to be, with nothing to hold it, counts too."""
        items, things = self._document.tree.select("[itemscope]"), []
        names = {name for item in items for name in _tokens(item, "itemref")}
        referred = {element for name in names for element in self._referred(name)}
        for item in items:
            if _tokens(item, "itemprop") and (item in referred or _enclosing_item(item) is not None):
                continue
            try:
                things.append(self._thing(item))
            except InputError as error:
                self._open.clear()
                self.faults.append(str(error))
                if self._written > MAX_VALUES:
                    break
        return things

    def _count(self, values: int) -> None:
        self._written += values
        if self._written > MAX_VALUES:
            raise InputError(f"there are more than {MAX_VALUES:,} values, and the later items were skipped")

    def _thing(self, item: Element) -> Thing:
        known = self._things.get(item)
        size, levels = self._extents[known] if known else (0, 1)
        if len(self._open) + levels > MAX_NESTING:
            raise InputError(f"an item nests more than {MAX_NESTING} deep, and was skipped")
        self._count(size)
        return known or self._read(item)

    def _read(self, item: Element) -> Thing:
        given = item.attr("itemid")
        iri = None if given is None else resolve(self._document.base, given) or given
        thing, before, levels = Thing(_tokens(item, "itemtype"), iri), self._written, 1
        self._open.add(item)
        for element in self._properties_of(item):
            if element in self._open:
                self.faults.append("an itemref makes an item its own property, which was skipped")
                continue
            for name in _tokens(element, "itemprop"):
                value = self._value_of(element)
                if isinstance(value, Thing):
                    levels = max(levels, self._extents[value][1] + 1)
                if isinstance(value, Thing) or value.text:
                    thing.properties.setdefault(name, []).append(value)
            for name in _tokens(element, "itemprop-reverse"):
                value = self._value_of(element)
                if isinstance(value, Thing) or value.is_address:  # a text can't be a subject
                    subject = value if isinstance(value, Thing) else Thing([], value.text)
                    thing.reverse.setdefault(name, []).append(subject)
                    levels = max(levels, self._extents.get(subject, (0, 0))[1] + 1)
        self._open.remove(item)
        self._things[item], self._extents[thing] = thing, (self._written - before, levels)
        return thing

    def _value_of(self, element: Element) -> Value | Thing:
        self._count(1)
        if "itemscope" in element.attrs:
            return self._thing(element)
        if element not in self._values:
            self._values[element] = _value(element, self._document.base)
        return self._values[element]


def microdata(document: Document) -> tuple[list[Thing], list[str]]:
    """The items that are no other item's property, and what was wrong."""
    reader = _ItemReader(document)
    return reader.top_items(), list(dict.fromkeys(reader.faults))
