"""A template's file, brought to say something else with as little change as can be."""

from collections.abc import Callable, Mapping, Sequence

from yaml import YAMLError

from icdl.forms import is_xml
from icdl.forms.patch.steps import Patcher, steps
from icdl.forms.patch.text import file_content, file_text
from icdl.forms.patch.xml_patcher import XmlPatcher
from icdl.forms.patch.yaml_patcher import YamlPatcher
from icdl.forms.source import Source
from icdl.forms.writers import to_xml, to_yaml
from icdl.model.template import Group, IcdlFile, Tag
from pml.errors import InputError


class UnpatchableError(InputError):
    """The file is written in a way that can't be changed in place."""


def patched_text(source: Source, wanted: IcdlFile) -> str:
    """The source's text, changed so that it reads as `wanted`. That is checked by reading it."""
    patcher_for: Callable[[str, IcdlFile], Patcher] = XmlPatcher if is_xml(source.content) else YamlPatcher
    text, model, seen = file_text(source.content), source.model, set[str]()
    most = len(text) + 2 * len(to_xml(wanted))  # with the texts that were seen, this ends steps that lead nowhere
    try:
        while text not in seen and len(text) < most and (step := next(steps(model, wanted), None)):
            seen.add(text)
            step(patcher := patcher_for(text, wanted))
            model = Source(file_content(text := patcher.text), source.file).model
    except (InputError, LookupError, StopIteration, YAMLError):
        pass
    if model != wanted:
        advice = "type the change yourself, or convert the file to YAML or XML first"
        raise UnpatchableError(f"{source.file}: as it is written, this can't be changed in place; {advice}")
    return text


def with_entries(model: IcdlFile, replacements: Mapping[int, Sequence[Tag | Group]]) -> IcdlFile:
    """The model with other entries in the place of some, which are known by their `id`. A group keeps its tags."""

    def changed(entries: list[Tag | Group]) -> list[Tag | Group]:
        return [
            new.changed(tags=changed(entry.tags)) if isinstance(entry, Group) else new
            for entry in entries
            for new in replacements.get(id(entry), [entry])
        ]

    templates = {name: own.changed(tags=changed(own.tags)) for name, own in model.templates.items()}
    return model.changed(templates=templates)


def patched(source: Source, wanted: IcdlFile) -> bytes:
    """The file in its own encoding. One that can't be changed in place, such as a WPT file, is written anew."""
    try:
        return file_content(patched_text(source, wanted), source.content)
    except UnpatchableError:
        return (to_xml if is_xml(source.content) else to_yaml)(wanted).encode()
