"""Which of a page's hidden elements no reader ever sees, and which only wait to be shown."""

import re
from functools import lru_cache

from turbohtml import Element

from pml.html.lexicon.names import UNSEEN_KIND, kinds_of
from pml.html.node_text import is_hidden
from pml.html.visibility import holds_the_page

LONG_TEXT = 1000
"""A hidden element with more characters than this may be the content, so the rules judge it."""

_PANEL_NAME = re.compile(
    r"(?<![a-z])(?:tab(?!le|oola)|rest(?![a-z]))|accord|collaps|panel?(?![a-z])|faq|answer|spoiler|toggle|expand"
    r"|more|full(?!-?width|screen)|paywall|premium|footnote|descri"
)
_TECHNICAL = "math, pre, .katex, mjx-container"


def is_for_screen_readers(element: Element) -> bool:
    """Whether a class such as `sr-only` keeps the element off the screen."""
    return bool(kinds_of("", element.attr("class") or "") & UNSEEN_KIND)


def is_panel(element: Element) -> bool:
    """Whether a hidden element is one that a click opens: a tab, an accordion's part, or the rest of a text."""
    if (role := element.attr("role")) in ("dialog", "alertdialog", "menu", "tooltip"):
        return False
    if role == "region" or element.attr("aria-labelledby"):
        return True
    before = next((node for node in element.previous_siblings if isinstance(node, Element)), None)
    if before is not None and any(e.attr("aria-expanded") for e in (before, *before.children) if type(e) is Element):
        return True
    holders = [node for node in (element, element.parent) if isinstance(node, Element)]
    return any(_names_a_panel(names) for e in holders for names in map(e.attr, ("class", "id", "role")) if names)


@lru_cache(4096)
def _names_a_panel(names: str) -> bool:
    return _PANEL_NAME.search(names.lower()) is not None


def is_never_seen(element: Element) -> bool:
    """Whether an element can be left out unread. Formulas and code hide parts that their readers need."""
    if not (is_for_screen_readers(element) or (is_hidden(element) and not is_panel(element))):
        return False
    if len(text := element.text) > LONG_TEXT and len(" ".join(text.split())) > LONG_TEXT:
        return False
    return not (holds_the_page(element) or element.select_one("math") or element.closest(_TECHNICAL))
