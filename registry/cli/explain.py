"""The explain command: why the rules made of a node what they did."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from registry.arguments import choice
from registry.cli import options
from registry.cli.options import Setup

if TYPE_CHECKING:
    from registry import Decision

MAX_REASONS = 8


def explain_command(
    setup: Setup,
    url: options.UrlArgument,
    html: options.HtmlOption = None,
    select: Annotated[
        str | None, typer.Option(metavar="CSS", help="The elements to explain. Without it, a line for each decision.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help=f"List every rule, not the {MAX_REASONS} heaviest.")] = False,
    to: Annotated[str, typer.Option(metavar="FORMAT", help="text or json.")] = "text",
    auto: options.AutoOption = False,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Show which rules fired on a node, their weights, and the threshold that decided."""
    to = choice("--to", to, ("text", "json"))
    match, decisions = setup.registry(registry, template).explain(url, html, select=select, auto=auto)
    if to == "json":
        options.write_output(options.as_json([decision.to_dict() for decision in decisions], 2))
        return
    lines = [f"Template: {match.template} ({match.file})" if match else "No template, so the generic rules ran."]
    for decision in decisions:
        lines += _lines(decision, None if every else MAX_REASONS if select or auto else 0)
    if select and not auto and not any(decision.dimension == "content" for decision in decisions):
        lines.append("No content rule fired on it. Its text may count as part of an element above or below it.")
    options.write_output("\n".join(lines))


def _lines(decision: "Decision", most: int | None) -> Iterator[str]:
    outcome = f"{'kept' if decision.kept else 'dropped'} at {decision.weight:g}"
    yield f"{decision.node}  {decision.dimension} {decision.name}  {outcome}  {options.as_json(decision.text)}"
    if most != 0:
        reasons = sorted(decision.rules, key=lambda reason: -abs(reason.weight))
        yield from (f"  {reason.weight:+6.2f}  {reason.place}  {reason.condition}" for reason in reasons[:most])
        if rest := reasons[most or len(reasons) :]:
            yield f"  {sum(reason.weight for reason in rest):+6.2f}  from {len(rest)} lighter rules"
        yield f"  threshold  {decision.threshold or 'none covers this node'}"
