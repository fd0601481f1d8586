"""The `page:` functions for titles and headlines."""

from pml.document import Document
from pml.html.metadata import headlines, surroundings, titles
from pml.html.node_text import value_of
from pml.plugins.page.arguments import MAX_CANDIDATES, Items, first_value, number_in, site_named
from pml.xpath import Function, Library


def _title(document: Document, items: Items, site: Items) -> Items:
    return first_value(items, lambda item: titles.own_title(value_of(item), site_named(document, site)))


def _short_texts(items: Items) -> list[str]:
    return [text for item in items[:MAX_CANDIDATES] if len(text := value_of(item)) <= titles.MAX_TITLE]


def _title_parts(document: Document, items: Items, site: Items) -> Items:
    return [part for text in _short_texts(items) for part in titles.title_parts(text, site_named(document, site))]


def _heading(document: Document, headings: Items, given: Items, site: Items, least: Items) -> Items:
    return headlines.closest_heading(
        headings, _short_texts(given), site_named(document, site), number_in(least), document
    )


def _heading_text(document: Document, headings: Items, given: Items | None = None) -> Items:
    return first_value(headings, lambda heading: headlines.heading_text(heading, _short_texts(given or [])))


def _repeating(document: Document, given: Items) -> Items:
    """The texts of the page that are one of these."""
    wanted = set(_short_texts(given))
    return [*surroundings.text_nodes(document, wanted)]


FUNCTIONS: Library = {
    "page:slug": Function(lambda document: first_value([titles.slug(document.url)], str), 0, 0),
    "page:title": Function(_title, 2, 2),
    "page:title-parts": Function(_title_parts, 2, 2),
    "page:heading": Function(_heading, 4, 4),
    "page:heading-text": Function(_heading_text, 1, 2),
    "page:repeating": Function(_repeating, 1, 1),
}
