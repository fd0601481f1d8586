"""The rules and thresholds languages, their schemas, and what other processors make of a written document."""

from pathlib import Path

import pytest
from lxml import etree
from saxonche import PySaxonProcessor

from pml.document import read_html, read_xml
from pml.engine import Segmenter, generic
from pml.errors import InputError
from pml.markup import PML_NAMESPACE, write_pml
from pml.nodes import string_value
from pml.rules.installed import FOLDER
from pml.rules.reader import RULES_NAMESPACE, read_rules
from pml.rules.thresholds import THRESHOLDS_NAMESPACE, read_thresholds

ALL = "<threshold context='.'><content><select/></content></threshold>"
PAGE = "<div class='post body'><p id=a>one</p><p id=b class=x>two</p></div><div class='post ad'><p id=c>three</p></div>"


def valid(language, text):
    schema = etree.RelaxNG(file=str(FOLDER.with_name("schemas") / f"{language}.rng"))
    return schema.validate(etree.fromstring(text))


def files(rules, thresholds):
    return (
        f"<rules xmlns='{RULES_NAMESPACE}'>{rules}</rules>".encode(),
        f"<thresholds xmlns='{THRESHOLDS_NAMESPACE}'>{thresholds}</thresholds>".encode(),
    )


def said(rules, thresholds=ALL, document=None):
    rules, thresholds = files(rules, thresholds)
    assert valid("rules", rules) and valid("thresholds", thresholds)
    segmenter = Segmenter(read_rules(rules, "r.xml"), read_thresholds(thresholds, "t.xml"))
    found = segmenter.segment(document or read_html(PAGE)).declarations()
    return [f"{d.name}:{'+'.join(map(string_value, d.content))}" for d in found]


def test_nested_branches_and_otherwise():
    rules = """<rule context='p'><check>
      <whenever test='@id != "c"'>
        <whenever test='@class'><setContent name='A'/></whenever><otherwise><setContent name='B'/></otherwise>
      </whenever>
      <whenever test='@id = "a"'><setContent name='C'/></whenever>
      <otherwise><setContent name='D'/></otherwise></check></rule>"""
    assert said(rules) == ["A:two", "B:one", "C:one", "D:three"]


def test_contains_only_wants_every_word():
    test = "<containsOnly contextString='$up/@class'><value>post</value><value>body</value></containsOnly>"
    rule = f"<call name='up' select='..'/><check><whenever><test>{test}</test><setContent name='T'/></whenever></check>"
    assert said(f"<rule context='p'>{rule}</rule>") == ["T:one", "T:two"]


def test_macros_see_the_variables_of_the_rule_that_uses_them():
    rules = """<statementtest name='long'>string-length($text) > 3</statementtest>
      <statementwhenever name='w'><reftest name='long'/><setContent name='Long'/></statementwhenever>
      <statementcheck name='c'><refwhenever name='w'/><otherwise><setContent name='Short'/></otherwise></statementcheck>
      <rule context='p'><call name='text' select='string()'/><refcheck name='c'/></rule>"""
    assert said(rules) == ["Long:three", "Short:one", "Short:two"]


def test_a_negative_weight_takes_away():
    rules = "<rule context='p'><setContent name='T'/></rule><rule context='p[@class]'><setContent name='T' weight='-.5'/></rule>"  # noqa: E501
    keep = "<threshold context='p'><content><select><weight gt='0.5' le='1'/></select></content></threshold>"
    assert said(rules, keep) == ["T:one", "T:three"]


@pytest.mark.parametrize(("priority", "wanted"), [("", ["T:one", "T:three"]), ("9", ["T:one", "T:two", "T:three"])])
def test_the_threshold_of_the_highest_priority_decides(priority, wanted):
    broad = f"<threshold context='p' {priority and f'priority={priority!r}'}><content><select/></content></threshold>"
    narrow = "<threshold context='p[@class]'><content><select><name value='Other'/></select></content></threshold>"
    assert said("<rule context='p'><setContent name='T'/></rule>", narrow + broad) == wanted


