from difflib import ndiff

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shop import TEMPLATE

from icdl.forms.patch.patches import patched, patched_text
from icdl.forms.patch.text import file_content, file_text, merged
from icdl.forms.source import Source
from icdl.forms.writers import to_xml
from icdl.model.template import Concept, Group, Has, Tag, Template, Url
from pml.errors import InputError

SHOP = TEMPLATE.read_text(encoding="utf-8")
TERSE = """# Mine
Host: shop.example
concepts:
    item:   # what is sold
        HAS: [name, {price: price}]
    review:
        has:
            author:
            stars: {type: integer}
templates:
    Item:
        tags:
            item.name: &title h1   # the heading
            # Prices move about.
            item.price: &price
                css: .price
                required: yes
    Other:
        urls: {first: /a, second: [/b]}
        tags:
        - {item.name: *title, item.price: *price}
        - {block: li, tags: [{content: review.author, css: b}]}
        - container: main
          tags:
urls:
    Item: "/item/.+"
# The end"""
XML = to_xml(Source(SHOP.encode(), "s").model).replace("<template", "<!-- <template> -->\n  <template")
PLAIN_XML = """<?xml version='1.0' encoding='ISO-8859-1'?>
<icdl host='shop.example'><!-- Café -->
\t<ontology name='o' language='icdl:ontology'><concept name='item'><has object='name'/></concept></ontology>
\t<template name='Item' language='icdl:template'>
\t\t<html_tag content = 'item.name'
\t\t\txpath='//h1[. > "é"]' /> <!-- Überschrift -->
\t</template>
\t<template name='Empty'/>
</icdl>
"""
SELECTORS = st.sampled_from([{"css": "#a b"}, {"xpath": "@x"}, {"after": "Größe: ≥"}, {"css": "a", "regex": "['\"],"}])


def change(model, draw, number):
    template = draw(st.sampled_from(list(model.templates)))
    groups = [entry for entry in model.templates[template].entries() if isinstance(entry, Group)]
    tags = draw(st.sampled_from([model.templates[template], *groups])).tags
    has, at = draw(st.sampled_from(list(model.concepts.values()))).has, draw(st.integers(0, len(tags)))
    match draw(st.sampled_from(["tag", "block", "remove", "select", "name", "field", "type", "url", "template"])):
        case "tag":
            tags.insert(at, Tag(content=f"item.f{number}", **draw(SELECTORS)))
        case "block":
            tags.insert(at, Group(kind="block", css=f".b{number}", tags=[Tag(css="a", reference="Item")] * (at % 2)))
        case "remove":
            del tags[at : at + 1]
        case "select" if at < len(tags) and isinstance(tags[at], Tag):
            tags[at] = Tag(content=tags[at].content, reference=tags[at].reference, **draw(SELECTORS))
        case "name" if at < len(tags) and getattr(tags[at], "content", None):
            tags[at] = tags[at].changed(content=f"item.n{number}")
        case "field":
            has.pop(draw(st.sampled_from([*has, ""])), None)
            has[f"f{number}"] = Has(type="date")
        case "type" if has:
            has[draw(st.sampled_from(list(has)))] = Has(type=draw(st.sampled_from(["text", "url"])))
        case "url":
            groups = model.urls.setdefault(template, {"": []})
            next(iter(groups.values())).append(Url(pattern=f"/[a-z]{{1,{number + 1}}}"))
        case "template":
            model.concepts[f"c{number}"] = Concept(has={"a": Has()})
            model.templates[f"T {number}"] = Template(tags=[Tag(content=f"c{number}.a", css="p")])


@pytest.mark.parametrize("text", [SHOP, TERSE, XML, PLAIN_XML], ids=["yaml", "terse", "xml", "plain xml"])
@settings(max_examples=60)
@given(st.data())
def test_any_change_is_made_in_place_and_keeps_the_comments(text, data):
    source = Source(file_content(text), "t")
    wanted = Source(source.content, "t").model
    for number in range(data.draw(st.integers(1, 3))):
        change(wanted, data.draw, number)
    new = patched_text(source, wanted)
    assert Source(file_content(new), "t").model == wanted
    for comment in ("# Mine", "# what is sold", "# Prices move", "# The end", "<!-- <template> -->", "Überschrift"):
        assert new.count(comment) == text.count(comment)


def test_only_the_edited_lines_change():
    source = Source(TERSE.encode(), "t")
    wanted = Source(source.content, "t").model
    wanted.concepts["review"].has["text"] = Has()
    wanted.templates["Other"].tags[-1].tags.append(Tag(content="review.text", css="#text"))
    lines = [line for line in ndiff(TERSE.split("\n"), patched_text(source, wanted).split("\n")) if line[0] in "+-"]
    assert lines == ["+             text: text", "+             - review.text: '#text'"]


@pytest.mark.parametrize(
    "content",
    [PLAIN_XML.encode("latin-1"), SHOP.replace("\n", "\r\n", 9).encode("utf-8-sig"), XML.encode("utf-16")],
    ids=["latin-1", "mixed line ends", "utf-16"],
)
def test_a_file_keeps_its_encoding_and_line_ends(content):
    assert file_content(file_text(content), content) == content
    wanted, name = Source(content, "t").model, "item.name"
    wanted.templates["Item"].tags.append(Tag(content=name, after="Größe ≥"))
    changed = Source(patched(Source(content, "t"), wanted), "t")
    assert changed.model == wanted
    wanted.templates["Item"].tags.pop()
    assert patched(changed, wanted).replace(b' xmlns:x="urn:icdl:extensions"', b"") == content


def test_characters_that_could_not_be_read_are_not_saved_over():
    content = "host: a.example\nontology: Größe\n".encode("cp1252")
    with pytest.raises(InputError, match=r"not UTF-8, and \ufffd on line 2"):
        file_content(file_text(content) + "# a note\n", content)
    assert file_content("ontology: Größe\n", content).decode() == "ontology: Größe\n"
    meant = "ontology: \ufffd\n".encode("utf-16")
    assert file_content(file_text(meant), meant) == meant


def test_changes_far_apart_in_a_long_file_of_like_lines_are_merged():
    base = "".join(f"  T{n}:\n    urls: /.*\n    tags:\n      - a.b: h1\n" for n in range(100))
    mine, theirs = (base.replace(f"T{n}:\n    urls: /.*", f"T{n}:\n    urls: /{n}") for n in (5, 7))
    assert merged(base, mine, theirs) == (mine.replace("T7:\n    urls: /.*", "T7:\n    urls: /7"), 0)


def test_two_changes_are_merged_and_a_clash_keeps_both():
    assert merged("a\nb\nc\n", "A\nb\nc\n", "a\nb\nc\nd") == ("A\nb\nc\nd\n", 0)
    assert merged("a\nb\n", "a\nx\n", "a\ny\n") == ("a\n<<<<<<< your text\nx\n=======\ny\n>>>>>>> the saved file\n", 1)
