"""What the tags, classes, ids and roles on and above each block say that it is."""

import numpy as np

from pml.html.blocks.boxes import Boxes, Features, Flags, Numbers, share
from pml.html.blocks.layout import Layout
from pml.html.vocabulary import KINDS, kinds_of

# A name on a box that holds most of the prose, such as `sidebar-left`, describes the page's layout and not the box.
# These are the shares of the prose past which that is so.
WIDE = 60
WIDE_WITH_HEADLINE = 30
WIDE_FOR_FURNITURE = 97

_BIT = {kind: bit for bit, kind in enumerate(KINDS)}
_FRAME = [_BIT[kind] for kind in ("menu", "footer", "side", "overlay", "related", "advert", "social", "unseen")]
_FURNITURE = ("footer", "overlay", "related", "review", "comment", "notice")
_WIDE_BY_KIND = np.array([WIDE_FOR_FURNITURE if kind in _FURNITURE else WIDE for kind in KINDS])
_WRAPPERS = ("main", "article", "body", "content", "post", "product")
_TELLING = ("article", "card", "comment")


def _flags(kinds: list[int]) -> Flags:
    packed = np.array(kinds, dtype="<u8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(packed, axis=1, count=len(KINDS), bitorder="little").view(bool)


def name_features(layout: Layout, boxes: Boxes, prose: Numbers, held: Numbers, is_h1: Flags) -> Features:
    """`held` is each box's share of the prose."""
    named = _flags([kinds_of(box.tag, box.names) for box in layout.boxes])
    wide = (held[:, None] > _WIDE_BY_KIND) | ((held > WIDE_WITH_HEADLINE) & (boxes.total(is_h1) > 0))[:, None]
    inside = boxes.within(named & ~wide) | _flags([kinds_of("", block.inline_names) for block in layout.blocks]).T
    under = boxes.within((named & wide)[:, [_BIT[kind] for kind in _WRAPPERS]])
    features: Features = {f"in-{kind}": row for kind, row in zip(KINDS, inside, strict=True)}
    features |= {f"under-{kind}": row for kind, row in zip(_WRAPPERS, under, strict=True)}
    features |= {f"page-in-{kind}": share(prose @ inside[_BIT[kind]], prose.sum()) for kind in _TELLING}
    framed = inside[_FRAME].any(axis=0)
    return features | {"framed": framed, "page-framed": share(boxes.own @ framed, boxes.length[0])}


def landmark_features(layout: Layout, boxes: Boxes, prose: Numbers) -> Features:
    """For a block outside the page's `main`, `article` or `articleBody`, the share of the prose that is inside."""
    marked = np.zeros((len(layout.boxes), 3), dtype=bool)
    for box in layout.boxes:
        if box.tag in ("main", "article") or " main " in box.names or "articleBody" in box.names:
            marked[box.number] = (
                box.tag == "main" or " main " in box.names,
                box.tag == "article",
                "articleBody" in box.names,
            )
    inside = boxes.within(marked)
    outside = ~inside * share(inside @ prose, prose.sum())[:, None]
    return dict(zip(("outside-main", "outside-article", "outside-article-body"), outside, strict=True))
