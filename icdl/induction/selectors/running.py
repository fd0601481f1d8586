"""Running one tag or group on a page, with the meaning that it has in a compiled template."""

from functools import lru_cache

from turbohtml import Element

from icdl.functions import LIBRARY, text_of
from icdl.model import Group, Tag
from icdl.paths import attribute, selection, values_of
from pml.document import Document
from pml.errors import InputError
from pml.nodes import Item
from pml.xpath import Expression
from pml.xpath import syntax as s

_expression = lru_cache(4096)(lambda tree: Expression(tree, LIBRARY))


def run(entry: Tag | Group, document: Document, scope: Element | None = None, kind: str = "text") -> list[Item]:
    """A tag's items that have a value, or a group's nodes. An expression that fails gives none."""
    shared: dict[str, list[Item]] = {}

    def share(whole: s.Expr) -> s.Expr:
        name = f"found{len(shared)}"
        shared[name] = document.memo((run, whole), lambda: _expression(whole).select(document))
        return s.Variable(name)

    try:
        tree = selection(entry, share if scope else None)
        if isinstance(entry, Tag):
            tree = values_of(s.path(tree, attribute(entry.attribute)) if entry.attribute else tree, entry.regex, kind)
        return _expression(tree).select(document, scope, shared)
    except InputError:
        return []


def texts(tag: Tag, document: Document, scope: Element | None = None, kind: str = "text") -> list[str]:
    return [text_of(document, item, kind) for item in run(tag, document, scope, kind)]
