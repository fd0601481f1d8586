"""What a tag selects, and the value that it gives."""

import pytest


def codes(result):
    return [(problem.level, problem.code) for problem in result.problems]


@pytest.mark.parametrize(
    ("tag", "html"),
    [
        ("{id: title}", "<h3 id=title>\n Barn \xa0 owl\t</h3>"),
        ("""{id: "o'clock \\"x\\""}""", """<p id=o>No<p id="o'clock &quot;x&quot;">Barn owl"""),
        ("{id: gone, xpath: //h2}", "<h2>Barn owl</h2>"),
        ("/html/body/table/tr[2]/td", "<table><tbody><tr><td>No<tr><td>Barn owl</table>"),
        ("/html/body/table/tbody/tr/td", "<table><tr><td>Barn owl</td></tr></table>"),
        ("//table/tr[1]/td", "<table><thead><tr><td>No</thead><tr><td>Barn owl</table>"),
        ("//*[@id='t']/tr/td", "<table id=t><tr><td>Barn owl</table>"),
        ("/HTML/BODY/P[@CLASS='Own']", "<p class=own>No<p class=Own>Barn owl"),
        ("/html/body/h2", "<table><h2>Barn owl</h2><tr><td>No</table>"),
        ("//svg[@viewBox]/text", "<svg viewBox='0 0 1 1'><text>Barn owl</text></svg>"),
        ("p.a > b", "<p class=b><b>No</b><p class='c a'><b>Barn owl</b>"),
        ("p::text", "<p>Barn owl<b>No</b>"),
        ("p::attr(title)", "<p title='Barn owl'>No"),
        ("{css: p, attribute: ':name'}", "<p :name='Barn owl'>No"),
        ("{css: p, regex: 'the (.+?) hunts'}", "<p>At dusk the Barn owl hunts."),
        ("{css: p, regex: 'B\\w+ \\w+'}", "<p>None here<p>A Barn owl, white"),
        ("{xpath: \"string-join(for $w in //i return replace($w, '-', ''), ' ')\"}", "<i>Ba-rn</i><i>owl</i>"),
        ("{xpath: normalize-space(//li)}", "<li> Barn  owl <li>No"),
        ("div", "<div><p>B<em>a</em>rn</p>owl<script>no()</script><style>no{}</style></div>"),
        ("h1", "<h1>Barn<br>o\x03wl</h1>"),
        ("meta[name=bird]", "<meta name=bird content='Barn owl'>"),
        ("time", "<time datetime='Barn owl'>No</time>"),
        ("{after: 'Name:'}", "<dl><dt>Latin name:<dd>No<dt>Name:<dd><a>Barn owl</a></dl>"),
        ("{after: Name}", "<p>Names of birds<p>Name: Barn owl"),
        ("{after: Name}", "<script>Name: No</script><p><b>Name</b>: Barn owl"),
        ("{css: td, after: 'Name:'}", "<table><tr><th>Call:<td>No<tr><th>Name:<td>Barn <b>owl</b></table>"),
    ],
)
def test_a_tag_finds_its_text(parse, tag, html):
    result = parse(f"- bird.name: {tag}", html)
    assert (result.entities[0]["name"], result.problems) == ("Barn owl", [])


@pytest.mark.parametrize(
    "html",
    [
        "<table><tr><th>Call:<td> <tr><th>Weight<td>No</table>",
        "<p><b>Call:</b> <b>Weight:</b> No",
        "<p>Caller: No",
    ],
)
def test_a_label_with_no_value_does_not_take_the_next_one(parse, html):
    assert parse("- bird.call: {after: 'Call:'}\n- bird.name: h1", "<h1>Owl</h1>" + html).entities[0]["call"] is None


def test_a_guard_refuses_a_row_that_moved(parse):
    html = "<table><tr><th>Span:<td>90<tr><th>Call:<td>Shriek</table>"
    result = parse("- bird.call: {xpath: '//tr[1]/td', after: 'Call:', required: true}", html)
    assert result.entities[0]["call"] is None
    assert ("error", "required") in codes(result)


def test_many_keeps_document_order_and_stays_a_list(parse):
    tags = """
    - bird.name: {xpath: "//(li|i)/text()[matches(., '\\\\w')]", many: true}
    - bird.call: {css: q, many: true}
    - bird.span: {css: u, many: true}
    """
    [bird] = parse(tags, "<li>one<i>two</i>three<u>4</u>").entities
    assert (bird["name"], bird["call"], bird["span"]) == (["one", "two", "three"], [], [4])


def test_tags_of_one_field_are_fallbacks(parse):
    result = parse("- bird.name: h1\n- bird.name: h3\n- bird.name: h2", "<h1>&nbsp;</h1><h2>No</h2><h3>Wren</h3>")
    assert (result.entities[0]["name"], result.problems) == ("Wren", [])


