"""Each corpus's own measure of the text that was found on its pages."""

import re
from collections import defaultdict

import labels
import numpy as np
from labels import f1, overlap

SHINGLE = 4


def _articles(texts):
    """F1 of the mean precision and the mean recall, over runs of four words."""
    pairs = ((re.findall(r"\w+", text), re.findall(r"\w+", page.case["text"])) for page, text in texts)
    return f1(*np.mean([overlap(found, wanted, SHINGLE) for found, wanted in pairs], axis=0))


def _snippets(texts):
    """F1 over the passages that the texts must hold and must not hold."""

    def held(key):
        return sum(" ".join(part.split()) in " ".join(text.split()) for page, text in texts for part in page.case[key])

    kept, wanted = held("with"), sum(len(page.case["with"]) for page, _ in texts)
    return f1(kept / max(kept + held("without"), 1), kept / wanted)


def _pages(texts):
    """The mean of each page's F1 over words."""
    return np.mean([f1(*overlap(labels.words(text), page.truth)) for page, text in texts])


def by_corpus(texts):
    """The score of each corpus, and of each kind of page in it, given each page's text."""
    groups = defaultdict(list)
    for page, text in texts.items():
        groups[page.corpus].append((page, text))
        if page.kind:
            groups[f"{page.corpus}: {page.kind}"].append((page, text))
    measures = {"articles": _articles, "snippets": _snippets}
    return {name: float(measures.get(name, _pages)(groups[name])) for name in sorted(groups)}


def table(ways):
    """A column of scores for each way of finding the texts."""
    columns = [by_corpus(texts) for texts in ways.values()]
    rows = [f"{name:22}" + "".join(f"{column.get(name, np.nan):12.3f}" for column in columns) for name in columns[0]]
    return "\n".join([" " * 22 + "".join(f"{way:>12}" for way in ways), *rows])
