import json
import socket

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from lxml import etree
from pyoxigraph import BlankNode, RdfFormat, parse, serialize

from pml.document import read_html
from pml.engine import generic
from pml.html.structured_data.embedded import embedded_data
from registry.rdf.embedded import embedded_triples

PAGE = "https://shop.example/p/7"
SHORT = {
    "https://schema.org/": "s:",
    f"{PAGE}#embedded-": "e",
    "http://www.w3.org/1999/02/22-rdf-syntax-ns#type": "a",
    "http://www.w3.org/2001/XMLSchema#": "xsd:",
    "http://www.w3.org/1999/02/22-rdf-syntax-ns#": "rdf:",
    "http://purl.org/dc/terms/": "dc:",
    "http://xmlns.com/foaf/0.1/": "foaf:",
    "https://shop.example": "",
}
GOOD = {"@context": "https://schema.org", "@id": "#good", "name": "Kettle"}


def script(data):
    return f'<script type="application/ld+json">{data if isinstance(data, str) else json.dumps(data)}</script>'


def read(html):
    """The JSON, the triples in short form and the warnings, once the triples have passed strict parsers."""
    segmentation = generic().segment(read_html(html, PAGE))
    data, triples = embedded_data(segmentation), list(embedded_triples(segmentation, PAGE))
    json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    assert not any(isinstance(term, BlankNode) for triple in triples for term in triple)
    etree.fromstring(serialize(triples, format=RdfFormat.RDF_XML))
    text = serialize(triples, format=RdfFormat.N_TRIPLES).decode()
    assert [quad.triple for quad in parse(text, RdfFormat.N_TRIPLES)] == triples
    for long, short in SHORT.items():
        text = text.replace(long, short)
    assert {problem.level for problem in segmentation.problems} <= {"warning"}
    return data, {line[:-2] for line in text.split("\n") if line}, [p.message for p in segmentation.problems]


def test_a_page_with_none():
    assert read("<p>a") == ({"json-ld": [], "microdata": [], "rdfa": [], "opengraph": {}}, set(), [])


@pytest.mark.parametrize(
    "context",
    [
        "http://schema.org",
        "https://schema.org/docs/jsonldcontext.jsonld",
        "https://schema.org/",
        ["http://www.schema.org"],
        {"@vocab": "http://schema.org"},
    ],
)
def test_json_ld(context):
    offer = {"price": 3, "availability": "http://schema.org/InStock"}
    thing = {"@context": context, "@type": "Product", "@id": "#it", "sku": "", "offers": offer}
    data, triples, warnings = read(script(thing))
    assert (data["json-ld"], warnings) == ([thing], [])
    assert triples == {
        "</p/7#it> <a> <s:Product>",
        "</p/7#it> <s:offers> <e1>",
        '<e1> <s:price> "3"^^<xsd:integer>',
        "<e1> <s:availability> <s:InStock>",
    }


