import json

import pytest

from pml.document import read_html
from pml.engine import Segmenter, generic
from pml.html.metadata.fields import FIELDS, page_metadata
from pml.rules.reader import read_rules
from pml.rules.thresholds import read_thresholds

STORY = "<p>" + "The tide comes in twice a day, and the harbour fills with boats from the islands. " * 4 + "</p>"
HEAD = "<title>Spring tides explained | Harbour Post</title>"
H1 = "<h1>Spring tides explained</h1>"


def described(html, url="https://harbourpost.example/a"):
    segmentation = generic().segment(read_html(html, url))
    found = page_metadata(segmentation)
    assert segmentation.problems == []
    return found


def linked(data):
    return f'<script type="application/ld+json">{json.dumps(data)}</script>'


def test_every_field():
    head = "<meta name=Description content=' Why  tides vary. '><meta property=og:site_name content='Harbour Post'>"
    head += "<meta property=og:image content=/tide.png><link rel=Canonical href=/tides>"
    byline = "<p>By Ada Marsh, 4 March 2021</p><p>Updated 9 May 2022</p>"
    assert described(f"<html lang=en_gb>{HEAD}{head}{H1}{byline}{STORY}") == {
        "title": "Spring tides explained",
        "author": "Ada Marsh",
        "published": "2021-03-04",
        "language": "en-GB",
        "description": "Why tides vary.",
        "site": "Harbour Post",
        "modified": "2022-05-09",
        "image": "https://harbourpost.example/tide.png",
        "canonical": "https://harbourpost.example/tides",
    }


@pytest.mark.parametrize("html", ["", "<html lang='{{lang}}'><title> </title><meta name=author content=''><p>42"])
def test_a_page_that_says_nothing(html):
    assert described(html) == dict.fromkeys(FIELDS)


@pytest.mark.parametrize(
    "html",
    [
        HEAD,
        "<title>Harbour Post - Spring tides explained</title>",
        "<title>Spring tides explained | Guides | Harbour Post</title>",
        f"{HEAD}<h1>Harbour Post</h1>{H1}",
        f"{HEAD}<h1>Harbour Post</h1><h2>Spring tides explained</h2>",
        f"{HEAD}<h1>We love the sea</h1>",
        f"{HEAD}<h1>Spring tides explained<a href=#top>¶</a> <button>Copy link</button></h1>",
        f"<title>Ten facts about spring tides explained</title>{H1}",
        f"<title>Spring tides explained - A guide for those who sail - Sea</title>{H1}",
        f"{HEAD}<h1><span class=kicker>Moon and sea</span>Spring tides explained <small>Why they vary</small></h1>",
        f"<title>Spring tides explained for us at sea</title><h1><a href=/>For us at sea</a></h1>{H1}",
        f"<title>Harbour Post</title>{H1}",
        f"<svg><title>Logo</title></svg>{H1}",
        f"<title>Moon and sea</title><meta property=article:published_time content=2021-03-04>{H1}",
    ],
)
def test_title(html):
    assert described(html)["title"] == "Spring tides explained"


