"""Entities and links, put together from a page's metadata declarations."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from icdl.compile.compiler import PART, Compiled
from icdl.compile.outline import Binding, EntityShape, Pick, Scope, Slot
from icdl.extract.entities import Entity, Extraction, id_iri, page_iri
from icdl.extract.languages import TextPlace, language_at
from icdl.extract.next_page import onward_address
from icdl.messages import quoted
from icdl.urls.page_url import PageUrl
from icdl.values import Conventions
from icdl.xpath.item_texts import link_address
from icdl.xpath.typed_values import HtmlWriter, ValueReader
from pml.document import Document, read_html
from pml.engine import Segmentation, Segmenter
from pml.errors import InputError, Level, Problem
from pml.nodes import AnyNode, Excerpt, Item, is_node
from pml.text import collapse

MAX_ALIKE_PROBLEMS = 5


@dataclass(eq=False)
class _Record:
    """An entity in the making. `filled_by` holds the binding that each field's values come from."""

    form: EntityShape
    values: dict[str, list[Any]] = field(default_factory=dict)
    filled_by: dict[str, Binding] = field(default_factory=dict)
    languages: dict[tuple[str, int], str | None] = field(default_factory=dict)


def extract(
    compiled: Compiled, segmentation: Segmentation, url: PageUrl, captures: Mapping[str, str], write_html: HtmlWriter
) -> Extraction:
    return _Assembly(compiled, segmentation, url, write_html).run(captures)


