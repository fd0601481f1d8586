"""Commands on other people's templates: update and import."""

import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from pml.errors import InputError, Problem, expected
from pml.limits import Limits
from registry.cli import options
from registry.page.tables import counted


def update_command(
    sources: Annotated[list[str] | None, typer.Argument(metavar="[SOURCE]…", help="By default, all of them.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what has changed, and apply nothing.")] = False,
    forget: Annotated[bool, typer.Option("--forget", help="Remove these sources and their templates.")] = False,
    registry: options.RegistryOption = None,
) -> None:
    """Read the shared sources again, show what has changed, and apply it."""
    from registry.catalog.shared import offer, source_of

    own = options.open_registry(registry)._writable()
    known = {source_of(shared): (layer, shared) for layer in own for shared in layer.shared()}
    chosen = [name if name in known else str(Path(name).absolute()) for name in sources or ()]
    if unknown := next((name for name in chosen if name not in known), None):
        raise InputError(f"{unknown}: no such source is registered; {expected(unknown, known)}")
    if forget and not chosen:
        raise InputError(f"say which source to forget; {expected('', known)}")
    failed = False
    for source in chosen or known:
        if forget:
            if not dry_run:
                shutil.rmtree(known[source][1].path)
            print(f"{source}: {'would be ' * dry_run}forgotten")
            continue
        try:
            lines = list((found := offer(known[source][0], source)).differences())
        except InputError as error:
            options.report([Problem("error", "bad-source", f"{error}; its templates stay as they were")])
            failed = True
            continue
        if lines and not dry_run:
            found.install()
        print(f"{source}: {'up to date' if not lines else 'has changed' if dry_run else 'updated'}", *lines, sep="\n")
        options.report(found.warnings if lines else ())
    if not known:
        print("No shared source is registered.")
    raise typer.Exit(failed)


import_command = typer.Typer(no_args_is_help=True, help="Turn another tool's rules into templates.")


@import_command.command()
def fivefilters(
    path: Annotated[str, typer.Argument(metavar="PATH", help="A file of rules, or a folder, archive or URL of them.")],
    registry: options.RegistryOption = None,
) -> None:
    """Import FiveFilters' site configurations. Each line that can't be carried over is reported."""
    from icdl.forms.fivefilters import read_config
    from icdl.forms.writers import to_yaml
    from icdl.source import Source
    from registry.catalog import store
    from registry.catalog.bundles import read_bundle
    from registry.catalog.shared import is_source

    layer = options.open_registry(registry)._writable()[0]
    bundle = (
        read_bundle(path)
        if is_source(path)
        else {Path(path).name: options.read_input(Path(path), Limits().template_bytes)}
    )
    stems = {name: Path(name).name[:-4].lower() for name in bundle if name.lower().endswith(".txt")}
    if not (stems := {name: stem for name, stem in stems.items() if "." in stem or stem == "global"}):
        raise InputError(f"{path}: there is no file of rules, named like example.com.txt")
    done = lines = 0
    for name, stem in stems.items():
        try:
            if stem == "global":
                raise InputError("its rules are for every site, where the generic rules do that job")
            model, problems = read_config(bundle[name], name, stem)
            stored = "fivefilters" + "-www" * stem.startswith("www.")
            store.register(layer, [Source(to_yaml(model).encode(), f"{stored}.yaml")])
        except InputError as error:
            problems = [
                Problem("warning" if stem == "global" else "error", "not-imported", f"{name}: not imported: {error}")
            ]
        else:
            done, lines = done + 1, lines + len(problems)
        options.report(problems)
    sys.stderr.flush()
    print(f"Imported {done:,} of {counted(len(stems), 'file')} into {layer.path}; {counted(lines, 'line')} left out")
    raise typer.Exit(done < len(stems) - ("global" in stems.values()))
