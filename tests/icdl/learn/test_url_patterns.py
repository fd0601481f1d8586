import pytest

from icdl.learn.url_patterns import exact_pattern, host_for, listing_pattern, open_pattern, pattern_choices
from icdl.urls.page_url import page_url
from icdl.urls.pattern import UrlPattern
from pml.document import read_html


def pages(*paths, html=""):
    return [read_html(html, f"https://s.example{path}") for path in paths]


def matches(pattern, path):
    return UrlPattern(pattern, "s.example").match(page_url(f"https://s.example{path}")) is not None


@pytest.mark.parametrize(
    ("examples", "other", "stranger"),
    [
        (["/item/7"], "/item/kettles/blue", "/about"),
        (["/news/2026/a", "/news/2026/b"], "/news/2025/c", "/shop/1"),
        (["/view.php?id=1&x=0", "/view.php?id=2&x=0"], "/view.php?id=9", "/view.php?page=1"),
        (["/car/a/specs", "/car/b/specs"], "/car/c/specs", "/car/c/photos"),
        (["/college/1/Auburn/AL", "/college/2/Troy/AL"], "/college/3/Emory/GA", "/jobs/3/Emory/AL"),
        (["/college/auburn/alabama", "/college/troy/alabama"], "/college/emory/georgia", "/about"),
        (["/bücher/7"], "/bücher/8", "/filme/8"),
        (["/view.php?gclid=a&id=1", "/view.php?gclid=b&id=2"], "/view.php?id=9", "/view.php?gclid=a"),
        (["/blue-kettle"], "/iron-trivet", "/a/b"),
    ],
)
def test_url_patterns_are_not_too_tight(examples, other, stranger):
    pattern = open_pattern(pages(*examples))
    assert all(matches(pattern, path) for path in (*examples, other))
    assert not matches(pattern, stranger)


def test_subdomains_get_a_wildcard_and_other_sites_none():
    hosts = [
        [page_url(f"https://{host}/") for host in pair]
        for pair in (("a.s.example", "b.s.example"), ("a.example", "b.example"))
    ]
    assert list(map(host_for, hosts)) == ["*.s.example", None]


def test_a_section_that_names_the_pages_own_subject_is_not_kept():
    assert matches(open_pattern(pages("/Ford/focus", html="<title>Ford Focus</title>")), "/Audi/a3")


@pytest.mark.parametrize("second", ["/blog/page/2", "/blog/seite/2/", "/blog/pagina-2", "/blog/page2.html"])
def test_a_listings_pattern_takes_its_first_page_and_its_later_ones(second):
    pattern = listing_pattern(f"https://s.example{second}")
    assert all(matches(pattern, path) for path in ("/blog/", second, second.replace("2", "31")))
    assert not matches(pattern, "/blog/a-post")


def test_an_exact_pattern_does_not_rest_on_a_tracking_parameter():
    assert exact_pattern(page_url("https://s.example/a.php?fbclid=1&id=2")) == r"/a\.php?id=.+"


@pytest.mark.parametrize("are_lists", [False, True])
@pytest.mark.parametrize(
    "paths", [["/"], ["/a%20b/(1)/x+y.html", "/c/2"], ["/list?q=&page=2"], ["/news/page/2/", "/news"], ["/page-2.html"]]
)
def test_every_choice_of_patterns_matches_all_its_pages(paths, are_lists):
    for patterns in pattern_choices(pages(*paths), are_lists):
        assert all(any(matches(pattern, path) for pattern in patterns) for path in paths), patterns
