"""The work that a conversation has done in a worker, within the time limit."""

from itertools import islice
from typing import Any

from icdl.forms.source import Source
from pml.errors import InputError, Problem
from registry.authoring.tag_reports import TagReport, tag_reports
from registry.catalog import store
from registry.catalog.catalog import Catalog
from registry.mcp.answers import PageTrial, RowsAnswer
from registry.net.raw_page import RawPage
from registry.page.pipeline import parse
from registry.progress import Reporter

DRAFT = "template"
MOST_ROWS = 10_000
_SHOWN_ITEMS, _SHOWN_CHARACTERS = 3, 150


def _cut(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _cut(one) for key, one in value.items() if key != "@id"}
    if isinstance(value, list):
        return [*map(_cut, value[:_SHOWN_ITEMS])] + [f"… of {len(value):,}"] * (len(value) > _SHOWN_ITEMS)
    return value[:_SHOWN_CHARACTERS] + "…" if isinstance(value, str) and len(value) > _SHOWN_CHARACTERS else value


def _needs_a_look(report: TagReport, filled: set[str]) -> bool:
    """A fallback that finds nothing is no fault where another tag gives the field."""
    if report.given:
        return bool(report.note) and not str(report.note).startswith("not needed")
    return report.name not in filled if "." in report.name else not report.matched


def checked(catalog: Catalog, text: bytes) -> tuple[str, str, list[Problem]]:
    """A file's host, its first template's name and its warnings. Its mistakes are raised."""
    source = Source(text, DRAFT)
    return source.host, next(iter(source.model.templates), DRAFT), store.check([source], catalog.limits)


def tried(catalog: Catalog, text: bytes, page: RawPage, every_tag: bool) -> tuple[PageTrial, bool]:
    """What a template alone gives on a page, and whether that is without an error."""
    parsed = parse(Catalog.of_sources([Source(text, DRAFT)], catalog.limits), page, judged=False)
    problems = [str(one) for one in parsed.problems if one.code != "several-values"]  # the tag's line says that
    if parsed.chosen is None:
        cause = "error: no template's `host`, `urls` and `when` match this page; a pattern must match the whole path"
        return PageTrial(url=page.url, count=0, problems=[*problems, cause]), False
    reports = tag_reports(parsed)
    filled = {report.name for report in reports if report.given}
    lines = [str(report) for report in reports if every_tag or _needs_a_look(report, filled)]
    shown = [_cut(entity) for entity in parsed.entities[:_SHOWN_ITEMS]]
    trial = PageTrial(url=page.url, count=len(parsed.entities), entities=shown, tags=lines, problems=problems)
    return trial, not parsed.errors


def registered(catalog: Catalog, text: bytes, name: str, replace: bool) -> tuple[str, list[Problem]]:
    """The stored file's path, and its warnings."""
    source, layer = Source(text, name), catalog.writable()[0]
    path = layer.folder(source.host) / store.stored_name(source)
    old = [one for one in layer.paths(source.host) if one.stem.lower() == path.stem.lower()]
    if old and not replace and old[0].read_bytes() != text:
        raise InputError(f"{old[0]} is there already; `status` shows it. Give replace: true, or another name")
    return str(path), store.register(layer, [source])


def answered(_: Catalog, sparql: str, address: str) -> RowsAnswer:
    from registry.stores.query import query
    from registry.stores.sparql import form_of, refuse_service

    refuse_service(sparql)
    answer = query(sparql, address, Reporter())
    try:
        problems = list(map(str, answer.problems))
        if form_of(sparql) == "ASK":
            return RowsAnswer(truth=bool(answer), problems=problems)
        rows = list(islice(answer, MOST_ROWS + 1))
    finally:
        del answer  # it holds the store open
    if len(rows) > MOST_ROWS:
        raise InputError(f"the answer has more than {MOST_ROWS:,} rows; add a LIMIT, or count them")
    return RowsAnswer(rows=rows, problems=problems)
