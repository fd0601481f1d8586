"""A host's entity types as a module of pydantic models, or as a JSON Schema."""

import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from icdl.compile.entity_types import EntityType, FieldType, Holding, entity_types, money_name
from icdl.compile.site import Site

_PYTHON = {
    "integer": "int",
    "decimal": "decimal.Decimal",
    "boolean": "bool",
    "date": "dt.date",
    "datetime": "dt.datetime",
    "duration": "dt.timedelta",
}
_JSON: dict[str, dict[str, str]] = {
    "integer": {"type": "integer"},
    "decimal": {"type": "number"},
    "boolean": {"type": "boolean"},
    "date": {"type": "string", "format": "date"},
    # The format `date-time` demands an offset, and there is one only where the page gives it.
    "datetime": {"type": "string", "pattern": r"^\d{4}-\d\d-\d\dT\d\d:\d\d"},
    "duration": {"type": "string", "pattern": "^PT"},
    "url": {"type": "string", "format": "iri"},
    "html": {"type": "string", "contentMediaType": "text/html"},
}
_MONEY = {
    "type": "object",
    "properties": {"amount": {"type": "number"}, "currency": {"type": ["string", "null"]}},
    "required": ["amount", "currency"],
}


def _literal(text: str) -> str:
    return f'"{text}"' if text.isprintable() and not {'"', "\\"} & set(text) else repr(text)


def _has_prices(types: dict[str, EntityType]) -> bool:
    return any(one.kind == "price" for own in types.values() for field in own.fields for one in field.holdings)


def to_python(site: Site) -> str:
    """The module needs nothing but pydantic."""
    return _ModuleWriter(entity_types(site)).text(site.host)


class _ModuleWriter:
    """A class stands before those that hold it. Only a circle needs a name in quotes."""

    def __init__(self, types: dict[str, EntityType]) -> None:
        self.types, self.money = types, money_name([one.name for one in types.values()])
        self.begun, self.used = set[str](), set[str]()
        self.written: dict[str, str] = {}
        self.has_circle = False

    def text(self, host: str) -> str:
        for concept in self.types:
            self._write(concept)
        modules = {"dt": "import datetime as dt\n", "decimal": "import decimal\n"}
        head = f"# The entities of {host}. Written by `icdl show --to python`.\n\n"
        parts, prices = [*self.written.values()], _has_prices(self.types)
        if prices:
            parts.insert(0, f"class {self.money}(pydantic.BaseModel):\n    amount: decimal.Decimal\n")
            parts[0] += "    currency: str | None = None\n"
        imports = "".join(line for name, line in modules.items() if name in self.used or (prices and name == "decimal"))
        if self.has_circle:
            parts.append("".join(f"{own.name}.model_rebuild()\n" for own in self.types.values()))
        return "\n\n".join([head + imports + "\n" * bool(imports) + "import pydantic\n", *parts])

    def _write(self, concept: str) -> None:
        if concept in self.begun:
            return
        self.begun.add(concept)
        own = self.types[concept]
        for field in own.fields:
            if any(one.kind is None for one in field.holdings):
                self._write(field.key)
        self.written[concept] = "".join(f"{line}\n" for line in self._lines(own))

    def _lines(self, own: EntityType) -> Iterator[str]:
        unprotected = ", protected_namespaces=()" * any(field.name.startswith("model_") for field in own.fields)
        yield f"class {own.name}(pydantic.BaseModel):"
        yield f"    __concept__ = {_literal(own.concept)}"
        yield f"    model_config = pydantic.ConfigDict(validate_by_name=True{unprotected})\n"
        yield f'    {own.iri}: str | None = pydantic.Field(default=None, alias="@id")'
        for field in own.fields:
            is_list = all(one.many for one in field.holdings)
            kinds = dict.fromkeys(self._annotation(field, one) for one in field.holdings)
            default = "[]" if is_list else "None"
            if field.name != field.key:
                default = f"pydantic.Field(default={default}, alias={_literal(field.key)})"
            yield f"    {field.name}: {' | '.join([*kinds, *['None'] * (not is_list)])} = {default}"

    def _annotation(self, field: FieldType, holding: Holding) -> str:
        if holding.kind is None:
            name = self.types[field.key].name
            if field.key not in self.written:
                name, self.has_circle = f'"{name}"', True
        else:
            name = self.money if holding.kind == "price" else _PYTHON.get(holding.kind, "str")
            self.used.add(name.partition(".")[0])
        return f"list[{name}]" if holding.many else name


def to_json_schema(site: Site) -> str:
    """It describes one entity of a result that has no errors, with a definition for each class of the module."""
    types = entity_types(site)
    money = money_name([one.name for one in types.values()])

    def reference(name: str) -> dict[str, Any]:
        return {"$ref": f"#/$defs/{quote(name)}"}

    def held(field: FieldType, holding: Holding) -> dict[str, Any]:
        if holding.kind is None or holding.kind == "price":
            one = reference(money if holding.kind else types[field.key].name)
        else:
            one = _JSON.get(holding.kind, {"type": "string"})
        return {"type": "array", "items": one} if holding.many else one

    def of_field(field: FieldType) -> dict[str, Any]:
        choices = [held(field, one) for one in field.holdings]
        choices += [{"type": "null"}] * (not all(one.many for one in field.holdings))
        return choices[0] if len(choices) == 1 else {"anyOf": choices}

    def of_entity(own: EntityType) -> dict[str, Any]:
        fields = {field.key: of_field(field) for field in own.fields}
        properties = {"@type": {"const": own.concept}, "@id": {"type": "string"}, **fields}
        return {"title": own.name, "type": "object", "properties": properties, "required": ["@type"]}

    definitions = {own.name: of_entity(own) for own in types.values()}
    choices: list[object] = [*map(reference, definitions)]
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"An entity of {site.host}",
        "anyOf": choices or [False],
        "$defs": definitions | ({money: _MONEY} if _has_prices(types) else {}),
    }
    return json.dumps(schema, ensure_ascii=False, indent=2) + "\n"
