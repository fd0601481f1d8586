import pytest

CONCEPTS = "\n  bird: {has: {name: text, count: integer, span: decimal, fee: price, seen: date, rare: boolean}}\n"


def price(amount, currency):
    return {"amount": amount, "currency": currency}


@pytest.mark.parametrize(
    ("tag", "html", "value"),
    [
        ("name: {css: p, map: {En Stock: InStock}}", "<p> EN&nbsp; stock", "InStock"),
        ("rare: {css: p, map: {common: no, '*': yes}}", "<p>scarce", True),
        ("count: {css: p, regex: '(\\w+) seen', map: {none: 0}}", "<p>So far none seen", 0),
        ("name: {css: p, many: true, map: {a: A, n/a: null}}", "<p>a<p>N/A", ["A"]),
        ("name: {css: p, default: none, map: {n/a: null}}", "<p>N/A", "none"),
        ("span: {css: p, scale: 0.1}", "<p>3", 0.3),
        ("count: {css: p, regex: '(.+)k', scale: 1000}", "<p>1.1k", 1100),
        ("count: {css: p, scale: 10}", "<p>1830993497117024305", 18309934971170243050),
        ("fee: {css: p, scale: 0.01, currency: usd}", "<p>1999", price(19.99, "USD")),
        ("fee: {css: p, currency: USD}", "<p>5 €", price(5, "EUR")),
        ("fee: {css: p, currency: CAD}", "<html lang=en-US><p>$5", price(5, "CAD")),
        ("fee: {css: p, currency: EUR}", "<p>$5", price(5, None)),
        ("fee: {css: p, currency: EUR, map: {free: 0}}", "<p>Free", price(0, "EUR")),
        ("fee: {css: p, currency: {css: i, attribute: title}}", "<p>5</p><i title=chf>", price(5, "CHF")),
        ("fee: {css: p, currency: .none}", "<p>5", price(5, None)),
        ("fee: {css: b, many: true, currency: i}", "<b>1</b><i>€</i><b>2</b><i>£</i>",
         [price(1, "EUR"), price(2, "GBP")]),
        ("fee: {variable: v, json: a, currency: {json: c}}", "<script>v = {a: 5, c: 'JPY'}</script>", price(5, "JPY")),
        ("span: {css: p, locale: de}", "<html lang=en><p>1.250", 1250),
        ("seen: {css: p, locale: en-GB}", "<html lang=en-US><p>03/04/2021", "2021-04-03"),
        ("count: {css: p, regex-all: '(\\d+) cm'}", "<p>In 2024, 18 cm and 22 cm<p>26 cm", [18, 22, 26]),
        ("count: {css: p, regex: '(\\d+) cm', many: true}", "<p>18 cm and 22 cm<p>26 cm", [18, 26]),
    ],
)  # fmt: skip
def test_a_value_is_shaped(parse, tag, html, value):
    result = parse(f"- bird.{tag}", html, concepts=CONCEPTS)
    assert (result.entities[0][tag.partition(":")[0]], result.problems) == (value, [])


@pytest.mark.parametrize(
    ("tag", "html", "message"),
    [
        ("name: {css: p, map: {En stock: InStock}}", "<p>Sur commande", "its map has no 'Sur commande'"),
        ("count: {css: p, scale: 0.5}", "<p>3", "'3' times 0.5 is not a whole number"),
        ("fee: {css: b, currency: i}", "<b>3</b><i>each</i>", "'each' is no currency"),
        ("fee: {css: b, currency: i}", "<b>3</b><i>EUR</i><i>USD</i>", "its currency matched several that differ"),
    ],
)
def test_what_cannot_be_shaped_is_an_error(parse, tag, html, message):
    result = parse(f"- bird.{tag}", html, concepts=CONCEPTS)
    assert [(problem.code, message in problem.message) for problem in result.problems] == [("bad-value", True)]


@pytest.mark.parametrize(
    ("html", "value", "problems"),
    [
        ("<b>€4</b><i>€5</i>", price(4, "EUR"), []),
        ("<b>Free shipping</b><i>€5</i>", price(5, "EUR"), ["warning"]),
        ("<b>Free shipping</b><u>nil</u>", price(0, None), ["warning"]),
        ("<b>Free shipping</b><i>Ask</i><u>some</u>", None, ["error"]),
    ],
)
def test_the_next_tag_is_tried_where_a_value_cannot_be_read(parse, html, value, problems):
    result = parse("- bird.fee: b\n- bird.fee: i\n- bird.fee: {css: u, map: {nil: 0}}", html, concepts=CONCEPTS)
    assert result.entities[0]["fee"] == value
    assert [p.level for p in result.problems if "'Free shipping'" in p.message] == problems
