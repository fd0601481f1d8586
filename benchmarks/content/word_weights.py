"""A weight for each word of names and of text, by logistic regression. Only words that many sites use get one."""

from collections import defaultdict

import numpy as np
from scipy import optimize, sparse, special

from pml.html.blocks.words import WordWeights

MIN_SITES = {"names": 6, "text": 10}
RIDGE = {"names": 100, "text": 3}
UNIT = 20  # weights are whole twentieths
MIN_WEIGHT = {"names": 1, "text": 3}


class WordCounts:
    """Which blocks use which words, of one sort: `names` or `text`."""

    def __init__(self, pages, sort):
        descriptions = [page.description for page in pages]
        bags = [one.name_words.by_block() if sort == "names" else one.text_words for one in descriptions]
        sites = defaultdict(set)
        for page, blocks in zip(pages, bags, strict=True):
            for word in frozenset().union(*blocks):
                sites[word].add(page.site)
        self.sort, self.words = sort, sorted(word for word in sites if len(sites[word]) >= MIN_SITES[sort])
        columns = {word: column for column, word in enumerate(self.words)}
        blocks = [block for blocks in bags for block in blocks]
        rows = [sorted(columns[word] for word in block if word in columns) for block in blocks]
        sizes = list(map(len, rows))
        values = np.repeat([max(len(block), 1) ** -0.5 if sort == "text" else 1.0 for block in blocks], sizes)
        places = np.array([column for row in rows for column in row], dtype=int)
        self.matrix = sparse.csr_matrix((values, places, np.cumsum([0, *sizes])), (len(rows), len(self.words)))

    def fit(self, targets, weights):
        used = weights > 0
        matrix, targets, weights, ridge = self.matrix[used], targets[used], weights[used], RIDGE[self.sort]
        # Scaling each weight by its curvature lets a few steps do.
        scale = (np.append(weights.sum(), matrix.power(2).T @ weights) / 6 + ridge) ** -0.5

        def loss(scaled):
            base, values = (scaled * scale)[0], (scaled * scale)[1:]
            odds = base + matrix @ values
            pull = weights * (special.expit(odds) - targets)
            total = weights @ (np.logaddexp(0, odds) - targets * odds) + ridge * values @ values / 2
            return total, np.append(pull.sum(), matrix.T @ pull + ridge * values) * scale

        best = optimize.minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options={"maxiter": 25})
        pairs = zip(self.words, np.round((best.x * scale)[1:] * UNIT).astype(int).tolist(), strict=True)
        return {word: weight for word, weight in pairs if abs(weight) >= MIN_WEIGHT[self.sort]}


def fit_words(pages, targets, weights):
    """The weights from all the pages, and for each fold those from the other folds.

    Rules are fitted to the second, or they would trust the words as much on new sites as on those that they came from.
    """
    names, text = WordCounts(pages, "names"), WordCounts(pages, "text")
    folds = np.repeat([page.fold for page in pages], [page.size for page in pages])

    def fitted(weights):
        return WordWeights(names.fit(targets, weights), text.fit(targets, weights))

    return fitted(weights), {fold: fitted(weights * (folds != fold)) for fold in set(folds.tolist())}
