"""What the workbench's page asks of the server. The browser holds the template's text; the server only the pages."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel
from turbohtml import Element, Text

from icdl.forms.writers import written_for
from icdl.induction.edit.editing import Editor
from icdl.induction.edit.pointing import Pointed
from icdl.induction.naming import unused
from icdl.induction.selectors.running import run, texts
from icdl.model import Group, Tag, ValueType
from pml.document import Document
from pml.errors import InputError, PageError
from pml.explanation import explain
from registry.api import Registry
from registry.fixtures.repair import propose
from registry.fixtures.suite import add_fixture
from registry.page.formats import formatted
from registry.web import view
from registry.web.api import PAGE_TYPES
from registry.web.context import Context, RawBody, Sample, Shared
from registry.web.drafts import Draft, Numbered, result_of, summary

router = APIRouter(prefix="/workbench", include_in_schema=False)
MAX_REASONS = 12


class Click(BaseModel):
    """`text` counts the element's own texts that aren't blank, where the click was on one among others."""

    node: int
    text: int | None = None


class Pointing(Draft):
    click: Click
    samples: list[str] = []
    name: str = ""
    type: ValueType | None = None


class Edit(Draft):
    action: Literal["field", "remove", "mark", "block", "discover", "rewrite"]
    form: Literal["yaml", "xml"] = "yaml"
    clicks: list[Click] = []
    samples: list[str] = []
    name: str = ""
    type: ValueType = "text"
    options: dict[Literal["css", "xpath", "after", "regex"], str] = {}
    many: bool = False


def _in_a_worker(route: Callable[..., Any]) -> Callable[..., Any]:
    """The route gets a context of its own there, with the pages that the request names."""

    @wraps(route)
    def sent(context: Context, name: str, **arguments: Any) -> Any:
        names = {name, *getattr(arguments.get("asked"), "samples", ())}
        samples = OrderedDict((one, context.sample(one)) for one in names)
        return context.apart.call(samples[name].url, _run, route=sent, samples=samples, name=name, **arguments)

    return sent


def _run(registry: Registry, route: Any, samples: OrderedDict[str, Sample], **arguments: Any) -> Any:
    return route.__wrapped__(Context(registry, _samples=samples), **arguments)


def _node(document: Document, click: Click) -> Element | Text:
    try:
        element = Numbered(document).elements[click.node]
        own = [child for child in element.children if isinstance(child, Text) and child.data.strip()]
        return element if click.text is None else own[click.text]
    except IndexError:
        raise HTTPException(404, "the page has no such node") from None


def _element(node: Element | Text) -> Element:
    element = node if isinstance(node, Element) else node.parent
    assert isinstance(element, Element)
    return element


@router.post("/pages")
def open_page(context: Shared, body: RawBody, url: str = "") -> dict[str, Any]:
    if body and not url:
        from icdl.induction.discover.listing_urls import stated_url
        from pml.document import read_html

        if not (url := stated_url(read_html(body))):
            raise InputError("this file doesn't say where it is from; type its URL first, then choose the file")
    sample = context.page(url if "://" in url else f"https://{url}", body)
    match = context.registry.lookup(sample.url)
    known = {"host": match.host, "file": Path(match.file).name} if match else None
    return {"id": context.keep(sample), "url": sample.url, "registered": known}


@router.get("/pages/{name}")
def show_page(context: Shared, name: str, styled: bool = False) -> Response:
    markup = view.shown(context.sample(name).document(), styled)
    return HTMLResponse(markup, headers={"Content-Security-Policy": view.policy(styled)})


@router.post("/pages/{name}/summary")
@_in_a_worker
def summarise(context: Shared, name: str, draft: Draft) -> dict[str, Any]:
    return summary(draft, context.sample(name))


@router.post("/pages/{name}/as/{format}")
@_in_a_worker
def page_as(context: Shared, name: str, format: str, draft: Draft) -> Response:
    if format not in PAGE_TYPES:
        raise HTTPException(404, f"there is no format '{format}'")
    return Response(formatted(result_of(draft, context.sample(name))[0], format), media_type=PAGE_TYPES[format])


@router.post("/pages/{name}/why")
@_in_a_worker
def why(context: Shared, name: str, asked: Pointing) -> list[dict[str, Any]]:
    result, segmenter = result_of(asked, context.sample(name))
    document = result._segmentation.document
    element = _element(_node(document, asked.click))
    # A word in bold is judged as a part of its paragraph.
    block = element.closest("p, li, td, th, dd, dt, pre, h1, h2, h3, h4, h5, h6, div")
    nodes = {element, *filter(None, [block, element.closest("ul, ol, dl, table")])}
    return [
        {"dimension": verdict.declaration.dimension, "name": verdict.declaration.name, "weight": verdict.weight}
        | {"kept": verdict.kept, "threshold": verdict.threshold, "tag": getattr(verdict.declaration.ref, "tag", "page")}
        | {"rules": [vars(r) for r in sorted(verdict.reasons, key=lambda r: -abs(r.weight))[:MAX_REASONS]]}
        | {"more": max(len(verdict.reasons) - MAX_REASONS, 0)}
        for verdict in explain(segmenter, document, nodes)
    ]


def _matches(context: Context, name: str, tag: Tag, block: Group | None, kind: str) -> dict[str, Any]:
    document = context.sample(name).document()
    scopes = [node for node in run(block, document) if isinstance(node, Element)] if block else [None]
    items = [item for scope in scopes for item in run(tag, document, scope, kind)]
    values = [text[:80] for scope in scopes[:4] for text in texts(tag, document, scope, kind)]
    return {"nodes": Numbered(document).of(items), "count": len(items), "values": values[:3]}


@router.post("/pages/{name}/point")
@_in_a_worker
def point(context: Shared, name: str, asked: Pointing) -> dict[str, Any]:
    editor = Editor(asked.source(), document := context.sample(name).document())
    block, scope, records = editor.place_of(node := _node(document, asked.click))
    pointed, concept = Pointed(document, node, scope, tuple(records)), editor.concept_for(block)
    suggestion, known = pointed.suggestion(), editor.model.concepts.get(concept)
    field = asked.name or f"{concept}.{unused(suggestion.name, known.has if known else ())}"
    declared = known.has.get(field.partition(".")[2]) if known else None
    kind = declared.type if declared else asked.type or suggestion.type
    ways = []
    for way, recipe in pointed.ways(field.partition(".")[2], kind).items() if pointed.value else ():
        tag = Tag(content=field, **recipe.options())  # type: ignore[arg-type]
        found = {other: _matches(context, other, tag, block, kind) for other in asked.samples}
        ways.append({"way": way, "options": recipe.options(), "matches": found})
    ways.sort(key=lambda way: sum(not found["count"] for found in way["matches"].values()))  # type: ignore[attr-defined]
    tagged = {getattr(entry, "content", None) for entry in editor.model.templates[editor.name].entries()}
    return {
        "value": pointed.value[:300],
        "name": field,
        "type": kind,
        "ways": ways,
        "fallback": field in tagged,
        "records": len(records),
    }


@router.post("/pages/{name}/edit")
@_in_a_worker
def edit(context: Shared, name: str, asked: Edit) -> dict[str, str]:
    editor = Editor(asked.source(), document := context.sample(name).document())
    match asked.action, [_node(document, click) for click in asked.clicks]:
        case "field", [node]:
            options = {str(key): value for key, value in asked.options.items()}
            editor.add_field(Pointed(document, node), asked.name, asked.type, options, asked.many)
        case "mark", [node]:
            editor.mark(_element(node), asked.name)
        case "block", [first, second]:
            editor.add_block(_element(first), _element(second))
        case "discover", _:
            editor.add_discovered()
        case "remove", _:
            editor.remove_field(asked.name)
    editor.cover([context.sample(other).url for other in asked.samples])
    return {"text": written_for(f".{asked.form}", editor.model)}


@router.post("/host")
def host_of(draft: Draft) -> dict[str, str]:
    if (source := draft.source()) is None:
        raise InputError("there is no template yet; click a value on the page")
    return {"host": source.host}


@router.post("/pages/{name}/fixture")
@_in_a_worker
def record(context: Shared, name: str) -> dict[str, str]:
    url, body, encoding = context.sample(name)
    try:
        return {"fixture": str(add_fixture(context.registry, url, body, encoding=encoding, replace=True))}
    except (PageError, InputError) as error:
        return {"refused": str(error)}


@router.post("/pages/{name}/repair")
@_in_a_worker
def repair(context: Shared, name: str, guesses: bool = False) -> dict[str, Any]:
    proposal = propose(context.registry, context.sample(name).document(), with_guesses=guesses)
    text = proposal.content.decode("utf-8-sig", "replace") if proposal.changes else None
    place = {"host": proposal.source.host, "file": Path(proposal.source.file).name}
    return {"lines": list(proposal.lines()), "diff": proposal.diff(), "text": text, **place}
