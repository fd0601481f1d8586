import pytest

COMPUTED = """
- bird.name: h1
- bird.call: {xpath: "if (//audio) then 'heard' else 'silent'"}
- bird.span: {xpath: count(//li)}
"""


def codes(result):
    return [problem.code for problem in result.problems]


def test_what_an_empty_page_would_give_is_no_find(parse):
    assert codes(parse(COMPUTED, "<p>Back on Monday")) == ["nothing-found"]


@pytest.mark.parametrize("html", ["<audio></audio>", "<li>one", "<h1>Wren</h1>"])
def test_a_computed_value_that_depends_on_the_page_is_a_find(parse, html):
    assert codes(parse(COMPUTED, html)) == []


@pytest.mark.parametrize(
    "link",
    [
        "<button class=on>Next</button>",
        "<a class=on>Next</a>",
        "<a class=on href=#>Next</a>",
        "<a class=on href='javascript:go(2)'>Next</a>",
        "<li class=on><a href=/bird/13>Next</a>",
        "<button class='on disabled:opacity-50'></button>",
    ],
)
def test_a_next_page_with_no_address_is_an_error(parse, link):
    result = parse("- bird.name: h1\n- Next Page: .on", f"<h1>Wren</h1>{link}")
    assert (codes(result), result.links) == (["no-address"], [])


@pytest.mark.parametrize(
    "link",
    [
        "",
        "<button class=on disabled>Next</button>",
        "<li class='page is-disabled'><a class=on href=#>Next</a>",
        "<a class=on href=/bird/12>Next</a>",
        "<button class=on>Next</button><a rel=next href=/bird/13>Next</a>",
    ],
)
def test_a_last_page_or_another_link_is_no_error(parse, link):
    assert codes(parse("- bird.name: h1\n- Next Page: .on\n- Next Page: a[rel]", f"<h1>Wren</h1>{link}")) == []


def test_values_are_read_from_their_markup_also_for_a_regex_or_a_label(parse):
    tags = r"""
    - item.a: .p
    - item.b: {css: .p, regex: '([\d.]+)'}
    - item.c: {after: Now}
    - item.d: {xpath: "x:json-ld('Product', 'weight')"}
    - item.e: time
    """
    html = """<html lang=de><p class=p>Now $19<sup>99</sup></p><time datetime=PT90M></time>
    <script type=application/ld+json>{"@type": "Product", "weight": 4.667}</script>"""
    concepts = " {item: {has: {a: price, b: decimal, c: price, d: decimal, e: duration}}}"
    (item,) = parse(tags, html, concepts=concepts).entities
    assert [item["a"]["amount"], item["b"], item["c"]["amount"], item["d"], item["e"]] == [
        *[19.99] * 3,
        4.667,
        "PT1H30M",
    ]


def test_a_relative_date_counts_from_the_time_of_retrieval(icdl, tmp_path):
    (tmp_path / "t.yaml").write_text(
        "host: a.example\nconcepts: {ad: {has: {day: date}}}\ntemplates: {Ad: {urls: /.*, tags: [{ad.day: p}]}}"
    )
    (tmp_path / "ad.html").write_text("<p>3 days ago")
    (tmp_path / "pages.csv").write_text("url,path,time\nhttps://a.example/1,ad.html,2024-03-05T10:00:00Z\n")
    assert icdl("batch", "pages.csv", "--template", "t.yaml").json()["entities"][0]["day"] == "2024-03-02"
    unknown = icdl("parse", "https://a.example/1", "--html", "ad.html", "--template", "t.yaml")
    assert (unknown.code, "retrieved, which is not known" in unknown.err) == (1, True)
