"""The tags for one field that give every example's value and should last the longest."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from turbohtml import Element

from icdl.learn.selectors.places import Place, leaves_of
from icdl.learn.selectors.recipes import Recipe, form_of, recipes
from icdl.learn.selectors.running import texts
from pml.addresses import resolve
from pml.document import Document
from pml.html.dates import dates_in
from pml.json_node import JsonNode
from pml.nodes import AnyNode, ancestors_or_self

MAX_FALLBACKS = 4
_LASTING, _SURE_LABEL = 3.0, 2.0
_COUNTABLE = re.compile(r"[A-Z][a-z]+(?:or|er|ist|re|ine|ag)s?:")
_BY_POSITION = re.compile(r"nth-of-type|\[\d+\](?!$)|\[[2-9]\]")
# What it costs that a tag finds other values too, finds one where none was given, or only starts with a given list.
_RIVALS, _UNASKED, _LONGER = 2.0, 1.0, 0.5
# What it costs that a tag for a list never finds more than one, and that a tag leaves all samples to a fallback.
_CROWD = 8
_NO_LIST, _UNCOVERED = 9.0, 5.0


class FieldSample(NamedTuple):
    """`values` is what the field has on this page or in this record. It is None where that is unknown."""

    document: Document
    values: Sequence[str] | None
    places: Sequence[Place] = ()
    scope: Element | JsonNode | None = None


class Effort(NamedTuple):
    """From how many samples to make tags, how many tags to try, and whether to go on with one that was wrong once."""

    samples: int
    tags: int
    forgives: bool


THOROUGH, QUICK = Effort(6, 600, forgives=True), Effort(2, 50, forgives=False)


class Tried(NamedTuple):
    """`right` and `wrong` are numbers of samples. In the others it finds nothing."""

    recipe: Recipe
    cost: float
    right: frozenset[int]
    wrong: frozenset[int]


def _rivalry(values: int) -> int:
    """The first of a few values may be the one that is meant. The first of a crowd is so by chance."""
    return (values > 1) + (values > _CROWD)


def _tried(recipe: Recipe, cost: float, samples: Sequence[FieldSample], many: bool, forgives: bool = True) -> Tried:
    tag, right, wrong = recipe.tag("x"), set(), set()
    penalties = set()
    for number, (document, wanted, _, scope) in enumerate(samples):
        faults = len(document.faults)
        found = texts(tag, document, scope, "url" if recipe.is_address else "text")
        if document.faults[faults:]:  # such as an object where the other pages have a text
            del document.faults[faults:]
            return Tried(recipe, cost, frozenset(), frozenset({number}))
        found = [resolve(document.base, text) or "" for text in found] if recipe.is_address else found
        if not found or wanted is None:
            penalties.add(_UNASKED * bool(found))
        elif wanted and found[: len(wanted)] == list(wanted):
            right.add(number)
            penalties.add(_LONGER * (len(found) > len(wanted)) if many else _RIVALS * _rivalry(len(set(found))))
            penalties.add(
                _NO_LIST * (many and len(found) == 1 and all(len(other.values or ()) < 2 for other in samples))
            )
        elif forgives:
            wrong.add(number)
        else:
            return Tried(recipe, cost, frozenset(), frozenset({number}))
    return Tried(recipe, cost + sum(penalties), frozenset(right), frozenset(wrong))


def _candidates(samples: Sequence[FieldSample], field: str, effort: Effort) -> list[tuple[Recipe, float]]:
    costs: dict[Recipe, float] = {}
    varied = len({tuple(sample.values) for sample in samples if sample.values}) > 1
    for document, values, places, scope in [sample for sample in samples if sample.places][: effort.samples]:
        for place in places:
            for recipe, cost in recipes(document, place, (values or [place.text])[0], scope, field, varied).items():
                costs[recipe] = min(cost, costs.get(recipe, cost))
    return sorted(costs.items(), key=lambda pair: pair[1])[: effort.tags]


def _shared_form(values: list[str], strict: bool) -> str | None:
    forms = set(map(form_of, values))
    if all(re.fullmatch(r"\S+\.\S*[^\W\d]\S*", value) for value in values):
        return r"^\S+\.\S+$"
    if not all(r"\d" in form for form in forms):
        return None
    # A month that a few dates share is chance.
    is_fixed = strict and len(forms) == 1 and not any(dates_in(values[0], None))
    return f"^{min(forms)}$" if is_fixed else r"^.*\d.*$"


def _guarded(best: Tried, samples: Sequence[FieldSample], many: bool) -> Recipe:
    """A position, or a label with no colon outside a table, says little. It is held to the examples' form."""
    recipe, values = best.recipe, [value for sample in samples for value in sample.values or ()]
    by_position = bool(_BY_POSITION.search(recipe.css or recipe.xpath or recipe.json_path or ""))
    above = (e for sample in samples for place in sample.places[:1] for e in islice(ancestors_or_self(place.node), 3))
    is_cell = any(isinstance(element, Element) and element.tag in ("td", "dd") for element in above)
    is_weak = not (recipe.after.endswith(":") or is_cell) if recipe.after else by_position
    if is_weak and not recipe.regex and len(set(values)) > 1 and (form := _shared_form(values, by_position)):
        guarded = recipe._replace(regex=form)
        return guarded if _tried(guarded, 0, samples, many).right == best.right else recipe
    return recipe


