"""A draft that the second release's workbench stored opens, whole."""

import shutil
import tarfile
from hashlib import sha256
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from workbench import Bench, RunningWorkbench, launch


@pytest.fixture
def server(tmp_path):
    """The archive, as if it had been written in this folder."""
    with tarfile.open(Path(__file__).with_name("workbench-1.tar.gz")) as archive:
        archive.extractall(tmp_path, filter="data")
    (session,) = tmp_path.glob("icdl/workbench/*/desks/*.json")
    session.write_text(session.read_text().replace("/tmp/data", str(tmp_path)))
    folder = session.parents[1]
    folder.rename(folder.with_name(sha256(bytes(tmp_path / "icdl/registry")).hexdigest()[:16]))
    with RunningWorkbench(tmp_path) as running:
        yield running


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_an_unsaved_draft_has_its_text_pages_history_and_uploads(server):
    file = server.registry / "shop.example/shop.yaml"
    with sync_playwright() as driver, launch(driver) as browser:
        bench = Bench(browser.new_page(), server.url)
        bench.press("shop.example: shop.yaml")
        text = bench.text
        assert "item.terms" in text and text.endswith("# Not saved: café\n")
        for value in ("Blue kettle", "Glass teapot", "Terms"):
            bench.shows("#entities", value)
        assert bench["#thresholds"].input_value().endswith("mine.xml")
        bench.press("Undo", "Undo")
        assert bench.text == file.read_text(encoding="utf-8")
        bench.press("Redo", "Redo", "Save")
        assert (file.read_text(encoding="utf-8"), bench.faults) == (text, [])
