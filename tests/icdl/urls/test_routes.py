from itertools import permutations

from icdl.urls.page_url import page_url
from icdl.urls.pattern import UrlPattern
from icdl.urls.routes import Route, best_route, in_order

URL = page_url("https://a.s.example/item/7")


def route(template, pattern, when=None):
    return Route(template, UrlPattern(pattern, "*.s.example"), "file", 1, when)


def test_the_order_is_host_pattern_test_and_name_however_the_routes_are_listed():
    routes = [
        route("Z", "https://a.s.example/.*"),
        route("Y", "/item/.*", "//h1"),
        route("A", "/item/.*"),
        route("B", "/item/.*"),
        route("A", "/.*"),
    ]
    for listed in permutations(routes):
        assert in_order(listed) == routes
        assert best_route(listed, URL) is routes[0]


def test_a_route_whose_test_fails_gives_way():
    routes = [route("Tested", "/item/.*", "//h1"), route("Plain", "/.*"), route("Other", "/news/.*")]
    assert best_route(routes, URL, lambda when: False).template == "Plain"
