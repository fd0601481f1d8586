"""A block for a list that several pages share."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from turbohtml import Element

from icdl.learn.listings.templates import field_tags, selecting
from icdl.learn.selectors import Target, lasting_selector
from icdl.learn.unaided.lineup import LinedPage, ancestry
from icdl.learn.unaided.lists import SharedList
from icdl.model.template import Group
from icdl.records.box_tree import Span
from icdl.records.field import Field
from icdl.records.marks import name_words
from icdl.records.names import field_name, singular
from icdl.records.schema import fields

MOST_BLOCK_FIELDS = 15
_TOLERATED_MISTAKES = 0.1
_LONGEST_HEADING = 30
_LAYOUT_WORDS = frozenset(
    """list listing item items card cards grid row col wrap wrapper container inner outer box block content main js ui
    section cell tile body page entry results result table left right width height full half column""".split()  # noqa: SIM905
)


class LearnedBlock(NamedTuple):
    group: Group
    fields: list[Field]


def heads_of(spans: list[Span]) -> list[Element]:
    return [span[0].node for span in spans if isinstance(span[0].node, Element)]


def record_name(shared: SharedList) -> str:
    """What the markup calls a record or its list, or else the heading above it, unless that is the page's own."""
    page, (span, *_) = next(iter(shared.records.items()))
    for box in islice(ancestry(span[0]), 3):
        name = page.names[box].value.rpartition("/")[2] if box in page.names else ""
        if words := [word for word in name_words(name) if word not in _LAYOUT_WORDS and len(word) > 3]:
            return singular(words[-1])
    above = page.tree.terminals[max(span[0].start - 2, 0) : span[0].start]
    headings = [page.text(leaf) for leaf in above if leaf.heading and leaf in page.frame and not shared.is_main]
    name = field_name(headings[-1]) if headings and len(headings[-1]) < _LONGEST_HEADING else ""
    return singular(name) or "record"


def block_for(shared: SharedList, concept: str, typed: bool) -> LearnedBlock | None:
    """None if no selector finds the records on all the pages, or if their parts don't line up."""
    targets = [Target(page.document, heads_of(spans)) for page, spans in shared.records.items()]
    choice = lasting_selector(targets)
    if choice is None or choice.mistakes > _TOLERATED_MISTAKES * sum(len(target.nodes) for target in targets):
        return None
    sizes: Counter[LinedPage] = Counter({page: len(spans) for page, spans in shared.records.items()})
    page = sizes.most_common(1)[0][0]
    found = fields(page.document, page.tree, shared.records[page])[:MOST_BLOCK_FIELDS]
    found = [f if typed or f.type == "url" else replace(f, type="text", format=None) for f in found]
    heads = heads_of(shared.records[page])
    tags = [tag for field in found for tag in field_tags(page.document, heads, field, concept)]
    return LearnedBlock(Group(kind="block", tags=list(tags), **selecting(choice.selector)), found) if tags else None
