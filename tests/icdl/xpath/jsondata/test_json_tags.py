import json

import pytest

from icdl.xpath.jsondata import sources

SHOP = """
  bird: {has: {name: text, call: text, span: decimal, photo: url, notes: html, fee: price, sighting: text, bird: text}}
  sighting: {has: {place: text, count: integer, fee: price}}
"""


def script(data, attributes="id=data"):
    return f"<script {attributes}>{data if isinstance(data, str) else json.dumps(data)}</script>"


def linked(data):
    return script(data, "type=application/ld+json")


def fields(result):
    return [{key: value for key, value in entity.items() if key[0] != "@"} for entity in result.entities]


def messages(result):
    return [f"{problem.code}: {problem.message.partition(': ')[2]}" for problem in result.problems]


@pytest.mark.parametrize(
    ("tag", "html", "value"),
    [
        ("name: {css: '#data', json: a.b}", script({"a": {"b": " Wren <é> "}}), "Wren <é>"),
        ("name: {css: '#data', json: $.a}", script('<!-- {"a": 1.10}; -->'), "1.10"),
        ("name: {css: '#data', json: a}", script({"a": 1830993497117024305}), "1830993497117024305"),
        ("name: {css: p, attribute: data-a, json: '[-1]'}", "<p data-a='[1, true]'>", "true"),
        ("name: {css: meta, json: a}", '<meta content=\'{"a": "x"}\'>', "x"),
        ("name: {xpath: \"substring-after(//p, '=')\", json: a}", '<p>x={"a": "y"}', "y"),
        ("name: {css: '#data', json: a, regex: 'W\\w+'}", script({"a": "a Wren"}), "Wren"),
        ("name: {css: '#data', json: a, default: none}", script({"a": None}), None),
        ("call: {css: '#data', json: a, many: true}", script({"a": ["x", None, ["y"], ""]}), ["x", "y"]),
        ("call: {css: '#data', json: \"..[?match(@.k, 'a.')].v\"}", script([{"k": "abc"}, {"k": "ab", "v": 2}]), "2"),
        ("span: {css: '#data', json: a}", "<html lang=de>" + script({"a": 4.667}), 4.667),
        ("span: {css: '#data', json: a}", "<html lang=de>" + script({"a": "4.667"}), 4.667),
        ("span: {css: '#data', json: a, locale: de}", script({"a": "4.667"}), 4667),
        ("photo: {css: '#data', json: a}", script('{"a": "\\/i\\/my wren.jpg"}'), "https://birds.example/i/my%20wren.jpg"),
        ("notes: {css: '#data', json: a}", script({"a": "<p onclick=x>A <a href=/b>b</a>"}), '<p>A <a href="https://birds.example/b">b</a></p>'),
        ("name: {variable: wren}", script("var wren = 'Jenny'"), "Jenny"),
        ("name: {css: '#b', variable: w, json: a}", script("w = {a: 1}") + script("w = {a: 2}", "id=b"), "2"),
        ("name: {xpath: \"concat('#', x:json(//script, 'a'))\"}", script({"a": 7}), "#7"),
    ],
)  # fmt: skip
def test_a_tag_reads_json(parse, tag, html, value):
    result = parse(f"- bird.{tag}", html, concepts=SHOP)
    if value is None:
        assert (fields(result), result.problems[0].code) == ([{"name": "none"}], "nothing-found")
    else:
        assert (fields(result), result.problems) == ([{tag.partition(":")[0]: value}], [])


GRAPH = {
    "@graph": [
        {"@id": "#b", "@type": "Brand", "name": "Hob &amp; Co", "owns": {"@id": "#p"}},
        {"@type": "ItemList", "itemListElement": [{"@type": "Product", "name": "Other"}]},
        {
            "@id": "#p",
            "@type": "https://schema.org/Product",
            "name": "Kettle",
            "brand": {"@id": "#b"},
            "image": {"@type": "ImageObject", "url": "/k.jpg"},
            "offers": {"@type": "Offer", "sku": "K1", "seller": [{"@id": "#b"}]},
        },
    ]
}