@pytest.mark.parametrize(
    ("html", "author"),
    [
        ("<meta name=author content='Ada Marsh'>", "Ada Marsh"),
        ("<p>Written by</p><p><a href=/x>Ada Marsh</a> and <a href=/y>Ben de Wit</a></p>", "Ada Marsh, Ben de Wit"),
        ("<p>4 March 2021 | by Ada Marsh, Senior Writer</p>", "Ada Marsh"),
        ("<p>Von Jörg Öller</p>", "Jörg Öller"),
        ("<div class=PostAuthor><span>Author:</span> <b>Ada Marsh</b> <i>Follow</i></div>", "Ada Marsh"),
        ("<p>Reviewed by <a class=author>Ben Wit</a></p><p>By <a>Ada Marsh</a></p>", "Ada Marsh"),
        ("<meta name=author content=HP><span itemprop=author><b itemprop=name>ada_77</b> 1,204</span>", "ada_77"),
        ("<div class=post><a class=username>ada</a></div><div class=post><a class=username>ben</a></div>", "ada"),
        (linked({"@type": "Article", "author": [{"name": "A. O&#39;Dea"}, "Ben Wit"]}), "A. O'Dea, Ben Wit"),
        (linked({"@graph": [{"@type": "WebPage", "author": {"@id": "#a"}}, {"@id": "#a", "name": "Ada"}]}), "Ada"),
        ("<meta name=author content='Ada Marsh'><meta name=author content='Ben Wit'>", "Ada Marsh, Ben Wit"),
        (linked({"@type": "Article", "author": {"givenName": "Ada", "familyName": "Marsh"}}), "Ada Marsh"),
        ("<p itemprop=author><i itemprop=givenName>Ada</i><i itemprop=familyName>Marsh</i>", "Ada Marsh"),
        ("<p><a rel=author>Ada Marsh</a><a rel=author>Ben Wit</a></p>", "Ada Marsh, Ben Wit"),
        (linked({"@type": "Article", "author": "Ada"}) + "<p>By Ada Marsh", "Ada Marsh"),
        (linked({"@type": "Article", "author": "Harbour Post"}) + "<p>By Ada Marsh", "Ada Marsh"),
        (linked({"@type": "Article", "headline": "Tides", "author": "Harbour Post"}), "Harbour Post"),
        ("<p class=byline><i>Veröffentlicht von</i> <a>Jörg Öller</a>", "Jörg Öller"),
        ("<p>作者：林海、王潮</p>", "林海, 王潮"),
        (f"<p>4 March 2021</p>{STORY * 5}<p>Text: Ada Marsh</p>", "Ada Marsh"),
        ("<meta name=author content='Harbour Post Ltd'>", None),
        ("<meta name=author content='Super User'>", None),
        ("<meta property=article:author content='https://social.example/ada'>", None),
        ("<p>By default, tides are semidiurnal.</p>", None),
        ("<p>Photo by Ben Wit</p><p>Sort by Price</p>", None),
        ("<h2><a href=/b>Ten boats that we liked</a></h2><p class=byline>By Ben Wit</p>", None),
        (linked({"@type": "Product", "name": "Oar", "review": {"author": "Ben"}}) + "<p class=author>Ben Wit", None),
        ("<div itemprop=review><span itemprop=author>Ben Wit</span></div>".replace("<div", STORY * 5 + "<div"), None),
        (linked({"@type": ["Article", 7], "author": {"name": {"x": 1}, "@id": []}}), None),
    ],
)
def test_author(html, author):
    assert described(HEAD + H1 + html + STORY)["author"] == author


@pytest.mark.parametrize(
    ("html", "published"),
    [
        (linked({"@type": "BlogPosting", "datePublished": "2021-03-04T23:00:00-08:00"}), "2021-03-04"),
        (linked({"@type": "BlogPosting", "datePublished": "Mar 4, 2021"}), "2021-03-04"),
        ("<time datetime=2021-03-04T10:00Z>3 years ago</time>", "2021-03-04"),
        ("<p>Updated 9 May 2022</p><p>Published 4 March 2021</p>", "2021-03-04"),
        ("<p><b>Joined:</b> 9 May 2012</p><p>4 March 2021</p>", "2021-03-04"),
        ("<p>By Ada Marsh</p><p>Last updated: 9 May 2022</p>", "2022-05-09"),
        ("<html lang=de><p>04.03.2021</p>", "2021-03-04"),
        ("<p>04.03.2021</p>", "2021-03-04"),
        ("<html lang=en><p>Donnerstag, 4. März 2021</p>", "2021-03-04"),
        ("<p>Updated 9 May 2022, published 4 March 2021</p>", "2021-03-04"),
        ("<html lang=de><p>Stand: 9. Mai 2022</p><p>4. März 2021</p>", "2021-03-04"),
        ("<time class=updated datetime=2022-05-09></time><time datetime=2021-03-04></time>", "2021-03-04"),
        (f"<html lang=fr>{STORY * 5}<p>Publié le <b>4 mars 2021</b></p>", "2021-03-04"),
        (STORY.replace("<p>", "<p>Whitby, 4 March 2021 – "), "2021-03-04"),
        (linked({"@type": "Article", "datePublished": "2025-01-01"}) + "<p>4 March 2021</p>", "2021-03-04"),
        (linked({"@type": "WebPage", "datePublished": "2021-03-04"}), None),
        (f"{STORY * 5}<p>Posted 4 March 2021</p><p>Posted 9 May 2022</p>", None),
        (linked([{"@type": "Product", "name": "Oar"}, {"@type": "WebPage", "datePublished": "2021-03-04"}]), None),
        ("<html lang=en><p>03/04/2021</p>", None),
        ("<p>Last updated: 9 May 2022</p>", None),
        ("<p>Offer ends 9 May 2022</p><p>© 2021</p>", None),
        ("<meta property=article:published_time content=1970-01-01T00:00:00Z>", None),
        ("<p>The great flood of 31 January 1953 drowned the low farms along the coast, and nobody was warned.", None),
        ("<h2><a href=/b>Ten boats that we liked</a></h2><time datetime=2021-03-04></time>", None),
    ],
)
def test_published(html, published):
    assert described(HEAD + H1 + html + STORY)["published"] == published