def test_what_no_threshold_keeps_is_dropped():
    rules = "<rule context='p | div'><setContent name='T' content='@id'/><setBehavior name='B'/></rule>"
    assert said(rules, "<threshold context='p[1]'><content><select/></content></threshold>") == ["T:a", "T:c"]


def test_any_vocabulary_can_be_the_host():
    document = read_xml(b"<s:score xmlns:s='urn:music'><s:note>C</s:note><note>x</note></s:score>", "s.xml")
    assert said("<rule context='m:note' xmlns:m='urn:music'><setContent name='N'/></rule>", document=document) == [
        "N:C"
    ]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("<rule/>", "needs the attribute 'context'"),
        ("<rule context='p'><setContnet name='T'/></rule>", "Did you mean 'setContent'"),
        ("<rule context='p'><setContent name='T' weight='much'/></rule>", "not a number"),
        ("<rule context='p'><check><otherwise/></check></rule>", "after the last <whenever>"),
        ("<rule context='p'><check><whenever/></check></rule>", "needs a 'test'"),
    ],
)
def test_the_schema_and_the_reader_refuse_the_same(rules, cause):
    text = files("\n" + rules, ALL)[0]
    assert not valid("rules", text)
    with pytest.raises(InputError, match=rf"r\.xml:2: .*{cause}"):
        read_rules(text, "r.xml")


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.xml")), ids=lambda path: path.name)
def test_the_generic_files_obey_their_schemas(path):
    assert valid(path.name.split(".")[1].replace("part", "rules"), path.read_bytes())


def test_saxon_finds_the_same_nodes_in_the_written_document():
    page = (Path(__file__).parents[3] / "examples/site/item-7.html").read_text(encoding="utf-8")
    page = page.replace("<main>", "<main onclick='go(\"it\")' @x=1>loose <i style='top:0'>text</i><!-- c --> tail")
    segmentation = generic().segment(read_html(page, "https://shop.example/item/7"))
    written, saxon = write_pml(segmentation), PySaxonProcessor(license=False)
    assert valid("pml", written.encode())
    xpath = saxon.new_xpath_processor()
    xpath.set_language_version("2.0")
    xpath.declare_namespace("pml", PML_NAMESPACE)
    xpath.set_context(xdm_item=saxon.parse_xml(xml_text=written))
    elements = list(etree.fromstring(written)[0])
    assert {etree.QName(e).localname for e in elements} == {
        "content",
        "structure",
        "presentation",
        "behaviour",
        "metadata",
    }
    for element, declaration in zip(elements, segmentation.declarations(), strict=True):
        ref, content = (element.get(f"{{{PML_NAMESPACE}}}{name}") for name in ("ref", "content"))
        assert xpath.evaluate(ref).size == 1
        found = xpath.evaluate(f"({ref})/(for $item in ({content}) return string($item))")
        assert [item.string_value for item in found] == list(map(string_value, declaration.content))


def test_a_rule_can_skip_empty_content():
    rules = "<rule context='p' skipEmpty='{}'><setContent name='A' content='@class'/></rule>"
    assert said(rules.format("true")) == ["A:x"]
    assert said(rules.format("false")) == ["A:", "A:x", "A:"]


@pytest.mark.parametrize(
    ("terms", "kept"),
    [
        ("least='0.4'", ["A:x", "B:x"]),
        ("least='0.5'", ["A:x"]),
        ("lead='0.2'", ["A:x"]),
        ("lead='0.3'", []),
        ("lead='0.3' contested='A'", ["B:x"]),
    ],
)
def test_a_winner_can_need_a_weight_and_a_lead(terms, kept):
    votes = [("A", "x", 0.7), ("A", "y", 0.5), ("B", "x", 0.4), ("B", "y", 0.3)]
    rules = "".join(f"""<setContent name='{name}' content='"{text}"' weight='{w}'/>""" for name, text, w in votes)
    best = f"<threshold context='/'><content><bestWeight each='name' {terms}/></content></threshold>"
    assert said(f"<rule context='/'>{rules}</rule>", best) == kept