def choose(
    samples: Sequence[FieldSample], field: str, many: bool = False, most: int = MAX_FALLBACKS, effort: Effort = THOROUGH
) -> tuple[list[Recipe], set[int]]:
    """The field's tags in order, and the samples that they get wrong."""
    wanted = {number for number, sample in enumerate(samples) if sample.values}
    absent = {number for number, sample in enumerate(samples) if sample.values is not None} - wanted
    tried: list[Tried] = []
    bound = float("inf")
    for recipe, cost in _candidates(samples, field, effort):
        if cost > bound:
            break
        if (found := _tried(recipe, cost, samples, many, effort.forgives)).right:
            tried.append(found)
        if found.right == wanted and not found.wrong:
            bound = min(bound, max(found.cost, _LASTING))
    chosen, left, missed = list[Tried](), set(wanted), set[int]()
    while left and len(chosen) < most:
        # A tag may be wrong where an earlier one has given the value already.
        usable = [
            t for t in tried if t.right & left and (not chosen or t.recipe.is_address == chosen[0].recipe.is_address)
        ]
        if not usable:
            break
        open_ones = left | absent
        best = min(
            usable, key=lambda t: (len(t.wrong & open_ones), t.cost + _UNCOVERED * len(left - t.right) / len(left))
        )
        chosen.append(best)
        missed |= best.wrong & open_ones
        left -= best.right | best.wrong
    if len(chosen) == 1 < most and not left:
        chosen += _spare(chosen[0], tried, samples)
    guarded = [_guarded(one, samples, many) for one in chosen]
    return guarded + _in_other_number(guarded, samples)[: most - len(guarded)], missed | left


def _in_other_number(chosen: list[Recipe], samples: Sequence[FieldSample]) -> list[Recipe]:
    """A label of links, such as "Author:", is "Authors:" on the pages that have several."""
    nodes = (place.node for sample in samples for place in sample.places)
    if not chosen or not _COUNTABLE.fullmatch(label := chosen[0].after or "") or not any(map(_is_link, nodes)):
        return []
    other = chosen[0]._replace(after=f"{label[:-2]}:" if label.endswith("s:") else f"{label[:-1]}s:")
    is_free = all(other.after not in leaves_of(sample.document).texts for sample in samples)
    return [other] if is_free else []


def _is_link(node: AnyNode) -> bool:
    return isinstance(node, Element) and node.tag == "a"


def _spare(best: Tried, tried: list[Tried], samples: Sequence[FieldSample]) -> list[Tried]:
    """A second way to a value that every example has: of another sort among labels, names and JSON."""

    def by_label(recipe: Recipe) -> bool:
        return bool(recipe.after) or "normalize-space() =" in (recipe.xpath or "")

    others = [
        one
        for one in tried
        if len(one.right) == len(samples) > 1
        and one.cost <= (_SURE_LABEL if by_label(one.recipe) else _LASTING)
        and not (one.recipe.after and one.recipe.css)
        and (by_label(one.recipe), one.recipe.reads_json) != (by_label(best.recipe), best.recipe.reads_json)
        and one.recipe.is_address == best.recipe.is_address
    ]
    return sorted(others, key=lambda one: one.cost)[:1]
