import pytest

from pml.document import read_html, read_xml
from pml.engine import Segmenter, generic
from pml.errors import InputError
from pml.html.content import main_content
from pml.html.metadata.fields import page_metadata
from pml.markup import read_pml, write_pml
from pml.nodes import string_value
from pml.rules.reader import read_rules
from pml.rules.thresholds import read_thresholds

KEEP = "<threshold context='.'><content><select><weight ge='{}'/></select></content></threshold>"


def segment(html, rules, thresholds):
    return Segmenter(
        read_rules(f"<rules>{rules}</rules>".encode(), "r.xml"),
        read_thresholds(f"<thresholds>{thresholds}</thresholds>".encode(), "t.xml"),
    ).segment(read_html(html))


def said(segmentation):
    return [(d.name, *map(string_value, d.content)) for d in segmentation.declarations()]


@pytest.mark.parametrize(("bound", "kept"), [(0.3, ["a", "c", ""]), (0.5, ["c", ""]), (0.8, ["c"]), (0.9, [])])
def test_similar_declarations_add_up(bound, kept):
    rules = """<rule context="div"><check>
      <whenever test="text()"><setContent name="Text" weight="0.3"/></whenever>
      <whenever><test><containsOnly contextString="@class"><value>story</value></containsOnly></test>
        <setContent name="Text" weight="0.5"/></whenever></check></rule>"""
    html = "<div class='story wide'>a</div><div class=story></div><div class=story>c</div>"
    assert said(segment(html, rules, KEEP.format(bound))) == [("Text", text) for text in kept]


def test_a_shallow_rule_closes_its_subtree():
    rules = "<rule context='nav' deep='false'/><rule context='p'><setContent name='Text'/></rule>"
    assert said(segment("<nav><p>a</p></nav><p>b", rules, KEEP.format(1))) == [("Text", "b")]


def test_best_weight_breaks_ties_by_name():
    rules = (
        "<rule context='p'><setStructure name='A'/><setStructure name='B'/><setStructure name='C' weight='.5'/></rule>"
    )
    best = "<threshold context='p'><structure><bestWeight priority='C B A'/></structure></threshold>"
    assert said(segment("<p>a", rules, best)) == [("B", "a")]


def test_a_mistake_names_its_place():
    with pytest.raises(InputError, match=r"r\.xml:2: .*\$nmae.*Did you mean 'name'"):
        segment("", "<call name='name' select='1'/>\n<rule context='p[$nmae]'/>", KEEP.format(1))


def test_a_written_document_reads_back():
    rules = """<rule context="p"><setContent name="Text" content="(text(), @title, 'it''s')" xmlns:n="urn:n" n:k="v"/>
      <setContent name="Page" ref="/" content="()"/></rule>"""
    segmentation = segment("<p title=t @click=go>a<o:p>b</o:p>c<!-- -- --></p>", rules, KEEP.format(1))
    again = read_pml(read_xml(write_pml(segmentation).encode(), "a.pml"), "a.pml")
    assert said(again) == said(segmentation) == [("Text", "a", "c", "t", "it's"), ("Page",)]
    assert again.own[0].notes == (("{urn:n}k", "v"),)
    assert write_pml(again) == write_pml(read_pml(read_xml(write_pml(again).encode(), "b.pml"), "b.pml"))


def test_generic_rules_give_title_and_text():
    story = "The tide comes in twice a day, and the harbour fills with boats from the islands. " * 5
    document = read_html(f"<title>Tides</title><nav><a href=/>Home</a></nav><main><p>{story}</p></main>")
    segmentation = generic().segment(document)
    content = main_content(segmentation)
    assert page_metadata(segmentation)["title"] == "Tides"
    assert content.holds(document.tree.select_one("p")[0])
    assert not content.holds(document.tree.select_one("a")[0])
