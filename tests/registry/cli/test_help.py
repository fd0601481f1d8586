"""What the command says of itself."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from servers import program
from shop import EXAMPLES as FOLDER
from shop import shop_proxy

from registry.cli import COMMANDS
from registry.cli.examples import EXAMPLES


def test_each_commands_help_has_an_example_that_works(icdl, tmp_path, monkeypatch):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    Path("ftr-site-config").mkdir()
    Path("ftr-site-config/news.example.txt").write_text("body: //article\n")
    assert EXAMPLES.keys() == COMMANDS.keys()
    with shop_proxy() as (proxy, _):
        monkeypatch.setenv("ICDL_PROXY", proxy)
        for name, arguments in EXAMPLES.items():
            assert f"Example: icdl {name}" in icdl(name, "--help").out
            if name != "serve":
                assert (done := icdl(name, *shlex.split(arguments))).code == 0, done.err


def test_the_shell_completes_commands_and_flags():
    def completed(line):
        words = {"_ICDL_COMPLETE": "complete_bash", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        return subprocess.run([program("icdl")], env=os.environ | words, capture_output=True, text=True).stdout.split()

    assert completed("icdl re") == ["refresh", "register", "remove", "repair"]
    assert completed("icdl crawl --site") == ["--sitemaps"]
