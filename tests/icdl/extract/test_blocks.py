"""Containers, repeatable blocks and references."""

import pytest


def plain(value):
    """Without the minted addresses."""
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items() if key != "@id"}
    return list(map(plain, value)) if isinstance(value, list) else value


def test_a_blank_cell_does_not_shift_a_column(parse):
    tags = """
    - block: tr
      tags: [{park.name: th}, {park.size: //td}]
    """
    html = "<table><tr><th>A<td>1<tr><th>B<tr><th> <td> <tr><th>D<td>4</table>"
    assert [(p["name"], p["size"]) for p in parse(tags, html).entities] == [("A", "1"), ("B", None), ("D", "4")]


def test_a_relative_path_may_leave_its_block(parse):
    tags = """
    - block: dt
      tags: [{park.name: .}, {park.size: {xpath: "following-sibling::dd[1]"}}]
    """
    parks = parse(tags, "<dl><dt>A<dd>1<dt>B<dd>2</dl>").entities
    assert [(park["name"], park["size"]) for park in parks] == [("A", "1"), ("B", "2")]


@pytest.mark.parametrize("tag", ["{id: c}", "b", "//b", "/html/body/ul/li/b"])
def test_other_selectors_are_kept_to_the_block(parse, tag):
    tags = f"""
    - bird.name: h1
    - container: ul.calls
      tags:
        - block: /html/body/ul/li
          tags:
            - bird.call: {tag}
    """
    item = "<li><b id=c>{}</b>".format
    html = (
        f"<h1>Owl</h1><ul class=calls>{item('hoot')}<li>-</ul><ul>{item('no')}</ul><ul class=calls>{item('hiss')}</ul>"
    )
    assert plain(parse(tags, html).entities) == [{"@type": "bird", "name": "Owl", "call": ["hoot", "hiss"]}]


def test_a_selector_can_match_the_block_itself(parse):
    assert parse("- block: a\n  tags: [{park.name: a}]", "<a>A</a>").entities[0]["name"] == "A"


def test_nothing_is_retried_from_the_root(parse):
    result = parse("- container: aside\n  tags: [{bird.name: //h1}]", "<h1>No</h1><aside></aside>")
    assert (result.entities[0]["name"], result.ok) == (None, False)


def test_blocks_nest_in_their_owner_or_stand_after_it(parse):
    tags = """
    - block: aside
      tags: [{park.name: .}]
    - bird.name: h1
    - block: section
      tags:
        - sighting.count: "@data-n"
        - block: i
          tags: [{watcher.name: .}]
    """
    html = "<aside>Moor</aside><h1>Owl</h1><section data-n=2><i>a</i><i>b</i></section><section data-n=2></section>"
    watchers = [{"@type": "watcher", "name": name} for name in "ab"]
    sightings = [{"@type": "sighting", "count": 2, "watcher": listed} for listed in (watchers, [])]
    result = parse(tags, html)
    assert plain(result.entities) == [
        {"@type": "bird", "name": "Owl", "sighting": sightings},
        {"@type": "park", "name": "Moor"},
    ]
    assert len({sighting["@id"] for sighting in result.entities[0]["sighting"]}) == 2


def test_many_alike_problems_are_summed_up(parse):
    result = parse("- block: li\n  tags: [{sighting.count: .}]", "".join(f"<li>{'m' * n}" for n in range(1, 31)))
    assert len(result.problems) == 6
    assert "25 more" in result.problems[-1].message


PARK = """
Park:
  urls: /park/(park.id[0-9]+)
  tags: [{park.name: h2}]
"""


def test_a_reference_on_a_link_is_for_a_crawl(parse):
    html = "<a href=../park/3>A</a><a href=/park/3>A</a><a href=/shop>B</a><a href=//other.example/park/4>C</a>"
    result = parse("- {css: a, reference: Park}", html, more=PARK)
    assert (result.links, result.problems) == ([{"url": "https://birds.example/park/3", "template": "Park"}], [])


@pytest.mark.parametrize(
    "tag",
    [
        "{css: a, reference: Park}",
        "{xpath: //a/@href, reference: Park}",
        "{block: li, tags: [{css: a, reference: Park}]}",
        "{css: script, json: to, reference: Park}",
    ],
)
@pytest.mark.parametrize(("last", "codes"), [("/parks/4", ["no-match"]), ("/park/4", [])])
def test_links_that_all_lead_elsewhere_give_one_warning(parse, tag, last, codes):
    data = f'<script type=application/json>{{"to": ["/parks/3", "{last}"]}}</script>'
    html = f"<h1>Owl</h1><li><a href=/parks/3>A</a><li><a href={last}>B</a></li>{data}"
    problems = parse(f"- bird.name: h1\n- {tag}", html, more=PARK).problems
    assert [problem.code for problem in problems] == codes
    assert all(problem.message.endswith("such as https://birds.example/parks/3") for problem in problems)


def test_a_link_that_holds_the_other_templates_fields_has_not_gone_astray(parse):
    result = parse("- {css: a, reference: Park}", "<a href=/shop><h2>Moor</h2></a>", more=PARK)
    assert (plain(result.entities), result.problems) == ([{"@type": "park", "name": "Moor"}], [])


def test_a_reference_elsewhere_is_applied_in_place(parse):
    result = parse("- {css: aside, reference: Park}", "<h2>No</h2><aside><h2>Moor</h2></aside>", more=PARK)
    assert (plain(result.entities), result.links) == ([{"@type": "park", "name": "Moor"}], [])


def test_a_template_with_no_urls_adds_to_the_pages_entity(parse):
    html = "<h1>Owl</h1><q>No</q><div><q>hoot</q></div>"
    result = parse("- bird.name: h1\n- {css: div, reference: Calls}", html, more="Calls: {tags: [{bird.call: //q}]}")
    assert plain(result.entities) == [{"@type": "bird", "name": "Owl", "call": "hoot"}]


THREAD = """
Posts:
  tags:
    - block: ./li
      tags: [{post.text: ./b}, {xpath: ul, reference: Posts}]
"""


@pytest.mark.parametrize(("depth", "read", "codes"), [(3, 3, []), (15, 12, ["too-deep"])])
def test_a_template_can_refer_to_itself(parse, depth, read, codes):
    html = "".join(f"<ul><li><b>{level}</b>" for level in range(depth))
    concepts = " {post: {has: [text, post]}}"
    result = parse("- {xpath: /html/body/ul, reference: Posts}", html, more=THREAD, concepts=concepts)
    texts, posts = [], result.entities
    while posts:
        texts, posts = [*texts, posts[0]["text"]], posts[0].get("post")
    assert (texts, [problem.code for problem in result.problems]) == ([str(level) for level in range(read)], codes)
