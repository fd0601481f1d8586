"""The workbench changes nothing that the user didn't ask for, loses nothing, and agrees with the command line."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from shop import EXAMPLES, TEMPLATE, url
from workbench import saved

from icdl.compile.compiler import THRESHOLDS
from pml.rules.reader import RULES_NAMESPACE

SHOP = "# Mine\n" + TEMPLATE.read_text(encoding="utf-8").replace("Content: main", "Content: main   # all of it")
BUNDLED = Path(__file__).parents[4] / "templates"
CHANGED = saved("item-7.html").replace('<p class="price">€24.50</p>', '<div class="cost">€24.50</div>')
CHANGED = CHANGED.replace("<tr><th>Capacity:</th><td>1.7 l</td></tr>", "")


@pytest.fixture
def shop(server, icdl):
    file = server.store("shop.example/shop.yml", SHOP)
    icdl("test", "--add", url(7), "--html", EXAMPLES / "site/item-7.html")
    return file


def fixture_files(shop):
    return {path: path.read_bytes() for path in shop.parent.glob("fixtures/*/*")}


def test_a_fixture_changes_only_when_its_differences_are_accepted(shop, bench, icdl):
    before = fixture_files(shop)
    bench.open(url(7), CHANGED)
    bench.press("Repair")
    bench.shows("#proposal", "item.capacity: not found; it was '1.7 l'")
    bench.shows("#proposal", "With this repair, the test shop.example/item-7 fails")
    bench.press("Accept")
    assert shop.read_text() == SHOP
    bench.press("Save")
    bench.shows("#outcomes", "0 passed, 1 failed")
    bench.shows("#outcomes", 'item.capacity: expected "1.7 l", got null')
    assert fixture_files(shop) == before
    bench.press("Keep both as tests")
    assert fixture_files(shop).items() > before.items()
    bench.press("Expect the new values")
    assert icdl("test").out.endswith("2 fixtures: 2 passed\n")
    assert (shop.parent / "fixtures/item-7/page.html").read_text() == saved("item-7.html")


def test_a_repair_keeps_unsaved_text_and_the_old_selector(shop, bench, icdl, entities):
    bench.open(url(7), CHANGED)
    bench.fill("#text", SHOP + "# not saved\n")
    bench.press("Repair")
    bench["#keep-old"].check()
    bench.settle()
    bench.press("Accept", "Save")
    line = "      - item.price: .price\n"
    assert shop.read_text() == SHOP.replace(line, f"{line}      - item.price: div.cost\n", 1) + "# not saved\n"
    assert icdl("test").code == 0
    assert entities(url(7), CHANGED)[0]["price"]["amount"] == 24.5


def test_clicks_and_new_pages_leave_the_rest_of_the_text_alone(shop, bench):
    bench.open(url(7), saved("item-7.html"))
    bench.open("https://shop.example/guides/descaling", saved("descaling.html"))
    assert bench.text == SHOP
    bench.point("Terms", sample=0)
    bench.fill("#name", "terms")
    bench.press("Add field")
    grown = bench.text
    assert grown.replace("      - item.terms: /html/body/footer/a\n", "").replace(", terms: text", "") == SHOP
    bench.frame().locator("h1").click()
    bench.fill("#name", "guide.title")
    bench.press("Add field", "Save")
    guide = "  Guide:\n    urls: /guides/.+\n    tags:\n      - guide.title: h1\n"
    assert shop.read_text().replace("  guide:\n    has: {title: text}\n", "") == grown + guide


def test_two_tabs_get_a_conflict_that_keeps_both_texts(shop, new_tab):
    first, second = new_tab(), new_tab()
    for tab in (first, second):
        tab.open(url(7), CHANGED)
    first.fill("#text", SHOP.replace("# Mine", "# First"))
    first.press("Save")
    second.fill("#text", SHOP + "# Second\n")
    second.press("Repair", "Close", "Undo", "Redo", "Save")
    second.shows("#question", "+# First")
    assert "# Second" not in shop.read_text()
    # Going back to the text from before the merge must not overwrite the other's change either.
    second.press("Keep both changes", "Undo", "Save", "Keep both changes", "Save")
    assert shop.read_text() == SHOP.replace("# Mine", "# First") + "# Second\n"

    first.press("Close")
    first.fill("#text", first.text + "# Third\n")
    first.press("Save", "Keep both changes", "Save")
    first.shows("#status", "two versions of some lines")
    assert "# Third\n=======\n# Second\n" in first.text


def test_a_reload_a_closed_tab_and_a_restart_lose_nothing(bench, new_tab, server, entities):
    bench.open(url(7), saved("item-7.html"))
    bench.add("Blue kettle", "€24.50")
    bench.box.press("Control+End")
    bench.page.keyboard.type("# note")
    text = bench.text
    bench.page.reload()
    bench.settle()
    assert bench.text == text
    bench.press("Undo", "Undo")
    assert "price" not in bench.text
    bench.press("Redo", "Redo", "Registry")
    bench.page.close()

    later = new_tab()
    later.press("shop.example: shop.yaml")
    server.__exit__()
    server.__enter__()
    later.press("Save")
    later.shows("#status", "Saved shop.example/shop.yaml.\n1 page became a test.")
    assert (server.registry / "shop.example/shop.yaml").read_text() == text
    later.press("Undo", "Save")  # this tab's own save is no conflict
    assert "# note" not in (server.registry / "shop.example/shop.yaml").read_text()


def test_typing_while_a_click_is_answered_loses_nothing(shop, bench):
    bench.open(url(7), saved("item-7.html"))
    bench.point("Terms")
    held = []
    bench.page.route("**/change?", lambda route: held.append(route), times=1)
    with bench.page.expect_request("**/change?"):
        bench.button("Add field").click()
    bench.box.press("Control+Home")
    bench.page.keyboard.type("# typed")
    held[0].continue_()
    bench.settle()
    bench.page.keyboard.type(" on\n")
    assert bench.text.startswith("# typed on\n# Mine\n") and "footer/a" in bench.text


def test_unsaved_text_is_put_aside_only_after_asking(shop, bench):
    bench.open_row(url(12), "Item")
    bench.fill("#text", SHOP + "# not saved\n")
    bench.open_row("wordpress", "WordPress post")
    bench.press("Cancel")
    assert bench.text.endswith("# not saved\n")
    bench.open_row("wordpress", "WordPress post")
    bench.press("Leave it", "Registry", "shop.example: shop.yml")
    assert bench.text.endswith("# not saved\n")


def test_a_file_keeps_its_name_encoding_and_line_ends(server, bench):
    xml = """<?xml version="1.0" encoding="ISO-8859-1"?>\r
