"""Putting together what a site spreads over several pages: entities with one id, and articles in parts."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from typing import Any

from icdl.urls.page_url import page_url
from pml.errors import Problem
from registry.catalog.catalog import Catalog
from registry.display import counted
from registry.page.format_names import FILE, TEXT_KEYS, split_key
from registry.page.formats import form
from registry.page.pipeline import DOUBTFUL, parse
from registry.page.records import joined
from registry.progress import Reporter
from registry.runs.batch.outcome import Outcome
from registry.runs.batch.repeats import without_repeats
from registry.runs.crawl.parts import is_one_text
from registry.runs.crawl.rows import CrawlOutcome, Row
from registry.runs.crawl.scope import catch_all
from registry.runs.crawl.state import CrawlState

_FEW_PAGES = 5


def stored_records(state: CrawlState, reporter: Reporter | None = None) -> Iterator[dict[str, Any]]:
    """Without the pages that `--auto`, or the templates of `learn --site`, passed on the way to a catalogue."""
    passed = passed_pages(state)
    if passed and reporter:
        cause = "the site's lists, and pages that none of them has; --to jsonl has those too"
        reporter.warn("not-records", f"the records leave out {counted(len(passed), 'page')}: {cause}")
    if (translated := translated_pages(state) - passed) and reporter:
        cause = "which the site also has in the start page's language; a start URL in another language keeps those too"
        reporter.warn("not-records", f"the records leave out {counted(len(translated), 'translated page')}, {cause}")
    rows = (row for row in state.rows() if row.status == "done" and row.id not in passed and row.id not in translated)
    return records(json.loads(row.data) for row in rows if row.data)


def _explores(state: CrawlState) -> bool:
    catalog, settings = state.catalog, state.good_settings
    return bool(catalog and settings and (settings.auto or any(catch_all(catalog, url) for url in settings.urls)))


def translated_pages(state: CrawlState) -> set[int]:
    """Pages in no start page's language, where they and a page in that language name each other with `hreflang`."""
    if not _explores(state) or not (settings := state.good_settings):
        return set()
    starts = filter(None, (_read_page(state, url) for url in settings.urls))
    wanted = {(page_url(row.url).host, about.language) for row in starts if (about := row.read_facts().about)}
    found = set[int]()
    for row in (row for row in state.rows() if row.status == "done"):
        about, host = row.read_facts().about, page_url(row.url).host
        if (
            about
            and about.translations
            and about.language
            and wanted.isdisjoint([(host, about.language), (host, None)])
        ):
            pages = filter(None, (_read_page(state, url) for url in about.translations))
            others = (
                other for page in pages if (other := page.read_facts().about) and (host, other.language) in wanted
            )
            if any(row.key in map(state.key_of, other.translations) for other in others):
                found.add(row.id)
    return found


def passed_pages(state: CrawlState) -> set[int]:
    """Lists whose records have pages of their own, a calendar's sheets, and texts such as "About us" beside items."""
    if not _explores(state) or not (catalog := state.catalog):
        return set()
    lists, listed, sheets = list[int](), set[int](), defaultdict[tuple[str, str], list[int]](list)
    kinds = defaultdict[tuple[str, str | None, bool], list[int]](list)  # by host, template and `is_general`
    for row in (row for row in state.rows() if row.status == "done"):
        data, site = json.loads(row.data or ""), "/".join(row.url.split("/")[:3]) + "/"
        template, types = data["template"], [entity["@type"] for entity in data["entities"]]
        subject = (facts := row.read_facts()).about
        if subject is None or (template and not catch_all(catalog, row.url)):
            continue
        if subject.sheet and not subject.is_list:
            sheets[site, subject.sheet].append(row.id)
        if subject.is_list:
            links = [url for url in facts.links[: facts.named] if url.startswith(site)]
            listed.update(page.id for url in links if (page := _read_page(state, url)))
            is_empty = not subject.records or (template and types == ["listing"])
            lists += [row.id] if (links or is_empty) and not subject.identity else []
        elif facts.repeats:  # a filter that leaves too few records to look like a list
            lists.append(row.id)
        else:
            is_general = subject.is_general or types == ["page"]
            kinds[site, template, is_general].append(row.id)
    blank = {number for pages in sheets.values() if len(pages) > 1 for number in pages}
    things, others = (defaultdict[str, list[int]](list) for _ in range(2))
    for (site, template, is_general), pages in kinds.items():
        pages = [number for number in pages if number not in blank]
        if is_general or (template and len(pages) <= _FEW_PAGES and listed.isdisjoint(pages)):
            others[site] += (number for number in pages if number not in listed)
        else:
            things[site] += pages
    unlisted = (
        number for site, pages in others.items() if _are_side_pages(state, pages, things[site]) for number in pages
    )
    return {*(lists if kinds else ()), *unlisted, *blank}


