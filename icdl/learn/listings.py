"""A template from a page's records: a container, a block, and a tag for each field."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from turbohtml import Element

from icdl.learn.selectors.paths import NodePath
from icdl.learn.selectors.search import Choice, Target, best_selector, candidates
from icdl.learn.selectors.trial import NO_ADDRESS, trial
from icdl.learn.url_patterns import listing_pattern
from icdl.model.template import Concept, Group, Has, IcdlFile, Tag, Template, Url
from icdl.records.discovery import Discovery
from icdl.records.fields import Field
from icdl.records.samples import spread
from icdl.records.table_rows import HeadedTable
from icdl.urls.page_url import page_url
from pml.document import Document
from pml.errors import InputError, Problem
from pml.html.node_text import value_of

_CONTAINERS_TRIED = 6
_RECORDS_TRIED = 60


def _around(heads: Sequence[Element]) -> Iterator[Element]:
    """The elements that hold all the records, from the closest outwards."""
    last = set(heads[-1].ancestors)
    return (node for node in heads[0].ancestors if node in last and isinstance(node, Element))


def _container_and_block(document: Document, heads: Sequence[Element]) -> tuple[NodePath, Choice]:
    """The pair that makes the fewest mistakes and should last the longest. A container may match more than once."""
    best: tuple[tuple[int, float], NodePath, Choice] | None = None
    for distance, element in enumerate(islice(_around(heads), _CONTAINERS_TRIED)):
        targets = [Target(document, [element])]
        only = best_selector(targets)
        for container in dict.fromkeys([*candidates(targets)[:1], *([only.selector] if only else [])]):
            cost = container.cost + 0.3 * distance
            scopes = [node for node in container.select(document) if isinstance(node, Element)]
            if (best and best[0] <= (0, cost + 1)) or (len(scopes) > 8):
                continue
            within = [Target(document, [h for h in heads if scope in h.ancestors], scope) for scope in scopes]
            if block := best_selector(within):
                merit = block.mistakes, cost + block.selector.cost + 0.3 * (len(scopes) > 1)
                best = min(best or (merit, container, block), (merit, container, block), key=lambda entry: entry[0])
    if best is None:
        raise InputError("no selector reaches these records")
    return best[1], best[2]


def _tag(field: Field, concept: str, **where: Any) -> Tag:
    return Tag(content=f"{concept}.{field.name}", many=field.many, regex=field.regex, format=field.format, **where)


def field_tags(document: Document, heads: Sequence[Element], field: Field, concept: str) -> Iterator[Tag]:
    """One tag, and a fallback for the records that it finds nothing in."""
    targets = [Target(document, nodes, head) for head, nodes in zip(heads, field.nodes, strict=True)]
    targets = spread([e for e in targets if e.nodes], _RECORDS_TRIED) + spread(
        [e for e in targets if not e.nodes], _RECORDS_TRIED
    )
    for _ in range(2):
        if (choice := best_selector(targets)) is None:
            return
        yield _tag(field, concept, **choice.selector.options)
        targets = [e for e in targets if not choice.selector.select(document, e.scope)]


def list_group(document: Document, heads: Sequence[Element], fields: Sequence[Field], concept: str) -> Group:
    """A container with a block in it. `heads` has each record's element, or first element, in the page's order."""
    container, block = _container_and_block(document, heads)
    tags = [tag for field in fields for tag in field_tags(document, heads, field, concept)]
    inner = Group(kind="block", tags=list(tags), **block.selector.options)
    return Group(kind="container", tags=[inner], **container.options)


def _column_tags(found: Discovery, table: HeadedTable, field: Field, concept: str) -> Iterator[Tag]:
    """A field by its column's header, and by a selector in the cell where it is only a part of that."""
    rows = [record.head for record in found.records]
    if (place := table.place_of(rows, field)) is None:
        yield from field_tags(found.document, rows, field, concept)
        return
    cells = [next(iter(table.grid.body[row].cells[place:]), None) or row for row in rows]
    pairs = [(cell, nodes) for cell, nodes in zip(cells, field.nodes, strict=True) if nodes or cell.tag != "tr"]
    if field.type != "url" and all(value_of(cell) == "".join(map(value_of, nodes[:2])) for cell, nodes in pairs):
        yield _tag(field, concept, column=table.header(place))
    else:
        inner = field_tags(found.document, cells, field, concept)
        yield from (tag.changed(column=table.header(place)) for tag in inner)


