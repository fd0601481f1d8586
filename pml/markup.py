"""PML documents: the host's tree as XML, with its declarations in a `pml:dimensions` element."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from turbohtml import Comment, Element, Node, ProcessingInstruction, Text

from pml.declarations import SPELLINGS, Declaration
from pml.document import Document
from pml.engine import Segmentation
from pml.errors import InputError, expected
from pml.json_node import JsonNode
from pml.nodes import AnyNode, Attribute, Item, is_node, string_value
from pml.text import xml_safe
from pml.xpath import Expression
from pml.xpath import syntax as s
from pml.xpath.expression import only_nodes
from pml.xpath.parser import parse
from pml.xpath.writer import write

PML_NAMESPACE = "http://www.essepuntato.it/PML"
LOAD_NAMESPACE = "http://www.essepuntato.it/PMLLoad"
JSON_NAMESPACE = "urn:icdl:json"
XHTML_NAMESPACE = "http://www.w3.org/1999/xhtml"

_NAME_START = "A-Z_a-z\xc0-\xd6\xd8-\xf6\xf8-\u02ff\u0370-\u037d\u037f-\u1fff\u3001-\ud7ff"
_BAD_IN_NAME = re.compile(f"^[^{_NAME_START}]|[^{_NAME_START}0-9.\\-]")
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
_QUOTED_ESCAPES = _ESCAPES | str.maketrans({'"': "&quot;", "\n": "&#10;", "\t": "&#9;"})
_BY_PID = re.compile(r"//\*\[@pml:pid = '([^']*)'\](?:/(.+))?")


def _prefix(document: Document, uri: str, default: str) -> str:
    return next((prefix for prefix, known in document.namespaces.items() if known == uri), default)


@lru_cache(maxsize=4096)
def _html_name(name: str) -> str:
    """HTML allows names that XML doesn't, such as `@click` and `o:p`."""
    return name if name in ("xml:lang", "xml:space") else _BAD_IN_NAME.sub("_", name)


def _attribute(name: str, value: str) -> str:
    return f' {name}="{xml_safe(value).translate(_QUOTED_ESCAPES)}"'


def _json_notes(declaration: Declaration) -> Iterator[tuple[str, str]]:
    """The JSONPaths of what a declaration is about and holds."""
    for name, items in (("ref", (declaration.ref,)), ("content", declaration.content)):
        if paths := [item.path for item in items if isinstance(item, JsonNode)]:
            yield f"{{{JSON_NAMESPACE}}}{name}", ", ".join(paths)


class _Writer:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.pml = _prefix(document, PML_NAMESPACE, "pml") + ":"
        self.load = _prefix(document, LOAD_NAMESPACE, "load") + ":"
        self.namespaces = {p: u for p, u in document.namespaces.items() if u not in (PML_NAMESPACE, LOAD_NAMESPACE)}
        self.namespaces = {"": XHTML_NAMESPACE} if not document.namespaces else self.namespaces
        self.namespaces["pml"] = PML_NAMESPACE
        elements = document.tree.iter_elements() if document.namespaces else ()
        self.pids: dict[Node, str] = {e: pid for e in elements if (pid := e.attr(self.pml + "pid"))}
        taken = set(self.pids.values())
        self.fresh = (pid for number in count(1) if (pid := f"p{number}") not in taken)

    def name(self, literal: str) -> str:
        if not self.document.namespaces:
            return _html_name(literal)
        return "pml:" + literal.removeprefix(self.pml) if literal.startswith(self.pml) else literal

    def address(self, item: Item) -> str:
        if isinstance(item, bool):
            return "true()" if item else "false()"
        if isinstance(item, float):
            return string_value(item) if abs(item) < float("inf") else f"number('{item}')"
        if (
            not is_node(item)
            or isinstance(item, JsonNode)
            or (isinstance(item, Attribute) and item.name.startswith(self.load))
        ):
            return write(s.Literal(string_value(item)))
        if isinstance(item, Attribute):
            return f"{self.address(item.parent)}/@{self.name(item.name)}"
        if item.parent is None:
            return "/"
        if not isinstance(item, Element) and not isinstance(item.parent, Element):
            return write(s.Literal(string_value(item)))
        node = item.parent if self._is_alone_in_stone(item) else item
        if node not in self.pids:
            self.pids[node] = next(self.fresh)
        step = "" if isinstance(item, Element) else "/text()" if isinstance(item, Text) else "/node()"
        return f"//*[@pml:pid = {write(s.Literal(self.pids[node]))}]{step}"

    def _is_alone_in_stone(self, node: Node) -> bool:
        stone = node.parent
        return (
            isinstance(node, Text)
            and isinstance(stone, Element)
            and stone.tag == self.pml + "stone"
            and len(stone) == 1
        )

    def declaration(self, declaration: Declaration) -> str:
        # XPath can't reach into JSON, so a declaration about a part of it refers to the element that holds it.
        about = declaration.ref.parent if isinstance(declaration.ref, JsonNode) else declaration.ref
        ref = self.address(about)
        items = ["." if item == about else self.address(item) for item in declaration.content]
        content = items[0] if len(items) == 1 else f"({', '.join(items)})"
        attributes = {"pml:name": declaration.name, "pml:ref": ref, "pml:content": content}
        for name, value in (*declaration.notes, *_json_notes(declaration)):
            uri, _, local = name[1:].partition("}")
            known = (prefix for prefix, known in self.namespaces.items() if prefix and known == uri)
            prefix = next(known, f"n{len(self.namespaces)}")
            self.namespaces[prefix], attributes[f"{prefix}:{local}"] = uri, value
        return f"\n<pml:{declaration.dimension}{''.join(_attribute(*pair) for pair in attributes.items())}/>"

    def start_tag(self, element: Element) -> str:
        skipped = (self.load,) if self.document.namespaces else (self.load, "xmlns")
        attributes = {self.name(n): element.attr(n) or "" for n in element.attrs if not n.startswith(skipped)}
        if element in self.pids:
            attributes["pml:pid"] = self.pids[element]
        if element == self.document.root:
            attributes |= {f"xmlns:{p}".rstrip(":"): uri for p, uri in self.namespaces.items() if p != "xml"}
        return f"<{self.name(element.tag)}{''.join(_attribute(*pair) for pair in attributes.items())}>"

    def parts(self, declarations: list[Declaration], bare: bool) -> Iterator[str]:
        dimensions = f"<pml:dimensions>{''.join(map(self.declaration, declarations))}\n</pml:dimensions>"
        root = self.document.root
        if bare and not (declarations or self.pids) and next(root.iter_elements(self.pml + "stone"), None) is None:
            dimensions = ""
            del self.namespaces["pml"]
        yield self.start_tag(root) + dimensions
        pending: list[Node | str] = [f"</{self.name(root.tag)}>", *reversed(list(root.children))]
        while pending:
            if isinstance(node := pending.pop(), str):
                yield node
            elif isinstance(node, Element):
                if not (self.document.namespaces and node.tag == self.pml + "dimensions"):
                    yield self.start_tag(node)
                    pending += [f"</{self.name(node.tag)}>", *reversed(list(node.children))]
            else:
                text = self.leaf(node)
                yield (
                    f"<pml:stone{_attribute('pml:pid', self.pids[node])}>{text}</pml:stone>"
                    if node in self.pids
                    else text
                )

    def leaf(self, node: Node) -> str:
        if isinstance(node, Comment):
            return f"<!--{re.sub('-(?=-|$)', '- ', xml_safe(node.data))}-->"
        if isinstance(node, Text):
            return xml_safe(node.data).translate(_ESCAPES)
        return f"<?{node.target} {node.data}?>" if isinstance(node, ProcessingInstruction) else ""