@pytest.mark.parametrize("wrapper", ["<!-- {} -->", "//<![CDATA[\n{}\n//]]>", "\ufeff{};", "[{}]"])
def test_wrapped_blocks(wrapper):
    assert read(script(wrapper.format(json.dumps(GOOD))))[1:] == ({'</p/7#good> <s:name> "Kettle"'}, [])


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ('{"name": ', "not JSON"),
        ('{"a": 1 "b": 2}', "not JSON"),
        ('"text"', "neither an object"),
        ("[" * 100_000, "nests too deep"),
        ('{"a":' * 100 + "1" + "}" * 100, "nests more than"),
        ({"name": "x"}, "no @context"),
        ({"@context": "https://schema.org", "@type": 5}, "@type"),
        ({"@context": {f"t{n}": f"t{n + 1}:x" for n in range(20_000)}, "t0": 1}, "more than 200 terms"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_block_costs_one_warning(broken, cause):
    _, triples, (warning,) = read(script(broken) + script(GOOD))
    assert triples == {'</p/7#good> <s:name> "Kettle"'}
    assert "block 1" in warning
    assert cause in warning


def test_no_context_is_fetched(tmp_path):
    (tmp_path / "c.json").write_text('{"@context": {"@vocab": "urn:leak:"}}')
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        for address in (f"http://127.0.0.1:{server.getsockname()[1]}/c", (tmp_path / "c.json").as_uri()):
            for context in (address, {"@import": address}, {"name": {"@id": "urn:n", "@context": address}}):
                _, triples, warnings = read(script({"@context": context, "name": {"k": 1}}))
                assert (triples, len(warnings)) == (set(), 1)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("given", "wanted"),
    [
        ({"url": "/a b?c[]=100%#x#y"}, "<s:url> </a%20b?c%5B%5D=100%25#x%23y>"),
        ({"name": {"@value": "x", "@language": "en_US"}}, '<s:name> "x"@en-us'),
        ({"name": {"@value": "x", "@language": "in English"}}, '<s:name> "x"'),
        ({"name": {"@value": "many", "@type": "http://www.w3.org/2001/XMLSchema#integer"}}, '<s:name> "many"'),
        ({"name": {"@value": "2021-02-30", "@type": "http://www.w3.org/2001/XMLSchema#date"}}, '<s:name> "2021-02-30"'),
        ({"name": "a\x00b\ud83d"}, '<s:name> "ab\ufffd"'),
        ({"@type": "Tea Pot"}, "<a> <s:Tea%20Pot>"),
    ],
)
def test_terms_are_mended(given, wanted):
    assert read(script({"@context": "http://schema.org"} | given))[1] == {f"<e1> {wanted}"}


def test_microdata():
    data, triples, warnings = read(
        """<base href=/shop/><div itemprop=stray itemscope itemtype=http://schema.org/Product itemid=#it itemref=far>
        <p itemprop=name>Blue<br>kettle<script>track()</script></p><img itemprop=image src=k.png>
        <p itemprop=offers itemscope><span itemprop=price content=24.50>€24,50</span><b itemprop=sku></b></p></div>
        <p id=far itemprop=color lang=de>blau</p>"""
    )
    assert data["microdata"] == [
        {
            "@type": ["http://schema.org/Product"],
            "@id": "https://shop.example/shop/#it",
            "name": ["Blue kettle"],
            "image": ["https://shop.example/shop/k.png"],
            "offers": [{"@type": [], "@id": None, "price": ["24.50"]}],
            "color": ["blau"],
        }
    ]
    assert warnings == []
    assert triples == {
        "</shop/#it> <a> <s:Product>",
        '</shop/#it> <s:name> "Blue kettle"',
        "</shop/#it> <s:image> </shop/k.png>",
        "</shop/#it> <s:offers> <e1>",
        '<e1> <s:price> "24.50"',
        '</shop/#it> <s:color> "blau"@de',
    }


@pytest.mark.parametrize(
    "broken",
    [
        "<div itemscope itemref=a></div><p id=a itemprop=x itemscope itemref=b><p id=b itemprop=y itemscope itemref=a>",
        "<div itemscope>" + "<div itemprop=p itemscope>" * 100,
        "<div itemscope>" + "<div itemprop=p itemscope>" * 500,
    ],
    ids=["cycle", "deep", "deeper"],
)
def test_broken_microdata_costs_a_warning(broken):
    _, triples, warnings = read(f"<p itemscope itemtype=http://schema.org/Thing itemid=#ok></p>{broken}")
    assert "</p/7#ok> <a> <s:Thing>" in triples
    assert any(warning.startswith("microdata:") for warning in warnings)


