"""Repeated structure: the blocks of one path, and the items of a series, such as posts, cards or sections."""

import numpy as np

from pml.html.blocks.boxes import Boxes, Features, Numbers, share
from pml.html.blocks.layout import Layout


def path_features(boxes: Boxes, own: Features) -> Features:
    """What the blocks on each block's path are like."""
    count, length = np.bincount(boxes.path)[boxes.path], boxes.along_path(boxes.own)
    mean = length / count
    variance = np.maximum(boxes.along_path(boxes.own**2) / count - mean**2, 0)
    is_copied = own["copies"] > 1
    return {
        "path-blocks": count,
        "path-length": share(length, boxes.length[0]),
        "path-mean-length": mean,
        "path-spread": share(np.sqrt(variance), mean),
        "path-linked": share(boxes.along_path(boxes.own_linked), length),
        "path-sentences": share(boxes.along_path(own["sentence"]), count),
        "path-copied": share(boxes.along_path(is_copied), count),
        "page-copied": share((is_copied & ~own["framed"]).sum(), len(count)),
    }


def series_features(layout: Layout, boxes: Boxes, totals: Numbers, own: Features) -> Features:
    """A series is siblings of one path with several blocks each. A block's item is in the longest series above it."""
    numbers: dict[tuple[int, int], int] = {}
    of_box = [
        numbers.setdefault((box.parent.number, box.path), box.number) if box.blocks > 1 else 0 for box in layout.boxes
    ]
    series = np.array(of_box)  # each series goes by its first box
    counts = (np.bincount(series)[series] * (series > 0)).tolist()
    items = [0] * len(counts)
    for box in layout.boxes:
        outer = items[box.parent.number]
        items[box.number] = box.number if counts[box.number] > counts[outer] else outer
    item = np.array(items)[boxes.blocks]
    return {
        "series-items": np.array(counts)[item],
        "series-prose": share(np.bincount(series, totals * (series > 0))[series[item]], totals[0]),
        "item-first": series[item] == item,
        "item-share": share(boxes.own, boxes.length[item]),
        "item-linked": share(boxes.linked[item], boxes.length[item]),
        "item-copied": share(boxes.total(own["copies"] > 1)[item], boxes.count[item]),
    }
