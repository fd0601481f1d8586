"""Labelled pages as examples to fit to: for each block, how much it should be kept and how much that matters."""

import json
import re
import zlib
from urllib.parse import urlsplit

import labels
import numpy as np
from labels import f1, overlap

from pml.document import read_html
from pml.html.blocks.features import describe
from pml.html.blocks.layout import layout_of

FOLDS = 5
CORPUS_WEIGHTS = {"articles": 4, "pages": 1, "snippets": 1, "world": 1.5}
"""How much a page of each corpus counts. There are few articles, and their measure is the stricter."""
STRAY_COST = 1.5
STRAY_COSTS = {"collection": 0.85, "listing": 0.85, "service": 0.85, "documentation": 0.85, "forum": 1, "snippets": 1.2}
"""What a stray block costs beside a missing one, by kind of page or by corpus. In a story it costs the most."""
MAX_BLOCK_WEIGHT = 30
PASSAGE_WEIGHT = 6
FILLED_IN_WEIGHT = 30  # shared by the blocks between a page's wanted passages
MISALIGNED_WEIGHT = 0.2  # for a page whose label can't be found in its blocks
COMMON_WORDS = 0.05  # the share of a stray block's words that the label has by chance
SMOOTHING_WORDS = 30
_SECOND_LEVELS = {"co", "com", "org", "net", "ac", "gov", "edu", "or", "ne"}


def site_of(url):
    """The domain that was registered. A page from a web archive belongs to the site that it was saved from."""
    url = re.sub(r"^https?://[^/]+/web/\d+\w*/(?=http)", "", url)
    parts = (urlsplit(url).hostname or url).split(".")
    is_third_level = len(parts) > 2 and len(parts[-1]) == 2 and parts[-2] in _SECOND_LEVELS
    return ".".join(parts[-3:] if is_third_level else parts[-2:])


class LabelledPage:
    """A case has the page's whole `text`, or passages that it must be `with` and `without`."""

    def __init__(self, folder, case):
        self.corpus, self.case, self.path = folder.name, case, folder / case["path"]
        self.kind, self.site = case.get("kind"), site_of(case["url"])
        self.fold = zlib.crc32(self.site.encode()) % FOLDS
        layout = layout_of(document := self.document())
        self.size = len(layout.blocks)
        self.truth = labels.words(case["text"]) if "text" in case else None
        if self.size:
            self.description = describe(document, layout)
            self.texts = [" ".join(block.text) for block in layout.blocks]
            self.blocks = list(map(labels.words, self.texts))
            self.lengths = np.array(list(map(len, self.blocks)))
            self.shares = None if self.truth is None else np.array(labels.shares(self.blocks, self.truth))

    def document(self):
        return read_html(self.path.read_bytes(), self.case["url"])

    def f1_of(self, kept):
        return f1(*overlap([word for place in np.flatnonzero(kept) for word in self.blocks[place]], self.truth))

    def examples(self, kept=None):
        """Each block's target and weight. `kept` is a guess at which blocks the fitted rules will keep."""
        if self.truth is None:
            gain, loss = self._by_passages()
        else:
            gain, loss = self._by_text(0.8 if kept is None else max(self.f1_of(kept), 0.4))
        loss = loss * STRAY_COSTS.get(self.kind or self.corpus, STRAY_COST)
        return gain / np.maximum(gain + loss, 1e-9), (gain + loss) * CORPUS_WEIGHTS[self.corpus]

    def _by_text(self, expected):
        """What keeping each block adds to the page's F1 and takes from it, in points, if that is about `expected`."""
        right = self.shares + (1 - self.shares) * COMMON_WORDS * (self.corpus != "articles")
        gain, loss = right * (2 - expected), (1 - right) * expected
        points = 100 * (self.lengths + 1) / (len(self.truth) * (2 - expected) + SMOOTHING_WORDS)
        points = np.minimum(points, MAX_BLOCK_WEIGHT / (gain + loss)) * self._trusted()
        return gain * points, loss * points

    def _trusted(self):
        """The labels of a long thread often stop after some posts. That must not teach us to drop the later ones."""
        is_kept, paths = self.shares > 0.5, self.description.boxes.path
        if self.f1_of(is_kept) < 0.5:
            return MISALIGNED_WEIGHT
        if self.kind != "forum":
            return 1
        return ~((np.arange(self.size) > np.flatnonzero(is_kept)[-1]) & np.isin(paths, paths[is_kept]))

    def _by_passages(self):
        """Blocks with a passage are known. Those between wanted passages, and like them, are taken as wanted too."""
        gain, loss, paths = np.zeros(self.size), np.zeros(self.size), self.description.boxes.path
        wanted = [runs[0] for text in self.case["with"] if len(runs := labels.places_of(text, self.texts)) == 1]
        if places := [place for run in wanted for place in range(run.start, run.stop)]:
            between = np.isin(paths, paths[places])
            between[: min(places)] = between[max(places) + 1 :] = False
            lengths = self.lengths * between
            gain = np.minimum(FILLED_IN_WEIGHT * lengths / (lengths.sum() + 100), PASSAGE_WEIGHT / 2)
        for text in self.case["without"]:
            for run in (runs := labels.places_of(text, self.texts)):
                gain[run], loss[run] = 0, PASSAGE_WEIGHT / (run.stop - run.start) / len(runs) ** 0.5
        for run in wanted:
            gain[run], loss[run] = PASSAGE_WEIGHT / (run.stop - run.start) ** 0.5, 0
        return gain, loss


def read_pages(corpora):
    """The pages of those corpora that the folder has."""
    files = [corpora / name / "cases.jsonl" for name in CORPUS_WEIGHTS]
    lines = [(file.parent, line) for file in files if file.exists() for line in file.read_bytes().splitlines()]
    return [LabelledPage(folder, json.loads(line)) for folder, line in lines]