def test_rdfa():
    _, triples, warnings = read(
        """<div vocab="http://schema.org/" typeof=Person about=#ada><a property=url href=/ada>home</a>
        <i property=birthDate datatype=xsd:date content=1990-01-02></i><b property=dc:title> Dr </b>
        <p property=knows typeof=Person><i property=name>Ben</i></p><p typeof=Place resource=#quay></p></div>"""
    )
    assert warnings == []
    assert triples == {
        "</p/7#ada> <a> <s:Person>",
        "</p/7#ada> <s:url> </ada>",
        '</p/7#ada> <s:birthDate> "1990-01-02"^^<xsd:date>',
        '</p/7#ada> <dc:title> "Dr"',
        "</p/7#ada> <s:knows> <e1>",
        "<e1> <a> <s:Person>",
        '<e1> <s:name> "Ben"',
        "</p/7#quay> <a> <s:Place>",
        "</p/7> <http://www.w3.org/ns/rdfa#usesVocabulary> <s:>",
    }


@pytest.mark.parametrize(
    ("html", "wanted"),
    [
        (
            """<div about=/n/1><span rel=dc:creator><a about=/u/2 property=foaf:name href=/u datatype>Ada</a></span>""",
            '</n/1> <dc:creator> </u/2> | </u/2> <foaf:name> "Ada"',
        ),
        ("<a rev=foaf:made href=/ada>x</a>", "</ada> <foaf:made> </p/7>"),
        ("<p rel=foaf:depiction><b><img src=/a.png></b>", "</p/7> <foaf:depiction> </a.png>"),
        ("<p rel=dc:creator><i property=foaf:name>Ada</i>", '</p/7> <dc:creator> <e1> | <e1> <foaf:name> "Ada"'),
        ("<p about=[_:a] rel=foaf:knows resource=_:a>", "<e1> <foaf:knows> <e1>"),
        ("<p xmlns:X=http://x.example/ property=x:a lang=de>b", '</p/7> <http://x.example/a> "b"@de'),
        (
            "<p prefix='DC: http://x.example/' about=[dc:s] property=dc:a>b",
            '<http://x.example/s> <http://x.example/a> "b"',
        ),
        ("<html lang=de><p lang='' property=dc:title>a", '</p/7> <dc:title> "a"'),
        (
            "<html lang=de><time property=dc:date datetime=2021-03>März</time>",
            '</p/7> <dc:date> "2021-03"^^<xsd:gYearMonth>',
        ),
        ("<p property=dc:title datatype=rdf:HTML>a<br></p>", '</p/7> <dc:title> "a<br>"^^<rdf:HTML>'),
        ("<p property=dc:title datatype=rdf:XMLLiteral>a<br></p>", '</p/7> <dc:title> "a<br/>"^^<rdf:XMLLiteral>'),
        ("<a property=dc:source rel=nofollow href=/a>x</a>", "</p/7> <dc:source> </a>"),
        ("<base href=/shop/#x><body typeof=foaf:Image>", "</shop/> <a> <foaf:Image>"),
        (
            "<i property=dc:creator inlist>A</i><a rel=dc:creator inlist href=/b></a>",
            '</p/7> <dc:creator> <e1> | <e1> <rdf:first> "A" | <e1> <rdf:rest> <e2> | <e2> <rdf:first> </b>'
            " | <e2> <rdf:rest> <rdf:nil>",
        ),
        (
            """<p about=#a><link property=rdfa:copy href=#p></p>
            <p resource=#p typeof=rdfa:Pattern><link property=rdfa:copy href=#p><i property=dc:title>T</i></p>""",
            '</p/7#a> <dc:title> "T"',
        ),
    ],
)
def test_rdfa_follows_the_specification(html, wanted):
    assert read(html)[1:] == (set(wanted.split(" | ")), [])


def test_links_for_browsers_and_roles_are_not_statements():
    furniture = """<link rel=stylesheet href=a.css><link rel=https://api.example/ href=/api>
        <meta property=twitter:card content=summary><meta property=ads:slot content=7>
        <nav role=navigation><a rel="nofollow noopener" href=/a>a</a>"""
    assert read(furniture) == read("")
    assert read(f"<html vocab=http://schema.org/>{furniture}")[1] == {
        "</p/7> <http://www.w3.org/ns/rdfa#usesVocabulary> <s:>"
    }


