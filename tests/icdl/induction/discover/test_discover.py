import pytest

from icdl.induction.discover.discovery import discover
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
