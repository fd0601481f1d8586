"""Which template a URL gets. The order among matches is total: layer, host, pattern, then name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from icdl.source import Route
from icdl.urls import PageUrl, covering_keys
from pml.errors import InputError
from registry.catalog.layers import HostFiles, Layer

if TYPE_CHECKING:
    from icdl.compiler import Compiled
    from icdl.model import Template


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
    _route: Route = field(repr=False, compare=False)
    _files: HostFiles = field(repr=False, compare=False)

    def _asdict(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if key[0] != "_"}

    @property
    def _template(self) -> "Template":
        return self._files.site.templates[self.template][1]

    @property
    def _adds_only(self) -> bool:
        """Whether the page keeps all that the generic rules give."""
        return self._route.is_platform or self._template.lenient

    @property
    def _compiled(self) -> "Compiled":
        return self._files.site.compiled(self.template)


def _closeness(host: str) -> tuple[bool, int]:
    return not host.startswith("*"), len(host)


def _rank(match: Match) -> tuple[object, ...]:
    return _closeness(match._route.pattern.host), match._route.pattern.specificity, match._route.when is not None


def matches(layers: Sequence[Layer], url: PageUrl, platforms: bool = False) -> Iterator[Match]:
    """The best first. A weaker layer or host isn't read until it is needed. Platform templates need the page."""
    for layer in layers:
        for host in covering_keys(url.host):
            if files := layer.files(host):
                routes = files.routes if platforms else [route for route in files.routes if not route.is_platform]
                found = [match for route in routes if (match := _match(route, url, layer, host, files))]
                found.sort(key=lambda match: (match.template, match.file, match.line))
                yield from sorted(found, key=_rank, reverse=True)


def _match(route: Route, url: PageUrl, layer: Layer, host: str, files: HostFiles) -> Match | None:
    try:
        captures = route.pattern.match(url)
    except InputError as error:
        raise InputError(f"{route.file}:{route.line}: {error}") from None
    if captures is None:
        return None
    return Match(route.template, route.file, route.line, layer.name, host, route.pattern.text, captures, route, files)


def why(winner: Match, other: Match) -> str:
    """Why `winner` comes before `other`."""
    if winner.layer != other.layer:
        return f"the {winner.layer} layer comes before the {other.layer} layer"
    if winner.host != other.host or _rank(winner)[0] != _rank(other)[0]:
        return "its host is closer"
    if _rank(winner)[1] != _rank(other)[1]:
        return "its pattern is more specific"
    if _rank(winner) != _rank(other):
        return "it tests the page too"
    return "its name comes first" if winner.template != other.template else "its pattern stands first"