def write_pml(segmentation: Segmentation, *, bare: bool = False) -> str:
    """The PML document. Declarations find their nodes by `pml:pid`, so they outlive changes to the structure.

    With `bare`, a document that has no declarations is written as plain XML.
    """
    return "".join(_Writer(segmentation.document).parts(segmentation.declarations(), bare)) + "\n"


def read_pml(document: Document, file: str) -> Segmentation:
    """The declarations that a PML document holds, one for each node that a `ref` selects."""
    pml = _prefix(document, PML_NAMESPACE, "pml") + ":"
    holders = list(document.tree.iter_elements(pml + "dimensions"))
    if len(holders) > 1:
        raise InputError(f"{file}: a PML document holds one <pml:dimensions>, not {len(holders)}")
    elements = [child for holder in holders for child in holder.children if isinstance(child, Element)]
    by_pid = {pid: element for element in document.tree.iter_elements() if (pid := element.attr(pml + "pid"))}
    namespaces = document.namespaces | {"pml": PML_NAMESPACE}
    steps: dict[str, Expression] = {}

    def evaluate(tree: s.Expr, context: AnyNode) -> list[Item]:
        if isinstance(tree, s.Sequence):
            return [item for part in tree.items for item in evaluate(part, context)]
        text = write(tree)
        if (found := _BY_PID.fullmatch(text)) and found[1] in by_pid and re.fullmatch(r"[@\w:.()-]*", found[2] or ""):
            context, text = by_pid[found[1]], found[2] or "."  # spares a search of the document for each pid
        if text not in steps:
            steps[text] = Expression(text, None, namespaces)
        return steps[text].select(document, context)

    declarations = []
    for number, element in enumerate(elements, start=1):
        try:
            if (spelling := element.tag.removeprefix(pml)) not in SPELLINGS:
                raise InputError(f"<{element.tag}> is no dimension; {expected(spelling, SPELLINGS)}")
            name, ref, content = (element.attr(pml + key) for key in ("name", "ref", "content"))
            if name is None or ref is None or content is None:
                raise InputError("it needs pml:name, pml:ref and pml:content")
            foreign = [key.partition(":") for key in element.attrs if ":" in key and not key.startswith(pml)]
            notes = tuple(
                sorted((f"{{{namespaces[p]}}}{key}", element.attr(f"{p}:{key}") or "") for p, _, key in foreign)
            )
            for node in only_nodes(evaluate(parse(ref), document.tree)):
                declarations.append(
                    Declaration(SPELLINGS[spelling], name, node, tuple(evaluate(parse(content), node)), notes)
                )
        except (InputError, KeyError) as error:
            raise InputError(f"{file}: declaration {number}: {error}") from None
    return Segmentation(document, declarations)
