"""Whole templates, made by pointing."""

import json

from playwright.sync_api import expect
from servers import serving
from shop import url
from workbench import saved

ITEMS = "https://shop.example/items"


def test_a_detail_page_with_a_fallback_and_a_mark(bench, entities):
    bench.open(url(7), saved("item-7.html"))
    bench.add("Blue kettle", "€24.50", "1.7 l")
    bench.open(url(8), other := saved("item-8.html").replace('"price"', '"offer"'))
    bench.press("missing: point at it")
    bench.point("€31.00")
    bench.press("Add fallback")
    bench.point("Catalogue")
    bench.press("Wider", "Menu", "Save")
    bench.shows("#status", "2 pages became tests")
    price = {"amount": 31, "currency": "EUR"}
    assert entities(url(8), other) == [{"title": "Glass teapot", "price": price, "capacity": "0.9 l"}]
    assert "Menu: nav#nav" in bench.text


def test_a_fallback_runs_where_the_first_tag_is_unreadable_or_wrong(bench, entities):
    bench.open(url(1), "<h1>Pot</h1><p class=price>$5.00</p><p class=maker>Acme")
    bench.add("$5.00", "Acme")
    bench.open(url(2), other := "<h1>Pan</h1><p class=price>Ask us</p><b>$7.00</b><p class=maker>New!</p><i>Bolt</i>")
    bench.press("missing: point at it")
    bench.point("$7.00")
    bench.press("Add fallback")
    bench.point("Bolt")
    bench["#name"].fill("maker")
    bench.keys("Enter")  # a name that is taken must not add a fallback unasked
    bench.shows("#taken", "item.maker has a tag already")
    assert bench.text.count("item.maker") == 1
    bench.press("Add fallback", "Save")
    [found] = entities(url(2), other)
    assert (found["price"]["amount"], found["maker"]) == (7, "Bolt")


def test_a_type_is_offered_only_if_it_reads_the_value_and_can_be_changed(bench, entities):
    bench.open(url(1), page := "<h1>Pot</h1><p class=date>02/11/2017</p><p class=left>12</p>")
    bench.point("02/11/2017")
    expect(bench["#type"]).to_have_value("text")
    bench.select("#type", "date")
    bench.shows("#ways .error >> nth=0", "can't read")
    expect(bench["#add"]).to_be_disabled()
    bench.press("2017-11-02 (en-GB)", "Add field")
    bench.add("12", name="code")
    bench.press("Change item.code")
    bench["#question"].get_by_label("Name").fill("stock")
    bench["#question"].get_by_label("Type").select_option("text")
    bench.press("Change it", "Rename item")
    bench["#question"].get_by_label("Name").fill("pot")
    bench.press("Rename it", "Save")
    assert entities(url(1), page) == [{"date": "2017-11-02", "stock": "12"}]
    bench.press("Remove pot.stock")
    assert "stock" not in bench.text


def cards(count):
    def card(n):
        price = "" if n == 1 else f"<p class=price>${n}.50</p>"
        parts = f"<div class=part><a href=/item/{n}>Pot {n}</a></div><div class=part>Shop {n}</div>"
        return f"<div class=card>{parts}<div class=part>{price}</div></div>"

    return "<main>" + "".join(map(card, range(count)))


def test_records_are_whole_and_each_cell_shows_its_own(bench, entities):
    bench.open(ITEMS, cards(66))
    bench.pick_records("Shop 0", "Shop 2")
    bench.shows("#hint", "66 records")
    bench.add("Pot 2", "$2.50")
    bench.shows("#entities", "The first 50 of 66")
    bench.press("Show all")
    bench[".records tr"].last.get_by_role("button").last.click()
    expect(bench.frame().locator("[data-icdl-match]")).to_have_text("$65.50")
    before = bench.text
    bench.press("Find the records for me")
    bench.shows("#status", "has this list already")
    assert bench.text == before


