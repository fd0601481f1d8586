"""A short list of weighted rules that does about what a large forest of boosted trees does.

The forest is the teacher. The branches of a smaller one are the candidates, and are chosen greedily.
"""

import lightgbm
import numpy as np
from scipy.special import expit

RIDGE = 12
ROUNDS = 2
MAX_ODDS = 5
ROWS_AT_ONCE = 8192
COPIES = 2  # made-up blocks for each real one
SWAPPED = 0.3  # the share of a made-up block's features that come from its partner
PARTNER_SPREAD = 2  # about how far apart the log-odds of partners are
SURE_WEIGHT = 0.01
UNLABELLED_WEIGHT = 0.4  # the teacher labels every block, so even one with no label of its own teaches the rules
TREES = {
    "objective": "cross_entropy",
    "verbose": -1,
    "max_bin": 31,
    "feature_fraction": 0.3,
    "min_sum_hessian_in_leaf": 20,
    "lambda_l2": 50,
    "deterministic": True,
    "force_col_wise": True,
    "seed": 1,
}
ROUGH = {"num_leaves": 8, "learning_rate": 0.3, "num_iterations": 30}
TEACHER = {
    "num_leaves": 40,
    "min_sum_hessian_in_leaf": 10,
    "lambda_l2": 100,
    "extra_trees": True,
    "learning_rate": 0.05,
    "num_iterations": 500,
}
SOURCE = {
    "objective": "l2",
    "num_leaves": 8,
    "max_depth": 4,
    "learning_rate": 0.2,
    "num_iterations": 100,
    "lambda_l2": 10,
}


def _thinned(weights, least):
    """Most blocks weigh next to nothing. A sample of those, each made to weigh `least`, says the same much sooner."""
    rows = np.random.default_rng(0).random(len(weights)) * least < weights
    return rows, np.maximum(weights[rows], least)


def _forest(blocks, targets, weights, settings, least=1):
    rows, weights = _thinned(weights, least)
    data = lightgbm.Dataset(blocks.features[rows], targets[rows], weight=weights)
    return lightgbm.train(TREES | {"monotone_constraints": blocks.directions} | settings, data)


def rough_chances(blocks):
    """How likely each block is content, by a model too small to know its pages by heart."""
    return _forest(blocks, blocks.targets, blocks.weights, ROUGH, least=4).predict(blocks.features)


def teacher(blocks):
    return _forest(blocks, blocks.targets, blocks.weights, TEACHER)


def _branches(node, path=()):
    """A rule is a sorted tuple of (column, whether above, bound)."""
    if "split_feature" in node:
        for above, side in ((False, "left_child"), (True, "right_child")):
            column = node["split_feature"]
            kept = [test for test in path if test[:2] != (column, above)]
            # LightGBM writes the split just under zero as -1e-35.
            yield (rule := tuple(sorted([*kept, (column, above, int(np.floor(node["threshold"])))])))
            yield from _branches(node[side], rule)


def holds(rules, features):
    """For each rule, which blocks pass it."""
    columns = np.ascontiguousarray(features.T)
    table = np.ones((len(rules), len(features)), dtype=bool)
    for row, rule in zip(table, rules, strict=True):
        for column, above, bound in rule:
            row &= (columns[column] > bound) == above
    return table


def _normal_equations(table, weights, targets):
    gram, moment = np.eye(len(table)) * RIDGE, np.zeros(len(table))
    for start in range(0, table.shape[1], ROWS_AT_ONCE):
        part = slice(start, start + ROWS_AT_ONCE)
        root = np.sqrt(weights[part], dtype=np.float32)
        scaled = table[:, part] * root
        gram += scaled @ scaled.T
        moment += scaled @ (targets[part] * root).astype(np.float32)
    return gram, moment


def _choose(gram, moment, count):
    """Forward selection. The first rule, which has no tests, is always taken."""
    chosen, basis, left, moment = [], np.zeros((count, len(gram))), np.diag(gram).copy(), moment.copy()
    for step in range(count):
        gain = moment**2 / left
        gain[chosen] = -1
        chosen.append(best := int(gain.argmax()) if step else 0)
        basis[step] = (gram[best] - basis[:step, best] @ basis[:step]) / np.sqrt(left[best])
        moment -= basis[step] * moment[best] / np.sqrt(left[best])
        left = np.maximum(left - basis[step] ** 2, 1e-6)
    return chosen


def _lessons(forest, blocks):
    """Blocks, the forest's log-odds for each, and their weights. Blocks that it is sure of are mostly left out.

    Made-up blocks join the real ones, each with some features of another, so that the rules learn what the forest
    would say of a new page and not only what it has by heart.
    """
    rows, weights = _thinned(np.maximum(blocks.weights, UNLABELLED_WEIGHT), 2)
    odds = forest.predict(real := blocks.features[rows], raw_score=True)
    rows, weights = _thinned(weights * (expit(odds) * expit(-odds) + SURE_WEIGHT), 0.5)
    real, odds, chance, made_up = real[rows], odds[rows], np.random.default_rng(1), []
    for _ in range(COPIES):
        order, partners = np.argsort(odds + chance.normal(0, PARTNER_SPREAD, len(odds))), np.empty(len(odds), dtype=int)
        partners[order] = np.roll(order, 1)
        made_up.append(np.where(chance.random(real.shape, dtype=np.float32) < SWAPPED, real[partners], real))
    odds = np.concatenate([odds, forest.predict(np.vstack(made_up), raw_score=True)]).clip(-MAX_ODDS, MAX_ODDS)
    return np.vstack([real, *made_up]), odds, np.tile(weights, COPIES + 1) / (COPIES + 1)


def distil(forest, blocks, count):
    """At most `count` rules, each with its weight, that give about the forest's log-odds.

    Each round draws its candidates from what the rules so far get wrong.
    """
    features, odds, weights = _lessons(forest, blocks)
    settings = TREES | {"monotone_constraints": blocks.directions} | SOURCE
    rules, guess = [()], np.zeros(len(odds))
    for number in range(1, ROUNDS + 1):
        small = lightgbm.train(settings, lightgbm.Dataset(features, odds - guess, weight=weights))
        found = (rule for tree in small.dump_model()["tree_info"] for rule in _branches(tree["tree_structure"]))
        candidates = list(dict.fromkeys([*rules, *found]))
        gram, moment = _normal_equations(holds(candidates, features), weights, odds)
        chosen = _choose(gram, moment, min(count * number // ROUNDS, len(candidates)))
        rules, values = [candidates[n] for n in chosen], np.linalg.solve(gram[np.ix_(chosen, chosen)], moment[chosen])
        guess = np.einsum("r,rb->b", values, holds(rules, features))
    return list(zip(rules, values, strict=True))
