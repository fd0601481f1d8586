"""One rule says what is hidden and crossed out, for every reader of a page."""

import pytest

from icdl.learn.selectors.places import places_of
from icdl.records.box_tree import box_tree
from icdl.values.items import item_text
from patterning.api import clean_html
from pml.document import read_html
from pml.html import zones
from pml.html.blocks.layout import layout_of
from pml.html.metadata.surroundings import around
from pml.html.node_text import value_of
from pml.html.view import page_view
from pml.html.visibility import is_struck, visibility_of

PROSE = "<p>" + "The harbour office met to talk about the tide gauge and the pier. " * 12 + "</p>"


def page(css, attributes="class=x", head=""):
    body = f"{PROSE}<div id=v class=v>£<span id=it {attributes}>9</span>17.00</div>"
    return read_html(f"<!doctype html><html class=no-js>{head}<style>{css}</style><body>{body}")


def hidden_for_each_reader(document):
    holder, part = document.tree.select_one("#v"), document.tree.select_one("#it")
    return {
        "field": value_of(holder) == "£17.00",
        "number": item_text(holder, "price") == "£17.00",
        "view": bool(page_view(document).zones_of(part) & zones.HIDDEN),
        "records": next(box.hidden for box in box_tree(document).boxes if box.node == part),
        "main text": part in layout_of(document).unseen,
    }


@pytest.mark.parametrize(
    "css",
    [
        ".x{display:none}",
        ".X, .x { color: red; DISPLAY : NONE }",
        ".v\nspan{visibility:hidden}",
        ".v>*{visibility:collapse}",
        "[id='it']{display:none}",
        "p::before, :is(b, .x){display:none}",
        "#it{display:none} .x{display:inline}",
        ".x{display:inline} .x{display:none}",
        ".x{display:none!important} #it{display:inline}",
        ".x{display:none ! important; display:inline}",
        ".x{display:none} .v:hover .x{display:inline}",
        ".x{display:none} @media print{.x{display:inline}}",
        "@media screen{.x{display:none}}",
        "@media (min-width:1px){.a{color:red} .b{color:red}} .x{display:none}",
        "@charset 'utf-8'; @import url(a.css); .x{display:none}",
        "/* } { */ .a:after{content:'{'} .x{/* why */display:none}",
        "@layer base{#it{display:inline}} .x{display:none}",
        "@layer a, b; @layer b{.x{display:none}} @layer a{#it{display:inline}}",
        ".v{color:red; .x{display:none}}",
        ".v{& > span{display:none}}",
        ".x{display:none; b{color:red}}",
        "<!-- .x{display:none} -->",
        ".x{display:none",
        pytest.param(".x{display:inline} .x{display:none}" * 20, id="repeated rules"),
        pytest.param("".join(f".c{n}{{display:none}}" for n in range(300)) + ".x{display:none}", id="many rules"),
    ],
)
def test_a_sheet_hides(css):
    assert set(hidden_for_each_reader(page(css)).values()) == {True}


@pytest.mark.parametrize(
    "css",
    [
        ".x{display:none} .x{display:inline}",
        "#it{display:inline} .x{display:none}",
        ".x{display:inline!important} #it{display:none}",
        ".x{display:none;display:inline}",
        ".x{visibility:hidden} .v .x{visibility:visible}",
        "@media (max-width:600px){.a{color:red} .x{display:none}}",
        "@media screen and (min-width:600px){@media all{.x{display:none}}}",
        ".x{display:none} @media (min-width:600px){.x{display:inline}}",
        "@media print{.x{display:none}}",
        "@container (width < 9em){.x{display:none}}",
        "@keyframes fade{span{visibility:hidden}}",
        ".x:hover, .x::after, .x:before, .xx, .other .x{display:none}",
        ".other{.x{display:none}}",
        "/* .x{display:none} */",
        ".x{--display:none; backface-visibility:hidden}",
        ".no-js .x{display:none}",
        ".x:not(.loaded){visibility:hidden}",
        "html, body{display:none !important; visibility:hidden}",
        "}}{{ ,{display:none} ((([{display:none}",
    ],
)
def test_a_sheet_does_not_hide(css):
    assert set(hidden_for_each_reader(page(css)).values()) == {False}


