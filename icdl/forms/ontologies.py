"""Ontologies in OWL and in UNL's Universal Words, as the model's concepts."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from lxml import etree

from icdl.forms.names import Data
from icdl.messages import quoted
from icdl.model.prefixes import PREFIXES
from pml.errors import InputError, Problem
from pml.xmlfile import XmlTag, parse_xml

if TYPE_CHECKING:
    import rdflib

_RDF = PREFIXES["rdf"]
_BASE = "https://ontology.invalid/"
_FILE = re.compile(r"\w[\w .-]*\.(owl|rdf|xml|ttl|nt)", re.I)
_TYPES = {
    **dict.fromkeys(["integer", "int", "long", "nonNegativeInteger", "positiveInteger"], "integer"),
    **dict.fromkeys(["decimal", "double", "float"], "decimal"),
    **{"boolean": "boolean", "date": "date", "dateTime": "datetime", "anyURI": "url", "HTML": "html"},
    **dict.fromkeys(["duration", "dayTimeDuration", "Duration"], "duration"),
    "PriceSpecification": "price",
}
_WORD = re.compile(r"\s*([^\s(),;{}][^(),;{}\n]*?)[ \t]*(?:\(((?:[^()]|\([^()]*\))*)\)|(?=[,;\n]|$))[\s,;]*")
_MAX_CAUSE_LENGTH = 200
_FIELD_RELATIONS = ("pof", "aoj", "mod", "pos")


def _named_file(element: etree._Element) -> tuple[str, str] | None:
    return next(((k, v) for k, v in element.items() if etree.QName(k).localname in ("src", "href", "file")), None)


def parse_rdf(data: bytes | str, syntax: str, place: str) -> "rdflib.Graph":
    import rdflib

    try:
        return rdflib.Graph().parse(data=data, format=syntax, publicID=_BASE)
    except Exception as error:  # each of rdflib's parsers raises its own
        cause = " ".join(str(error).split())[:_MAX_CAUSE_LENGTH]
        raise InputError(f"{place}: not valid {'RDF/XML' if syntax == 'xml' else 'Turtle'}: {cause}") from None


def graph_in(tag: XmlTag) -> "rdflib.Graph":
    """RDF/XML as the element's children, or Turtle as its text."""
    if not (children := list(tag.element.iterchildren("*"))):
        return parse_rdf("".join(tag.element.xpath("text()")), "turtle", tag.place)
    whole = b"".join(etree.tostring(child, with_tail=False) for child in children)
    if [child.tag for child in children] != [f"{{{_RDF}}}RDF"]:
        whole = f'<rdf:RDF xmlns:rdf="{_RDF}">'.encode() + whole + b"</rdf:RDF>"
    return parse_rdf(whole, "xml", tag.place)


def inlined(source: bytes, file: str, beside: Callable[[str], bytes]) -> bytes:
    try:
        root = parse_xml(source, file)
    except InputError:
        return source  # reading it will say why
    changed = False
    for element in root.iterchildren("{*}ontology"):
        if (named := _named_file(element)) and "://" not in named[1]:
            place, name = XmlTag(element, file).place, named[1].removeprefix("./")
            if not _FILE.fullmatch(name):
                raise InputError(f"{place}: '{name}' must name a .owl, .rdf or .ttl file in the template's own folder")
            try:
                data = beside(name)
            except InputError as error:
                raise InputError(f"{place}: {error}") from None
            graph = parse_rdf(data, "xml" if re.match(rb"\W*<[?!\w:]+\s", data) else "turtle", f"{place}: {name}")
            element.text = " ".join(sorted(graph.serialize(format="nt").split("\n"))) + (element.text or "")
            del element.attrib[named[0]]
            changed = True
    return etree.tostring(root.getroottree(), encoding="utf-8") if changed else source


