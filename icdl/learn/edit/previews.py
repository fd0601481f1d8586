"""A rule that selects a clicked value, and what it gives on a page when the real engine runs it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from icdl.learn.selectors.json_paths import JsonSource
from icdl.learn.selectors.trial import run, trial
from icdl.model.template import Concept, Group, Has, IcdlFile, Tag, Template, ValueType
from icdl.values import Conventions, Value, read_value
from pml.document import Document
from pml.json_node import JsonNode, written_path
from pml.nodes import Item

_FIELD = "trial.value"
_LOCALES = ("en-US", "en-GB", "de", "fr", "es", "it", "nl", "pt", "pl", "ru", "sv", "tr", "ja", "zh")
_FORMATS = ("%y/%m/%d", "%y-%m-%d", "%y.%m.%d", "%Y%m%d", "%m/%Y", "%B %Y", "%b %Y", "%Y")


class Way(NamedTuple):
    """`options` are the tag's. `group` has those of a block or table that must be made for it to stand in."""

    name: str
    options: dict[str, str]
    group: dict[str, str] | None = None


class Preview(NamedTuple):
    """`values` are typed, and `errors` say what couldn't be read."""

    items: list[Item]
    values: list[Value]
    errors: list[str]


class Remedy(NamedTuple):
    """A tag's option with which a text can be read, and the value that it then has."""

    option: str
    setting: str
    value: Value


def scopes_of(groups: Sequence[Group], document: Document) -> list[Any]:
    """The nodes of the innermost of some groups that stand one in another; None for the whole page."""
    scopes: list[Any] = [None]
    for group in groups:
        scopes = [node for scope in scopes for node in run(group, document, scope)]
    return scopes


def preview(tag: Tag, kind: ValueType, groups: Sequence[Group], locale: str | None, document: Document) -> Preview:
    entry: Tag | Group = tag.changed(content=_FIELD)
    for group in reversed(groups):
        entry = group.changed(tags=[entry])
    concept, _, field = _FIELD.partition(".")
    model = IcdlFile(
        host="*",
        concepts={concept: Concept(has={field: Has(type=kind)})},
        templates={"Trial": Template(locale=locale, tags=[entry])},
    )
    found = trial(model, document)
    own = (entity[field] for entity in found.entities)
    values = [value for one in own for value in (one if isinstance(one, list) else [one]) if value is not None]
    errors = [p.message for p in found.problems if p.level == "error" and p.code != "nothing-found"]
    items = [item for scope in scopes_of(groups, document) for item in run(tag, document, scope, kind)]
    return Preview(items, values, [re.sub(rf"^template:\d+: (?:{_FIELD}: )?", "", error) for error in errors])


def remedies(texts: Sequence[str], kind: ValueType) -> list[Remedy]:
    """The settings that read all of the texts, one for each different result. Each shows a value where they differ."""
    settings = [("locale", locale) for locale in _LOCALES]
    settings += [("format", format) for format in _FORMATS if kind in ("date", "datetime")]
    results: dict[tuple[str, str], list[Value]] = {}
    for option, setting in settings if texts else ():
        conventions, format = (Conventions(setting), None) if option == "locale" else (Conventions("en"), setting)
        with suppress(ValueError):
            if (
                values := [read_value(text, kind, conventions, format=format) for text in texts]
            ) not in results.values():
                results[option, setting] = values
    rows = zip(*results.values(), strict=True)
    telling = next((at for at, row in enumerate(rows) if row.count(row[0]) < len(row)), 0)
    return [Remedy(option, setting, values[telling]) for (option, setting), values in results.items()]


def value_at(source: JsonSource, steps: Sequence[str | int]) -> JsonNode:
    value: Any = source.node.value
    for step in steps:
        value = value[step]
    return source.node.at(tuple(steps), value)


def json_ways(source: JsonSource, steps: Sequence[str | int]) -> Iterator[Way]:
    """A value in a list of objects is offered as a field of each, and one in a list of values as all of them."""

    def path(part: Sequence[str | int]) -> str:
        return written_path(source.node, tuple(part))

    for at in reversed([at for at, step in enumerate(steps) if isinstance(step, int)]):
        each = source.options | {"json_path": f"{path(steps[:at])}[*]"}
        if at == len(steps) - 1:
            yield Way("json-all", each)
        elif len(value_at(source, steps[:at]).value) > 1:
            yield Way("json-each", {"json_path": path(steps[at + 1 :])}, {"kind": "block", **each})
            break
    yield Way("json", source.options | {"json_path": path(steps)})
