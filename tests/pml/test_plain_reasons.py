"""`explain` in plain lines."""

import re
from itertools import permutations

import numpy as np
import pytest

from pml.rules.attribution import Attribution
from pml.rules.table import Table

PROSE = "".join(
    f"<p>Moss number {n} grows on the north side of the wall, where the stone stays damp." for n in range(9)
)
LINKS = "<p id=links>See <a href=/a>ten more plants for walls</a> or <a href=/b>the shop</a></p>"
PAGE = f"<article><h1>Moss</h1>{PROSE}</article><div class=related>{LINKS}</div><p hidden id=secret><b>Sent.</b></p>"
PAGE += "<footer><p>All rights <b>reserved</b></footer>"


@pytest.fixture
def explain(icdl, tmp_path):
    (tmp_path / "p.html").write_text(PAGE)
    return lambda *flags: icdl("explain", "https://notes.example/a", "--html", "p.html", "--select", *flags)


def test_the_shares_are_shapley_values():
    chance = np.random.default_rng(0)
    numbers, names = chance.integers(0, 3, (3, 7)).astype(float), "abc"
    branches = [((), 0.5), ((("a", 1, 2), ("b", 0, 1), ("c", 1, 9)), 2.0), ((("a", 0, 0), ("c", 2, 2)), -3.0)]

    def weight(values):
        return sum(w for tests, w in branches if all(low <= values[names.index(n)] <= high for n, low, high in tests))

    attribution = Attribution(Table(range(7), names, numbers), branches)
    for column, own in enumerate(numbers.T):
        wanted = dict.fromkeys(names, 0.0)
        for order, other in ((order, other.copy()) for order in permutations(range(3)) for other in numbers.T):
            for row in order:
                before, other[row] = weight(other), own[row]
                wanted[names[row]] += (weight(other) - before) / 6 / 7
        assert attribution.of(column) == pytest.approx(wanted)
        assert attribution.average + sum(wanted.values()) == pytest.approx(weight(own))


def test_a_few_plain_lines_add_up(explain):
    out = explain("#links").out
    total, lines = re.search(r"content Text  dropped at (\S+).*\n((?:  .*\n)+?)  threshold", out).groups()
    weights = [float(line.split()[0]) for line in lines.splitlines()]
    assert 3 <= len(weights) <= 7
    assert sum(weights) == pytest.approx(float(total))
    assert "@load" not in lines


def test_the_json_has_both_the_rules_and_the_reasons(explain):
    decisions = explain("p", "--to", "json").json()
    assert {"content", "structure", "presentation"} <= {decision["dimension"] for decision in decisions}
    for decision in decisions:
        for key in ("rules", "reasons"):
            assert sum(line["weight"] for line in decision[key]) == pytest.approx(decision["weight"])


def test_the_raw_rules_are_behind_a_flag(explain):
    assert explain("#links", "--rules").out.count("@load:length") < explain("#links", "--all").out.count("@load:length")
    assert "lighter rules" in explain("#links", "--rules").out


def test_hidden_text_is_explained(explain):
    assert "presentation Unseen  declared" in explain("#secret").out


def test_a_part_of_a_block_or_of_the_frame_shows_the_decision_on_the_whole(explain):
    assert "/p  content Text  dropped" in explain("#links a").out
    assert "-9.00  it is the page's own header, footer" in explain("footer b").out


def test_what_is_inside_hidden_text_is_explained(explain):
    out = explain("#secret b").out
    assert "presentation Unseen  declared" in out
    assert "content Text  dropped" in out and "no reader sees it" in out and "kept" not in out


def test_an_element_that_was_judged_in_parts_shows_the_first_of_them(explain):
    assert "/div/p  content Text  dropped" in explain(".related").out


def test_the_metadata_has_plain_reasons(icdl, tmp_path):
    (tmp_path / "p.html").write_text(f"<title>Moss</title><h1>Moss</h1><p>By Ada Marsh, 4 March 2021</p>{PROSE}")
    decisions = icdl("explain", "https://notes.example/a", "--html", "p.html", "--to", "json").json()
    said = {one["name"]: one["reasons"][0]["text"] for one in decisions if one["dimension"] == "metadata"}
    assert said["Author"] == "it follows a label such as By, near the headline"
    assert said["Published"] == "it stands near the headline"


@pytest.mark.parametrize(
    ("tags", "select", "said"),
    [
        ("Content: article", "footer p", "outside what the template names as Content"),
        ("Content: body", "#secret", "it is hidden"),
        ("Content: body, Menu: .related", "#links", "marked as Menu"),
        ("Menu: article", "article p", "marked as Menu"),
        ("Content: article", "article p", "content Text  kept"),
    ],
)
def test_with_a_template_only_what_is_in_the_result_is_kept(explain, tmp_path, tags, select, said):
    (tmp_path / "t.yaml").write_text(f"host: notes.example\ntemplates: {{T: {{urls: /a, tags: [{tags}]}}}}")
    out = explain(select, "--template", "t.yaml").out
    assert (said in out, "content Text  kept" in out) == (True, "kept" in said)
