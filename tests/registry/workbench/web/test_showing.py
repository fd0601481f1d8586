"""What the screen tells of a click and of the open pages."""

from playwright.sync_api import expect
from shop import url


def test_a_click_on_a_field_offers_to_change_it(bench, entities):
    bench.open(url(1), page := "<h1>Pot</h1><p class=date>02/11/2017</p>")
    bench.add("02/11/2017")
    bench.point("Pot")
    expect(bench["#known"]).to_be_empty()
    bench.point("02/11/2017")
    bench.shows("#known", "This is item.date already")
    bench.press("Change that field")
    bench["#question"].get_by_label("Type").select_option("date")
    bench["#question"].get_by_label("Locale").fill("en-US")
    bench.press("Change it", "Save")
    assert entities(url(1), page) == [{"date": "2017-02-11"}]


def test_a_match_is_shown_on_the_other_pages_and_around_blocks(bench):
    page = "<h1>Pot</h1><pre>{}</pre><span class=price><div>{}</div></span>"
    bench.open(url(1), page.format("\n" * 200, "$5.00"))
    bench.open(url(2), page.format("", "$7.00"))
    bench.point("$7.00")
    expect(other := bench.frame(0).get_by_text("$5.00")).to_be_in_viewport()
    bench.press("Add field")
    assert "span.price" in bench.text
    expect(other).to_have_attribute("data-icdl-as", " metadata")


def test_a_link_to_a_part_of_the_page_is_not_offered_to_follow(bench):
    bench.open(url(1), "<h1><a href=#top>Pot</a></h1><p><a href=/item/2#top>Pan</a>")
    bench.point("Pot")
    expect(bench["#link"]).to_be_empty()
    bench.point("Pan")
    bench.shows("#link", "Leads to")


def test_a_records_missing_field_is_mended_in_that_record_and_not_outside(bench, entities):
    cards = "<li><h2>Pot</h2><b>$1.00</b><li><h2>Pan</h2><b>$2.00</b><pre>{}</pre><li><h2>Jug</h2><i>$3.00</i>"
    bench.open(url(1), page := "<p>$9.00</p><ul>" + cards.format("\n" * 200) + "</ul>")
    bench.pick_records("Pot", "Pan")
    bench.add("Pot", "$1.00")
    bench.press("missing: point at it")
    expect(bench.frame().get_by_text("Jug")).to_be_in_viewport()
    bench.point("$9.00")
    bench.shows("#ways", "outside the records")
    expect(bench["#add"]).to_be_disabled()
    bench.point("$3.00")
    bench.press("Add fallback", "Save")
    assert [record["price"]["amount"] for record in entities(url(1), page)] == [1, 2, 3]
