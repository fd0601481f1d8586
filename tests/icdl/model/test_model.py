import pickle
import subprocess
import sys

import pytest

from icdl.forms.source import Source, TemplateError
from icdl.model.base import PartError
from icdl.model.requests import Rendering
from icdl.model.template import Group, Tag


def test_parsing_by_a_template_imports_no_more_than_it_needs(tmp_path):
    (file := tmp_path / "t.yaml").write_text(
        "host: a.example\nconcepts: {i: {has: [n]}}\ntemplates: {T: {urls: /.*, tags: [i.n: h1]}}"
    )
    script = f"""
import sys
from icdl import Registry
registry = Registry({str(tmp_path / "registry")!r})
registry.register({str(file)!r})
print(registry.parse("https://a.example/", "<h1>Wren</h1>").to_dict()["entities"][0]["n"])
print({{"babel", "rdflib"}} & {{*sys.modules}})
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "Wren\nset()\n"


@pytest.mark.parametrize(("text", "value"), [("yes", True), ("True", True), ("ON", True), ("no", False), ("0", False)])
def test_a_flag_is_read_from_text(text, value):
    assert Tag.from_data({"content": "a.b", "css": "p", "many": text}).many is value


@pytest.mark.parametrize("text", [" 30 ", "+30", "030", "30.0", "3_0"])
def test_a_number_is_read_from_text(text):
    assert Rendering.from_data({"scroll": text}).scroll == 30


def test_every_mistake_is_listed_with_its_line():
    text = """host: a.example
concepts:
  i:
    has:
      "": text
templates:
  T:
    paging: {step: x, start: -1}
    tags:
      - block: li
        tags:
          - i.n: {css: "", many: maybe}
          - i.n: {attribute: href}
"""
    with pytest.raises(TemplateError) as raised:
        _ = Source(text.encode(), "f").model
    assert str(raised.value).splitlines() == [
        "f:5: a name is empty",
        "f:8: 'parameter' is missing",
        "f:8: step is 'x'; expected a whole number",
        "f:8: start: Input should be greater than or equal to 0",
        "f:12: 'css' is empty",
        "f:12: many is 'maybe'; expected true or false",
        "f:13: a tag needs an XPath, an id, a CSS selector, a label to come after, a column or json",
    ]


def test_a_part_made_in_code_is_checked_too():
    with pytest.raises(PartError, match="'content' is empty"):
        Tag(content="", css="p")


def test_text_of_a_subclass_is_held_as_plain_text():
    class Code(str):
        pass

    tag = Tag(content="a.b", css="p", currency=Code("EUR"), map={Code("a"): Code("b")})
    assert {type(text) for text in (tag.currency, *tag.map, *tag.map.values())} == {str}


def test_parts_are_equal_wherever_they_stand_and_after_pickling():
    tag = Tag(content="a.b", css="p", line=3)
    block = Group(kind="block", css="li", tags=[tag], line=2)
    assert pickle.loads(pickle.dumps(block)).tags[0].line == 3
    assert block == Group(kind="block", css="li", tags=[tag.changed(line=9)])
    assert (tag != tag.changed(line=9), tag != tag.changed(many=True)) == (False, True)


def test_a_page_with_no_template_does_not_build_the_model(tmp_path):
    script = f"""
import sys
from icdl import Registry
result = Registry({str(tmp_path)!r}).parse("https://a.example/", "<p>A wren sang.")
print(result.text().strip(), "pydantic" in sys.modules)
"""
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "A wren sang. False\n"
    )


def test_a_mistake_in_a_currency_is_told_once():
    with pytest.raises(PartError) as raised:
        Group(
            kind="block",
            css="li",
            tags=[
                {"kind": "tag", "content": "a.b", "css": "p", "currency": "", "line": 2},
                {"kind": "tag", "content": "a.b", "css": "p", "currency": {"json": "", "line": 4}, "line": 3},
                {"css": "p", "line": 5},
            ],
        )
    assert raised.value.mistakes == [
        ("'currency' is empty", 2),
        ("'json' is empty", 4),
        ("2: Input is of no kind that can stand here", 5),
    ]
