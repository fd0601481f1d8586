"""The batch command: many pages."""

from pathlib import Path
from typing import Annotated

import typer

from pml.errors import InputError
from registry.cli import options


def batch_command(
    manifest: Annotated[Path, typer.Argument(metavar="MANIFEST", help="JSON Lines with a url and a path.")],
    to: Annotated[str, typer.Option(metavar="FORMAT", help="jsonl.")] = "jsonl",
    include: options.IncludeOption = None,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Parse many pages, and print one result for each, in order."""
    from registry.batch.manifest import parse_manifest
    from registry.result import failure, included

    options.choice("--to", to, ("jsonl",))
    keys, failed = included(",".join(include or ())), False
    for url, result in parse_manifest(options.open_registry(registry, template), manifest):
        options.write_output(
            options.as_json(failure(url, result) if isinstance(result, InputError) else result.to_dict(keys))
        )
        failed = failed or isinstance(result, InputError) or not result.ok
    raise typer.Exit(failed)
