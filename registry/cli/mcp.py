"""The mcp command: a server for agents, on standard input and output."""

from pathlib import Path
from typing import Annotated

import typer

from registry import Access
from registry.cli.shared_flags import LIMITS, RegistryFolder, Setup, with_flags
from registry.cli.sites import States
from registry.errors import need_extra


@with_flags(RegistryFolder, *LIMITS)
def mcp_command(
    setup: Setup,
    folders: Annotated[
        tuple[Path, ...], typer.Option("--folder", metavar="DIR", help="Saved pages that it may read. Repeatable.")
    ] = (),
    allow_private: Annotated[
        bool, typer.Option("--allow-private", help="Let the server fetch pages from private addresses.")
    ] = False,
    store: Annotated[str | None, typer.Option(metavar="STORE", help="A triple store that it may query.")] = None,
    state: States = None,
    # No --header or --cookie: those would go to any host that the agent names.
    jar: Annotated[Path | None, typer.Option("--cookies", metavar="FILE", help="A browser's cookies.txt.")] = None,
    through: Annotated[
        str | None, typer.Option("--proxy", envvar="ICDL_PROXY", metavar="URL", help="An HTTP proxy.")
    ] = None,
) -> None:
    """Let an agent read pages and write templates, by the Model Context Protocol."""
    need_extra("mcp", "mcp")
    from registry.mcp.conversation import Conversation
    from registry.mcp.server import agent_server

    access = Access(proxy=through, cookie_file=jar, public_only=not allow_private)
    with Conversation(
        setup.directory, limits=setup.limits, access=access, folders=folders, store=store, state=state
    ) as conversation:
        agent_server(conversation).run("stdio")
