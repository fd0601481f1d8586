"""What a shell is offered when its user presses Tab."""

import os
import subprocess

import pytest
from servers import program


def offered(shell, line):
    """Each offer's kind and text."""
    at = line.rpartition(" ")[2] if shell == "fish" else str(line.count(" "))
    words = {"_ICDL_COMPLETE": f"{shell}_complete", "COMP_WORDS": line, "COMP_CWORD": at}
    lines = subprocess.check_output([program("icdl")], env=os.environ | words, text=True).splitlines()
    if shell == "zsh":
        return list(zip(lines[::3], lines[1::3], strict=True))
    return [tuple(line.partition("\t")[0].split(",")) for line in lines]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_commands_flags_and_files_are_offered(shell):
    assert offered(shell, "icdl re") == [("plain", name) for name in ("refresh", "register", "remove", "repair")]
    assert offered(shell, "icdl crawl --site") == [("plain", "--sitemaps")]
    assert offered(shell, "icdl batch pa") == [("file", "pa")]


def test_bash_runs_the_documented_line():
    script = """
        eval "$(_ICDL_COMPLETE=bash_source "$0")"
        COMP_WORDS=(icdl import five) COMP_CWORD=2
        _icdl_completion "$0"
        complete -p icdl && echo "${COMPREPLY[@]}"
    """
    lines = subprocess.check_output(["bash", "-c", script, program("icdl")], text=True).splitlines()
    assert lines == ["complete -o nosort -F _icdl_completion icdl", "fivefilters"]
