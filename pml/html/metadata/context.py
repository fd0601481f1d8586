"""Telling the page's own byline and dateline from the like words in its prose, its code and its teasers."""

import re
from itertools import islice

from turbohtml import Element, Node

from pml.addresses import resolve
from pml.document import Document
from pml.html.node_text import BREAKING
from pml.html.visibility import UNSEEN

_CODE = "pre, code, kbd, samp, var, tt, textarea"
_TEASER_LINK = ":is(h2, h3, h4, h5) a[href], a[href]:has(h2, h3, h4, h5)"
_PERSON = re.compile(r"(?i)auth?(?:o|eu)r|profil|user|member|staff|team|people|contributor|writer|^mailto:|^#")
_PLAIN_WORD = re.compile(r"(?<![^\s(])[^\W\d_]+(?![^\s,.;:)])")
MAX_TEASER_LENGTH, MAX_TEASER_DEPTH = 700, 6
_MAX_LINE_NODES, _MAX_LINE_DEPTH = 12, 6
_LEAD_WORDS, _SENTENCE_WORDS = 5, 9


def is_code(node: Node) -> bool:
    element = node if isinstance(node, Element) else node.parent
    return isinstance(element, Element) and element.closest(_CODE) is not None


def _side(node: Node, forward: bool) -> list[str]:
    texts: list[str] = []
    for step in islice((node, *node.ancestors), _MAX_LINE_DEPTH):
        if isinstance(step, Element) and step.tag in BREAKING:
            break
        for other in islice(step.next_siblings if forward else step.previous_siblings, _MAX_LINE_NODES):
            if isinstance(other, Element) and (other.tag in BREAKING or other.select_one("br, div, p")):
                return texts
            if getattr(other, "tag", "") not in UNSEEN:
                texts.append(other.text)
    return texts


def line_around(node: Node) -> tuple[str, str]:
    """What stands before a node on its line, and after it."""
    return "".join(_side(node, forward=False)[::-1]), "".join(_side(node, forward=True))


def small_words(text: str) -> int:
    """Bylines are names, dates and a few labels. Words in lower case make a sentence."""
    return sum(map(str.islower, _PLAIN_WORD.findall(text)))


def is_in_sentence(node: Node, lead: str = "") -> bool:
    """Whether a sentence runs up to a place in a node. `lead` is the node's own text before that place."""
    before, after = line_around(node)
    words = small_words(f"{before} {lead}")
    return words >= _LEAD_WORDS or (words > 0 and small_words(f"{before} {node.text} {after}") >= _SENTENCE_WORDS)


def is_in_data_table(node: Node) -> bool:
    row = node.parent.closest("tr") if isinstance(node.parent, Element) else None
    table = row and row.closest("table:has(> * > tr > th + th)")
    return table is not None and table.select_one("table, h1, h2, h3, p ~ p") is None


def is_own_link(link: Element, document: Document) -> bool:
    def bare(address: str) -> str:
        return re.sub(r"^.*?//(?:www\.)?|#.*", "", address).rstrip("/")

    return bare(resolve(document.base, link.attr("href") or "") or "") == bare(document.url)


def is_in_teaser(node: Node, headline: Node | None, document: Document) -> bool:
    """Whether a node is in a small box, apart from the headline, whose heading leads to another page."""
    around_headline = {headline, *headline.ancestors} if headline is not None else set()
    for box in islice(node.ancestors, MAX_TEASER_DEPTH):
        if box in around_headline or not isinstance(box, Element) or box.tag in ("body", "main"):
            return False
        if (link := box.select_one(_TEASER_LINK)) is not None:
            is_title = len(link.text.split()) > 1 and not _PERSON.search(f"{link.attr('href')} {link.attr('rel')}")
            is_small = len(" ".join(box.text.split())) <= MAX_TEASER_LENGTH * len(box.select(_TEASER_LINK))
            names_node = link.text.strip() in node.text and link.select_one("h2, h3, h4, h5") is None
            return is_title and is_small and not names_node and not is_own_link(link, document)
    return False
