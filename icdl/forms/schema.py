"""The JSON Schema of the YAML twin: the model's own, with the short ways of writing it."""

import json
from typing import get_args

from icdl.forms.names import CRAWL_LISTS, Data
from icdl.model.base import ModelPart
from icdl.model.crawl import CrawlKey
from icdl.model.requests import Header, Paging, Rendering, RequestForm
from icdl.model.template import Concept, Group, Has, IcdlFile, Reading, Replacement, Tag, Template, ValueType

_TEXT = {"type": "string"}


def _one_or_many(item: Data) -> Data:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _mapping(values: Data) -> Data:
    return {"type": "object", "additionalProperties": values}


def _object(part: type[ModelPart], *left_out: str, **changed: Data) -> Data:
    schema = part.model_json_schema()
    own = schema.get("properties") or schema["$defs"][part.__name__]["properties"]
    properties = {key: value for key, value in own.items() if key not in ("line", "kind", *left_out)}
    for key, value in changed.items():
        properties[key] = value | {k: v for k, v in properties.get(key, {}).items() if k == "description"}
    return {"type": "object", "properties": properties, "additionalProperties": False}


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
    lists = dict.fromkeys(CRAWL_LISTS, _one_or_many(_TEXT)) | {"min-fill": _mapping(text_or_number)}
    crawl = {"anyOf": [_object(CrawlKey, **lists) | {"required": ["start"]}, _one_or_many(_TEXT)]}
    sections = {"prefixes": _TEXT, "concepts": concept, "templates": template, "urls": urls}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "ICDL template, in YAML",
        **_object(IcdlFile, crawl=crawl, **{key: _mapping(part) for key, part in sections.items()}),
        "required": ["host"],
        "$defs": {"entries": _one_or_many({"anyOf": [*groups, short_tag, _object(Tag, **tag_keys)]})},
    }


if __name__ == "__main__":
    print(json.dumps(yaml_schema(), indent=2))