class _Assembly:
    def __init__(self, compiled: Compiled, segmentation: Segmentation, url: PageUrl, write_html: HtmlWriter) -> None:
        self.outline, self.shape, self.ontology = compiled.outline, compiled.shape, compiled.shape.ontology
        self.document, self.url = segmentation.document, url
        self.reader = ValueReader(self.document, write_html)
        self.declared = {
            (d.ref, int(part)): d.content for d in segmentation.own for key, part in d.notes if key == PART
        }
        self.result = Extraction()
        self.links: dict[tuple[str, str | None], None] = {}
        self.onward: dict[str, dict[str, str]] = {}
        self.dead_ends: dict[str, tuple[Pick, str]] = {}
        self.astray: dict[str, tuple[Pick, Item]] = {}
        self.applied: set[str] = set()
        self.unnested: list[_Record] = []
        self.numbers: dict[str, int] = defaultdict(int)
        self.problems: dict[tuple[Level, str, str], list[str]] = defaultdict(list)
        self.has_content = False
        self.segmenter = compiled.segmenter
        self.computed: dict[int, tuple[Item, ...]] = {}

    def run(self, captures: Mapping[str, str]) -> Extraction:
        page, result = self.outline.page, self.result
        records = {form: _Record(form) for form in self.shape.made[page]}
        self._fill(page, self.document.tree, records)
        for name, text in captures.items():
            concept, known = self.ontology.resolve(name)
            values = records[self.shape.filled[page][concept]].values
            if known.name not in values and (text := collapse(text)):
                values[known.name] = [
                    self._attempt(name, page.pick, self.reader.typed, text, known.type, Conventions())
                ]
        result.entities = [self._entity(record, True) for record in records.values()]
        result.entities += [self._entity(record, False) for record in self.unnested]
        result.links = [{"url": url, "template": template} for url, template in self.links] + [*self.onward.values()]
        self._report_gaps()
        for (level, code, place), causes in self.problems.items():
            shown = list(dict.fromkeys(causes))[:MAX_ALIKE_PROBLEMS]
            result.problems += [Problem(level, code, f"{place}: {cause}") for cause in shown]
            if more := len(causes) - len(shown):
                result.problems.append(Problem(level, code, f"{place}: and {more:,} more of that kind"))
        return result

    def _report(self, level: Level, code: str, pick: Pick, cause: str) -> None:
        self.problems[level, code, pick.place].append(cause)

    def _report_gaps(self) -> None:
        page = self.outline.page
        if self.computed and not self.result.found:
            self.result.found = not _same_on_an_empty_page(self.segmenter, self.document, self.computed)
        if self.outline.only_cuts:  # the generic rules find its text, so a page with no clutter is no fault
            self.result.found = self.document.syntax == "html"
        if not self.result.found:
            self._report(
                "error", "nothing-found", page.pick, f"the template '{self.outline.name}' found nothing on this page"
            )
        if self.document.syntax == "json":
            self._report_html_tags()
        for rel, (pick, cause) in self.dead_ends.items():
            if rel not in self.onward:
                self._report("error", "no-address", pick, f"{rel.title()} Page {cause}")
        if self.astray:
            self._report_astray()
        if page.content and not self.has_content:
            required = any(pick.tag and pick.tag.required for pick in page.content)
            cause = "Content matched nothing" + ", so the generic rules find the text" * (
                self.document.syntax == "html"
            )
            self._report("error" if required else "warning", "no-content", page.content[0], cause)

    def _report_astray(self) -> None:
        """One link elsewhere is usual in a list. If all go elsewhere, the pattern or the site's URLs have changed."""
        used = self.applied | {template for _, template in self.links}
        for name, (pick, item) in self.astray.items():
            if name not in used:
                cause = f"no link here fits the urls of '{name}', so all were left out"
                self._report("warning", "no-match", pick, f"{cause}, such as {link_address(self.document, item)}")

    def _report_html_tags(self) -> None:
        """A bare `name` is CSS, and is easily written for the member of that name."""
        for name, binding in (pair for scope in self.outline.page.walk() for pair in scope.bindings.items()):
            if all(tag.css and not tag.reads_json for tag in binding.tags()):
                cause = f"{name}: the page is JSON, where CSS finds nothing; write {{json: …}}"
                self._report("warning", "bad-json", binding.picks[0], cause)

    def _items(self, node: AnyNode, pick: Pick) -> tuple[Item, ...]:
        return self.declared.get((node, pick.part), ())

    def _fill(self, scope: Scope, node: AnyNode, records: dict[EntityShape, _Record]) -> None:
        for name, binding in scope.bindings.items():
            if matched := [pick for pick in binding.picks if (node, pick.part) in self.declared]:
                pick = matched[0] if len(matched) == 1 else self._readable(name, binding, matched, node)
                self._bind(name, binding, pick, node, records[self.shape.filled[scope][binding.concept]])
        if scope.content and any(self._items(node, pick) for pick in scope.content):
            self.has_content = self.result.found = True
        for template, pick in scope.links:
            for item in self._items(node, pick):
                if (target := link_address(self.document, item) or "").startswith("http"):
                    self.links[target, template] = None
                    self.result.found = True
        for template, pick in scope.astray:
            for item in self._items(node, pick):
                self.astray.setdefault(template, (pick, item))
        for rel, pick in scope.onward:
            try:
                if address := onward_address(self.document, self._items(node, pick), self.url.iri):
                    self.onward.setdefault(rel, {"url": address, "template": self.outline.name, "rel": rel})
            except ValueError as error:
                self.dead_ends.setdefault(rel, (pick, str(error)))
        for pick in scope.too_deep:
            if any(link_address(self.document, item) is None for item in self._items(node, pick)):
                cause = f"this is past {self.outline.site.limits.references}, so the rest is not read"
                self._report("warning", "too-deep", pick, cause)
        for child in scope.children:
            for item in self._items(node, child.pick):
                if is_node(item):
                    self._repeat(child, item, records)

    def _repeat(self, scope: Scope, node: AnyNode, outer: dict[EntityShape, _Record]) -> None:
        own = {form: _Record(form) for form in self.shape.made[scope]}
        position = len(self.unnested)
        self._fill(scope, node, outer | own)
        if (tag := scope.pick.tag) and tag.reference and any(record.values for record in own.values()):
            self.applied.add(tag.reference.strip())
        for form, record in own.items():
            if record.values and form.outer:
                outer[form.outer].values.setdefault(form.concept, []).append(record)
        self.unnested[position:position] = [record for form, record in own.items() if record.values and not form.outer]

    def _readable(self, name: str, binding: Binding, matched: list[Pick], node: AnyNode) -> Pick:
        """The rules go on past a tag that can't be read. If the last can't be either, the first is reported."""
        first, last, kind = matched[0], matched[-1], binding.property.type
        if not (last.tag and self.reader.can_read(self._items(node, last), kind, last.tag, last.locale)):
            return first
        text = quoted(self.reader.text(self._items(node, first)[0], kind))
        self._report("warning", "fallback", first, f"{name}: {text} can't be read, so a later tag gave the value")
        return last

    def _bind(self, name: str, binding: Binding, pick: Pick, node: AnyNode, record: _Record) -> None:
        assert pick.tag is not None
        items = self._items(node, pick)
        if not self.result.found and all(map(_is_computed, items)):
            self.computed[pick.part] = items
        else:
            self.result.found = True
        key, kind = binding.property.name, binding.property.type
        if record.filled_by.setdefault(key, binding) is not binding:
            return  # an earlier tag has given this field its value
        currencies: Sequence[Item | None] = [None] * len(items)
        if pick.currency:
            paired = self._attempt(name, pick, self.reader.paired, self._items(node, pick.currency), len(items))
            currencies = paired or currencies
        if len(items) > 1 and not any(tag.gives_list for tag in binding.tags()):
            first = self.reader.text(items[0], kind)
            if other := next((text for item in items[1:] if (text := self.reader.text(item, kind)) != first), None):
                cause = f"{name} matched {len(items)} times; took {quoted(first)}, not {quoted(other)}"
                self._report("warning", "several-values", pick, cause)
            items = items[:1]
        values = record.values.setdefault(key, [])
        for item, currency in zip(items, currencies, strict=False):
            try:
                if (value := self.reader.value(item, kind, pick.tag, pick.locale, currency)) is not None:
                    if binding.property.language is True and not pick.tag.map:  # a map's text isn't the page's
                        record.languages[key, len(values)] = language_at(self.document, item, node)
                    values.append(value)
            except ValueError as error:
                self._report("error", "bad-value", pick, f"{name}: {error}")
                values.append(None)

    def _attempt(self, name: str, pick: Pick, read: Callable[..., Any], *arguments: object) -> Any:
        """What `read` gives, or None and an error about the field `name`."""
        try:
            return read(*arguments)
        except ValueError as error:
            self._report("error", "bad-value", pick, f"{name}: {error}")
            return None

    def _missing(self, slot: Slot) -> list[Any]:
        """The default of a field that has no value. If it is required, that is an error all the same."""
        picks = [(f"{b.concept}.{b.property.name}", b.property.type, pick) for b in slot.bindings for pick in b.picks]
        for name, _, pick in picks:
            if pick.tag and pick.tag.required:
                self._report("error", "required", pick, f"{name} is required, but has no value on this page")
                break
        for name, kind, pick in picks:
            if pick.tag and pick.tag.default is not None:
                if not pick.tag.default and kind != "text":
                    return [None]
                return [self._attempt(name, pick, self.reader.constant, pick.tag.default, kind, pick.tag, pick.locale)]
        return []

    def _entity(self, record: _Record, on_page: bool) -> Entity:
        concept, slots = record.form.concept, record.form.slots
        self.numbers[concept] += not on_page
        number = "" if on_page else f"/{self.numbers[concept]}"
        entity: Entity = {"@type": concept, "@id": page_iri(self.url, concept) + number}
        for name in self.ontology.fields(concept):
            if (slot := slots.get(name)) and (name in record.values or not slot.optional):
                values = record.values.get(name) or self._missing(slot)
                values = [self._entity(value, False) for value in values] if slot.nested else values
                entity[name] = values if slot.many else next(iter(values), None)
        if "id" in record.values and isinstance(identifier := entity.get("id"), (str, int, float)):
            entity["@id"] = id_iri(self.url, concept, identifier)
        for (name, position), language in record.languages.items():
            place = TextPlace(entity["@id"], name, position, record.values[name][position])
            self.result.languages.setdefault(place, []).append(language)
        return entity


def _is_computed(item: Item) -> bool:
    """Whether an expression made the item, rather than took it from the page."""
    return not (is_node(item) or isinstance(item, Excerpt))


def _same_on_an_empty_page(segmenter: Segmenter, document: Document, computed: Mapping[int, tuple[Item, ...]]) -> bool:
    """Whether each part of a template would give these very items on a page with nothing in it."""
    try:
        declarations = segmenter.segment(read_html("", document.url, limits=document.limits)).own
    except InputError:
        return False
    blank = {part: d.content for d in declarations for key, part in d.notes if key == PART}
    return all(blank.get(str(part)) == items for part, items in computed.items())
