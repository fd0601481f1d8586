"""The explain command: why the rules made of a node what they did."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from icdl.urls import page_url
from pml.errors import InputError
from pml.limits import PAGE_SECONDS, Limits
from registry.cli import options
from registry.cli.watchdog import time_limit

if TYPE_CHECKING:
    from pml.explanation import Verdict
    from pml.nodes import AnyNode

MAX_REASONS = 8


def explain_command(
    url: options.UrlArgument,
    html: options.HtmlOption = None,
    select: Annotated[
        str | None, typer.Option(metavar="CSS", help="The elements to explain. Without it, a line for each verdict.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help=f"List every rule, not the {MAX_REASONS} heaviest.")] = False,
    to: Annotated[str, typer.Option(metavar="FORMAT", help="text or json.")] = "text",
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
    timeout: options.TimeoutOption = PAGE_SECONDS,
) -> None:
    """Show which rules fired on a node, their weights, and the threshold that decided."""
    from turbohtml import SelectorSyntaxError

    from pml.engine import generic
    from pml.explanation import explain

    to = options.choice("--to", to, ("text", "json"))
    opened = options.open_registry(registry, template)
    url, body, encoding = opened._page(url, options.read_input(html, Limits().page_bytes) if html else None)
    with time_limit(timeout, page_url(url).iri):
        result = opened.parse(url, body, encoding=encoding)
    document, match = result._segmentation.document, result.match
    try:
        nodes = set(document.tree.select(select)) if select else None
    except SelectorSyntaxError as error:
        raise InputError(f"--select {select}: not a CSS selector: {error}") from None
    if nodes == set():
        raise InputError(f"--select {select}: nothing on the page matches")
    segmenter = match._compiled.segmenter if match else generic()
    with time_limit(timeout, page_url(url).iri):
        verdicts = list(explain(segmenter, document, nodes))
    if to == "json":
        options.write_output(options.as_json(list(map(_as_dict, verdicts)), 2))
        return
    lines = [f"Template: {match.template} ({match.file})" if match else "No template, so the generic rules ran."]
    for verdict in verdicts:
        lines += _lines(verdict, None if every else MAX_REASONS if select else 0)
    if nodes and not any(verdict.declaration.dimension == "content" for verdict in verdicts):
        lines.append("No content rule fired on it. Its text may count as part of an element above or below it.")
    options.write_output("\n".join(lines))


def _path(node: "AnyNode") -> str:
    from turbohtml import Element

    from pml.nodes import Attribute

    if isinstance(node, Element) or node.parent is None:
        return node.xpath_path() if isinstance(node, Element) else "/"
    return f"{_path(node.parent)}/{'@' + node.name if isinstance(node, Attribute) else 'text()'}"


def _as_dict(verdict: "Verdict") -> dict[str, object]:
    from pml.html.reading import value_of

    dimension, name, ref, content, _ = verdict.declaration
    text = " ".join(filter(None, (value_of(item) for item in content[:20])))
    return {
        **{"node": _path(ref), "dimension": dimension, "name": name, "text": text[:60] + "…" * (len(text) > 60)},
        **{"weight": verdict.weight, "kept": verdict.kept, "threshold": verdict.threshold},
        "rules": [vars(reason) for reason in verdict.reasons],
    }


def _lines(verdict: "Verdict", most: int | None) -> Iterator[str]:
    shown = _as_dict(verdict)
    outcome = f"{'kept' if verdict.kept else 'dropped'} at {verdict.weight:g}"
    yield f"{shown['node']}  {shown['dimension']} {shown['name']}  {outcome}  {options.as_json(shown['text'])}"
    if most != 0:
        reasons = sorted(verdict.reasons, key=lambda reason: -abs(reason.weight))
        yield from (f"  {reason.weight:+6.2f}  {reason.place}  {reason.condition}" for reason in reasons[:most])
        if rest := reasons[most or len(reasons) :]:
            yield f"  {sum(reason.weight for reason in rest):+6.2f}  from {len(rest)} lighter rules"
        yield f"  threshold  {verdict.threshold or 'none covers this node'}"
