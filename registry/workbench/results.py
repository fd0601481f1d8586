"""What a draft, `--auto`, the generic rules or uploaded rules give on the open pages."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from turbohtml import Element

from icdl.compile.compiler import PART
from icdl.extract.entities import Extraction
from icdl.model.template import Group, predefined
from icdl.urls.page_url import page_url
from pml.declarations import Declaration
from pml.engine import Segmenter, installed
from pml.errors import InputError, Problem
from pml.explanation import Verdict, outcome_of
from registry.authoring.engines import InputFile, segmenter_of
from registry.authoring.explanation import page_verdicts
from registry.catalog.catalog import Catalog
from registry.net.raw_page import RawPage
from registry.page.format_names import checked_format
from registry.page.formats import as_dict
from registry.page.live import LocalResult
from registry.page.parsed import ParsedPage
from registry.page.pipeline import parse, read_page
from registry.workbench.drafts import checked
from registry.workbench.workspace import Workspace, caught_page, clicked, element_index, element_of, number_as_shown

MAX_RULES_SHOWN = 12
_COLOURED_SETS = ("structure", "presentation", "behaviour")
_WHOLE_PAGE = ("html", "head", "body")
_LONGEST_METADATA = 1000
Numbers: TypeAlias = dict[str, list[int]]


def _own_rules(workspace: Workspace) -> Segmenter:
    uploads = workspace.request.uploads
    if missing := [kind for kind in ("rules", "thresholds") if kind not in uploads]:
        raise InputError(f"your own rules can't run yet; under Rules, choose the file of {' and of '.join(missing)}")
    rules, thresholds = (InputFile(one.name, one.content) for one in (uploads["rules"], uploads["thresholds"]))
    return segmenter_of(rules, thresholds)


def _parsed(workspace: Workspace, page: RawPage) -> ParsedPage:
    if workspace.request.run == "own":
        segmenter, document = _own_rules(workspace), read_page(page, workspace.limits)
        if well_former := segmenter.rules.well_former:
            shown, document = document, well_former(page.encoded()[0], document.url, workspace.limits)
            document.url = shown.url
            number_as_shown(document, shown)
        return ParsedPage(page.url, page_url(page.url), segmenter.segment(document), Extraction())
    if workspace.request.run == "template":
        return workspace.parsed(page)
    return parse(Catalog.of_sources([], workspace.limits).with_auto(workspace.request.run == "auto"), page)


def converted(workspace: Workspace, to: str) -> str | bytes:
    return LocalResult(_parsed(workspace, workspace.page)).convert(checked_format(to))


def _declarations(parsed: ParsedPage, run: str) -> Iterator[Declaration]:
    yield from parsed.segmentation.own
    if parsed.segmentation.document.syntax == "html":
        yield from parsed.segmentation.imported("content")
        for name in () if run == "own" else (*_COLOURED_SETS, *["metadata"] * (not parsed.match)):
            yield from installed(name).segment(parsed.segmentation.document).own


def _is_coloured(element: Element, declaration: Declaration) -> bool:
    """What is said of the whole page, such as its language, has no place to be shown at."""
    is_about_all = declaration.dimension == "metadata" and not dict(declaration.notes).get(PART)
    return element.tag not in _WHOLE_PAGE and not (is_about_all and len(element.text) > _LONGEST_METADATA)


def _marks(parsed: ParsedPage, run: str) -> dict[str, Any]:
    """The elements of each dimension, of each line of the template, and of each concept's fields in each record."""
    numbers, scopes = (
        element_index(parsed.segmentation.document),
        parsed.chosen.compiled.outline.page.walk() if parsed.chosen else [],
    )
    bindings = {
        str(pick.part): (own, pick) for scope in scopes for own in scope.bindings.values() for pick in own.picks
    }
    dimensions, lines = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
    records: dict[str, dict[object, Numbers]] = defaultdict(lambda: defaultdict(dict))
    for declaration in _declarations(parsed, run):
        own, part = numbers.of(declaration.content), dict(declaration.notes).get(PART, "")
        dimension = "block" if part and declaration.name == "Block" else declaration.dimension
        dimensions[dimension] += (number for number in own if _is_coloured(numbers.elements[number], declaration))
        if part in bindings:
            binding, pick = bindings[part]
            records[binding.concept][declaration.ref].setdefault(binding.property.name, own)
            lines[pick.place] += own
    cells = {
        concept: [by_node[node] for node in sorted(by_node, key=lambda node: numbers.of([node]))]
        for concept, by_node in records.items()
    }
    return {"dimensions": dimensions, "lines": lines, "cells": cells}


def _parts(parsed: ParsedPage) -> Iterator[dict[str, Any]]:
    """What the template has beside its fields: lists, links to follow and marks, each by its number as an entry."""
    for number, entry in enumerate(parsed.chosen.template.entries() if parsed.chosen else ()):
        part = {"number": number, "selector": entry.css or entry.xpath or entry.id or entry.json_path or ""}
        if isinstance(entry, Group):
            yield from [part | {"kind": "list", "name": ""}] * entry.repeats
        elif entry.reference:
            yield part | {"kind": "link", "name": entry.reference}
        elif name := predefined(entry.content or ""):
            yield part | {"kind": "mark", "name": name}


