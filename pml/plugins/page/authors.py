"""The `page:` functions for authors' names."""

from turbohtml import Element

from pml.document import Document
from pml.html.metadata import bylines, names, surroundings, words
from pml.html.node_text import value_of
from pml.nodes import string_value
from pml.plugins.page.arguments import MAX_BYLINES, Items, first_value, site_named, string_in
from pml.xpath import Function, Library

MAX_COAUTHORS = 100


def _names(document: Document, items: Items) -> Items:
    if items and isinstance(items[0], str):
        return first_value([names.joined(names.declared_names(item for item in items if isinstance(item, str)))], str)
    return first_value(items[:MAX_BYLINES], lambda item: bylines.with_coauthors(item, items[:MAX_COAUTHORS]))


def _byline(document: Document, items: Items) -> Items:
    return first_value((item for item in items if not isinstance(item, Element)), bylines.names_after_label)


def _credits(document: Document) -> Items:
    """The texts of the page that start with a label such as `Written by` or `Author:`."""
    return [*surroundings.labelled_texts(document, words.PLAIN_AUTHOR_LABEL)]


def _not_site(document: Document, items: Items, site: Items) -> Items:
    return [item for item in items if not site_named(document, site).is_publisher(value_of(item))]


def _in_full(document: Document, items: Items, others: Items) -> Items:
    """The first of `others` that has the same names in full, or else the names as they are."""
    fuller = (other for other in others if items and names.is_part_of(string_in(items), string_value(other)))
    return [next(fuller, items[0])] if items else []


FUNCTIONS: Library = {
    "page:names": Function(_names, 1, 1),
    "page:byline": Function(_byline, 1, 1),
    "page:credits": Function(_credits, 0, 0),
    "page:not-site": Function(_not_site, 2, 2),
    "page:in-full": Function(_in_full, 2, 2),
}
