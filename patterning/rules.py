"""The patterning language as a model."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from patterning.definitions import Structure
from pml.rules.model import Query
from pml.xpath import Expression
from pml.xpath import syntax as s

ELEMENTS = "icdl.elements"


@dataclass(frozen=True, eq=False)
class Bound:
    """An expression, and the variables that it still needs: those that it uses away from the rule's element."""

    query: Query
    variables: dict[str, "Bound"]

    @cached_property
    def of_many(self) -> "Bound | None":
        """For a selection of children: the same from each of `$ELEMENTS`, in one pass."""
        own = self.query.expression
        steps = s.alternatives(own.tree)
        if self.variables or not all(isinstance(step, s.Step) and step.axis == "child" for step in steps):
            return None
        many = Expression(s.path(s.Variable(ELEMENTS), own.tree), own.library, own.namespaces, own.version_1)
        return Bound(Query(many, self.query.place), {})


@dataclass(frozen=True, eq=False)
class Wrap:
    structure: Structure
    select: Bound | None
    force: bool
    inner: tuple["Wrap", ...]


@dataclass(frozen=True, eq=False)
class Operation:
    """`structure` is what a rename gives, and `select` the children that an inject keeps."""

    name: Literal["wraps", "unwrap", "inject", "rename"]
    place: str
    wraps: tuple[Wrap, ...] = ()
    structure: Structure | None = None
    select: Bound | None = None


@dataclass(frozen=True, eq=False)
class When:
    test: Bound
    then: "Operation | tuple[When, ...]"


@dataclass(frozen=True, eq=False)
class Rule:
    """A match is in two parts: `kind` looks only at an element's name and label, and `rest` must hold there too.

    A match that can't be parted in this way is a `path` from the root.
    """

    name: str
    priority: float
    kind: Bound | None
    rest: Bound | None
    path: Bound | None
    choose: tuple[When, ...]


@dataclass(frozen=True, eq=False)
class Rules:
    """In the order that they are tried. `by_kind` remembers which of them can match each kind of element."""

    rules: tuple[Rule, ...]
    by_kind: dict[object, tuple[Rule, ...]] = field(default_factory=dict, repr=False)
