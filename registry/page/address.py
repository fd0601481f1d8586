"""The address that a saved page gives for itself."""

import re
from collections.abc import Iterator

from turbohtml import Comment

from icdl.urls.page_url import page_url
from pml.document import Document
from pml.errors import InputError

_SAVED_FROM = re.compile(r"\s*saved from url=\(\d+\)(\S+)")
_STATED = (("link[rel~=canonical i]", "href"), ("meta[property='og:url']", "content"), ("base[href]", "href"))


def _claims(document: Document) -> Iterator[str]:
    for parent in filter(None, (document.tree, document.root, document.tree.select_one("head"))):
        comments = (node.data for node in parent.children if isinstance(node, Comment))
        yield from (found[1] for found in map(_SAVED_FROM.match, comments) if found)
    for selector, attribute in _STATED:
        yield from (element.attr(attribute) or "" for element in document.tree.select(selector))


def stated_url(document: Document) -> str | None:
    """Where a browser says that it saved the page from, or else its canonical link, `og:url` or `base`."""
    for url in _claims(document):
        try:
            return page_url(url).iri
        except InputError:
            continue
    return None
