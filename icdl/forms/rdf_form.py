"""Templates in the language `rdf`. Each key of the model is a property, and each list an RDF collection."""

from typing import Any

from lxml import etree

from icdl.forms.names import MAX_GROUP_DEPTH, PAIRS, Data
from icdl.forms.ontologies import graph_in
from icdl.forms.writers import to_element
from icdl.model.base import ModelPart, key_of
from icdl.model.prefixes import PREFIXES
from icdl.model.template import IcdlFile
from pml.xmlfile import XmlTag

TERMS, _RDF = PREFIXES["icdl"], PREFIXES["rdf"]
_LISTS = ("tags", "headers", "replace", "examples", *PAIRS)
_KINDS = {"Tag": "tag", "Container": "container", "Block": "block", "Table": "table"}
_LEVELS_IN_A_TAG = 2
_MAX_NODES = 100_000


def to_rdf(model: IcdlFile) -> str:
    root = to_element(model)
    for element, (name, template) in zip(root.iterchildren("template"), model.templates.items(), strict=True):
        element.clear()
        element.attrib.update({"name": name, "language": "rdf"})
        _describe(etree.SubElement(element, f"{{{_RDF}}}RDF", nsmap={"rdf": _RDF, "icdl": TERMS}), template)
    etree.cleanup_namespaces(root)
    return etree.tostring(root, encoding="unicode", pretty_print=True)


def _describe(parent: etree._Element, part: ModelPart | str | tuple[str, str]) -> None:
    if isinstance(part, tuple):
        pair = etree.SubElement(parent, f"{{{TERMS}}}Pair")
        for name, text in zip(("name", "value"), part, strict=True):
            etree.SubElement(pair, f"{{{TERMS}}}{name}").text = text
        return
    if isinstance(part, str):
        etree.SubElement(etree.SubElement(parent, f"{{{TERMS}}}Example"), f"{{{TERMS}}}url").text = part
        return
    node = etree.SubElement(parent, f"{{{TERMS}}}{getattr(part, 'kind', type(part).__name__).title()}")
    for name, value in part.given().items():
        element = etree.SubElement(node, f"{{{TERMS}}}{key_of(name)}")
        if isinstance(value, (list, dict)):
            element.set(f"{{{_RDF}}}parseType", "Collection")
            for item in value.items() if isinstance(value, dict) else value:
                _describe(element, item)
        elif isinstance(value, ModelPart):
            _describe(element, value)
        else:
            element.text = "true" if value is True else str(value)


def read_template(tag: XmlTag) -> Data:
    from rdflib import RDF, Literal, URIRef

    graph, seen = graph_in(tag), [0]
    if len(tops := list(graph.subjects(RDF.type, URIRef(f"{TERMS}Template")))) != 1:
        raise tag.error(f"its RDF describes {len(tops)} things of the type <{TERMS}Template>; expected one")

    def read(node: Any, depth: int) -> Any:
        seen[0] += 1
        if depth > MAX_GROUP_DEPTH + _LEVELS_IN_A_TAG or seen[0] > _MAX_NODES:
            raise tag.error(f"its RDF nests more than {MAX_GROUP_DEPTH} deep, or has over {_MAX_NODES:,} parts")
        kind, data = str(graph.value(node, RDF.type)).removeprefix(TERMS), dict[str, Any]()
        for predicate, value in graph.predicate_objects(node):
            if (key := str(predicate).removeprefix(TERMS)) in data:
                raise tag.error(f"its RDF gives '{key}' twice for one thing")
            if key != str(predicate):
                data[key] = str(value) if isinstance(value, Literal) else read_parts(key, value, depth + 1)
        own = {"kind": _KINDS[kind]} if kind in _KINDS else {}
        return data.get("url") if kind == "Example" else data | own | {"line": tag.element.sourceline}

    def read_parts(key: str, node: Any, depth: int) -> Any:
        if key not in _LISTS:
            return read(node, depth) if (node, RDF.type, None) in graph else str(node)
        parts = [read(item, depth) for item in graph.items(node)]
        if key in PAIRS and all(isinstance(pair, dict) for pair in parts):
            return {pair.get("name"): pair.get("value") for pair in parts}
        return parts

    try:
        template: Data = read(tops[0], 0)
    except ValueError as error:  # a collection that loops
        raise tag.error(f"its RDF can't be read: {error}") from None
    return template
