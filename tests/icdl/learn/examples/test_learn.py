import json

import pytest

from icdl.learn import examples
from icdl.learn.selectors.trial import trial
from pml.document import read_html


def bird(name, span, extra="", tags=("wader", "coastal")):
    facts = f"{extra}<tr><td>Wingspan:<td>{span} cm<tr><td>Status:<td>common"
    listed = "".join(f"<li><a href=/t/{tag}>{tag}</a>" for tag in tags)
    return (
        f"<title>{name} | Birds</title><ul class=menu><li><a href=/>Home</a></ul><div class=x8f3k2><h1>{name}</h1>"
        f"<img class=photo src=/i/{name}.jpg><table>{facts}</table><ul class=tags>{listed}</ul>"
        f"<p class=seen>Last seen by {name}fan on the <b>north</b> shore</p></div>"
    )


@pytest.fixture
def learn(icdl, tmp_path):
    """Learns from (html, values) pairs, and gives the run and a function that parses another page."""

    def run(*examples, options=()):
        lines = []
        for number, (html, values) in enumerate(examples):
            (tmp_path / f"{number}.html").write_text(html, encoding="utf-8")
            lines.append(
                json.dumps({"url": f"https://b.example/bird/{number}", "path": f"{number}.html", "values": values})
            )
        (tmp_path / "e.jsonl").write_text("\n".join(lines))

        def parse(html):
            return icdl(
                "parse", "https://b.example/bird/new/x", "--html", "-", "--template", "t.icdl", stdin=html.encode()
            )

        return icdl("learn", "e.jsonl", "-o", "t.icdl", *options), parse

    return run


def test_whole_values_parts_lists_and_addresses(learn):
    def example(name, span):
        values = {"name": name, "span": span, "watcher": f"{name}fan", "tags": ["wader", "coastal"]}
        return bird(name, span), {
            f"bird.{k}": v for k, v in (values | {"photo": f"https://b.example/i/{name}.jpg"}).items()
        }

    done, parse = learn(example("Knot", 50), example("Ruff", 55))
    assert (done.code, "could have the type integer" in done.err) == (0, True)
    found = parse(bird("Stilt", 71.5, "<tr><td>Weight:<td>180 g", ("rare", "tall", "pied"))).json()
    assert (found["problems"], list(found["entities"][0].values())[2:]) == (
        [],
        ["Stilt", "71.5", "Stiltfan", ["rare", "tall", "pied"], "https://b.example/i/Stilt.jpg"],
    )
    assert parse("<h1>Stilt</h1>").code == 1


def test_pages_that_differ_get_fallbacks(learn):
    pages = ["<p>x<p class=cost>{}", "<div><i>y</i><b id=offer>{}</b></div>"]
    _, parse = learn(*((page.format(f"€{n}"), {"b.price": f"€{n}"}) for n, page in enumerate(pages)))
    assert [parse(page.format("€9")).json()["entities"][0]["price"] for page in pages] == ["€9", "€9"]


def test_a_missing_value_is_reported_and_the_rest_is_learned(learn):
    done, parse = learn((bird("Knot", 50), {"bird.name": "Knot", "bird.status": "comon"}))
    assert (done.code, "e.jsonl:1: bird.status: 'comon'" in done.err, "is 'common'" in done.err) == (1, True, True)
    assert parse(bird("Ruff", 5)).json()["entities"][0]["name"] == "Ruff"


def sightings(*rows):
    cards = "".join(
        f"<div class=card><h3>{who}</h3>{count and f'<span>Count: {count}</span>'}</div>" for who, count in rows
    )
    return f"<h1>Knot</h1><h3>About</h3><section>{cards}</section>"


@pytest.mark.parametrize(
    ("values", "options"),
    [({"s.who": ["ann", "bo"], "s.count": ["3", "4"]}, ()), ({"s.who": "bo", "s.count": "4"}, ("--each", "s"))],
)
def test_fields_of_repeated_records(learn, values, options):
    done, parse = learn((sightings(("ann", 3), ("bo", 4), ("cy", 5)), {"bird.name": "Knot"} | values), options=options)
    records = parse(sightings(("di", ""), ("ed", 7))).json()["entities"][0]["s"]
    assert (done.code, [(r["who"], r["count"]) for r in records]) == (0, [("di", None), ("ed", "7")])


