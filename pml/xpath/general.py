"""Running any XPath 2.0 with elementpath, on a copy of the tree. It is the slow way, and the plain one."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any
from xml.etree import ElementTree

import elementpath
from turbohtml import Comment, Element, Node, Text

from pml import regex
from pml.document import XML_NAMESPACE, Document
from pml.errors import InputError
from pml.nodes import AnyNode, Attribute, Item, string_value
from pml.xpath import syntax as s
from pml.xpath.functions import Function, Library, Plan, Variables
from pml.xpath.native import current_run
from pml.xpath.writer import write

_OWN = "urn:icdl:callbacks"
_UNDECLARED = "urn:icdl:prefix:"


def _of_strings(call: Callable[..., Any], least: int) -> Function:
    def on_items(_: Document, *arguments: list[Item]) -> list[Item]:
        if any(len(items) > 1 for items in arguments):
            raise InputError(f"{call.__name__}() takes one string, not a sequence")
        result = call(*(string_value(items[0]) if items else "" for items in arguments))
        return result if isinstance(result, list) else [result]

    return Function(on_items, least, least + 1)


# elementpath would run these on Python's backtracking engine.
_LINEAR = {
    "matches": _of_strings(regex.matches, 2),
    "replace": _of_strings(regex.replace, 3),
    "tokenize": _of_strings(regex.tokenize, 2),
}


class _Mirror:
    """The document as elementpath's nodes, with the way there and back."""

    def __init__(self, document: Document) -> None:
        self.namespaces = {"xml": XML_NAMESPACE} | document.namespaces
        self.root: Any = elementpath.build_node_tree(ElementTree.ElementTree(self._copy(document.root)))
        self.there: dict[Node, Any] = {document.tree: self.root}
        self.back: dict[int, Node] = {id(self.root): document.tree}
        pending: list[tuple[Element, Any]] = [(document.root, self.root.children[0])]
        while pending:
            element, twin = pending.pop()
            self.there[element], self.back[id(twin)] = twin, element
            twins, previous, current = iter(twin.children), None, None
            for child in _kept(element):
                if not (isinstance(child, Text) and isinstance(previous, Text)):  # the copy joins adjacent text
                    self.back[id(current := next(twins))] = child
                self.there[child], previous = current, child
                if isinstance(child, Element):
                    pending.append((child, current))

    def _name(self, literal: str, default: str = "") -> str:
        prefix, _, local = literal.partition(":")
        if prefix and local:
            return f"{{{self.namespaces.get(prefix, _UNDECLARED + prefix)}}}{local}"
        return f"{{{default}}}{literal}" if default else literal.replace("{", "_")

    def _copy(self, root: Element) -> ElementTree.Element:
        def twin_of(element: Element) -> ElementTree.Element:
            attributes = {self._name(name): element.attr(name) or "" for name in element.attrs if name != "xmlns"}
            return ElementTree.Element(self._name(element.tag, self.namespaces.get("", "")), attributes)

        pending = [(root, top := twin_of(root))]
        while pending:
            element, twin = pending.pop()
            for child in _kept(element):
                if isinstance(child, Element):
                    twin.append(twin_of(child))
                    pending.append((child, twin[-1]))
                elif isinstance(child, Comment):
                    twin.append(ElementTree.Comment(child.data))
                elif len(twin):
                    twin[-1].tail = (twin[-1].tail or "") + child.data
                else:
                    twin.text = (twin.text or "") + child.data
        return top

    def twin(self, item: Item) -> Any:
        if isinstance(item, Attribute):
            return next(a for a in self.there[item.parent].attributes if a.name == self._name(item.name))
        if isinstance(item, float) and item.is_integer():
            return int(item)
        return self.there.get(item, self.root) if isinstance(item, Node) else item

    def items(self, found: Any) -> list[Item]:
        return [self._item(one) for one in (found if isinstance(found, list) else [] if found is None else [found])]

    def _item(self, found: Any) -> Item:
        if isinstance(found, elementpath.AttributeNode):
            owner = self.back[id(found.parent)]
            assert isinstance(owner, Element)
            return Attribute(owner, next(name for name in owner.attrs if self._name(name) == found.name))
        if isinstance(found, elementpath.XPathNode):
            return self.back[id(found)]
        if isinstance(found, (bool, str)):
            return found
        return float(found) if isinstance(found, (int, float, Decimal)) else str(found)