<icdl host="shop.example"><!-- Café -->\r
  <ontology name="o"><concept name="item"><has object="größe"/></concept></ontology>\r
  <template name="Item">\r
    <html_tag content="item.größe" xpath="//td"/>\r
  </template>\r
  <urls template="Item"><url url="/item/.+"/></urls>\r
</icdl>\r\n"""
    file = server.store("shop.example/my shop.xml", xml.encode("latin-1"))
    bench.open(url(7), saved("item-7.html"))
    bench.add("Blue kettle", name="tête")
    bench.press("Save")
    lines = file.read_bytes().decode("latin-1").split("\r\n")
    assert lines[1].endswith("<!-- Café -->") and '    <html_tag x:css="h1" content="item.tête"/>' in [
        line.replace('content="item.tête" x:css="h1"', 'x:css="h1" content="item.tête"') for line in lines
    ]
    assert [path.name for path in file.parent.glob("*.*")] == ["my shop.xml"]
    bench.press("To YAML", "Save")
    assert [path.name for path in file.parent.glob("*.*")] == ["my shop.yaml"]


def test_a_platform_template_runs_with_its_hosts_files_and_is_saved_as_a_copy(server, bench, icdl):
    fixture = next(BUNDLED.glob("@any/fixtures/wordpress*"))
    bench.open("https://blog.example/a-post", (fixture / "page.html").read_bytes())
    bench.press("WordPress post (bundled)")
    expect(bench["#problems .error"]).to_have_count(0)
    bench["#record"].uncheck()
    bench.fill("#text", bench.text + "# Mine\n")
    bench.press("Save")
    assert sorted(path.name for path in (server.registry / "@any").iterdir()) == ["concepts.yaml", "wordpress.yaml"]
    bench.shows("#place", "user layer")
    assert "user" in icdl("lookup", "https://blog.example/a-post", "--html", fixture / "page.html").out


def test_rows_act_on_their_own_layer_and_a_broken_file_can_be_opened(server, bench):
    library = (BUNDLED / "docs.python.org/library.yaml").read_text(encoding="utf-8")
    server.store("docs.python.org/library.yaml", library.replace(".descname", ".renamed"))
    server.store("shop.example/shop.yaml", SHOP)
    server.store("shop.example/broken.yaml", "host: shop.example\ntemplates: [")
    bench.press("Registry")
    for layer, tally in (("user", "1 passed, 1 failed"), ("bundled", "2 passed, 0 failed")):
        bench["#listing tr"].filter(has_text="docs.python.org").filter(has_text=layer).get_by_text("Run tests").click()
        bench.shows("#outcomes", tally)
        expect(bench["#outcomes"]).to_be_in_viewport()
        bench.press("Close")
    bench.shows("#listing", "Catalogue")
    bench.press("broken.yaml")
    bench.shows("#problems", "broken.yaml:3: not valid YAML")
    bench.fill("#text", "host: shop.example\n")
    bench.press("Save")
    bench.shows("#status", "Saved shop.example/broken.yaml")


RULES = """<?xml version="1.0" encoding="ISO-8859-1"?><rules xmlns="{}"><rule context="//p[. = 'Café']">
<setContent name="Text" ref="." content="." weight="1"/></rule></rules>"""


def test_uploaded_rules_are_read_as_bytes_outlast_a_reload_and_their_mistakes_are_shown(bench):
    def upload(kind, text):
        bench[f"#{kind}"].set_input_files(
            {"name": f"{kind}.xml", "mimeType": "text/xml", "buffer": text.encode("latin-1")}
        )
        bench.settle()

    bench.open(url(1), "<meta charset=utf-8><p>Café<p>Tea")
    bench.page.get_by_role("tab", name="Rules").click()
    bench.select("#ruleset", "own")
    upload("rules", rules := RULES.format(RULES_NAMESPACE))
    bench.shows("#problems", "choose the file of thresholds")
    upload("thresholds", THRESHOLDS)
    bench.page.reload()
    bench.settle()
    expect(bench["#ruleset"]).to_have_value("own")
    assert bench["#rules"].input_value().endswith("rules.xml")
    bench.page.get_by_role("tab", name="Rules").click()
    bench.point("Café")
    bench.shows("#why", "content Text: kept")
    upload("rules", rules.replace("setContent", "setContents"))
    bench.shows("#problems", "rules.xml:2")
    expect(bench["#why"]).to_be_empty()
