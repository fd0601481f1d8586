"""The workbench in real Chromium, by clicks alone."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from servers import serving
from shop import EXAMPLES, url

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
expect.set_options(timeout=30_000)


def saved(name):
    return (EXAMPLES / "site" / name).read_text(encoding="utf-8")


class Bench:
    def __init__(self, page):
        self.page, self.text = page, page.locator("#text")

    def settle(self):
        expect(self.page.locator("body")).to_have_attribute("aria-busy", "false")

    def open(self, address, html):
        count = self.page.locator(".sample").count()
        self.page.fill("#url", address)
        self.page.set_input_files("#file", {"name": "p.html", "mimeType": "text/html", "buffer": html.encode()})
        expect(self.page.locator(".sample")).to_have_count(count + 1)
        self.settle()

    def point(self, text, sample=0):
        self.page.locator(".sample iframe").nth(sample).content_frame.get_by_text(text, exact=True).first.click()
        self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()
        self.settle()

    def add(self, *texts):
        for text in texts:
            self.point(text)
            self.press("Add field")


@pytest.fixture
def bench(serve):
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page, faults = browser.new_page(viewport={"width": 1400, "height": 900}), []
        page.on("pageerror", faults.append)
        page.goto(serve())
        yield Bench(page)
        assert faults == []


def entities(icdl, address, html):
    result = icdl("parse", address, "--html", "-", "--registry", "r", stdin=html.encode()).json()
    return [{key: value for key, value in entity.items() if key[0] != "@"} for entity in result["entities"]]


def test_a_detail_page_with_a_fallback_and_a_repair(bench, icdl):
    bench.open(url(7), saved("item-7.html"))
    bench.add("Blue kettle", "€24.50", "1.7 l")
    bench.open(url(8), other := saved("item-8.html").replace('"price"', '"offer"'))
    bench.press("missing: point at it")
    bench.point("€31.00", sample=1)
    bench.press("Add fallback")
    bench.point("Catalogue")
    bench.press("Wider")
    bench.press("Menu")
    bench.press("Save to registry")
    expect(bench.page.locator("#status")).to_contain_text("with 2 pages as its tests")
    assert entities(icdl, url(8), other) == [
        {"title": "Glass teapot", "price": {"amount": 31, "currency": "EUR"}, "capacity": "0.9 l"}
    ]
    assert "Menu: nav#nav" in bench.text.input_value()

    bench.open(url(7), changed := saved("item-7.html").replace("Capacity:", "Holds:"))
    bench.page.locator(".sample").last.get_by_role("button", name="Repair").click()
    bench.press("Accept and save")
    assert entities(icdl, url(7), changed)[0]["capacity"] == "1.7 l"
    bench.press("Registry")
    bench.press("Run my tests")
    expect(bench.page.locator("#outcomes")).to_contain_text("1 passed, 1 failed.shop.example/item-8")  # the old layout


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_list_page(bench, icdl, by_hand):
    bench.open(address := "https://shop.example/items", saved("items.html"))
    if by_hand:
        bench.press("Pick two records")
        bench.point("Blue kettle")
        bench.point("€31.00")
        bench.add("Glass teapot", "€12.90")
    else:
        bench.press("Find the records for me")
    bench.press("Save to registry")
    found = [(e["title"], e["price"]["amount"]) for e in entities(icdl, address, saved("items.html"))]
    assert found == [("Blue kettle", 24.5), ("Glass teapot", 31), ("Iron trivet", 12.9)]
    expect(bench.page.locator("#entities tr")).to_have_count(4)


def test_text_and_clicks_stay_in_step_with_undo_and_the_keyboard(bench):
    bench.open(url(7), "<h1>Kettle</h1><p class=price>€5")
    bench.page.locator(".sample iframe").evaluate("frame => frame.contentWindow.focus()")
    for key in ("ArrowDown", "Enter"):
        bench.page.keyboard.press(key)
    bench.settle()
    bench.page.keyboard.type("name\n")
    bench.settle()
    first = bench.text.input_value()
    assert "item.name: h1" in first
    bench.text.fill(first.replace("h1", ".price"))
    expect(bench.page.locator("#entities")).to_contain_text("€5")
    bench.page.select_option("#form", "xml")
    bench.settle()
    assert 'x:css=".price"' in bench.text.input_value()
    bench.press("Undo")
    bench.press("Undo")
    assert bench.text.input_value() == first
    bench.text.fill(first.replace("item.name:", "item.nmae:"))
    bench.page.locator("#problems button").click()
    assert bench.text.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)").endswith("item.nmae: h1")


def test_misnested_html_and_a_page_that_tries_to_act(bench, icdl):
    asked = []
    with serving(lambda request: asked.append(request.path) or (200, {}, "")) as site:
        acting = f"<script>fetch('{site}/script')</script><iframe src={site}/frame></iframe>"
        acting += f"<link rel=stylesheet href={site}/css>"
        acting += f"<meta http-equiv=refresh content='0;{site}/go'><img src={site}/img onerror=\"parent.ran=1\">"
        html = (
            acting
            + "<a href=1>one<table><td><a href=2>two</table></a><b>x<p>three</b><i>four</p>five<form><table><form>"
        )
        bench.open(url(1), html)
        bench.add("two", "four")
        bench.press("Save to registry")
        assert (list(entities(icdl, url(1), html)[0].values()), asked) == (["two", "four"], [])
        with bench.page.expect_response(f"{site}/img"):
            bench.page.check("#styled")
        assert set(asked) <= {"/css", "/img"} and bench.page.evaluate("window.ran") is None


def test_the_engines_views(bench):
    bench.open(url(7), saved("item-7.html"))
    bench.page.check("#legend [value=presentation]")
    expect(bench.page.frame_locator(".sample iframe").locator("nav")).to_have_attribute("data-icdl-as", " presentation")
    for tab, view, text in (
        ("PML", "#pml", "pml:dimensions"),
        ("RDF", "#turtle", "dcterms:title"),
        ("Rules", "#why", "Click"),
    ):
        bench.page.get_by_role("tab", name=tab).click()
        expect(bench.page.locator(view)).to_contain_text(text)
    bench.point("Blue kettle")
    expect(bench.page.locator("#why")).to_contain_text("content Text: kept")
    with bench.page.expect_download() as download:
        bench.press("PMLp")
    assert "pmlp:wrap" in download.value.path().read_text("utf-8")
