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
_ARRAY_CONSTANTS = np.array(100.0), np.array(_NEXT_TO_NOTHING)  # numpy would convert plain numbers at each use


def share(part: Any, whole: Any) -> Any:
    """A percentage, which is 0 where the whole is."""
    hundred, little = _ARRAY_CONSTANTS if type(whole) is np.ndarray else (100, _NEXT_TO_NOTHING)
    return part * (hundred / (whole + little))


def _ends(parents: list[int]) -> list[int]:
    ends = list(range(1, len(parents) + 1))
    for box in range(len(parents) - 1, 0, -1):
        if ends[box] > ends[parents[box]]:
            ends[parents[box]] = ends[box]
    return ends


def _outer_boxes(parents: list[int], lengths: list[float]) -> list[int]:
    outer = parents.copy()
    for box, parent in enumerate(parents):
        if lengths[parent] == lengths[box]:
            outer[box] = outer[parent]
    return outer


def at_levels(*measures: str) -> list[str]:
    """The names for the rows of `Boxes.around`."""
    return [f"{level}-{measure}" for level in LEVELS for measure in measures]


class Boxes:
    """`length`, `linked`, `count`, `depth` and `ends` have a value for each box; the rest for each block.

    `blocks` has each block's own box, and `levels` a row for each of LEVELS: the nearest boxes above it that hold more
    text. `on_path` counts the blocks on its path, and `path_length` their characters.
    """

    def __init__(self, layout: Layout) -> None:
        self.blocks: Indexes = np.array([block.number for block in layout.blocks], dtype=np.intp)
        self.own: Numbers = np.array([block.own for block in layout.blocks], dtype=float)
        self.own_linked: Numbers = np.array([block.own_linked for block in layout.blocks], dtype=float)
        self.path: Indexes = np.array(layout.paths, dtype=np.intp)[self.blocks]
        self.places: Indexes = np.arange(len(self.blocks))
        self.ends: Indexes = np.array(_ends(layout.parents), dtype=np.intp)
        self._starts = self.blocks + 1
        self.length, self.linked, self.count = self.total(self.own), self.total(self.own_linked), self.total(None)
        outer = np.array(_outer_boxes(layout.parents, self.length.tolist()), dtype=np.intp)
        self.parent: Indexes = outer[self.blocks]
        self.grandparent: Indexes = outer[self.parent]
        self.levels: Indexes = np.array([self.parent, self.grandparent, outer[self.grandparent]])
        self.depth: Indexes = np.arange(len(outer)) - np.bincount(self.ends).cumsum()[:-1]
        self.on_path: Indexes = np.bincount(self.path)[self.path]
        self.path_length = self.along_path(self.own)

    def total(self, values: Numbers | Flags | None) -> Numbers:
        """For each box, the sum of its blocks' values, or with None their number."""
        running = np.add.accumulate(np.bincount(self._starts, values, len(self.ends) + 1), dtype=float)
        return running[self.ends] - running[:-1]

    def around(self, names: list[str], *measures: Numbers) -> Features:
        """Measures of boxes, taken at each of LEVELS above each block."""
        rows = np.array(measures).take(self.levels, axis=1).swapaxes(0, 1).reshape(len(names), -1)
        return dict(zip(names, rows, strict=True))

    def along_path(self, values: Numbers | Flags) -> Numbers:
        """For each block, the sum of the values of the blocks on its path."""
        return np.bincount(self.path, values)[self.path].astype(float, copy=False)

    def meeting(self, box: int) -> Indexes:
        """For each block, the smallest box that holds both it and `box`."""
        chain = (self.ends[: box + 1] > box).nonzero()[0]
        entered = chain.searchsorted(self.blocks, "right")
        still_open = len(chain) - self.ends[chain][::-1].searchsorted(self.blocks, "right")
        return chain.take(np.minimum(entered, still_open) - 1)
