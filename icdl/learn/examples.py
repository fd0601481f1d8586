"""A template from example pages and the values that they should give."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest
from math import inf
from typing import NamedTuple

from turbohtml import Element

from icdl.learn.links import NEXT_PAGE, next_address
from icdl.learn.selectors.json_paths import json_options, json_places, json_sources
from icdl.learn.selectors.places import nearest_text, places_in_json, places_of
from icdl.learn.selectors.records import records_like, span_of
from icdl.learn.selectors.scorer import FieldSample, choose
from icdl.learn.selectors.search import Target, best_selector
from icdl.learn.selectors.trial import run
from icdl.learn.url_patterns import listing_pattern, one_host, open_pattern
from icdl.model.template import Concept, Group, Has, IcdlFile, Tag, Template, Url
from icdl.records.names import readable_type
from icdl.urls.page_url import page_url
from pml.document import Document
from pml.errors import InputError, Level, Problem
from pml.json_node import JsonNode
from pml.nodes import AnyNode, ancestors_or_self

_PLACES_TRIED = 8
MAX_RECORDS = 12
Values = str | list[str | None] | None


class JsonBlock(NamedTuple):
    """`records` has, for each page, the objects that hold the given values, by their place in the lists."""

    group: Group
    records: list[dict[int, JsonNode]]
    cost: float


def _arrays_around(document: Document, node: JsonNode) -> Iterator[JsonNode]:
    """The innermost first."""
    top = next(s.node for s in json_sources(document) if (s.node.parent, s.node.name) == (node.parent, node.name))
    found, at = [], top
    for step in node.steps[:-1]:
        found += [at] * isinstance(at.value, list)
        at = at.at((step,), at.value[step])
    return reversed(found)


def _holders(document: Document, group: Group, column: Sequence[str | None]) -> dict[int, JsonNode]:
    records = (item for item in run(group, document) if isinstance(item, JsonNode))
    found = {}
    for number, value in enumerate(column):
        if value and (record := next((one for one in records if json_places(document, value, one)), None)):
            found[number] = record
    return found


def json_block(pages: Sequence[tuple[Document, Sequence[str | None]]]) -> JsonBlock | None:
    """Each page comes with one field's values, record by record. None if no array has them all, in that order."""
    document, column = pages[0]
    places = json_places(document, next(filter(None, column), ""))[:_PLACES_TRIED]
    ways = [way for node in places for array in _arrays_around(document, node) for way in json_options(document, array)]
    for options, cost in sorted(ways, key=lambda way: way[1]):
        group = Group.from_data({"kind": "block", **options})
        records = [_holders(page, group, values) for page, values in pages]
        if all(len(own) == len([*filter(None, values)]) for own, (_, values) in zip(records, pages, strict=True)):
            return JsonBlock(group, records, cost)
    return None


class Example(NamedTuple):
    """`values` has a text or a list for each `concept.field`, or None where the page has no such value."""

    document: Document
    place: str
    values: Mapping[str, Values]


@dataclass
class Learned:
    """`types` has a suggestion for each field that looks like more than text."""

    model: IcdlFile | None = None
    problems: list[Problem] = field(default_factory=list)
    types: dict[str, str] = field(default_factory=dict)


def one_template(
    documents: Sequence[Document],
    name: str,
    concepts: dict[str, Concept],
    tags: list[Tag | Group],
    *,
    are_lists: bool = False,
) -> IcdlFile:
    """A file whose one template is for the pages like these. That of listings takes their next pages too."""
    urls = [page_url(document.url) for document in documents]
    patterns = [open_pattern(documents)]
    if are_lists and len(own := {listing_pattern(url.iri) for url in urls}) == 1:
        onward = (tag for tag in tags if isinstance(tag, Tag) and tag.content == NEXT_PAGE)
        following = (address for tag in onward for page in documents if (address := next_address(tag, page)))
        patterns = sorted(own | set(map(listing_pattern, following)))
    return IcdlFile(
        host=one_host(urls),
        concepts=concepts,
        templates={name: Template(tags=tags)},
        urls={name: {"": [Url(pattern=pattern) for pattern in patterns]}},
    )


def _listed(values: Values) -> list[str]:
    return [value for value in (values if isinstance(values, list) else [values]) if value]


