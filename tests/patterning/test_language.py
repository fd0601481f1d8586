"""The patterning language. The first cases have the shapes of the thesis's worked examples."""

import re

import pytest

from patterning.engine import Patterner, default_definitions, default_patterner
from patterning.pmlp import pattern
from patterning.rules_reader import read_rules
from pml.declarations import Declaration
from pml.document import read_xml
from pml.engine import Segmentation
from pml.errors import InputError
from pml.markup import write_pml

LOOSE = "text()[normalize-space()] | element()[f:isInline(.)]"


def rule(match, operation, test="true()", priority=0):
    return f'<pattern match="{match}" priority="{priority}"><choose><when test="{test}">{operation}</when></choose></pattern>'  # noqa: E501


def run(xml, rules=None, declare=()):
    document = read_xml(xml.encode(), "d.xml")
    declarations = [
        Declaration(of, name, node, (node,)) for of, name, css in declare for node in document.tree.select(css)
    ]
    read = rules and read_rules(f"<patterns>{rules}</patterns>".encode(), "p.xml", default_definitions())
    patterner = Patterner(read, default_definitions()) if read else default_patterner()
    written = write_pml(pattern(Segmentation(document, declarations), patterner)[0]).strip()
    return re.sub(r'(?s)<pml:dimensions>.*</pml:dimensions>| (xmlns:\w+|pml:pid)="[^"]*"|pmlp:', "", written).replace(
        '"', ""
    )


@pytest.mark.parametrize(
    ("xml", "rules", "wanted"),
    [
        (
            "<div>Low <i>tide</i></div>",
            rule("div", f'<wraps><wrap pattern="Pblock" select="{LOOSE}"/></wraps>', LOOSE),
            "<div wrap=div1><p wrapped=div1>Low <i>tide</i></p></div>",
        ),
        (
            "<ul><li><p>a</p></li>b</ul>",
            rule(
                "ul",
                f'<wraps><wrap pattern="Pcontainer" select="{LOOSE}"><wrap pattern="Pblock"/></wrap></wraps>',
                LOOSE,
            ),
            "<ul wrap=ul1><li><p>a</p></li><li wrapped=ul1><p wrapped=ul1>b</p></li></ul>",
        ),
        ("<p><p>a</p></p>", rule("p", "<unwrap/>", "*[f:isBlock(.)]"), "<old name=p unwrap=p1><p>a</p></old>"),
        (
            "<p><li><p>a</p></li></p>",
            rule("p", '<rename pattern="Ptable"/>', "li"),
            "<old name=p rename=p1><ul renamed=p1><li><p>a</p></li></ul></old>",
        ),
        (
            "<p><li><p>a</p></li></p>",
            rule("p", '<unwrap><wrap pattern="List"/></unwrap>', "li"),
            "<old wrap=p1 name=p unwrap=p1><ul wrapped=p1><li><p>a</p></li></ul></old>",
        ),
        (
            "<div><b><p>a</p><div><p>b</p></div></b></div>",
            rule("b", "<inject/>", "*[f:isBlock(.) or f:isContainer(.)]"),
            "<div><old name=b inject=b1><p><b injected=b1>a</b></p><div><p><b injected=b1>b</b></p></div></old></div>",
        ),
        (
            "<body>a<p>b</p></body>",
            rule(
                "body",
                f'<wraps><wrap pattern="Pcontainer" select="{LOOSE}"><wrap pattern="Pblock"/></wrap>'
                '<wrap pattern="Pcontainer"/></wraps>',
                "text()",
            ),
            "<body wrap=body1><div wrapped=body1><p wrapped=body1>a</p></div><div wrapped=body1><p>b</p></div></body>",
        ),
    ],
)
def test_each_operation_and_its_record(xml, rules, wanted):
    assert run(xml, rules) == wanted


def test_an_operation_that_the_parent_forbids_is_not_applied():
    assert run("<p><i>a</i></p>", rule("i", '<rename pattern="Divider"/>')) == "<p><i>a</i></p>"


def test_the_higher_priority_goes_first():
    rules = rule("i", '<rename pattern="Strong"/>') + rule("i", '<rename pattern="Code"/>', priority=1)
    assert "<code renamed" in run("<p><i>a</i></p>", rules)


def test_statements_variables_and_nested_choices():
    rules = """<variable name="long" select="string-length() > 1"/>
      <statement name="s" test="$long"><choose>
        <when test="@k"><rename pattern="Code"/></when><when test="true()"><rename pattern="Strong"/></when>
      </choose></statement>
      <pattern match="i"><choose><ref name="s"/></choose></pattern>"""
    assert re.findall(r"<(i|b|code)\b", run("<p><i>a</i><i>bb</i><i k=''>cc</i></p>", rules)) == ["i", "b", "code"]


@pytest.mark.parametrize(
    "test", ["f:isPresentation(.)", "f:isPresetation(.)", "f:hasPresentationName(., ('A', 'Menu'))"]
)
def test_rules_see_declarations(test):
    found = run("<p><i k=''>a</i><i>b</i></p>", rule("i", "<unwrap/>", test), [("presentation", "Menu", "[k]")])
    assert found == "<p><old k= name=i unwrap=i1>a</old><i>b</i></p>"


def test_rules_that_loop_are_named():
    with pytest.raises(InputError, match=r'p\.xml:1: <pattern match="div"> loops'):
        run("<div><p>a</p></div>", rule("div", '<wraps><wrap pattern="Divider"/></wraps>'))


def test_an_element_that_overlaps_the_new_structure_becomes_milestones():
    assert run("<div>Low <b>tide<p>at six</p></b></div>") == (
        "<div wrap=div1><p wrapped=div1>Low <old name=b inject=b1 start=b1></old><b injected=b1>tide</b></p>"
        "<p><b injected=b1>at six</b></p><old end=b1></old></div>"
    )
