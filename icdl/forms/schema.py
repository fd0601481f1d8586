"""The JSON Schema of the YAML twin: the model's own, with the short ways of writing it."""

import json
from typing import Any, get_args

from msgspec import NODEFAULT, Meta
from msgspec.json import schema

from icdl.forms.names import Data
from icdl.model.model_part import ModelPart, fields_of
from icdl.model.requests import Header, Paging, Rendering, RequestForm
from icdl.model.template import Concept, Group, Has, IcdlFile, Reading, Replacement, Tag, Template, ValueType

_TEXT = {"type": "string"}


def _one_or_many(item: Data) -> Data:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _mapping(values: Data) -> Data:
    return {"type": "object", "additionalProperties": values}


def _property(key: str, annotation: Any, default: object) -> Data:
    own = schema(annotation) | {"title": key.title()} | ({} if default is NODEFAULT else {"default": default})
    if "enum" in own:  # msgspec sorts the choices, and an editor offers them in that order
        own |= {"enum": list(get_args(get_args(annotation)[0])), "type": "string"}
    return dict(sorted(own.items()))


def _object(part: type[ModelPart], *left_out: str, **changed: Data) -> Data:
    properties = {}
    for key, annotation, default, _ in fields_of(part).values():
        if key in changed:
            about = next((note.description for note in get_args(annotation) if isinstance(note, Meta)), None)
            properties[key] = changed.pop(key) | ({"description": about} if about else {})
        elif key not in ("line", "kind", *left_out):
            properties[key] = _property(key, annotation, default)
    return {"type": "object", "properties": properties | changed, "additionalProperties": False}


def yaml_schema() -> Data:
    entries = {"$ref": "#/$defs/entries"}
    scalar, text_or_number = {"type": ["string", "number", "boolean"]}, {"type": ["string", "number"]}
    tag_keys: Data = {
        "default": scalar,
        "scale": text_or_number,
        "column": text_or_number,
        "map": _mapping({"anyOf": [scalar, {"type": "null"}]}),
        "currency": {"anyOf": [_TEXT, _object(Reading)]},
    }
    selector = {"anyOf": [_TEXT, _object(Group, "tags")]}
    groups = [
        {
            "type": "object",
            "properties": {kind: selector, "tags": entries},
            "required": [kind],
            "additionalProperties": False,
        }
        for kind in ("container", "block", "table")
    ]
    short_tag = _mapping({"anyOf": [_TEXT, _object(Tag, "content", **tag_keys)]})
    short_tag["propertyNames"] = {"pattern": r"\.|^[A-Z]"}
    fields = _mapping({"anyOf": [{"enum": [*get_args(ValueType), None]}, _object(Has)]})
    urls = {"anyOf": [_one_or_many(_TEXT), _mapping(_one_or_many(_TEXT))], "description": "URL patterns."}
    concept = _object(Concept, inherit=_one_or_many(_TEXT), has=_one_or_many({"anyOf": [_TEXT, fields]}))
    template = _object(
        Template,
        tags=entries,
        urls=urls,
        headers=_one_or_many(_object(Header)),
        replace=_one_or_many(_object(Replacement)),
        request=_object(RequestForm, json={"type": ["object", "array", "string"]}, form=_mapping(scalar)),
        paging=_object(Paging) | {"required": ["parameter"]},
        render=_object(Rendering),
    )
    sections = {"prefixes": _TEXT, "concepts": concept, "templates": template, "urls": urls}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "ICDL template, in YAML",
        **_object(IcdlFile, **{key: _mapping(part) for key, part in sections.items()}),
        "required": ["host"],
        "$defs": {"entries": _one_or_many({"anyOf": [*groups, short_tag, _object(Tag, **tag_keys)]})},
    }


if __name__ == "__main__":
    print(json.dumps(yaml_schema(), indent=2))
