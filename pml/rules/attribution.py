"""How much each attribute moved one element's weight from that of an average element of the same table.

These are Shapley values, so they add up exactly. A branch's weight is shared among the tests on which the element
differs from another, and that is averaged over the others.
"""

from collections.abc import Sequence
from math import factorial

import numpy as np
from turbohtml import Element

from pml.rules.comparisons import Range
from pml.rules.table import Table

MAX_COMPARED = 100
"""An element is compared with at most so many others, spread evenly over the table."""


class Attribution:
    """`branches` have the ranges and the weight of each `set…` that makes one declaration."""

    def __init__(self, table: Table, branches: Sequence[tuple[tuple[Range, ...], float]]) -> None:
        self.table = table
        longest = max(1, *(len(tests) for tests, _ in branches))
        always = (table.names[0], -np.inf, np.inf)
        padded = [(*tests, *[always] * (longest - len(tests))) for tests, _ in branches]
        rows = {name: row for row, name in enumerate(table.names)}
        self.rows = np.array([[rows[name] for name, _, _ in tests] for tests in padded])
        self.least = np.array([[least for _, least, _ in tests] for tests in padded])
        self.most = np.array([[most for _, _, most in tests] for tests in padded])
        self.weights = np.array([weight for _, weight in branches])
        others = table.numbers[:, :: -(-len(table.elements) // MAX_COMPARED)][self.rows]
        self.others_pass = (self.least[..., None] <= others) & (others <= self.most[..., None])
        self.average = float(self.weights @ self.others_pass.all(axis=1).mean(axis=1))
        # The part that goes to each of `a` tests that only one side passes, when `b` more are passed only by the other.
        counts = range(longest + 1)
        self.parts = np.array(
            [[a and factorial(a - 1) * factorial(b) / factorial(a + b) for b in counts] for a in counts]
        )

    def of(self, element: Element) -> dict[str, float]:
        """What each attribute adds to `average`."""
        values = np.array(list(self.table.values_of(element).values()))[self.rows]
        passes = ((self.least <= values) & (values <= self.most))[..., None]
        only_own, only_other = passes & ~self.others_pass, ~passes & self.others_pass
        own, other = only_own.sum(axis=1), only_other.sum(axis=1)
        weights = self.weights[:, None] * (passes | self.others_pass).all(axis=1) / self.others_pass.shape[-1]
        by_test = np.einsum("bto,bo->bt", only_own, weights * self.parts[own, other])
        by_test -= np.einsum("bto,bo->bt", only_other, weights * self.parts[other, own])
        sums = np.bincount(self.rows.ravel(), by_test.ravel(), len(self.table.names))
        return dict(zip(self.table.names, sums.tolist(), strict=True))