def learn(examples: Sequence[Example], repeated: Sequence[str] = (), *, types: bool = False) -> Learned:
    """`repeated` names concepts that are records. So is one whose several fields are all lists.

    With `types`, fields take the types that their values suggest.
    """
    one_host([page_url(example.document.url) for example in examples])  # to refuse two sites before the work
    names: dict[str, list[str]] = defaultdict(list)
    for name in dict.fromkeys(name for example in examples for name in example.values):
        names[name.rpartition(".")[0]].append(name)
    if stray := next((concept for concept in repeated if concept not in names), None):
        raise InputError(f"no value is given for the repeated concept '{stray}'")
    learner, tags = _Learner(examples, types), list[Tag | Group]()
    records = [c for c, own in names.items() if c in repeated or (len(own) > 1 and all(map(learner.is_list, own)))]
    for concept, own in names.items():
        tags += learner.block(own) if concept in records else [tag for name in own for tag in learner.page_tags(name)]
    if tags:
        concepts = {concept: Concept(has=has) for concept, has in learner.fields.items()}
        main = next((concept for concept in concepts if concept not in records), None)
        if main:  # records nest in the page's own entity
            concepts[main].has.update({concept: Has() for concept in records if concept in concepts})
        title = main.capitalize() if main else f"{records[0].capitalize()} list"
        learner.result.model = one_template([example.document for example in examples], title, concepts, tags)
    return learner.result


def _record_parts(document: Document, values: list[str]) -> Iterator[AnyNode]:
    """The nodes that have one of a record's values, and then the elements around those that add another."""
    places = [[place.node for place in places_of(document, value, [document.root])] for value in values]
    nodes = [node for own in places for node in own[:_PLACES_TRIED]]
    yield from nodes
    around = [{element for node in own for element in ancestors_or_self(node)} for own in places if own]
    held = Counter(element for own in around for element in own)
    lines = ([*ancestors_or_self(node)] for node in nodes)
    yield from dict.fromkeys(outer for line in lines for inner, outer in pairwise(line) if held[outer] > held[inner])


def _holders_of(
    document: Document, heads: list[Element], rows: Mapping[int, list[str]]
) -> Iterator[tuple[int, list[Element], int]]:
    """For each row of values, in order, the record that has the most of them, and how many that is."""
    start = 0
    for number, values in rows.items():
        most, best = 0, start
        for at in range(start, len(heads)):
            span = span_of(heads[at], heads)
            if (count := sum(bool(places_of(document, value, span)) for value in values)) > most:
                most, best = count, at
            if most == len(values):
                break
        if most:
            yield number, span_of(heads[best], heads), most
            start = best + 1


