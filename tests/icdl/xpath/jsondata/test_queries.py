import random

import jsonpath_rfc9535
import pytest

from icdl.xpath.jsondata.queries import compile_path, find
from pml.document import read_html
from pml.json_node import JsonNode
from pml.json_text import JsonError

SEGMENTS = [
    *".a .b .* ..a ..* [0] [-1] [::-1] ['b','a'] ..[1] [?@.a] [?@>1] [?@.a==$.b] ..[?length(@)==2]".split(),  # noqa: SIM905
    "[?match(@, 'x.')]",
    "[?search(@.a, '[xz]')]",
]


def made_up(chance, depth=4):
    if not depth or chance.random() < 0.2:
        return chance.choice([1, 2, "xy", "x\r", "z", True, None])
    members = [made_up(chance, depth - 1) for _ in range(chance.randrange(4))]
    return members if chance.random() < 0.5 else dict(zip("abc", members, strict=False))


def test_counting_steps_changes_no_answer_of_the_library():
    chance, document, answered = random.Random(1), read_html(""), 0
    for _ in range(1500):
        value, path = made_up(chance), "$" + "".join(chance.choices(SEGMENTS, k=chance.randint(1, 3)))
        wanted = [(node.location, node.value) for node in jsonpath_rfc9535.find(path, value) if node.value is not None]
        start = JsonNode.top(document.root, "", document.tree, value, 0)
        assert [(node.steps, node.value) for node in find(path, start, document)] == wanted, path
        answered += bool(wanted)
    assert answered > 200


@pytest.mark.parametrize(
    ("path", "message"),
    [("a[?@.b ==", "bad JSONPath"), ("offers.@type", r"as \['@type'\]"), ("a" + ".a" * 100, "more than 100 segments")],
    ids=["cut", "name", "long"],
)
def test_a_bad_path_says_why(path, message):
    with pytest.raises(JsonError, match=message):
        compile_path(path)
