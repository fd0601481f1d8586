"""Which template a URL gets. The order among matches is total: layer, host, pattern, then name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from icdl.urls.page_url import PageUrl, covering_keys
from icdl.urls.routes import Route, in_order
from pml.errors import InputError
from registry.catalog.layers import HostFiles, Layer

if TYPE_CHECKING:
    from icdl.compile.compiler import Compiled
    from icdl.model.template import Template


@dataclass(frozen=True)
class Match:
    """A template whose URL pattern matches. `captures` maps `concept.field` to decoded text."""

    template: str
    file: str
    line: int
    layer: str
    host: str
    pattern: str
    captures: dict[str, str]
    when: str | None = field(default=None, repr=False, compare=False)
    rank: tuple[object, ...] = field(default=(), repr=False, compare=False)

    def to_dict(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if key not in ("when", "rank")}

    def why_before(self, other: "Match") -> str:
        """Why this match comes before the other."""
        if self.layer != other.layer:
            return f"the {self.layer} layer comes before the {other.layer} layer"
        if self.host != other.host or self.rank[0] != other.rank[0]:
            return "its host is closer"
        if self.rank[1] != other.rank[1]:
            return "its pattern is more specific"
        if self.rank != other.rank:
            return "it tests the page too"
        return "its name comes first" if self.template != other.template else "its pattern stands first"


class Candidate(NamedTuple):
    """A match, with what it takes to run its template."""

    match: Match
    route: Route
    files: HostFiles

    @property
    def place(self) -> str:
        return f"{self.match.file}:{self.match.line}"

    @property
    def template(self) -> "Template":
        return self.files.site.templates[self.match.template][1]

    @property
    def compiled(self) -> "Compiled":
        return self.files.site.compiled(self.match.template)

    @property
    def adds_only(self) -> bool:
        """Whether the page keeps all that the generic rules give."""
        return self.route.is_platform or self.template.lenient


def candidates(layers: Sequence[Layer], url: PageUrl, platforms: bool = False) -> Iterator[Candidate]:
    """The best first. A weaker layer or host isn't read until it is needed. Platform templates need the page."""
    for layer in layers:
        for host in covering_keys(url.host):
            if files := layer.files(host):
                routes = [route for route in files.index.near(url) if platforms or not route.is_platform]
                found = {route: match for route in routes if (match := _match(route, url, layer, host))}
                yield from (Candidate(found[route], route, files) for route in in_order(found))


def _match(route: Route, url: PageUrl, layer: Layer, host: str) -> Match | None:
    pattern = route.pattern
    try:
        captures = pattern.match(url)
    except InputError as error:
        raise InputError(f"{route.file}:{route.line}: {error}") from None
    if captures is None:
        return None
    return Match(
        route.template, route.file, route.line, layer.name, host, pattern.text, captures, route.when, route.rank
    )
