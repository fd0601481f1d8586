"""A block that gives a listing's records or a thread's posts, from the nodes that `--auto` read them at."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from turbohtml import Element

from icdl.auto.entities import concepts
from icdl.auto.origins import rows_read
from icdl.auto.page.headline import squeezed
from icdl.auto.rows import EntityRow
from icdl.extract.entities import Entity
from icdl.learn.listings import field_tags, list_group
from icdl.learn.selectors.trial import scopes_of, trial
from icdl.model.template import Concept, Group, Has, IcdlFile, Tag, Template, ValueType
from icdl.records.fields import Field
from icdl.values.finders import prices_in
from pml.document import Document
from pml.errors import InputError, Problem
from pml.nodes import AnyNode, Attribute, ancestors_or_self
from pml.text import collapse

# A post that opens a thread, or an advert among the goods, may be laid out in its own way.
_LEAST_RIGHT = 0.8
_LEVELS = 3
_DERIVED = {("listing", "text"), ("listing", "position")}
_NUMBER = re.compile(r"\d(?:[\d.,\s]*\d)?")


class RowsBlock(NamedTuple):
    group: Group
    concept: Concept
    left_out: list[str]
    problems: list[Problem]


def _around(node: AnyNode, head: Element, levels: int) -> AnyNode:
    """The node, or an element so many levels above it within its record."""
    line = [one for one in islice(ancestors_or_self(node), levels + 1) if head in ancestors_or_self(one)]
    return line[-1] if line else node


def _price_regexes(origins: Sequence[AnyNode | None]) -> list[str]:
    """For a text with more than the price, such as the old one too: its first amount, its last and its second."""
    written = (price[0] for node in origins if node is not None for price in prices_in(collapse(node.text)))
    if (example := next(written, None)) is None:
        return []
    before, after = (re.escape(part.strip()) for part in _NUMBER.split(example, maxsplit=1))
    amount = rf"{before} ?\d[\d.,]*" if before else rf"\d[\d.,]* ?{after}"
    return [f"({amount})", rf"({amount})\D*$", f"{amount}.*?({amount})"]


def _agrees(name: str, found: Any, wanted: Any) -> bool:
    """A tag can't leave a quote or a signature out of a post, nor put a space where the markup has none."""
    if not (isinstance(found, str) and isinstance(wanted, str)) or name in ("url", "image"):
        return bool(found == wanted)
    own = squeezed(found)
    return all(squeezed(line) in own for line in wanted.split("\n")) if name == "text" else own == squeezed(wanted)


class _Maker:
    def __init__(self, document: Document, rows: list[EntityRow], entities: Sequence[Entity]) -> None:
        self.document, self.rows, self.entities, self.concept = document, rows, entities, entities[0]["@type"]
        self.heads = [row.node for row in rows if isinstance(row.node, Element)]
        self.frame = list_group(document, self.heads, [], self.concept)
        (self.block,) = (entry for entry in self.frame.tags if isinstance(entry, Group))

    def group(self, tags: Sequence[Tag]) -> Group:
        return self.frame.changed(tags=[self.block.changed(tags=list(tags))])

    def _options(self, name: str, kind: ValueType) -> Iterator[list[Tag]]:
        origins = [row.origins.get(name) for row in self.rows]
        values = (entity[name] for entity in self.entities)
        codes = {value["currency"] for value in values if isinstance(value, dict)}
        extras: list[dict[str, Any]] = [{}, *({"currency": code} for code in codes if code and len(codes) == 1)]
        is_whole = all(isinstance(node, Element | Attribute) for node in origins if node is not None)
        # A text's element is likelier to last than its place among the other texts.
        for levels in (0,) if is_whole else (1, 0, *range(2, _LEVELS + 1)):
            pairs = zip(origins, self.heads, strict=True)
            nodes = [[] if node is None else [_around(node, head, levels)] for node, head in pairs]
            tags = list(field_tags(self.document, self.heads, Field(name, kind, nodes), self.concept))
            for regex in (None, *(_price_regexes(origins) if kind == "price" else ())) if tags else ():
                yield from ([tag.changed(regex=regex, **extra) for tag in tags] for extra in extras)

    def _read(self, name: str, kind: ValueType, tags: list[Tag]) -> list[Any] | None:
        """What the tags give for each record. None if they fail on one."""
        marker = Tag(content=f"{self.concept}.whole", xpath="'row'")  # so that a record with no value is still there
        concept = Concept(has={name: Has(type=kind), "whole": Has(type="text")})
        model = IcdlFile(
            host="*", concepts={self.concept: concept}, templates={"T": Template(tags=[self.group([marker, *tags])])}
        )
        with suppress(InputError):
            found = trial(model, self.document)
            if not any(problem.level == "error" for problem in found.problems):
                return [entity[name] for entity in found.entities]
        return None

    def tags(self, name: str, kind: ValueType) -> list[Tag]:
        """Tags are taken only if they give `--auto`'s values, and next to no others."""
        wanted, best = [entity[name] for entity in self.entities], (0.0, list[Tag]())
        for tags in self._options(name, kind):
            if found := self._read(name, kind, tags):
                best = max(best, (_share_right(name, found, wanted), tags), key=lambda pair: pair[0])
                if best[0] == 1:
                    break
        return best[1] if best[0] >= _LEAST_RIGHT else []


def _share_right(name: str, found: list[Any], wanted: list[Any]) -> float:
    if len(found) == len(wanted):
        pairs = [pair for pair in zip(found, wanted, strict=True) if pair != (None, None)]
        return sum(_agrees(name, *pair) for pair in pairs) / max(len(pairs), 1)
    # The block has a few rows more or fewer, so each value is looked for near its place.
    reach = abs(len(found) - len(wanted))
    near = ((value, found[max(at - reach, 0) : at + reach + 1]) for at, value in enumerate(wanted) if value is not None)
    right = sum(any(_agrees(name, one, value) for one in others) for value, others in near)
    return right / max(*(sum(value is not None for value in own) for own in (found, wanted)), 1)


def rows_block(document: Document, kind: str, field: str, entities: Sequence[Entity]) -> RowsBlock | None:
    """After `auto_extraction`, which gave these nested `entities`. None if no tag gives any of their fields."""
    rows = rows_read(document, kind, field)
    if not any(row.origins for row in rows) or not all(isinstance(row.node, Element) for row in rows):
        return None
    maker, has, tags, left_out = _Maker(document, rows, entities), dict[str, Has](), list[Tag](), list[str]()
    for name, own in concepts().ontology.fields(maker.concept).items():
        if any(name in row.origins for row in rows) and (chosen := maker.tags(name, own.type)):
            has[name], tags = Has(type=own.type), tags + chosen
        # A record's `text` is all of it, and its `position` is counted.
        elif any(entity.get(name) for entity in entities) and (kind, name) not in _DERIVED:
            left_out.append(name)
    if not tags:
        return None
    count = len(scopes_of([maker.frame, maker.block], document))
    cause = f"the template's block finds {count} where --auto finds {len(rows)}"
    problems = [Problem("warning", "not-learned", cause)] * (count != len(rows))
    return RowsBlock(maker.group(tags), Concept(has=has), left_out, problems)
