"""Routes from URLs to templates, and their order."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from icdl.urls.page_url import PageUrl
from icdl.urls.pattern import UrlPattern


@dataclass(frozen=True)
class Route:
    """A URL pattern, and the template that it leads to."""

    template: str
    pattern: UrlPattern
    file: str
    line: int
    when: str | None = None

    @property
    def is_platform(self) -> bool:
        """Whether it recognises a page, whatever its host."""
        return self.when is not None and self.pattern.host == "*"

    @property
    def rank(self) -> tuple[tuple[bool, int], tuple[int, int, int], bool]:
        """Of the routes that match a URL, the greatest wins: by its host, its pattern, then by having a test."""
        host = self.pattern.host
        return (not host.startswith("*"), len(host)), self.pattern.specificity, self.when is not None


def in_order(routes: Iterable[Route]) -> list[Route]:
    """The best first. Among routes of one rank, the template's name decides, and then the place in the files."""
    by_name = sorted(routes, key=lambda route: (route.template, route.file, route.line))
    return sorted(by_name, key=lambda route: route.rank, reverse=True)


def best_route(routes: Iterable[Route], url: PageUrl, passes: Callable[[str], bool] = bool) -> Route | None:
    """`passes` runs a route's `when` on the page. Without it, every test is taken to pass."""
    matching = in_order(route for route in routes if route.pattern.match(url) is not None)
    return next((route for route in matching if route.when is None or passes(route.when)), None)
