"""The index finds what trying every route would."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from icdl.urls.page_url import page_url
from icdl.urls.pattern import UrlPattern
from icdl.urls.routes import Route
from pml.errors import InputError
from registry.catalog.route_index import RouteIndex

# Each part of a pattern, with texts that it matches.
PARTS = {
    "/items": ["/items"],
    "/colou?r": ["/color", "/colour"],
    "/(news|blogs)": ["/news", "/blogs"],
    "/(c.id[0-9]+)": ["/7"],
    "/café-noir": ["/café-noir", "/caf%C3%A9-noir"],
    "/two%20words": ["/two%20words"],
    "(?i)/Upper": ["/UPPER", "/upper"],
    r"/\x41bcdef": ["/Abcdef"],
    "/ab{2}cdef": ["/abbcdef"],
    ".*": ["", "/x/y"],
    "/": ["/"],
}
QUERIES = {"": [""], "?kind=kettles": ["?kind=kettles", "?a=1&k%69nd=kettl%65s"]}


def route(text):
    return Route("T", UrlPattern(text, "a.example"), "t.yaml", 1)


@settings(max_examples=200)
@given(st.lists(st.sampled_from(list(PARTS)), min_size=1, max_size=3), st.sampled_from(list(QUERIES)), st.randoms())
def test_no_match_is_missed(parts, query, chance):
    path = "".join(chance.choice(PARTS[part]) for part in parts)
    url = page_url(f"https://a.example/start{path.removesuffix('/')}{chance.choice(QUERIES[query])}")
    try:
        wanted = route("/start" + "".join(parts) + query)
        assume(wanted.pattern.match(url) is not None)
    except InputError:
        assume(False)
    assert wanted in RouteIndex([wanted, *(route(f"/start/other{n}") for n in range(9))]).near(url)


def test_few_of_many_routes_are_tried():
    for pattern in ("/p{}/.*", "/(c.language)/section-{}/.*", "/view?category=x{}"):
        index = RouteIndex([route(pattern.format(n)) for n in range(1000, 2000)])
        url = page_url("https://a.example" + pattern.format(1234).replace(".*", "a").replace("(c.language)", "en"))
        assert 1 <= len(index.near(url)) <= 3
