"""What a click can become: a field's name and type, and the ways to select it, each tried on the open pages."""

from typing import Any, NamedTuple
from urllib.parse import urldefrag

from turbohtml import Element

from icdl.learn.edit.choices import TagChoice, json_choices, remedies, value_at
from icdl.learn.edit.clicks import ClickedNode, Suggestion
from icdl.learn.edit.editor import Editor, Position
from icdl.learn.links import link_at
from icdl.learn.selectors.json_paths import json_sources
from icdl.learn.selectors.trial import Preview, preview
from icdl.model.template import Group, Tag, ValueType
from icdl.records.names import field_name, guess_type, unused
from icdl.xpath.item_texts import link_address, text_of
from pml.document import Document
from pml.errors import InputError
from registry.errors import NotFoundError
from registry.workbench.workspace import Click, Workspace, WorkspaceRequest, clicked, element_index, element_of

_SHOWN_VALUES, _SHOWN_CHARACTERS, _TEXTS_TRIED = 3, 300, 300


class FieldRequest(WorkspaceRequest):
    """The form as it is filled in. What is left out is suggested."""

    name: str = ""
    type: ValueType | None = None
    many: bool = False
    settings: dict[str, str] = {}

    def tag(self, name: str, way: TagChoice) -> Tag:
        settings = {key: text for key, text in self.settings.items() if text.strip()}
        return Tag.from_data({"content": name, "many": self.many or way.name == "json-all", **way.options, **settings})


class _Target(NamedTuple):
    """What was clicked, on the page or in its JSON. `own_ways` need no search."""

    text: str
    suggestion: Suggestion
    position: Position
    own_ways: list[TagChoice]
    pointed: ClickedNode | None = None
    link: Element | None = None


def _in_json(document: Document, click: Click) -> _Target:
    try:
        source = json_sources(document)[click.source or 0]
        text = value_at(source, click.steps).text
    except (LookupError, TypeError):
        raise NotFoundError("the page's JSON has no such value") from None
    key = next((step for step in reversed(click.steps) if isinstance(step, str)), "")
    suggestion = Suggestion(field_name(key) or "value", guess_type([text]))
    return _Target(text, suggestion, Position(), list(json_choices(source, click.steps)))


def _on_page(editor: Editor, click: Click) -> _Target:
    position = editor.position_of(node := clicked(editor.document, click))
    pointed = ClickedNode(editor.document, node, position.record, position.records, tuple(editor.placement.kin))
    column = pointed.column_choice(in_table=bool(position.groups) and position.groups[-1].kind == "table")
    return _Target(
        pointed.value, pointed.suggestion(), position, [column] if column else [], pointed, link_at(element_of(node))
    )


def position_for(editor: Editor, click: Click) -> Position:
    return Position() if click.source is not None else editor.position_of(clicked(editor.document, click))