def test_a_double_click_finds_a_list_once(bench, entities):
    bench.open(ITEMS, saved("items.html"))
    bench.button("Find the records for me").dblclick()
    bench.settle()
    bench.press("Save")
    found = [(e["title"], e["price"]["amount"]) for e in entities(ITEMS, saved("items.html"))]
    assert found == [("Blue kettle", 24.5), ("Glass teapot", 31), ("Iron trivet", 12.9)]


def test_a_selector_and_a_pattern_fit_all_the_open_pages(bench, entities):
    def page(name):
        return f"<title>{name} camera</title><section id={name.lower()}><h1>{name}</h1><p>Good</section><h1>Shop</h1>"

    for name in ("Ixus", "Eos"):
        bench.open(f"https://shop.example/Canon/{name}", page(name).replace(" camera", " by Canon"))
    bench.add("Eos")
    bench.press("Save")
    assert entities("https://shop.example/Nikon/D90", page("D90")) == [{"title": "D90"}]


def test_a_like_page_with_another_address_joins_the_template_when_asked(bench, entities):
    bench.open(url(7), saved("item-7.html"))
    bench.add("Blue kettle")
    before = bench.text
    bench.open(other := "https://shop.example/sale/8", saved("item-8.html"))
    assert bench.text == before
    bench.select("#template", "Item")
    bench.press("Use it for this page", "Save")
    assert entities(other, saved("item-8.html")) == [{"title": "Glass teapot"}]


def test_all_by_keyboard(bench):
    bench.open(
        url(7), "<p>Menu</p><pre>" + "\n" * 80 + "</pre><h1>Kettle</h1><p>High Street<br>Leeds</p><pre>" + "\n" * 80
    )
    bench[".sample iframe"].evaluate("frame => frame.contentWindow.focus()")
    bench.keys("ArrowDown", "Enter")
    bench.shows("#value", "Kettle")  # the first value on the screen
    bench.keys("Escape", "ArrowDown", "ArrowDown")
    bench.page.keyboard.press("Enter")
    bench.page.keyboard.type("town\n")
    bench.settle()
    bench.shows("#entities", "Leeds")
    expect(bench["#entities"]).not_to_contain_text("High Street")
    bench.keys("Control+z")
    assert bench.text == ""
    bench.keys("Control+Shift+z", "Control+s")
    bench.shows("#status", "Saved")


def test_the_results_follow_the_text_and_a_mistake_leads_to_its_line(bench):
    bench.open(url(7), "<h1>Kettle</h1><p class=price>€5")
    bench.add("Kettle", name="name")
    first = bench.text
    bench.fill("#text", first.replace("h1", ".price"))
    bench.shows("#entities", "5")
    bench.press("To XML")
    assert 'x:css=".price"' in bench.text
    bench.press("Undo", "Undo")
    assert bench.text == first
    bench.fill("#text", first.replace("item.name:", "item.nmae:"))
    bench["#problems button"].click()
    assert bench.box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)").endswith("item.nmae: h1")


def test_a_tables_columns(bench, entities):
    page = "<table><tr><th>Town<th>People<tr><td>Leeds<td>812<tr><td>York<td>202</table>"
    bench.open(ITEMS, page)
    bench.add("Town", "202")
    bench.press("Save")
    assert "record.people: {column: People}" in bench.text
    assert entities(ITEMS, page) == [{"town": "Leeds", "people": 812}, {"town": "York", "people": 202}]


def test_values_in_a_pages_json(bench, entities):
    thing, state = {"@type": "Product", "sku": "K-7"}, {"sizes": [{"name": "S", "left": 3}, {"name": "L", "left": 0}]}
    page = f"<script type=application/ld+json>{json.dumps(thing)}</script><script>window.state = {state}</script><p>Pot"
    bench.open(url(7), page)
    bench.press("JSON", "K-7", "Add field", "S", "Add field", "3", "Add field", "Save")
    assert entities(url(7), page) == [
        {
            "sku": "K-7",
            "record": [
                {"@type": "record", "@id": f"{url(7)}#record/{n}"} | size for n, size in enumerate(state["sizes"], 1)
            ],
        }
    ]


