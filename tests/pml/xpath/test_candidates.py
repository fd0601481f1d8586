"""A search among candidates gives what the native evaluator gives on the whole tree."""

import pytest

from pml.document import read_html
from pml.xpath.candidates import with_candidates
from pml.xpath.expression import Expression
from pml.xpath.parser import parse

PAGE = """<html class=a><p class="a b" id=m-1>1<b class=ab>2</b><b class="A" data-x="a b">3</b><b class=a>4</b></p>
<div class=a id=m-2><i class="b a">5</i><i class="">6</i></div><template><p class=a>7</p></template>
<svg><a CLASS=a type=A>8</a></svg><input type=a><input type=A>"""


@pytest.mark.parametrize(
    ("path", "is_narrowed"),
    [
        ("//*[@class]", False),
        ("//*[@class = 'a']", True),
        ("//*[@type = 'a']", True),
        ("//*[@data-x = 'a b']", True),
        ("//*[@class = 'none']/b", True),
        ("//*[@class and contains(@class, 'a')][not(@id)]", True),
        ("//*[contains(@class, 'a')]//b", True),
        ("//*[starts-with(@id, 'm-')] | //*[@class = 'ab']", True),
        ("(//*[@class = 'a'])[last()]", True),
        ("/descendant::*[@class = 'a'][2]", True),
        ("//*[@class = 'a'][1]", False),
        ("//*[@class = 'a'][count(*)]", False),
        ("//*[@class = 'a'][position() = last()]", False),
        ("/descendant::*[@class = 'a' and position() = 5]", False),
        ("//*[contains(@class, '')]", False),
        ("//*[@class = '']", False),
        ("//*[@id or @type]", False),
    ],
)
def test_the_same_elements_are_found(path, is_narrowed):
    document = read_html(PAGE)
    assert bool(with_candidates(parse(path))[1]) == is_narrowed
    assert list(Expression(path).select(document)) == document.tree.xpath(path)
