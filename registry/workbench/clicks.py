"""What a click on a page means: why its node was judged so, how to select it, and the edit that follows."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ValidationError
from turbohtml import Element, Text

from icdl.forms.writers import written_for
from icdl.induction.edit.editing import Editor
from icdl.induction.edit.pointing import Pointed
from icdl.induction.naming import unused
from icdl.induction.selectors.running import run, texts
from icdl.model import Group, Tag, ValueType
from pml.document import Document
from pml.errors import InputError
from pml.explanation import explain
from registry.catalog.catalog import Catalog
from registry.errors import NotFoundError
from registry.page.pipeline import read_page
from registry.page.raw import RawPage
from registry.workbench.drafts import Draft, Numbered, run_draft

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


def _node(document: Document, click: Click) -> Element | Text:
    try:
        element = Numbered(document).elements[click.node]
        own = [child for child in element.children if isinstance(child, Text) and child.data.strip()]
        return element if click.text is None else own[click.text]
    except IndexError:
        raise NotFoundError("the page has no such node") from None


def _element(node: Element | Text) -> Element:
    element = node if isinstance(node, Element) else node.parent
    assert isinstance(element, Element)
    return element


def why(catalog: Catalog, page: RawPage, asked: Pointing) -> list[dict[str, Any]]:
    result, segmenter = run_draft(asked, page, catalog.limits)
    document = result.segmentation.document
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


def _matches(document: Document, tag: Tag, block: Group | None, kind: str) -> dict[str, Any]:
    scopes = [node for node in run(block, document) if isinstance(node, Element)] if block else [None]
    items = [item for scope in scopes for item in run(tag, document, scope, kind)]
    values = [text[:80] for scope in scopes[:4] for text in texts(tag, document, scope, kind)]
    return {"nodes": Numbered(document).of(items), "count": len(items), "values": values[:3]}


def point(catalog: Catalog, page: RawPage, others: Mapping[str, RawPage], asked: Pointing) -> dict[str, Any]:
    editor = Editor(asked.source(), document := read_page(page, catalog.limits))
    block, scope, records = editor.place_of(node := _node(document, asked.click))
    pointed, concept = Pointed(document, node, scope, tuple(records)), editor.concept_for(block)
    suggestion, known = pointed.suggestion(), editor.model.concepts.get(concept)
    field = asked.name or f"{concept}.{unused(suggestion.name, known.has if known else ())}"
    declared = known.has.get(field.partition(".")[2]) if known else None
    kind = declared.type if declared else asked.type or suggestion.type
    ways, documents = [], {name: read_page(other, catalog.limits) for name, other in others.items()}
    for way, recipe in pointed.ways(field.partition(".")[2], kind).items() if pointed.value else ():
        tag = Tag(content=field, **recipe.options())  # type: ignore[arg-type]
        found = {name: _matches(other, tag, block, kind) for name, other in documents.items()}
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


def edit(catalog: Catalog, page: RawPage, others: Mapping[str, RawPage], asked: Edit) -> dict[str, str]:
    editor = Editor(asked.source(), document := read_page(page, catalog.limits))
    try:
        _apply(editor, document, asked)
        editor.cover([other.url for other in others.values()])
    except ValidationError as error:
        raise InputError(error.errors()[0]["msg"]) from None
    return {"text": written_for(f".{asked.form}", editor.model)}


def _apply(editor: Editor, document: Document, asked: Edit) -> None:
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
