import pytest
from servers import serving

from registry import Registry

RULES = """\ufeff# A made-up site\r
title: //h2[@class='head']\r
Author: //a[@rel='author']
date: substring-after(//p[@id='when'], 'Filed')
body: //div[@id='gone']
body: //div[@id='story']
strip: //aside
strip_id_or_class: 'promo'
strip_image_src: /pixel
next_page_link: //a[@class='next']
single_page_link: //a[@class='all']/@href
find_string: <x-para>
replace_string: <p>
replace_string(colour): color
http_header(User-Agent): Reader/1
test_url: https://news.example/a
titel: //h1
body: //div[
wrap_in(blockquote): //q
"""
PAGE = """<title>From the title</title><h2 class=head>Tides</h2><a rel=author>ann</a><a rel=author>bo</a>
<p id=when>Filed 3 March 2026</p><div id=story><x-para>The colour of the sea.<aside>Aside</aside>
<p class=a-promo>Buy</p><img src=/pixel.gif><img src=/sea.jpg></div>
<a class=next href=?p=2>2</a><a class=all href=?all>All</a>"""


@pytest.fixture
def imported(icdl, tmp_path):
    (tmp_path / ".news.example.txt").write_text(RULES, encoding="utf-8", newline="")
    return icdl("import", "fivefilters", ".")


def test_every_directive(imported):
    result = Registry().parse("https://m.news.example/a", PAGE.encode())
    assert list(result.entities[0].values())[2:] == ["Tides", ["ann", "bo"], "2026-03-03"]
    assert result.markdown() == "# From the title\n\nThe color of the sea.\n\n![](https://m.news.example/sea.jpg)\n"
    assert [(link["rel"], link["url"][-4:]) for link in result.links] == [("next", "?p=2"), ("single", "?all")]
    assert result.problems == []


def test_each_line_that_is_left_out_is_reported(imported):
    lines = imported.err.splitlines()
    assert (imported.code, [line.split(": ")[1] for line in lines]) == (
        0,
        [f".news.example.txt:{n}" for n in (17, 18, 19)],
    )
    assert "did you mean 'title'" in lines[0]


@pytest.mark.parametrize("stale", ["", "<div id=story>Share</div>"])
def test_a_stale_rule_falls_back_with_a_warning(imported, stale):
    result = Registry().parse("https://news.example/a", f"<title>Tides</title>{stale}<p>{'The sea comes in. ' * 60}")
    assert (result.entities[0]["title"], result.text().count("sea"), result.ok) == ("Tides", 60, True)
    assert [problem.code for problem in result.problems] == ["no-content"]


def test_its_headers_are_sent(imported, icdl, tmp_path):
    with serving(lambda request: (200, {}, f"<div id=story>{request.headers['User-Agent']}")) as site:
        (tmp_path / "t.xml").write_text(
            icdl("show", "*.news.example", "--to", "xml").out.replace("*.news.example", site)
        )
        assert Registry.from_templates("t.xml").parse(site).text() == "Reader/1"


@pytest.fixture
def with_rules(icdl, tmp_path):
    def parse(rules, html):
        (tmp_path / "news.example.txt").write_text(rules)
        return icdl("import", "fivefilters", "news.example.txt").err, Registry().parse("https://news.example/a", html)

    return parse


@pytest.mark.parametrize("strip", ["strip: //aside", "strip_id_or_class: teaser", "strip: //aside/*"])
@pytest.mark.parametrize("bodies", ["body: //div", "body: //aside/div\nbody: //main/div"])
def test_a_body_in_something_stripped_is_not_the_text(with_rules, strip, bodies):
    _, result = with_rules(f"{bodies}\n{strip}", "<aside class=teaser><div>Teaser</div></aside><main><div>Story</div>")
    assert result.text() == "Story"


@pytest.mark.parametrize(("notice", "links"), [("", ["next"]), ("<h3>Leaving</h3>", ["next", "single"])])
def test_a_link_rule_keeps_its_condition(with_rules, notice, links):
    rules = "next_page_link: //a[2]\nsingle_page_link: //a[1]\nif_page_contains: //h3[. = 'Leaving']"
    warnings, result = with_rules(rules, f"<title>T</title>{notice}<a href=/out>Out</a><a href=/2>2</a>")
    assert ([link["rel"] for link in result.links], "warning" in warnings) == (links, False)


def test_a_link_rule_whose_condition_is_broken_is_left_out(with_rules):
    warnings, result = with_rules(
        "single_page_link: //a\nif_page_contains: //h3[", "<title>T</title><a href=/out>Out</a>"
    )
    assert (result.links, "its link rule is left out too" in warnings) == ([], True)
