"""The load phase: plugins run in order, and the `load:` attributes that they give last until the rules are done."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from turbohtml import Element

from pml.declarations import Declaration
from pml.document import Document
from pml.errors import Problem
from pml.nodes import Attribute, Excerpt, Item, string_value
from pml.plugins import Attributes
from pml.rules.comparisons import PREFIX, Comparisons, as_comparisons
from pml.rules.model import Query, Rules
from pml.xpath import syntax as s

if TYPE_CHECKING:
    from pml.rules.table import Table


def _attributes_read(queries: Iterable[Query]) -> set[str]:
    """The names after `load:` that the queries can see. `*` stands for all."""
    trees = {id(tree := query.expression.tree): tree for query in queries}.values()
    tests = {
        part.test for tree in trees for part in s.walk(tree) if isinstance(part, s.Step) and part.axis == "attribute"
    }
    wild = any("*" in test or "(" in test for test in tests)
    return {"*"} if wild else {test.removeprefix(PREFIX) for test in tests if test.startswith(PREFIX)}


class Needs:
    """Which rules could run on a table, by their place, and which attributes everything else reads."""

    def __init__(self, rules: Rules, others: Iterable[Query]) -> None:
        all_deep = all(rule.deep for rule in rules.rules)
        found = {place: as_comparisons(rule) for place, rule in enumerate(rules.rules)} if all_deep else {}
        self.comparisons = {place: comparisons for place, comparisons in found.items() if comparisons}
        self.compared = {name for comparisons in self.comparisons.values() for name in comparisons.names}
        queries = [*others, *rules.calls.values(), *(use.test for use in rules.uses if use.test)]
        for place, rule in enumerate(rules.rules):
            queries += rule.calls.values()
            if place in self.comparisons:
                queries += (
                    query for _, setter in self.comparisons[place].branches for query in (setter.ref, setter.content)
                )
            else:
                queries += (rule.context, *rule.body.queries())
        self.read = _attributes_read(queries)


class LoadPhase:
    """A context in which the document has the plugins' attributes. A plugin that fails adds to `problems`.

    With `needs`, a lone plugin's table stays a table for the rules in `tabulated`; only what others read is written.
    """

    def __init__(self, rules: Rules, document: Document, needs: Needs | None = None) -> None:
        self.loads = [load for load in rules.loads if load.plugin.load]
        self.document, self.needs = document, needs
        self.problems: list[Problem] = []
        self.tabulated: dict[int, tuple[Table, Comparisons]] = {}
        self._written: list[tuple[Element, str]] = []

    def __enter__(self) -> "LoadPhase":
        for load in self.loads:
            assert load.plugin.load is not None
            try:
                attributes = load.plugin.load(self.document, load.parameters)
                names = self._tabulate(attributes) if len(self.loads) == 1 else None
                for name in attributes if names is None else names:
                    for element, value in attributes[name].items():
                        element.attrs[PREFIX + name] = string_value(value)
                        self._written.append((element, PREFIX + name))
            except Exception as error:  # one page must not stop a run, whatever a plugin does with it
                message = f"{load.place}: the plugin '{load.name}' failed: {error!r}"
                self.problems.append(Problem("error", "plugin-failed", message))
            if self._written or not self.tabulated:
                self.document.changed()
        return self

    def _tabulate(self, attributes: Attributes) -> list[str] | None:
        """The names that must be written all the same, or None for all."""
        if self.needs is None or not self.needs.comparisons or "*" in self.needs.read:
            return None
        from pml.rules.table import Table

        rules = self.needs.comparisons
        if not isinstance(attributes, Table) or self.needs.compared.difference(attributes.names):
            return None
        self.tabulated = {place: (attributes, rule) for place, rule in rules.items()}
        return [name for name in attributes.names if name in self.needs.read] if self.needs.read else []

    def __exit__(self, *_: object) -> None:
        for element, name in self._written:
            element.attrs.pop(name, None)
        if self._written:
            self.document.changed()

    def lasting(self, declarations: list[Declaration]) -> list[Declaration]:
        """The declarations with each `load:` attribute replaced: by its value as content, by its element as `ref`."""

        def is_loaded(item: Item) -> bool:
            return isinstance(item, Attribute) and item.name.startswith(PREFIX)

        def kept(item: Item) -> Item:
            return Excerpt.of(item.text, item.parent) if isinstance(item, Attribute) and is_loaded(item) else item

        def rewritten(declaration: Declaration) -> Declaration:
            ref = declaration.ref
            ref = ref.parent if isinstance(ref, Attribute) and is_loaded(ref) else ref
            return declaration._replace(ref=ref, content=tuple(map(kept, declaration.content)))

        return list(map(rewritten, declarations)) if self._written else declarations
