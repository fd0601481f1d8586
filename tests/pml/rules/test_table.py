"""A rule on a plugin's table gives what it gives node by node."""

import random
from dataclasses import replace

import numpy as np
import pytest

from pml.document import read_html
from pml.engine import Segmenter, installed
from pml.errors import InputError
from pml.plugins import Plugin
from pml.rules.indicate import Run, solve
from pml.rules.loading import LoadPhase
from pml.rules.model import Load
from pml.rules.reader import read_rules
from pml.rules.table import Table
from pml.rules.thresholds import read_thresholds


def both_ways(segmenter, document):
    weights = []
    for needs in (segmenter.needs, None):
        with LoadPhase(segmenter.rules, document, needs) as loaded:
            assert bool(loaded.tabulated) == bool(needs)
            weights.append(list(solve(Run(segmenter.rules, document).indicate(loaded.tabulated)).items()))
    assert "load:" not in document.tree.serialize()
    return weights


def random_body(chance, depth):
    def test():
        return f"@load:{chance.choice('ab')} {chance.choice(['=', '&lt;', '&lt;=', '>', '>='])} {chance.randint(-2, 2)}"

    setter = f"<setContent name='{chance.choice('XY')}' weight='{chance.randint(-9, 9) / 10}'/>"
    tests = (" and ".join(test() for _ in range(chance.randint(1, 2))) for _ in range(3 * bool(depth)))
    branches = "".join(f"<whenever test='{text}'>{random_body(chance, depth - 1)}</whenever>" for text in tests)
    return setter * (depth < 2) + (branches and f"<check>{branches}</check>")


@pytest.mark.parametrize("seed", range(10))
def test_random_rules(seed):
    chance, document = random.Random(seed), read_html("<p>x" * (1500 if seed == 0 else 30))
    elements = document.tree.select("p")
    table = Table(elements, "ab", np.array([[chance.randint(-3, 3) for _ in elements] for _ in "ab"], dtype=float))
    other = "<rule context='p[not(@load:b > 0)]'><setContent name='X'/></rule>"
    rules = read_rules(
        f"<rules><rule context='*[@load:a]'>{random_body(chance, 2)}</rule>{other}</rules>".encode(), "r"
    )
    rules = replace(rules, loads=(Load("table", Plugin(lambda *_: table), {}, "r:1"),))
    fast, plain = both_ways(Segmenter(rules, ()), document)
    assert fast == plain != []


@pytest.mark.parametrize("seed", range(20))
def test_passing_over_light_nodes_changes_nothing(seed):
    chance, document = random.Random(seed), read_html("<p>x" * 60)
    elements = document.tree.select("p")
    table = Table(elements, "ab", np.array([[chance.randint(-3, 3) for _ in elements] for _ in "ab"], dtype=float))
    bodies = "".join(f"<rule context='*[@load:a]'>{random_body(chance, 2)}</rule>" for _ in range(2))
    rules = read_rules(f"<rules>{bodies}</rules>".encode(), "r")
    rules = replace(rules, loads=(Load("table", Plugin(lambda *_: table), {}, "r:1"),))
    keep = f"<select><weight {chance.choice(['ge', 'gt', 'lt', 'eq'])}='{chance.randint(-9, 9) / 10}'/></select>"

    def kept(context):
        text = f"<thresholds><threshold context='{context}'><content>{keep}</content></threshold></thresholds>"
        return Segmenter(rules, read_thresholds(text.encode(), "t")).segment(document).own

    assert kept(".") == kept("p")


def test_the_generic_content_rules():
    page = "<h1>Moss</h1><div class=menu><a href=/>Home</a></div>loose" + "<p>Moss grows slowly, and in shade. " * 30
    fast, plain = both_ways(installed("content"), read_html(page))
    assert fast == plain != []


def test_a_rule_off_the_table_can_lift_a_block_that_the_table_drops():
    lift = "<rule context='footer/p'><setContent name='Text' content='blocks:own(.)' weight='99'/></rule>"
    prose = "".join(f"<p>Moss number {n} grows slowly, and only in the shade of the north wall." for n in range(30))
    page = f"<article><h1>Moss</h1>{prose}</article><footer><p>All rights reserved</footer>"

    def kept(more):
        rules = read_rules(
            f"<rules><plugin name='blocks'/><include part='content-fitted'/>{more}</rules>".encode(), "r"
        )
        return {d.ref.text for d in Segmenter(rules, installed("content").thresholds).segment(read_html(page)).own}

    assert kept(lift) - kept("") == {"All rights reserved"}


@pytest.mark.parametrize("name", ["content", "../generic/content-fitted", "/etc/hostname"])
def test_only_an_installed_part_can_be_included(name):
    with pytest.raises(InputError, match=r"r:1.*no part .* is installed"):
        read_rules(f"<rules><include part='{name}'/></rules>".encode(), "r")
