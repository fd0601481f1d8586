"""Running XPath 1.0 on turbohtml's own evaluator."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any

from turbohtml import Node, Text, XPath, XPathString

from pml.document import Document
from pml.errors import InputError
from pml.json_node import JsonNode
from pml.nodes import AnyNode, Attribute, ExactNumber, Item, NodeSet
from pml.xpath import syntax as s
from pml.xpath.atoms import substring
from pml.xpath.functions import ON_STRINGS, Function, Kind, Library, Plan, Variables
from pml.xpath.lowering import callback_name
from pml.xpath.writer import write

_OUTSIDE_THE_TREE = frozenset({Attribute, JsonNode})
# The evaluator gives text nodes as strings. A callback sees the nodes themselves, and lists them here.
_current_run: ContextVar[tuple[Document, list[Node]]] = ContextVar("run")


def kind_of(items: list[Item]) -> Kind | None:
    """The XPath 1.0 type of a value, if it has one."""
    if len(items) == 1 and not isinstance(item := items[0], (Node, Attribute)):
        if isinstance(item, ExactNumber):
            return None  # the native evaluator has only floats
        return "string" if isinstance(item, str) else "boolean" if isinstance(item, bool) else "number"
    ordered = len(items) < 2 or isinstance(items, NodeSet)
    return "nodes" if ordered and _OUTSIDE_THE_TREE.isdisjoint(map(type, items)) else None


def _collect(context: Any) -> bool:
    _current_run.get()[1].append(context.context_node)
    return True


def _item(found: Any, node: Node | None = None) -> Item:
    if not isinstance(found, XPathString):
        return found  # type: ignore[no-any-return]
    if found.is_attribute:
        return Attribute(found.getparent(), found.attrname or "")
    return node if isinstance(node, Text) else str(found)


def _callback(function: Function) -> Callable[..., Any]:
    def call(context: Any, *arguments: Any) -> Item:
        lists = [[_item(i, context.context_node) for i in a] if isinstance(a, list) else [a] for a in arguments]
        return function.call(_current_run.get()[0], *lists)[0]

    return call


def _on_strings(function: Callable[..., str | bool]) -> Callable[..., Any]:
    return lambda _, *strings: function(*strings)


def native_plan(expr: s.Expr, kind: Kind, variables: Mapping[str, Kind], library: Library) -> Plan:
    """`expr` has been lowered, and gives a value of `kind`."""
    callbacks = {callback_name(name): _on_strings(entry[3]) for name, entry in ON_STRINGS.items()}
    callbacks |= {callback_name(name): _callback(function) for name, function in library.items()}
    callbacks |= {"collect": _collect, callback_name("substring"): _on_strings(substring)}
    collecting = kind == "nodes" and s.may_give_text(expr)
    if collecting:
        expr = s.Filter(expr, (s.Call("collect"),))
    called = {part.name for part in s.walk(expr) if isinstance(part, s.Call)} & callbacks.keys()
    text = write(expr)
    try:
        compiled = XPath(text, smart_strings=True, extensions={(None, name): callbacks[name] for name in called})
    except ValueError as error:
        raise InputError(f"bad XPath '{text}': {error}") from None

    def run(document: Document, context: AnyNode, values: Variables) -> list[Item]:
        bound: dict[str, Any] = {n: values[n] if k == "nodes" else values[n][0] for n, k in variables.items()}
        seen: list[Node] = []
        token = _current_run.set((document, seen))
        try:
            assert isinstance(context, Node)
            found: Any = compiled(context, **bound)
        except (ValueError, TypeError) as error:
            raise InputError(str(error)) from None
        finally:
            _current_run.reset(token)
        if kind != "nodes":
            return [str(found) if kind == "string" else found]
        if collecting:
            return NodeSet(map(_item, found, seen))
        return NodeSet(map(_item, found) if XPathString in map(type, found) else found)

    return run
