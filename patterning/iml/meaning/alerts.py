"""Telling a box that is a note or a warning, and which of GitHub's five kinds it is."""

import re
from functools import lru_cache

from turbohtml import Element

_KINDS = {
    "caution": "caution danger error",
    "warning": "warning warn attention deprecated",
    "important": "important",
    "tip": "tip hint success",
    "note": "note info information notice seealso remark",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}
# A box with such a name is an alert, of whichever kind its other words say.
_BOX = re.compile(
    r"(?:^|[-_])(?:admonition(?:block)?|callout|alert|notecard|custom-block|aside|hint|hatnote)(?:$|[-_])"
)
_ALWAYS = re.compile(r"(?:^|[-_])admonition(?:block)?$|^notecard$")
_BARE = re.compile(
    r"(?:(?:is|box|block)[-_]+)?(note|tip|hint|important|warning|caution|danger|attention)(?:-?(?:box|block))?"
)
_PART = re.compile(r"title|head|icon|label|content|body|text|link")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
_ATTRIBUTES = ("data-callout", "data-callout-type", "data-admonition-type", "data-type")
ALERT_TAGS = frozenset({"div", "aside", "section", "p", "blockquote", "details", "dl", "table"})
# With more characters, a box is a text that happens to be called a note.
MAX_LENGTH = 6000
MAX_OTHER_CLASSES = 3


@lru_cache(4096)
def _named_kind(names: str) -> str:
    own = ["-".join(_WORD.findall(name)).lower() for name in names.split()]
    own = [name for name in own if not _PART.search(name)]
    if any(map(_BOX.search, own)):
        words = {_KIND_OF.get(word) for name in own for word in name.split("-")}
        return next((kind for kind in _KINDS if kind in words), "note" * any(map(_ALWAYS.search, own)))
    bare = next(filter(None, map(_BARE.fullmatch, own)), None) if len(own) <= 1 + MAX_OTHER_CLASSES else None
    return _KIND_OF[bare[1]] if bare else ""


def alert_kind(element: Element) -> str:
    """Empty for any other element."""
    names = element.attr("class") or ""
    if "callout" in names or "admonition" in names:
        names = " ".join([names, *filter(None, map(element.attr, _ATTRIBUTES))])
    if not (kind := _named_kind(names)):
        return ""
    is_part = element.select_one("h1, main, article") is None and element.closest("table") in (None, element)
    return kind if is_part and len(element.text) <= MAX_LENGTH else ""
