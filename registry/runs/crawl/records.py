"""Putting together what a site spreads over several pages: entities with one id, and articles in parts."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from typing import Any

from pml.errors import Problem
from registry.catalog.catalog import Catalog
from registry.page.pipeline import parse
from registry.runs.batch.outcome import Outcome
from registry.runs.crawl.rows import CrawlOutcome, Row
from registry.runs.crawl.state import CrawlState

_TEXTS = {"text": "text", "markdown": "markdown", "iml": "xml"}


def stored_records(state: CrawlState) -> Iterator[dict[str, Any]]:
    return records(json.loads(row.data) for row in state.rows() if row.status == "done" and row.data)


def records(results: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """One for each entity's `@id`, in the order in which they first came. They are sorted on disk."""
    with closing(sqlite3.connect("")) as db:
        db.execute("CREATE TABLE seen (id, url, company, entity)")
        for result in results:
            rows = ((e["@id"], result["url"], len(result["entities"]), json.dumps(e)) for e in result["entities"])
            db.executemany("INSERT INTO seen VALUES (?, ?, ?, ?)", rows)
        # A page that is about the entity alone outranks a list, which often shortens its values.
        query = "SELECT id, url, entity FROM seen ORDER BY min(rowid) OVER (PARTITION BY id), company, rowid"
        for _, group in groupby(db.execute(query), key=lambda row: row[0]):
            yield _joined([(url, json.loads(entity)) for _, url, entity in group])


def _joined(sightings: list[tuple[str, dict[str, Any]]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    sources: dict[str, list[str]] = {}
    conflicts: dict[str, list[dict[str, Any]]] = {}
    listed: dict[str, set[str]] = {}
    for url, entity in sightings:
        for key, value in entity.items():
            if key[0] == "@" or value in (None, []):
                record.setdefault(key, value)
            elif key not in sources:
                record[key], sources[key] = value, [url]
            elif value == record[key]:
                sources[key] += [url] * (url != sources[key][-1])
            elif isinstance(value, list) and isinstance(record[key], list):  # such as reviews, a page at a time
                if key not in listed:
                    listed[key] = set(map(_spelled, record[key]))
                new = [item for item in value if _spelled(item) not in listed[key]]
                record[key] += new
                listed[key].update(map(_spelled, new))
                sources[key].append(url)
            else:
                conflicts.setdefault(key, []).append({"value": value, "source": url})
    return record | {"@sources": sources} | ({"@conflicts": conflicts} if conflicts else {})


def _spelled(value: object) -> str:
    return json.dumps(value, sort_keys=True)


def disagreements(record: dict[str, Any]) -> Iterator[Problem]:
    for key, others in record.get("@conflicts", {}).items():
        taken, other = (json.dumps(value, ensure_ascii=False)[:80] for value in (record[key], others[0]["value"]))
        cause = f"{key} is {taken} on {record['@sources'][key][0]}, but {other} on {others[0]['source']}"
        yield Problem("warning", "conflict", f"{record['@id']}: {cause}")


def _next_part(state: CrawlState, row: Row) -> Row | None:
    found = state.find(part) if (part := row.part) else None
    found = state.find(found.note) if found and found.status == "moved" and found.note else found
    return found if found and found.status == "done" and found.id != row.id else None


def outcomes(state: CrawlState, catalog: Catalog) -> Iterator[Outcome]:
    """Each page's outcome. An article's first page has the text of all its parts, and the others have none."""
    following = {r.id: n.id for r in state.rows() if r.status == "done" and (n := _next_part(state, r))}
    later = {part for first, part in following.items() if part > first}
    taken: dict[int, str] = {}
    for row in state.rows():
        if row.status == "failed":
            yield row.failure()
        elif row.status == "done":
            outcome, parts = row.outcome(), {row.id: row}
            while (
                row.id not in later
                and (part := _next_part(state, next(reversed(parts.values()))))
                and part.id not in parts
            ):
                parts[part.id], taken[part.id] = part, row.url
            if row.id in taken:
                data = outcome.data | dict.fromkeys(outcome.data.keys() & _TEXTS) | {"continues": taken[row.id]}
                outcome = replace(outcome, data=data)
            yield _whole(outcome, list(parts.values()), catalog) if len(parts) > 1 else outcome


def _whole(first: CrawlOutcome, rows: list[Row], catalog: Catalog) -> Outcome:
    from patterning.api import join_iml

    data = first.data | {"parts": [row.url for row in rows]}
    if keys := first.data.keys() & _TEXTS:
        pages = map(Row.page, rows[1:2] if first.facts.whole else rows)
        whole = join_iml([parse(catalog, page).iml for page in pages])
        data |= {key: getattr(whole, _TEXTS[key])() for key in keys}
    return replace(first, data=data)
