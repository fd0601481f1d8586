import pytest

from icdl.records.discovery import discover
from pml.document import read_html

MENU = "<nav><ul>" + "".join(f"<li><a href=/s{n}>Section {n}</a>" for n in range(12)) + "</ul></nav>"
AD = "<div class=ad><a href=//ads.example>Sponsored: buy a boat today</a></div>"


def parts(n):
    return (
        f"<a href=/b/{n}>Bird number {n}</a>",
        f"<span class=price>€{n}.50</span><p>Seen on shore {n}, in a flock.</p>",
    )


def card(n):
    return "<div class=card><h3>{}</h3>{}</div>".format(*parts(n))


LAYOUTS = {
    "cards": lambda ns: "".join(map(card, ns)),
    "several siblings": lambda ns: "<dl>" + "".join("<dt>{}<dd>{}".format(*parts(n)) for n in ns) + "</dl>",
    "a grid in rows": lambda ns: "".join(f"<div class=row>{card(n)}{card(n + 1)}{card(n + 2)}</div>" for n in ns[::3]),
    "advertisements between": lambda ns: "".join(card(n) + AD * (n % 4 == 0) for n in ns),
}


def page(layout, start=1):
    return f"<meta charset=utf-8>{MENU}<main><h1>Birds</h1>{LAYOUTS[layout](range(start, start + 9))}</main>{MENU}"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_records_are_found_named_and_extracted_from_other_pages(icdl, tmp_path, layout):
    (tmp_path / "a.html").write_text(page(layout), encoding="utf-8")
    found = icdl("discover", "a.html", "--url", "https://b.example/birds", "--to", "jsonl", "-o", "t.yaml").json()
    assert [record["values"]["title"] for record in found["records"]] == [f"Bird number {n}" for n in range(1, 10)]
    other = page(layout, 21).encode()
    entities = icdl("parse", "https://b.example/birds?p=2", "--html", "-", "--template", "t.yaml", stdin=other).json()[
        "entities"
    ]
    assert [(e["link"], e["price"]["amount"]) for e in entities] == [
        (f"https://b.example/b/{n}", n + 0.5) for n in range(21, 30)
    ]


def test_stavies_finds_a_plain_list():
    records = discover(read_html(f"<h1>Birds</h1><div>{LAYOUTS['cards'](range(9))}</div><p>End"), "stavies").records
    assert [record.text[:13] for record in records] == [f"Bird number {n}" for n in range(9)]


def test_an_article_has_no_list():
    sections = "".join(
        f"<h2>Part {n}</h2>" + f"<p>{f'The tide {n} came in over the flats, as it does. ' * 6}" * 3 for n in range(4)
    )
    found = discover(read_html(f"{MENU}<article>{sections}</article>"))
    assert (found.records, found.problems[0].code) == ([], "no-list")


def test_a_story_in_like_sections_beside_teasers_has_no_list():
    story = "".join(f"<p>{f'The tide {n} came in over the flats, as it does. ' * 3}" for n in range(4))
    head = '<meta property=og:type content=article><script type=application/ld+json>{"@type": "NewsArticle"}</script>'
    teasers = f"<div>{LAYOUTS['cards'](range(20))}</div>"
    assert discover(read_html(f"{head}<article><h1>The tide came in</h1>{story}{teasers}</article>")).records == []
    assert len(discover(read_html(f"<h1>Birds</h1>{story}{teasers}")).records) == 20


@pytest.mark.parametrize("wrapped", [{7}, set(range(9)) - {7}], ids=["one has it", "one lacks it"])
def test_a_wrapper_that_records_differ_in_loses_no_field(wrapped):
    def item(n):
        inner = f"<span class=name>Bird number {n}</span><div><i>shore {n}</i></div><span class=price>€{n}.50</span>"
        inner = f"<div class=back><div class=front>{inner}</div></div>" if n in wrapped else inner
        return f"<li><a href=/b/{n}>{inner}</a>"

    records = discover(read_html(f"<ul>{''.join(map(item, range(9)))}</ul>")).records
    assert [(r.values["title"], r.values["price"]["amount"]) for r in records] == [
        (f"Bird number {n}", n + 0.5) for n in range(9)
    ]


def test_what_stands_in_the_place_of_a_price_is_none():
    records = discover(read_html(page("cards").replace("€3.50", "1 Season"))).records
    assert [record.values["price"] for record in records[1:3]] == [{"amount": 2.5, "currency": "EUR"}, None]


def test_data_that_a_page_keeps_as_text_is_no_story():
    data = '{"text": "' + "Much data. " * 9000 + '"}'
    assert len(discover(read_html(f"{page('cards')}<div>{data}</div>")).records) == 9
