"""The sets of rules in `rules/`. One can ask what another decided, which runs that one first, and only once."""

from functools import cache
from pathlib import Path

from icdl.auto import functions
from icdl.auto.functions import of_texts, one_of
from icdl.auto.products import functions as product_functions
from pml.document import Document
from pml.engine import Segmentation, Segmenter
from pml.nodes import Item
from pml.rules.reader import read_rules
from pml.rules.thresholds import read_thresholds
from pml.xpath import Library

FOLDER = Path(__file__).with_name("rules")
_THRESHOLDS = FOLDER / "auto.thresholds.xml"


@cache
def set_names() -> tuple[str, ...]:
    return tuple(sorted(path.name.partition(".")[0] for path in FOLDER.glob("*.rules.xml")))


@cache
def segmenter(name: str) -> Segmenter:
    path = FOLDER / f"{one_of(name, set_names(), 'set of rules')}.rules.xml"
    rules = read_rules(path.read_bytes(), path.name, LIBRARY)
    return Segmenter(rules, read_thresholds(_THRESHOLDS.read_bytes(), _THRESHOLDS.name))


def outcomes(document: Document) -> dict[str, Segmentation]:
    """The sets that have run on a document, in the order in which they ended."""
    return document.memo(outcomes, dict[str, Segmentation])


def outcome(document: Document, name: str) -> Segmentation:
    if name not in (known := outcomes(document)):
        known[name] = segmenter(name).segment(document)
    return known[name]


def decided(document: Document, set_name: str, name: str) -> list[Item]:
    """The content of the declaration of this name that a set kept."""
    return next((list(one.content) for one in outcome(document, set_name).own if one.name == name), [])


def _weight(document: Document, set_name: str, name: str) -> float:
    found = outcome(document, set_name)
    return next((found.weights[one] for one in found.own if one.name == name), 0.0)


LIBRARY: Library = {
    **functions.LIBRARY,
    **product_functions.LIBRARY,
    "auto:decided": of_texts(decided),
    "auto:weight": of_texts(_weight),
}