class _Offer:
    def __init__(self, workspace: Workspace, request: FieldRequest) -> None:
        self.workspace, self.request, self.editor = workspace, request, workspace.editor()
        self._pages, click = [workspace.document, *self.editor.placement.kin], request.clicks[0]
        self.target = _on_page(self.editor, click) if click.source is None else _in_json(workspace.document, click)

    def _groups(self, way: TagChoice) -> tuple[Group, ...]:
        return self.editor.groups_for(way, self.target.position)

    def _name(self, way: TagChoice | None) -> str:
        concept, _, field = self.request.name.strip().rpartition(".")
        concept = concept or self.editor.concept_for(self._groups(way) if way else self.target.position.groups)
        taken = [key for key in self.editor.files.fields(concept) if self.editor.files.is_used(f"{concept}.{key}")]
        return f"{concept}.{field or unused(self.target.suggestion.name, taken)}"

    def _ways(self, kind: ValueType) -> list[TagChoice]:
        name, pointed = self._name(None).rpartition(".")[2], self.target.pointed
        return self.target.own_ways + (pointed.choices(name, kind, self.request.many) if pointed else [])

    def _tag(self, way: TagChoice) -> Tag:
        return self.request.tag(self._name(way), way)

    def _preview(self, way: TagChoice, kind: ValueType, document: Document) -> Preview:
        try:
            self.editor.check_place(self._name(way), self._groups(way))
            return preview(self._tag(way), kind, self._groups(way), self.editor.template.locale, document)
        except InputError as error:
            return Preview([], [], [str(error).partition(": ")[2] or str(error)])

    def _described(self, way: TagChoice, kind: ValueType) -> dict[str, Any]:
        found: dict[str, dict[str, Any]] = {}
        for name, document in self.workspace.documents.items():
            if document in self._pages:
                items, values, errors = self._preview(way, kind, document)
                found[name] = {"nodes": element_index(document).of(items), "count": len(items)}
                found[name] |= {"values": values[:_SHOWN_VALUES], "errors": errors[:1]}
        here, rank = found[self.request.page], None
        is_taken = bool(self.editor.tags_for(field := self._name(way), self._groups(way)))
        try:
            if is_taken and here["values"]:
                rank = self.editor.rank_of(self._tag(way), kind, self._groups(way), self.target.position.record)
        except InputError as error:
            here |= {"values": [], "errors": [str(error)]}
        replaces = rank._asdict() if rank and rank.wrong is not None else None
        return {"way": way._asdict(), "field": field, "is_fallback": is_taken, "replaces": replaces, "pages": found}

    def _remedies(self, way: TagChoice, kind: ValueType) -> list[dict[str, Any]] | None:
        """None if the type reads this page's values as it is. Those that read the other pages' too are preferred."""
        if not (here := self._preview(way, kind, self.workspace.document)).errors:
            return None
        found = [(self.workspace.document, here), *((page, self._preview(way, kind, page)) for page in self._pages[1:])]
        for tried in (found, found[:1]):
            by_text = {text_of(page, item, kind): (page, item) for page, own in tried for item in own.items}
            if cures := remedies(self._tag(way), kind, list(by_text.values())[:_TEXTS_TRIED]):
                break
        return [{"type": kind, **remedy._asdict()} for remedy in cures]

    def _link(self) -> dict[str, Any] | None:
        """None too for a link to a part of this page, such as a heading's ¶."""
        if self.target.link is None:
            return None
        address = link_address(self.workspace.document, self.target.link) or ""
        page, part = urldefrag(address)
        if part and page == urldefrag(self.workspace.document.url).url:
            return None
        return {"url": address if address.startswith("http") else None, "template": self.editor.template_at(address)}

    def answer(self) -> dict[str, Any]:
        fixed = (
            self.editor.files.fixed_type(self._name(next(iter(self.target.own_ways), None)))
            if self.request.name
            else None
        )
        ways = self._ways(kind := fixed or self.request.type or self.target.suggestion.type)
        cures = self._remedies(ways[0], kind) if ways and kind != "text" else None
        if cures is not None and not (fixed or self.request.type):  # a type is suggested only if it can read the value
            ways = self._ways(kind := "text")
        described = [self._described(way, kind) for way in ways]
        described.sort(
            key=lambda one: sum(bool(page["errors"] or not page["values"]) for page in one["pages"].values())
        )
        pointed = self.target.pointed
        return {
            "value": self.target.text[:_SHOWN_CHARACTERS],
            "name": described[0]["field"] if described else self._name(None),
            "type": kind,
            "is_type_fixed": bool(fixed),
            "remedies": cures or [],
            "ways": described,
            "link": self._link(),
            "known": self.editor.fields_at(pointed, self.target.position.groups) if pointed else [],
        }


def offer(workspace: Workspace, request: FieldRequest) -> dict[str, Any]:
    if not request.clicks:
        raise InputError("click a value first")
    return _Offer(workspace, request).answer()
