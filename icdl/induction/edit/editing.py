"""A template that grows a click at a time."""

import re
from collections.abc import Iterator, Sequence

from turbohtml import Element

from icdl.induction.discover.discovery import discover
from icdl.induction.discover.listing_urls import listing_pattern
from icdl.induction.discover.templates import list_group, selecting
from icdl.induction.edit.pointing import Pointed
from icdl.induction.learn.example_urls import pattern_for
from icdl.induction.naming import unused
from icdl.induction.selectors import lasting as selectors
from icdl.induction.selectors.records import records_like, span_of
from icdl.induction.selectors.running import run
from icdl.model import Concept, Group, Has, IcdlFile, Tag, Template, Url, ValueType, predefined
from icdl.source import Source
from icdl.urls import covering_keys, page_url
from pml.document import Document
from pml.errors import InputError
from pml.nodes import AnyNode, ancestors_or_self

_NAME = re.compile(r"\w[\w -]*\.\w[\w -]*")


class Editor:
    """It changes a copy of the source's model: the template that matches the page, or the only one, or a new one."""

    def __init__(self, source: Source | None, document: Document) -> None:
        self.document, self.url = document, page_url(document.url)
        if source and source.host not in covering_keys(self.url.host):
            raise InputError(f"the template is for {source.host}, but this page is on {self.url.host}; start a new one")
        self.model = source.model.model_copy(deep=True) if source else IcdlFile(host=self.url.host)
        routes = [route for route in source.routes if route.pattern.match(self.url) is not None] if source else []
        names = [*(route.template for route in routes), *list(self.model.templates)[: len(self.model.templates) == 1]]
        self.name = names[0] if names else unused("Page", self.model.templates)
        self.tags = self.model.templates.setdefault(self.name, Template()).tags

    def _scopes(self, entries: list[Tag | Group], scope: Element | None) -> Iterator[tuple[Group, list[Element]]]:
        for group in (entry for entry in entries if isinstance(entry, Group)):
            nodes = [node for node in run(group, self.document, scope) if isinstance(node, Element)]
            yield group, nodes
            for node in nodes if any(isinstance(inner, Group) for inner in group.tags) else ():
                yield from self._scopes(group.tags, node)

    def place_of(self, node: AnyNode) -> tuple[Group | None, Element | None, list[Element]]:
        """The innermost block that holds the node, with the node's record and all its records."""
        line, found = set(ancestors_or_self(node)), None
        for group, heads in self._scopes(self.tags, None):
            # Only records that stand side by side, with something between them, span their siblings.
            spans = ((head, span_of(head, heads) if head is not heads[-1] else [head]) for head in heads)
            if group.kind == "block" and (head := next((h for h, span in spans if line.intersection(span)), None)):
                found = group, head, heads
        return found or (None, None, [])

    def concept_for(self, block: Group | None) -> str:
        named = (getattr(tag, "content", None) or "" for tag in (block.tags if block else self.tags))
        own = next((name.rpartition(".")[0] for name in named if "." in name), None)
        return own or (unused("record", self.model.concepts) if block else "item")

    def add_field(self, pointed: Pointed, name: str, kind: ValueType, options: dict[str, str], many: bool) -> None:
        """A name that has a tag already gets this one as a fallback."""
        if not _NAME.fullmatch(name := name.strip()):
            raise InputError(f"'{name}' is not concept.field, such as item.price")
        concept, _, field = name.partition(".")
        block = self.place_of(pointed.node)[0]
        self.model.concepts.setdefault(concept, Concept()).has.setdefault(field, Has(type=kind))
        (block.tags if block else self.tags).append(Tag(content=name, many=many, **options))  # type: ignore[arg-type]
        outer = self.model.concepts.get(self.concept_for(None))
        for inner in (self.concept_for(group) for group, _ in self._scopes(self.tags, None) if group.kind == "block"):
            if outer and inner in self.model.concepts and self.model.concepts[inner] is not outer:
                outer.has.setdefault(inner, Has())  # records nest in the page's own entity

    def remove_field(self, name: str) -> None:
        entries = self.model.templates[self.name].entries()
        for tags in (self.tags, *(entry.tags for entry in list(entries) if isinstance(entry, Group))):
            tags[:] = [tag for tag in tags if getattr(tag, "content", None) != name]

    def _selector(self, nodes: Sequence[Element]) -> dict[str, str]:
        if (choice := selectors.lasting_selector([selectors.Target(self.document, nodes)])) is None:
            raise InputError("no selector reaches that")
        return selecting(choice.selector)

    def mark(self, element: Element, name: str) -> None:
        if not predefined(name):
            raise InputError(f"'{name}' is no predefined concept")
        self.tags.append(Tag(content=name, **self._selector([element])))  # type: ignore[arg-type]

    def add_block(self, first: Element, second: Element) -> None:
        """The two may be whole records, or any parts of them."""
        lines = [[e for e in ancestors_or_self(node) if isinstance(e, Element)][::-1] for node in (first, second)]
        parted = [pair for pair in zip(*lines, strict=False) if pair[0] is not pair[1]]
        heads = next(
            filter(None, (records_like(self.document, pair) for pair in [(first, second), *parted[::-1]])), None
        )
        if not parted or not heads:
            raise InputError("those two are not alike; click the same part of two records")
        # The clicked parts may be missing from some records that are like the others in all else.
        wider = records_like(self.document, heads)
        heads = wider if set(wider) >= set(heads) else heads
        self.tags.append(Group(kind="block", **self._selector(heads)))  # type: ignore[arg-type]

    def add_discovered(self) -> None:
        if not (found := discover(self.document)).fields:
            raise InputError("no list of records was found; click two of them instead")
        concept = unused("record", self.model.concepts)
        self.model.concepts[concept] = Concept(has={field.name: Has(type=field.type) for field in found.fields})
        self.tags.append(list_group(self.document, [record.head for record in found.records], found.fields, concept))

    def cover(self, urls: Sequence[str]) -> None:
        """Add URL patterns until the file has a template for each of these pages."""
        is_list = all(isinstance(entry, Group) for entry in self.tags)
        for url in (url for url in map(page_url, urls) if Source.of(self.model, "t").host in covering_keys(url.host)):
            if all(route.pattern.match(url) is None for route in Source.of(self.model, "t").routes):
                patterns = [listing_pattern(url.iri)] if is_list else pattern_for([url])
                self.model.urls.setdefault(self.name, {}).setdefault("", []).extend(Url(pattern=p) for p in patterns)
