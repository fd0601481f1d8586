"""What the workbench shows is what the template gives, and all of it can be reached."""

import pytest
from playwright.sync_api import expect
from shop import TEMPLATE, url
from workbench import RunningWorkbench, saved

from icdl.compile.compiler import THRESHOLDS
from pml.rules.reader import RULES_NAMESPACE

ITEMS = "https://shop.example/items"


def test_rules_say_that_a_footer_outside_the_content_is_dropped(server, bench):
    server.store("shop.example/shop.yaml", TEMPLATE.read_bytes())
    bench.open(url(7), saved("item-7.html"))
    bench.page.get_by_role("tab", name="Rules").click()
    bench.point("Terms")
    bench.shows("#why", "outside what the template names as Content")
    expect(bench["#why"]).not_to_contain_text("kept")
    bench.point("stays cool")
    bench.shows("#why", "content Text: kept")


def test_the_right_price_goes_before_a_fallback_that_reads_the_wrong_one(bench):
    prices = ["<span class=price>€1.00</span>", "<del>€9.00</del> <ins>€2.00</ins>", "<span class=price>€3.00</span>"]
    bench.open(ITEMS, "<ul>" + "".join(f"<li><a href=/{n}>Pot {n}</a> {one}" for n, one in enumerate(prices)))
    bench.pick_records("Pot 0", "Pot 2")
    bench.add("Pot 0", "€1.00")
    bench.press("missing: point at it")
    bench.point("€9.00")
    bench.press("Add fallback")
    bench.point("€2.00")
    bench.fill("#name", "price")
    bench.shows("#taken", "goes before the tag that gives 9 EUR here")
    bench.press("Add fallback")
    expect(bench[".records td:last-child"]).to_have_text(["1 EUR", "2 EUR", "3 EUR"])


@pytest.mark.parametrize(("detail", "listing"), [("/blue-kettle", "/items"), ("/shop/kettle", "/shop/all")])
def test_a_listing_that_shares_only_a_heading_and_a_pattern_gets_its_own_template(bench, icdl, detail, listing):
    pages = {f"https://shop.example{detail}": "item-7.html", f"https://shop.example{listing}": "items.html"}
    (first, first_file), (second, second_file) = pages.items()
    bench.open(first, saved(first_file))
    bench.add("Blue kettle")
    bench.open(second, saved(second_file))
    bench.shows("#problems", "built unlike")
    bench.press("Save")
    bench.shows("#outcomes", "Page 2 is doubtful")
    bench.press("Close", "Find the records for me", "Save")
    found = [icdl("parse", one, "--html", "-", stdin=saved(file).encode()).json() for one, file in pages.items()]
    assert [page["template"] for page in found] == ["Item", "List"]


def test_a_locale_is_offered_only_if_it_reads_every_record(bench):
    days = ["13/02/2017", "12/02/2017", "11/02/2017"]
    bench.open(ITEMS, "<html lang=en><ul>" + "".join(f"<li><a href=/{d}>Pot {d[:2]}</a> <i>{d}</i>" for d in days))
    bench.pick_records("Pot 13", "Pot 12")
    bench.point("13/02/2017")
    bench.select("#type", "date")
    expect(bench["#remedies button"]).to_have_text(["2017-02-13 (en-GB)"])


def test_every_field_has_a_row_and_every_part_can_be_removed(server, bench):
    bench.open(url(7), saved("item-7.html"))
    bench.add("Blue kettle", name="item")
    bench.shows("#entities", "Blue kettle")
    before = bench.text
    bench.pick_records("kettlefan", "oolong42")
    bench["#parts"].get_by_role("button", name="Remove list").click()
    bench.settle()
    assert bench.text == before
    bench.pick_records("kettlefan", "oolong42")
    bench.add("kettlefan")
    bench["#parts"].get_by_role("button", name="Remove list").click()
    bench.settle()
    assert bench.text == before

    bench.open(ITEMS, saved("items.html"))
    bench.point("Glass teapot")
    bench.press("Follow it to Item", "Remove the links to Item")
    assert "reference" not in bench.text


