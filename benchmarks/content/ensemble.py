"""A short list of weighted rules that does about what a large forest of boosted trees does.

The forest is the teacher. The branches of a smaller one are the candidates, and are chosen greedily.
"""

import lightgbm
import numpy as np
from scipy.special import expit

SELECTION_RIDGE = 60
FINAL_RIDGE = 5
MAX_ODDS = 5
ROWS_AT_ONCE = 8192
NEWTON_STEPS = 4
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
SOURCE = {"num_leaves": 10, "max_depth": 4, "learning_rate": 0.2, "num_iterations": 200, "lambda_l2": 10}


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


def _normal_equations(table, curvature, pull, ridge):
    gram, moment = np.eye(len(table)) * ridge, np.zeros(len(table))
    for start in range(0, table.shape[1], ROWS_AT_ONCE):
        part = slice(start, start + ROWS_AT_ONCE)
        root = np.sqrt(curvature[part], dtype=np.float32)
        scaled = table[:, part] * root
        gram += scaled @ scaled.T
        moment += scaled @ (pull[part] / root).astype(np.float32)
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


def distil(forest, blocks, count):
    """At most `count` rules, each with its weight, that give about the forest's log-odds."""
    rows, weights = _thinned(np.maximum(blocks.weights, UNLABELLED_WEIGHT), 1)
    features = blocks.features[rows]
    odds = forest.predict(features, raw_score=True).clip(-MAX_ODDS, MAX_ODDS)
    chance = expit(odds)
    settings = TREES | {"monotone_constraints": blocks.directions} | SOURCE
    small = lightgbm.train(settings, lightgbm.Dataset(features, chance, weight=weights))
    found = (rule for tree in small.dump_model()["tree_info"] for rule in _branches(tree["tree_structure"]))
    candidates = list(dict.fromkeys([(), *found]))
    # Blocks that the teacher is sure of barely move the choice.
    telling, curvature = _thinned(weights * chance * (1 - chance), 0.5)
    table = holds(candidates, features[telling])
    equations = _normal_equations(table, curvature, curvature * odds[telling], SELECTION_RIDGE)
    rules = [candidates[place] for place in _choose(*equations, min(count, len(candidates)))]
    table, values, guess = holds(rules, features), np.zeros(len(rules)), odds
    for _ in range(NEWTON_STEPS):
        slope = np.maximum(expit(guess) * expit(-guess), 1e-6)
        pull = weights * (slope * guess + chance - expit(guess))
        values = np.linalg.solve(*_normal_equations(table, weights * slope, pull, FINAL_RIDGE))
        guess = np.einsum("r,rb->b", values, table)
    return list(zip(rules, values, strict=True))
