"""Why the rules made of a page's nodes what they did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, NamedTuple

from turbohtml import Element, SelectorSyntaxError, Text

from pml.declarations import Declaration
from pml.engine import Segmenter
from pml.errors import InputError
from pml.explanation import PlainReason, Reason, Verdict, outcome_of
from pml.explanation import explain as verdicts_on
from pml.html.content import main_content
from pml.html.node_text import value_of
from pml.html.visibility import is_hidden
from pml.json_node import JsonNode
from pml.nodes import AnyNode, Attribute, is_node
from registry.authoring.tag_reports import TagReport, tag_reports
from registry.catalog.catalog import Catalog
from registry.catalog.lookup import Match
from registry.net.raw_page import RawPage
from registry.page.parsed import ParsedPage
from registry.page.pipeline import parse

_TELLING_LETTERS = 20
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

    @property
    def outcome(self) -> str:
        return outcome_of(self.dimension, self.kept)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"rules": list(map(vars, self.rules)), "reasons": list(map(vars, self.reasons))}


class Explanation(NamedTuple):
    """`match` is None where the generic rules ran. `tags` are the template's, unless elements were selected."""

    match: Match | None
    decisions: list[Decision]
    tags: list[TagReport]

    def to_dicts(self) -> list[dict[str, Any]]:
        """The tags come first, under the dimension `tag`, so that every entry has a decision's keys."""
        tags = (
            Decision(tag.place, "tag", tag.name, str(tag).strip(), 0, bool(tag.matched), None, [], []).to_dict()
            | tag.to_dict()
            for tag in self.tags
        )
        return [*tags, *(decision.to_dict() for decision in self.decisions)]


def explain(catalog: Catalog, page: RawPage, select: str | None, auto: bool = False) -> Explanation:
    """Where `auto` gives the entities, its rules and those for metadata are the ones that are explained."""
    parsed = parse(catalog.with_auto(auto), page)
    document = parsed.segmentation.document
    try:
        nodes = list(document.tree.select(select)) if select else None
    except SelectorSyntaxError as error:
        raise InputError(f"--select {select}: not a CSS selector: {error}") from None
    if nodes == []:
        raise InputError(f"--select {select}: nothing on the page matches")
    verdicts = page_verdicts(parsed, parsed.segmenter, nodes)
    if parsed.is_auto:
        return Explanation(None, list(map(_decision_at_source, verdicts)), [])
    decisions = list(map(_decision, verdicts))
    if document.syntax == "json":  # the element that holds such a page's text is none of the user's
        decisions = [replace(one, node="".join(one.node.partition("$")[1:]) or "$") for one in decisions]
    return Explanation(parsed.match, decisions, [] if select else tag_reports(parsed))


def page_verdicts(parsed: ParsedPage, segmenter: Segmenter, nodes: Sequence[Element] | None) -> list[Verdict]:
    """An element whose text is not in the result is never said to be kept, whatever is kept around it."""
    document = parsed.segmentation.document
    if parsed.is_auto:
        from icdl.auto.entities import segmenters_used

        return [verdict for one in segmenters_used(document) for verdict in verdicts_on(one, document, nodes)]
    if nodes is None or document.syntax != "html":
        return list(verdicts_on(segmenter, document, nodes and set(nodes)))
    main_text = _MainText(parsed)
    causes = {node: cause for node in nodes if (cause := main_text.why_without(node))}
    inside = {node for node in nodes if node not in causes}
    verdicts = list(verdicts_on(segmenter, document, inside)) if inside else []
    outside = list(verdicts_on(segmenter, document, causes.keys())) if causes else []
    outside = [one for one in outside if not (one.kept and one.declaration.dimension == "content")]
    weighed = {one.declaration.ref for one in outside if one.declaration.dimension == "content"}
    for node, cause in causes.items():
        if weighed.isdisjoint([node, *node.ancestors, *node.descendants]):
            dropped = Declaration("content", "Text", node, (node,))
            verdicts.append(Verdict(dropped, 0, False, [], None, [PlainReason(0, cause)]))
    return list({verdict.declaration: verdict for verdict in (*verdicts, *outside)}.values())


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


class _MainText:
    """The text that a page's result has."""

    def __init__(self, parsed: ParsedPage) -> None:
        self._letters, self._content = _letters(parsed.iml.text()), main_content(parsed.segmentation)
        own = parsed.segmentation.own
        self._is_named = parsed.names_content and any(one.dimension == "content" for one in own)
        self._cuts = {node: one.name for one in own if one.dimension == "presentation" for node in one.content}

    def _has(self, text: Text) -> bool:
        """A caption or a note can join the text though no rule keeps it. A formula is there, but spelled otherwise."""
        is_there = (letters := _letters(text.data)) in self._letters
        if self._content.holds(text):
            return is_there or any(getattr(above, "tag", "") == "math" for above in text.ancestors)
        return is_there and not self._is_named and len(letters) >= _TELLING_LETTERS

    def why_without(self, element: Element) -> str | None:
        """None if some of the element's text is in it, or the element has no text."""
        texts = [node for node in element.descendants if isinstance(node, Text) and _letters(node.data)]
        line = [one for one in (element, *element.ancestors) if isinstance(one, Element)]
        # What a tag itself selects is read though it is hidden.
        is_unseen = any(map(is_hidden, takewhile(lambda one: not self._content.marks.get(one), line)))
        if not texts or any(map(self._has, texts)):
            return None
        if is_unseen:
            return "it is hidden, so no reader sees it"
        if name := next(filter(None, map(self._cuts.get, line)), None):
            return f"it is in what is marked as {name}, which is cut from the main text"
        if any(map(self._content.holds, texts)):
            return "a clean document leaves out such elements, even inside the main text"
        return "it is outside what the template names as Content" if self._is_named else "no rule takes it for content"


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
