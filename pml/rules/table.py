"""Numeric `load:` attributes as a table, and rules that run on all its rows at once.

A rule that only compares such attributes with numbers gives here what it gives node by node, a hundred times sooner.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from turbohtml import Element

from pml.rules.comparisons import Comparisons
from pml.rules.model import Setter

_ROWS_AT_ONCE = 1024


class Table(Mapping[str, Mapping[Element, float]]):
    """`values` has a row for each name, and a column for each element. The elements are in document order."""

    def __init__(self, elements: Sequence[Element], names: Sequence[str], values: NDArray[Any]) -> None:
        self.elements, self.names, self.numbers = elements, tuple(names), values

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.names)}

    def __getitem__(self, name: str) -> dict[Element, float]:
        return dict(zip(self.elements, self.numbers[self._rows[name]].tolist(), strict=True))

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)

    def applying(self, rule: Comparisons, element: Element) -> list[Setter]:
        """The rule's `set…` elements whose tests one element passes."""
        values = dict(zip(self.names, self.numbers[:, self._columns[element]].tolist(), strict=True))
        return [setter for tests, setter in rule.branches if all(low <= values[n] <= high for n, low, high in tests)]

    @cached_property
    def _columns(self) -> dict[Element, int]:
        return {element: column for column, element in enumerate(self.elements)}

    def weigh(self, rule: Comparisons) -> list[tuple[Element, Setter, float]]:
        """For each element and each distinct `set…` that applies to it, the summed weight, in the rule's order."""
        if self.names not in rule.prepared:
            rule.prepared[self.names] = _Scorer(rule, self._rows)
        scorer: _Scorer = rule.prepared[self.names]
        found = [
            (first, start + column, weight)
            for start in range(0, len(self.elements), _ROWS_AT_ONCE)
            for first, column, weight in scorer.score(self.numbers[:, start : start + _ROWS_AT_ONCE])
        ]
        return [(self.elements[column], rule.branches[first][1], weight) for first, column, weight in sorted(found)]


class _Scorer:
    def __init__(self, rule: Comparisons, rows: dict[str, int]) -> None:
        always = (rule.context, -np.inf, np.inf)
        ranges = {bounds: None for tests, _ in rule.branches for bounds in tests} | {always: None}
        number = {bounds: place for place, bounds in enumerate(ranges)}
        self.rows = np.array([rows[name] for name, _, _ in ranges])
        self.least, self.most = np.array([bounds[1:] for bounds in ranges]).T[:, :, None]
        longest = max(len(tests) for tests, _ in rule.branches) + 1
        padded = [(*tests, *[always] * (longest - len(tests))) for tests, _ in rule.branches]
        self.tests = np.array([[number[bounds] for bounds in tests] for tests in padded]).T
        self.weights = np.array([setter.weight for _, setter in rule.branches])
        alike: dict[object, list[int]] = {}
        for place, (_, setter) in enumerate(rule.branches):
            alike.setdefault(setter.likeness, []).append(place)
        self.groups = [np.array(places) for places in alike.values()]

    def score(self, numbers: NDArray[Any]) -> Iterator[tuple[int, int, float]]:
        """The first branch that applies to a column, the column, and the weight of all the branches like it."""
        values = numbers.astype(float)[self.rows]
        passed = np.packbits((self.least <= values) & (values <= self.most), axis=1)
        bits = np.bitwise_and.reduce(passed.take(self.tests, axis=0))
        applies = np.unpackbits(bits, axis=1, count=values.shape[1]).view(bool)
        for group in self.groups:
            own = applies[group] if len(self.groups) > 1 else applies
            columns = np.flatnonzero(own.any(axis=0))
            firsts = [int(group[0])] * len(columns) if own[0].all() else group[own.argmax(axis=0)[columns]].tolist()
            yield from zip(firsts, columns.tolist(), (self.weights[group] @ own)[columns].tolist(), strict=True)
