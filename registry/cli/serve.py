"""The serve command: the workbench, and the registry over HTTP."""

import os
import socket
from dataclasses import replace
from pathlib import Path

import click

from pml.errors import InputError
from registry.cli import options, runs
from registry.cli.help_pages import Command
from registry.cli.shared_flags import ON_ALL, Setup, pass_setup
from registry.cli.value_types import WholeNumber
from registry.errors import need_extra

MIN_TOKEN_LENGTH = 16


@click.command("serve", cls=Command)
@click.option("--port", type=WholeNumber(0, 65535), default=8000, metavar="PORT", help="0 takes any free one.")
@click.option(
    "--host", default="127.0.0.1", metavar="ADDRESS", help="Any other than loopback needs a token in ICDL_TOKEN."
)
@click.option("--allow-private", is_flag=True, help="Let the server fetch pages from private addresses.")
@runs.store
@options.registry
@pass_setup(ON_ALL)
def serve_command(
    setup: Setup, port: int, host: str, allow_private: bool, store: str | None, registry: Path | None
) -> None:
    """Make templates by pointing at pages, and serve the registry over HTTP."""
    need_extra("serve", "fastapi", "uvicorn")
    from registry.workbench.served import ServedRegistry
    from registry.workbench.web.app import WorkbenchServer
    from registry.workbench.web.safety import LOOPBACK

    token = os.environ.get("ICDL_TOKEN") or None
    if (host not in LOOPBACK or token) and len(token or "") < MIN_TOKEN_LENGTH:
        raise InputError(f"--host {host}: set ICDL_TOKEN to a secret of {MIN_TOKEN_LENGTH} characters or more")
    access = replace(setup.access, public_only=not allow_private)
    server = WorkbenchServer(ServedRegistry(registry, store, limits=setup.limits, access=access), token)
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"can't listen on {host} port {port}: {error.strerror}; try another --port") from None
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
    print(f"The workbench is at {address}" + "?token=…" * bool(token), flush=True)
    server.run([listener])
