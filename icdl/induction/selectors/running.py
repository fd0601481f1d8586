"""Running one tag or group on a page, by the expression that the compiler makes of it."""

from functools import lru_cache

from turbohtml import Element

from icdl.functions import LIBRARY, text_of
from icdl.model import Group, Tag
from icdl.paths import field_values, reading, selection
from pml.document import Document
from pml.nodes import Item
from pml.xpath import Expression
from pml.xpath import syntax as s

_expression = lru_cache(4096)(lambda tree: Expression(tree, LIBRARY))


def run(entry: Tag | Group, document: Document, scope: Element | None = None, kind: str = "text") -> list[Item]:
    """A tag's items that have a value, or a group's nodes. InputError means that its expression failed."""
    shared: dict[str, list[Item]] = {}

    def share(whole: s.Expr) -> s.Expr:
        name = f"found{len(shared)}"
        shared[name] = document.memo((run, whole), lambda: _expression(whole).select(document))
        return s.Variable(name)

    tree = selection(entry, None if scope is None else share)
    if isinstance(entry, Tag):
        tree = field_values(entry, reading(entry, tree), kind)
    return _expression(tree).select(document, scope, shared)


def texts(tag: Tag, document: Document, scope: Element | None = None, kind: str = "text") -> list[str]:
    return [text_of(document, item, kind) for item in run(tag, document, scope, kind)]