def records_group(found: Discovery, concept: str) -> Group:
    """A block on JSON, a table, or a container with a block in it."""
    document = found.document
    if found.json_path:
        tags = [_tag(field, concept, json_path=field.json_path) for field in found.fields]
        return Group(kind="block", json_path=found.json_path, tags=list(tags))
    if found.table and (choice := best_selector([Target(document, [found.table.element])])) and not choice.mistakes:
        tags = [tag for field in found.fields for tag in _column_tags(found, found.table, field, concept)]
        return Group(kind="table", tags=list(tags), **choice.selector.options)
    return list_group(document, [record.head for record in found.records], found.fields, concept)


def list_template(found: Discovery, concept: str = "item", other_urls: Sequence[str] = ()) -> IcdlFile:
    """A whole file for the page's site. If the page has no address, it is for any URL of any host."""
    document, fields = found.document, found.fields
    if not re.fullmatch(r"[^\W\d]\w*", concept):
        raise InputError(f"'{concept}' can't name a concept; expected letters, digits and _, such as product")
    if not fields:
        raise InputError("the records have no parts that line up, so a template would extract nothing")
    host = page_url(document.url).host if document.url else "*"
    urls = [url for url in (document.url, *other_urls) if url and page_url(url).host == host]
    patterns = dict.fromkeys(map(listing_pattern, urls)) or ["/.*"]
    name = f"{concept.capitalize()} list"
    return IcdlFile(
        host=host,
        concepts={concept: Concept(has={field.name: Has(type=field.type) for field in fields})},
        templates={name: Template(tags=[records_group(found, concept)])},
        urls={name: {"": [Url(pattern=pattern) for pattern in patterns]}},
    )


def differences(model: IcdlFile, discovery: Discovery, file: str = "template") -> list[Problem]:
    """Where the template's result departs from the discovered records, as warnings."""
    document = discovery.document
    if not document.url:  # links need some address to be read against
        document = Document(document.tree, NO_ADDRESS, limits=document.limits, syntax=document.syntax)
    extraction = trial(model, document, file)
    found, wanted = extraction.entities, discovery.records
    causes = [problem.message for problem in extraction.problems if problem.level == "error"][:3]
    if len(found) != len(wanted):
        causes.append(f"{file} extracts {len(found)} records where {len(wanted)} were discovered")
    elif found:
        for field in (field for field in discovery.fields if field.name in found[0]):
            if wrong := sum(e[field.name] != v for e, v in zip(found, field.values(document), strict=True)):
                causes.append(f"{file} gives another {field.name} for {wrong} of {len(wanted)} records")
    return [Problem("warning", "template-differs", cause) for cause in causes]


class DraftedTemplate(NamedTuple):
    """With no `model`, an error among the `problems` says why."""

    model: IcdlFile | None
    problems: list[Problem]


def draft(pages: Mapping[str, Discovery], concept: str = "item", file: str = "the template") -> DraftedTemplate:
    """`pages` has each page's discovery under its name. The first that has fields gives the template."""
    listed = {name: found for name, found in pages.items() if found.fields}
    if not listed:
        return DraftedTemplate(
            None, [Problem("error", "no-list", f"{file}: not written, as no page has a list with fields")]
        )
    first = next(iter(listed.values()))
    urls = [found.document.url for found in listed.values()]
    model = list_template(first, concept, urls)
    return DraftedTemplate(model, differences(model, first, file))
