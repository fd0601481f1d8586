"""A checked expression, and the choice of how to run it: natively, in parts, or in Python."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace

from pml.document import Document
from pml.errors import InputError
from pml.nodes import AnyNode, Attribute, Item, NodeSet, is_node, is_true, string_value
from pml.xpath import syntax as s
from pml.xpath.candidates import with_candidates
from pml.xpath.functions import Kind, Library, Plan, Variables, check_calls
from pml.xpath.lowering import Lowering, NotNativeError, is_xpath_1
from pml.xpath.native import kind_of, native_plan
from pml.xpath.page_names import loosened
from pml.xpath.parser import parse
from pml.xpath.shortcuts import finder, whole_shortcut
from pml.xpath.writer import write

_NONE: Variables = {}


class Expression:
    """XPath 2.0, where what is also valid XPath 1.0 keeps its 1.0 meaning. Threads can share one."""

    def __init__(
        self,
        source: str | s.Expr,
        library: Library | None = None,
        namespaces: Mapping[str, str] | None = None,
        version_1: bool | None = None,
    ) -> None:
        self.tree = parse(source) if isinstance(source, str) else source
        self.library = library or {}
        self.namespaces = namespaces or {}
        if version_1 is None:
            check_calls(self.tree, self.library)
        self.version_1 = is_xpath_1(self.tree) if version_1 is None else version_1
        self.variables = tuple(sorted(s.free_variables(self.tree)))
        self.is_context = isinstance(self.tree, s.ContextItem)
        self._variable = self.tree.name if isinstance(self.tree, s.Variable) else None
        self._plans: dict[Hashable, Plan] = {}
        self._direct: Plan | None = None  # a plan that holds whatever the variables are
        self._as_filter: Expression | None = None

    def __str__(self) -> str:
        return write(self.tree)

    def select(self, document: Document, context: AnyNode | None = None, variables: Variables = _NONE) -> list[Item]:
        """The items that the expression gives at `context`, or at the root. Don't change the list."""
        if self._variable:
            return variables[self._variable]
        plan = self._direct or self._chosen_plan(document, context, variables)
        return plan(document, document.tree if context is None else context, variables)

    def _chosen_plan(self, document: Document, context: AnyNode | None, variables: Variables) -> Plan:
        if not self._plans and (direct := self._direct_plan()):
            self._direct = direct
            return direct
        kinds = tuple([kind_of(variables[name]) for name in self.variables]) if self.variables else ()
        key = (kinds, isinstance(context, Attribute), document.syntax, *document.namespaces.items())
        if (plan := self._plans.get(key)) is None:
            native = (
                None if key[1] or None in kinds else {n: k for n, k in zip(self.variables, kinds, strict=True) if k}
            )
            plan = self._plans[key] = self._plan(document, native)
        return plan

    def test(self, document: Document, context: AnyNode | None = None, variables: Variables = _NONE) -> bool:
        return is_true(self.select(document, context, variables))

    def filter(self, document: Document, nodes: list[Item], variables: Variables = _NONE) -> list[Item]:
        """Those of `nodes` where the expression is true, found in one pass."""
        if self._as_filter is None:
            self._as_filter = self._part(s.Filter(s.Variable("icdl.nodes"), (s.Call("boolean", (self.tree,)),)))
        values = {name: variables[name] for name in self.variables}
        return self._as_filter.select(document, None, values | {"icdl.nodes": nodes})

    def _part(self, tree: s.Expr) -> "Expression":
        return Expression(tree, self.library, self.namespaces, self.version_1)

    def _plan(self, document: Document, kinds: dict[str, Kind] | None) -> Plan:
        namespaces = document.namespaces
        tree = self._renamed(self.tree, {uri: prefix for prefix, uri in namespaces.items()})
        tree = loosened(tree) if document.syntax == "xml" else tree
        if kinds is not None:
            try:
                lowered, kind = Lowering(kinds, self.library, self.version_1, bool(namespaces)).lower(tree)
            except NotNativeError:
                pass
            else:
                plan = native_plan(lowered, kind, kinds, self.library)
                if document.syntax == "html" and not namespaces:
                    plan = self._candidates_plan(plan, lowered, kind, kinds)
                return plan if namespaces else self._shortcut_plan(plan)
        if in_parts := self._plan_in_parts():
            return in_parts
        from pml.xpath.general import general_plan

        return general_plan(tree, self.version_1, self.library)

    def _renamed(self, tree: s.Expr, prefixes: dict[str, str]) -> s.Expr:
        """The expression with the document's prefixes in place of its own."""

        def rename(part: s.Expr) -> s.Expr:
            if isinstance(part, s.Step) and ":" in part.test:
                own, _, local = part.test.partition(":")
                prefix = prefixes.get(self.namespaces.get(own, ""), own)
                part = replace(part, test=f"{prefix}:{local}" if prefix else local)
            return s.rebuilt(part, rename, rename)

        return rename(tree) if prefixes else tree

    def _direct_plan(self) -> Plan | None:
        match self.tree:
            case s.ContextItem():
                return lambda document, context, values: [context]
            case s.Root():
                return lambda document, context, values: [document.tree]
            case s.Literal(value):
                return lambda document, context, values: [value]
            case s.Call("exists" | "not" | "empty" as name, (s.Variable(variable),)):
                truth, wanted = is_true if name == "not" else bool, name == "exists"
                return lambda document, context, values: [truth(values[variable]) == wanted]
            case s.If(test, then, otherwise) if decides := _test_of_variables(test):
                either = self._part(otherwise).select, self._part(then).select
                return lambda document, context, values: either[decides(values)](document, context, values)
            case s.Binary() | s.Call() if holds := _test_of_variables(self.tree):
                return lambda document, context, values: [holds(values)]
            case s.Sequence(items) if all(
                isinstance(item, s.Variable) or getattr(item, "name", None) in self.library for item in items
            ):
                calls = [self._part(item) for item in items]
                return lambda *focus: [item for call in calls for item in call.select(*focus)]
            case s.Call(name, arguments) if name in self.library:
                call = self.library[name].call
                # Each argument is an expression of its own, so one in XPath 1.0 keeps its meaning.
                parts = [Expression(argument, self.library, self.namespaces) for argument in arguments]
                if len(parts) == 1:
                    only = parts[0].select
                    return lambda document, context, values: call(document, only(document, context, values))
                return lambda document, *focus: call(document, *[part.select(document, *focus) for part in parts])
        return None

    def _candidates_plan(self, whole: Plan, lowered: s.Expr, kind: Kind, kinds: dict[str, Kind]) -> Plan:
        narrowed, selectors = with_candidates(lowered)
        if not selectors:
            return whole
        among = native_plan(narrowed, kind, kinds | dict.fromkeys(selectors, "nodes"), self.library)

        def run(document: Document, context: AnyNode, values: Variables) -> list[Item]:
            if context is not document.tree:  # it may be in another tree, which has a root of its own
                return whole(document, context, values)
            known = {name: values[name] for name in kinds}
            known |= {name: NodeSet(document.tree.select(selector)) for name, selector in selectors.items()}
            return among(document, context, known)

        return run

    def _shortcut_plan(self, whole: Plan) -> Plan:
        if short := whole_shortcut(self.tree):
            return short
        first, *rest = self.tree.steps if isinstance(self.tree, s.Path) else (self.tree,)
        if (find := finder(first)) is None:
            return whole
        onward = self._part(
            rest[0] if len(rest) == 1 and isinstance(rest[0], s.Step) else s.path(s.ContextItem(), *rest)
        )

        def run(document: Document, context: AnyNode, values: Variables) -> list[Item]:
            return [] if (node := find(document, context)) is None else onward.select(document, node, values)

        return run

    def _plan_in_parts(self) -> Plan | None:
        match self.tree:
            case s.Sequence(items):
                parts = [self._part(item) for item in items]
                return lambda *focus: [item for part in parts for item in part.select(*focus)]
            case s.If(test, then, otherwise):
                parts = [self._part(test), self._part(then), self._part(otherwise)]
                return lambda *focus: parts[1 if parts[0].test(*focus) else 2].select(*focus)
            case s.Loop("for", variable, source, body):
                return _loop_plan(variable, self._part(source), self._part(body))
            case s.Binary("and" | "or" as operator, left, right):
                parts, combine = [self._part(left), self._part(right)], all if operator == "and" else any
                return lambda *focus: [combine(part.test(*focus) for part in parts)]
            case s.Binary("|" | "intersect" | "except" as operator, left, right):
                return _set_plan(operator, self._part(left), self._part(right))
            case s.Call("exists" | "empty" | "boolean" | "not" as name, (argument,)):
                part, truth = self._part(argument), bool if name in ("exists", "empty") else is_true
                return lambda *focus: [truth(part.select(*focus)) == (name in ("exists", "boolean"))]
            case s.Call("string-join", (items, s.Literal(separator))):
                part = self._part(items)
                return lambda *focus: [separator.join(map(_string, part.select(*focus)))]
            case s.Path((*start, last)) if not isinstance(last, s.Step) and not s.uses_position(last):
                return _map_plan(self._part(s.path(*start)), self._part(last))
        return self._hoisted_plan()

    def _hoisted_plan(self) -> Plan | None:
        """Work out the calls that the native evaluator can't make first, and pass their results as variables."""
        hoisted: dict[str, Expression] = {}

        def hoist(part: s.Expr) -> s.Expr:
            own = isinstance(part, s.Call) and part.name in self.library
            if (
                own or (isinstance(part, s.Binary) and part.operator in ("intersect", "except"))
            ) and not s.uses_position(part):
                name = f"icdl.part{len(self.variables)}.{len(hoisted)}"
                hoisted[name] = self._part(part)
                return s.Variable(name)
            return part if isinstance(part, (s.Loop, s.If)) else s.rebuilt(part, hoist, lambda same: same)

        rest = self._part(hoist(self.tree))

        def run(document: Document, context: AnyNode, values: Variables) -> list[Item]:
            known = {name: values[name] for name in self.variables}
            known |= {name: part.select(document, context, values) for name, part in hoisted.items()}
            return rest.select(document, context, known)

        return run if hoisted else None


