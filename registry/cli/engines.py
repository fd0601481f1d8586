"""Commands on the engines: segment, pattern, and explain, which says why the rules did what they did."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pml.errors import InputError
from registry.arguments import choice
from registry.cli import options
from registry.cli.output import as_json, report, write_output
from registry.cli.shared_flags import (
    LIMITS,
    LOOKUP,
    Requests,
    Setup,
    with_flags,
)
from registry.endings import check_name

if TYPE_CHECKING:
    from registry import Decision

_MARKUP = ("pml", "pmlp", "xml", "html")
MAX_RULES = 8
Xml = Annotated[bool, typer.Option("--xml", help="Read FILE as XML, whatever its name.")]


@with_flags(*LIMITS)
def segment_command(
    setup: Setup,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An HTML or XML document, or - for standard input.")],
    rules: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A rules file. By default, the generic rules.")
    ] = None,
    thresholds: Annotated[Path | None, typer.Option(metavar="FILE", help="Its thresholds file.")] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="The page's address, for its relative links.")
    ] = None,
    xml: Xml = False,
    output: options.Output = None,
) -> None:
    """Run rules and thresholds on a document, and print it as PML."""
    check_name("-o", output, *_MARKUP)
    written = setup.no_registry().segment(file, rules=rules, thresholds=thresholds, url=url, xml=xml)
    write_output(written.text, output)
    report(written.problems)
    sys.exit(not written.ok)


@with_flags(*LIMITS)
def pattern_command(
    setup: Setup,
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
    xml: Xml = False,
    output: options.Output = None,
) -> None:
    """Make a document obey the seven patterns, and print it as PML with a record of each operation (PMLp)."""
    check_name("-o", output, *(["text"] if check else _MARKUP))
    written = setup.no_registry().pattern(file, rules=rules, definitions=definitions, undo=undo, check=check, xml=xml)
    write_output(written.text, output)
    if check:
        sys.exit(not written.ok)
    report(written.problems)


@with_flags(*LOOKUP, *LIMITS, Requests)
def explain_command(
    setup: Setup,
    url: options.Url,
    html: options.Html = None,
    select: Annotated[
        str | None, typer.Option(metavar="CSS", help="The elements to explain. Without it, a line for each decision.")
    ] = None,
    raw: Annotated[bool, typer.Option("--rules", help=f"List the {MAX_RULES} heaviest rules as written.")] = False,
    every: Annotated[bool, typer.Option("--all", help="List every rule as written.")] = False,
    tags: Annotated[bool, typer.Option("--tags", help="Only the line for each tag of the template.")] = False,
    to: options.ListingFormat = "text",
    auto: options.Auto = False,
) -> None:
    """Say what each tag matched and gave, and why a node was kept or dropped."""
    to = choice("--to", to, options.LISTING_FORMATS)
    if tags and (select or raw or every):
        raise InputError("--tags leaves out the decisions, so it takes no --select, --rules or --all")
    explanation = setup.registry().explain(url, html, select=select, auto=auto)
    match, decisions, reports = explanation = explanation._replace(decisions=[]) if tags else explanation
    if to == "json":
        write_output(as_json(explanation.to_dicts(), 2))
        return
    lines = [f"Template: {match.template} ({match.file})" if match else "No template, so the generic rules ran."]
    lines += map(str, reports)
    for decision in decisions:
        lines.append(_outcome(decision))
        if (raw or every) and decision.rules:
            lines += _rule_lines(decision, None if every else MAX_RULES)
        elif select or auto:
            lines += (f"  {reason.weight:+6.2f}  {reason.text}" for reason in decision.reasons)
        if (raw or every or select or auto) and decision.rules:
            lines.append(f"  threshold  {decision.threshold or 'none covers this node'}")
    if select and not auto and not any(decision.dimension == "content" for decision in decisions):
        lines.append("No content rule fired on it.")
    write_output("\n".join(lines))


def _outcome(decision: "Decision") -> str:
    outcome = f"{decision.outcome} at {decision.weight:g}"
    return f"{decision.node}  {decision.dimension} {decision.name}  {outcome}  {as_json(decision.text)}"


def _rule_lines(decision: "Decision", most: int | None) -> Iterator[str]:
    rules = sorted(decision.rules, key=lambda rule: -abs(rule.weight))
    yield from (f"  {rule.weight:+6.2f}  {rule.place}  {rule.condition}" for rule in rules[:most])
    if rest := rules[most or len(rules) :]:
        yield f"  {sum(rule.weight for rule in rest):+6.2f}  from {len(rest)} lighter rules"
