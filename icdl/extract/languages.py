"""The language of the text that a selector gives."""

from typing import NamedTuple

from turbohtml import Element, Text

from pml.document import Document
from pml.nodes import AnyNode, Excerpt, Item, ancestors_or_self, is_node


class TextPlace(NamedTuple):
    """One value of an entity's field. Two entities of a page can share an `@id`, so the text is a part of it."""

    entity: str
    field: str
    position: int
    text: str


def language_at(document: Document, item: Item, around: AnyNode) -> str | None:
    """As the nearest `lang` or `xml:lang` writes it. Text that XPath worked out has the language of `around`."""
    node = item.node if isinstance(item, Excerpt) else item if is_node(item) else around
    for step in ancestors_or_self(_holder_of_all_text(node)):
        if isinstance(step, Element) and (name := next((n for n in ("xml:lang", "lang") if n in step.attrs), None)):
            return _tag(step.attr(name))
    return document.memo(language_at, lambda: _stated_in_head(document))


def _holder_of_all_text(node: AnyNode) -> AnyNode:
    """The heading `<h1><span lang="fr">…</span></h1>` is French."""
    while isinstance(node, Element):
        filled = [child for child in node.children if isinstance(child, (Element, Text)) and child.text.strip()]
        if len(filled) != 1:
            break
        node = filled[0]
    return node


def _stated_in_head(document: Document) -> str | None:
    if document.language or document.syntax != "html":
        return document.language
    meta = document.tree.select_one("meta[http-equiv='content-language' i]")
    return None if meta is None else _tag(meta.attr("content"))


def _tag(written: str | None) -> str | None:
    return (written or "").strip().replace("_", "-") or None
