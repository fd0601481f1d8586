"""Telling a page's own title from the name of its site, and finding the heading that repeats it."""

import re
from html import unescape
from urllib.parse import unquote, urlsplit

from turbohtml import Element

from pml.document import Document
from pml.html.reading import seen_text, value_of
from pml.nodes import Item
from pml.text import collapse

MAX_TITLE = 400
MAX_HEADINGS = 30
_SEPARATOR = re.compile(r"( ?[|｜] ?| (?:[-–—·•»«/~>]|::|--) )")
_HARD = re.compile(r"[|｜·•»]")
# Scripts with no spaces are compared by character.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]|[^\W_\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]+")
_NOT_READ = 'button, svg, [class*="tooltip" i], [aria-hidden="true"], [hidden], .sr-only, .visually-hidden'


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


class SiteNames:
    """The names that a site goes by: those given, and its host's."""

    def __init__(self, document: Document, names: list[Item]) -> None:
        try:
            host = (urlsplit(document.url).hostname or "").removeprefix("www.")
        except ValueError:
            host = ""
        labels = [label for label in host.split(".")[:-1] if len(label) > 3]
        spellings = [host, *labels, *(_SEPARATOR.split(value_of(name))[0] for name in names)]
        self.names = {squeezed for name in spellings if (squeezed := self._squeezed(name))}

    @staticmethod
    def _squeezed(text: str) -> str:
        return "".join(_words(text)).removeprefix("the")

    def is_named(self, text: str) -> bool:
        return self._squeezed(text) in self.names

    def is_in(self, text: str) -> bool:
        """Whether the text is the name with a word or two more, as in `Example Forum`, or a short form of it."""
        squeezed = self._squeezed(text)
        return any(
            (name in squeezed and len(squeezed) - len(name) <= 12) or (len(squeezed) > 3 and squeezed in name)
            for name in self.names
        )


def own_title(text: str, site: SiteNames) -> str:
    """A `title` or `og:title` without the names of site and section around it."""
    text = collapse(unescape(text))
    if len(text) > MAX_TITLE:
        return ""
    parts = _SEPARATOR.split(text.strip(" |-–—"))  # segments, with the separators between them
    whole = len(parts)
    while len(parts) > 1 and (site.is_named(parts[-1]) or (len(parts) == whole and site.is_in(parts[-1]))):
        del parts[-2:]
    if len(parts) > 1 and site.is_named(parts[0]):
        del parts[:2]
    if len(parts) == whole > 1 and len(parts[-1].split()) <= 3 and len(parts[-1]) < len(parts[0]):
        del parts[-2:]
    hard = next((at for at in range(1, len(parts), 2) if _HARD.search(parts[at])), len(parts))
    first, rest = "".join(parts[:hard]), "".join(parts[hard + 1 :])
    return first if len(first.split()) > 1 or len(rest.split()) < 5 else "".join(parts)


def slug(url: str) -> str:
    """The words of the last part of an address that reads like a title."""
    parts = (re.sub(r"\.\w+$", "", part) for part in unquote(re.sub(r"^.*?//[^/]*|[?#].*", "", url)).split("/")[::-1])
    return next((" ".join(words) for part in parts if len(words := _words(part)) > 3), "")


def heading_text(heading: Item) -> str:
    """A heading without its permalink mark, buttons and hints for screen readers."""
    text = value_of(heading)
    if isinstance(heading, Element) and len(text) <= MAX_TITLE:
        for part in heading.select(_NOT_READ):
            extra = seen_text(part)
            text = text.removesuffix(extra).removeprefix(extra).strip() or text
    return re.sub(r"[¶§\u200b🔗\ue000-\uf8ff]+$| #$", "", text).strip() if len(text) <= MAX_TITLE else ""


def closest_heading(headings: list[Item], titles: list[str], site: SiteNames, least: float) -> list[Item]:
    """The heading that shares most of its words with one of the titles, if their F1 reaches `least`."""
    wanted = [set(_words(title)) for title in titles]
    best, chosen = least - 1e-9, []
    for heading in headings[:MAX_HEADINGS]:
        text = heading_text(heading)
        if (words := set(_words(text))) and not site.is_named(text):
            likeness = max((2 * len(words & title) / (len(words) + len(title)) for title in wanted), default=0)
            if likeness > best:
                best, chosen = likeness, [heading]
            if likeness == 1:
                break
    return chosen
