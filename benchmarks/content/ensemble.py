"""A short list of weighted rules that does about what a large forest of boosted trees does.

The forest is the teacher. The branches of a smaller one are the candidates, and are chosen greedily.
"""

import lightgbm
import numpy as np

RIDGE = 60
TREES = {
    "objective": "cross_entropy",
    "verbose": -1,
    "max_bin": 31,
    "feature_fraction": 0.3,
    "min_sum_hessian_in_leaf": 20,
    "lambda_l2": 50,
    "deterministic": True,
    "seed": 1,
}
TEACHER = {
    "num_leaves": 60,
    "min_sum_hessian_in_leaf": 8,
    "extra_trees": True,
    "learning_rate": 0.05,
    "num_iterations": 500,
}
SOURCE = {"num_leaves": 12, "max_depth": 4, "learning_rate": 0.15, "num_iterations": 300, "lambda_l2": 10}


def forest(features, targets, weights, directions, **settings):
    data = lightgbm.Dataset(features, targets, weight=weights)
    return lightgbm.train(TREES | {"monotone_constraints": directions} | settings, data)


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
    columns = np.ascontiguousarray(features.T)
    table = np.ones((len(rules), len(features)), dtype=bool)
    for row, rule in zip(table, rules, strict=True):
        for column, above, bound in rule:
            row &= (columns[column] > bound) == above
    return table


def _normal_equations(table, curvature, pull):
    gram, moment = np.eye(len(table)) * RIDGE, np.zeros(len(table))
    for start in range(0, table.shape[1], 8192):
        part = slice(start, start + 8192)
        scaled = table[:, part] * np.sqrt(curvature[part], dtype=np.float32)
        gram += scaled @ scaled.T
        moment += table[:, part] @ pull[part].astype(np.float32)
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


def fit(features, targets, weights, directions, count):
    """`count` rules, each with its weight. `directions` says which columns can only speak for or against."""
    teacher = forest(features, targets, weights, directions, **TEACHER)
    odds = teacher.predict(features, raw_score=True).clip(-5, 5)
    chance = 1 / (1 + np.exp(-odds))
    small = forest(features, chance, weights, directions, **SOURCE)
    found = (rule for tree in small.dump_model()["tree_info"] for rule in _branches(tree["tree_structure"]))
    candidates = list(dict.fromkeys([(), *found]))
    curvature = weights * chance * (1 - chance)
    # Blocks that the teacher is sure of and that weigh little barely move the choice.
    rows = curvature > np.quantile(curvature, 0.5)
    table = holds(candidates, features[rows])
    chosen = _choose(*_normal_equations(table, curvature[rows], (curvature * odds)[rows]), count)
    rules, values = [candidates[place] for place in chosen], np.zeros(count)
    table = holds(rules, features)
    for _ in range(7):
        guess = 1 / (1 + np.exp(-np.einsum("r,rb->b", values, table)))
        gram, moment = _normal_equations(table, weights * guess * (1 - guess), weights * (chance - guess))
        values += np.linalg.solve(gram - np.eye(count) * (RIDGE - 5), moment - 5 * values)
    return list(zip(rules, values, strict=True))
