"""The lists of records that pages of one kind share, and a block for each."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import inf, log
from statistics import median
from typing import NamedTuple

from turbohtml import Element

from icdl.learn.listings import field_tags
from icdl.learn.selectors.search import Target, best_selector
from icdl.learn.unaided.lineup import LinedPage, Lineup, ancestry
from icdl.model.template import Group
from icdl.records.box_tree import MOST_LEAVES, NodeBox, Span, size_of, terminals_of
from icdl.records.features import Traits, sample_of
from icdl.records.fields import Field, fields
from icdl.records.main_list import best_list, ranked
from icdl.records.names import field_name, singular
from pml.html.lexicon.names import name_words
from pml.html.node_text import BREAKING

_ALIKE = 0.6
_FEWEST_RECORDS = 3
_LONGEST_LABEL = 40
_ASIDE = 0.45
_FACTS_SHARE = 0.4
_SIZE_RATIO = 6
_MAIN_SHARE = 0.5
MOST_BLOCK_FIELDS = 15
_TOLERATED_MISTAKES = 0.1
_LONGEST_HEADING = 30
_LAYOUT_WORDS = frozenset(
    """list listing item items card cards grid row col wrap wrapper container inner outer box block content main js ui
    section cell tile body page entry results result table left right width height full half column""".split()  # noqa: SIM905
)


class SharedList(NamedTuple):
    """`records` has the list's records on each page that has it. `is_main` says that the pages are about it."""

    records: dict[LinedPage, list[Span]]
    is_main: bool

    @property
    def size(self) -> int:
        return sum(map(size_of, self.records.values()))

    @property
    def is_aside(self) -> bool:
        heads = [spans[0][0] for spans in self.records.values()]
        return not self.is_main and all(head.furniture > _ASIDE or head.hidden for head in heads)


def _are_facts(page: LinedPage, spans: list[Span]) -> bool:
    """Whether each member has a label or heading of its own, as a table of facts or the sections of a page do."""

    def labels(span: Span) -> set[str]:
        leaves = [leaf for leaf in terminals_of(page.tree, span)[:MOST_LEAVES] if 0 < leaf.size <= _LONGEST_LABEL]
        heads = {leaf for leaf in leaves if leaf.parent and leaf.parent.tag in ("th", "dt") and not leaf.link}
        known = (leaf for leaf in leaves if leaf in page.frame or leaf in heads or page.text(leaf).endswith(":"))
        return {text for leaf in known if any(map(str.isalpha, text := page.text(leaf)))}

    own = [labels(span) for span in sample_of(spans)]
    seen = Counter(text for texts in own for text in texts)
    return sum(any(seen[text] == 1 for text in texts) for texts in own) >= _FACTS_SHARE * len(own)


def _varies(page: LinedPage, spans: list[Span]) -> bool:
    leaves = [leaf for span in sample_of(spans) for leaf in terminals_of(page.tree, span)[:MOST_LEAVES]]
    return sum(leaf.size for leaf in leaves if leaf not in page.frame) > sum(leaf.size for leaf in leaves) / 4


def _code_in(box: NodeBox) -> list[NodeBox]:
    while box.tag != "pre" and len(box.children) == 1:
        box = box.children[0]
    return [one for one in (box, *box.children) if one.tag == "pre"]


def _are_records(head: NodeBox, found: Traits) -> bool:
    if sum(box.size for box in _code_in(head)) > head.size / 2:
        return False
    if not any(box.tag in BREAKING or box.tag == "img" for box in (head, *head.children)):
        return False
    return found.parts >= log(2) and found.alike > _ALIKE and max(found.prose, found.rows, found.menus) < 0.5


def _lists_of(page: LinedPage) -> Iterator[tuple[list[Span], bool]]:
    """Lists that don't overlap, the best first, and whether each is the page's main one."""
    main = best_list(page.tree)
    others = (entry.spans for entry in ranked(page.tree, inf) if _are_records(entry.spans[0][0], entry.traits))
    taken: set[int] = set()
    for spans in filter(None, (main, *others)):
        held = {number for span in spans for number in range(span[0].start, span[-1].end)}
        holds_title = sum(any(box.tag == "h1" for box in span) for span in spans) == 1
        if taken.isdisjoint(held) and not holds_title and _varies(page, spans) and not _are_facts(page, spans):
            taken |= held
            yield spans, spans is main


def _fills_page(page: LinedPage, spans: list[Span]) -> bool:
    own = sum(leaf.size for leaf in page.tree.terminals if leaf not in page.frame and leaf.furniture < _ASIDE)
    return size_of(spans) > _MAIN_SHARE * own


def shared_lists(lineup: Lineup) -> list[SharedList]:
    """The lists that stand in the same place on several of the pages, the main one first and then the largest."""
    places: dict[int, dict[LinedPage, list[Span]]] = defaultdict(dict)
    votes: Counter[int] = Counter()
    for page in lineup.pages:
        for spans, is_main in _lists_of(page):
            trail = Counter(page.trails[span[0]] for span in spans).most_common(1)[0][0]
            places[trail].setdefault(page, spans)
            votes[trail] += is_main and _fills_page(page, spans)
    found = [
        SharedList(records, votes[trail] > len(lineup.pages) / 2)
        for trail, records in places.items()
        if max(map(len, records.values())) >= _FEWEST_RECORDS or votes[trail] == len(lineup.pages)
    ]
    for shared in found:
        _add_lone_records(lineup, shared)
    found = [shared for shared in found if len(shared.records) >= lineup.quorum]
    return sorted(found, key=lambda shared: (not shared.is_main, -shared.size))


def _add_lone_records(lineup: Lineup, shared: SharedList) -> None:
    """A page that has too few records to show a list has them all the same, if they have the others' name."""
    first, spans = next(iter(shared.records.items()))
    span, usual = spans[0], median(size_of([span]) for span in spans)
    if len(span) == 1 and (span[0] in first.names or span[0].parent in first.names):
        for page in lineup.pages:
            boxes = [box for box in page.tree.boxes if page.trails[box] == first.trails[span[0]]]
            are_like = all(usual / _SIZE_RATIO < box.size < usual * _SIZE_RATIO for box in boxes)
            if page not in shared.records and 0 < len(boxes) < _FEWEST_RECORDS and are_like:
                shared.records[page] = [(box,) for box in boxes]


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
    choice = best_selector(targets)
    if choice is None or choice.mistakes > _TOLERATED_MISTAKES * sum(len(target.nodes) for target in targets):
        return None
    sizes: Counter[LinedPage] = Counter({page: len(spans) for page, spans in shared.records.items()})
    page = sizes.most_common(1)[0][0]
    found = fields(page.document, page.tree, shared.records[page])[:MOST_BLOCK_FIELDS]
    found = [f if typed or f.type == "url" else replace(f, type="text", format=None) for f in found]
    heads = heads_of(shared.records[page])
    tags = [tag for field in found for tag in field_tags(page.document, heads, field, concept)]
    return LearnedBlock(Group(kind="block", tags=list(tags), **choice.selector.options), found) if tags else None
