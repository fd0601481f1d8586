import io
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from typing import NamedTuple

import pytest
from hypothesis import settings
from servers import program

from registry.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if os.environ.get("ICDL_TESTS_NEED_ALL") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keep every test away from the user's own registry and store."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
    monkeypatch.delenv("ICDL_REGISTRY", raising=False)
    monkeypatch.delenv("ICDL_STORE", raising=False)


class Done(NamedTuple):
    code: int
    out: str
    err: str

    def json(self):
        return json.loads(self.out)


@pytest.fixture
def icdl(tmp_path, monkeypatch, capfd):
    """Run the command in this process, in a folder of the test's own."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        capfd.readouterr()
        monkeypatch.setattr(sys, "argv", ["icdl", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            main()
        return Done(int(stop.value.code or 0), *capfd.readouterr())

    return run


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
