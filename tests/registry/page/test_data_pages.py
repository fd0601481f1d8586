"""JSON and XML pages, from the request to the result."""

import json
from pathlib import Path

import pytest
from lxml import etree
from servers import serving

from registry import RawPage, Registry

FEED = (Path(__file__).parents[3] / "templates/@any/fixtures/rss/page.html").read_text("utf-8")
TEMPLATE = """
host: HOST
concepts: {item: {has: {name: text}}}
templates:
  Api:
    urls: /api(.json)?
    tags:
      - {block: {json: items}, tags: [{item.name: {json: name}}]}
      - Content: {json: body}
      - Next Page: {json: next}
  Stock:
    urls: /stock
    tags: [{block: //Item, tags: [{item.name: {xpath: Name}}]}, {Content: //Note}]
"""
API = {"items": [{"name": "Kettle"}], "body": "<h2>Sale</h2><p>All <b>kettles</b>.</p>", "next": None}
STOCK = "<Stock><Item><Name>Théière</Name></Item><Note>&lt;p>Low.&lt;/p></Note></Stock>"


def answer(request):
    if request.path == "/feed":
        return (
            200,
            {"Content-Type": "application/rss+xml"},
            FEED.replace("https://blog.example", "").replace("?paged=2", ""),
        )
    if request.path == "/api":
        return 200, {"Content-Type": "application/json"}, json.dumps(API | {"next": "?page=2"})
    if request.path == "/api?page=2":
        return 200, {"Content-Type": "application/json"}, json.dumps({"items": [{"name": "Trivet"}], "body": "More"})
    if request.path == "/stock":  # only the header says that this is XML
        return 200, {"Content-Type": "text/xml; charset=latin-1"}, STOCK.encode("latin-1")
    return (200, {}, "<h1>Moss</h1><p>It likes the north side.") if request.path.startswith("/moss") else (404, {}, "")


@pytest.fixture
def site(tmp_path):
    with serving(answer) as address:
        (tmp_path / "t.yaml").write_text(TEMPLATE.replace("HOST", address))
        yield address


def names(lines):
    return [entity["name"] for line in lines.splitlines() for entity in json.loads(line)["entities"]]


def test_a_crawl_of_a_feed_gives_its_entries_and_their_articles(icdl, site):
    feed, article = map(json.loads, icdl("crawl", f"{site}/feed").out.splitlines())
    assert [entity["title"] for entity in feed["entities"]] == ["Wall notes", "Moss & lichen", "Ferns"]
    assert article["url"] == feed["entities"][1]["url"] and "north side" in article["text"]


def test_the_media_type_travels_through_a_crawl_and_its_archive(icdl, site):
    crawled = icdl("crawl", f"{site}/api", f"{site}/stock", "--template", "t.yaml", "--warc", "pages.warc")
    assert sorted(names(crawled.out)) == ["Kettle", "Théière", "Trivet"]
    assert sorted(names(icdl("batch", "pages.warc", "--template", "t.yaml").out)) == ["Kettle", "Théière", "Trivet"]
    assert icdl("batch", "pages.warc").out == ""  # with no template, an archive's JSON and XML are passed over


def test_a_fixture_keeps_a_media_type_that_matters(icdl, site):
    assert icdl("register", "t.yaml", "--registry", "own").code == 0
    for path in ("api", "stock"):
        assert icdl("test", "--add", f"{site}/{path}", "--registry", "own").code == 0
    stored = {
        path.parent.name: json.loads(path.read_bytes()) for path in Path("own").glob("*/fixtures/*/expected.json")
    }
    assert {name: data.get("media_type") for name, data in stored.items()} == {"api": None, "stock": "text/xml"}
    assert icdl("test", "--registry", "own").code == 0


def test_a_folder_gives_its_feeds_and_the_json_that_has_a_template(icdl, site):
    Path("saved").mkdir()
    for name, text in {"api.json": json.dumps(API), "package.json": "{}", "news.rss": FEED}.items():
        Path("saved", name).write_text(text, "utf-8")
    done = icdl("batch", "saved", "--base-url", site, "--template", "t.yaml")
    assert [json.loads(line)["url"] for line in done.out.splitlines()] == [f"{site}/api.json", f"{site}/news.rss"]


def test_content_may_be_html_that_the_page_holds(icdl, site):
    registry = Registry.from_templates("t.yaml")
    assert registry.parse(f"{site}/api", json.dumps(API)).markdown().strip() == "## Sale\n\nAll **kettles**."
    assert registry.parse(RawPage(f"{site}/stock", STOCK, media_type="text/xml")).text().strip() == "Low."


@pytest.mark.parametrize(("body", "syntax"), [(json.dumps(API), "JSON"), ('<?xml version="1.0"?>' + STOCK, "XML")])
def test_with_no_template_the_page_has_no_text_and_says_why(body, syntax):
    result = Registry().parse("https://shop.example/a", body)
    assert result.to_dict("nquads,embedded,pmlp")["text"] == ""
    assert [etree.QName(part).localname for part in etree.fromstring(result.iml().encode())] == ["head", "body"]
    assert [f"the page is {syntax}" in problem.message for problem in result.problems] == [True]


@pytest.mark.parametrize(
    ("body", "titles"),
    [
        ("<rss><channel><title>a &lt; b</title><item><title><![CDATA[Tom&#8217;s]]></title></item></channel></rss>",
         ["a < b", "Tom\u2019s"]),
        ("<feed><title>&amp;amp;</title><entry><title type='html'>&lt;em>A&lt;/em> &amp;amp; B</title></entry></feed>",
         ["&amp;", "A & B"]),
    ],
)  # fmt: skip
def test_a_feeds_titles_are_plain_text(body, titles):
    assert [entity["title"] for entity in Registry().parse("https://a.example/feed", body).entities] == titles


def test_a_json_feeds_entry_has_the_feeds_authors_and_may_link_elsewhere():
    feed = {
        "version": "https://jsonfeed.org/version/1.1",
        "authors": [{"name": "A"}],
        "items": [{"external_url": "/b"}],
    }
    entry = Registry().parse("https://a.example/feed", json.dumps(feed)).entities[1]
    assert (entry["author"], entry["url"]) == (["A"], "https://a.example/b")


def test_a_sitemap_leads_to_its_pages_and_an_index_names_the_flag():
    result = Registry().parse(
        "https://a.example/s.xml", "<urlset><url><loc>/a</loc><image><loc>/i</loc></image></url></urlset>"
    )
    assert [link["url"] for link in result.links] == ["https://a.example/a"]
    index = Registry().parse("https://a.example/s.xml", "<sitemapindex><sitemap><loc>/a</loc></sitemap></sitemapindex>")
    assert "--sitemaps" in index.to_dict()["problems"][0]["message"]
