"""Why the rules made of a page's nodes what they did."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from turbohtml import Element, SelectorSyntaxError

from pml.errors import InputError
from pml.explanation import Reason, Verdict
from pml.explanation import explain as verdicts_on
from pml.html.reading import value_of
from pml.nodes import AnyNode, Attribute
from registry.catalog.catalog import Catalog
from registry.catalog.lookup import Match
from registry.page.pipeline import parse
from registry.page.raw import RawPage

_SHOWN_ITEMS, _SHOWN_CHARACTERS = 20, 60


@dataclass(frozen=True)
class Decision:
    """One declaration about the node at the XPath `node`: the `rules` that fired, and the `threshold` that decided."""

    node: str
    dimension: str
    name: str
    text: str
    weight: float
    kept: bool
    threshold: str | None
    rules: list[Reason]

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"rules": [vars(reason) for reason in self.rules]}


class Explanation(NamedTuple):
    """`match` is None where the generic rules ran."""

    match: Match | None
    decisions: list[Decision]


def explain(catalog: Catalog, page: RawPage, select: str | None) -> Explanation:
    parsed = parse(catalog, page)
    document = parsed.segmentation.document
    try:
        nodes = set(document.tree.select(select)) if select else None
    except SelectorSyntaxError as error:
        raise InputError(f"--select {select}: not a CSS selector: {error}") from None
    if nodes == set():
        raise InputError(f"--select {select}: nothing on the page matches")
    return Explanation(parsed.match, list(map(_decision, verdicts_on(parsed.segmenter, document, nodes))))


def _path(node: AnyNode) -> str:
    if isinstance(node, Element) or node.parent is None:
        return node.xpath_path() if isinstance(node, Element) else "/"
    return f"{_path(node.parent)}/{'@' + node.name if isinstance(node, Attribute) else 'text()'}"


def _decision(verdict: Verdict) -> Decision:
    dimension, name, ref, content, _ = verdict.declaration
    text = " ".join(filter(None, (value_of(item) for item in content[:_SHOWN_ITEMS])))
    text = text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "…"
    return Decision(_path(ref), dimension, name, text, verdict.weight, verdict.kept, verdict.threshold, verdict.reasons)
