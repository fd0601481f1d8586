"""The original document, from the record that PMLp keeps."""

from dataclasses import replace

from turbohtml import Element, Node

from patterning.labelled_copy import PMLP_NAMESPACE, as_xml, prefix_of
from patterning.tokens import End, Token, rebuild, tokens_of
from pml.declarations import Declaration
from pml.engine import Segmentation
from pml.errors import InputError, Problem
from pml.markup import PML_NAMESPACE
from pml.nodes import Item


def undo(patterned: Segmentation, file: str) -> Segmentation:
    """A copy with every operation taken back, those of earlier runs too."""
    if PMLP_NAMESPACE not in patterned.document.namespaces.values():
        cause = "there is nothing to undo, as the document records no operation"
        return replace(patterned, problems=[Problem("warning", "no-operations", f"{file}: {cause}")])
    return _Undoer(as_xml(patterned), file).original()


class _Undoer:
    """Takes back the operations that a document's PMLp records."""

    def __init__(self, copy: Segmentation, file: str) -> None:
        self.document, self.declarations, self.file = copy.document, copy.own, file
        self.pmlp = prefix_of(self.document, PMLP_NAMESPACE, "pmlp")
        self.heirs: dict[Item, Element] = {}  # for a rename's pmlp:old, the element that takes its name back
        self.closed: dict[Item, Element] = {}  # for an end milestone, its start
        self.names: dict[Element, str] = {}

    def original(self) -> Segmentation:
        tokens = tokens_of([self.document.root])
        made = {token for token in tokens if isinstance(token, Element) and self._is_made(token)}
        declarations = [self._without(made, d) for d in self.declarations if d.ref not in made]
        tokens = [token for token in tokens if (token.element if isinstance(token, End) else token) not in made]
        tokens = self._renamed_back(self._paired(tokens), made)
        for element in tokens:
            if isinstance(element, Element):
                if element in self.names or element.tag == self.pmlp + "old":
                    element.tag = self.names.get(element) or self._old_name(element)
                for name in [name for name in element.attrs if name.startswith(self.pmlp)]:
                    del element.attrs[name]
        rebuild(self.document.tree, tokens)
        del self.document.namespaces[self.pmlp[:-1]]
        self.document.changed()
        moved = [self._moved(d) for d in declarations if not self._is_of_new_name(d)]
        self._forget(
            {item for d in declarations for item in d.content} - {i for d in moved for i in (d.ref, *d.content)}
        )
        return Segmentation(self.document, moved)

    def _forget(self, items: set[Item]) -> None:
        """Take the pids from nodes that were only named because they lay between two milestones."""
        pml = prefix_of(self.document, PML_NAMESPACE, "pml")
        for item in items:
            if isinstance(item, Element):
                item.attrs.pop(pml + "pid", None)
            elif isinstance(item, Node) and isinstance(stone := item.parent, Element) and stone.tag == pml + "stone":
                stone.unwrap()

    def _get(self, element: Element, name: str) -> str | None:
        return element.attr(self.pmlp + name)

    def _is_made(self, element: Element) -> bool:
        return self._get(element, "wrapped") is not None or self._get(element, "injected") is not None

    def _broken(self, element: Element, cause: str) -> InputError:
        return InputError(f"{self.file}: {element.xpath_path()}: {cause}, so the document can't be restored")

    def _old_name(self, old: Element) -> str:
        from lxml import etree

        name = self._get(old, "name") or ""
        prefix, _, local = name.rpartition(":")
        if name == "pml:stone":
            return prefix_of(self.document, PML_NAMESPACE, "pml") + local
        try:
            etree.QName(None, local)
        except ValueError:
            raise self._broken(old, f"pmlp:name='{name}' is not an element's name") from None
        if prefix and prefix not in self.document.namespaces:
            raise self._broken(old, f"the prefix of pmlp:name='{name}' is not declared")
        return name

    def _paired(self, tokens: list[Token]) -> list[Token]:
        """Each pair of milestones as the start and end tags of one element."""
        paired: list[Token] = []
        open_elements: list[Element] = []
        for token in tokens:
            if isinstance(token, End):
                if self._get(token.element, "start") is not None or token.element in self.closed:
                    continue
                if (inner := open_elements.pop()) is not token.element:
                    raise self._broken(inner, "this milestone has no end within its element")
            elif isinstance(token, Element) and (name := self._get(token, "end")) is not None:
                if not open_elements or self._get(open_elements[-1], "start") != name:
                    raise self._broken(token, f"no milestone '{name}' is open here")
                self.closed[token] = start = open_elements.pop()
                token = End(start)
            elif isinstance(token, Element):
                open_elements.append(token)
            paired.append(token)
        if open_elements:
            raise self._broken(open_elements[-1], "this milestone has no end")
        if not paired or not isinstance(root := paired[0], Element) or paired[-1] != End(root):
            raise self._broken(self.document.root, "without the new elements there is no single root")
        return paired

    def _renamed_back(self, tokens: list[Token], made: set[Element]) -> list[Token]:
        """Where an element was renamed twice, the outer pmlp:old has its first name."""
        dropped: set[Token] = set()
        for old, following in zip(tokens[-2::-1], tokens[::-1], strict=False):
            if isinstance(old, Element) and self._get(old, "rename") is not None:
                heir = self.heirs.get(following, following) if isinstance(following, Element) else None
                if isinstance(heir, Element) and self._get(heir, "renamed") is not None:
                    self.heirs[old], self.names[heir] = heir, self._old_name(old)
                elif not any(self._get(new, "renamed") for new in old.iter_elements() if new in made):
                    raise self._broken(old, "the renamed element is missing")
                dropped |= {old, End(old)}
        return [token for token in tokens if token not in dropped]

    def _without(self, made: set[Element], declaration: Declaration) -> Declaration:
        """The declaration with a new element's children in its place."""
        items: list[Item] = []
        pending = list(declaration.content[::-1])
        while pending:
            if isinstance(item := pending.pop(), Element) and item in made:
                pending += item.children[::-1]
            else:
                items.append(item)
        return declaration._replace(content=tuple(items))

    def _is_of_new_name(self, declaration: Declaration) -> bool:
        return declaration.dimension == "structure" and declaration.ref in self.names

    def _moved(self, declaration: Declaration) -> Declaration:
        """The declaration of the restored elements. What lay between two milestones is one element again."""
        items: list[Item] = []
        starts: dict[Item, int] = {}
        for item in declaration.content:
            if (start := self.closed.get(item)) is None:
                starts[item] = len(items)
                items.append(self.heirs.get(item, item))
            elif start in starts:
                del items[starts[start] + 1 :]
        ref = self.heirs.get(declaration.ref, declaration.ref)
        return declaration._replace(ref=ref, content=tuple(items))