def test_rdfa_as_json_nests_things_and_keeps_names_with_no_vocabulary():
    data, triples, warnings = read(
        """<div typeof=Pot><i property=tags inlist>b</i><i property=tags inlist>a</i>
        <p rel=foaf:maker><b about=#ada typeof=foaf:Person property=foaf:name>Ada</b></p></div>"""
    )
    ada = {
        "http://xmlns.com/foaf/0.1/name": ["Ada"],
        "@type": ["http://xmlns.com/foaf/0.1/Person"],
        "@id": f"{PAGE}#ada",
    }
    assert data["rdfa"] == [
        {"@type": ["Pot"], "@id": None, "tags": ["b", "a"], "http://xmlns.com/foaf/0.1/maker": [ada]}
    ]
    assert "<e1> <foaf:maker> </p/7#ada>" in triples
    assert "RDFa: 'Pot' belongs to no declared vocabulary, and gives no triples" in warnings


@pytest.mark.parametrize(
    ("html", "wanted"),
    [
        ("<b itemprop=p>Kanne</b>", '</it> <s:p> "Kanne"@de'),
        ("<meta itemprop=p content=pot lang=en>", '</it> <s:p> "pot"@en'),
        (
            "<time itemprop=p datetime=2021-03-04T10:00:00Z></time>",
            '</it> <s:p> "2021-03-04T10:00:00Z"^^<xsd:dateTime>',
        ),
        ("<time itemprop=p>PT5M</time>", '</it> <s:p> "PT5M"^^<xsd:duration>'),
        ("<time itemprop=p>gestern</time>", '</it> <s:p> "gestern"@de'),
        ("<data itemprop=p value=7>sieben</data>", '</it> <s:p> "7"^^<xsd:integer>'),
        ("<meter itemprop=p value=0.5></meter>", '</it> <s:p> "0.5"^^<xsd:double>'),
        ("<data itemprop=p value=K7></data>", '</it> <s:p> "K7"'),
        ("<a itemprop-reverse=p href=/a></a><b itemprop-reverse=p>text</b>", "</a> <s:p> </it>"),
        ("<p itemprop-reverse=p itemscope></p>", "<e1> <s:p> </it>"),
        ("<link itemprop=additionalType href=/Pot>", "</it> <s:additionalType> </Pot> | </it> <a> </Pot>"),
        ("</div><p itemscope><i itemprop=p>x</i>", '<e1> </p/7#p> "x"@de'),
        (
            "<p itemprop=p itemscope itemref=far></p><p itemprop=q itemscope itemref=far></p></div>"
            "<div id=far><p itemprop=r itemscope></p></div>",
            "</it> <s:p> <e1> | <e1> <s:r> <e2> | </it> <s:q> <e3> | <e3> <s:r> <e2>",
        ),
    ],
)
def test_microdata_follows_the_note(html, wanted):
    _, triples, warnings = read(f"<html lang=de><div itemscope itemtype=http://schema.org/Thing itemid=/it>{html}")
    assert (triples - {"</it> <a> <s:Thing>"}, warnings) == (set(wanted.split(" | ")), [])


def test_items_that_multiply_through_itemref_cost_a_warning():
    levels = "".join(f"<p id=n{n} itemprop='a b' itemscope itemref=n{n + 1}></p>" for n in range(40))
    data, _, (warning,) = read(f"<div itemscope itemref=n0></div>{levels}")
    assert data["microdata"] == []
    assert "more than 200,000 values" in warning


def test_an_empty_id_is_the_page():
    assert read("<base href=/shop/>" + script(GOOD | {"@id": ""}))[1] == {'</p/7> <s:name> "Kettle"'}


def test_open_graph_keeps_every_value():
    data, triples, _ = read(
        """<meta property=og:image content=/a.png><meta name=OG:image content=/b.png>
        <meta property=article:tag content=tea><meta property=og:title content=''><meta name=viewport content=x>"""
    )
    images = ["https://shop.example/a.png", "https://shop.example/b.png"]
    assert data["opengraph"] == {"og:image": images, "article:tag": ["tea"]}
    assert {'</p/7> <http://ogp.me/ns/article#tag> "tea"', "</p/7> <http://ogp.me/ns#image> </b.png>"} < triples