@pytest.mark.parametrize(
    ("css", "attributes", "is_hidden"),
    [
        ("", "hidden", True),
        ("", "hidden=until-found", False),
        ("", "style='visibility:hidden'", True),
        ("", "style='display:none;display:inline'", False),
        ("#it{display:none}", "style='display:inline'", False),
        ("#it{display:none!important}", "style='display:inline'", True),
        ("#it{display:inline}", "style='display:none'", True),
        ("#it{display:inline!important}", "style='display:none'", False),
        (r".a\:b{display:none}", "class=a:b", True),
        ("span{display:inline}", "class=d-none", True),
        (".hide{display:inline}", "class=hide", False),
        ("", "class='d-none d-md-inline'", False),
        ("", "class='hidden lg:inline'", False),
        ("", "class='hidden group-hover:inline'", True),
    ],
)
def test_attributes_take_part_in_the_cascade(css, attributes, is_hidden):
    assert set(hidden_for_each_reader(page(css, attributes)).values()) == {is_hidden}


@pytest.mark.parametrize(
    "head",
    [
        "<style media=print>.x{display:none}</style>",
        "<style media='(max-width:9px)'>.x{display:none}</style>",
        "<style type=text/less>.x{display:none}</style>",
        "<noscript><style>.x{display:none}</style></noscript>",
    ],
)
def test_a_sheet_for_other_readers_hides_nothing(head):
    assert set(hidden_for_each_reader(page("", head=head)).values()) == {False}


def test_a_selected_element_is_read_though_it_is_hidden():
    assert value_of(page(".v{display:none}").tree.select_one("#v")) == "£917.00"


def test_a_visible_part_of_an_invisible_element_is_read():
    document = read_html("<style>b{visibility:hidden} i{visibility:visible}</style><p>a <b>b <u><i>c</i></u></b>")
    assert value_of(document.tree.select_one("p")) == page_view(document).text(document.root) == "a c"


def test_learning_tries_the_shown_place_of_a_value_first():
    document = read_html("<title>Pot</title><style>.x{display:none}</style><p class=x>£5</p><p id=shown>£5</p>")
    assert places_of(document, "£5")[0].node.parent.attr("id") == "shown"
    assert places_of(document, "Pot")[0].node.parent.tag == "title"


def test_a_rule_that_hides_the_content_until_scripts_run_hides_nothing():
    document = read_html("<style>.box{display:none}</style><div class=box><main><p>a <b class=box>b</b></main></div>")
    assert value_of(document.tree.select_one("p")) == "a b"


def test_pages_that_share_a_sheet_are_judged_each_by_its_own_markup():
    css = ".x{display:none}"
    for head, expected in [(f"<style>{css}</style>", True), (f"<style media=print>{css}</style>", False)]:
        assert set(hidden_for_each_reader(page("", head=head)).values()) == {expected}


def test_a_hidden_byline_is_not_near_the_headline():
    document = read_html("<style>.x{display:none}</style><h1>Tides</h1><p class=x>By Ann Old</p><p>By Lee Marsh</p>")
    assert [node.text for node in around(document.tree.select_one("h1"), 5, 0)] == ["By Lee Marsh"]


def test_a_main_text_keeps_tabs_and_the_rest_of_a_text():
    parts = "<div class='x tab-pane'>tab</div><div><p class=x>1<p class=x>2<p class=x>3</div><p class=x>gone"
    document = read_html(f"<style>.x{{display:none}}</style>{PROSE}{parts}")
    assert [element.text for element in layout_of(document).unseen] == ["gone"]


def test_an_html_field_leaves_out_what_is_hidden_inside_it():
    document = page(".x, .v{display:none}")
    assert clean_html(document, document.tree.select_one("#v")).strip() == "<p>£17.00</p>"


def test_plain_text_needs_no_sheet():
    document = read_html("<style>b{display:none}</style><p>one<br>two</p>")
    assert value_of(document.tree.select_one("p")) == "one two"
    assert "_sheets" not in vars(visibility_of(document))


@pytest.mark.parametrize(
    ("css", "attributes", "expected"),
    [
        (".x{text-decoration:red line-through}", "class=x", True),
        (".x{text-decoration-line:line-through}", "class=x", True),
        (".x{text-decoration:line-through} #it{text-decoration:none}", "class=x", False),
        (".x:hover{text-decoration:line-through}", "class=x", False),
        ("", "style='TEXT-DECORATION: line-through'", True),
        ("", "class=priceStrikeThrough", True),
        ("", "class='no-strike hover:line-through striker'", False),
    ],
)
def test_what_is_crossed_out(css, attributes, expected):
    document = page(css, attributes)
    part = document.tree.select_one("#it")
    assert is_struck(part) == bool(page_view(document).zones_of(part) & zones.STRUCK) == expected


def test_ruby_is_read_without_its_notes():
    document = read_html("<p><ruby>土瓶<rp>(</rp><rt>どびん</rt><rp>)</rp></ruby>です</p>")
    paragraph = document.tree.select_one("p")
    assert value_of(paragraph) == page_view(document).text(paragraph) == "土瓶です"
    assert value_of(document.tree.select_one("rt")) == "どびん"
