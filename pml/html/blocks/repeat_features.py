"""Repeated structure: the blocks of one path, and the items of a series, such as posts, cards or sections."""

import numpy as np

from pml.html.blocks.boxes import Boxes, Features, Numbers, share
from pml.html.blocks.layout import Layout


def path_features(boxes: Boxes, own: Features) -> Features:
    """What the blocks on each block's path are like."""
    count, length = boxes.on_path, boxes.path_length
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
    firsts: dict[tuple[int, int], int] = {}
    parents, paths, of_box = layout.parents, layout.paths, [0] * len(totals)
    for box in (boxes.count > 1).nonzero()[0].tolist():
        of_box[box] = firsts.setdefault((parents[box], paths[box]), box)
    series = np.array(of_box, dtype=np.intp)  # each series goes by its first box
    in_series = series > 0
    sizes = np.bincount(series)[series] * in_series
    counts, items = sizes.tolist(), [0] * len(totals)
    for box, parent in enumerate(parents):
        items[box] = box if counts[box] > counts[items[parent]] else items[parent]
    item = np.array(items, dtype=np.intp)[boxes.blocks]
    first, length = series[item], boxes.length[item]
    return {
        "series-items": sizes[item],
        "series-prose": share(np.bincount(series, totals * in_series)[first], totals[0]),
        "item-first": first == item,
        "item-share": share(boxes.own, length),
        "item-linked": share(boxes.linked[item], length),
        "item-copied": share(boxes.total(own["copies"] > 1)[item], boxes.count[item]),
    }
