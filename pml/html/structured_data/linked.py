"""The one walker of a page's JSON-LD: its things, their types, and the things that they refer to."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from html import unescape
from typing import Any, TypeAlias

from pml.addresses import resolve
from pml.document import Document
from pml.errors import InputError
from pml.html.structured_data.json_ld import as_list, read_block
from pml.text import collapse

JsonObject: TypeAlias = dict[str, Any]
MAX_HOPS = 5  # references followed one after another, in a resolved copy
MAX_RESOLVED_VALUES = 1_000_000
_REFERENCE_KEYS = frozenset({"@id", "@type", "@context"})
_SCHEMA_PREFIX = re.compile(r"(?i)^(?:https?://(?:www\.)?schema\.org/|schema:)")
_NAME_PARTS = ("givenName", "additionalName", "familyName")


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
        return [text for value in self.values(thing, path) if (text := _text(value))]

    def resolved(self, things: list[JsonObject]) -> list[JsonObject]:
        """Copies as plain JSON, each reference replaced by its thing. One that leads back, or too far, stays."""
        allowance = iter(range(MAX_RESOLVED_VALUES))
        try:
            return [self._copy(thing, (), 0, allowance) for thing in things]
        except RecursionError:
            raise InputError("the page's JSON-LD nests too deep once its references are resolved") from None

    def _copy(self, value: Any, above: tuple[str, ...], hops: int, allowance: Iterator[int]) -> Any:
        if next(allowance, None) is None:
            raise InputError(f"the page's JSON-LD has over {MAX_RESOLVED_VALUES:,} values with its references resolved")
        if isinstance(value, list):
            return [self._copy(part, above, hops, allowance) for part in value]
        if not isinstance(value, dict):
            return value
        if "@id" in value:
            identity = self._identity(value)
            if _is_reference(value) and identity not in above and hops < MAX_HOPS:
                value, hops = self._by_identity.get(identity, value), hops + 1
            above = (*above, identity)
        return {key: self._copy(part, above, hops, allowance) for key, part in value.items()}


def _plain(value: Any) -> str:
    first = next(iter(as_list(value)), None)
    first = first.get("@value") if isinstance(first, dict) else first
    return collapse(unescape(first)) if isinstance(first, str) else ""


def _text(value: Any) -> str:
    if not isinstance(value, dict):
        return _plain(value)
    whole = _plain(value.get("name")) or _plain(value)
    return whole or " ".join(filter(None, (_plain(value.get(part)) for part in _NAME_PARTS)))


def linked_data(document: Document) -> LinkedData:
    """The page's JSON-LD, read once. A broken block is left out here, and reported with the embedded data."""

    def read() -> LinkedData:
        roots: list[JsonObject] = []
        for script in document.tree.select('script[type*="ld+json" i]'):
            with suppress(InputError):
                roots += read_block(document, script)
        return LinkedData(roots, document.base if roots else "")

    return document.memo(LinkedData, read)
