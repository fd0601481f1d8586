import pytest

from pml.document import read_html, read_xml
from pml.errors import InputError
from pml.nodes import string_value
from pml.xpath import Expression, Function

PAGE = read_html("<p id=one>a<b>x</b>c</p><p class=two>d</p><ul><li>1<li>2<li>10</ul>")


def values(text, document=PAGE, **options):
    return [string_value(item) for item in Expression(text, **options).select(document)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("//p/text()", ["a", "c", "d"]),
        ("//p/@* | //b/text()", ["one", "x", "two"]),
        ("normalize-space(//p)", ["axc"]),
        ("//(p|b)/text()[matches(., '[a-z]')]", ["a", "x", "c", "d"]),
        ("(//(p|b)/text())[position() = (1 to 2)]", ["a", "x"]),
        ("string-join(for $l in //li return upper-case($l), '+')", ["1+2+10"]),
        ("for $a in //li[position() < 3], $b in ('x', //b) return concat($a, $b)", ["1x", "1x", "2x", "2x"]),
        ("string-join((//@id, //li, 'z'), '')", ["one1210z"]),
        ("(//li, //b)", ["1", "2", "10", "x"]),
        ("//li except //li[2]", ["1", "10"]),
        ("//li/string-length()", ["1", "1", "2"]),
        ("tokenize(//p[2]/@class, 'w')", ["t", "o"]),
        ("if (//table) then 1 else max(//li)", ["10"]),
        ("//p[some $a in @* satisfies $a = 'two']/@class", ["two"]),
        ("count(//li) div 2", ["1.5"]),
    ],
)
def test_results(text, wanted):
    assert values(text) == wanted


def test_variables_hold_nodes_and_values():
    items, wanted = Expression("//li").select(PAGE), ["2"]
    assert Expression("$items[. = $wanted]").select(PAGE, None, {"items": items, "wanted": wanted}) == [items[1]]


def test_an_attribute_can_be_the_context():
    attribute = Expression("//@id").select(PAGE)[0]
    assert Expression("concat(name(), '=', ., name(..))").select(PAGE, attribute) == ["id=onep"]


def test_the_nearest_sibling():
    first = Expression("//li").select(PAGE)[0]
    assert [i.text for i in Expression("following-sibling::li[1]/text()").select(PAGE, first)] == ["2"]


def test_library_functions_run_anywhere():
    library = {
        "t:last": Function(lambda document, items: items[-1:], 1, 1),
        "t:long": Function(lambda document, items: [len(string_value(items[0])) > 1], 1, 1, "boolean"),
    }
    assert values("//li[t:long(.)]", library=library) == ["10"]
    assert values("string-length(t:last(//li))", library=library) == ["2"]
    assert values("//p[t:last(node()) = 'c']/@id", library=library) == ["one"]


def test_prefixes_mean_namespaces():
    document = read_xml(b'<r xmlns="urn:r" xmlns:a="urn:a"><a:t a:k="1">x</a:t><t>y</t></r>', "r.xml")
    assert values("//q:t/@q:k", document, namespaces={"q": "urn:a"}) == ["1"]
    assert values("for $t in //q:t | //t return namespace-uri($t)", document, namespaces={"q": "urn:a"}) == [
        "urn:a",
        "urn:r",
    ]


@pytest.mark.parametrize("text", ["doc('a.xml')", "unparsed-text('a')", "environment-variable('HOME')", "//p[", "1 +"])
def test_refused(text):
    with pytest.raises(InputError):
        Expression(text)


@pytest.mark.parametrize("source", ["$yes or $other", "not($no and $other)", "if ($no) then $other else $yes"])
def test_a_variable_that_does_not_decide_a_test_is_not_read(source):
    assert Expression(source).select(read_html("<p>"), None, {"yes": [True], "no": []}) == [True]
