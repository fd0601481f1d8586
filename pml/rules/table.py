"""Numeric `load:` attributes as a table, and rules that run on all its rows at once.

A rule that only compares such attributes with numbers gives here what it gives node by node, a hundred times sooner.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from turbohtml import Element

from pml.rules.comparisons import Comparisons, Range
from pml.rules.model import Setter

_COLUMNS_AT_ONCE = 1024
_ROUNDING_ERROR = 1e-6

Weighed: TypeAlias = list[tuple[Element, Setter, float]]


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
        values = self.values_of(element)
        return [setter for tests, setter in rule.branches if all(low <= values[n] <= high for n, low, high in tests)]

    @cached_property
    def _columns(self) -> dict[Element, int]:
        return {element: column for column, element in enumerate(self.elements)}

    def values_of(self, element: Element) -> dict[str, float]:
        """One element's attributes."""
        return dict(zip(self.names, self.numbers[:, self._columns[element]].tolist(), strict=True))

    def weigh(
        self, rules: Sequence[Comparisons], floor: float = -np.inf, exempt: Collection[object] = ()
    ) -> list[Weighed]:
        """For each rule, each element and each distinct `set…` that applies to it: the summed weight, in order.

        Elements whose weights can't add up to `floor` are left out, but for those in `exempt`.
        """
        key = (self.names, self.numbers.dtype, *rules)
        scorer: _Scorer | None = rules[0].prepared.get(key)
        if scorer is None:
            scorer = rules[0].prepared[key] = _Scorer(rules, self._rows, self.numbers.dtype)
        forced = np.zeros(len(self.elements), dtype=bool)
        if exempt:
            forced[:] = [element in exempt for element in self.elements]
        found: list[tuple[int, int, float]] = []
        for start in range(0, len(self.elements), _COLUMNS_AT_ONCE):
            part = slice(start, start + _COLUMNS_AT_ONCE)
            found += scorer.score(self.numbers[:, part], start, floor, forced[part])
        weighed: list[Weighed] = [[] for _ in rules]
        for branch, column, weight in sorted(found):
            place, setter = scorer.setters[branch]
            weighed[place].append((self.elements[column], setter, weight))
        return weighed


class _Scorer:
    """All the branches of some rules as arrays. A group is the branches of one rule that make the same declaration."""

    def __init__(self, rules: Sequence[Comparisons], rows: dict[str, int], dtype: np.dtype[Any]) -> None:
        branches = [tests for rule in rules for tests, _ in rule.branches]
        self.setters = [(place, setter) for place, rule in enumerate(rules) for _, setter in rule.branches]
        # A range is one or two bounds, and many branches share each. `always` fills the rows up to one length.
        always = (False, rules[0].context, -np.inf)
        bounded = [[always, *(bound for test in tests for bound in _bounds(test))] for tests in branches]
        number = {bound: place for place, bound in enumerate(sorted({b for bounds in bounded for b in bounds}))}
        self.rows = np.array([rows[name] for _, name, _ in number])
        limits = np.array([limit for _, _, limit in number])[:, None]
        self.least, self.most = np.split(limits, [sum(not is_upper for is_upper, _, _ in number)])
        if dtype == np.float32:
            self.least, self.most = _narrowed(self.least), -_narrowed(-self.most)
        alike: dict[object, list[int]] = {}
        for branch, (place, setter) in enumerate(self.setters):
            alike.setdefault((place, setter.likeness), []).append(branch)
        # The arrays hold the branches group by group, so that a group is a slice.
        order = [branch for group in alike.values() for branch in group]
        self.starts = np.cumsum([0, *map(len, alike.values())])
        self.branches = np.array(order)
        longest = max(map(len, bounded))
        padded = [bounded[branch] + [always] * (longest - len(bounded[branch])) for branch in order]
        self.tests = np.array([[number[bound] for bound in bounds] for bounds in padded]).T.copy()
        self.weights = np.array([self.setters[branch][1].weight for branch in order])

    def _applying(self, numbers: NDArray[Any]) -> tuple[NDArray[np.intp], NDArray[np.uint8]]:
        """The places of the branches that apply to any column, and for each a row that says to which."""
        values, count, lower = numbers.take(self.rows, axis=0), numbers.shape[1], len(self.least)
        passed = np.zeros((len(values), count + -count % 8), dtype=bool)  # whole bytes pack as one run, far sooner
        np.greater_equal(values[:lower], self.least, out=passed[:lower, :count])
        np.less_equal(values[lower:], self.most, out=passed[lower:, :count])
        bits = np.bitwise_and.reduce(np.packbits(passed).reshape(len(values), -1).take(self.tests, axis=0))
        places = np.bitwise_or.reduce(bits.T.copy()).nonzero()[0]  # numpy is slow along short rows
        return places, np.unpackbits(bits.take(places, axis=0)).reshape(-1, passed.shape[1])[:, :count]

    def score(
        self, numbers: NDArray[Any], start: int, floor: float, forced: NDArray[np.bool_]
    ) -> Iterator[tuple[int, int, float]]:
        """The first branch of a group that applies to a column, the column, and the weight of the whole group."""
        places, applies = self._applying(numbers)
        if not len(places):
            return
        groups = [slice(*edges) for edges in pairwise(dict.fromkeys(places.searchsorted(self.starts).tolist()))]
        weights, branches = self.weights[places], self.branches[places]
        sums = np.array([weights[group] @ applies[group].astype(float) for group in groups])
        present = np.array([applies[group].view(bool).any(axis=0) for group in groups])
        # No choice of groups adds up to more than all those above zero, or if there are none, than the heaviest.
        gains = np.maximum(sums, 0).sum(axis=0)
        upper_bounds = np.where(gains > 0, gains, np.where(present, sums, -np.inf).max(axis=0))
        present &= (upper_bounds > floor - _ROUNDING_ERROR) | forced
        for group, row, totals in zip(groups, present, sums, strict=True):
            if len(columns := row.nonzero()[0]):
                firsts = branches[group][applies[group].take(columns, axis=1).argmax(axis=0)]
                yield from zip(firsts.tolist(), (columns + start).tolist(), totals[columns].tolist(), strict=True)


def _bounds(test: Range) -> list[tuple[bool, str, float]]:
    """For each end that the range has: whether it is the upper one, the attribute's name, and the number."""
    name, least, most = test
    lower = [(False, name, least)] if least > -np.inf or most == np.inf else []
    return lower + [(True, name, most)] * (most < np.inf)


def _narrowed(least: NDArray[np.float64]) -> NDArray[np.float32]:
    """The least 32-bit numbers that are no less than these, so that a 32-bit table is compared without a copy."""
    with np.errstate(over="ignore"):
        near = least.astype(np.float32)
        return np.where(near < least, np.nextafter(near, np.float32(np.inf)), near)
