"""Front matter in a run of many pages."""

import json

import pytest

from registry import Registry

URL = "https://notes.example/moss.html"


@pytest.fixture
def page(tmp_path):
    (tmp_path / "moss.html").write_text("<title>Moss</title><h1>Moss</h1><p>It grows on the north side of walls.</p>")
    (tmp_path / "pages.jsonl").write_text(json.dumps({"url": URL, "path": "moss.html"}))
    return tmp_path / "moss.html"


@pytest.mark.parametrize("key", ["front_matter", "front-matter"])
def test_a_batch_gives_what_parse_does(icdl, page, key):
    result = json.loads(icdl("batch", "pages.jsonl", "-j", "1", "--include", f"markdown,{key}").out)
    alone = icdl("parse", URL, "--html", page, "--to", "markdown", "--front-matter").out
    assert result["front_matter"] + result["markdown"] == alone
    assert alone.startswith('---\ntitle: "Moss"\n')


@pytest.mark.parametrize("include", ["markdown,metadata", "markdown,front_matter"])
def test_a_stored_result_has_it_too(page, include):
    (result,) = Registry().batch(page.parent / "pages.jsonl", include=include, workers=1)
    assert result.markdown(front_matter=True).startswith(
        f'---\ntitle: "Moss"\nlanguage: "en"\nurl: "{URL}"\n---\n\n# Moss'
    )
