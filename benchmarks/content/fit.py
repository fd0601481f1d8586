"""Fit the weights of pml/generic/content-fitted.part.xml to labelled pages, or cross-validate that by site.

Usage: python benchmarks/content/fit.py CORPORA [--validate]      (needs the extra `fit`)

CORPORA holds `pages` and `articles`, each a folder with cases.jsonl: a page's url, path and text on each line.
"""

import argparse
import json
import zlib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import ensemble
import labels
import numpy as np
from labels import f1, overlap

from patterning.api import to_iml
from pml.document import read_html
from pml.engine import Segmenter, installed
from pml.html.blocks.features import measure
from pml.html.blocks.layout import layout_of
from pml.rules.installed import FOLDER
from pml.rules.reader import read_rules

FILE = FOLDER / "content-fitted.part.xml"
MARK = '<plugin name="blocks"/>\n'
FOLDS, RULES = 5, 700
ARTICLE_WEIGHT = 7  # there are few of them, and their measure is the stricter
AGAINST = """framed repeat stock cut-off capitals section-stock in-unseen in-hidden in-menu in-trail in-contents
    in-footer in-side in-widget in-overlay in-form in-button in-pitch in-advert in-social in-related in-review
    in-caption in-notice outside-main outside-article outside-article-body""".split()  # noqa: SIM905
FOR = """sentence paragraph code in-core in-nest in-body in-description in-faq path-prose path-prose-density
    prose-just-before prose-just-after""".split()  # noqa: SIM905


class Page:
    def __init__(self, folder, case):
        self.url, self.kind, self.truth = case["url"], case.get("kind"), labels.words(case["text"])
        self.path = folder / case["path"]
        self.fold = zlib.crc32(urlsplit(self.url).hostname.removeprefix("www.").encode()) % FOLDS
        layout = layout_of(document := self.document())
        self.size = len(layout.blocks)
        if self.size:
            table = measure(document, layout)
            self.names = table.names
            self.features = table.numbers.T[np.argsort(np.argsort([block.number for block in layout.blocks]))]
            self.blocks = [labels.words(" ".join(block.text)) for block in layout.blocks]
            self.shares = np.array(labels.shares(self.blocks, self.truth))
            self.trusted, self.expected = self._trusted(np.array([block.path for block in layout.blocks])), 0.8

    def document(self):
        return read_html(self.path.read_bytes(), self.url)

    def _trusted(self, paths):
        """The labels of a long thread often stop after some posts. That must not teach us to drop the later ones."""
        kept = np.flatnonzero(self.shares > 0.5)
        if self.kind != "forum" or not len(kept):
            return np.ones(self.size)
        return ~((np.arange(self.size) > kept[-1]) & np.isin(paths, paths[kept]))

    def examples(self):
        """Targets and weights from what keeping a block does to F1, given about what F1 the page will reach."""
        right = self.shares + (1 - self.shares) * 0.05 * bool(self.kind)  # a stray block's common words still count
        gain, loss = right * (2 - self.expected), (1 - right) * self.expected
        sizes = np.array([len(block) + 1 for block in self.blocks]) / (len(self.truth) * (2 - self.expected) + 30)
        weights = np.minimum(100 * (gain + loss) * sizes, 30) * self.trusted * (1 if self.kind else ARTICLE_WEIGHT)
        return gain / (gain + loss), weights


def stacked(pages):
    targets, weights = zip(*(page.examples() for page in pages), strict=True)
    directions = [(name in FOR) - (name in AGAINST) for name in pages[0].names]
    return np.vstack([page.features for page in pages]), np.concatenate(targets), np.concatenate(weights), directions


def fitted_text(pages):
    pages = [page for page in pages if page.size]
    for page in pages:
        page.expected = 0.8
    rough = ensemble.forest(*stacked(pages), num_leaves=4, learning_rate=0.3, num_iterations=40)
    for page in pages:
        chances = zip(page.blocks, rough.predict(page.features), strict=True)
        page.expected = max(f1(*overlap([w for block, p in chances if p > 0.5 for w in block], page.truth)), 0.4)
    features, *rest = stacked(pages)
    is_flag = (features.max(axis=0) == 1) & (features.min(axis=0) == 0)

    def test(column, above, bound):
        comparison = f"= {above:d}" if is_flag[column] else f"> {bound}" if above else f"&lt;= {bound}"
        return f"@load:{pages[0].names[column]} {comparison}"

    def setter(weight):
        return f'<setContent name="Text" content="$own" weight="{weight:.2f}"/>'

    (_, base), *rules = ensemble.fit(features, *rest, RULES)
    lines = [
        f'      <whenever test="{" and ".join(test(*part) for part in rule)}">{setter(weight)}</whenever>\n'
        for rule, weight in sorted(rules, key=lambda pair: -abs(pair[1]))
        if round(weight, 2)
    ]
    start = f'  <rule context="*[@load:length]">\n    <call name="own" select="blocks:own(.)"/>\n    {setter(base)}\n'
    written = FILE.read_text(encoding="utf-8").partition(MARK)[0]
    return f"{written}{MARK}{start}    <check>\n{''.join(lines)}    </check>\n  </rule>\n</rules>\n"


def validate(pages):
    """Each page is read, by the real engines, with rules that were fitted without its site."""
    scores = defaultdict(list)
    for fold in range(FOLDS):
        text = fitted_text([page for page in pages if page.fold != fold])
        content = installed("content")
        by_hand = tuple(rule for rule in content.rules.rules if not rule.context.place.startswith(FILE.name))
        rules = replace(content.rules, rules=by_hand + read_rules(text.encode(), FILE.name).rules)
        segmenter = Segmenter(rules, content.thresholds)
        for page in (page for page in pages if page.fold == fold):
            found = labels.words(to_iml(segmenter.segment(page.document())).text())
            scores[page.kind].append(overlap(found, page.truth, 1 if page.kind else 4))
    print(f"articles: {f1(*np.mean(scores.pop(None), axis=0)):.3f}")
    every = [pair for pairs in scores.values() for pair in pairs]
    for kind, pairs in [*sorted(scores.items()), ("pages", every)]:
        print(f"{kind}: {np.mean([f1(*pair) for pair in pairs]):.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--validate", action="store_true")
    options = parser.parse_args()
    folders = [options.corpora / name for name in ("pages", "articles")]
    pages = [Page(f, json.loads(line)) for f in folders for line in (f / "cases.jsonl").read_bytes().splitlines()]
    if options.validate:
        validate(pages)
    else:
        FILE.write_text(fitted_text(pages), encoding="utf-8")


if __name__ == "__main__":
    main()