def only_nodes(items: list[Item]) -> list[AnyNode]:
    nodes = [item for item in items if is_node(item)]
    if len(nodes) < len(items):
        raise InputError("found a string, number or boolean where nodes are needed")
    return nodes


def _string(item: Item) -> str:
    if isinstance(item, (bool, float)):
        raise InputError("found a number or boolean where a string is needed")
    return string_value(item)


def _set_plan(operator: str, left: Expression, right: Expression) -> Plan:
    def run(document: Document, context: AnyNode, values: Variables) -> list[Item]:
        first, second = (only_nodes(side.select(document, context, values)) for side in (left, right))
        others = set(second)
        nodes = first + second if operator == "|" else [n for n in first if (n in others) == (operator == "intersect")]
        return NodeSet(document.in_order(nodes))

    return run


def _test_of_variables(tree: s.Expr) -> Callable[[Variables], bool] | None:
    """The test, if it is made of variables, `and`, `or` and `not` alone. It reads only the variables that decide it."""
    match tree:
        case s.Variable(name):
            return lambda values: is_true(values[name])
        case s.Call("not", (argument,)) if inner := _test_of_variables(argument):
            return lambda values: not inner(values)
        case s.Binary("and" | "or" as operator, left, right):
            if (first := _test_of_variables(left)) is None or (second := _test_of_variables(right)) is None:
                return None
            if operator == "and":
                return lambda values: first(values) and second(values)
            return lambda values: first(values) or second(values)
    return None


def _loop_plan(variable: str, source: Expression, body: Expression) -> Plan:
    def run(document: Document, context: AnyNode, values: Variables) -> list[Item]:
        outer = {name: values[name] for name in body.variables if name != variable}
        items = source.select(document, context, values)
        return [found for item in items for found in body.select(document, context, outer | {variable: [item]})]

    return run


def _map_plan(start: Expression, step: Expression) -> Plan:
    def run(document: Document, context: AnyNode, values: Variables) -> list[Item]:
        nodes = only_nodes(start.select(document, context, values))
        return document.arranged([item for node in nodes for item in step.select(document, node, values)])

    return run
