import json

import pytest

URL = "https://b.example/birds"


def birds(start):
    return [
        {"id": n, "commonName": f"Bird {n}", "url": f"/b/{n}", "price": {"amount": n + 0.5}, "tags": ["wader", f"t{n}"]}
        for n in range(start, start + 4)
    ]


ANSWERS = {
    "an array": lambda items: items,
    "nested": lambda items: {"meta": {"links": [{"rel": "a"}, {"rel": "b"}]}, "data": {"hits": items}},
    "edges": lambda items: {"edges": [{"node": item} for item in items]},
    "by id": lambda items: {"birds": {f"b{item['id']}": item for item in items}},
}


def rediscovered(icdl, tmp_path, first, second):
    """What `discover` finds on one page, its template, and what that gives on another."""
    (tmp_path / "a").write_text(first, encoding="utf-8")
    done = icdl("discover", "a", "--url", URL, "--to", "jsonl", "-o", "t.yaml")
    assert (done.code, "warning" in done.err) == (0, False), done.err
    result = icdl("parse", URL, "--html", "-", "--template", "t.yaml", stdin=second.encode()).json()
    assert result["problems"] == []
    entities = [{key: value for key, value in entity.items() if key[0] != "@"} for entity in result["entities"]]
    return [record["values"] for record in done.json()["records"]], (tmp_path / "t.yaml").read_text("utf-8"), entities


@pytest.mark.parametrize("shape", ANSWERS)
def test_the_records_of_a_json_page(icdl, tmp_path, shape):
    found, _, other = rediscovered(icdl, tmp_path, *(json.dumps(ANSWERS[shape](birds(start))) for start in (1, 11)))
    assert ([record["common_name"] for record in found], len(other)) == ([f"Bird {n}" for n in range(1, 5)], 4)
    assert other[0] == {
        "id": 11,
        "common_name": "Bird 11",
        "url": "https://b.example/b/11",
        "price_amount": 11.5,
        "tags": ["wader", "t11"],
    }


@pytest.mark.parametrize(("text", "cause"), [('{"a": 1, "b": {"c": [1, 2]}}', "no list"), ('{"a": [{"b": 1},', "JSON")])
def test_json_with_no_records(icdl, text, cause):
    assert cause in icdl("discover", "-", stdin=text.encode()).err


def table(order, spans=False):
    def row(n):
        shore = f"<td rowspan=2>Shore {n}" * (n % 2) if spans else f"<td>Shore {n}"
        cells = {"Shore": shore, "Bird": f"<td><a href=/b/{n}>Bird number {n}</a>", "Seen": f"<td>{n * 11}"}
        return "<tr>" + "".join(cells[name] for name in order)

    head = "".join(f"<th>{name}" for name in order)
    return f"<h1>Birds</h1><table class=counts><tr>{head}{''.join(map(row, range(1, 9)))}</table>"


@pytest.mark.parametrize("spans", [False, True])
def test_a_table_is_read_by_its_headers(icdl, tmp_path, spans):
    pages = table(["Shore", "Bird", "Seen"], spans), table(["Seen", "Shore", "Bird"], spans)
    found, template, other = rediscovered(icdl, tmp_path, *pages)
    assert ("- table: table.counts" in template, other) == (True, found)
    assert (found[1]["shore"], found[1]["seen"]) == ("Shore 1" if spans else "Shore 2", 22)
    assert {"Bird number 2", "https://b.example/b/2"} < set(found[1].values())
