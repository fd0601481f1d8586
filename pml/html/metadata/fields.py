"""A page's own description, read from the metadata declarations that are about the whole document."""

from pml.document import Document
from pml.engine import Segmentation, generic
from pml.html.node_text import value_of

FIELDS = ("title", "author", "published", "language", "description", "site", "modified", "image", "canonical")


def page_metadata(segmentation: Segmentation) -> dict[str, str | None]:
    """A value or None for each of FIELDS. The rules' own declarations come before imported ones."""
    found: dict[str, str | None] = dict.fromkeys(FIELDS)
    for declaration in [*segmentation.own, *segmentation.imported("metadata")]:
        name = declaration.name.lower()
        about_page = declaration.dimension == "metadata" and declaration.ref == segmentation.document.tree
        if about_page and name in found and not found[name]:
            found[name] = next(filter(None, map(value_of, declaration.content)), None)
    return found


def generic_metadata(document: Document, known: Segmentation | None = None) -> dict[str, str | None]:
    """What the generic rules find. A caller that has run them can hand in what is `known`, so that they run once."""
    return document.memo(generic_metadata, lambda: page_metadata(known or generic().segment(document)))
