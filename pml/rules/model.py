"""The rules language as a model."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from pml.declarations import Dimension, Notes
from pml.plugins import Plugin
from pml.rules.installed import DocumentReader
from pml.xpath import Expression
from pml.xpath.syntax import ContextItem

KEPT = "kept"


class Query(NamedTuple):
    """An expression, and the file and line where it stands. One that was compiled has the place of its source."""

    expression: Expression
    place: str
    is_compiled: bool = False


class ContainsOnly(NamedTuple):
    """True when the strings hold at least one word, and every word is one of `words`."""

    strings: Query
    words: frozenset[str]


Test: TypeAlias = Query | ContainsOnly


class Setter(NamedTuple):
    """One of the five `set…` elements. One that `skips_empty` declares nothing where its content is empty."""

    dimension: Dimension
    name: str
    ref: Query
    content: Query
    weight: float
    notes: Notes
    skips_empty: bool = False
    because: str = ""

    @property
    def likeness(self) -> object:
        """Equal for two that make the same declarations at a node."""
        return self.dimension, self.name, self.ref.expression.tree, self.content.expression.tree, self.notes


class RuleBody(NamedTuple):
    setters: tuple[Setter, ...] = ()
    checks: tuple["Branches", ...] = ()

    def branches(self, tests: tuple[Test | None, ...] = ()) -> Iterator[tuple[tuple[Test | None, ...], Setter]]:
        """Each `set…` at any depth, with the tests that lead to it. None stands for an `otherwise`."""
        yield from ((tests, setter) for setter in self.setters)
        for check in self.checks:
            for whenever in check.whenevers:
                yield from whenever.body.branches(tests + whenever.tests)
            if check.otherwise:
                yield from check.otherwise.branches((*tests, None))

    def queries(self) -> Iterator[Query]:
        yield from (query for setter in self.setters for query in (setter.ref, setter.content))
        for check in self.checks:
            for whenever in check.whenevers:
                yield from (test if isinstance(test, Query) else test.strings for test in whenever.tests)
                yield from whenever.body.queries()
            yield from check.otherwise.queries() if check.otherwise else ()


class Whenever(NamedTuple):
    tests: tuple[Test, ...]
    body: RuleBody


class Branches(NamedTuple):
    """Every `whenever` that holds applies; `otherwise` does if none holds."""

    whenevers: tuple[Whenever, ...]
    otherwise: RuleBody | None


class Rule(NamedTuple):
    """A `late` one runs after the others, and its context can read what they keep as `$kept`."""

    context: Query
    deep: bool
    calls: dict[str, Query]
    body: RuleBody
    late: bool = False


class Use(NamedTuple):
    """An installed rule set whose declarations are added, if the document passes `test`."""

    name: str
    test: Query | None


class Load(NamedTuple):
    """An installed plugin, with a value for each of its parameters."""

    name: str
    plugin: Plugin
    parameters: dict[str, str]
    place: str


@dataclass(frozen=True)
class Rules:
    calls: dict[str, Query]
    rules: tuple[Rule, ...]
    uses: tuple[Use, ...]
    loads: tuple[Load, ...] = ()
    well_former: DocumentReader | None = None

    @cached_property
    def any_late(self) -> bool:
        return any(rule.late for rule in self.rules)

    @cached_property
    def stay_at_their_nodes(self) -> bool:
        """Whether every declaration is about the node that its rule matched."""
        setters = (setter for rule in self.rules for _, setter in rule.body.branches())
        return all(isinstance(setter.ref.expression.tree, ContextItem) for setter in setters)
