"""The ids, classes and other attributes that tell an element apart, and how likely each is to outlast a change."""

import re
from functools import lru_cache
from typing import NamedTuple

from turbohtml import Element

_NAMING_ATTRIBUTES = {
    "itemprop": 0.8,
    "property": 0.9,
    "data-testid": 1.1,
    "data-test": 1.1,
    "data-qa": 1.1,
    "data-hook": 1.1,
    "itemtype": 1.4,
    "name": 1.6,
    "rel": 1.8,
    "role": 1.8,
}
# One item's own number, or a name that a build tool made up.
_GENERATED = re.compile(
    r"\d{3}|^(?:css|sc|jsx|svelte|emotion|styled|yui|ember|astro)[-_]|^_|\d[a-zA-Z]+\d|[a-z]\d+[A-Z]"
    r"|__(?=[\w-]{0,4}[A-Z\d])[\w-]{5}$|^(?:[a-z]{1,2}[A-Z]{1,3}){2,}[a-z]{0,2}$"
)
_STATE = re.compile(
    r"(?:^|[-_])(?:odd|even|first|last|alt|active|selected|current|open|hover|focus|visited|loaded|lazyloaded|loading"
    r"|(?:un)?read|(?:in|outof)stock|sale)\d?$|^(?:is|has|no|ng|tag|category|status|product_cat|product_tag)-",
    re.I,
)
_LAYOUT = re.compile(
    r"[:\[/@!%]|^-?(?:[mp][trblxyse]?|[wh]|z|gap|col|span|bg|fs|fw|d|u|order|offset|space|max|min|rounded|shadow)[-\d]"
    r"|^(?:flex|grid|border|font|items|justify|align|self|leading|tracking|overflow|pull|float|transition|duration"
    r"|object|aspect|cursor|opacity|small|medium|large|line-clamp|inline)(?:-|$)|^text-|-(?:xs|sm|md|lg|xl)(?:-|$)"
    r"|^(?:clearfix|clear|cf|left|right|center|row|col|columns?|block|relative|absolute|bold|group|truncate|hidden"
    r"|rounded|shadow|uppercase|underline)$"
)
_ORIGIN = re.compile(r"^(?:\w+:)?//[^/?]*")
_KIND_OF_PAGE = re.compile(r"[A-Za-z][A-Za-z_]{0,15}")
_PLAIN_NAME, _VARIANT_NAME, _CRYPTIC_NAME, _LAYOUT_NAME = 1.2, 1.4, 2.2, 3.0
_LONGEST_NAME, _MOST_CLASSES = 80, 32
MEANINGFUL = 2.0
"""A mark that costs less than this says what its element is, not how it looks."""


class Mark(NamedTuple):
    """An attribute's value, or one class. The lower its cost, the longer it is likely to last."""

    cost: float
    attribute: str
    value: str


@lru_cache(maxsize=8192)
def name_cost(name: str) -> float | None:
    """The cost of relying on a class or id; None for one that changes from item to item or from build to build."""
    if len(name) > _LONGEST_NAME or _GENERATED.search(name) or _STATE.search(name):
        return None
    if _LAYOUT.search(name):
        return _LAYOUT_NAME
    if len(name) < 3 or name[-1].isdigit():
        return _CRYPTIC_NAME
    return _VARIANT_NAME if "--" in name else _PLAIN_NAME


@lru_cache(maxsize=8192)
def lasting_classes(attribute: str) -> tuple[str, ...]:
    """The classes in a `class` attribute that can be relied on, best first."""
    costs = {name: cost for name in attribute.split()[:_MOST_CLASSES] if (cost := name_cost(name))}
    return tuple(sorted(costs, key=costs.__getitem__))


def link_signs(address: str) -> list[str]:
    """The parts of an address that may tell its kind of page: the first and last folder, and the last parameter."""
    path, _, query = _ORIGIN.sub("", address.strip().partition("#")[0]).partition("?")
    folders = [f"/{name}/" for name in path.rstrip("/").split("/")[1:-1] if _KIND_OF_PAGE.fullmatch(name)]
    names = [f"{name}=" for name in re.findall(r"(?:^|&)(\w+)=", query) if _KIND_OF_PAGE.fullmatch(name)]
    return list(dict.fromkeys([*folders[:1], *folders[-1:], *names[-1:]]))


def marks(element: Element) -> list[Mark]:
    """What a selector can know the element by, best first."""
    found = [Mark(name_cost(name) or 0, "class", name) for name in lasting_classes(element.attr("class") or "")]
    if (identifier := element.attr("id")) and (cost := name_cost(identifier)):
        found.append(Mark(cost - 0.2, "id", identifier))
    for attribute, cost in _NAMING_ATTRIBUTES.items():
        if (value := element.attr(attribute)) and value.isprintable() and name_cost(value):
            found.append(Mark(cost, attribute, value))
    return sorted(found, key=lambda mark: mark.cost)