def test_a_single_field_warns_only_of_values_that_differ(parse):
    assert parse("- bird.name: b", "<b>Wren</b><b>Wren</b>").problems == []
    result = parse("- bird.name: b", "<b>Wren</b><b>Rook</b>")
    assert (result.entities[0]["name"], codes(result), result.ok) == ("Wren", [("warning", "several-values")], True)


def test_addresses_are_resolved_and_valid(parse):
    html = """<base href="//img.example/b/"><img src="data:," data-src="owl 1.jpg"><a href="?a[]=5%">x</a>
              <a href="#x#y">y</a>"""
    assert parse("- bird.photo: {css: 'img, a', many: true}", html).entities[0]["photo"] == [
        "https://img.example/b/owl%201.jpg",
        "https://img.example/b/?a%5B%5D=5%25",
        "https://img.example/b/#x%23y",
    ]


@pytest.mark.parametrize("html", ["<p>No photo yet", "<p><a href='javascript:show()'>x</a>"])
def test_what_is_no_address_is_an_error(parse, html):
    result = parse("- bird.photo: a\n- bird.photo: p", html)
    assert (result.entities[0]["photo"], codes(result)) == (None, [("error", "bad-value")])


def test_html_is_clean(parse):
    notes = parse("- bird.notes: div", "<div onclick=x()>A <a href=/k>key</a><script>x()</script></div>").entities[0]
    assert '<a href="https://birds.example/k">key</a>' in notes["notes"]
    assert "x()" not in notes["notes"]


def test_a_value_that_is_not_of_its_type_is_null_and_an_error(parse):
    result = parse("- bird.span: b\n- bird.name: h1", "<h1>Wren</h1><b>about 15</b>")
    assert (result.entities[0]["span"], result.entities[0]["name"], result.ok) == (None, "Wren", False)
    assert "bird.span" in result.problems[0].message
    assert "about 15" in result.problems[0].message


@pytest.mark.parametrize(("locale", "wanted"), [(None, 1200), ("en", None)])
def test_the_templates_locale_beats_the_pages(parse, locale, wanted):
    assert parse("- bird.span: b", "<html lang=de_DE><b>1.200</b>", locale=locale).entities[0]["span"] == wanted


def test_the_charset_in_the_page_is_used(parse):
    html = "<meta charset=koi8-r><h1>Сова</h1>".encode("koi8-r")
    assert parse("- bird.name: h1", html).entities[0]["name"] == "Сова"


def test_captures_defaults_and_menus_are_no_finds(parse):
    tags = "- bird.name: {css: h1, default: unknown}\n- Menu: nav"
    result = parse(tags, "<nav>Home</nav><h2>Gone</h2>", urls="/bird/(bird.id[0-9]+)")
    assert (result.entities[0]["id"], result.entities[0]["name"]) == ("12", "unknown")
    assert codes(result) == [("error", "nothing-found")]


def test_zero_is_a_find(parse):
    result = parse("- bird.span: b", "<b>0</b>")
    assert (result.entities[0]["span"], result.problems) == (0, [])


def test_a_tag_beats_a_capture(parse):
    [bird] = parse("- bird.id: b", "<b>a/b c</b>", urls="/bird/(bird.id[0-9]+)").entities
    assert (bird["id"], bird["@id"]) == ("a/b c", "urn:icdl:birds.example:bird:a%2Fb%20c")


def test_presentation_is_cut_out_of_the_content(parse):
    tags = "- Content: main\n- Advertisement: .ad\n- External Link: a.out\n- Logo: img\n- Menu: ul"
    html = "<main><ul><li>Home</ul><img src=l.png><p class=ad>Buy<p>Owls <i>hunt</i>.<a class=out>More</a></main><p>End"
    result = parse(tags, html)
    assert (result.text(), result.problems) == ("Owls hunt.", [])


def test_loose_text_becomes_blocks(parse):
    html = (
        "<main>a<i><p>b</p>c</i><table><caption>d</caption><tr><td>e<h2>f</h2></table><ol>g<li><a href=//[>h</a></ol>"
    )
    assert parse("- Content: main", html).text().split("\n\n") == list("abcdefgh")


@pytest.mark.parametrize(("tags", "warnings"), [("", []), ("- Content: '#gone'", [("warning", "no-content")])])
def test_without_content_the_generic_rules_find_the_text(parse, tags, warnings):
    sentence = "The wren is small, but its song carries a long way through the wood."
    result = parse("- bird.name: h1\n" + tags, f"<article><h1>Wren</h1><p>{sentence}</p></article>")
    assert sentence in result.text()
    assert codes(result) == warnings
