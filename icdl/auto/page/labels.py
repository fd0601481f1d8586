"""Values that a page shows after a label, such as `SKU: K-7` or a table's row."""

import re
from collections.abc import Iterator

from icdl.auto.page.headline import headline_number
from pml.document import Document
from pml.html import zones
from pml.html.view import joined, page_view
from pml.nodes import Excerpt

_MAX_PIECE = 100
_FOLLOWING = 5
_LINES_ABOVE = 12
_IN_CODE, _CODE_PIECES = re.compile(r"\d|[A-Z]-[A-Z]"), 3
_BETWEEN = " :：#.-–|\u200e\u200f"


def _places(document: Document, of_codes: bool) -> list[int]:
    """The pieces that can be labels. That of a code has a digit or a hyphen in it, or soon after it."""

    def find() -> list[int]:
        view = page_view(document)
        if of_codes:
            marked = (at for at, piece in enumerate(view.pieces) if _IN_CODE.search(piece.text, 0, _MAX_PIECE))
            near = {at - back for at in marked for back in range(_CODE_PIECES)}
            return [place for place in _places(document, False) if place in near]
        first = view.lines[max(headline_number(document) - _LINES_ABOVE, 0)].start if view.lines else 0
        pieces, outside = enumerate(view.pieces[first:], first), zones.FRAME | zones.OTHERS
        return [place for place, piece in pieces if len(piece.text) <= _MAX_PIECE and not piece.zones & outside]

    return document.memo((_places, of_codes), find)


def labelled(document: Document, label: re.Pattern[str], of_codes: bool = False) -> Iterator[Excerpt]:
    """What follows each label from the headline on: the rest of its text, or else the next few texts."""
    view = page_view(document)
    for place in _places(document, of_codes):
        piece = view.pieces[place]
        if found := label.search(piece.text):
            following = view.pieces[place + 1 : place + 1 + _FOLLOWING]
            while following and not following[0].text.strip(_BETWEEN):
                del following[0]
            rest = piece.text[found.end() :].lstrip(_BETWEEN)
            holder = piece if rest or not following else following[0]
            value = f"{rest} {joined([other for other in following if other.line == holder.line])}"
            yield Excerpt.of(value.strip().lstrip(_BETWEEN), holder.node)
