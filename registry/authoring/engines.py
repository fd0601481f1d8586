"""The segmentation and patterning engines, run on a file of their own."""

import re
from pathlib import Path
from typing import NamedTuple, Self

from turbohtml import Element

from icdl.urls.page_url import page_url
from icdl.xpath.functions import LIBRARY
from patterning.check import check as find_violations
from patterning.definitions import Definitions, read_definitions
from patterning.engine import Patterner, default_definitions, patterner_for
from patterning.pmlp import pattern as apply_patterns
from patterning.rules_reader import read_rules as read_patterning_rules
from patterning.undo import undo as restore
from pml.document import from_lxml, parse_host, read_html, read_xml
from pml.engine import Segmentation, Segmenter, generic
from pml.errors import InputError, Problem
from pml.limits import Limit, Limits
from pml.markup import read_pml, write_pml
from pml.pages import read_any
from pml.rules.reader import read_rules
from pml.rules.thresholds import read_thresholds
from registry.arguments import StrPath
from registry.authoring.template_files import Written
from registry.catalog.catalog import Catalog
from registry.files import read_input

MAX_WARNINGS = 10
_XML_SUFFIXES = (".xml", ".pml", ".pmlp", ".iml", ".svg")
# What `segment`, `pattern` and `parse` print is XML under any name, and in a pipe.
_OWN_ROOT = re.compile(rb"""xmlns(:\w+)?=["']http://www\.(essepuntato\.it/PMLp?|cs\.unibo\.it/2006/iml)["'][^<>]*>""")


class InputFile(NamedTuple):
    """A file that has been read, so that a worker needs neither the file nor standard input."""

    name: str
    content: bytes

    @classmethod
    def read(cls, path: StrPath, limit: Limit) -> Self:
        return cls("standard input" if str(path) == "-" else str(path), read_input(Path(path), limit))

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()


def segmenter_of(rules: InputFile | None, thresholds: InputFile | None) -> Segmenter:
    """With neither file, the generic rules."""
    if rules and thresholds:
        return Segmenter(
            read_rules(rules.content, rules.name, LIBRARY),
            read_thresholds(thresholds.content, thresholds.name, LIBRARY),
        )
    if rules or thresholds:
        raise InputError("give both --rules and --thresholds, or neither")
    return generic()


def segment(
    catalog: Catalog, file: InputFile, rules: InputFile | None, thresholds: InputFile | None, url: str | None, xml: bool
) -> Written:
    segmenter, address, limits = segmenter_of(rules, thresholds), page_url(url).iri if url else "", catalog.limits
    if (well_former := segmenter.rules.well_former) and not xml:
        document = well_former(file.content, address or file.name, limits)
        document.url = address
    elif xml or (file.suffix in (".xml", ".pml", ".svg") and not url):  # with a URL, it is a page
        document = read_xml(file.content, file.name, address, limits)
    else:
        document = read_any(file.content, address, limits=limits)
    text = write_pml(segmentation := segmenter.segment(document))
    return Written(text, segmentation.problems)


def pattern(
    catalog: Catalog,
    file: InputFile,
    rules: InputFile | None,
    definitions: InputFile | None,
    undo: bool,
    check: bool,
    xml: bool,
) -> Written:
    if undo and (check or rules or definitions):
        raise InputError("--undo reads only the record in FILE, so it takes no --check, --rules or --definitions")
    if check and rules:
        raise InputError("--check changes nothing, so it takes no --rules")
    own_vocabulary = definitions is not None and file.suffix not in (".html", ".htm")
    is_xml = xml or undo or own_vocabulary or file.suffix in _XML_SUFFIXES or _has_own_root(file.content)
    segmentation, lines = _read(file, is_xml, catalog.limits)
    if undo:
        return Written(write_pml(restored := restore(segmentation, file.name), bare=True), restored.problems)
    known = read_definitions(definitions.content, definitions.name) if definitions else default_definitions()
    if check:
        found = find_violations(segmentation, known, file.name, lines)
        return Written("\n".join(found), [Problem("error", "unpatterned", violation) for violation in found])
    return _patterned(segmentation, file.name, rules, known)


def _has_own_root(data: bytes) -> bool:
    root = re.search(rb"<[^!?][^<>]*>", data)
    return bool(root and _OWN_ROOT.search(root[0]))


def _read(file: InputFile, is_xml: bool, limits: Limits) -> tuple[Segmentation, dict[Element, int]]:
    """The document with its declarations, and each element's line."""
    if is_xml:
        document = from_lxml(root := parse_host(file.content, file.name, limits), limits=limits)
        pairs = zip(document.tree.iter_elements(), root.iter("*"), strict=True)
        return read_pml(document, file.name), {element: twin.sourceline or 1 for element, twin in pairs}
    document, line = read_html(file.content, lines=True, limits=limits), 1
    # An element that the parser supplies, such as `tbody`, has no line of its own.
    return Segmentation(document, []), {e: (line := e.source_line or line) for e in document.tree.iter_elements()}


def _patterned(segmentation: Segmentation, name: str, rules: InputFile | None, definitions: Definitions) -> Written:
    own = rules and read_patterning_rules(rules.content, rules.name, definitions)
    patterned, left = apply_patterns(segmentation, Patterner(own, definitions) if own else patterner_for(definitions))
    messages = [f"{element.xpath_path()}: {cause}" for element, cause in left[:MAX_WARNINGS]]
    if len(left) > MAX_WARNINGS:
        messages.append(f"{len(left) - MAX_WARNINGS:,} more violations are left; --check on the result lists them all")
    return Written(write_pml(patterned), [Problem("warning", "unpatterned", f"{name}: {text}") for text in messages])
