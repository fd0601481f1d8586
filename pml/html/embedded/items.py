"""Microdata and RDFa items.

turbohtml finds the items and their properties, but gives each value as bare text, with scripts in it and without
`content`. So it reads a copy in which each value is a number, and the value is read from the element with that number.
"""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, NamedTuple

import turbohtml
from turbohtml import Element, MicrodataItem, Node, RdfaItem

from pml.addresses import resolve
from pml.document import Document
from pml.errors import InputError
from pml.html.embedded.json_ld import MAX_NESTING
from pml.html.reading import image_address, value_of
from pml.text import collapse

_ADDRESS_ATTRIBUTES = {
    **dict.fromkeys(["a", "area", "link"], "href"),
    **dict.fromkeys(["audio", "embed", "iframe", "img", "source", "track", "video"], "src"),
    "object": "data",
}
_UNRELATED = "urn:icdl:unrelated"


class Value(NamedTuple):
    text: str
    is_address: bool = False
    language: str = ""
    datatype: str = ""


class Thing(NamedTuple):
    types: list[str]
    id: str | None
    properties: dict[str, list["Value | Thing"]]

    def to_dict(self) -> dict[str, Any]:
        properties = {
            name: [value.text if isinstance(value, Value) else value.to_dict() for value in values]
            for name, values in self.properties.items()
        }
        return properties | {"@type": self.types, "@id": self.id}


def _value(element: Element, base: str, *, rdfa: bool) -> Value:
    own = _ADDRESS_ATTRIBUTES.get(element.tag, "")
    addresses = (element.attr(name) for name in (("resource", "href", "src") if rdfa else (own,)) if name)
    address = image_address(element) if element.tag == "img" else next((a for a in addresses if a is not None), None)
    content = element.attr("value" if element.tag in ("data", "meter") else "content")
    if address and not (rdfa and (content is not None or "datatype" in element.attrs)):
        return Value(resolve(base, address) or collapse(address), is_address=True)
    text = collapse(content) if content else "" if own and not rdfa else value_of(element)
    return Value(text, False, element.attr("lang") or "", (element.attr("datatype") or "") if rdfa else "")


class _ItemReader:
    """`broken` says why each item that was left out can't be read."""

    def __init__(self, document: Document, elements: list[Element]) -> None:
        self.base, self.elements = document.base, elements
        self.things: list[Thing] = []
        self.broken: list[str] = []

    def read(self, items: Iterable[MicrodataItem | RdfaItem]) -> tuple[list[Thing], list[str]]:
        for item in items:
            self._add(item)
        return self.things, self.broken

    def _add(self, item: MicrodataItem | RdfaItem, depth: int = 0) -> None:
        try:
            self.things.insert(len(self.things), self._thing(item, depth))
        except InputError as error:
            self.broken.append(str(error))

    def _thing(self, item: MicrodataItem | RdfaItem, depth: int) -> Thing:
        if depth > MAX_NESTING:
            raise InputError(f"an item nests more than {MAX_NESTING} deep, and was skipped")
        rdfa = isinstance(item, RdfaItem)
        properties: dict[str, list[Value | Thing]] = {}
        for name, values in item.properties.items():
            for given in values:
                if not isinstance(given, str) and name == _UNRELATED:
                    self._add(given, depth + 1)
                elif not isinstance(given, str):
                    properties.setdefault(name, []).append(self._thing(given, depth + 1))
                elif (value := _value(self.elements[int(given)], self.base, rdfa=rdfa)).text:
                    properties.setdefault(name, []).append(value)
        types, name_given = (item.type, item.resource) if isinstance(item, RdfaItem) else (item.type, item.id)
        iri = None if name_given is None else resolve(self.base, name_given) or name_given
        return Thing(types if isinstance(types, list) else (types or "").split(), iri, properties)


def _shallow(tree: turbohtml.Document, scope: str) -> turbohtml.Document:
    """The tree without the items that nest too deep. `scope` is the attribute that makes an item."""
    depths: dict[Node | None, int] = {}
    for element in list(tree.iter_elements()):
        depths[element] = depths.get(element.parent, 0) + (scope in element.attrs)
        if depths[element] == MAX_NESTING and scope in element.attrs:
            element.clear()
    return tree


def microdata(document: Document) -> tuple[list[Thing], list[str]]:
    """The items that are no other item's property, and what was wrong."""
    copy, valued = deepcopy(document.tree), "[itemprop]:not([itemscope])"
    reader = _ItemReader(document, document.tree.select(valued))
    for number, element in enumerate(copy.select(valued)):
        element.insert(0, Element("meta", {"itemprop": element.attr("itemprop") or "", "content": str(number)}))
        del element.attrs["itemprop"]
    referring = copy.select("[itemref]")
    referred = {name for element in referring for name in (element.attr("itemref") or "").split()}
    for orphan in copy.select("[itemscope][itemprop]:not([itemscope] *)"):
        if orphan.attr("id") not in referred:
            del orphan.attrs["itemprop"]
    try:
        items = copy.microdata()
    except RecursionError as error:  # the library gives up on the whole page, so take the causes away
        reader.broken.append(f"itemref and items more than {MAX_NESTING} deep were skipped: {error}")
        for element in referring:
            del element.attrs["itemref"]
        items = _shallow(copy, "itemscope").microdata()
    return reader.read(items)


def rdfa(document: Document) -> tuple[list[Thing], list[str]]:
    """The typed resources that are no other's property, and what was wrong."""
    copy, valued = deepcopy(document.tree), "[property]:not([typeof])"
    reader = _ItemReader(document, document.tree.select(valued))
    for number, element in enumerate(copy.select(valued)):
        element.attrs["content"] = str(number)
    for element in copy.select("[typeof] [typeof]"):
        element.attrs.setdefault("property", _UNRELATED)  # the library drops an item that is no property
        for name in ("content", "datatype"):
            element.attrs.pop(name, None)
    try:
        items = copy.rdfa()
    except RecursionError as error:
        reader.broken.append(f"items more than {MAX_NESTING} deep were skipped: {error}")
        items = _shallow(copy, "typeof").rdfa()
    return reader.read(items)
