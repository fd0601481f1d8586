"""Which links a crawl follows, and how it spells them."""

import pytest
from servers import serving

from icdl.urls.page_url import page_url
from registry import Registry
from registry.runs.batch.checkpoint import digest
from registry.runs.crawl.links import says_nofollow
from registry.runs.crawl.run import crawls_folder, default_state
from registry.runs.crawl.scope import unexplored


class Linked:
    """A page that isn't listed has no links, and shows its path."""

    def __init__(self, pages):
        self.pages, self.asked = pages, []

    def __call__(self, request):
        self.asked.append(path := request.requestline.split()[1])
        found = self.pages.get(path, f"<p>This is {path}")
        return found if isinstance(found, tuple) else (200, {}, found)


def anchors(*links):
    return "".join(f"<a href='{link}'>{link}</a>" for link in links)


def test_only_and_skip(icdl):
    pages = {"/": anchors("/a/1", "/a/2?print=1", "/a/old", "/a/secret/1", "/b/1", "/c"), "/a/1": anchors("/a/3")}
    with serving(site := Linked(pages | {"/a/old": (302, {"Location": "/a/secret/2"}, "")})) as url:
        assert "Crawled 8 pages" in icdl("crawl", url, "--follow-links", "--state", "all").err
        site.asked.clear()
        skips = ["--skip", "/a/secret/.*", "--skip", "/.*?print=1", "--skip", "/b"]
        done = icdl("crawl", url, "--follow-links", "--only", "/a/.*", "--only", f"{url}/c", *skips)
        assert icdl("refresh", url).code == 0
    assert set(site.asked) == {"/robots.txt", "/", "/a/1", "/a/3", "/a/old", "/c"}
    assert "Left out 1 URL: no --only matches" in done.err
    assert "--skip '/b' matched no URL" in done.err
    assert "--only: bad URL pattern '/(a'" in icdl("crawl", url, "--only", "/(a").err


def test_nofollow():
    pages = {
        "/": anchors("/meta", "/header", "/others"),
        "/meta": "<meta name=ROBOTS content='noindex, NOFOLLOW'>" + anchors("/1"),
        "/header": (200, {"X-Robots-Tag": "none"}, anchors("/2")),
        "/others": (
            200,
            {"X-Robots-Tag": "bingbot: nofollow"},
            "<meta name=googlebot content=nofollow>" + anchors("/3"),
        ),
    }
    with serving(site := Linked(pages)) as url:
        assert Registry().crawl(url, follow_links=True).left_out == {"their page says nofollow": 2}
    assert [path for path in site.asked if path[1:].isdigit()] == ["/3"]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("max-image-preview:none", False),
        ("max-snippet: 20, nofollow", True),
        ("unavailable_after: Fri, 25 Jun 2010 15:00:00 PST, nofollow", True),
        ("otherbot: noindex, nofollow", False),
        ("otherbot: noindex, icdl: nofollow", True),
    ],
)
def test_rules_for_robots(rules, expected):
    assert says_nofollow(rules) is expected


def test_links_are_asked_for_as_a_browser_would():
    links = anchors(
        "/s?q=чай", "/s?q=мёд", "/%E0", "/%E1", "/a//b", "c//d", "URL/pub/../private/x", "/pub/%2e%2e/private/y"
    )
    with serving(site := Linked({"/robots.txt": "User-agent: *\nDisallow: /private/"})) as url:
        site.pages["/"] = f"<meta charset=windows-1251>{links}".replace("URL", url).encode("windows-1251")
        assert Registry().crawl(url, f"{url}/pub/../private/z", follow_links=True).statuses == {"done": 7, "skipped": 3}
    assert set(site.asked[2:]) == {"/s?q=%F7%E0%E9", "/s?q=%EC%B8%E4", "/%E0", "/%E1", "/a//b", "/c//d"}


def test_a_page_is_named_as_in_released_stores():
    with serving(Linked({})) as url:
        assert [result.url for result in Registry().crawl(f"{url}/é?it's")] == [f"{url}/%C3%A9?it's"]


def test_a_state_keeps_the_name_that_format_2_gave_it():
    with serving(Linked({})) as url:
        key = url.removeprefix("http://") + "/\ufffd"
        old = crawls_folder() / f"{digest([key])}.sqlite"
        Registry().crawl(f"{url}/%E0", state=old)
    assert (default_state([f"{url}/%E0"]), default_state([f"{url}/%E1"]) == old) == (old, False)


def test_links_that_act_are_not_explored():
    acts = [
        "/en/cart",
        "/user/logout",
        "/?add-to-cart=7",
        "/index.php?route=account/edit",
        "/a?action=delete",
        "/a.PDF",
        "/catalog/product_compare/add/product/4/",
        "/shop/wishlist/index/add/7",
    ]
    pages = ["/sport/basket/", "/p/cart-wheel", "/accounting", "/a?action=view", "/blog/sign-up-today", "/bag/add-ons"]
    assert [path for path in acts + pages if unexplored(page_url(f"http://a.test{path}"))] == acts


def test_a_host_with_a_sharp_s(icdl, monkeypatch):
    known = {"xn--strae-oqa.test": ["127.0.0.1"]}
    monkeypatch.setattr("registry.net.addresses.resolve", lambda host: known.get(host, []))
    with serving(site := Linked({})) as url:
        site.pages["/"] = "<meta charset=utf-8>" + anchors("/a", f"{url.replace('127.0.0.1', *known)}/b")
        assert "Crawled 3 pages" in icdl("crawl", url.replace("127.0.0.1", "Straße.test"), "--follow-links").err
