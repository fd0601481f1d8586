"""Patterning: rules run on a tree, in rounds, until none applies."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from turbohtml import Element

from patterning.choice import Chooser
from patterning.definitions import Definitions, read_definitions
from patterning.operations import Operator
from patterning.rules import PatternRules
from patterning.rules_reader import read_rules
from patterning.tree import Tree
from pml.errors import InputError

DATA = Path(__file__).with_name("data")
DEFAULT_RULES = DATA / "html.patterns.xml"
GENERAL_RULES = DATA / "general.patterns.xml"
DEFAULT_DEFINITIONS = DATA / "html.definitions.xml"
_MADE_BY_HTML_RULES = frozenset({"Divider", "Paragraph", "List", "ListItem", "TableCell"})
# Rules are taken to loop when one element and its offspring, or the document for its size, take more steps than this.
MAX_CHAIN = 600
MAX_STEPS_PER_NODE = 40
# Once a round touches more than this share of the elements, looking at all of them costs no more.
FULL_ROUND_SHARE = 0.25


@dataclass(frozen=True)
class Patterner:
    """Patterning rules, with the definitions that they were read against."""

    rules: PatternRules
    definitions: Definitions

    def run(self, tree: Tree, settled: Container[Element] = ()) -> None:
        """A round chooses operations on the tree as it stands, and applies them from the leaves up.

        The caller knows that no rule applies to the elements in `settled`, so they are not looked at.
        """
        chooser, operator = Chooser(self.rules, tree), Operator(tree)
        budget = MAX_CHAIN + MAX_STEPS_PER_NODE * (len(tree.structures) + sum(map(len, tree.structures)))
        chains: dict[Element, int] = {}
        elements = list(tree.structures)
        while True:
            tree.document.changed()
            plans = chooser.plans([element for element in elements if element not in settled])
            if not plans and len(elements) == len(tree.structures):
                return
            operator.touched = {}
            outdated: set[Element | None] = set()
            for element in _leaves_first(list(plans)):
                rule, plan = plans[element]
                if element in outdated:
                    continue
                if plan.operation.name != "wraps":
                    outdated.add(tree.parent_of(element))
                operator.created = []
                operator.apply(element, plan)
                operator.touched.update(dict.fromkeys(operator.created))
                chain = chains.get(element, 0) + 1
                chains.update(dict.fromkeys([element, *operator.created], chain))
                budget -= 1 + len(operator.created)
                if chain > MAX_CHAIN or budget < 0:
                    raise InputError(
                        f"{rule.name} loops: its <{plan.operation.name}> ({plan.operation.place}) "
                        "applies again and again; make its test false once the operation is done"
                    )
            # A test may look anywhere, so only a round over every element can be the last.
            elements = [element for element in operator.touched if element in tree.structures]
            if not elements or len(elements) > FULL_ROUND_SHARE * len(tree.structures):
                elements = list(tree.structures)


def _leaves_first(elements: list[Element]) -> list[Element]:
    return sorted(elements, key=lambda element: -len(list(element.ancestors)))


@cache
def default_definitions() -> Definitions:
    return read_definitions(DEFAULT_DEFINITIONS.read_bytes(), DEFAULT_DEFINITIONS.name)


@cache
def default_patterner() -> Patterner:
    return patterner_for(default_definitions())


def patterner_for(definitions: Definitions) -> Patterner:
    """A patterner with the bundled rules: those for HTML, or for another vocabulary those of the seven patterns."""
    is_html = "html" in definitions.by_element and definitions.structures.keys() >= _MADE_BY_HTML_RULES
    file = DEFAULT_RULES if is_html else GENERAL_RULES
    return Patterner(read_rules(file.read_bytes(), file.name, definitions), definitions)
