"""How the command reads its arguments, and how it ends."""

import os
import subprocess
import sys

import pytest
from servers import program
from shop import EXAMPLES

from registry import Registry
from registry.cli.root import COMMANDS

PARSE = ("parse", "https://shop.example/item/7", "--html", EXAMPLES / "site/item-7.html")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("prase",), "Did you mean 'parse'?"),
        (("import", "fivefilter"), "Did you mean 'fivefilters'?"),
        ((*PARSE, "--rendr"), "--render"),
        (("parse",), "Missing argument 'URL'"),
        (("batch",), "Missing argument 'SOURCE…'"),
        ((*PARSE, "--timeout", "0"), "'--timeout': 0.0 is not in the range 0.001 to 1,000,000"),
        ((*PARSE, "--format", "csv"), "No such option: --format. The format is chosen with --to FORMAT.\n"),
        (("batch", "a", "--format=csv"), "--to FORMAT"),
        (("parse", PARSE[3]), f"https://shop.example/item/7 --html {PARSE[3]}"),
        (("explain", f"file://{PARSE[3]}"), f"--html {PARSE[3]}"),
        (("test", "--add", PARSE[3]), f"--html {PARSE[3]}"),
        ((*PARSE, "--timeout", "nan"), "'nan' is not a valid number of seconds"),
        ((*PARSE, "--max-nodes", "1.5"), "'1.5' is not a valid whole number"),
        (("query", "ASK {}", "--max-nodes", "5"), "No such option: --max-nodes"),
    ],
)
def test_bad_usage_is_named(icdl, arguments, message):
    done = icdl(*arguments)
    assert (done.code, done.out) == (2, "")
    assert message in done.err


def test_a_flag_beats_its_variable_and_lasts_for_one_run(icdl, monkeypatch):
    monkeypatch.setenv("ICDL_MAX_NODES", "3")
    assert icdl(*PARSE, "--max-nodes", "1000.0").code == 0
    assert icdl(*PARSE).code == 1
    monkeypatch.setenv("ICDL_MAX_NODES", "")
    assert icdl(*PARSE).code == 0
    monkeypatch.setenv("ICDL_MAX_NODES", "many")
    assert "ICDL_MAX_NODES" in icdl(*PARSE).err


def test_ctrl_c_ends_quietly_with_130(icdl, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(Registry, "parse", interrupted)
    assert icdl(*PARSE) == (130, "", "")


def test_a_closed_pipe_ends_quietly_with_1():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([program("icdl"), *PARSE], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_command_loads_no_other_commands_module():
    code = "import atexit, sys, registry.cli; atexit.register(lambda: print(*sys.modules)); registry.cli.main()"
    loaded = set(subprocess.run([sys.executable, "-c", code, *PARSE], capture_output=True, text=True).stdout.split())
    assert loaded & {f"registry.cli.{module}" for module, *_ in COMMANDS.values()} == {"registry.cli.parse"}
