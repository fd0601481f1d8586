"""A change that was asked for by pointing, made in the draft's text."""

from pathlib import Path
from typing import Any, Literal

from icdl.forms import is_xml
from icdl.forms.patch.patches import patched_text
from icdl.forms.patch.text import file_text
from icdl.forms.writers import to_xml, to_yaml, written_for
from icdl.learn.edit.choices import TagChoice
from icdl.learn.edit.editor import Editor
from icdl.learn.edit.host_models import HostModels
from icdl.learn.edit.proposals import propose_as_auto, propose_as_learned
from icdl.model.template import IcdlFile
from pml.errors import InputError
from registry.catalog.fixtures import fixtures_of
from registry.display import counted
from registry.fixtures.good_page import GoodPage
from registry.fixtures.repair import propose
from registry.fixtures.suite import snapshot
from registry.workbench.doubts import SyncDoubt
from registry.workbench.drafts import Draft, checked
from registry.workbench.suggestions import FieldRequest, position_for
from registry.workbench.workspace import Workspace, clicked, element_of

_NOT_IN_DRAFT = "this page's template isn't in the draft; open it with the button beside the page's address"


class Edit(FieldRequest):
    """`name` is the field, concept or predefined concept that the action is about. `entries` are by their numbers."""

    action: Literal[
        "field",
        "mark",
        "follow",
        "block",
        "discover",
        "assign",
        "auto",
        "learn",
        "remove",
        "remove-entries",
        "alter",
        "concept",
        "convert",
    ]
    way: TagChoice | None = None
    as_fallback: bool = False
    new_name: str = ""
    entries: list[int] = []


def _by_pointing(editor: Editor, request: Edit) -> str:
    """Gives what the user should be told."""
    document = editor.document
    elements = [element_of(clicked(document, click)) for click in request.clicks if click.source is None]
    match request.action, elements:
        case "field", _ if request.way and request.clicks:
            tag = request.tag(request.name.strip(), request.way)
            groups = editor.groups_for(request.way, position := position_for(editor, request.clicks[0]))
            editor.add_field(tag, request.type or "text", groups, position.record, request.as_fallback)
        case "mark", [element]:
            editor.mark(element, request.name)
        case "follow", [element]:
            editor.follow(element)
        case "block", [first, second]:
            return (
                f"{counted(editor.add_block(first, second), 'record')}. Click a value in one to make it a field of all."
            )
        case "discover", _:
            return f"Found {counted(editor.add_discovered(), 'record')}."
        case "auto" | "learn", _:
            return (propose_as_auto if request.action == "auto" else propose_as_learned)(editor)
        case _ if request.action != "assign":
            raise InputError("click on the page first")
    return ""


def _by_name(files: HostModels, request: Edit) -> None:
    if request.template not in files.templates:
        raise InputError(_NOT_IN_DRAFT)
    if request.action == "remove":
        files.remove(request.name, request.template)
        files.drop_if_empty(request.template)
    elif request.action == "remove-entries":
        files.remove_entries(request.entries, request.template)
        files.drop_if_empty(request.template)
    elif request.action == "concept":
        files.rename_concept(request.name, request.new_name.strip())
    else:
        concept, _, field = request.name.rpartition(".")
        if request.type and (known := files.fields(concept).get(field)) and request.type != known.type:
            files.retype(request.name, request.type)
        settings = {key: text.strip() or None for key, text in request.settings.items() if key in ("locale", "format")}
        files.change_tags(request.name, settings, request.template)
        if request.new_name.strip() not in ("", field):
            files.rename_field(request.name, request.new_name.strip())


def _converted(workspace: Workspace) -> tuple[Draft, str]:
    draft, name = workspace.request.draft, workspace.request.file
    if (source := next((one for one in checked(draft, workspace.limits).sources if one.file == name), None)) is None:
        raise InputError("there is nothing to convert yet")
    suffix, write = (".yaml", to_yaml) if is_xml(source.content) else (".icdl", to_xml)
    new_name = Path(name).stem + suffix
    return draft.with_text(name, None).with_text(new_name, write(source.model)), new_name


def _patched(workspace: Workspace, models: dict[str, IcdlFile]) -> tuple[Draft, str]:
    """Also gives the first file that changed."""
    draft, changed = workspace.request.draft, list[str]()
    sources = {source.file: source for source in checked(draft, workspace.limits).sources}
    for name, model in models.items():
        if name not in sources or model != sources[name].model:
            text = patched_text(sources[name], model) if name in sources else written_for(name, model)
            draft = draft.with_text(name, text)
            changed.append(name)
    draft = draft.model_copy(update={"host": next(iter(models.values())).host})
    checked(draft, workspace.limits)
    return draft, changed[0] if changed and workspace.request.file not in changed else workspace.request.file


def apply(workspace: Workspace, request: Edit) -> dict[str, Any]:
    if request.action == "convert":
        draft, file = _converted(workspace)
        note = "The file was written anew, without its comments. Undo brings it back."
    elif request.action in ("remove", "remove-entries", "alter", "concept"):
        _by_name(files := HostModels(checked(request.draft, workspace.limits).sources), request)
        (draft, file), note = _patched(workspace, files.models), ""
    else:
        note = _by_pointing(editor := workspace.editor(), request)
        draft, file = _patched(workspace, editor.finish())
    return {"draft": draft.model_dump(), "file": file, "note": note}


def repair(
    workspace: Workspace, fixture: str | None, guesses: bool, keep_old: bool, doubt: SyncDoubt | None
) -> dict[str, Any]:
    """A proposal for the draft's own text, so that nothing unsaved is lost by taking it."""
    proposal = propose(workspace.catalog, workspace.page, fixture, guesses, keep_old, doubt.good if doubt else None)
    if not workspace.request.draft.file(proposal.file):
        raise InputError(_NOT_IN_DRAFT)
    draft, match = workspace.request.draft.with_text(proposal.file, file_text(proposal.content)), proposal.match
    lines = [line.replace("; --guesses takes it", "") for line in proposal.lines]
    if doubt and not proposal.broken and (reasons := doubt.against(snapshot(workspace.parsed(workspace.page)))):
        lines = ["No repair was found, but the page is doubtful:", *(f"  {reason}" for reason in reasons)]
    kind = "" if isinstance(proposal.fixture, GoodPage) else "the test "
    return {
        "lines": lines,
        "fixtures": [one.name for one in fixtures_of(workspace.catalog, match.host, match.template)],
        "diff": proposal.diff(),
        "failing": {kind + name: differences for name, differences in proposal.failing.items()},
        "keeping_old_helps": proposal.keeping_old_helps,
        "draft": draft.model_dump() if proposal.mended else None,
        "file": proposal.file,
    }