def read_owl(tag: XmlTag, warnings: list[Problem]) -> Data:
    from rdflib import OWL, RDF, RDFS, URIRef

    if (named := _named_file(tag.element)) and "://" not in named[1]:
        raise tag.error(f"'{named[1]}' can only be read beside a template that is a file")
    graph, line = graph_in(tag), {"line": tag.element.sourceline}
    for address in [*sorted(map(str, graph.objects(None, OWL.imports))), *(named[1:] if named else ())]:
        warnings.append(Problem("warning", "not-fetched", f"{tag.place}: the import of {address} is not fetched"))

    def name(node: Any) -> str:
        return re.split(r"[#/:.]", str(node).rstrip("/"))[-1]

    def iri(node: Any) -> Data:
        return {} if str(node).startswith(_BASE) else {"iri": str(node)}

    def members(node: Any) -> Iterator[Any]:
        union = graph.value(node, OWL.unionOf)
        return graph.items(union) if union else iter([node])

    def field(node: Any) -> Data:
        kinds = (_TYPES.get(name(kind)) for kind in graph.objects(node, RDFS.range))
        return {"type": next(filter(None, kinds), "text")} | iri(node) | line

    classes = {*graph.subjects(RDF.type, OWL.Class), *graph.subjects(RDF.type, RDFS.Class)}
    classes |= {node for pair in graph.subject_objects(RDFS.subClassOf) for node in pair} - {OWL.Thing}
    concepts: Data = {}
    for node in sorted(node for node in classes if isinstance(node, URIRef)):
        above = list(graph.objects(node, RDFS.subClassOf))
        fields = {key for key, domain in graph.subject_objects(RDFS.domain) if node in members(domain)}
        fields |= {key for restriction in above for key in graph.objects(restriction, OWL.onProperty)}
        parents = sorted(name(parent) for parent in above if isinstance(parent, URIRef) and parent != OWL.Thing)
        own = {"inherit": parents, "has": {name(key): field(key) for key in sorted(fields, key=str)}} | iri(node) | line
        if concepts.setdefault(name(node), own) is not own:
            raise tag.error(f"two classes have the name '{name(node)}'")
    return concepts


def read_uws(tag: XmlTag) -> Data:
    """`artist(icl>person)` is a concept and its parent, and `name(pof>artist)` one of its fields."""
    concepts: Data = {}

    def concept(name: str, at: XmlTag) -> Data:
        found: Data = concepts.setdefault(name, {"inherit": [], "has": {}, "line": at.element.sourceline})
        return found

    def words(text: str, at: XmlTag) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        position, text = 0, text.strip()
        while position < len(text):
            if not (found := _WORD.match(text, position)):
                raise at.error(f"found {quoted(text[position:])}, expected a Universal Word such as artist(icl>person)")
            yield found[1], re.findall(r"(\w{3})\s*>\s*([^>,(]*[^>,(\s])", re.sub(r"\([^()]*\)", "", found[2] or ""))
            position = found.end()

    def define(text: str, at: XmlTag) -> list[Data]:
        defined = []
        for name, relations in words(text, at):
            for owner in (owners := [other for relation, other in relations if relation in _FIELD_RELATIONS]):
                concept(owner, at)["has"][name] = {"line": at.element.sourceline}
            if not owners:
                defined.append(own := concept(name, at))
                for parent in (other for relation, other in relations if relation in ("icl", "iof")):
                    own["inherit"].append(parent)
                    concept(parent, at)
        return defined

    define("\n".join(tag.element.xpath("text()")), tag)
    for child in tag.children(("concept", "uw")):
        for own in define(child.get("name") or child.element.text or "", child):
            for part in child.children(("has", "inherit")):
                for name, _ in words(part.need("object" if part.name == "has" else "concept"), part):
                    if part.name == "has":
                        kind = {etree.QName(k).localname: v for k, v in part.element.items() if k[0] == "{"}
                        own["has"][name] = kind | {"line": part.element.sourceline}
                    else:
                        own["inherit"].append(name)
    return concepts