def test_a_json_page_and_a_feed(bench, entities):
    bench.open(api := "https://shop.example/api/7", data := '{"name": "Pot", "tags": ["a", "b"]}')
    bench.press("Pot", "Add field", "a", "Add field")
    feed = "<rss><channel><item><title>One</title></item><item><title>Two</title></item></channel></rss>"
    bench.open(address := "https://shop.example/feed", feed)
    bench.pick_records("One", "Two")
    bench.add("Two", name="title")
    bench.press("Save")
    assert entities(api, data) == [{"name": "Pot", "tags": ["a", "b"]}]
    assert entities(address, feed) == [{"title": "One"}, {"title": "Two"}]


def test_starting_from_auto_or_from_learn(bench, entities):
    thing = {"@type": "Product", "name": "Blue kettle", "offers": {"price": "24.50", "priceCurrency": "EUR"}}
    page = saved("item-7.html").replace("</head>", f"<script type=application/ld+json>{json.dumps(thing)}</script>")
    bench.open(url(7), page)
    bench.select("#ruleset", "auto")
    bench.shows("#entities", "24.5 EUR")
    bench.press("Start from --auto", "Save")
    found = entities(url(7), page)[0]
    assert (found["name"], found["price"]) == ("Blue kettle", {"amount": 24.5, "currency": "EUR"})

    bench.press("New")
    for number in (7, 8, 9):
        bench.open(f"https://other.example/item/{number}", saved(f"item-{number}.html"))
    bench.press("Learn")
    bench.shows("#entities", "Glass teapot")


def test_misnested_html_and_a_page_that_tries_to_act(bench, entities):
    asked = []
    with serving(lambda request: asked.append(request.path) or (200, {}, "")) as site:
        html = f"<script>fetch('{site}/script')</script><iframe src={site}/frame></iframe>"
        html += f"<link rel=stylesheet href={site}/css>"
        html += f"<meta http-equiv=refresh content='0;{site}/go'><img src={site}/img onerror=\"parent.ran=1\">"
        html += "<a href=1>one<table><td><a href=2>two</table></a><b>x<p>three</b><i>four</p>five<form><table><form>"
        bench.open(url(1), html)
        bench.add("two", "four")
        bench.press("Save")
        assert (list(entities(url(1), html)[0].values()), asked) == (["two", "four"], [])
        with bench.page.expect_response(f"{site}/img"):
            bench.page.check("#styled")
        assert set(asked) <= {"/css", "/img"} and bench.page.evaluate("window.ran") is None


def test_the_engines_views(bench):
    bench.open(url(7), saved("item-7.html"))
    expect(bench.frame().locator(":is(html, body, main)[data-icdl-as]")).to_have_count(0)
    bench.page.check("#legend [value=presentation]")
    expect(bench.frame().locator("nav")).to_have_attribute("data-icdl-as", " presentation")
    for tab, view, text in (
        ("PML", "#pml", "pml:dimensions"),
        ("RDF", "#turtle", "dcterms:"),
        ("Rules", "#why", "Click"),
    ):
        bench.page.get_by_role("tab", name=tab).click()
        bench.shows(view, text)
    bench.point("Terms")
    bench.shows("#why > table >> nth=0", " ")
    bench.shows("#why", "content Text: dropped")
    with bench.page.expect_download() as download:
        bench.press("PMLp")
    assert "pmlp:wrap" in download.value.path().read_text("utf-8")


def test_a_next_page_at_another_address_gets_a_pattern_unless_it_is_on_another_host(bench):
    links = "<a href=/all/more.html>Next</a> <a href=//other.example/items>Older</a> <a href=javascript:go()>More</a>"
    bench.open(ITEMS, cards(3) + links)
    bench.press("Find the records for me")
    bench.point("More")
    bench.shows("#link", "This link has no address")
    bench.point("Older")
    bench.press("Next page")
    assert "urls: /items" in bench.text and "'Older'" in bench.text
    bench.press("Undo")
    bench.point("Next")
    bench.press("Next page")
    assert "- /all/[^/]+" in bench.text
