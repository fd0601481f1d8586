"""Why the rules made of a page's nodes what they did."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from turbohtml import Element, SelectorSyntaxError

from pml.errors import InputError
from pml.explanation import PlainReason, Reason, Verdict
from pml.explanation import explain as verdicts_on
from pml.html.node_text import value_of
from pml.json_node import JsonNode
from pml.nodes import AnyNode, Attribute, is_node
from registry.catalog.catalog import Catalog
from registry.catalog.lookup import Match
from registry.net.raw_page import RawPage
from registry.page.pipeline import parse

_SHOWN_ITEMS, _SHOWN_CHARACTERS = 20, 60


@dataclass(frozen=True)
class Decision:
    """One declaration about the node at the XPath `node`: the `rules` that fired, and the `threshold` that decided.

    `reasons` says the same as `rules` in a few plain lines. Each of the two adds up to `weight`.
    """

    node: str
    dimension: str
    name: str
    text: str
    weight: float
    kept: bool
    threshold: str | None
    rules: list[Reason]
    reasons: list[PlainReason]

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"rules": list(map(vars, self.rules)), "reasons": list(map(vars, self.reasons))}


class Explanation(NamedTuple):
    """`match` is None where the generic rules ran."""

    match: Match | None
    decisions: list[Decision]


def explain(catalog: Catalog, page: RawPage, select: str | None, auto: bool = False) -> Explanation:
    """Where `auto` gives the entities, its rules and those for metadata are the ones that are explained."""
    parsed = parse(catalog.with_auto(auto), page)
    document = parsed.segmentation.document
    try:
        nodes = set(document.tree.select(select)) if select else None
    except SelectorSyntaxError as error:
        raise InputError(f"--select {select}: not a CSS selector: {error}") from None
    if nodes == set():
        raise InputError(f"--select {select}: nothing on the page matches")
    if parsed.is_auto:
        from icdl.auto.entities import segmenters_used

        verdicts = (verdict for one in segmenters_used(document) for verdict in verdicts_on(one, document, nodes))
        return Explanation(None, list(map(_decision_at_source, verdicts)))
    decisions = list(map(_decision, verdicts_on(parsed.segmenter, document, nodes)))
    if document.syntax == "json":  # the element that holds such a page's text is none of the user's
        decisions = [replace(one, node="".join(one.node.partition("$")[1:]) or "$") for one in decisions]
    return Explanation(parsed.match, decisions)


def _path(node: AnyNode) -> str:
    if isinstance(node, JsonNode):
        return f"{_path(node.parent)} {node.path}"
    if isinstance(node, Element) or node.parent is None:
        return node.xpath_path() if isinstance(node, Element) else "/"
    return f"{_path(node.parent)}/{'@' + node.name if isinstance(node, Attribute) else 'text()'}"


def _decision_at_source(verdict: Verdict) -> Decision:
    """A decision about the whole page, shown at the node where its value was first read."""
    nodes = (getattr(item, "node", item) for item in verdict.declaration.content)
    source = next((node for node in nodes if is_node(node)), verdict.declaration.ref)
    return replace(_decision(verdict), node=_path(source))


def _decision(verdict: Verdict) -> Decision:
    dimension, name, ref, content, _ = verdict.declaration
    text = " ".join(filter(None, (value_of(item) for item in content[:_SHOWN_ITEMS])))
    text = text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "…"
    outcome = verdict.weight, verdict.kept, verdict.threshold
    return Decision(_path(ref), dimension, name, text, *outcome, verdict.reasons, verdict.plain_reasons)
