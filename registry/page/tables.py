"""Results as flat rows, and rows as CSV that is safe to open in a spreadsheet."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Any, TypeAlias, TypeGuard

from icdl.urls.page_url import page_url
from registry.catalog.catalog import Catalog

if TYPE_CHECKING:
    from icdl.compile.site import Site

Row: TypeAlias = dict[str, Any]
TIME = "@time"


def rows(result: Mapping[str, Any]) -> Iterator[Row]:
    """A row for each entity, where a nested one names its `@parent`. A page with no entities is one row."""
    place = {"@page": result["url"]} | ({TIME: result["time"]} if "time" in result else {})
    if "text" in result and "metadata" in result and not result["entities"]:
        yield {**place, "@type": "page", **result["metadata"], "text": result["text"]}
    for entity in result["entities"]:
        yield from _entity_rows(entity, place)


def _entity_rows(entity: Row, place: Row) -> Iterator[Row]:
    row, nested = dict(place), []
    for key, value in entity.items():
        if isinstance(value, dict):
            row |= {key: value["amount"], f"{key}.currency": value["currency"]}
        elif is_nested(value):
            nested += value
            row[key] = [inner["@id"] for inner in value]
        else:
            row[key] = value
    yield row
    for inner in nested:
        yield from _entity_rows(inner, place | {"@parent": entity["@id"]})


def is_nested(value: object) -> TypeGuard[list[Row]]:
    """Whether a field holds entities."""
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict) and "@id" in value[0]


def without_ids(value: Any) -> Any:
    """An `@id` follows from the URL and the fields, so it would only repeat their differences."""
    if isinstance(value, dict):
        return {key: without_ids(part) for key, part in value.items() if key != "@id"}
    return list(map(without_ids, value)) if isinstance(value, list) else value


def cell(value: object) -> str:
    """Lists are JSON. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if isinstance(value, str):
        return (
            "'" + value if value.lstrip().startswith(("=", "+", "-", "@")) or value.startswith(("\t", "\r")) else value
        )
    if isinstance(value, Decimal):
        return str(value)
    return "" if value is None or value == [] else json.dumps(value, ensure_ascii=False)


def column_name(key: str) -> str:
    """A spreadsheet takes a leading @ for a formula."""
    return "_" + key[1:] if key.startswith("@") else key


def to_csv(table: Iterable[Row]) -> str:
    listed = list(table)
    columns = list(dict.fromkeys(key for row in listed for key in row))
    lines = ([row.get(column) for column in columns] for row in listed)
    return csv_lines([list(map(column_name, columns)), *lines] if columns else [])


def csv_lines(lines: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(cell, line) for line in lines)
    return text.getvalue()


def with_blank_prices(result: dict[str, Any], site: "Site | None") -> dict[str, Any]:
    """The result, with a null amount and currency in place of each null price."""
    if site is None:
        return result

    def filled(entity: Any) -> Any:
        if not isinstance(entity, dict) or entity.get("@type") not in site.ontology.classes:
            return entity
        fields, own = site.ontology.fields(entity["@type"]), dict(entity)
        for name, value in entity.items():
            if isinstance(value, list):
                own[name] = list(map(filled, value))
            elif value is None and name in fields and fields[name].type == "price":
                own[name] = {"amount": None, "currency": None}
        return own

    return result | {"entities": list(map(filled, result["entities"]))}


def for_tables(result: dict[str, Any], catalog: Catalog) -> dict[str, Any]:
    """The same for a result whose page is gone, so that its template is looked up again."""
    return with_blank_prices(result, site_of(result, catalog))


def site_of(result: Mapping[str, Any], catalog: Catalog) -> "Site | None":
    """The one whose concepts a result's entities have."""
    if not result["entities"]:
        return None
    if result["template"] is None:
        from icdl.auto.entities import concepts

        return concepts()
    candidates = catalog.candidates(page_url(result["url"]), platforms=True)
    sites = (one.files.site for one in candidates if one.match.template == result["template"])
    return next(sites, None)


def lineages(site: "Site | None") -> dict[str, list[str]]:
    """Each concept, with itself and those that it inherits from."""
    if site is None:
        return {}
    return {concept: [one.name for one in site.ontology.lineage(concept)] for concept in site.ontology.classes}
