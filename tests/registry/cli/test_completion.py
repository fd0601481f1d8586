"""What a shell is offered when its user presses Tab."""

import re
import subprocess

import pytest
import typer
from servers import program
from shop import EXAMPLES, TEMPLATE, shop_proxy

from registry.cli import root


@pytest.fixture
def offered(icdl, monkeypatch):
    def ask(line, shell="bash"):
        words = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" ")), "_TYPER_COMPLETE_ARGS": line}
        with monkeypatch.context() as patch:
            for name, value in words.items():
                patch.setenv(name, value)
            patch.setenv("_ICDL_COMPLETE", f"complete_{shell}")
            patch.setenv("_TYPER_COMPLETE_FISH_ACTION", "get-args")
            answer = icdl().out
        return re.findall(r'(?m)(?:^|\(\()"([^"]+)"' if shell == "zsh" else r"(?m)^\S+", answer)

    return ask


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_commands_flags_and_values_are_offered(offered, shell):
    assert offered("icdl re", shell) == ["refresh", "register", "remove", "repair"]
    assert offered("icdl crawl --site", shell) == ["--sitemaps"]
    assert offered("icdl batch pa", shell) == []  # so the shell offers files
    assert offered("icdl batch --to j", shell) == ["jsonl"]
    assert offered("icdl parse --include text,me", shell) == ["text,metadata"]


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_the_documented_line_prints_the_shells_script(icdl, monkeypatch, shell):
    monkeypatch.setenv("_ICDL_COMPLETE", f"{shell}_source")
    assert f"_ICDL_COMPLETE=complete_{shell}" in icdl().out


@pytest.fixture
def proxy():
    with shop_proxy() as (address, _):
        yield address


def test_the_formats_that_are_offered_are_those_that_each_command_takes(icdl, proxy, offered):
    page = ("https://shop.example/item/7", "--html", EXAMPLES / "site/item-7.html")
    arguments = dict.fromkeys(("parse", "lookup", "explain", "repair", "outline"), page) | {
        "batch": [EXAMPLES / "pages.jsonl"],
        "crawl": [page[0], "--proxy", proxy],
        "query": ["ASK {}", "--store", "s"],
        "show": ["shop.example"],
        "check": [TEMPLATE],
        "convert": [TEMPLATE],
        "discover": page[2:],
    }
    icdl("export", EXAMPLES / "pages.jsonl", "--store", "s", "--workers", "1")
    for name, command in typer.main.get_group(root.application()).commands.items():
        if any(flag.name == "to" for flag in command.params):
            said = icdl(name, *arguments.get(name, ()), "--to", "?").err
            taken = re.search(r"expected one of: (.*)", said)[1].split(", ")
            assert offered(f"icdl {name} --to ") == taken, name


def test_bash_runs_the_documented_line():
    script = """
        eval "$(_ICDL_COMPLETE=bash_source "$0")"
        COMP_WORDS=(icdl import five) COMP_CWORD=2
        _icdl_completion "$0"
        complete -p icdl && echo "${COMPREPLY[@]}"
    """
    lines = subprocess.check_output(["bash", "-c", script, program("icdl")], text=True).splitlines()
    assert lines == ["complete -o default -F _icdl_completion icdl", "fivefilters"]
