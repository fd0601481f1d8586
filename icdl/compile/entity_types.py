"""What the entities of a host's concepts can hold, over all of its templates, and Python names for that."""

import keyword
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from pydantic import BaseModel

from icdl.compile.site import Site
from icdl.model.template import ValueType

# Inside a class, a field's name would hide any of these from the annotations after it.
_TAKEN_FROM_FIELDS = frozenset(
    {
        *dir(BaseModel),
        *dir(type(BaseModel)),
        "mro",
        "Config",
        "pydantic",
        "decimal",
        "dt",
        "str",
        "int",
        "bool",
        "list",
        "self",
    }
)


class Holding(NamedTuple):
    """One thing that a field holds: a value of a type, or a nested entity of the field's own name."""

    kind: ValueType | None
    many: bool


class FieldType(NamedTuple):
    """`key` is as in the JSON, and `name` as in Python. It has several `holdings` where templates differ."""

    key: str
    name: str
    holdings: list[Holding]


class EntityType(NamedTuple):
    """`iri` is the name of the field that holds `@id`."""

    concept: str
    name: str
    iri: str
    fields: list[FieldType]


def entity_types(site: Site) -> dict[str, EntityType]:
    """By concept. A field also holds what it does in the concepts that inherit it, whose entities are of this type."""
    held: dict[tuple[str, str], list[Holding]] = {}
    for template in site.templates:
        for shape in (shape for made in site.compiled(template).shape.made.values() for shape in made):
            for key, slot in shape.slots.items():
                holding = Holding(None if slot.nested else site.ontology.fields(shape.concept)[key].type, slot.many)
                for known in site.ontology.lineage(shape.concept):
                    held.setdefault((known.name, key), []).append(holding)
    classes, types = _names(site.ontology.classes, _class_name, ()), {}
    for concept, name in classes.items():
        declared, fields = site.ontology.fields(concept), []
        taken = {*_TAKEN_FROM_FIELDS, *classes.values(), money_name(classes.values())}
        names = _names([*declared, "@id"], lambda key: "iri" if key == "@id" else _field_name(key), taken)
        for key, field in declared.items():
            own = held.get((concept, key), [Holding(field.type, False)])
            fields.append(FieldType(key, names[key], [*dict.fromkeys(own)]))
        types[concept] = EntityType(concept, name, names["@id"], fields)
    return types


def money_name(classes: Collection[str]) -> str:
    """That of the class for prices, which gives way to a concept's."""
    return _names(["money"], _class_name, classes)["money"]


def _words(text: str) -> list[str]:
    """Python compares names in this normal form."""
    letters = (one if f"a{one}".isidentifier() else "_" for one in unicodedata.normalize("NFKC", text))
    return re.findall("[^_]+", "".join(letters))


def _field_name(key: str) -> str:
    if key.isidentifier() and key[0] != "_" and unicodedata.is_normalized("NFKC", key):
        return key
    name = "_".join(_words(key))
    return name if name.isidentifier() else f"field_{name}"


def _class_name(concept: str) -> str:
    name = "".join(word[0].upper() + word[1:] for word in _words(concept))
    return name if name.isidentifier() else f"Concept{name}"


def _names(texts: Iterable[str], spell: Callable[[str], str], taken: Collection[str]) -> dict[str, str]:
    """A text that is a good name already keeps it. The others get underscores until they are free."""
    wanted = {text: unicodedata.normalize("NFKC", spell(text)) for text in texts}
    names, used = {}, {*taken, *keyword.kwlist}
    for text, name in sorted(wanted.items(), key=lambda pair: pair[0] != pair[1] or pair[1] in used):
        while name in used:
            name += "_"
        used.add(name)
        names[text] = name
    return {text: names[text] for text in wanted}