ODD = st.sampled_from(
    ["", "a b", "100%", "_:b", "http://[", "http://schema.org/X", "x:1", "1", "\x01", "é", "//", "@id", "#", "name"]
)
KEYS = ODD | st.sampled_from(
    [f"@{word}" for word in ("type", "value", "language", "graph", "list", "reverse", "context", "base", "vocab")]
    + ["url", "@direction", "@json", "author", "mainEntity"]
)
JSON = st.recursive(
    KEYS | st.none() | st.booleans() | st.integers(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)
ATTRIBUTES = st.dictionaries(
    st.sampled_from(
        [
            *("itemscope", "itemprop", "itemtype", "itemid", "itemref", "id", "lang", "content", "href"),
            *("typeof", "property", "about", "resource", "vocab", "datatype", "rel", "rev", "inlist", "prefix"),
            *("itemprop-reverse", "datetime", "xmlns:x"),
        ]
    ),
    ODD,
    max_size=5,
)


@settings(max_examples=150)
@given(st.dictionaries(KEYS, JSON, max_size=4))
def test_any_json_gives_valid_triples(thing):
    assert '</p/7#good> <s:name> "Kettle"' in read(script({"@context": "http://schema.org"} | thing) + script(GOOD))[1]


@settings(max_examples=150)
@example([("div", {"typeof": "", "content": "1"}), ("div", {"typeof": "", "property": "a", "datatype": ""})])
@given(st.lists(st.tuples(st.sampled_from(["div", "a", "meta", "img", "time"]), ATTRIBUTES), max_size=5))
def test_any_attributes_give_valid_triples(elements):
    tags = ("<{} {}>x".format(tag, " ".join(f'{k}="{v}"' for k, v in given.items())) for tag, given in elements)
    html = "<div itemscope itemtype=http://schema.org/Thing itemid=#top typeof=Thing vocab=http://schema.org/>"
    assert "</p/7#top> <a> <s:Thing>" in read(html + "".join(tags))[1]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Tom&#39;s &quot;tea&quot; &amp; caf&eacute; &#x21;", 'Tom\'s \\"tea\\" & café !'),
        ("R&D; a=1&copy=2 &notes; &amp;amp;", "R&D; a=1&copy=2 &notes; &amp;"),
        ("<p>1 &lt; 2</p>", "<p>1 &lt; 2</p>"),
    ],
)
def test_character_references_in_json_ld_are_read_in_the_graph(written, meant):
    data, triples, _ = read(script(GOOD | {"name": written, "image": "/i?a=1&amp;b=2"}))
    assert triples == {f'</p/7#good> <s:name> "{meant}"', "</p/7#good> <s:image> </i?a=1&b=2>"}
    assert data["json-ld"][0]["name"] == written


def test_words_are_no_address():
    _, triples, _ = read(script(GOOD | {"license": ["CC BY 4.0"], "image": "my kettle.jpg"}))
    assert {'</p/7#good> <s:license> "CC BY 4.0"', "</p/7#good> <s:image> </p/my%20kettle.jpg>"} < triples


def test_an_address_written_as_text_is_an_iri():
    metas = "<meta itemprop='url name' content=/p/8><meta itemprop=image content=none>"
    _, triples, _ = read(f"<div lang=en itemscope itemtype=https://schema.org/Product>{metas}")
    assert {"<e1> <s:url> </p/8>", '<e1> <s:name> "/p/8"@en', '<e1> <s:image> "none"@en'} < triples


@pytest.mark.parametrize(
    ("declared", "prefix"), [("vocab=https://schema.org", ""), ("prefix='s: http://schema.org'", "s:")]
)
def test_a_vocabulary_that_lacks_its_slash(declared, prefix):
    _, triples, _ = read(f"<div {declared} typeof={prefix}Product><b property={prefix}name>Kettle</b></div>")
    assert {"<e1> <a> <s:Product>", '<e1> <s:name> "Kettle"'} <= triples
