"""URLs as WHATWG's URL Standard reads them."""

from urllib.parse import unquote_to_bytes

import ada_url
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from icdl.urls.page_url import host_key, page_url
from icdl.urls.pattern import UrlPattern
from pml.addresses import resolve
from pml.document import read_html
from pml.errors import InputError
from registry.runs.crawl.keys import page_key

BASE = "http://a.test/b//c/d?q"


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("e", "http://a.test/b//c/e"),
        ("x//y", "http://a.test/b//c/x//y"),
        ("../../e", "http://a.test/b/e"),
        ("/web/2020/http://b.test/", "http://a.test/web/2020/http://b.test/"),
        ("http://a.test/pub/../private/x", "http://a.test/private/x"),
        ("//a.test/pub/%2e%2E/private/./x", "http://a.test/private/x"),
        ("\\e\\f?g\\h", "http://a.test/e/f?g%5Ch"),
        ("///b.test/e", "http://b.test/e"),
        ("https:b.test/e", "https://b.test/e"),
        ("http:e", "http://a.test/b//c/e"),
        ("http://b.test\\@c.test/", "http://b.test/@c.test/"),
        (" HTTP://B.test:80/e\n f ", "http://b.test/e%20f"),
        ("http://0x7f.1/", "http://127.0.0.1/"),
        ("?", "http://a.test/b//c/d"),
        ("", BASE),
        (";p", "http://a.test/b//c/;p"),
        ("/caf%c3%a9/thé?l'été#à", "http://a.test/caf%c3%a9/thé?l'été#à"),
        ("/%E0%E1?%27", "http://a.test/%E0%E1?%27"),
        ("//Straße.test/", "http://straße.test/"),
        ("//xn--strae-oqa.test/", "http://xn--strae-oqa.test/"),
        ("mailto:é@a.test", "mailto:é@a.test"),
        ("http://a.test:99999/", None),
        ("http://a b/", None),
    ],
)
def test_links(link, expected):
    assert resolve(BASE, link) == expected


PIECES = ["http://", "https:", "a.test", "xn--", "/", "//", "\\", ".", "..", "%2e", "?", "#", "@", ":", "80", "é", "ß"]
LINKS = st.lists(st.sampled_from([*PIECES, "%C3%A9", "%E9", "%~", "'", " ", "\t", "[", "|", "A", "b"]), max_size=7)


@settings(max_examples=1000, derandomize=True, deadline=None)
@given(LINKS.map("".join))
def test_the_quick_paths_and_the_spelling_never_change_where_a_link_leads(link):
    def place(href):
        url = ada_url.URL(href)
        return url.protocol, url.host, unquote_to_bytes(url.pathname), unquote_to_bytes(url.search)

    try:
        expected = place(ada_url.join_url(BASE, link))
    except ValueError:
        expected = None
    found = resolve(BASE, link)
    if expected is None or expected[0].startswith("http"):
        assert (found and place(found)) == expected


@pytest.mark.parametrize(
    ("encoding", "link", "expected"),
    [
        ("windows-1251", "/чай?q=чай#чай", "/чай?q=%F7%E0%E9#чай"),
        ("shift_jis", "/?q=表", "/?q=%95%5C"),
        ("iso-8859-1", "/?q=é&#8364;&#26085;", "/?q=%E9%80%26%2326085%3B"),
        ("utf-16", "/?q=é", "/?q=é"),
    ],
)
def test_a_query_is_in_its_page_s_encoding(encoding, link, expected):
    page = read_html(f"<a href='{link}'>".encode(encoding), "http://a.test/", encoding)
    assert resolve(page.base, page.tree.select_one("a").attr("href")) == f"http://a.test{expected}"


@pytest.mark.parametrize(
    ("url", "iri", "href"),
    [
        ("http://straße.test/é", "http://straße.test/é", "http://xn--strae-oqa.test/%C3%A9"),
        ("http://a.test/pub/../x", "http://a.test/pub/../x", "http://a.test/x"),
        ("HTTPS://u:p@A.test:443?a#b", "https://a.test/?a", "https://a.test/?a"),
        ("http://a.test\\@b.test/", "http://a.test/@b.test/", "http://a.test/@b.test/"),
    ],
)
def test_a_page_keeps_its_name_and_is_asked_for_as_a_browser_would(url, iri, href):
    assert (page_url(url).iri, page_url(url).href, page_key(url)) == (iri, href, page_key(href))


def test_hosts():
    assert (host_key("Straße.test:8080"), host_key("*.bücher。test")) == (
        "xn--strae-oqa.test:8080",
        "*.xn--bcher-kva.test",
    )
    for url in ("http://a.test:65536/", "http://1.2.3.4.5/", "http://a\u200d.test/", "http:///x"):
        with pytest.raises(InputError, match="is not a page's URL"):
            page_url(url)


def test_pages_that_differ_have_keys_and_captures_that_differ():
    paths = ["%E0", "%E1", "a/b", "a%2Fb", "a//b", "?a=%E0", "?a=%E1", "?a=b&c", "?a=b%26c", "?a=+", "?a=%2B", "%25E0"]
    assert len({page_key(f"http://a.test/{path}") for path in paths}) == len(paths)
    assert page_key("http://a.test/%e0%2f/%c3%a9") != page_key("http://a.test/%e1%2f/é")
    assert page_key("http://a.test/%e0%2f/%c3%a9") == page_key("http://a.test/%E0%2F/é")
    pattern = UrlPattern("/(item.id)?n=(item.name.+)", "a.test")
    assert pattern.match(page_url("http://a.test/%f7%e0?n=%E9+1")) == {"item.id": "%F7%E0", "item.name": "%E9 1"}