def _nested(parsed: ParsedPage) -> list[str]:
    """The fields that hold records."""
    forms = [form for own in parsed.chosen.compiled.shape.made.values() for form in own] if parsed.chosen else []
    return [f"{form.concept}.{key}" for form in forms for key, slot in form.slots.items() if slot.nested]


def _origin(parsed: ParsedPage) -> dict[str, Any] | None:
    """Where the template that ran is stored, if it isn't one of the draft's."""
    if parsed.match is None or not (file := Path(parsed.match.file)).is_absolute():
        return None
    return {
        "host": parsed.match.host,
        "layer": str(file.parents[1]),
        "layer_name": parsed.match.layer,
        "file": file.name,
    }


def _shadowing(workspace: Workspace, page: RawPage) -> Iterator[Problem]:
    layers = list(workspace.stored.layers)
    stronger = replace(
        workspace.stored, layers=layers[: layers.index(workspace.request.draft.layer_in(workspace.stored))]
    )
    with suppress(InputError):
        if best := stronger.best(page.url):
            cause = f"outside this draft, '{best.match.template}' of the {best.match.layer} layer takes this page first"
            yield Problem("warning", "shadowed", cause)


def _page_summary(workspace: Workspace, page: RawPage) -> dict[str, Any]:
    parsed, run = _parsed(workspace, page), workspace.request.run
    data = as_dict(parsed, ["metadata"]) | _marks(parsed, run)
    data.pop("text", None)
    data["problems"] += (problem._asdict() for problem in _shadowing(workspace, page) if run == "template")
    return data | {"origin": _origin(parsed), "parts": list(_parts(parsed)), "nested": _nested(parsed)}


def _fields(workspace: Workspace) -> dict[str, dict[str, str | None]]:
    """Each field's type, and the locale and format of a tag that fills it."""
    if not (files := checked(workspace.request.draft, workspace.limits).files):
        return {}
    ontology, entries = files.site.ontology, (e for _, own in files.site.templates.values() for e in own.entries())
    tags = {getattr(entry, "content", None): entry for entry in entries}
    return {
        (name := f"{concept}.{key}"): {"type": field.type}
        | {option: getattr(tags.get(name), option, None) for option in ("locale", "format")}
        for concept in ontology.classes
        for key, field in ontology.fields(concept).items()
    }


def summary(workspace: Workspace) -> dict[str, Any]:
    """With a `mistake` in the draft or in the uploaded rules, nothing is run."""
    try:
        draft = checked(workspace.request.draft, workspace.limits) if workspace.request.run == "template" else None
        if workspace.request.run == "own":
            _own_rules(workspace)
    except InputError as error:
        return {"mistake": str(error), "pages": {}}
    layer = workspace.request.draft.layer_in(workspace.stored)
    pages, failures = {}, {}
    for name, page in workspace.pages.items():
        try:
            pages[name] = _page_summary(workspace, page)
        except InputError as error:
            failures[name] = str(error)
    answer: dict[str, Any] = {"pages": pages, "failures": failures, "layer_name": layer.name, "is_own": layer.is_own}
    if draft:
        templates = {name: source.file for source in draft.sources for name in source.data["templates"]}
        answer |= {"host": draft.host, "templates": templates, "fields": _fields(workspace)}
        answer["warnings"] = [problem._asdict() for problem in draft.warnings]
        with suppress(InputError):
            place = workspace.placement()
            if place.caught_by and (current := pages.get(workspace.request.page)):
                cause = f"{caught_page(place.caught_by)}; a click here starts a template for it"
                current["problems"].append(Problem("warning", "another-kind", cause)._asdict())
            answer["target"] = {"template": place.template, "is_routed": place.is_routed}
    return answer


def _verdict(verdict: Verdict) -> dict[str, Any]:
    declaration, heaviest = verdict.declaration, sorted(verdict.reasons, key=lambda reason: -abs(reason.weight))
    return {
        "tag": getattr(declaration.ref, "tag", "page"),
        "dimension": declaration.dimension,
        "name": declaration.name,
        "weight": verdict.weight,
        "kept": verdict.kept,
        "outcome": outcome_of(declaration.dimension, verdict.kept),
        "threshold": verdict.threshold,
        "reasons": [vars(reason) for reason in verdict.plain_reasons],
        "rules": [vars(reason) for reason in heaviest[:MAX_RULES_SHOWN]],
        "more": max(len(heaviest) - MAX_RULES_SHOWN, 0),
    }


def why(workspace: Workspace) -> list[dict[str, Any]]:
    """The verdicts about the clicked element. A word in bold is judged as a part of its paragraph."""
    parsed = _parsed(workspace, workspace.page)
    segmenter, nodes = _own_rules(workspace) if workspace.request.run == "own" else parsed.segmenter, list[Element]()
    for element in (element_of(clicked(parsed.segmentation.document, click)) for click in workspace.request.clicks):
        block = element.closest("p, li, td, th, dd, dt, pre, h1, h2, h3, h4, h5, h6, div")
        nodes += [element, *filter(None, [block, element.closest("ul, ol, dl, table")])]
    return list(map(_verdict, page_verdicts(parsed, segmenter, nodes)))