class _Learner:
    def __init__(self, examples: Sequence[Example], typed: bool) -> None:
        self.examples, self.typed, self.result = examples, typed, Learned()
        self.fields: dict[str, dict[str, Has]] = defaultdict(dict)

    def _report(self, level: Level, code: str, message: str) -> None:
        self.result.problems.append(Problem(level, code, message))

    def is_list(self, name: str) -> bool:
        return any(isinstance(example.values.get(name), list) for example in self.examples)

    def _sample(self, example: Example, name: str, values: list[str], span: list[Element] | None = None) -> FieldSample:
        document, scope = example.document, span[0] if span else None
        places = [places_of(document, value, span) for value in values]
        for value in (value for value, found in zip(values, places, strict=True) if not found):
            if span and places_of(document, value):
                cause = f"'{value[:80]}' is on the page, but not in the record that has the other values given with it"
            else:
                nearest = nearest_text(document, value)
                hint = f"; the nearest text is '{nearest[:120]}'" if nearest else ""
                cause = f"'{value[:80]}' is not in the page{hint}"
            self._report("error", "not-on-page", f"{example.place}: {name}: {cause}")
        return FieldSample(
            document, values if all(places) else None, places[0] if places and all(places) else (), scope
        )

    def _tags(self, name: str, samples: list[FieldSample], places: list[str], many: bool, required: bool) -> list[Tag]:
        if not any(sample.values for sample in samples):
            return []
        chosen, missed = choose(samples, name.rpartition(".")[2], many)
        for place in dict.fromkeys(places[number] for number in sorted(missed)):
            self._report("error", "not-learned", f"{place}: {name}: no tag gives this page's value and the others'")
        if chosen:
            concept, _, key = name.rpartition(".")
            is_address = chosen[0].is_address
            kind = "url" if is_address else readable_type(key, [(s.document, s.values or ()) for s in samples])
            self.fields[concept][key] = Has(type=kind if self.typed or is_address else "text")
            self.result.types |= {name: kind} if kind != self.fields[concept][key].type else {}
        return [locator.tag(name, many=many, required=required and not number) for number, locator in enumerate(chosen)]

    def page_tags(self, name: str) -> list[Tag]:
        """A field that every example has is required, so that a page without it is an error and not a silent null."""
        samples = [
            self._sample(e, name, _listed(e.values[name])) if name in e.values else FieldSample(e.document, None)
            for e in self.examples
        ]
        required = all(_listed(example.values.get(name)) for example in self.examples)
        return self._tags(name, samples, [example.place for example in self.examples], self.is_list(name), required)

    def _records(self, example: Example, names: list[str]) -> tuple[list[Element], dict[int, list[Element]]]:
        """All the page's records, and the elements of those that have the given values, by their place in the lists.

        One field's values also repeat as a table's cells do, so the records are those that hold the most of all fields.
        """
        document, columns = example.document, [self._column(example, name)[:MAX_RECORDS] for name in names]
        rows = {number: _listed([*row]) for number, row in enumerate(zip_longest(*columns)) if any(row)}
        most, best = 0, (list[Element](), dict[int, list[Element]]())
        for node in _record_parts(document, next(iter(rows.values()), [])):
            heads = records_like(document, [node])
            held = list(_holders_of(document, heads, rows))
            if (count := sum(count for _, _, count in held)) > most:
                most, best = count, (heads, {number: span for number, span, _ in held})
            if most == sum(map(len, rows.values())):
                break
        return best

    def _column(self, example: Example, name: str) -> list[str | None]:
        return values if isinstance(values := example.values.get(name), list) else [values]

    def _json_block(self, names: list[str], given: list[Example], shown_cost: float) -> Group | None:
        """A block on the page's JSON, if that has all the values and should outlast a selector of the shown records."""
        columns = {name: [self._column(example, name)[:MAX_RECORDS] for example in given] for name in names}
        key = max(columns.values(), key=lambda own: sum(len(set(_listed(column))) for column in own))
        found = json_block([(example.document, column) for example, column in zip(given, key, strict=True)])
        if found is None or found.cost >= shown_cost:
            return None
        samples: dict[str, list[tuple[FieldSample, str]]] = defaultdict(list)
        for name in names:
            for example, column, records in zip(given, columns[name], found.records, strict=True):
                for record, value in ((records[n], value) for n, value in enumerate(column) if n in records):
                    places = places_in_json(example.document, value, record) if value else []
                    if value and not places:
                        return None
                    samples[name].append((FieldSample(example.document, _listed(value), places, record), example.place))
        for name, own in samples.items():
            found.group.tags.extend(self._tags(name, [s for s, _ in own], [place for _, place in own], False, False))
        return found.group

    def block(self, names: list[str]) -> list[Group]:
        given = [example for example in self.examples if any(_listed(example.values.get(name)) for name in names)]
        pages = [(example, *found) for example in given if (found := self._records(example, names))[1]]
        choice = best_selector([Target(e.document, heads) for e, heads, _ in pages])
        shown_cost = choice.selector.cost if choice and len(pages) == len(given) else inf
        if given and (in_json := self._json_block(names, given, shown_cost)):
            return [in_json]
        if choice is None:
            for example in given:
                for name in names:
                    self._sample(example, name, _listed(example.values.get(name)))
            self._report("error", "not-learned", f"{', '.join(names)}: no page has two or more records like these")
            return []
        tags = []
        for name in names:
            rows = [(e, self._column(e, name)[n : n + 1], span) for e, _, spans in pages for n, span in spans.items()]
            samples = [self._sample(example, name, _listed(cell), span) for example, cell, span in rows if cell]
            tags += self._tags(name, samples, [example.place for example, cell, _ in rows if cell], False, False)
        return [Group(kind="block", tags=list(tags), **choice.selector.options)] if tags else []