def test_a_date_in_the_address():
    assert described(HEAD, "https://a.example/2021/03/04/spring-tides")["published"] == "2021-03-04"
    assert described(HEAD, "https://a.example/news/20210304-tides.html")["published"] == "2021-03-04"
    assert described(HEAD, "https://a.example/calendar/2021-03-04")["published"] is None
    assert described(HEAD, "https://archive.example/web/20210304101500/http://a.example/tides")["published"] is None


def test_the_address_settles_the_order_of_day_and_month_and_the_time_zone():
    assert described(f"{H1}<p>03/04/2021", "https://a.example/2021/04/tides")["published"] == "2021-04-03"
    stamp = "<meta property=article:published_time content=2021-03-05T02:00:00Z>"
    assert described(stamp, "https://a.example/2021/03/04/tides")["published"] == "2021-03-04"
    assert described(stamp, "https://a.example/2021/03/01/tides")["published"] == "2021-03-05"


def test_a_front_page_has_no_date_or_author_of_its_teasers():
    found = described(f"{HEAD}{H1}<p>By Ada Marsh, 4 March 2021</p>", "https://harbourpost.example/")
    assert (found["author"], found["published"]) == (None, None)


@pytest.mark.parametrize(
    ("html", "field", "value"),
    [
        (linked({"@type": "Article", "dateModified": "2022-05-09T10:00:00Z"}), "modified", "2022-05-09"),
        ("<html lang=es><p>Actualizado: 9 de mayo de 2022</p>", "modified", "2022-05-09"),
        ("<p>4 March 2021</p>", "modified", None),
        (
            linked([{"@type": "Article", "image": {"@id": "#i"}}, {"@id": "#i", "name": "Tide", "url": "/t.png"}]),
            "image",
            "https://harbourpost.example/t.png",
        ),
        ("<meta property=og:image content='{{image}}'><meta name=twitter:image content=data:,>", "image", None),
        ("<meta property=og:url content=//harbourpost.example/b>", "canonical", "https://harbourpost.example/b"),
        ("<meta property=og:url content=https://harbourpost.example/>", "canonical", None),
        ("<link rel=canonical href='javascript:go()'>", "canonical", None),
    ],
)
def test_modified_image_and_canonical(html, field, value):
    assert described(HEAD + H1 + html + STORY)[field] == value


def test_sources_that_agree_outvote_a_stronger_one():
    stale = linked({"@type": "Article", "datePublished": "2025-01-01"})
    html = f"{HEAD}{stale}<meta name=date content=2021-03-04>{H1}<p>4 March 2021</p>"
    assert described(html)["published"] == "2021-03-04"


def test_own_rules_come_first():
    rules = b"""<rules><use set="metadata"/>
      <rule context="/"><setMetadata name="Author" content="//i"/></rule></rules>"""
    thresholds = b"<thresholds><threshold context='/'><metadata><bestWeight/></metadata></threshold></thresholds>"
    segmenter = Segmenter(read_rules(rules, "r"), read_thresholds(thresholds, "t"))
    found = page_metadata(segmenter.segment(read_html(f"{H1}<meta name=author content=Ben><i>Ada</i>")))
    assert (found["title"], found["author"]) == ("Spring tides explained", "Ada")


def test_a_name_that_was_written_as_json_twice_loses_its_quotes():
    data = linked({"@type": "Article", "author": {"name": '"Ada Marsh"'}})
    assert described(f"{HEAD}{data}{H1}{STORY}")["author"] == "Ada Marsh"


def test_a_post_with_its_author_in_a_class_is_no_byline():
    post = f"<div class='hentry guest_author-7'><b>Spring Tides</b><p>Author: Ada Marsh</p>{STORY}</div>"
    assert described(f"{HEAD}{H1}{post}")["author"] == "Ada Marsh"


def test_a_title_loses_the_site_before_its_colon():
    page = f"<title>Harbour Post: Why the spring tides run high</title>{STORY}"
    assert described(page)["title"] == "Why the spring tides run high"
