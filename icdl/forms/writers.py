"""The model as XML or YAML text."""

from typing import Any

import yaml
from lxml import etree

from icdl.forms.names import (
    ATTRIBUTES,
    CRAWL_LISTS,
    EXTENSION_ELEMENTS,
    EXTENSIONS,
    KINDS,
    LISTS,
    OPTIONS,
    PAIRS,
    Data,
    selector_key,
)
from icdl.model.base import ModelPart
from icdl.model.template import Concept, Group, IcdlFile, Tag, Url
from pml.errors import InputError

_MAX_INLINE_LENGTH = 100
_UNWRAPPED = 10_000  # a line width that keeps every selector on one line
_ELEMENTS = {kind: element for element, kind in KINDS.items()}


def written_for(file_name: str, model: IcdlFile) -> str:
    return (to_yaml if file_name.lower().endswith((".yaml", ".yml")) else to_xml)(model)


def to_xml(model: IcdlFile) -> str:
    return etree.tostring(to_element(model), encoding="unicode", pretty_print=True)


def to_element(model: IcdlFile) -> etree._Element:
    root = etree.Element("icdl", host=model.host, nsmap={"x": EXTENSIONS})
    try:
        _fill(root, model)
    except ValueError:
        raise InputError(f"the template for {model.host} holds a control character, which XML can't") from None
    etree.cleanup_namespaces(root)
    return root


def _element(parent: etree._Element, tag: str, part: ModelPart | None, /, **attributes: str | None) -> etree._Element:
    qualified = f"{{{EXTENSIONS}}}{tag}" if tag in EXTENSION_ELEMENTS else tag
    element = etree.SubElement(parent, qualified, {name: value for name, value in attributes.items() if value})
    given = part.to_data("tags", "has") if part else {}
    for name, key in ATTRIBUTES.get(tag, {}).items():
        if isinstance(given.get(key), dict):
            _element(element, key, getattr(part, key))
        elif key in given:
            element.set(name.replace("x:", f"{{{EXTENSIONS}}}"), "true" if given[key] is True else str(given[key]))
    for key, names in PAIRS.items():
        for pair in given.get(key, {}).items():
            _element(element, key, None).attrib.update(dict(zip(names, map(str, pair), strict=True)))
    return element


def _fill(root: etree._Element, model: IcdlFile) -> None:
    if model.crawl:
        element = _element(root, "crawl", model.crawl)
        for key in CRAWL_LISTS:
            for url in getattr(model.crawl, key):
                _element(element, key, None, url=url)
    for name, prefix in model.prefixes.items():
        _element(root, "prefix", prefix, name=name)
    names = [model.ontology] * bool(model.ontology or model.concepts) + [
        c.ontology for c in model.concepts.values() if c.ontology
    ]
    ontologies = {
        name: _element(root, "ontology", None, name=name, language="icdl:ontology") for name in dict.fromkeys(names)
    }
    for name, concept in model.concepts.items():
        element = _element(ontologies[concept.ontology or model.ontology], "concept", concept, name=name)
        for parent in concept.inherit:
            _element(element, "inherit", None, concept=parent)
        for field, has in concept.has.items():
            _element(element, "has", has, object=field)
    for name, template in model.templates.items():
        element = _element(root, "template", template, name=name, language="icdl:template")
        for tag, key in LISTS.items():
            for part in getattr(template, key):
                if isinstance(part, str):
                    _element(element, tag, None, url=part)
                else:
                    _element(element, tag, part)
        for key in OPTIONS:
            if option := getattr(template, key):
                _element(element, key, option)
        _fill_entries(element, template.tags)
    for name, groups in model.urls.items():
        for group, urls in groups.items():
            element = _element(root, "urls", None, name=group, template=name)
            for url in urls:
                _element(element, "url", url)


def _fill_entries(parent: etree._Element, entries: list[Tag | Group]) -> None:
    for entry in entries:
        element = _element(parent, _ELEMENTS[entry.kind], entry)
        if isinstance(entry, Group):
            _fill_entries(element, entry.tags)


class _Inline(dict[str, Any]):
    """A mapping that is written on one line, if it is short."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_inline(self, mapping: _Inline) -> yaml.Node:
        return self.represent_mapping(
            "tag:yaml.org,2002:map", mapping, flow_style=len(str(mapping)) < _MAX_INLINE_LENGTH
        )


_Dumper.add_representer(_Inline, _Dumper.represent_inline)


def to_yaml(model: IcdlFile) -> str:
    urls = {name: _urls(groups) for name, groups in model.urls.items()}
    templates = {
        name: _filled(
            {"urls": urls.pop(name, None), **template.to_data("tags"), "tags": list(map(_entry, template.tags))}
        )
        for name, template in model.templates.items()
    }
    concepts = {name: _concept(concept) for name, concept in model.concepts.items()}
    prefixes = {name: prefix.iri for name, prefix in model.prefixes.items()}
    head = {
        "host": model.host,
        "ontology": model.ontology,
        "crawl": model.crawl and model.crawl.to_data(),
        "prefixes": prefixes,
    }
    data = head | {"concepts": concepts, "templates": templates, "urls": urls}
    return yaml.dump(_filled(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_UNWRAPPED)


def _filled(data: Data) -> Data:
    return {key: value for key, value in data.items() if value or key in OPTIONS}


def _concept(concept: Concept) -> Data:
    fields = {name: _Inline(has.to_data()) if has.to_data("type") else has.type for name, has in concept.has.items()}
    return concept.to_data("has") | _filled({"has": _Inline(fields)})


def _urls(groups: dict[str, list[Url]]) -> Any:
    patterns = {name: [url.pattern for url in urls] for name, urls in groups.items()}
    short = {name: listed[0] if len(listed) == 1 else listed for name, listed in patterns.items()}
    return short[""] if list(short) == [""] else short


def _entry(entry: Tag | Group) -> Data:
    options: Any = entry.to_data("tags", "content")
    key, value = next(iter(options.items()))
    bare = len(options) == 1 and key == selector_key(value) and value == value.strip()
    options = value if bare else _Inline(options)
    if isinstance(entry, Group):
        return {entry.kind: options, "tags": list(map(_entry, entry.tags))}
    # A name that could be taken for a key is written out in full.
    short = (
        entry.content
        and entry.content == entry.content.strip()
        and ("." in entry.content or entry.content[0].isupper())
    )
    return {entry.content: options} if short and entry.content else _Inline(entry.to_data())
