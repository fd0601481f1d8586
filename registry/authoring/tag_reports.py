"""What each tag of a template matched and gave on a page."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from turbohtml import Element

from icdl.compile.selections import currency_values
from icdl.compile.site import Site
from icdl.learn.selectors.nearest import NearestSelector
from icdl.learn.selectors.trial import run, selected, selector_keys
from icdl.messages import quoted, written_keys
from icdl.model.template import CONTENT, LINKED_PAGE, ONWARD, Group, Tag, ValueType, predefined
from icdl.xpath.functions import LIBRARY
from icdl.xpath.item_texts import link_address
from icdl.xpath.typed_values import ValueReader
from pml.document import Document
from pml.errors import InputError
from pml.nodes import Item, is_node
from pml.xpath import Expression
from registry.catalog.catalog import Catalog
from registry.display import counted
from registry.net.raw_page import RawPage
from registry.page.parsed import ParsedPage
from registry.page.pipeline import parse

_SHOWN_VALUES, _SHOWN_CHARACTERS = 3, 60


@dataclass(frozen=True)
class TagReport:
    """`name` is the tag's field, or a group's kind, and `depth` counts the groups around it.

    Of the nodes `matched`, `given` had a value, and `values` has the first few, cut short. Where there is none, `note`
    says why, and `nearest` has the keys of the nearest selector that would give one.
    """

    name: str
    place: str
    depth: int
    selector: dict[str, str]
    matched: int = 0
    given: int = 0
    values: list[Any] = field(default_factory=list)
    note: str | None = None
    nearest: dict[str, str] | None = None

    def __str__(self) -> str:
        parts = [f"{'  ' * self.depth}{self.name} {written_keys(self.selector)}: {counted(self.matched, 'node')}"]
        if self.values:
            more = f" and {self.given - len(self.values):,} more" * (self.given > len(self.values))
            parts[0] += ", gave " + ", ".join(json.dumps(one, ensure_ascii=False) for one in self.values) + more
        nearest = f"nearest: {written_keys(self.nearest)}" if self.nearest else None
        return "; ".join(filter(None, [*parts, self.note, nearest]))

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


def _short(value: Any) -> Any:
    return value[:_SHOWN_CHARACTERS] + "…" if isinstance(value, str) and len(value) > _SHOWN_CHARACTERS else value


def explain_tags(catalog: Catalog, page: RawPage) -> list[TagReport]:
    return tag_reports(parse(catalog, page, judged=False))


def tag_reports(parsed: ParsedPage) -> list[TagReport]:
    """In the template's order. A template that is applied in place follows the first tag that refers to it."""
    if parsed.chosen is None:
        return []
    document = parsed.segmentation.document
    faults = len(document.faults)
    try:
        return [*_TagReporter(parsed.chosen.files.site, document).template(parsed.chosen.match.template, [None], 0)]
    finally:
        del document.faults[faults:]  # those of selectors that were only tried


