"""What the tags, classes, ids and roles on and above each block say that it is."""

import numpy as np
from numpy.typing import NDArray

from pml.html.blocks.boxes import Boxes, Features, Flags, Numbers, share
from pml.html.blocks.element_names import LANDMARKS
from pml.html.blocks.layout import Layout
from pml.html.lexicon.names import KINDS, bits_of, kinds_of

# A name on a box that holds most of the prose, such as `sidebar-left`, describes the page's layout and not the box.
# These are the shares of the prose past which that is so.
WIDE = 60
WIDE_WITH_HEADLINE = 30
WIDE_FOR_FURNITURE = 97

_FRAME = bits_of("menu", "footer", "side", "overlay", "related", "advert", "social", "unseen")
_FURNITURE = bits_of("footer", "overlay", "related", "review", "comment", "notice")
_ALL = bits_of(*KINDS)
_WRAPPERS = ("main", "article", "body", "content", "post", "product")
_TELLING = ("article", "card", "comment")
_IN_KIND = [f"in-{kind}" for kind in KINDS]
_PLACE = {kind: place for place, kind in enumerate(KINDS)}


def _flags(packed: NDArray[np.uint64]) -> Flags:
    """A row for each bit."""
    return np.unpackbits(packed.view(np.uint8).reshape(-1, 8), axis=1, bitorder="little").view(bool).T


class BlockKinds:
    """The kinds and landmarks on and above each block. `held` is each box's share of the prose."""

    def __init__(self, layout: Layout, boxes: Boxes, held: Numbers, is_h1: Flags) -> None:
        holds_page = (held > WIDE_FOR_FURNITURE) | ((held > WIDE_WITH_HEADLINE) & (boxes.total(is_h1) > 0))
        wide_kinds = np.where(holds_page, _ALL, (held > WIDE) * (_ALL & ~_FURNITURE)).tolist()
        inside, under = [0] * len(held), [0] * len(held)
        for box, (naming, parent, wide) in enumerate(zip(layout.namings, layout.parents, wide_kinds, strict=True)):
            if wide:
                inside[box], under[box] = inside[parent] | (naming.kinds & ~wide), under[parent] | (naming.kinds & wide)
            else:
                inside[box], under[box] = inside[parent] | naming.kinds, under[parent]
        inline = [kinds_of("", block.inline_names) if block.inline_names else 0 for block in layout.blocks]
        packed = np.array(inside, dtype="<u8")[boxes.blocks] | np.array(inline, dtype="<u8")
        self.inside, self.under = _flags(packed), _flags(np.array(under, dtype="<u8")[boxes.blocks])
        self.framed: Flags = packed & _FRAME > 0


def name_features(kinds: BlockKinds, boxes: Boxes, prose: Numbers) -> Features:
    features: Features = dict(zip(_IN_KIND, kinds.inside, strict=False))
    features |= {f"under-{kind}": kinds.under[_PLACE[kind]] for kind in _WRAPPERS}
    whole = prose.sum()
    features |= {f"page-in-{kind}": share(prose @ kinds.inside[_PLACE[kind]], whole) for kind in _TELLING}
    return features | {"framed": kinds.framed, "page-framed": share(boxes.own @ kinds.framed, boxes.length[0])}


def landmark_features(kinds: BlockKinds, prose: Numbers) -> Features:
    """For a block outside the page's `main`, `article` or `articleBody`, the share of the prose that is inside."""
    inside = kinds.inside[len(KINDS) : len(KINDS) + len(LANDMARKS)]
    outside = ~inside * share(inside @ prose, prose.sum())[:, None]
    return {f"outside-{name}": row for name, row in zip(LANDMARKS, outside, strict=True)}
