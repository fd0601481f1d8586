import pytest

from icdl import Registry

URL = "https://shop.example/item/7"
PAGE = """<main id="product">
<h1 class="title big">Blue kettle</h1><div class="buy"><p><span class="price">£24.50</span></p></div>
<p>Capacity: <b>1.7 l</b></p><a class="maker" data-code="K7" href="/hob">Hob</a><i class="item-colour">blue</i>
<table><tr><th>Size<th>Weight<tr><td>S<td>1 kg<tr><td>L<td>2 kg</table>
<ul><li class="review"><b>Ann</b><li class="review"><b>Bo</b></ul>
<script>var product = {"offer": {"amount": 5, "unit": "EUR"}};</script></main>"""


def template(*tags):
    lines = "".join(f"      - {tag}\n" for tag in ("item.name: h1", *tags))
    concepts = "concepts: {item: {has: {name: text, price: price, colour: text, size: text}}, row: {has: {a: text}}}"
    return f"host: shop.example\n{concepts}\ntemplates:\n  Item:\n    urls: /item/.*\n    tags:\n{lines}"


@pytest.fixture
def reports(tmp_path):
    def run(*tags):
        (tmp_path / "t.yaml").write_text(template(*tags))
        return Registry.from_templates(tmp_path / "t.yaml").explain(URL, PAGE).tags[1:]

    return run


@pytest.mark.parametrize(
    ("tag", "nearest"),
    [
        (".pirce", {"css": ".price"}),
        (".pirce::text", {"css": ".price::text"}),
        ("price", {"css": ".price"}),
        ("'#price'", {"css": ".price"}),
        ("'#prodcut .pirce'", {"css": "#product .price"}),
        ("div.price", {"css": ".price"}),
        (".buy > .price", {"css": ".buy .price"}),
        (".sidebar .price", {"css": ".price"}),
        ("h1.Title", {"css": "h1.title"}),
        ("a::attr(data-cdoe)", {"css": "a::attr(data-code)"}),
        ("{css: a, attribute: data-cod}", {"css": "a", "attribute": "data-code"}),
        ("""{xpath: "//span[@class='prise']"}""", {"xpath": "//span[@class='price']"}),
        ("""{xpath: "//h1[@class='title']"}""", {"xpath": "//h1[@class='title big']"}),
        ("{id: produkt}", {"id": "product"}),
        ("{after: 'Capasity:'}", {"after": "Capacity:"}),
        ("{variable: product, json: offer.amuont}", {"variable": "product", "json": "offer.amount"}),
        ("{variable: product, json: amount}", {"variable": "product", "json": "offer.amount"}),
        ("{variable: prodcut, json: offer.amount}", {"variable": "product", "json": "offer.amount"}),
        (".zzz", {"css": ".item-colour"}),
    ],
)
def test_the_nearest_selector(reports, tag, nearest):
    (report,) = reports(f"item.colour: {tag}")
    assert (report.values, report.nearest) == ([], nearest)


def test_nothing_is_suggested_where_nothing_is_near(reports):
    assert str(reports("item.size: p.zzz")[0]) == 'item.size {css: "p.zzz"}: 0 nodes'


def test_values_and_causes(reports):
    lines = reports(
        "item.price: h1",
        "item.price: {variable: product, json: offer.amount, currency: {json: offer.unit}}",
        "item.price: .gone",
        r"item.size: {css: h1, regex: '\d+'}",
        "item.colour: li b",
    )
    assert (lines[0].matched, lines[0].values) == (1, []) and "Blue kettle" in lines[0].note
    assert lines[1].values == [{"amount": 5, "currency": "EUR"}]
    assert (lines[2].note, lines[2].nearest) == ("not needed, as an earlier tag gave the value", None)
    assert lines[3].note == "the regex doesn't match 'Blue kettle'"
    assert str(lines[4]).endswith('2 nodes, gave "Ann", "Bo"; the first is taken; `many: true` takes all')


def test_tags_in_groups(reports):
    block, inner = reports("{block: li.reveiw, tags: [row.a: b]}")
    assert (block.nearest, inner.note) == ({"css": "li.review"}, "what it stands in matched nothing")
    block, inner = reports("{block: li.review, tags: [row.a: .price]}")
    assert (block.matched, inner.depth, inner.note) == (2, 1, "it matches 1 outside what it stands in")
    assert reports("{table: table, tags: [row.a: {column: Wieght}]}")[1].nearest == {"column": "Weight"}


def test_a_draft_on_standard_input(icdl, tmp_path):
    (tmp_path / "p.html").write_text(PAGE)
    given, draft = (URL, "--html", "p.html", "--template", "-"), template("item.price: .pirce").encode()
    assert icdl("parse", *given, stdin=draft).json()["entities"][0]["name"] == "Blue kettle"
    assert icdl("explain", *given, stdin=draft).out.splitlines()[1:3] == [
        'item.name {css: "h1"}: 1 node, gave "Blue kettle"',
        'item.price {css: ".pirce"}: 0 nodes; nearest: {css: ".price"}',
    ]
    entries = icdl("explain", *given, "--to", "json", stdin=draft).json()
    assert entries[1]["nearest"] == {"css": ".price"} and entries[1].keys() > entries[-1].keys()
    twice = icdl("parse", URL, "--html", "-", "--template", "-", stdin=draft)
    assert twice.code == 2 and "standard input: it can be read only once" in twice.err


def test_repair_as_json(icdl, tmp_path):
    for name, text in {"t.yaml": template("item.price: .price"), "old.html": PAGE}.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "new.html").write_text(PAGE.replace('"price"', '"cost"'))
    icdl("register", "t.yaml")
    icdl("test", "--add", URL, "--html", "old.html")
    command = "repair", URL, "--html", "new.html", "--to", "json"
    said = (done := icdl(*command)).json()
    assert (done.code, done.err, said["broken"], said["mended"], said["applied"]) == (0, "", 1, 1, [])
    assert "-      - item.price: .price\n+" in said["diff"] and said["failing"] == {}
    assert icdl(*command, "--apply").json()["applied"][0].startswith("Changed ")
    assert icdl("parse", URL, "--html", "new.html").json()["entities"][0]["price"]["amount"] == 24.5


def test_check_as_json(icdl):
    done = icdl("check", "-", "--to", "json", stdin=template("item.pirce: b").encode())
    (problem,) = done.json()["problems"]
    assert (done.code, done.json()["ok"], problem["file"], problem["line"]) == (2, False, "standard input", 8)
    assert icdl("check", "-", "--to", "json", stdin=template().encode()).json()["passed"] == ["standard input"]
