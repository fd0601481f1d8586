"""A change that was asked for by pointing, made in the draft's text."""

from pathlib import Path
from typing import Any, Literal

from icdl.forms import is_xml
from icdl.forms.patch.patches import patched_text
from icdl.forms.patch.text import file_text
from icdl.forms.writers import to_xml, to_yaml, written_for
from icdl.learn.edit.editor import Editor
from icdl.learn.edit.host_models import HostModels
from icdl.learn.edit.previews import Way
from icdl.learn.edit.proposals import propose_as_auto, propose_as_learned
from icdl.model.template import IcdlFile
from pml.errors import InputError
from registry.display import counted
from registry.fixtures.repair import propose
from registry.workbench.drafts import Draft, DraftFile, checked
from registry.workbench.offers import FieldQuestion, position_for
from registry.workbench.scene import Scene, clicked, element_of


class Change(FieldQuestion):
    """`name` is the field, concept or predefined concept that the action is about."""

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
        "alter",
        "concept",
        "convert",
    ]
    way: Way | None = None
    as_fallback: bool = False
    new_name: str = ""


def _by_pointing(editor: Editor, asked: Change) -> str:
    """Gives what the user should be told."""
    document = editor.document
    elements = [element_of(clicked(document, click)) for click in asked.clicks if click.source is None]
    match asked.action, elements:
        case "field", _ if asked.way and asked.clicks:
            tag = asked.tag(asked.name.strip(), asked.way)
            tag = tag.changed(many=True) if asked.way.name == "json-all" else tag
            groups = editor.groups_for(asked.way, position_for(editor, asked.clicks[0]))
            editor.add_field(tag, asked.type or "text", groups, asked.as_fallback)
        case "mark", [element]:
            editor.mark(element, asked.name)
        case "follow", [element]:
            editor.follow(element)
        case "block", [first, second]:
            return (
                f"{counted(editor.add_block(first, second), 'record')}. Click a value in one to make it a field of all."
            )
        case "discover", _:
            return f"Found {counted(editor.add_discovered(), 'record')}."
        case "auto" | "learn", _:
            return (propose_as_auto if asked.action == "auto" else propose_as_learned)(editor)
        case _ if asked.action != "assign":
            raise InputError("click on the page first")
    return ""


def _by_name(files: HostModels, asked: Change) -> None:
    if asked.template not in files.templates:
        raise InputError("this page's template isn't in the draft; open it with the button beside the page's address")
    if asked.action == "remove":
        files.remove(asked.name, asked.template)
    elif asked.action == "concept":
        files.rename_concept(asked.name, asked.new_name.strip())
    else:
        concept, _, field = asked.name.rpartition(".")
        if asked.type and (known := files.fields(concept).get(field)) and asked.type != known.type:
            files.retype(asked.name, asked.type)
        settings = {key: text.strip() or None for key, text in asked.settings.items() if key in ("locale", "format")}
        files.change_tags(asked.name, settings, asked.template)
        if asked.new_name.strip() not in ("", field):
            files.rename_field(asked.name, asked.new_name.strip())


def _converted(scene: Scene) -> tuple[Draft, str]:
    draft, name = scene.asked.draft, scene.asked.file
    if (source := next((one for one in checked(draft, scene.limits).sources if one.file == name), None)) is None:
        raise InputError("there is nothing to convert yet")
    suffix, write = (".yaml", to_yaml) if is_xml(source.content) else (".icdl", to_xml)
    left = [DraftFile(name=name, text=None, version=f.version) if f.name == name else f for f in draft.files]
    draft = draft.model_copy(update={"files": tuple(file for file in left if file.version or file.text is not None)})
    return draft.with_text(name := Path(name).stem + suffix, write(source.model)), name


def _patched(scene: Scene, models: dict[str, IcdlFile]) -> tuple[Draft, str]:
    """Also gives the first file that changed."""
    draft, changed = scene.asked.draft, list[str]()
    sources = {source.file: source for source in checked(draft, scene.limits).sources}
    for name, model in models.items():
        if name not in sources or model != sources[name].model:
            text = patched_text(sources[name], model) if name in sources else written_for(name, model)
            draft = draft.with_text(name, text)
            changed.append(name)
    draft = draft.model_copy(update={"host": next(iter(models.values())).host})
    checked(draft, scene.limits)
    return draft, changed[0] if changed and scene.asked.file not in changed else scene.asked.file


def change(scene: Scene, asked: Change) -> dict[str, Any]:
    if asked.action == "convert":
        (draft, file), note = _converted(scene), "The file was written anew, without its comments. Undo brings it back."
    elif asked.action in ("remove", "alter", "concept"):
        _by_name(files := HostModels(checked(asked.draft, scene.limits).sources), asked)
        (draft, file), note = _patched(scene, files.models), ""
    else:
        note = _by_pointing(editor := scene.editor(), asked)
        draft, file = _patched(scene, editor.finish())
    return {"draft": draft.model_dump(), "file": file, "note": note}


def repair(scene: Scene, guesses: bool, keep_old: bool) -> dict[str, Any]:
    """A proposal for the draft's own text, so that nothing unsaved is lost by taking it."""
    proposal = propose(scene.catalog, scene.page, with_guesses=guesses, keep_old=keep_old)
    if all(file.name != proposal.file for file in scene.asked.draft.files):
        raise InputError("this page's template isn't in the draft; open it with the button beside the page's address")
    draft = scene.asked.draft.with_text(proposal.file, file_text(proposal.content))
    return {
        "lines": [line.replace("; --guesses takes it", "") for line in proposal.lines],
        "diff": proposal.diff(),
        "failing": proposal.failing,
        "keeping_old_helps": proposal.keeping_old_helps,
        "draft": draft.model_dump() if proposal.mended else None,
        "file": proposal.file,
    }
