"""Telling a page's own title from the name of its site."""

import re
from functools import lru_cache
from html import unescape
from urllib.parse import unquote, urlsplit

from pml.document import Document
from pml.html.node_text import value_of
from pml.nodes import Item
from pml.text import collapse

MAX_TITLE = 400
_MIN_LABEL = 4  # a shorter label of a host, such as `co` or `en`, is not its name
_MAX_EXTRA = 12  # characters beside a site's name in a longer form of it
_SECTION_WORDS = 3  # a last segment this short names a section or the site
_TITLE_WORDS = 5  # after a first segment of one word, this many more are the title itself
_SLUG_WORDS = 4
_SEPARATOR = re.compile(r"( ?[|｜│] ?| (?:[-–—·•»«/~>]|::|--) )")
_HARD = re.compile(r"[|｜│·•»]")
# Scripts with no spaces are compared by character.
_WORD = re.compile(r"[^\W_\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]+|[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
_COMPANY = re.compile(r"(?:redaktion|redaction|com|de|net|org|online|media|news|official|inc|ltd|llc|gmbh|ag|ev)+")


@lru_cache(maxsize=64)  # a page's few titles are compared many times
def title_words(text: str) -> tuple[str, ...]:
    """The words by which titles are compared."""
    return tuple(_WORD.findall(text.casefold()))


class SiteNames:
    """The names that a site goes by: those given, and its host's."""

    def __init__(self, document: Document, names: list[Item]) -> None:
        try:
            host = (urlsplit(document.url).hostname or "").removeprefix("www.")
        except ValueError:
            host = ""
        labels = [label for label in host.split(".")[:-1] if len(label) >= _MIN_LABEL]
        self._brand = self._squeezed("".join(host.split(".")[-2:-1]))
        given = [_SEPARATOR.split(value_of(name))[0] for name in names]
        # Some pages give their own title as the site's name.
        if long := [name for name in given if len(name.split()) >= _TITLE_WORDS]:
            title = value_of(document.tree.select_one("title") or "")
            given = [name for name in given if name not in long or not title.startswith(name)]
        spellings = [host, *labels, *given]
        self.names = {squeezed for name in spellings if (squeezed := self._squeezed(name))}

    @staticmethod
    def _squeezed(text: str) -> str:
        return "".join(title_words(text)).removeprefix("the")

    def is_named(self, text: str) -> bool:
        return self._squeezed(text) in self.names

    def is_publisher(self, author: str) -> bool:
        """Whether an author's name is just the site's, perhaps with a legal form or a slogan."""
        squeezed = self._squeezed(_SEPARATOR.split(author)[0])
        return squeezed in self.names or any(
            name and squeezed.startswith(name) and _COMPANY.fullmatch(squeezed, len(name))
            for name in (*self.names, self._brand)
        )

    def is_in(self, text: str) -> bool:
        """Whether the text is the name with a word or two more, as in `Example Forum`, or a short form of it."""
        squeezed = self._squeezed(text)
        return any(
            (name in squeezed and len(squeezed) - len(name) <= _MAX_EXTRA)
            or (len(squeezed) >= _MIN_LABEL and squeezed in name)
            for name in self.names
        )


def own_title(text: str, site: SiteNames) -> str:
    """A `title` or `og:title` without the names of site and section around it."""
    text = collapse(unescape(text))
    if len(text) > MAX_TITLE:
        return ""
    start, _, own = text.partition(": ")
    if len(own.split()) >= _TITLE_WORDS and site.is_named(start):
        text = own
    parts = _SEPARATOR.split(text.strip(" |-–—"))  # segments, with the separators between them
    whole = len(parts)
    while len(parts) > 1 and (site.is_named(parts[-1]) or (len(parts) == whole and site.is_in(parts[-1]))):
        del parts[-2:]
    if len(parts) > 1 and site.is_named(parts[0]):
        del parts[:2]
    if len(parts) == whole > 1 and len(parts[-1].split()) <= _SECTION_WORDS and len(parts[-1]) < len(parts[0]):
        del parts[-2:]
    hard = next((at for at in range(1, len(parts), 2) if _HARD.search(parts[at])), len(parts))
    first, rest = "".join(parts[:hard]), "".join(parts[hard + 1 :])
    return first if len(first.split()) > 1 or len(rest.split()) < _TITLE_WORDS else "".join(parts)


def title_parts(text: str, site: SiteNames) -> list[str]:
    """The segments of a title that may be the page's own. The last of several names the site or a section."""
    segments = _SEPARATOR.split(collapse(unescape(text)).strip(" |-–—"))[::2]
    return [segment for segment in segments[:1] if len(segments) > 1 and not site.is_named(segment)]


def slug(url: str) -> str:
    """The words of the last part of an address that reads like a title."""
    parts = (re.sub(r"\.\w+$", "", part) for part in unquote(re.sub(r"^.*?//[^/]*|[?#].*", "", url)).split("/")[::-1])
    return next((" ".join(words) for part in parts if len(words := title_words(part)) >= _SLUG_WORDS), "")