@pytest.mark.parametrize(
    ("tag", "value"),
    [
        ("name: {json-ld: Product, json: name}", "Kettle"),
        ("name: {json-ld: Product, json: brand}", "Hob & Co"),
        ("name: {json-ld: Product, json: 'offers[0].sku'}", "K1"),
        ("name: {json-ld: Product, json: \"offers[?@.seller.name].seller.name\"}", "Hob & Co"),
        ("name: {json-ld: Product, json: brand.owns.brand.owns.name}", "Kettle"),
        ("name: {json-ld: Brand, json: ..sku}", "K1"),
        ("name: {json-ld: Recipe Offer, json: sku}", "K1"),
        ("photo: {json-ld: Product, json: image}", "https://birds.example/k.jpg"),
    ],
)  # fmt: skip
def test_json_ld_is_read_through_references_and_lists_of_one(parse, tag, value):
    result = parse(f"- bird.{tag}", linked("{broken") + linked(GRAPH), concepts=SHOP)
    assert (fields(result), [p for p in result.problems if p.level == "error"]) == (
        [{tag.partition(":")[0]: value}],
        [],
    )


def test_blocks_of_json_nest_in_blocks_of_html_and_one_broken_text_costs_only_itself(parse):
    tags = """
        - block: li
          tags:
            - bird.name: b
            - block: {css: "::attr(data-seen)", json: seen}
              tags:
                - sighting.place: {json: at}
                - sighting.fee: {json: cents, scale: 0.01, currency: i}
    """
    html = """<li data-seen='{"seen": [{"at": "Fen", "cents": 150}, {"at": "Fen"}]}'><b>Wren</b><i>€</i>
        <li data-seen='{"seen": [{"at'><b>Rook</b><li data-seen='{"seen": {"cents": 5}}'><b>Jay</b><i>gbp</i>"""
    result = parse(tags, html, concepts=SHOP)
    seen = [[(one["place"], one["fee"]) for one in bird["sighting"]] for bird in result.entities]
    assert seen == [
        [("Fen", {"amount": 1.5, "currency": "EUR"}), ("Fen", None)],
        [],
        [(None, {"amount": 0.05, "currency": "GBP"})],
    ]
    assert len(result.problems) == 1 and messages(result)[0].startswith("bad-json: the attribute data-seen is not JSON")


def test_a_container_opens_json_in_a_string_and_rows_may_be_arrays(parse):
    tags = """
        - container: {css: "#data", json: payload}
          tags:
            - block: {json: "rows[*]"}
              tags: [{sighting.place: {json: "[0]"}}, {sighting.count: {json: "[1]"}}]
    """
    result = parse(tags, script({"payload": json.dumps({"rows": [["Fen", 2], ["Moor", 1]]})}), concepts=SHOP)
    assert fields(result) == [{"place": "Fen", "count": 2}, {"place": "Moor", "count": 1}]


def test_references_and_next_page_come_from_json(parse):
    tags = """
        - {css: "#data", json: top, reference: Branch}
        - {css: "#data", json: others, reference: Bird}
        - Next Page: {css: "#data", json: next}
    """
    more = """
        Branch:
          tags:
            - block: {json: kin}
              tags: [{bird.name: {json: name}}, {json: $, reference: Branch}]
    """
    data = {"top": {"kin": [{"name": "A", "kin": [{"name": "B"}]}]}, "others": ["/bird/1", "/else"], "next": "?page=2"}
    result = parse(tags, script(data), more=more, concepts=SHOP)
    assert (result.entities[0]["name"], result.entities[0]["bird"][0]["name"], result.problems) == ("A", "B", [])
    assert [link["url"] for link in result.links] == [
        "https://birds.example/bird/1",
        "https://birds.example/bird/12?page=2",
    ]


