"""The JSON Schema of the YAML twin: the model's own, with the short ways of writing it."""

import json
from typing import Any, get_args

from icdl.forms.names import Data
from icdl.model import Concept, Has, IcdlFile, ModelPart, Tag, Template, ValueType

_TEXT = {"type": "string"}


def _one_or_many(schema: Data) -> Data:
    return {"anyOf": [schema, {"type": "array", "items": schema}]}


def _mapping(values: Data) -> Data:
    return {"type": "object", "additionalProperties": values}


def _object(part: type[ModelPart], *left_out: str, **changed: Data) -> Data:
    schema = part.model_json_schema()
    own: dict[str, Any] = schema.get("properties") or schema["$defs"][part.__name__]["properties"]
    properties = {key: value for key, value in own.items() if key not in ("kind", *left_out)}
    for key, value in changed.items():
        properties[key] = value | {k: v for k, v in properties.get(key, {}).items() if k == "description"}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def yaml_schema() -> Data:
    entries = {"$ref": "#/$defs/entries"}
    default = {"type": ["string", "number", "boolean"]}
    only_selectors = [key for key in Tag.model_fields if key not in ("xpath", "css", "id")]
    selector = {"anyOf": [_TEXT, _object(Tag, *only_selectors)]}
    groups = [
        {
            "type": "object",
            "properties": {kind: selector, "tags": entries},
            "required": [kind],
            "additionalProperties": False,
        }
        for kind in ("container", "block")
    ]
    short_tag = _mapping({"anyOf": [_TEXT, _object(Tag, "content", default=default)]})
    short_tag["propertyNames"] = {"pattern": r"\.|^[A-Z]"}
    fields = _mapping({"anyOf": [{"enum": [*get_args(ValueType), None]}, _object(Has)]})
    urls = {"anyOf": [_one_or_many(_TEXT), _mapping(_one_or_many(_TEXT))], "description": "URL patterns."}
    concept = _object(Concept, inherit=_one_or_many(_TEXT), has=_one_or_many({"anyOf": [_TEXT, fields]}))
    template = _object(Template, tags=entries, urls=urls)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "ICDL template, in YAML",
        **_object(IcdlFile, concepts=_mapping(concept), templates=_mapping(template), urls=_mapping(urls)),
        "required": ["host"],
        "$defs": {"entries": _one_or_many({"anyOf": [*groups, short_tag, _object(Tag, default=default)]})},
    }


if __name__ == "__main__":
    print(json.dumps(yaml_schema(), indent=2))
