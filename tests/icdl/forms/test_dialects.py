import pytest
from shop import EXAMPLES, TEMPLATE, url

from icdl.forms.source import Source
from registry import Registry

PAGE = "<div id=m>Menu</div><h1>Knot</h1><p>Ring no. 42</p><ul><li><b>dawn</b><li><b>dusk</b></ul>"
WPT = """<ow:wpt xmlns:ow="http://www.omfica.org/schemas/ow/0.9" ow:host="b.example">
<ow:ontology ow:name="o"><ow:concept ow:name="bird"><ow:has ow:name="name"/><ow:has ow:object="ring"/>
<ow:has ow:name="call"/></ow:concept></ow:ontology>
<ow:template ow:name="Bird" ow:url="http://b.example/b/1">
<ow:block ow:tagid="m">Menu</ow:block><ow:block ow:xpath="//h1">bird.name</ow:block>
<ow:block ow:pattern="no\\. ([0-9]+)&lt;/p>" ow:content="bird.ring"/>
<ow:block ow:xpath="//ul"><ow:block ow:xpath="li" ow:repeatable="true"><ow:block ow:xpath="b">bird.call</ow:block>
</ow:block></ow:block></ow:template>
<ow:urls ow:template="Bird"><ow:url> http://b.example/b/(bird.id[0-9]*) </ow:url></ow:urls></ow:wpt>"""
TURTLE = """@prefix : <https://o.example/> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . : owl:imports <http://127.0.0.1:9/more> .
:animal a owl:Class . :bird rdfs:subClassOf :animal . :name rdfs:domain :animal .
:ring rdfs:domain :bird; rdfs:range <http://www.w3.org/2001/XMLSchema#integer> ."""
RDF_XML = """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:owl="http://www.w3.org/2002/07/owl#"
xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#"><owl:Class rdf:ID="bird"/>
<owl:DatatypeProperty rdf:ID="name"><rdfs:domain rdf:resource="#bird"/></owl:DatatypeProperty>
<owl:DatatypeProperty rdf:ID="ring"><rdfs:domain rdf:resource="#bird"/></owl:DatatypeProperty></rdf:RDF>"""


def draft(ontology, concept="bird"):
    tags = f"<html_tag xpath='//h1' content='{concept}.name'/>"
    tags += f"<html_tag xpath='substring(//p, 10)' content='{concept}.ring'/>"
    urls = "<urls template='T'><url url='http://b.example/.*'/></urls>"
    return f"<icdl host='b.example'>{ontology}<template name='T'>{tags}</template>{urls}</icdl>"


def parsed(icdl, tmp_path, text, encoding="utf-8"):
    (tmp_path / "t.icdl").write_text(text, encoding=encoding)
    done = icdl("register", "t.icdl", "--registry", "r")
    return done, done.code or Registry("r").parse("http://b.example/b/7", PAGE)


def values(result):
    return {key: value for key, value in result.entities[0].items() if key[0] != "@"}


def test_the_2009_form(icdl, tmp_path):
    _, result = parsed(icdl, tmp_path, WPT)
    assert values(result) == {"id": "7", "name": "Knot", "ring": "42", "call": ["dawn", "dusk"]}
    assert "t.icdl:5: " in parsed(icdl, tmp_path, WPT.replace("bird.name", "bird.nmae"))[0].err


@pytest.mark.parametrize("ontology", [f"><![CDATA[{TURTLE}]]>", " src='o.ttl'>"])
def test_owl_inline_or_beside(icdl, tmp_path, ontology):
    (tmp_path / "o.ttl").write_text(TURTLE)
    done, result = parsed(icdl, tmp_path, draft(f"<ontology language='owl'{ontology}</ontology>"))
    assert (values(result), "127.0.0.1:9/more is not fetched" in done.err) == ({"name": "Knot", "ring": 42}, True)
    assert "<https://o.example/bird>" in result.rdf()


@pytest.mark.parametrize(
    ("ontology", "concept"),
    [
        (f"<ontology language='owl'>{RDF_XML}</ontology>", "bird"),
        ("<ontology language='unl:uws'>bird(icl>animal), name(aoj>animal)\nring(pof>bird)</ontology>", "bird(icl>animal)"),  # noqa: E501
        ("<ontology language='UNL:UWS'><concept name='sea bird(icl>animal)'><has object='name(icl>word)'/><has object='ring'/></concept></ontology>", "sea bird"),  # noqa: E501
        ("<ontology><concept name='Menu'/><concept name='é b'><has object='name'/><has object='ring'/></concept></ontology>", "é b"),  # noqa: E501
    ],
)  # fmt: skip
def test_other_ontologies_in_latin_1(icdl, tmp_path, ontology, concept):
    text = "<?xml version='1.0' encoding='ISO-8859-1'?>" + draft(ontology, concept)
    assert values(parsed(icdl, tmp_path, text, "latin-1")[1]) == {"name": "Knot", "ring": "42"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (draft("<ontology language='owl' src='../o.ttl'/>"), "the template's own folder"),
        (draft("<ontology language='owl'>not turtle</ontology>"), "not valid Turtle"),
        (draft("").replace("name='T'>", "name='T' language='unl:expression'>"), "gives it no syntax"),
        (draft("<ontology name='é'/>"), 'encoding="ISO-8859-1"'),
    ],
)
def test_refusals(icdl, tmp_path, text, cause):
    done, _ = parsed(icdl, tmp_path, text, "latin-1")
    assert (done.code, "t.icdl:1: " in done.err, cause in done.err) == (2, True, True)


@pytest.mark.parametrize("form", ["rdf", "xml", "yaml"])
def test_every_bundled_file_round_trips(icdl, tmp_path, form):
    lists = "headers: [{name: A, value: b}], replace: [{find: x}], examples: [https://a.example/], when: //p"
    (tmp_path / "t.yaml").write_text(f"host: a.example\ntemplates: {{T: {{{lists}}}}}")
    for path in (tmp_path / "t.yaml", TEMPLATE, *(EXAMPLES.parent / "templates").glob("*/*.yaml")):
        assert Source(icdl("convert", path, "--to", form).out.encode(), "t").model == Source.read(path).model


def test_plain_icdl_has_no_extensions_and_lists_what_it_lost(icdl, tmp_path):
    done = icdl("convert", TEMPLATE, "--plain", "-o", "p.icdl")
    assert "x:" not in (tmp_path / "p.icdl").read_text().replace("icdl:", "")
    assert "shop.yaml:14: left out: the whole tag item.capacity" in done.err
    assert "left out: type of item.price" in done.err
    item = Registry.from_templates("p.icdl").parse(url(7), (EXAMPLES / "site/item-7.html").read_bytes()).entities[0]
    assert (item["price"], item["review"][0]["stars"]) == ("€24.50", "4")
