"""Terms from a page's own data, mended until a strict store accepts them."""

import re
from datetime import date

from pyoxigraph import Literal, NamedNode

from pml.addresses import as_iri
from pml.errors import InputError
from pml.html.structured_data.things import RDF, XSD
from pml.text import xml_safe

SCHEMA = "https://schema.org/"
SCHEMA_SPELLING = re.compile(r"(?i)https?://(?:www\.)?schema\.org(?:/|$)")
AVAILABILITY = NamedNode(f"{SCHEMA}availability")
# The properties of schema.org whose strings are addresses.
ADDRESS_PROPERTIES = frozenset(
    """url sameAs image logo contentUrl embedUrl thumbnailUrl mainEntityOfPage item additionalType
    discussionUrl downloadUrl installUrl codeRepository license hasMap relatedLink significantLink""".split()  # noqa: SIM905
)

_DECIMAL = r"[-+]?(?:\d+\.?\d*|\.\d+)"
_DOUBLE = rf"{_DECIMAL}(?:[eE][-+]?\d+)?|-?INF|NaN"
_ZONE = r"(?:Z|[-+](?:0\d|1[0-3]):[0-5]\d|[-+]14:00)?"
_DAY = r"(?P<day>\d{4}-\d\d-\d\d)"
_TIME = r"(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?"
# A store turns a value that doesn't fit its datatype into 0 or refuses the graph, so only checked ones keep it.
_LEXICAL = {
    "integer": r"[-+]?\d+",
    "int": r"[-+]?\d{1,9}",
    "long": r"[-+]?\d{1,18}",
    "nonNegativeInteger": r"\+?\d+",
    "decimal": _DECIMAL,
    "double": _DOUBLE,
    "float": _DOUBLE,
    "boolean": "true|false|0|1",
    "date": _DAY + _ZONE,
    "dateTime": f"{_DAY}T{_TIME}{_ZONE}",
    "time": _TIME + _ZONE,
    "gYear": r"\d{4}",
    "gYearMonth": r"\d{4}-(?:0[1-9]|1[0-2])",
    "duration": r"-?P(?=.)(?:\d+Y)?(?:\d+M)?(?:\d+D)?(?:T(?=.)(?:\d+H)?(?:\d+M)?(?:\d+(?:\.\d+)?S)?)?",
    "anyURI": r"\S+",
}


def named(address: str) -> NamedNode | None:
    """The IRI, with one spelling for schema.org; None if the address isn't absolute or can't be mended."""
    if spelling := SCHEMA_SPELLING.match(address):
        address = SCHEMA + address[spelling.end() :]
    try:
        return NamedNode(as_iri(address) or "")
    except ValueError:
        return None


def as_member(name: NamedNode, value: NamedNode | Literal) -> NamedNode | Literal:
    """An availability is one of schema.org's IRIs, however its source spells it. Other words stay as they are."""
    if name != AVAILABILITY or not re.fullmatch(r"[A-Za-z\s_:/.-]+", value.value):  # "0 in stock" is no InStock
        return value
    from icdl.auto.products.offers import availability_name

    return NamedNode(SCHEMA + member) if (member := availability_name(value.value)) else value


def predicate(address: str) -> NamedNode | None:
    """RDF/XML can only write a property or class that ends in a name."""
    found = named(address)
    end = re.split(r"[^\w.\-]", found.value, flags=re.ASCII)[-1] if found else ""
    return found if re.search("[A-Za-z_]", end) else None


def _is_xml(content: str) -> bool:
    from pml.xmlfile import parse_xml

    try:
        parse_xml(f"<literal>{content}</literal>".encode(), "a literal")
    except InputError:
        return False
    return True


def fits(text: str, datatype: str) -> bool:
    """Whether a store can be trusted with the text as a value of this datatype."""
    if datatype == RDF + "XMLLiteral":
        return _is_xml(text)
    if not datatype.startswith(XSD):
        return not datatype.startswith(RDF) or datatype in (RDF + "JSON", RDF + "HTML")
    if not (found := re.fullmatch(_LEXICAL.get(datatype.removeprefix(XSD), "(?!)"), text, re.ASCII)):
        return False
    try:
        return "day" not in found.groupdict() or bool(date.fromisoformat(found["day"]))
    except ValueError:
        return False


def value(text: str, language: str | None = None, datatype: str | None = None) -> Literal | NamedNode:
    """A literal, less a language or datatype that isn't valid for it. A term of schema.org is an IRI."""
    text = xml_safe(text)
    if re.fullmatch(SCHEMA_SPELLING.pattern + "[a-z0-9]+", text) and (term := named(text)):
        return term
    if language:
        try:
            return Literal(text, language=language.strip().replace("_", "-"))
        except ValueError:
            return Literal(text)
    kind = named(datatype) if datatype else None
    return Literal(text, datatype=kind) if kind and fits(text, kind.value) else Literal(text)
