"""What microdata and RDFa are read into: things, and the values of their properties."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from turbohtml import Element

XSD = "http://www.w3.org/2001/XMLSchema#"
RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
MAX_NESTING = 64
MAX_VALUES = 200_000  # in a page's microdata or RDFa, where references can multiply them
# What a value may turn out to be. It gets the first datatype whose form it has.
TIME_TYPES = tuple(XSD + name for name in ("date", "time", "dateTime", "duration", "gYear", "gYearMonth"))
NUMBER_TYPES = (XSD + "integer", XSD + "double")


class Value(NamedTuple):
    """A text or an address. `datatype` is stated by the page; `likely_types` are implied by the element."""

    text: str
    is_address: bool = False
    language: str = ""
    datatype: str = ""
    likely_types: tuple[str, ...] = ()


@dataclass(eq=False)
class Thing:
    """`reverse` holds the things that have this one as the value of a property."""

    types: list[str]
    id: str | None
    properties: dict[str, list["Value | Thing"]] = field(default_factory=dict)
    reverse: dict[str, list["Thing"]] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        properties = {
            name: [value.text if isinstance(value, Value) else value.to_dict() for value in values]
            for name, values in self.properties.items()
        }
        return properties | {"@type": self.types, "@id": self.id}


def language_of(element: Element) -> str:
    """The language of an element's text, which it may inherit."""
    if (stating := element.closest(r"[lang], [xml\:lang]")) is None:
        return ""
    return stating.attr("xml:lang" if "xml:lang" in stating.attrs else "lang") or ""
