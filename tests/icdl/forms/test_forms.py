"""The XML form, its YAML twin, and the messages about their mistakes."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from icdl.forms.schema import yaml_schema

ROOT = Path(__file__).parents[3]
XML = """<icdl host="http://www.birds.example" xmlns:x="urn:icdl:extensions">
  <ontology name="birds" language="icdl:ontology">
    <concept name="animal"><has object="name"/></concept>
    <concept name="bird" x:iri="https://schema.org/Thing"><inherit concept="animal"/><has object="egg"/></concept>
  </ontology>
  <template name="Bird page" language="icdl:template">
    <html_tag tagid="top" content="Menu"/>
    <html_tag xpath="/html/body/h1" content="bird.name"/>
    <container container_xpath="/html/body/ol">
      <repeatable_block block_xpath="/html/body/ol/li"><html_tag xpath="b" content="bird.egg"/></repeatable_block>
    </container>
  </template>
  <urls name="Birds" template="Bird page"><url url="http://www.birds.example/bird/(bird.id[0-9]*)"/></urls>
</icdl>
"""
YAML = """host: birds.example
concepts:
  bird: {has: {name: text, egg: text}}
templates:
  Bird page:
    urls: /bird/(bird.id[0-9]*)
    tags:
      - bird.name: h1
      - bird.egg: {css: ol b, many: true}
"""
PAGE = "<h1>Möwe</h1><ol><li><b>green</b><li><b>brown</b></ol>"
BIRD = {"@type": "bird", "@id": "urn:icdl:birds.example:bird:12", "id": "12", "name": "Möwe", "egg": ["green", "brown"]}


@pytest.mark.parametrize("text", [XML, YAML], ids=["xml", "yaml"])
@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: ("\n\n" + text + "\n \n").encode(),
    ],
    ids=["clean", "windows", "utf-16", "empty lines"],
)
def test_however_a_file_is_saved_it_gives_the_same(parse_file, text, save):
    result = parse_file(save(text), PAGE.encode("utf-8-sig"))
    assert (result.entities, result.problems) == ([BIRD], [])


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('concept="animal"/>', 'concept="animal"/><inherit concept="flyer"/>', "flyer"),
        ('template="Bird page"', 'template="Birds page"', "Birds page"),
        ('content="bird.name"', 'content="bird.name" reference="Nest"', "Nest"),
    ],
)
def test_the_drafts_slips_are_warnings(parse_file, old, new, named):
    result = parse_file(XML.replace(old, new), PAGE.encode("utf-8-sig"))
    [problem] = result.problems
    assert (result.entities, problem.level) == ([BIRD], "warning")
    assert named in problem.message


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "words"),
    [
        (XML, 'object="name"', 'object="name', 3, []),
        (XML, 'xpath="b"', 'path="b"', 10, ["'path'", "Did you mean 'xpath'"]),
        (XML, "html_tag tagid", "htmltag tagid", 7, ["htmltag", "html_tag"]),
        (XML, '"bird.egg"', '"bird.eggs"', 10, ["eggs", "Did you mean 'egg'"]),
        (XML, '"bird.name"', '"brid.name"', 8, ["brid", "Did you mean 'bird'"]),
        (XML, "/html/body/h1", "//h1[@a=", 8, ["//h1[@a="]),
        (XML, "/html/body/h1", "doc('birds.xml')", 8, ["doc"]),
        (XML, "[0-9]*)", "[0-9]*", 13, ["never closed"]),
        (XML, "(bird.id", "(bird.number", 13, ["number"]),
        (XML, 'url="http://www.birds', 'url="http://fish', 13, ["fish.example"]),
        (XML, 'object="egg"', 'object="egg" x:type="number"', 4, ["number", "integer"]),
        (XML, '"animal"><has', '"animal"><inherit concept="bird"/><has', 3, ["itself"]),
        (XML, "https://schema.org/Thing", "shema:Thing", 4, ["no prefix 'shema'"]),
        (XML, ' xmlns:x="urn:icdl:extensions"', "", 4, ["xmlns:x"]),
        (XML, "<icdl ", '<!DOCTYPE icdl [<!ENTITY a "b">]><icdl ', 1, ["DOCTYPE"]),
        (YAML, "many: true", "many: perhaps", 9, ["perhaps", "true or false"]),
        (YAML, "many: true", "regexp: a", 9, ["Did you mean 'regex'"]),
        (YAML, "many: true", "regex: '(a'", 9, ["(a"]),
        (YAML, "many: true", "format: '%Y'", 9, ["date"]),
        (YAML, ": h1", ": #name", 8, ["quotes"]),
        (YAML, ": h1", ": h1 >", 8, ["CSS"]),
        (YAML, ": h1", ": @title", 8, ["quote"]),
        (YAML, "host: ", "host:\u00a0", 2, ["line 1 has a no-break space"]),
        (YAML, "host: ", "```yaml\nhost: ", 1, ["Markdown fence"]),
        (YAML, "    tags:", "    locale: xx\n    tags:", 6, ["locale"]),
        (YAML, "host: birds.example", "host: ../birds", 1, ["host name"]),
        (YAML, "host: birds.example\n", "", 1, ["needs a host"]),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_a_mistake_names_its_line_and_cause(icdl, text, old, new, line, words):
    assert old in text
    Path("birds.icdl").write_text(text.replace(old, new, 1))
    done = icdl("check", "birds.icdl")
    assert done.code == 2
    for word in (f"birds.icdl:{line}:", *words):
        assert word in done.err


def test_convert_goes_both_ways(icdl):
    Path("birds.icdl").write_text(XML)
    assert icdl("convert", "birds.icdl", "-o", "birds.yaml").code == 0
    assert yaml.safe_load(Path("birds.yaml").read_text())["concepts"]["bird"]["inherit"] == ["animal"]
    assert icdl("convert", "birds.yaml").out == icdl("convert", "-", "--to", "XML", stdin=XML.encode()).out


def test_the_published_schema_is_the_models():
    assert json.loads((ROOT / "docs/template.schema.json").read_text()) == yaml_schema()


@pytest.mark.parametrize(
    "file", [*ROOT.glob("examples/*.yaml"), *ROOT.glob("templates/*/*.yaml")], ids=lambda f: f.name
)
def test_the_schema_accepts_the_projects_templates(file):
    jsonschema.validate(yaml.safe_load(file.read_text(encoding="utf-8")), yaml_schema())


def test_the_schema_catches_a_misspelt_key():
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(YAML.replace("many", "mani")), yaml_schema())
