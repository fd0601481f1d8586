"""A first template to go on from: one that gives what `--auto` finds, or the one that `learn` makes."""

from icdl.forms.source import Source
from icdl.learn.edit.editor import Editor
from icdl.learn.edit.host_models import HostModels
from icdl.learn.examples import Learned
from icdl.learn.from_auto import learn_from_auto
from icdl.learn.unaided.template import learn_unaided
from icdl.model.template import IcdlFile
from icdl.records.names import unused
from pml.errors import InputError


def _refuse_to_replace(editor: Editor) -> None:
    if editor.template.tags:
        raise InputError(f"'{editor.name}' has tags already; to propose another, let clicks go into a new template")


def _adopt(editor: Editor, learned: Learned) -> IcdlFile:
    """Take a file's one template, under other names for the concepts that the host has already."""
    if (model := learned.model) is None:
        raise InputError("; ".join(problem.message for problem in learned.problems))
    from_file = HostModels([Source.of(model, "proposal")])
    for name in model.concepts.keys() & editor.files.concepts:
        from_file.rename_concept(name, unused(name, editor.files.concepts | from_file.concepts))
    editor.model.concepts.update(from_file.models["proposal"].concepts)
    editor.template.tags.extend(next(iter(from_file.templates.values())).tags)
    return model


def propose_as_auto(editor: Editor) -> str:
    """Gives a note on what was made."""
    _refuse_to_replace(editor)
    learned = learn_from_auto([editor.document, *editor.placement.kin])
    kind = next(iter(_adopt(editor, learned).templates)).lower()
    lacks = (f" {problem.message[0].upper()}{problem.message[1:]}; point at those." for problem in learned.problems)
    return f"This is {'an' if kind[0] in 'aeiou' else 'a'} {kind}." + "".join(lacks)


def propose_as_learned(editor: Editor) -> str:
    _refuse_to_replace(editor)
    pages = [editor.document, *editor.placement.kin]
    _adopt(editor, learn_unaided(pages, types=True))
    return "This is what varies between these pages." if len(pages) > 1 else "Open more such pages to learn from."
