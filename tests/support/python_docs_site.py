"""Debian's python3-doc, served on loopback, with the bundled template's host changed to that server."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from servers import free_port, wait_until

DOCS = Path("/usr/share/doc/python3/html")
TEMPLATE = Path(__file__).parents[2] / "templates/docs.python.org/library.yaml"


@contextmanager
def served(folder):
    """Gives the start URL and the template. The pages in `folder`/library are links, which a test may replace."""
    (folder / "library").mkdir()
    for page in (DOCS / "library").glob("*.html"):
        os.symlink(page, folder / "library" / page.name)  # noqa: PTH211
    host = f"127.0.0.1:{free_port()}"
    (template := folder / "library.yaml").write_text(
        TEMPLATE.read_text("utf-8").replace("docs.python.org", host), "utf-8"
    )

    def is_up():
        with suppress(httpx.TransportError):
            return httpx.get(f"http://{host}/robots.txt")

    command = [sys.executable, "-m", "http.server", "--bind", *host.split(":")]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            wait_until(is_up)
            yield f"http://{host}/library/index.html", template
        finally:
            server.kill()
