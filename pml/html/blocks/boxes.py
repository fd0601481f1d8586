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
        rows = [(b.outer.number, b.own, b.own_linked, b.length, b.linked, b.blocks, b.path) for b in layout.boxes]
        outer, own, own_linked, self.length, self.linked, self.count, path = np.array(rows, dtype=float).T
        self.outer: Indexes = outer.astype(np.intp)
        self.blocks: Indexes = np.array([block.number for block in layout.blocks], dtype=np.intp)
        self.own: Numbers = own[self.blocks]
        self.own_linked: Numbers = own_linked[self.blocks]
        self.path: Indexes = path[self.blocks].astype(np.intp)
        self.parent: Indexes = self.outer[self.blocks]
        self.grandparent: Indexes = self.outer[self.parent]
        self.levels = dict(zip(LEVELS, (self.parent, self.grandparent, self.outer[self.grandparent]), strict=True))
        self.places: Indexes = np.arange(len(self.blocks))
        ends = list(range(1, len(rows) + 1))
        for box in reversed(layout.boxes):
            if ends[box.number] > ends[box.parent.number]:
                ends[box.parent.number] = ends[box.number]
        self.ends: Indexes = np.array(ends)
        self.depth: Indexes = np.arange(len(ends)) - np.bincount(self.ends).cumsum()[:-1]
        self._starts = self.blocks + 1

    def total(self, values: Numbers | Flags) -> Numbers:
        """For each box, the sum of its blocks' values."""
        running = np.zeros(len(self.ends) + 1)
        running[self._starts] = values
        running = running.cumsum()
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

    def within(self, marked: Flags) -> Flags:
        """`marked` has a row for each box and a column for each mark. Gives, for each mark, the blocks under it."""
        boxes, marks = marked.nonzero()
        width = len(self.ends) + 1
        changes = np.bincount(marks * width + boxes, minlength=marked.shape[1] * width)
        changes -= np.bincount(marks * width + self.ends[boxes], minlength=len(changes))
        return changes.cumsum().reshape(-1, width)[:, self.blocks] > 0
