"""Notes that no link leads to, told by the labels that they start with."""

import re
from collections.abc import Iterator
from itertools import takewhile

from turbohtml import Element

from patterning.iml.meaning.neighbours import HEADING_SELECTOR, child_elements, has_words, is_alone, solid, text_before
from patterning.iml.meaning.note_text import NOTE_NAME, NOTES_HEADING, label_of, names_of, opening_label
from pml.html.node_text import BREAKING

# An isotope's mass is raised too, and touches its element's symbol.
_ELEMENT_SYMBOL = re.compile(r"[B-HK-Z]\b(?!\.)")


def labelled_starts(root: Element) -> Iterator[tuple[str, Element]]:
    """Each label that may be a note's, and the element where that note starts."""
    for element in root.select("sup, a[href*='#'][href*=ref]"):
        if (label := _as_label(element)) and not element.closest("td, th, h1, h2"):
            yield label, with_wrappers(element)
    for block in _blocks_among_notes(root):
        if block.tag == "ol":
            first = int(start) if re.fullmatch("[0-9]{1,4}", start := block.attr("start") or "") else 1
            yield from ((str(number), item) for number, item in enumerate(child_elements(block), first))
            continue
        if lines := [(label, child) for child in child_elements(block) if (label := _as_label(child))]:
            yield from lines
        elif (label := opening_label(block)) and not _ELEMENT_SYMBOL.match(block.text.strip().removeprefix(label)):
            yield label, block


def _as_label(element: Element) -> str | None:
    """The label that an element is, if it starts a line that goes on."""
    if not (label := label_of(element.text)) or text_before(element):
        return None
    after = next(filter(has_words, with_wrappers(element).next_siblings), None)
    return label if after is not None and not _ELEMENT_SYMBOL.match(after.text) else None


def _blocks_among_notes(root: Element) -> Iterator[Element]:
    """The blocks that may be notes by their names, by a rule or heading before them, or by ending the text."""
    for element in root.select("[class*=note i], [id*=note i], [role*=note], .references"):
        if NOTE_NAME.search(names_of(element)) and element.tag in BREAKING:
            yield from _innermost_blocks(element)
    for opener in root.select(f"hr, {HEADING_SELECTOR}, p:has(> b:only-child, > strong:only-child)"):
        if opener.tag == "hr" or NOTES_HEADING.fullmatch(opener.text.strip()):
            for after in solid(opener.next_siblings):
                if not isinstance(after, Element) or after.matches(f"hr, {HEADING_SELECTOR}"):
                    break
                if after.tag != "ol" or opener.tag != "hr" or not any(map(has_words, after.next_siblings)):
                    yield from _innermost_blocks(after)
    yield from root.select("aside > ol:only-child")
    for last in root.select("p ~ p:last-of-type"):
        paragraphs = (p for p in (last, *last.previous_siblings) if isinstance(p, Element))
        yield from takewhile(lambda p: p.tag == "p" and opening_label(p), paragraphs)


def _innermost_blocks(element: Element) -> list[Element]:
    blocks = [element, *element.select("p, div, ol, li")]
    return [block for block in blocks if block.tag == "ol" or not block.select_one("p, div, li")]


def with_wrappers(element: Element) -> Element:
    """The outermost inline that holds just this label, with its brackets."""
    while isinstance(parent := element.parent, Element) and parent.tag not in BREAKING:
        if not is_alone(element) and (parent.tag != "sup" or label_of(parent.text) != label_of(element.text)):
            break
        if parent.select_one("img, br") and not element.select_one("img, br"):
            break
        element = parent
    return element
