import sys

import pytest

from pml.document import read_html
from pml.engine import Segmenter
from pml.errors import InputError
from pml.limits import Limits
from pml.nodes import string_value
from pml.rules.reader import read_rules
from pml.rules.thresholds import read_thresholds

PACKAGE = """
from pml.document import read_html
from pml.limits import Limits
from pml.plugins import Function, Plugin

def measure(document, parameters):
    return {"size": {e: len(e.text) for e in document.tree.iter_elements(parameters["tag"])}}

def double(document, parameters):
    return {"twice": {p: 2 * int(p.attr("load:size") or 0) for p in document.tree.iter_elements("p")}}

size = Plugin(measure, {"tag": "div"})
twice = Plugin(double)
broken = Plugin(lambda document, parameters: 1 / 0)
shout = Plugin(functions={"my:shout": Function(lambda document, items: [items[0].text.upper()], 1, 1, "string")})

def lines(data, url):
    return read_html("".join(f"<p>{line}" for line in data.decode().splitlines()), url)
"""
ENTRY_POINTS = """[icdl.plugins]
size = sample_plugins:size
twice = sample_plugins:twice
broken = sample_plugins:broken
shout = sample_plugins:shout
bare = sample_plugins:measure
gone = sample_plugins_gone:plugin
[icdl.wellformers]
lines = sample_plugins:lines
"""
SIZE = "<plugin name='size'><param name='tag' value='p'/></plugin>"
KEEP = "<threshold context='{}'><content><select><weight ge='1'/></select></content></threshold>"


@pytest.fixture(autouse=True)
def installed_package(tmp_path, monkeypatch):
    (tmp_path / "sample_plugins.py").write_text(PACKAGE)
    (info := tmp_path / "sample_plugins-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: sample-plugins\nVersion: 1\n")
    (info / "entry_points.txt").write_text(ENTRY_POINTS)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("sample_plugins", None)


def segmenter(rules, context="."):
    return Segmenter(
        read_rules(f"<rules>{rules}</rules>".encode(), "r.xml"),
        read_thresholds(f"<thresholds>{KEEP.format(context)}</thresholds>".encode(), "t.xml"),
    )


def said(rules, context="."):
    segmentation = segmenter(rules, context).segment(read_html("<p>a<p>bcd"))
    assert "load:" not in segmentation.document.root.html
    return [string_value(item) for declaration in segmentation.own for item in declaration.content]


def test_plugins_run_in_order_with_their_parameters():
    rule = "<rule context='p'><setContent name='Text' content='@load:twice'/></rule>"
    assert said(f"{SIZE}<plugin name='twice'/>{rule}") == ["2", "6"]
    assert said(f"<plugin name='twice'/>{SIZE}{rule}") == ["0", "0"]
    assert said(f"<plugin name='size'/><plugin name='twice'/>{rule}") == ["0", "0"]


def test_thresholds_see_loaded_attributes():
    assert said(f"{SIZE}<rule context='p'><setContent name='Text'/></rule>", "*[@load:size > 1]") == ["bcd"]


def test_a_plugin_adds_functions():
    rule = "<rule context='p'><setContent name='Text' content='my:shout(.)'/></rule>"
    assert said(f"<plugin name='shout'/>{rule}") == ["A", "BCD"]
    with pytest.raises(InputError, match="no function my:shout"):
        said(rule)


def test_a_failing_plugin_is_a_problem_of_the_page():
    rules = segmenter("<plugin name='broken'/><rule context='p'><setContent name='Text'/></rule>")
    segmentation = rules.segment(read_html("<p>a"))
    assert [(p.code, p.message[:35]) for p in segmentation.problems] == [
        ("plugin-failed", "r.xml:1: the plugin 'broken' failed")
    ]
    assert len(segmentation.own) == 1


def test_rules_name_their_well_former():
    rules = segmenter("<wellformer name='lines'/><rule context='p'><setContent name='Text'/></rule>")
    assert [d.ref.text for d in rules.segment(rules.rules.well_former(b"a\nb", "", Limits())).own] == ["a", "b"]


@pytest.mark.parametrize(
    ("element", "message"),
    [
        ("<plugin name='sise'/>", "no plugin 'sise' is installed.*Did you mean 'size'"),
        ("<plugin name='sample_plugins:size'/>", "no plugin 'sample_plugins:size' is installed"),
        ("<plugin name='__init__'/>", "no plugin '__init__' is installed"),
        ("<plugin name='bare'/>", "the entry point 'bare' is a function"),
        ("<plugin name='gone'/>", "the plugin 'gone' can't be imported"),
        ("<plugin name='size'><param name='tags' value='p'/></plugin>", "the plugin 'size' has no parameter 'tags'"),
        ("<wellformer name='tidy'/>", "no well-former 'tidy' is installed; expected one of: html, xml, lines"),
        ("<wellformer name='xml'/><wellformer name='html'/>", "<wellformer> stands once"),
    ],
)
def test_only_what_is_installed_can_be_named(element, message):
    with pytest.raises(InputError, match=rf"^r\.xml:2: {message}"):
        segmenter(f"\n{element}<rule context='p'/>")