@pytest.mark.parametrize(
    ("given", "codes"), [(None, []), (False, []), ("", []), ("c2VlZA", ["no-address"]), (2, ["no-address"])]
)
def test_a_next_page_is_an_address_or_nothing(parse, given, codes):
    result = parse("- bird.name: b\n- Next Page: {css: '#data', json: next}", "<b>Wren</b>" + script({"next": given}))
    assert (result.links, [problem.code for problem in result.problems]) == ([], codes)


NESTED = '{"a":' * 60 + "1" + "}" * 60


@pytest.mark.parametrize(
    ("tag", "html", "message"),
    [
        ("{css: '#data', json: a}", script("Sorry"),
         "the text of <script> is not JSON: expecting value at 'Sorry' (line 1"),
        ("{css: '#data', json: a}", script('{"a": 1} {"a": 2}'), "more follows its end"),
        ("{css: '#data', json: a}", script("[" * 100_000), "is not JSON: it nests too deep"),
        ("{css: '#data', json: a}", script("9" * 5000), "a number has thousands of digits"),
        ("{css: '#data', json: a}", script({"a": {"b": 1, "c": 2}}), "select one of its keys: b, c"),
        ("{css: '#data', json: '..*..*..*..*..*..x'}", script(NESTED), "was stopped: it goes over the same values"),
        ("{css: '#data', json: '..[?$..[?$..[?$..x]]]'}", script(NESTED), "was stopped"),
        ("{json: a}", "", "the page is not JSON"),
        ("{variable: a}", script("a = make({b: 1})"), "the variable a is computed by code"),
        ("{variable: a, json: b}", script("a = {b: 2 * c}"), "$.b is computed by code"),
        ("{variable: a, json: b}", script("a = {b: 1"), "the variable a is neither JSON nor a literal"),
        ("{json-ld: Bird, json: b}", linked('{"@type": "Bird" "b"'), "a JSON-LD block can't be read"),
    ],
    ids=lambda value: value[:30],
)  # fmt: skip
def test_a_fault_names_its_cause_and_the_next_tag_is_tried(parse, tag, html, message):
    result = parse(f"- bird.name: {tag}\n- bird.name: h1", "<h1>Wren</h1>" + html)
    assert fields(result) == [{"name": "Wren"}]
    assert [(p.code, message in p.message) for p in result.problems if p.level == "error"] == [("bad-json", True)]


def test_a_pattern_that_would_backtrack_is_answered(parse):
    result = parse("""- bird.name: {css: '#data', json: "[?match(@, '(a+)+b')]"}""", script(["a" * 5000, "ab"]))
    assert fields(result) == [{"name": "ab"}]


def test_a_text_is_read_once_and_only_when_a_tag_asks(parse, monkeypatch, tmp_path):
    from registry import Registry

    tags = "- bird.name: {css: '#a', json: n}\n- bird.call: {css: '#a', json: c}\n- bird.name: {css: '#b', json: n}"
    html, read = script({"n": 1, "c": 2}, "id=a") + script("broken", "id=b"), []
    result = parse(tags, html)
    monkeypatch.setattr(sources, "decode_json", lambda text: read.append(text) or json.loads(text))
    assert Registry.from_templates("birds.template").parse(result.url, html).ok
    assert read == ['{"n": 1, "c": 2}']


def test_pml_says_where_in_the_json_a_value_is(parse):
    result = parse(
        "- block: {css: '#data', json: seen}\n  tags: [{sighting.place: {json: at}}]", script({"seen": [{"at": "Fen"}]})
    )
    assert """pml:content="'Fen'\"""" in result.pml() and ':content="$.seen[0].at"' in result.pml()
    assert "sighting.place" in result.pmlp()


def test_no_message_shows_a_compiled_name(parse):
    result = parse("- bird.name: h1\n- block: (1, 2)\n  tags: [{sighting.place: b}]", "<h1>Wren</h1>")
    assert messages(result) == ["xpath-failed: the selector failed: a context must select nodes"]
