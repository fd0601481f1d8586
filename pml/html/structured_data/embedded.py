"""The structured data that the rules' declarations point to, for results and for RDF."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from turbohtml import Element

from pml.addresses import resolve
from pml.engine import Segmentation
from pml.errors import InputError, Problem
from pml.html.node_text import value_of
from pml.html.structured_data.rdfa.graph import rdfa_things
from pml.html.structured_data.rdfa.processor import Statement
from pml.html.structured_data.things import Thing, Value
from pml.html.structured_data.view import structured_data

_ADDRESSES = frozenset(
    ["og:url", *(f"og:{kind}{end}" for kind in ("image", "video", "audio") for end in ("", ":url", ":secure_url"))]
)


@dataclass
class Embedded:
    """`json_ld` holds the objects of each block that could be read, by the block's number in the page."""

    json_ld: dict[int, list[dict[str, Any]]] = field(default_factory=dict)
    microdata: list[Thing] = field(default_factory=list)
    rdfa: list[Statement] = field(default_factory=list)
    open_graph: dict[str, list[Value]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


def warn(segmentation: Segmentation, messages: Iterable[str]) -> None:
    """Add a warning for each message that the page doesn't have yet."""
    known = set(segmentation.problems)
    problems = dict.fromkeys(Problem("warning", "bad-embedded-data", message) for message in messages)
    segmentation.problems += [problem for problem in problems if problem not in known]


def read_embedded(segmentation: Segmentation) -> Embedded:
    """What the declarations of the set `embedded` point to. What is broken is left out, with a warning."""
    embedded = segmentation.document.memo((Embedded, segmentation), lambda: _read(segmentation))
    warn(segmentation, embedded.faults)
    return embedded


def _read(segmentation: Segmentation) -> Embedded:
    document, embedded = segmentation.document, Embedded()
    data = structured_data(document)
    declared: dict[str, list[Element]] = {}
    for declaration in segmentation.imported("embedded"):
        if isinstance(declaration.ref, Element):
            declared.setdefault(declaration.name, []).append(declaration.ref)
    for number, script in enumerate(declared.get("JsonLd", []), start=1):
        try:
            embedded.json_ld[number] = data.block(script)
        except InputError as error:
            embedded.faults.append(f"JSON-LD block {number} was skipped: {error}")
    if "Microdata" in declared:
        embedded.microdata, faults = data.microdata
        embedded.faults += [f"microdata: {fault}" for fault in faults]
    if "Rdfa" in declared:
        embedded.rdfa, faults = data.rdfa(declared["Rdfa"])
        embedded.faults += [f"RDFa: {fault}" for fault in faults]
    for meta in declared.get("OpenGraph", []):
        keys = ((meta.attr(attribute) or "").lower().split() for attribute in ("property", "name"))
        key = next(words[0] for words in keys if words and ":" in words[0])
        if text := value_of(meta):
            address = resolve(document.base, text) if key in _ADDRESSES else None
            embedded.open_graph.setdefault(key, []).append(Value(address or text, is_address=bool(address)))
    return embedded


def embedded_data(segmentation: Segmentation) -> dict[str, Any]:
    """The data as JSON. All four keys are always there, and each property outside JSON-LD has a list of values."""
    embedded = read_embedded(segmentation)
    return {
        "json-ld": json.loads(json.dumps([thing for block in embedded.json_ld.values() for thing in block])),
        "microdata": [thing.to_dict() for thing in embedded.microdata],
        "rdfa": [thing.to_dict() for thing in rdfa_things(embedded.rdfa)],
        "opengraph": {key: [value.text for value in values] for key, values in embedded.open_graph.items()},
    }
