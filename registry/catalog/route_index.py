"""Finding the few routes that may match a URL, however many its host has."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from icdl.urls.page_url import PageUrl
from icdl.urls.pattern import searched_texts
from icdl.urls.routes import Route

_PIECE_LENGTH = 5
_FEW_ROUTES = 8


def _pieces(texts: Iterable[str]) -> set[str]:
    """Case is folded, since a pattern may ignore it."""
    folded = (text.casefold() for text in texts)
    return {text[start : start + _PIECE_LENGTH] for text in folded for start in range(len(text) - _PIECE_LENGTH + 1)}


class RouteIndex:
    """Each route is filed under the rarest piece of the text that all its matches have."""

    def __init__(self, routes: Sequence[Route]) -> None:
        self._routes = routes
        self._by_piece: dict[str, list[int]] = defaultdict(list)
        self._unfiled: list[int] = []
        if len(routes) <= _FEW_ROUTES:
            return
        pieces = [_pieces(route.pattern.fixed_texts()) for route in routes]
        uses = Counter(piece for own in pieces for piece in own)
        for number, own in enumerate(pieces):
            (self._by_piece[min(own, key=uses.__getitem__)] if own else self._unfiled).append(number)

    def near(self, url: PageUrl) -> Sequence[Route]:
        """Every route that matches, and maybe others, in their order."""
        if not self._by_piece:
            return self._routes
        filed = (number for piece in _pieces(searched_texts(url)) for number in self._by_piece.get(piece, ()))
        return [self._routes[number] for number in sorted([*self._unfiled, *filed])]
