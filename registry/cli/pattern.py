"""The pattern command: make a document obey the seven patterns, undo that, or check it."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pml.errors import InputError, Problem
from pml.limits import PAGE_SECONDS, Limits
from registry.cli import options
from registry.cli.watchdog import time_limit

if TYPE_CHECKING:
    from turbohtml import Element

    from patterning.definitions import Definitions
    from pml.engine import Segmentation

MAX_WARNINGS = 10
_XML_SUFFIXES = (".xml", ".pml", ".pmlp", ".iml", ".svg")
# What `segment`, `pattern` and `parse` print is XML under any name, and in a pipe.
_OWN_ROOT = re.compile(rb"""xmlns(:\w+)?=["']http://www\.(essepuntato\.it/PMLp?|cs\.unibo\.it/2006/iml)["'][^<>]*>""")


def pattern_command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A PML, HTML or other XML document, or - for standard input.")
    ],
    rules: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Patterning rules. By default, the built-in ones.")
    ] = None,
    definitions: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Each element's pattern. By default, HTML's.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Restore the original from a patterned document.")] = False,
    check: Annotated[bool, typer.Option("--check", help="List the violations, and exit with 1 if any.")] = False,
    xml: Annotated[bool, typer.Option("--xml", help="Read FILE as XML, whatever its name.")] = False,
    output: options.OutputOption = None,
    timeout: options.TimeoutOption = PAGE_SECONDS,
) -> None:
    """Make a document obey the seven patterns, and print it as PML with a record of each operation (PMLp)."""
    from pml.markup import write_pml

    if undo and (check or rules or definitions):
        raise InputError("--undo reads only the record in FILE, so it takes no --check, --rules or --definitions")
    if check and rules:
        raise InputError("--check changes nothing, so it takes no --rules")
    data, suffix = options.read_input(file, Limits().page_bytes), file.suffix.lower()
    name = "standard input" if str(file) == "-" else str(file)
    own_vocabulary = definitions is not None and suffix not in (".html", ".htm")
    is_xml = xml or undo or own_vocabulary or suffix in _XML_SUFFIXES or _has_own_root(data)
    segmentation, lines = _read(data, name, is_xml)
    if undo:
        from patterning.undo import undo as restore

        options.write_output(write_pml(restored := restore(segmentation, name), bare=True), output)
        options.report(restored.problems)
    elif check:
        from patterning.check import check as find_violations

        found = find_violations(segmentation, _definitions(definitions), name, lines)
        options.write_output("\n".join(found), output)
        raise typer.Exit(bool(found))
    else:
        _pattern(segmentation, name, rules, _definitions(definitions), output, timeout)


def _has_own_root(data: bytes) -> bool:
    root = re.search(rb"<[^!?][^<>]*>", data)
    return bool(root and _OWN_ROOT.search(root[0]))


def _read(data: bytes, name: str, is_xml: bool) -> tuple["Segmentation", dict["Element", int]]:
    """The document with its declarations, and each element's line."""
    from pml.document import from_lxml, parse_host, read_html
    from pml.engine import Segmentation
    from pml.markup import read_pml

    if is_xml:
        document = from_lxml(root := parse_host(data, name))
        pairs = zip(document.tree.iter_elements(), root.iter("*"), strict=True)
        return read_pml(document, name), {element: twin.sourceline or 1 for element, twin in pairs}
    document, line = read_html(data, lines=True), 1
    # An element that the parser supplies, such as `tbody`, has no line of its own.
    return Segmentation(document, []), {e: (line := e.source_line or line) for e in document.tree.iter_elements()}


def _definitions(file: Path | None) -> "Definitions":
    from patterning.definitions import read_definitions
    from patterning.engine import default_definitions

    return (
        read_definitions(options.read_input(file, Limits().template_bytes), str(file))
        if file
        else default_definitions()
    )


def _pattern(
    segmentation: "Segmentation",
    name: str,
    rules: Path | None,
    definitions: "Definitions",
    output: Path | None,
    seconds: float,
) -> None:
    from patterning.engine import Patterner, patterner_for
    from patterning.pmlp import pattern
    from patterning.rules_reader import read_rules
    from pml.markup import write_pml

    own = rules and read_rules(options.read_input(rules, Limits().template_bytes), str(rules), definitions)
    with time_limit(seconds, name):
        patterned, left = pattern(segmentation, Patterner(own, definitions) if own else patterner_for(definitions))
    options.write_output(write_pml(patterned), output)
    messages = [f"{element.xpath_path()}: {cause}" for element, cause in left[:MAX_WARNINGS]]
    if len(left) > MAX_WARNINGS:
        messages.append(f"{len(left) - MAX_WARNINGS:,} more violations are left; --check on the result lists them all")
    options.report(Problem("warning", "unpatterned", f"{name}: {message}") for message in messages)
