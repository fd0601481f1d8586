"""A host's concepts, gathered from all of its files, with what they inherit."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from icdl.forms.source import Source
from icdl.model.prefixes import check_prefix, whole_iri
from icdl.model.template import PREDEFINED, Has, ValueType, predefined
from pml.errors import InputError, Level, Problem, expected


class Property(NamedTuple):
    """A field. `concept` is the one that declares it, and `iri` is None where it is to be minted."""

    concept: str
    name: str
    type: ValueType = "text"
    iri: str | None = None
    language: bool | str = False
    ordered: bool = False
    entity: str | None = None


@dataclass(slots=True)
class Class:
    name: str
    place: str
    iri: str | None = None
    parents: list[str] = field(default_factory=list)
    own: dict[str, Property] = field(default_factory=dict)


def minted(host: str, *names: str) -> str:
    """The IRI of a class or property that the template gives none."""
    space = "urn:icdl:platform#" if host == "*" else f"https://{host.removeprefix('*.')}/icdl#"
    return space + ".".join(quote(name, safe="") for name in names)


class Ontology:
    def __init__(self, sources: Iterable[Source]) -> None:
        self.classes: dict[str, Class] = {}
        self.problems: list[Problem] = []
        self._fields: dict[str, dict[str, Property]] = {}
        self.prefixes: dict[str, str] = {}
        links: list[tuple[str, str]] = []
        for source in sources:
            prefixes = self._declared_prefixes(source)
            self.prefixes = prefixes | self.prefixes
            for name, concept in source.model.concepts.items():
                if predefined(name) == name and not concept.has:
                    continue
                place = f"{source.file}:{concept.line}"
                known = self.classes.setdefault(name, Class(name, place))
                iri = self._whole(concept.iri, prefixes, place)
                if known.iri and iri and known.iri != iri:
                    self._report("error", place, f"'{name}' has another IRI at {known.place}")
                known.iri = known.iri or iri
                known.parents += [parent for parent in concept.inherit if parent not in known.parents]
                for key, has in concept.has.items():
                    self._add_field(known, key, has, prefixes, at := f"{source.file}:{has.line}")
                    links += [(has.entity, at)] if has.entity else []
        for known in self.classes.values():
            self._check_parents(known)
        for name, place in links:
            if name not in self.classes:
                self._report("error", place, f"entity: there is no concept '{name}'; {expected(name, self.classes)}")

    def _report(self, level: Level, place: str, cause: str) -> None:
        self.problems.append(Problem(level, "bad-template" if level == "error" else "undefined", f"{place}: {cause}"))

    def _declared_prefixes(self, source: Source) -> dict[str, str]:
        for name, prefix in source.model.prefixes.items():
            try:
                check_prefix(name, prefix.iri)
            except InputError as error:
                self._report("error", f"{source.file}:{prefix.line}", str(error))
        return {name: prefix.iri for name, prefix in source.model.prefixes.items()}

    def _whole(self, iri: str | None, prefixes: dict[str, str], place: str) -> str | None:
        try:
            return None if iri is None else whole_iri(iri, prefixes)
        except InputError as error:
            self._report("error", place, str(error))
            return iri

    def _add_field(self, known: Class, name: str, has: Has, prefixes: dict[str, str], place: str) -> None:
        iri = self._whole(has.iri, prefixes, place)
        new = Property(known.name, name, has.type, iri, has.language, has.ordered, has.entity)
        if "." in name or name.startswith("@"):
            self._report("error", place, f"the field name '{name}' may not hold a dot or start with @")
        if known.own.setdefault(name, new) != new:
            self._report("error", place, f"{known.name}.{name} is declared differently at {known.place}")

    def _check_parents(self, known: Class) -> None:
        for parent in known.parents:
            if parent not in self.classes:
                cause = f"'{known.name}' inherits from '{parent}', which is not defined"
                self._report("warning", known.place, f"{cause}; {expected(parent, self.classes)}")
            elif any(ancestor is known for ancestor in self.lineage(parent)):
                self._report("error", known.place, f"'{known.name}' inherits from itself, through '{parent}'")

    def lineage(self, concept: str) -> list[Class]:
        """The concept and its ancestors, the nearest first."""
        found = {concept: self.classes[concept]}
        for known in (pending := [found[concept]]):
            for parent in known.parents:
                if parent in self.classes and parent not in found:
                    found[parent] = self.classes[parent]
                    pending.append(found[parent])
        return pending

    def is_kind_of(self, concept: str, other: str) -> bool:
        """Whether it is that concept, or inherits from it."""
        return any(known.name == other for known in self.lineage(concept))

    @cached_property
    def linked_concepts(self) -> list[str]:
        """Those that some field's `entity` names."""
        fields = (one for known in self.classes.values() for one in known.own.values())
        return list(dict.fromkeys(one.entity for one in fields if one.entity))

    def fields(self, concept: str) -> dict[str, Property]:
        """Every field of a concept: the id, the inherited ones, then its own."""
        if concept not in self._fields:
            fields = {"id": Property(concept, "id")}
            for known in reversed(self.lineage(concept)):
                fields |= known.own
            self._fields[concept] = fields
        return self._fields[concept]

    def resolve(self, content: str) -> tuple[str, Property]:
        """The concept and field that `concept.field` names."""
        concept, dot, name = (part.strip() for part in content.rpartition("."))
        if not dot:
            choices = [f"{known}.{name}" for known in self.classes for name in self.fields(known)]
            raise InputError(f"'{content}' is not concept.field; {expected(content, [*choices, *PREDEFINED])}")
        if concept not in self.classes:
            raise InputError(f"'{content}': there is no concept '{concept}'; {expected(concept, self.classes)}")
        if name not in self.fields(concept):
            for word in (word for other in self.fields(concept) for word in other.split()):
                if word.startswith(f"{name}:"):
                    hint = f"YAML needs a space after the colon: `{name}: {word.removeprefix(f'{name}:')}`"
                    raise InputError(f"'{content}': {concept} has no field '{name}', but one named '{word}'; {hint}")
            raise InputError(f"'{content}': {concept} has no field '{name}'; {expected(name, self.fields(concept))}")
        return concept, self.fields(concept)[name]
