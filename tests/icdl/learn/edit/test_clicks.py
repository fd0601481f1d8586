import pytest

from icdl.learn.edit.clicks import ClickedNode
from icdl.learn.selectors.places import leaves_of, wrappers
from icdl.learn.selectors.scorer import FieldSample, choose
from icdl.learn.selectors.trial import texts
from icdl.model.template import Tag
from pml.document import read_html


def pointed(html, words, *kin):
    document = read_html(html)
    node = next(node for node in leaves_of(document).nodes if words in node.data)
    return ClickedNode(document, node, kin=tuple(map(read_html, kin)))


def values(way, document):
    return texts(Tag(content="x", **way.options), document)[:1]


@pytest.mark.parametrize(
    "row",
    [
        "<li><b>Publisher</b>: {}",
        "<li><b>Publisher</b>：{}",
        "<li><b>Publisher:</b> {}",
        "<li><b>Publisher</b>: <i>{}</i>",
        "<li><b>Publisher</b><span> : {}</span>",
        "<li>Publisher: {}",
    ],
)
def test_a_labels_colon_is_no_part_of_the_value_wherever_it_stands(row):
    page = f"<ul><li>In stock{row}</ul>"
    click = pointed(page.format("Zebra Books"), "Zebra", page.format("Orbit"))
    assert (click.value, click.suggestion().name) == ("Zebra Books", "publisher")
    ways = click.choices("publisher", "text")
    assert ways[0].options.keys() == {"after"}
    assert values(ways[0], click.kin[0]) == ["Orbit"]
    assert all(values(way, click.document) == ["Zebra Books"] for way in ways)


def test_a_colon_after_a_whole_label_is_the_values_own():
    assert pointed("<p><b>Selector:</b> :hover", "hover").value == ":hover"


@pytest.mark.parametrize("prices", ["<div>$14.95</div><div>$10.76</div>", "<div>Was $14.95, now $10.76</div>"])
def test_a_way_that_finds_nothing_elsewhere_beats_one_that_finds_rivals_or_the_unreadable(prices):
    sale = f"<div class=price>{prices}</div>"
    click = pointed("<div class=price><div class=plain><b>$7.99</b></div></div>", "7.99", sale)
    assert values(click.choices("price", "price")[0], click.kin[0]) == []


def test_a_tag_reads_a_click_only_if_it_takes_that_very_text():
    click = pointed("<p>Orbit<br>June 2010", "June")
    paths = ["//p/text()[2]", "//p/text()[1]", "//p"]
    assert [click.is_read_by(Tag(content="x", xpath=path)) for path in paths] == [True, False, False]


@pytest.mark.parametrize(
    "html",
    [
        "<nav><a href=/>Home</a> <a href=/p>Publisher</a></nav><div><div>Zebra Books</div><div>1999</div></div>",
        "<p class=name>Zebra Books<p class=name>Orbit<div class=main><span>Zebra Books</span></div>",
        "<table><tr><th>Publisher<td>Zebra Books<tr><th>Year<td>1999</table>",
    ],
)
def test_a_click_and_an_example_get_the_same_tag_and_no_link_is_its_label(html):
    click = pointed(html, "Zebra")
    places = list(wrappers(click.document, click.node, "Zebra Books"))
    (chosen, *_), _ = choose([FieldSample(click.document, ["Zebra Books"], places)], "publisher")
    assert chosen.options() == click.choices("publisher", "text")[0].options
    assert "<nav>" not in html or not chosen.is_by_label
