"""A PML declaration: what some part of a document is, in one of the five dimensions."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from pml.nodes import AnyNode, Item

Dimension: TypeAlias = Literal["content", "structure", "presentation", "behaviour", "metadata"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
SPELLINGS: dict[str, Dimension] = {**{name: name for name in DIMENSIONS}, "behavior": "behaviour"}
Notes: TypeAlias = tuple[tuple[str, str], ...]


class Declaration(NamedTuple):
    """`ref` is the node that it is about. `notes` are attributes from other namespaces, as `{uri}name` and value.

    Two declarations are similar, in the thesis's word, when they are equal.
    """

    dimension: Dimension
    name: str
    ref: AnyNode
    content: tuple[Item, ...]
    notes: Notes = ()
