"""A refresh reads pages with the templates that their crawl had, wherever it is run."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from changing_shop import running_shop, stored_prices


@pytest.fixture
def shop(icdl, tmp_path, monkeypatch):
    """Two items, which are too few to look like a redesign, crawled in a project. Tests start outside it."""
    (project := tmp_path / "project").mkdir()
    monkeypatch.chdir(project)
    with running_shop(project, 2) as shop:
        shop.project, shop.store = project, tmp_path / "s"
        shop.crawl = ["crawl", f"{shop.url}/list", "--store", shop.store, "--state", tmp_path / "state"]
        shop.refresh = ["refresh", "--state", tmp_path / "state"]
        assert (icdl("register", "t.yaml", "--project").code, icdl(*shop.crawl).code) == (0, 0)
        (shop.template,) = project.glob("icdl-registry/*/t.yaml")
        shop.before, shop.prices[0] = dict(shop.prices), 99
        monkeypatch.chdir(tmp_path)
        yield shop


def test_the_projects_registry_is_remembered(icdl, shop):
    Path("icdl-registry").mkdir()  # another project's
    assert (icdl(*shop.refresh).code, stored_prices(shop.store)) == (0, shop.prices)


@pytest.mark.parametrize("loss", ["project", "file", "pattern"])
def test_a_lost_template_holds_the_run_back(icdl, shop, loss):
    if loss == "project":
        shutil.rmtree(shop.project)
    elif loss == "file":
        shop.template.unlink()
    else:
        shop.template.write_text(shop.template.read_text().replace("/item/", "/itme/"))
    done = icdl(*shop.refresh)
    assert (done.code, stored_prices(shop.store)) == (1, shop.before)
    assert "Item: the template is no longer found on 2 pages" in done.err
    assert (icdl(*shop.refresh, "--accept").code, stored_prices(shop.store)) == (0, {})
    assert icdl(*shop.refresh).code == 0


def test_crawling_again_without_the_template_leaves_the_store(icdl, shop):
    done = icdl(*shop.crawl)
    assert (done.code, "is no longer found" in done.err, stored_prices(shop.store)) == (1, True, shop.before)


def test_a_template_may_be_renamed(icdl, shop):
    shop.template.write_text(shop.template.read_text().replace("Item", "Product"))
    assert (icdl(*shop.refresh).code, stored_prices(shop.store)) == (0, shop.prices)


@pytest.mark.parametrize("cause", ["older state", "moved project"])
def test_a_registry_that_the_state_lacks_is_learned_in_the_project(icdl, shop, tmp_path, monkeypatch, cause):
    if cause == "older state":
        with closing(sqlite3.connect("state")) as db, db:
            db.execute("UPDATE settings SET json = json_remove(json, '$.project')")
    else:
        shop.project = shop.project.rename(tmp_path / "moved")
    assert (icdl(*shop.refresh).code, stored_prices(shop.store)) == (1, shop.before)
    for folder in (shop.project, tmp_path):
        monkeypatch.chdir(folder)
        shop.prices[1] += 1
        assert (icdl(*shop.refresh).code, stored_prices(shop.store)) == (0, shop.prices)
