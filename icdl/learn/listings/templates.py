"""A template from a page's records: a container, a block, and a tag for each field."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from turbohtml import Element

from icdl.learn.listings.listing_urls import listing_pattern
from icdl.learn.selectors import Choice, Selector, Target, candidates, lasting_selector
from icdl.model.template import Concept, Group, Has, IcdlFile, Tag, Template, Url
from icdl.records.discovery import Discovery
from icdl.records.field import Field
from icdl.records.samples import spread
from icdl.records.table_rows import HeadedTable
from icdl.urls.page_url import page_url
from pml.document import Document
from pml.errors import InputError
from pml.html.reading import value_of

_CONTAINERS_TRIED = 6
_RECORDS_TRIED = 60


def selecting(selector: Selector) -> dict[str, Any]:
    """A selector as the arguments of a tag, container or block."""
    return {"css": selector.css} if selector.css else {"xpath": selector.xpath}


def _around(heads: Sequence[Element]) -> Iterator[Element]:
    """The elements that hold all the records, from the closest outwards."""
    last = set(heads[-1].ancestors)
    return (node for node in heads[0].ancestors if node in last and isinstance(node, Element))


def _container_and_block(document: Document, heads: Sequence[Element]) -> tuple[Selector, Choice]:
    """The pair that makes the fewest mistakes and should last the longest. A container may match more than once."""
    best: tuple[tuple[int, float], Selector, Choice] | None = None
    for distance, element in enumerate(islice(_around(heads), _CONTAINERS_TRIED)):
        targets = [Target(document, [element])]
        only = lasting_selector(targets)
        for container in dict.fromkeys([*candidates(targets)[:1], *([only.selector] if only else [])]):
            cost = container.cost + 0.3 * distance
            scopes = [node for node in container.select(document) if isinstance(node, Element)]
            if (best and best[0] <= (0, cost + 1)) or (len(scopes) > 8):
                continue
            within = [Target(document, [h for h in heads if scope in h.ancestors], scope) for scope in scopes]
            if block := lasting_selector(within):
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
        if (choice := lasting_selector(targets)) is None:
            return
        yield _tag(field, concept, **selecting(choice.selector))
        targets = [e for e in targets if not choice.selector.select(document, e.scope)]


def list_group(document: Document, heads: Sequence[Element], fields: Sequence[Field], concept: str) -> Group:
    """A container with a block in it. `heads` has each record's element, or first element, in the page's order."""
    container, block = _container_and_block(document, heads)
    tags = [tag for field in fields for tag in field_tags(document, heads, field, concept)]
    inner = Group(kind="block", tags=list(tags), **selecting(block.selector))
    return Group(kind="container", tags=[inner], **selecting(container))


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
    if found.table and (choice := lasting_selector([Target(document, [found.table.element])])) and not choice.mistakes:
        tags = [tag for field in found.fields for tag in _column_tags(found, found.table, field, concept)]
        return Group(kind="table", tags=list(tags), **selecting(choice.selector))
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
