import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from icdl.xpath.jsondata.scripts import assigned
from pml.json_node import COMPUTED


@pytest.mark.parametrize(
    ("script", "values"),
    [
        ("var metadata = 1, a.meta = 2, $meta = 3; meta == 4; meta => 5; meta += 6", []),
        ("// meta = 1\n/* meta = 2 */ f('meta = 3', `meta = 4`, /'meta = 5/); let meta = 6", [6]),
        ("window.meta = 1; window['meta'] = 2\n(go)(); self.meta=-.5e1", [1, 2, -5.0]),
        ("meta = window.meta || {a: 1}", [{"a": 1}]),
        ("meta = {t: 'a }; \"b\"', 7: [1,,0x1f,], /* c */ u: undefined, y: !0}; go({})",
         [{"t": 'a }; "b"', "7": [1, None, 31], "u": None, "y": True}]),
        (r"""meta = JSON.parse('{"a": "It\'s \\"\x41\\" \ud83d\ude00"}')""", [{"a": 'It\'s "A" 😀'}]),
        ("meta = {a: f(1, {b: ')'}), c() {return /}/}, ...d, e: 'x' + y, g: `${h}`, i: 1}",
         [dict.fromkeys("aceg", COMPUTED) | {"i": 1}]),
        ("meta = 'a' + b; meta = [1].map(f); meta = 10n; meta = 010", [COMPUTED] * 4),
    ],
)  # fmt: skip
def test_what_a_script_assigns(script, values):
    assert list(assigned(script, "meta")) == values


def test_a_name_may_have_dots():
    assert list(assigned("app.state = 1; window.app['state'] = 2; app.state.x = 3", "window.app.state")) == [1, 2]


@pytest.mark.parametrize(
    "script", ["a = {b: 1 c: 2}", "a = {b: 'x", "a = " + "[x," * 5000, "a = JSON.parse('{')", "a = [1;"]
)
def test_a_broken_literal_is_an_error(script):
    assert [type(value) for value in assigned(script, "a")] == [ValueError]


TEXTS = st.lists(st.sampled_from("a'\"`\\/*\n\x00{}]é😀"), max_size=6).map("".join)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | TEXTS,
    lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner),
    max_leaves=10,
)


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(VALUES, st.booleans())
def test_a_literal_that_holds_json_gives_what_json_does(value, in_ascii):
    text = json.dumps(value, ensure_ascii=in_ascii)
    assert list(assigned(f"a = {{own: {text}, parsed: JSON.parse({json.dumps(text)})}}", "a")) == [
        {"own": value, "parsed": value}
    ]
