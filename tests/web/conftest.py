import subprocess
from contextlib import ExitStack

import pytest
from servers import program


@pytest.fixture
def serve(tmp_path):
    """Starts `icdl serve` on the test's own registry, and gives its address."""
    with ExitStack() as stack:

        def start(*options):
            command = [program("icdl"), "serve", "--port", "0", "--registry", tmp_path / "r", *options]
            process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            stack.callback(process.kill)
            return process.stdout.readline().split()[-1].partition("/?")[0].rstrip("/")

        yield start
