"""The distribution, installed outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture
def clone(tmp_path):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path / "clone"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "tests", "venv"))
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=t@example.org", "commit", "-m."],
    ):
        run("git", *command, cwd=folder)
    return folder


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_the_main_job_runs_from_a_wheel_of_the_repository(clone, tmp_path):
    pip, target = (sys.executable, "-m", "pip", "--quiet"), tmp_path / "installed"
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path, f"git+{clone.as_uri()}")
    run(*pip, "install", "--no-deps", "--no-index", "--target", target, *tmp_path.glob("*.whl"))
    environment = os.environ | {"PYTHONPATH": str(target), "PATH": f"{target / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    assert "Iron trivet" in run("sh", clone / "examples/demo.sh", env=environment)
    found = run(
        target / "bin/icdl", "lookup", "https://docs.python.org/3/library/re.html", env=environment, cwd=tmp_path
    )
    assert str(target / "registry/_bundled") in found
    assert len(list(target.glob("*/py.typed"))) == 4
