import json

import pytest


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
