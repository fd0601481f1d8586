"""A layout as arrays. The boxes inside box `n` are those from `n` up to `ends[n]`, so sums over them are cheap."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pml.html.blocks.layout import Layout

Numbers: TypeAlias = NDArray[np.float64]
Indexes: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]
Features: TypeAlias = dict[str, Any]
"""For each name, an array with a value for each block, or one value for them all."""

LEVELS = ("parent", "grandparent", "region")
_NEXT_TO_NOTHING = 1e-9


def share(part: Any, whole: Any) -> Any:
    """A percentage, which is 0 where the whole is."""
    return part * (100 / (whole + _NEXT_TO_NOTHING))


class Boxes:
    """`length`, `linked`, `count`, `outer`, `depth` and `ends` have a value for each box; the rest for each block.

    `blocks` has each block's own box, and `levels` its parent, grandparent and region.
    """

    def __init__(self, layout: Layout) -> None:
        boxes, blocks = layout.boxes, layout.blocks
        sizes = [[b.length for b in boxes], [b.linked for b in boxes], [b.blocks for b in boxes]]
        self.length, self.linked, self.count = np.array(sizes, dtype=float)
        self.outer: Indexes = np.array([box.outer.number for box in boxes])
        self.ends: Indexes = np.array([box.end for box in boxes])
        self.blocks: Indexes = np.array([block.number for block in blocks])
        self.own: Numbers = np.array([block.own for block in blocks], dtype=float)
        self.own_linked: Numbers = np.array([block.own_linked for block in blocks], dtype=float)
        self.path: Indexes = np.array([block.path for block in blocks])
        self.parent: Indexes = self.outer[self.blocks]
        self.grandparent: Indexes = self.outer[self.parent]
        self.levels = dict(zip(LEVELS, (self.parent, self.grandparent, self.outer[self.grandparent]), strict=True))
        self.places: Indexes = np.arange(len(self.blocks))
        self.depth: Indexes = np.arange(len(boxes)) - np.bincount(self.ends).cumsum()[:-1]
        self._starts = self.blocks + 1

    def total(self, values: Numbers | Flags) -> Numbers:
        """For each box, the sum of its blocks' values."""
        running = np.add.accumulate(np.bincount(self._starts, values, len(self.ends) + 1), dtype=float)
        return running[self.ends] - running[:-1]

    def along_path(self, values: Numbers | Flags) -> Numbers:
        """For each block, the sum of the values of the blocks on its path."""
        return np.bincount(self.path, values)[self.path].astype(float, copy=False)

    def meeting(self, box: int) -> Indexes:
        """For each block, the smallest box that holds both it and `box`."""
        chain = (self.ends[: box + 1] > box).nonzero()[0]
        entered = chain.searchsorted(self.blocks, "right")
        still_open = (-self.ends[chain]).searchsorted(-self.blocks, "left")
        return chain.take(np.minimum(entered, still_open) - 1)
