"""What a shell is offered when its user presses Tab."""

import os
import re
import subprocess

import pytest
from servers import program
from shop import EXAMPLES, TEMPLATE, shop_proxy

from registry.cli import root
from registry.cli.completion import offers


def offered(shell, line):
    """Each offer's kind and text."""
    at = line.rpartition(" ")[2] if shell == "fish" else str(line.count(" "))
    words = {"_ICDL_COMPLETE": f"{shell}_complete", "COMP_WORDS": line, "COMP_CWORD": at}
    lines = subprocess.check_output([program("icdl")], env=os.environ | words, text=True).splitlines()
    if shell == "zsh":
        return list(zip(lines[::3], lines[1::3], strict=True))
    return [tuple(line.partition("\t")[0].split(",", 1)) for line in lines]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_commands_flags_and_files_are_offered(shell):
    assert offered(shell, "icdl re") == [("plain", name) for name in ("refresh", "register", "remove", "repair")]
    assert offered(shell, "icdl crawl --site") == [("plain", "--sitemaps")]
    assert offered(shell, "icdl batch pa") == [("file", "pa")]
    assert offered(shell, "icdl batch --to j") == [("plain", "jsonl")]
    assert offered(shell, "icdl parse --include text,me") == [("plain", "text,metadata")]


@pytest.fixture
def proxy():
    with shop_proxy() as (address, _):
        yield address


def test_the_formats_that_are_offered_are_those_that_each_command_takes(icdl, proxy):
    page = ("https://shop.example/item/7", "--html", EXAMPLES / "site/item-7.html")
    arguments = dict.fromkeys(("parse", "lookup", "explain"), page) | {
        "batch": [EXAMPLES / "pages.jsonl"],
        "crawl": [page[0], "--proxy", proxy],
        "query": ["ASK {}", "--store", "s"],
        "show": ["shop.example"],
        "convert": [TEMPLATE],
        "discover": page[2:],
    }
    icdl("export", EXAMPLES / "pages.jsonl", "--store", "s", "--workers", "1")
    for name in root.COMMANDS:
        if any(flag.name == "to" for flag in root.icdl.get_command(None, name).params):
            said = icdl(name, *arguments.get(name, ()), "--to", "?").err
            taken = re.search(r"expected one of: (.*)", said)[1].split(", ")
            assert offers(name, "to", "") == taken, name


def test_bash_runs_the_documented_line():
    script = """
        eval "$(_ICDL_COMPLETE=bash_source "$0")"
        COMP_WORDS=(icdl import five) COMP_CWORD=2
        _icdl_completion "$0"
        complete -p icdl && echo "${COMPREPLY[@]}"
    """
    lines = subprocess.check_output(["bash", "-c", script, program("icdl")], text=True).splitlines()
    assert lines == ["complete -o nosort -F _icdl_completion icdl", "fivefilters"]
