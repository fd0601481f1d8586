"""The tags that are offered for a clicked value, and the settings with which its text can be read."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from turbohtml import Element

from icdl.learn.selectors.json_paths import JsonSource
from icdl.learn.selectors.trial import read_item, run
from icdl.model.template import Tag, ValueType
from icdl.values import Value
from pml.document import Document
from pml.json_node import JsonNode, written_path
from pml.nodes import Item

_LOCALES = ("en-US", "en-GB", "de", "fr", "es", "it", "nl", "pt", "pl", "ru", "sv", "tr", "ja", "zh")
_FORMATS = ("%y/%m/%d", "%y-%m-%d", "%y.%m.%d", "%Y%m%d", "%m/%Y", "%B %Y", "%b %Y", "%Y")


class TagChoice(NamedTuple):
    """`options` are the tag's. `group` has those of a block or table that must be made for it to stand in."""

    name: str
    options: dict[str, str]
    group: dict[str, str] | None = None


class ReadingOption(NamedTuple):
    """A tag's option with which a text can be read, and the value that it then has."""

    option: str
    setting: str
    value: Value


def values_of(tag: Tag, kind: ValueType, locale: str | None, document: Document, scope: Element | None) -> list[Value]:
    """What the tag gives its field in one record, or on the page."""
    items = run(tag, document, scope, kind)
    values = (read_item(tag, kind, locale, document, item) for item in (items if tag.gives_list else items[:1]))
    return [value for value in values if value is not None]


def remedies(tag: Tag, kind: ValueType, items: Sequence[tuple[Document, Item]]) -> list[ReadingOption]:
    """The settings that read all of the items, one for each different result. Each shows a value where they differ."""
    settings = [("locale", locale) for locale in _LOCALES]
    settings += [("format", format) for format in _FORMATS if kind in ("date", "datetime")]
    results: dict[tuple[str, str], list[Value]] = {}
    for option, setting in settings if items else ():
        changed = tag.changed(**{option: setting})
        values = [value for page, item in items if (value := read_item(changed, kind, None, page, item)) is not None]
        if len(values) == len(items) and values not in results.values():
            results[option, setting] = values
    rows = zip(*results.values(), strict=True)
    telling = next((at for at, row in enumerate(rows) if row.count(row[0]) < len(row)), 0)
    return [ReadingOption(option, setting, values[telling]) for (option, setting), values in results.items()]


def value_at(source: JsonSource, steps: Sequence[str | int]) -> JsonNode:
    value: Any = source.node.value
    for step in steps:
        value = value[step]
    return source.node.at(tuple(steps), value)


def json_choices(source: JsonSource, steps: Sequence[str | int]) -> Iterator[TagChoice]:
    """A value in a list of objects is offered as a field of each, and one in a list of values as all of them."""

    def path(part: Sequence[str | int]) -> str:
        return written_path(source.node, tuple(part))

    for at in reversed([at for at, step in enumerate(steps) if isinstance(step, int)]):
        each = source.options | {"json_path": f"{path(steps[:at])}[*]"}
        if at == len(steps) - 1:
            yield TagChoice("json-all", each)
        elif len(value_at(source, steps[:at]).value) > 1:
            yield TagChoice("json-each", {"json_path": path(steps[at + 1 :])}, {"kind": "block", **each})
            break
    yield TagChoice("json", source.options | {"json_path": path(steps)})
