"""JSON-LD as plain JSON: its things, their types, the things that they refer to, and their values as text."""

import re
from collections import deque
from functools import cached_property
from html import unescape
from typing import Any, TypeAlias

from pml.addresses import resolve
from pml.errors import InputError
from pml.html.structured_data.things import MAX_NESTING
from pml.json_text import decode_json_values
from pml.text import collapse

JsonObject: TypeAlias = dict[str, Any]
_REFERENCE_KEYS = frozenset({"@id", "@type", "@context"})
_SCHEMA_PREFIX = re.compile(r"(?i)^(?:https?://(?:www\.)?schema\.org/|schema:)")
_NAME_PARTS = ("givenName", "additionalName", "familyName")
_MARKUP = re.compile(r"(?i)</[a-z]\w*+\s*+>|<(?:br|p|li|hr|img)\b[^<>]*+>|<[a-z]\w*+ \w++=")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def types_of(thing: JsonObject) -> list[str]:
    """A thing's types. Those of schema.org are bare names, however the page spells them."""
    names = as_list(thing.get("@type"))
    return [_SCHEMA_PREFIX.sub("", name) if ":" in name else name for name in names if isinstance(name, str)]


def _is_reference(value: Any) -> bool:
    return isinstance(value, dict) and "@id" in value and _REFERENCE_KEYS.issuperset(value)


class LinkedData:
    """All the JSON-LD blocks of a page, as one. The things are the page's own objects: don't change them."""

    def __init__(self, roots: list[JsonObject], base: str) -> None:
        self._roots, self._base = roots, base

    @cached_property
    def top(self) -> list[JsonObject]:
        """The things that the page is about: those at the top of a block or a `@graph`, and their main entities."""
        things = list(self._roots)
        for key in ("@graph", "mainEntity"):
            # The questions on a page of frequent questions are not what the page is.
            holders = [thing for thing in things if key in thing and "FAQPage" not in types_of(thing)]
            things += [part for thing in holders for part in as_list(thing[key]) if isinstance(part, dict)]
        return things

    @cached_property
    def top_types(self) -> set[str]:
        return {name for thing in self.top for name in types_of(thing)}

    @cached_property
    def everything(self) -> list[JsonObject]:
        """The things at any depth, outermost first, without those that only refer to another."""
        things: list[JsonObject] = []
        pending: deque[Any] = deque(self._roots)
        while pending:
            value = pending.popleft()
            if isinstance(value, list):
                pending.extendleft(reversed(value))
            elif isinstance(value, dict) and not _is_reference(value):
                things.append(value)
                pending += (part for key, part in value.items() if key != "@context" and isinstance(part, dict | list))
        return things

    def of_type(self, *types: str, nested: bool = False) -> list[JsonObject]:
        """The things of any of these types among `top`, or with `nested` among `everything`."""
        wanted = {_SCHEMA_PREFIX.sub("", name) for name in types}
        return [thing for thing in (self.everything if nested else self.top) if not wanted.isdisjoint(types_of(thing))]

    def _identity(self, thing: JsonObject) -> str:
        given = str(thing["@id"])
        return given if given.startswith(("http", "_:")) else resolve(self._base, given) or given

    @cached_property
    def _by_identity(self) -> dict[str, JsonObject]:
        """Where several objects describe one thing, the first to give a property wins."""
        described: dict[str, JsonObject] = {}
        for thing in self.everything:
            if "@id" in thing:
                merged = described.setdefault(self._identity(thing), {})
                merged.update({key: value for key, value in thing.items() if key not in merged})
        return described

    def follow(self, value: Any) -> Any:
        """The thing that a reference such as `{"@id": "#brand"}` stands for. Any other value is given back."""
        return self._by_identity.get(self._identity(value), value) if _is_reference(value) else value

    def values(self, thing: JsonObject, path: str) -> list[Any]:
        """What a path such as `offers.price` leads to, through lists and references."""
        found: list[Any] = [thing]
        for key in path.split("."):
            holders = {id(value): value for value in found if isinstance(value, dict)}.values()
            found = [part if key[:1] == "@" else self.follow(part) for one in holders for part in as_list(one.get(key))]
        return found

    def texts(self, thing: JsonObject, path: str) -> list[str]:
        """The same values as text, without the empty ones. A thing gives its name, whole or from its parts."""
        return [text for value in self.values(thing, path) if (text := plain_text(value))]


def without_tags(text: str) -> str:
    return _TAG.sub(" ", text)


def plain_text(value: Any) -> str:
    """A value as text, without the markup and escapes that pages leave in it. A thing gives its name."""
    if isinstance(value, dict):
        whole = plain_text(value.get("name")) or plain_text(value.get("@value"))
        return whole or " ".join(filter(None, (plain_text(value.get(part)) for part in _NAME_PARTS)))
    if isinstance(value, list):
        return plain_text(value[0]) if value else ""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    text = unescape(str(value))
    # A lone `<div>` is what a text is about, and no markup.
    return collapse(unescape(without_tags(text) if "<" in text and _MARKUP.search(text) else text))


def read_block(text: str) -> list[JsonObject]:
    """The objects at the top of one script's text."""
    try:
        objects = [item for value in decode_json_values(text) for item in as_list(value) if item is not None]
    except ValueError as error:
        raise InputError(f"it is not JSON: {error}") from None
    if text.count("{") + text.count("[") > MAX_NESTING and _is_too_deep(objects):
        raise InputError(f"it nests more than {MAX_NESTING} deep")
    if not all(isinstance(item, dict) for item in objects):
        raise InputError("it is neither an object nor a list of objects")
    return objects


def _is_too_deep(value: Any) -> bool:
    level = [value] if isinstance(value, (dict, list)) else []
    for _ in range(MAX_NESTING):
        parts = (part for whole in level for part in (whole.values() if isinstance(whole, dict) else whole))
        if not (level := [part for part in parts if isinstance(part, (dict, list))]):
            return False
    return True


def as_list(value: Any) -> list[Any]:
    """JSON-LD writes one value, or none, without a list around it."""
    return value if isinstance(value, list) else [] if value is None else [value]
