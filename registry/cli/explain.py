"""The explain command: why the rules made of a node what they did."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from registry.arguments import choice
from registry.cli import options
from registry.cli.help_pages import Command
from registry.cli.shared_flags import ON_ALL, Setup, pass_setup

if TYPE_CHECKING:
    from registry import Decision

MAX_RULES = 8


@click.command("explain", cls=Command)
@options.url
@options.html
@click.option("--select", metavar="CSS", help="The elements to explain. Without it, a line for each decision.")
@click.option("--rules", "raw", is_flag=True, help=f"List the {MAX_RULES} heaviest rules as written.")
@click.option("--all", "every", is_flag=True, help="List every rule as written.")
@click.option("--to", default="text", metavar="FORMAT", help="text or json.")
@options.auto
@options.registry
@options.template
@pass_setup(ON_ALL)
def explain_command(
    setup: Setup,
    url: str,
    html: Path | None,
    select: str | None,
    raw: bool,
    every: bool,
    to: str,
    auto: bool,
    registry: Path | None,
    template: Sequence[Path],
) -> None:
    """Say why a node was kept or dropped, in lines that add up to its weight."""
    to = choice("--to", to, ("text", "json"))
    match, decisions = setup.registry(registry, template).explain(url, html, select=select, auto=auto)
    if to == "json":
        options.write_output(options.as_json([decision.to_dict() for decision in decisions], 2))
        return
    lines = [f"Template: {match.template} ({match.file})" if match else "No template, so the generic rules ran."]
    for decision in decisions:
        lines.append(_outcome(decision))
        if raw or every:
            lines += _rule_lines(decision, None if every else MAX_RULES)
        elif select or auto:
            lines += (f"  {reason.weight:+6.2f}  {reason.text}" for reason in decision.reasons)
        if raw or every or select or auto:
            lines.append(f"  threshold  {decision.threshold or 'none covers this node'}")
    if select and not auto and not any(decision.dimension == "content" for decision in decisions):
        is_unseen = any(decision.name == "Unseen" and decision.kept for decision in decisions)
        lines.append("No content rule fired on it" + (", since no reader sees it." if is_unseen else "."))
    options.write_output("\n".join(lines))


def _outcome(decision: "Decision") -> str:
    outcome = f"{'kept' if decision.kept else 'dropped'} at {decision.weight:g}"
    return f"{decision.node}  {decision.dimension} {decision.name}  {outcome}  {options.as_json(decision.text)}"


def _rule_lines(decision: "Decision", most: int | None) -> Iterator[str]:
    rules = sorted(decision.rules, key=lambda rule: -abs(rule.weight))
    yield from (f"  {rule.weight:+6.2f}  {rule.place}  {rule.condition}" for rule in rules[:most])
    if rest := rules[most or len(rules) :]:
        yield f"  {sum(rule.weight for rule in rest):+6.2f}  from {len(rest)} lighter rules"
