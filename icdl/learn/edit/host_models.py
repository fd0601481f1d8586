"""Changes to a host's concepts, which any of its files may declare and use."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import TypeVar

from icdl.compile.ontology import Ontology, Property
from icdl.forms.source import Source
from icdl.model.template import Concept, Group, Has, IcdlFile, Tag, Template, Url, ValueType, predefined
from pml.errors import InputError

_NAME = re.compile(r"\w[\w -]*")
_CAPTURE = re.compile(r"(?<=\()\w+\.\w+")
_T = TypeVar("_T")


def checked_name(name: str) -> str:
    if not _NAME.fullmatch(name := name.strip()):
        raise InputError(f"'{name}' can't be a name; expected letters, digits, _ and -, such as price")
    return name


def tag_lists(template: Template) -> list[list[Tag | Group]]:
    return [template.tags, *(entry.tags for entry in template.entries() if isinstance(entry, Group))]


def _rename_key(parts: dict[str, _T], old: str, new: str) -> None:
    renamed = {new if key == old else key: part for key, part in parts.items()}
    parts.clear()
    parts.update(renamed)


class HostModels:
    """Copies of the models of a host's files, by file name, to be changed."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.models = {source.file: deepcopy(source.model) for source in sources}
        self._ontology = Ontology(sources)

    @property
    def templates(self) -> dict[str, Template]:
        return {name: template for model in self.models.values() for name, template in model.templates.items()}

    @property
    def concepts(self) -> set[str]:
        return {name for model in self.models.values() for name in model.concepts}

    def file_of(self, template: str) -> IcdlFile:
        return next(model for model in self.models.values() if template in model.templates)

    def fields(self, concept: str) -> dict[str, Property]:
        """As the files had them before any change."""
        return self._ontology.fields(concept) if concept in self._ontology.classes else {}

    def _url_lists(self) -> Iterator[list[Url]]:
        return (urls for model in self.models.values() for groups in model.urls.values() for urls in groups.values())

    def _tags(self) -> Iterator[Tag]:
        return (entry for own in self.templates.values() for entry in own.entries() if isinstance(entry, Tag))

    def _declaring(self, concept: str) -> list[Concept]:
        return [model.concepts[concept] for model in self.models.values() if concept in model.concepts]

    def is_used(self, name: str) -> bool:
        """Whether a tag or a URL fills the field, in its own concept or in one that inherits it."""
        concept, _, field = name.rpartition(".")
        heirs = (one for one in self._ontology.classes if concept in (c.name for c in self._ontology.lineage(one)))
        names = {name, *(f"{heir}.{field}" for heir in heirs)}
        is_captured = any(f"({one}" in url.pattern for urls in self._url_lists() for url in urls for one in names)
        return is_captured or any(tag.content in names for tag in self._tags())

    def fixed_type(self, name: str) -> ValueType | None:
        """The type of a field that is in use or inherited, which a new tag can't choose."""
        concept, _, field = name.rpartition(".")
        known, is_own = self.fields(concept).get(field), any(field in one.has for one in self._declaring(concept))
        return known.type if known and (self.is_used(name) or not is_own) else None

    def declare(self, model: IcdlFile, name: str, kind: ValueType) -> None:
        concept, _, field = name.rpartition(".")
        if concept not in self.concepts:
            model.concepts[concept] = Concept()
        if field not in self.fields(concept):
            (model.concepts.get(concept) or self._declaring(concept)[0]).has.setdefault(field, Has(type=kind))
        elif not self.fixed_type(name):
            self.retype(name, kind)

    def _holders(self, name: str) -> list[dict[str, Has]]:
        concept, _, field = name.rpartition(".")
        if not (holders := [one.has for one in self._declaring(concept) if field in one.has]):
            raise InputError(f"{concept} doesn't declare '{field}' itself; change it in the text, where it is declared")
        return holders

    def retype(self, name: str, kind: ValueType) -> None:
        field = name.rpartition(".")[2]
        for has in self._holders(name):
            has[field] = has[field].changed(type=kind)

    def change_tags(self, name: str, options: Mapping[str, str | None], template: str) -> None:
        for tags in tag_lists(self.templates[template]):
            tags[:] = [t.changed(**options) if isinstance(t, Tag) and t.content == name else t for t in tags]

    def _rename_uses(self, renamed: Callable[[str], str]) -> None:
        for tags in (tags for template in self.templates.values() for tags in tag_lists(template)):
            for at, tag in enumerate(tags):
                if isinstance(tag, Tag) and tag.content:
                    tags[at] = tag.changed(content=renamed(tag.content))
        for urls in self._url_lists():
            urls[:] = [Url(pattern=_CAPTURE.sub(lambda m: renamed(m[0]), url.pattern)) for url in urls]

    def rename_field(self, name: str, field: str) -> None:
        concept, _, old = name.rpartition(".")
        if checked_name(field) in self.fields(concept):
            raise InputError(f"{concept} has a field '{field}' already")
        for has in self._holders(name):
            _rename_key(has, old, field)
        self._rename_uses(lambda used: f"{concept}.{field}" if used == name else used)

    def rename_concept(self, old: str, new: str) -> None:
        if checked_name(new) in self.concepts:
            raise InputError(f"there is a concept '{new}' already")
        for model in self.models.values():
            _rename_key(model.concepts, old, new)
            for name, concept in model.concepts.items():
                if old in concept.inherit:
                    raise InputError(f"{name} inherits from {old}, so rename it in the text")
                if not self.is_used(f"{name}.{old}"):  # a field named after the concept nests its records
                    _rename_key(concept.has, old, new)
        self._rename_uses(lambda used: new + used.removeprefix(old) if used.startswith(f"{old}.") else used)

    def remove(self, name: str, template: str) -> None:
        """Remove a template's tags for a field or a predefined concept, and a plain declaration that nothing uses."""
        for tags in tag_lists(self.templates[template]):
            for at, tag in reversed(list(enumerate(tags))):
                if isinstance(tag, Tag) and tag.content == name:
                    tags[at : at + 1] = [tag.changed(content=None)] if tag.reference else []
        self._undeclare(name)

    def remove_entries(self, numbers: Collection[int], template: str) -> None:
        """Remove some of a template's `entries`. Of a field's tag that leads to a template, only the reference goes."""
        gone = [entry for number, entry in enumerate(self.templates[template].entries()) if number in numbers]
        groups = (entry for entry in self.templates[template].entries() if isinstance(entry, Group))
        containers = [group for group in groups if group.tags and not group.repeats]  # one that is emptied goes too
        for tags in reversed(tag_lists(self.templates[template])):
            for at, entry in reversed(list(enumerate(tags))):
                if any(entry is one for one in gone):
                    is_field = isinstance(entry, Tag) and entry.reference and entry.content
                    tags[at : at + 1] = [entry.changed(reference=None)] if is_field else []
                elif any(entry is one for one in containers) and isinstance(entry, Group) and not entry.tags:
                    del tags[at]
        inner = (entry for entry in Template(tags=gone).entries() if isinstance(entry, Tag))
        for name in [tag.content for tag in inner if tag.content and not predefined(tag.content)]:
            self._undeclare(name)
            self._drop_if_bare(name.rpartition(".")[0])

    def drop_if_empty(self, name: str) -> None:
        """A template that says nothing goes with its patterns, unless a link leads to it or its URLs give a field."""
        patterns = (
            url.pattern for own in self.models.values() for urls in own.urls.get(name, {}).values() for url in urls
        )
        is_needed = any(map(_CAPTURE.search, patterns)) or any(tag.reference == name for tag in self._tags())
        if self.templates[name] == Template(tags=[]) and not is_needed:
            for model in self.models.values():
                model.templates.pop(name, None)
                model.urls.pop(name, None)

    def _undeclare(self, name: str) -> None:
        concept, _, field = name.rpartition(".")
        for one in self._declaring(concept) if not self.is_used(name) else ():
            if field in one.has and one.has[field] == Has(type=one.has[field].type):
                del one.has[field]

    def _drop_if_bare(self, concept: str) -> None:
        """A concept that says nothing goes, with the fields that nested its records."""
        every = {name: one for model in self.models.values() for name, one in model.concepts.items()}
        is_inherited = any(concept in one.inherit for one in every.values())
        if is_inherited or any(one != Concept() for one in self._declaring(concept)):
            return
        for model in self.models.values():
            model.concepts.pop(concept, None)
        for name in every:
            self._undeclare(f"{name}.{concept}")
