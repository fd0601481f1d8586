"""A host's concepts, gathered from all of its files, with what they inherit."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import quote

from icdl.model import PREDEFINED, Has, ValueType, predefined
from icdl.source import Source
from pml.addresses import as_iri
from pml.errors import InputError, Level, Problem, expected


@dataclass(frozen=True)
class Property:
    """A field. `concept` is the one that declares it, and `iri` is None where it is to be minted."""

    concept: str
    name: str
    type: ValueType = "text"
    iri: str | None = None


@dataclass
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
        for source in sources:
            for name, concept in source.model.concepts.items():
                if predefined(name) == name and not concept.has:
                    continue
                place = f"{source.file}:{concept.line}"
                known = self.classes.setdefault(name, Class(name, place))
                if known.iri and concept.iri and known.iri != concept.iri:
                    self._report("error", place, f"'{name}' has another IRI at {known.place}")
                known.iri = known.iri or self._checked_iri(concept.iri, place)
                known.parents += [parent for parent in concept.inherit if parent not in known.parents]
                for key, has in concept.has.items():
                    self._add_field(known, key, has, f"{source.file}:{has.line}")
        for known in self.classes.values():
            self._check_parents(known)

    def _report(self, level: Level, place: str, cause: str) -> None:
        self.problems.append(Problem(level, "bad-template" if level == "error" else "undefined", f"{place}: {cause}"))

    def _checked_iri(self, iri: str | None, place: str) -> str | None:
        short = iri and "//" not in iri and not iri.startswith(("urn:", "tag:"))
        if iri is not None and (as_iri(iri) != iri or short):
            self._report("error", place, f"'{iri}' is not a whole IRI; expected one such as https://schema.org/Product")
        return iri

    def _add_field(self, known: Class, name: str, has: Has, place: str) -> None:
        new = Property(known.name, name, has.type, self._checked_iri(has.iri, place))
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
            raise InputError(f"'{content}': {concept} has no field '{name}'; {expected(name, self.fields(concept))}")
        return concept, self.fields(concept)[name]
