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
_BETWEEN = " :：#.-–|\u200e\u200f"


def labelled(document: Document, label: re.Pattern[str]) -> Iterator[Excerpt]:
    """What follows each label from the headline on: the rest of its text, or else the next few texts."""
    view = page_view(document)
    if not view.lines:
        return
    first = view.lines[max(headline_number(document) - _LINES_ABOVE, 0)].start
    for place, piece in enumerate(view.pieces[first:], first):
        if len(piece.text) > _MAX_PIECE or piece.zones & (zones.FRAME | zones.OTHERS):
            continue
        if found := label.search(piece.text):
            following = view.pieces[place + 1 : place + 1 + _FOLLOWING]
            while following and not following[0].text.strip(_BETWEEN):
                del following[0]
            rest = piece.text[found.end() :].lstrip(_BETWEEN)
            holder = piece if rest or not following else following[0]
            value = f"{rest} {joined([other for other in following if other.line == holder.line])}"
            yield Excerpt.of(value.strip().lstrip(_BETWEEN), holder.node)
