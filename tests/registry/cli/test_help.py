"""What the command says of itself."""

import re
import shlex
import shutil
from importlib.metadata import version
from pathlib import Path

import pytest
from shop import EXAMPLES as FOLDER
from shop import shop_proxy

from registry.cli.root import COMMANDS


def test_each_commands_help_has_an_example_that_works(icdl, tmp_path, monkeypatch):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    Path("ftr-site-config").mkdir()
    Path("ftr-site-config/news.example.txt").write_text("body: //article\n")
    with shop_proxy() as (proxy, _):
        monkeypatch.setenv("ICDL_PROXY", proxy)
        for name in sorted(COMMANDS, key=lambda name: name == "remove"):
            assert f"Example: icdl {name}" in icdl(name, "--help").out
            if name not in ("serve", "mcp"):
                assert (done := icdl(name, *shlex.split(COMMANDS[name].example))).code == 0, done.err


def under_headings(text):
    """The first word of each row of a help page, by its heading."""
    sections = re.findall(r"(?m)^(\w[\w ]*):\n((?:  .*\n)+)", text)
    return {heading: re.findall(r"(?m)^  (?:-\w, )?(\S+)", rows) for heading, rows in sections}


def test_commands_and_flags_stand_under_their_headings(icdl):
    commands = under_headings(icdl("--help").out)
    assert list(commands) == ["Options", "Pages", "Sites", "Triple stores", "The registry", "Templates", "The engines"]
    assert commands["Triple stores"] == ["export", "query"]
    flags = under_headings(icdl("crawl", "--help").out)
    assert list(flags) == ["Arguments", "Options", "What to follow", "Limits", "Monitoring", "Access"]
    assert flags["Access"] == ["--header", "--cookie", "--cookies", "--proxy"]
    assert {"--max-pages", "--timeout"} < set(flags["Limits"])


@pytest.mark.parametrize("group", [(), ("import",)])
def test_a_group_alone_prints_its_help_and_fails(icdl, group):
    assert icdl(*group) == (2, icdl(*group, "-h").out, "")


def test_the_version_is_the_packages(icdl):
    assert icdl("--version") == (0, f"icdl {version('icdl')}\n", "")


def test_ranges_are_in_words(icdl):
    text = " ".join(icdl("crawl", "--help").out.split())
    assert "(1 or more). [default: 4]" in text and "(1 to 40)" in text
    assert not re.search("x[<>]|<list|<str", text)
