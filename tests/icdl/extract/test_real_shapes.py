"""Values, tables and JSON in the shapes that real sites give them."""

import json

import pytest

from registry import InputError

CONCEPTS = "\n  it: {has: {text: text, number: decimal, time: duration, at: datetime, link: url, fee: price}}\n"
STEPS = [
    {"@type": "HowToStep", "name": "Step 1", "text": "Boil."},
    {"@type": "HowToSection", "name": "Then", "itemListElement": [{"@type": "HowToStep", "name": "Pour."}]},
]
RECIPE = {"@type": "Recipe", "name": "Tea", "recipeInstructions": STEPS, "author": {"@type": "Person", "name": None}}
LINKED = f"<script type=application/ld+json>{json.dumps(RECIPE)}</script>"


@pytest.mark.parametrize(
    ("field", "tag", "html", "value"),
    [
        ("number", "p", "<p>.18", 0.18),
        ("number", "p", "<p>-.001", -0.001),
        ("time", "{css: p, format: '%M:%S', many: true}", "<p>22:29<p>1:28:08", ["PT22M29S", "PT1H28M8S"]),
        ("time", "{css: p, format: '%H:%M', many: true}", "<p>1:30<p>1:30 min", ["PT1H30M", "PT1M30S"]),
        ("at", "{css: p, format: '%s'}", "<p>1772532000", "2026-03-03T10:00:00+00:00"),
        ("link", "img::attr(srcset)", "<img srcset='/a.jpg 1x, /b.jpg 2x'>", "https://birds.example/b.jpg"),
        ("text", "normalize-space(//p)", "<p> a  b", "a b"),
        ("text", "{variable: v, json: a}", '<script>var v = jQuery.parseJSON(\'{"a": "b"}\');</script>', "b"),
        ("text", "{variable: v, json: a}", '<script>var v = A.$.parseJSON(\'{"a": "b"}\');</script>', "b"),
        ("text", "{json-ld: [HowTo, Recipe], json: name}", LINKED, "Tea"),
        ("text", "{json-ld: Recipe, json: recipeInstructions, many: true}", LINKED, ["Boil.", "Pour."]),
        ("text", "{json-ld: Recipe, json: \"['author', 'name']\", many: true}", LINKED, ["Tea"]),
        ("text", "x:plain-text(x:json(., 'stock'))", '{"stock": "<p class=a>In &amp; out</p>"}', "In & out"),
        ("text", "x:plain-text(x:json(., 'stock'))", '{"stock": "a <b & c"}', "a <b & c"),
    ],
)
def test_values(parse, field, tag, html, value):
    result = parse(f"- it.{field}: {tag}", html, concepts=CONCEPTS)
    assert (result.entities[0][field], result.problems) == (value, [])


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ("- it.time: {css: p, format: '%S'}", "a duration's format is %H:%M or %M:%S"),
        ("- it.text: td[2]", "if it is an XPath, write"),
        ("- it.text: a/@href", "if it is an XPath, write"),
        ("- block: {css: form, attribute: data-a, json: a}\n  tags: [{it.text: {json: b}}]", "::attr"),
    ],
)
def test_a_mistake_says_what_to_write(parse, tags, cause):
    with pytest.raises(InputError, match=cause):
        parse(tags, "<p>", concepts=CONCEPTS)


def test_css_on_a_json_page_is_reported(parse):
    result = parse("- it.text: name\n- it.number: {json: n}", '{"name": "a", "n": 1}', concepts=CONCEPTS)
    assert [(p.level, "write {json:" in p.message) for p in result.problems] == [("warning", True)]


def test_indented_rows_and_notes_give_no_value_to_another_column(parse):
    html = """<table><tr><th colspan=2>Group<th colspan=2>Treated<th>Control
        <tr><td><td colspan=2>Male<td>5<td>4<tr><td colspan=5>* A note.</table>"""
    result = parse("- table: table\n  tags: [{it.text: {column: Treated}}]", html, concepts=CONCEPTS)
    assert ([entity["text"] for entity in result.entities], result.problems) == (["5"], [])


def test_explain_speaks_in_the_templates_words(parse, icdl):
    tags = "- block: {json: all}\n  tags: [{it.fee: {json: fee, currency: {json: unit}}}]"
    parse(tags, '{"all": [{"fee": 2, "unit": "EUR"}]}', concepts=CONCEPTS)
    given = ("https://birds.example/bird/12", "--html", "page.html", "--template", "birds.template")
    said = icdl("explain", *given, "--to", "json").out
    assert "the tag {json: fee} matched" in said and "the tag {json: unit} matched" in said
    assert '"$.all[0]"' in said and "$part" not in said and "script" not in said
