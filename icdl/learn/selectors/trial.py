"""What one tag, one group or a whole template gives on a page, by the expressions that the compiler makes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple

from turbohtml import Element

from icdl.compile.selections import field_values, reading, selection
from icdl.compile.site import Site
from icdl.extract.assembly import extract
from icdl.extract.entities import Extraction
from icdl.forms.source import Source
from icdl.model.base import key_of
from icdl.model.template import Concept, Group, Has, IcdlFile, Tag, Template, ValueType
from icdl.urls.page_url import page_url
from icdl.values import Value
from icdl.xpath.functions import LIBRARY, text_of
from icdl.xpath.typed_values import ValueReader
from pml.document import Document
from pml.nodes import AnyNode, Item
from pml.xpath import Expression
from pml.xpath import syntax as s

NO_ADDRESS = "https://site.example/"
_UNREAD, _FIELD = "", "trial.value"
_KEYS = ("column", "css", "xpath", "id", "after", "attribute", "variable", "json_ld", "json_path", "regex", "regex_all")


@dataclass(frozen=True)
class _Keyed:
    """An entry as a cache's key, which a model can't be."""

    written: str
    entry: Tag | Group = field(compare=False)


@lru_cache(4096)
def _compiled(keyed: _Keyed, is_inside: bool, kind: str) -> tuple[Expression, dict[str, Expression]]:
    """An entry's expression, and those that it needs worked out once for a page, by variable name."""
    entry, shared = keyed.entry, dict[str, Expression]()

    def share(whole: s.Expr) -> s.Expr:
        shared[name := f"found{len(shared)}"] = Expression(whole, LIBRARY)
        return s.Variable(name)

    tree = selection(entry, share if is_inside else None)
    if isinstance(entry, Tag) and kind != _UNREAD:
        tree = field_values(entry, reading(entry, tree), kind)
    return Expression(tree, LIBRARY), shared


def run(entry: Tag | Group, document: Document, scope: AnyNode | None = None, kind: str = "text") -> list[Item]:
    """A tag's items that have a value, or a group's nodes. InputError means that its expression failed."""
    keyed = _Keyed(f"{entry.kind} {entry.to_data('tags')}", entry)
    expression, shared = _compiled(keyed, scope is not None, kind)
    found = {name: document.memo((run, one.tree), partial(one.select, document)) for name, one in shared.items()}
    return expression.select(document, scope, found)


def selector_keys(entry: Tag | Group) -> dict[str, str]:
    """The keys that say what it reads, as YAML spells them."""
    return {key_of(key): text for key in _KEYS if (text := getattr(entry, key, None))}


def selected(tag: Tag, document: Document, scope: AnyNode | None = None) -> list[Item]:
    """What a tag selects, before it is read: in JSON, objects and arrays too."""
    return run(tag, document, scope, _UNREAD)


def texts(tag: Tag, document: Document, scope: AnyNode | None = None, kind: str = "text") -> list[str]:
    return [text_of(document, item, kind) for item in run(tag, document, scope, kind)]


def read_item(tag: Tag, kind: ValueType, locale: str | None, document: Document, item: Item) -> Value | None:
    """An item as the tag's value, where the template has this `locale`. None if it can't be read."""
    try:
        return ValueReader(document, _markup).value(item, kind, tag, locale)
    except ValueError:
        return None


def _markup(document: Document, element: Element) -> str:
    return element.inner_html


def trial(model: IcdlFile, document: Document, file: str = "template") -> Extraction:
    """What the file's first template extracts from the page, whatever the page's URL."""
    compiled = Site([Source.of(model, file)]).compiled(next(iter(model.templates)))
    return extract(compiled, compiled.segmenter.segment(document), page_url(document.url or NO_ADDRESS), {}, _markup)


class Preview(NamedTuple):
    """`values` are typed, and `errors` say what couldn't be read."""

    items: list[Item]
    values: list[Value]
    errors: list[str]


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
