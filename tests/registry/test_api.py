"""The Python interface, used as a program would."""

import asyncio
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Literal, get_origin

import pytest
from servers import serving
from shop import EXAMPLES, TEMPLATE, item, shop_proxy, url, write_shop

import registry as package
from icdl import InputError, Limits, PageError, Registry
from registry import Access
from registry.cli.root import COMMANDS

PAGE = EXAMPLES / "site/item-7.html"
ENDLESS = "//i[count(../i[count(../i[count(../i[. != 1]) > 0]) > 0]) > 0] | //h1"


@pytest.fixture
def shop(tmp_path, monkeypatch, capfd):
    """No call may print, or change the environment."""
    monkeypatch.chdir(tmp_path)
    (registry := Registry("r")).register(TEMPLATE)
    before = {name: value for name, value in os.environ.items() if name.startswith("ICDL")}
    yield registry
    assert capfd.readouterr() == ("", "")
    assert {name: value for name, value in os.environ.items() if name.startswith("ICDL")} == before


def test_every_command_has_its_call_and_every_public_name_exists():
    assert [name for name in COMMANDS if not hasattr(Registry, name.replace("import", "import_"))] == ["serve", "mcp"]
    classes = [name for name in package.__all__ if get_origin(getattr(package, name)) is not Literal]
    assert [getattr(package, name).__name__ for name in classes] == classes
    assert package.Registry is Registry


def test_a_users_own_registry_module_is_named(tmp_path):
    (tmp_path / "registry.py").write_text("")
    command = [sys.executable, "-c", "from icdl import Registry"]
    error = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr.splitlines()[-1]
    assert f"{tmp_path / 'registry.py'} hides icdl's own package" in error


def test_limits_belong_to_their_registry_and_variables_are_read_once(shop, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("ICDL_MAX_NODES", "10")
        strict, generous = Registry("r"), Registry("r", limits=Limits(max_nodes=10_000))
        assert shop.parse(url(7), PAGE).ok and generous.parse(url(7), PAGE).ok
    with pytest.raises(PageError, match="10 nodes"):
        strict.parse(url(7), PAGE)
    assert "10 nodes" in next(strict.batch(PAGE, workers=1)).problems[0].message
    with pytest.raises(InputError, match="timeout=0"):
        Limits(timeout=0)


def test_a_program_can_have_a_time_limit(shop):
    tags = f"[{{c.f: {{xpath: '{ENDLESS}'}}}}]"
    Path("t.yaml").write_text(
        f"host: a.example\nconcepts: {{c: {{has: f}}}}\ntemplates: {{T: {{urls: /, tags: {tags}}}}}"
    )
    with Registry.from_templates("t.yaml", TEMPLATE, limits=Limits(timeout=1)) as timed:
        with pytest.raises(PageError, match="1 seconds") as slow:
            timed.parse("https://a.example/", "<i>x</i>" * 2000)
        assert slow.value.code == "timeout"
    with pickle.loads(pickle.dumps(Registry("r", limits=Limits(timeout=60)))) as timed:
        result, plain = timed.parse(url(7), PAGE), shop.parse(url(7), PAGE)
        other = timed.parse("https://a.example/", "<p>")
        assert (result.to_dict("text,nquads"), result.match) == (plain.to_dict("text,nquads"), plain.match)
        assert (other.text(), [problem.code for problem in other.problems]) == ("", ["no-text"])
        assert len(result.graph()) == len(plain.graph())


def test_a_batch_streams_results_with_the_forms_that_it_included(shop, tmp_path):
    steps, manifest = [], write_shop(tmp_path / "s", 3, p1="<p>Gone")
    batch = shop.batch(manifest, include="text", workers=1, progress=steps.append)
    first = next(batch)
    assert (first.text().splitlines()[0], first.match.captures, len(steps)) == ("Kettle 0", {"item.id": "0"}, 1)
    with pytest.raises(InputError, match="include='markdown'"):
        first.markdown()
    assert [result.ok for result in batch] == [False, True]
    assert (steps[-1].done, steps[-1].errors, batch.summary.errors) == (3, 1, 1)
    with pytest.raises(InputError, match="run already"):
        batch.write("out.jsonl")


def test_a_table_warns_of_the_pages_that_failed(shop, tmp_path):
    manifest = write_shop(tmp_path / "s", 3)
    (tmp_path / "s/1.html").unlink()
    batch = shop.batch(manifest, workers=1)
    with pytest.warns(UserWarning, match="1 error"):
        assert batch.to_arrow().to_pydict()["price"] == [0.5, 2.5]
    with pytest.raises(InputError, match="run already"):
        next(batch)
    with pytest.warns(UserWarning, match="min-fill"):
        shop.batch(tmp_path / "s/0.html", workers=1, min_fill={"item.price": 1}).to_arrow()
    assert batch.to_arrow("_problems").to_pydict()["_page"] == [url(1)]


def test_a_program_can_crawl_twice_and_inside_an_event_loop(shop):
    async def crawl():
        return Registry("r", access=Access(proxy=proxy)).crawl("http://shop.example/items", store="s")

    with shop_proxy() as (proxy, _):
        assert [len(list(asyncio.run(crawl()))) for _ in range(2)] == [4, 4]
    assert shop.query("ASK { ?s schema:price 24.5 }", store="s")
    assert not shop.query("ASK { ?s schema:price 99 }", store="s")


def test_the_calls_on_templates(shop):
    assert shop.check(TEMPLATE).passed == [str(TEMPLATE)]
    assert shop.convert(TEMPLATE, output="shop.xml").text == Path("shop.xml").read_text()
    assert "Item.rules.xml" in shop.compile(TEMPLATE, output="c").files
    segmented = shop.segment(PAGE, rules="c/Item.rules.xml", thresholds="c/Item.thresholds.xml", url=url(7))
    assert segmented.text == shop.parse(url(7), PAGE).pml()
    assert not shop.pattern(PAGE, check=True).ok
    assert "item.name" in [decision.name for decision in shop.explain(url(7), PAGE, select="h1").decisions]
    shop.learn(url(7), PAGE, values={"thing.name": "Blue kettle"}).write("learned.yaml")
    assert Registry.from_templates("learned.yaml").parse(url(7), PAGE).entities[0]["name"] == "Blue kettle"
    listings = shop.discover(EXAMPLES / "site/items.html", url="https://shop.example/items")
    assert (len(listings[0].records), listings.template().host) == (3, "shop.example")


def test_the_calls_on_fixtures(shop):
    shop.add_fixture(url(7), PAGE)
    assert shop.test()
    proposal = shop.repair(url(7), PAGE.read_text().replace('"price"', '"cost"'))
    assert (proposal.broken, proposal.mended) == (1, 1)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_every_fetch_sends_the_templates_headers(shop):
    with serving(lambda request: (200, {}, item(1)) if request.headers["X-Shop"] else (403, {}, "")) as site:
        text = (
            TEMPLATE.read_text()
            .replace("shop.example", site)
            .replace("  Item:\n", "  Item:\n    headers: [{name: X-Shop, value: a}]\n")
        )
        Path("own.yaml").write_text(text)
        shop.register("own.yaml")
        shop.add_fixture(f"{site}/item/1")
        assert shop.repair(f"{site}/item/1").broken == 0
        assert shop.parse(f"{site}/item/1", render=True).entities[0]["name"] == "Kettle 1"
