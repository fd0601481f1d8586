import pytest
from hypothesis import given
from hypothesis import strategies as st

from icdl.learn.selectors.search import Target, best_selector
from pml.document import read_html
from pml.nodes import Attribute
from pml.xpath import Expression


def choose(*pages):
    """The selector for the elements marked `want`, as CSS if it can be."""
    documents = [read_html(page) for page in pages]
    choice = best_selector([Target(document, document.tree.select("[want]")) for document in documents])
    assert choice.mistakes == 0
    return choice.selector.css or choice.selector.xpath


@pytest.mark.parametrize(
    ("page", "selector"),
    [
        ("<p>a</p><p id=intro want>b</p>", "p#intro"),
        ("<b>a</b><b class='mt-2 css-1x2y3z price active' want>b</b>", "b.price"),
        ("<b>a</b><b class=big itemprop=name want>b</b>", "b[itemprop=name]"),
        ("<div class=main><b id=post-12345 want>b</b></div><b>c</b>", "div.main b"),
        ("<ul><li class=hit want>a<li class='hit ad'>b<li class=hit want>c</ul>", "li.hit:not(.ad)"),
        ("<p>a</p><p want>b</p><p>c</p>", "/html/body/p[2]"),
    ],
)
def test_what_lasts_comes_first(page, selector):
    assert choose(page) == selector


def test_a_label_finds_a_row_that_moves():
    price, other = "<tr><th>Price<td want>1", "<tr><th>Size<td>2"
    assert "'Price'" in choose(f"<table>{price}{other}", f"<table>{other}{price}")


def test_a_page_without_the_node_rules_out_what_matches_there():
    assert choose("<div class=offer><b class=price want>1</b></div>", "<b class=price>2</b>") == "div.offer b.price"


def test_texts_and_attributes_are_found_from_a_scope():
    document = read_html("<p><a href=x>a</a> one<br>two</p>")
    scope = document.tree.select_one("p")
    for node in (scope[3], Attribute(scope[0], "href"), scope):
        assert best_selector([Target(document, [node], scope)]).selector.select(document, scope) == [node]


def test_a_record_never_takes_a_part_from_the_next():
    document = read_html("<dl><dt>a<dd>1<dt>b<dt>c<dd>3</dl>")
    first, second, third = document.tree.select("dt")
    one, three = document.tree.select("dd")
    examples = [Target(document, [one], first), Target(document, [], second), Target(document, [three], third)]
    assert best_selector(examples).mistakes == 0


def test_nothing_wanted_gives_no_selector():
    assert best_selector([Target(read_html("<p>a"), [])]) is None


@given(st.text("ab'\"[]:.#\\ é)", min_size=1, max_size=8), st.sampled_from(["class", "id", "itemprop"]))
def test_any_name_stays_text(name, attribute):
    document = read_html("<div><o:p>a</o:p><p>b</p><p>c</p></div>")
    for node in document.tree.select("div > *")[::2]:
        node.attrs[attribute] = name
        selector = best_selector([Target(document, [node])]).selector
        assert Expression(selector.xpath).select(document) == [node]
        assert selector.css is None or document.tree.select(selector.css) == [node]
