"""An export that would cost the store its data is held back."""

import json
import subprocess
from pathlib import Path

import pytest
from servers import program, wait_until
from shop import TEMPLATE, item, write_shop

from icdl import Registry


def prices(store="s"):
    return len(list(Registry().query("SELECT DISTINCT ?g { GRAPH ?g { ?s schema:price ?price } }", store=store)))


@pytest.mark.parametrize(
    ("page", "seen"),
    [(lambda n: item(n).replace("price", "cost"), "have lost item.price"), (lambda n: item(0), "the same values")],
)
def test_most_pages_lose_a_field_or_become_alike(icdl, tmp_path, page, seen):
    export = ["export", write_shop(tmp_path / "p", 8), "--template", TEMPLATE, "--store", "s.nq"]
    assert icdl(*export).code == 0
    before = Path("s.nq").read_text().splitlines()
    write_shop(tmp_path / "p", 8, **{f"p{n}": page(n) for n in range(6)})
    done = icdl(*export)
    assert (done.code, seen in done.err, "--accept" in done.err) == (1, True, True)
    assert sorted(Path("s.nq").read_text().splitlines()) == sorted(before)
    assert icdl(*export, "--accept").code == 0
    assert sorted(Path("s.nq").read_text().splitlines()) != sorted(before)


def test_min_fill_is_judged_before_anything_is_sent(icdl, tmp_path):
    manifest = write_shop(tmp_path / "p", 120, **{f"p{n}": item(n).replace("price", "cost") for n in range(80, 100)})
    export = ["export", manifest, "--template", TEMPLATE, "--store", "s", "--summary", "run.json", "--min-fill"]
    done = icdl(*export, "item.price=0.9")
    assert (done.code, "80% filled (80 of 100)" in done.err, prices()) == (1, True, 0)
    assert (icdl(*export, "item.price=0,8").code, prices()) == (0, 100)
    summary = json.loads(Path("run.json").read_text())
    assert summary["templates"][0]["fields"]["item.price"] == {"filled": 100, "of": 120, "rate": 0.8333}
    assert icdl(*export, "item.price=9").code == 2
    assert json.loads(Path("run.json").read_text())["ok"] is False


def test_killed_exports_to_one_file_resume_whole_or_say_that_they_cannot(icdl, tmp_path):
    first, second = (
        ["export", write_shop(tmp_path / name, 900), "--template", TEMPLATE, "--store", "s.nq"] for name in "ab"
    )
    runs = Path(Registry().directory.parent / "runs")

    def kill(arguments):
        known = set(runs.glob("*.progress"))
        with subprocess.Popen([program("icdl"), *arguments]) as process:
            wait_until(lambda: set(runs.glob("*.progress")) - known)
            process.kill()

    kill(first)
    kill(second)
    assert "another run has since replaced" in icdl(*first, "--resume").err
    assert ("Exported 900 pages" in icdl(*second, "--resume").out, prices("s.nq")) == (True, 900)
