"""The one rule for `noscript`: its text counts only where it holds the page, or the page has little else."""

from turbohtml import Element

LITTLE_TEXT = 200


def holds_the_page(element: Element) -> bool:
    """Whether the page's headline or main content is inside this element."""
    return element.select_one("h1, main, article") is not None


def noscript_counts(shown_length: int, noscript_length: int) -> bool:
    """Whether to read all `noscript` elements, given the characters outside them and inside them."""
    return shown_length < LITTLE_TEXT and noscript_length > shown_length
