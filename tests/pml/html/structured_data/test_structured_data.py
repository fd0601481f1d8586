import json

import pytest

from pml.document import read_html
from pml.engine import generic
from pml.html.metadata.fields import page_metadata
from pml.html.structured_data.embedded import embedded_data
from pml.html.structured_data.view import structured_data
from pml.json_text import decode_json


def page_with(text):
    return read_html(f'<script type="application/ld+json">{text}</script>', "https://a.example/kettle")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('{"a": [1, 2,], "b": ",]",}', {"a": [1, 2], "b": ",]"}),
        ('{"a": NaN, "b": -Infinity, "c": 1e999, "d": 1.5}', {"a": None, "b": None, "c": None, "d": 1.5}),
        ('// data\n{"a": /* one */ "http://b"}', {"a": "http://b"}),
        ('/*<![CDATA[*/ {"a": "it\\\'s"}; /*]]>*/', {"a": "it's"}),
        (""")]}',\n{"a": 1}""", {"a": 1}),
        (r'{"a": "\ud83d", "b": "\ud83d\ude00", "c": "\\ud83d"}', {"a": "\ufffd", "b": "😀", "c": r"\ud83d"}),
    ],
)
def test_json_ld_and_other_json_forgive_the_same_slips(text, value):
    embedded = embedded_data(generic().segment(page_with(text)))["json-ld"]
    assert decode_json(text) == value
    assert json.dumps(embedded) == json.dumps([value])


@pytest.mark.parametrize("text", ['{"a": 1', '{"a": 1,, "b": 2}', '{"a": 1} {"b": 2}', "{a: 1}"])
def test_broken_json_is_refused_with_its_place(text):
    with pytest.raises(ValueError, match=r"\(line 1, column \d+\)"):
        decode_json(text)


@pytest.mark.parametrize(
    ("syntax", "markup"),
    [
        (
            "json-ld",
            '<script type="application/ld+json">{"@type": ["Product", "Thing"], "offers": {"price": 5}}</script>',
        ),
        (
            "microdata",
            '<p itemscope itemtype="https://schema.org/Product https://schema.org/Thing">'
            '<b itemprop="offers" itemscope><i itemprop="price">5</i></b>',
        ),
        (
            "rdfa",
            '<p vocab="https://schema.org/" typeof="Product Thing">'
            '<b property="offers" typeof="Offer"><i property="price">5</i></b>',
        ),
    ],
)
def test_an_item_reads_the_same_in_each_syntax(syntax, markup):
    (item,) = structured_data(read_html(markup, "https://a.example/")).items(syntax, "Product")
    assert item.text("price offers.price") == "5"


@pytest.mark.parametrize(
    ("given", "text"),
    [("<p>Tea &amp;amp; <b>cake</b></p>", "Tea & cake"), ("When to use <div> &amp; why", "When to use <div> & why")],
)
def test_metadata_and_items_read_a_value_alike(given, text):
    author = {"givenName": "Ada", "familyName": "Marsh"}
    page = page_with(json.dumps({"@type": "Article", "description": given, "author": author}))
    metadata, (item,) = page_metadata(generic().segment(page)), structured_data(page).items("json-ld", "Article")
    assert (metadata["description"], metadata["author"]) == (text, "Ada Marsh")
    assert (item.text("description"), item.text("author")) == (text, "Ada Marsh")