def _kept(element: Element) -> list[Element | Text | Comment]:
    return [c for c in element.children if isinstance(c, (Element, Comment)) or (isinstance(c, Text) and c.data)]


def _mirror(document: Document) -> _Mirror:
    return document.memo(_Mirror, lambda: _Mirror(document))


def _callback(function: Function) -> Callable[..., Any]:
    def call(*arguments: Any) -> list[Any]:
        mirror = _mirror(document := current_run.get()[0])
        return [mirror.twin(item) for item in function.call(document, *map(mirror.items, arguments))]

    return call


def general_plan(expr: s.Expr, version_1: bool, library: Library, namespaces: dict[str, str]) -> Plan:
    """`namespaces` are the document's, and `expr` uses its prefixes."""
    functions = {**_LINEAR, **library, "in-order": Function(Document.arranged, 1, 1)}
    called: dict[str, tuple[Function, int]] = {}

    def prepare(part: s.Expr) -> s.Expr:
        part = s.rebuilt(part, prepare, prepare)
        if isinstance(part, s.Path) and not _is_one_step(part):
            part = s.Call("in-order", (part,))  # elementpath gives a path's nodes as it meets them
        if isinstance(part, s.Call) and part.name in functions:
            name = f"{part.name.replace(':', '-')}-{len(part.arguments)}"
            called[name] = functions[part.name], len(part.arguments)
            return s.Call(f"icdl-own:{name}", part.arguments)
        return part

    text = write(prepare(expr))
    prefixes = {p.test.partition(":")[0] for p in s.walk(expr) if isinstance(p, s.Step) and ":" in p.test}
    known = {prefix: _UNDECLARED + prefix for prefix in prefixes - {"*", "xml"}} | namespaces | {"icdl-own": _OWN}
    parser = elementpath.XPath2Parser(known, compatibility_mode=version_1)
    try:
        for name, (function, arity) in called.items():
            types = ("item()*",) * (arity + 1)
            parser.external_function(_with_arity(_callback(function), arity), name, "icdl-own", types)
        token = parser.parse(text)
    except (elementpath.ElementPathError, ArithmeticError) as error:
        raise InputError(_cause(error)) from None
    names = s.free_variables(expr)

    def run(document: Document, context: AnyNode, values: Variables) -> list[Item]:
        mirror = _mirror(document)
        bound = {name: [mirror.twin(item) for item in values[name]] for name in names}
        variables = {name: items[0] if len(items) == 1 else items for name, items in bound.items()}
        reset = current_run.set((document, []))
        try:
            return mirror.items(
                list(
                    token.select(elementpath.XPathContext(mirror.root, item=mirror.twin(context), variables=variables))
                )
            )
        except (elementpath.ElementPathError, ArithmeticError, RecursionError) as error:
            raise InputError(_cause(error)) from None
        finally:
            current_run.reset(reset)

    return lambda document, context, values: _marked(document, run(document, context, values))


def _with_arity(call: Callable[..., Any], arity: int) -> Callable[..., Any]:
    from inspect import Parameter, Signature

    call.__signature__ = Signature([Parameter(f"a{n}", Parameter.POSITIONAL_OR_KEYWORD) for n in range(arity)])  # type: ignore[attr-defined]
    return call


def _is_one_step(path: s.Path) -> bool:
    return len(path.steps) == 2 and isinstance(path.steps[0], (s.Root, s.Context))


def _marked(document: Document, items: list[Item]) -> list[Item]:
    return ordered if (ordered := document.arranged(items)) == items else items


def _cause(error: Exception) -> str:
    return str(getattr(error, "message", None) or error)