def test_examples_in_csv(icdl, tmp_path):
    (tmp_path / "a.html").write_text(bird("Knot", 50))
    (tmp_path / "e.csv").write_text("\ufeffURL;Path;bird.name\r\nhttps://b.example/b/1;a.html;Knot\r\n")
    assert "bird.name: {css: h1, required: true}" in icdl("learn", "e.csv").out


ROWS = [("Alpha", "2024-01-05", "Leeds, UK"), ("Beta", "2024-02-06", "York, UK"), ("Gamma", "2024-02-07", "Bath, UK")]


@pytest.mark.parametrize("first", ["name", "date", "town"])
@pytest.mark.parametrize(
    ("start", "row"),
    [
        ("<table>", "<tr><td>{}<td>{}<td>{}"),
        ("<table><tr><th>Name<th>Date<th>Town", "<tr><td><a href=/x>{}</a><td>{}<td>{}"),
        ("<ul>", "<li><p>{}<p>{}<p>{}"),
    ],
)
def test_records_are_those_that_hold_all_the_values_whichever_is_given_first(start, row, first):
    page = read_html(start + "".join(row.format(*cells) for cells in ROWS), "https://s.example/list")
    values = dict(zip(("r.name", "r.date", "r.town"), ROWS[0], strict=True))
    learned = examples.learn([examples.Example(page, "e", {f"r.{first}": values[f"r.{first}"]} | values)], ["r"])
    assert not learned.problems
    assert [(e["name"], e["date"], e["town"]) for e in trial(learned.model, page).entities] == ROWS


def test_a_value_of_another_record_is_not_called_missing():
    page = read_html("<table>" + "".join("<tr><td>{}<td>{}<td>{}".format(*row) for row in ROWS), "https://s.example/")
    values = {"r.name": "Alpha", "r.town": "Leeds, UK", "r.date": "2024-02-07"}
    (problem,) = examples.learn([examples.Example(page, "e", values)], ["r"]).problems
    assert "'2024-02-07' is on the page, but not in the record" in problem.message


def learned_from_one(first, value, second, field="name"):
    given = examples.Example(read_html(first, "https://s.example/a/1"), "e", {f"item.{field}": value})
    return trial(examples.learn([given]).model, read_html(second, "https://s.example/a/2")).entities[0][field]


@pytest.mark.parametrize(
    ("page", "field"),
    [
        ("<div><h1>{own}<span>: a novel</span></h1><h3><i>{value}</i></h3></div>", "writer"),
        ("<h1>X</h1><table><tr><th><b>No. {number}</b> <span class=club>{value}</span></table>", "team"),
        ("<table><tr><td class=label>Colour accent<td>Gold<tr><td class=label>Colour<td>{value}</table>", "colour"),
        ("<p><b>Required education:</b> Not given<p><b>Required experience:</b> {value}", "required_experience"),
    ],
)
def test_one_example_does_not_rest_on_its_own_texts_or_on_a_label_that_is_only_alike(page, field):
    first = page.format(own="Far shore", number=7, value="Not given")
    assert learned_from_one(first, "Not given", page.format(own="Low tide", number=9, value="Red"), field) == "Red"


def test_one_example_gets_a_fallback_only_from_a_place_that_names_the_field():
    first = "<p itemprop=brand>Acme<p class=seller>Acme<p class=brand-line>Acme"
    assert learned_from_one(first, "Acme", "<p class=seller>Bob<p class=brand-line>Zed", "brand") == "Zed"
    assert learned_from_one(first, "Acme", "<p class=seller>Bob", "brand") is None


def test_a_name_that_is_a_link_is_still_found_where_it_is_none():
    first, second = "<h5 class=by><a class=maker href=/m>Acme</a></h5>", "<h5 class=by>Zed</h5>"
    assert learned_from_one(first, "Acme", second, "maker") == "Zed"


def test_a_remark_in_brackets_may_be_missing_on_the_next_page():
    assert learned_from_one("<h1>Troy College (TC)</h1>", "Troy College", "<h1>Bath School</h1>") == "Bath School"