class _TagReporter:
    def __init__(self, site: Site, document: Document) -> None:
        self.site, self.document, self.nearest = site, document, NearestSelector(document)
        self.reader = ValueReader(document, lambda _, element: element.inner_html)
        self._reported: set[str] = set()

    def template(self, name: str, scopes: Sequence[Any], depth: int, locale: str | None = None) -> Iterator[TagReport]:
        if name not in self._reported:
            self._reported.add(name)
            file, template = self.site.templates[name]
            yield from self._entries(template.tags, scopes, depth, file, template.locale or locale)

    def _entries(
        self, entries: list[Tag | Group], scopes: Sequence[Any], depth: int, file: str, locale: str | None
    ) -> Iterator[TagReport]:
        filled: set[str] = set()
        for entry in entries:
            name = entry.kind if isinstance(entry, Group) else entry.content or f"reference {entry.reference}"
            report, nodes = TagReport(name, f"{file}:{entry.line}", depth, selector_keys(entry)), list[Item]()
            try:
                nodes = [node for scope in scopes for node in self._nodes(entry, scope)]
                report = replace(report, matched=len(nodes))
                if isinstance(entry, Tag):
                    report = self._with_values(report, entry, nodes, scopes, locale)
            except InputError as error:
                report = replace(report, note=str(error))
            if not scopes:
                report = replace(report, note="what it stands in matched nothing")
            elif name in filled and len(scopes) == 1:
                report = replace(report, note="not needed, as an earlier tag gave the value")
            elif not (report.given or (isinstance(entry, Group) and nodes)):
                report = self._with_nearest(report, entry, scopes)
            elif "." in name and report.given > len(scopes) == 1 and not self._is_list(entries, name):
                report = replace(report, note=report.note or "the first is taken; `many: true` takes all")
            if report.values and "." in name:
                filled.add(name)
            yield report
            if isinstance(entry, Group):
                yield from self._entries(entry.tags, [*filter(is_node, nodes)], depth + 1, file, locale)
            elif (reference := (entry.reference or "").strip()) in self.site.templates:
                has_urls = bool(self.site.routes_to(reference))
                inner = [n for n in nodes if is_node(n) and not (has_urls and link_address(self.document, n))]
                if not has_urls or any(isinstance(node, Element) for node in inner):
                    yield from self.template(reference, inner, depth + 1, locale)

    @staticmethod
    def _is_list(entries: list[Tag | Group], name: str) -> bool:
        return any(isinstance(one, Tag) and one.content == name and one.gives_list for one in entries)

    def _nodes(self, entry: Tag | Group, scope: Any) -> list[Item]:
        return selected(entry, self.document, scope) if isinstance(entry, Tag) else run(entry, self.document, scope)

    def _kind(self, entry: Tag | Group) -> ValueType | None:
        """None where the nodes themselves are what is wanted."""
        if isinstance(entry, Group) or not entry.content:
            return None
        if name := predefined(entry.content):
            return "url" if name in (LINKED_PAGE, *ONWARD) else "text" if name == CONTENT else None
        return self.site.ontology.resolve(entry.content)[1].type

    def _with_values(
        self, report: TagReport, tag: Tag, nodes: list[Item], scopes: Sequence[Any], locale: str | None
    ) -> TagReport:
        if (kind := self._kind(tag)) is None:
            return replace(report, given=len(nodes))
        values, faults = [], []
        for scope in scopes:
            items = run(tag, self.document, scope, kind)
            for position, item in enumerate(items):
                try:
                    currency = self._currency(tag, scope, position, len(items))
                    if (value := self.reader.value(item, kind, tag, locale, currency)) is not None:
                        values.append(_short(value))
                except ValueError as error:
                    faults.append(str(error))
        note = next(iter(faults), None)
        if nodes and not values and not note:
            note = self._why_empty(tag, nodes, scopes, kind)
        return replace(report, given=len(values), values=values[:_SHOWN_VALUES], note=note)

    def _currency(self, tag: Tag, scope: Any, position: int, count: int) -> Item | None:
        if (tree := currency_values(tag, None if scope is None else lambda whole: whole)) is None:
            return None
        found = tuple(Expression(tree, LIBRARY).select(self.document, scope))
        return paired[position] if (paired := self.reader.paired(found, count)) else None

    def _why_empty(self, tag: Tag, nodes: list[Item], scopes: Sequence[Any], kind: ValueType) -> str:
        if tag.regex or tag.regex_all:
            whole = tag.changed(regex=None, regex_all=None)
            for item in (item for scope in scopes for item in run(whole, self.document, scope, kind)):
                return f"the regex doesn't match {quoted(self.reader.text(item, kind))}"
        if tag.attribute and isinstance(first := nodes[0], Element) and first.attr(tag.attribute) is None:
            return f"no attribute '{tag.attribute}'; the first has {', '.join(first.attrs) or 'none'}"
        return "no address there" if kind == "url" else "no text there"

    def _with_nearest(self, report: TagReport, entry: Tag | Group, scopes: Sequence[Any]) -> TagReport:
        """A selector that has found its nodes is left as it is, unless they lack the attribute."""
        if report.matched and not (report.note or "").startswith("no attribute"):
            return report
        if nearest := self.nearest.find(entry, scopes, self._kind(entry) or "text"):
            report = replace(report, nearest=selector_keys(nearest))
        if report.note or scopes[0] is None or entry.reads_json:
            return report
        outside = len(self._nodes(entry, None)) if entry.selectors and not getattr(entry, "column", None) else 0
        return replace(report, note=f"it matches {outside:,} outside what it stands in") if outside else report