def test_uploaded_rules_read_the_page_with_their_well_former(bench):
    rule = '<rule context="/html/body/table/tr/td"><setContent name="Text" weight="1"/></rule>'
    bench.open(url(1), "<html><body><table><tr><td>Tea</td></tr></table><p>Cake</p></body></html>")
    bench.select("#ruleset", "own")
    rules = f'<rules xmlns="{RULES_NAMESPACE}"><wellformer name="xml"/>{rule}</rules>'
    for kind, text in {"rules": rules, "thresholds": THRESHOLDS}.items():
        bench[f"#{kind}"].set_input_files({"name": f"{kind}.xml", "mimeType": "text/xml", "buffer": text.encode()})
        bench.settle()
    bench.page.check("#legend [value=content]")
    expect(bench.frame().locator("[data-icdl-as]")).to_have_js_property("tagName", "TD")
    bench.page.get_by_role("tab", name="Rules").click()
    bench.point("Tea")
    bench.shows("#why", "<td> content Text: kept")


def test_the_editor_has_line_numbers_and_a_click_waits_for_a_mistake_to_be_mended(bench):
    bench.open(url(7), saved("item-7.html"))
    bench.fill("#text", "host: shop.example\n" + "#\n" * 40 + "templates: [")
    bench["#problems button"].click()
    expect(bench["#line-numbers"]).to_have_text("\n".join(map(str, range(1, 43))))
    expect(bench["#line-numbers"]).to_have_js_property("scrollTop", bench.box.evaluate("box => box.scrollTop"))
    bench.point("Blue kettle")
    bench.shows("#status", "Mend the text before you click: shop.yaml:4")
    expect(bench["#field"]).to_be_hidden()


def test_a_label_with_no_colon_names_a_field(bench):
    page = "<h1>Pot</h1><p class=tagline>Very good</p><div><span class=label>Colour</span><i class=swatch>Red</i></div>"
    page += "<table><tr><td>Made in<td class=cell-a>Stoke</table><p><b>Finish</b> <span class=shine>Matt</span>"
    bench.open(url(1), page)
    for value, name in {"Red": "colour", "Stoke": "made_in", "Matt": "finish", "Very good": "tagline"}.items():
        bench.point(value)
        expect(bench["#name"]).to_have_value(f"item.{name}")


def test_on_a_small_screen_a_new_column_is_in_sight_and_four_pages_values_are_whole(bench):
    bench.page.set_viewport_size({"width": 1280, "height": 800})
    cells = "".join(f"<p class=c{n}x>The rather long value {n} of pot {{0}}</p>" for n in range(3))
    bench.open(ITEMS, "".join(f"<div class=pot>{cells}</div>".format(pot) for pot in range(12)))
    bench.pick_records("The rather long value 0 of pot 0", "The rather long value 0 of pot 1")
    bench.add(*(f"The rather long value {n} of pot 0" for n in range(3)))
    expect(bench[".records th"].last).to_be_in_viewport(ratio=0.9)
    for number in range(4):
        bench.open(url(number), f"<h1>Blue enamel kettle number {number}</h1>")
    bench.add("Blue enamel kettle number 3")
    is_whole = "all => all.map((one) => one.scrollWidth <= one.clientWidth && one.scrollHeight <= one.clientHeight)"
    assert bench[".fields-of-pages td button"].evaluate_all(is_whole) == [True] * 4


def test_a_browser_without_the_token_is_asked_for_it(browser, tmp_path):
    with RunningWorkbench(tmp_path, ICDL_TOKEN="a long & secret+token") as server, browser.new_page() as page:
        assert page.goto(server.url).status == 401
        page.get_by_label("Token").fill("a long & secret+token")
        page.keyboard.press("Enter")
        expect(page.locator("#welcome")).to_be_visible()