def _are_side_pages(state: CrawlState, pages: list[int], things: list[int]) -> bool:
    """Whether they are no more than the things. Those that a thing leads to, such as its enquiry form, don't count."""
    if len(things) >= len(pages) or not things:
        return bool(things)
    own, rest = set(things), set(pages)
    for row in (row for row in state.rows() if row.id in own):
        rest -= {page.id for url in row.read_facts().links if (page := state.find(url)) and page.depth > row.depth}
    return len(things) >= len(rest)


def _read_page(state: CrawlState, url: str) -> Row | None:
    """At this URL, or else at its path, as a list may add a parameter to its links."""
    found = state.find(url) or state.find(url.partition("?")[0])
    found = state.find(found.note) if found and found.status in ("moved", "duplicate") and found.note else found
    return found if found and found.status == "done" else None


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
            yield joined([(url, json.loads(entity)) for _, url, entity in group])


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
    return without_repeats(_with_parts_joined(state, catalog))


def _with_parts_joined(state: CrawlState, catalog: Catalog) -> Iterator[Outcome]:
    following: dict[int, int] = {}
    aliases: dict[str, list[str]] = {}
    for row in state.rows():
        if row.status == "done" and (part := _next_part(state, row)) and is_one_text(row, part, catalog.limits):
            following[row.id] = part.id
        elif row.status in ("moved", "duplicate") and row.note:
            aliases.setdefault(row.note, []).append(row.url)
    later = {part for first, part in following.items() if part > first}
    taken: dict[int, str] = {}
    doubts = {page.url: page for page in state.doubts()}
    for row in state.rows():
        if row.status in ("failed", "doubtful"):
            yield row.failure()
        elif row.status == "done":
            outcome, parts, last = row.outcome(), {row.id: row}, row
            while row.id not in later and last.id in following and (part := _next_part(state, last)):
                if part.id in parts:
                    break
                parts[part.id], taken[part.id], last = part, row.url, part
            if row.id in taken:
                data = outcome.data | dict.fromkeys(outcome.data.keys() & TEXT_KEYS) | {"continues": taken[row.id]}
                outcome = replace(outcome, data=data)
            if doubt := doubts.get(row.url):
                cause = f"{row.url}: these are its last good values; it is doubtful since {doubt.since}: {doubt.line}"
                problems = [*outcome.data["problems"], Problem("warning", DOUBTFUL, cause)._asdict()]
                outcome = replace(outcome, data=outcome.data | {"problems": problems})
            data = _whole(outcome, list(parts.values()), catalog) if len(parts) > 1 else outcome.data
            if data.get(FILE):
                data[FILE]["aliases"] = _leading_to(row.url, aliases)
            yield replace(outcome, data=data)


def _leading_to(url: str, aliases: dict[str, list[str]]) -> list[str]:
    """The addresses that redirect to a page, or that gave the same page."""
    found = [url]
    for target in found:
        found += aliases.pop(target, ())
    return found[1:]


def _whole(first: CrawlOutcome, rows: list[Row], catalog: Catalog) -> dict[str, Any]:
    from patterning.api import join_iml

    data = first.data | {"parts": [row.url for row in rows]}
    if keys := first.data.keys() & TEXT_KEYS:
        rows = rows[1:2] if first.facts.whole else rows
        head = parse(catalog, rows[0].page())
        texts = [head.anchored, *(parse(catalog, row.page()).anchored for row in rows[1:])]
        head.anchored = head.iml = join_iml(texts, [row.url for row in rows])
        arguments = dict(map(split_key, first.facts.made[1]))
        data |= {key: form(head, key, *arguments.get(key, ())) for key in keys}
    return data
