"""The processing sequence of RDFa Core 1.1, section 7.5, with the additions of HTML+RDFa 1.1."""

import re
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from turbohtml import Element, Html, Node

from pml.document import Document
from pml.errors import InputError
from pml.html.images import image_address
from pml.html.node_text import seen_text
from pml.html.structured_data.rdfa.names import RDFA, RdfaNames, Resource
from pml.html.structured_data.things import MAX_VALUES, RDF, TIME_TYPES, Value, language_of
from pml.text import collapse

TYPE = RDF + "type"
# These tell a browser what to do. Under a `vocab` they would pass for that vocabulary's properties.
_BROWSER_HINTS = frozenset(
    """stylesheet icon shortcut apple-touch-icon apple-touch-icon-precomposed mask-icon manifest preload modulepreload
    prefetch prerender preconnect dns-prefetch pingback nofollow noopener noreferrer opener ugc sponsored external
    alternate canonical shortlink amphtml bookmark edituri wlwmanifest profile search""".split()  # noqa: SIM905
)
_SITE = re.compile(r"https?://[^/]*/?")  # as a link's type, it tells a program where to find an API


class Statement(NamedTuple):
    subject: Resource
    predicate: str
    value: Resource | Value


_Members = list[Resource | Value]


@dataclass(frozen=True)
class _Evaluation:
    """What an element inherits. `forward`, `backward` and `open_lists` wait for a descendant to name their object."""

    naming: RdfaNames
    subject: Resource
    object: Resource
    lists: dict[str, _Members] = field(default_factory=dict)
    forward: tuple[str, ...] = ()
    backward: tuple[str, ...] = ()
    open_lists: tuple[_Members, ...] = ()
    is_typed: bool = False  # inside a `typeof`

    @property
    def is_waiting(self) -> bool:
        return bool(self.forward or self.backward or self.open_lists)


class _Roles(NamedTuple):
    """The resources of one element: its subject, the object of its links, and the one that `typeof` describes."""

    subject: Resource
    object: Resource | None
    typed: Resource | None


def _link_names(element: Element, attribute: str) -> list[str] | None:
    """The values of `rel` or `rev`, or None if it is absent. Beside `property`, plain words are HTML's own."""
    if (given := element.attr(attribute)) is None:
        return None
    if "property" in element.attrs:
        return [name for name in given.split() if ":" in name] or None
    return [name for name in given.split() if name.lower() not in _BROWSER_HINTS and not _SITE.fullmatch(name)]


def _target(element: Element, naming: RdfaNames) -> Resource | None:
    if resource := naming.resource(element.attr("resource")):
        return resource
    address = element.attr("href")
    if address is None:
        address = (image_address(element) if element.tag == "img" else None) or element.attr("src")
    return None if address is None else naming.address(address)


def _predicates(names: list[str] | None, naming: RdfaNames) -> tuple[str, ...]:
    return tuple(term.name for name in names or () if (term := naming.term(name)) and not term.is_blank)


def _literal(element: Element, naming: RdfaNames) -> Value:
    stated = element.attr("datatype")
    term = naming.term(stated.strip()) if stated else None
    datatype = term.name if term and not term.is_blank else ""
    if datatype in (RDF + "XMLLiteral", RDF + "HTML"):
        options = Html(xml=datatype.endswith("XMLLiteral"))
        return Value(element.serialize(options, inner=True), datatype=datatype)
    content, moment = element.attr("content"), element.attr("datetime")
    is_time = content is None and stated is None and (moment is not None or element.tag == "time")
    given = moment if content is None else content
    text = seen_text(element, with_hidden=True) if given is None else collapse(given)
    language = "" if datatype else language_of(element)
    return Value(text, language=language, datatype=datatype, likely_types=TIME_TYPES if is_time else ())


class Processor:
    """Reads the statements of a page. It visits `marked`, the elements that can state something, and what they need."""

    def __init__(self, document: Document, marked: list[Element]) -> None:
        self.statements: list[Statement] = []
        self._root = document.root
        self._naming = RdfaNames(document.base.partition("#")[0], document.url)
        self._numbers = count()
        self._lists: list[tuple[Resource, str, _Members]] = []
        self._marked = set(marked)
        self._routes: dict[Node | None, list[Element]] = {}  # from an element to its children that lead to marked ones
        seen: set[Node] = set()
        for element in marked:
            node: Node | None = element
            while isinstance(node, Element) and node not in seen:
                seen.add(node)
                self._routes.setdefault(node.parent, []).append(node)
                node = node.parent

    def run(self) -> None:
        page = Resource(self._naming.base)
        pending = [(self._root, _Evaluation(self._naming, page, page))]
        while pending:
            element, inherited = pending.pop()
            inner = self._visit(element, inherited)
            # Under a vocabulary any `rel` states something, and while links wait any element may end them.
            is_open = inner.is_waiting or inner.naming.vocabulary
            children = element.children if is_open else self._routes.get(element, [])
            pending += [(child, inner) for child in children if isinstance(child, Element)][::-1]
        for subject, predicate, members in self._lists:
            self._add_list(subject, predicate, members)

    def _blank(self) -> Resource:
        return Resource(str(next(self._numbers)), is_blank=True)

    def _add(self, subject: Resource, predicate: str, value: Resource | Value) -> None:
        if len(self.statements) >= MAX_VALUES:
            raise InputError(f"there are more than {MAX_VALUES:,} statements, and the later ones were skipped")
        self.statements.append(Statement(subject, predicate, value))

    def _add_list(self, subject: Resource, predicate: str, members: _Members) -> None:
        for member in members:
            self._add(subject, predicate, cell := self._blank())
            self._add(cell, RDF + "first", member)
            subject, predicate = cell, RDF + "rest"
        self._add(subject, predicate, Resource(RDF + "nil"))

    def _members(self, lists: dict[str, _Members], subject: Resource, predicate: str) -> _Members:
        if predicate not in lists:
            lists[predicate] = []
            self._lists.append((subject, predicate, lists[predicate]))
        return lists[predicate]

    def _roles(self, element: Element, naming: RdfaNames, parent: Resource, has_links: bool) -> _Roles | None:
        """Steps 5 and 6. None for an element that only passes on what it inherits."""
        attributes, target = element.attrs, _target(element, naming)
        about, has_type = naming.resource(element.attr("about")), "typeof" in attributes
        is_root = element == self._root
        points = "property" in attributes and "content" not in attributes and "datatype" not in attributes
        if has_links or points:
            about = about or (parent if is_root and (points or not has_type) else None)
            typed = (about or target or self._blank()) if has_type else None
            inner = typed if typed and not about else target if has_links else None
            return _Roles(about or parent, inner, typed)
        subject = about or target or (parent if is_root or element.tag in ("head", "body") else None)
        subject = subject or (self._blank() if has_type else parent if "property" in attributes else None)
        return subject and _Roles(subject, None, subject if has_type else None)

    def _visit(self, element: Element, inherited: _Evaluation) -> _Evaluation:
        if not element.attrs and element.tag not in ("html", "head", "body"):
            return inherited
        naming = inherited.naming.inside(element)
        if naming.vocabulary and "vocab" in element.attrs:
            self._add(Resource(naming.base), RDFA + "usesVocabulary", Resource(naming.vocabulary))
        rel, rev = _link_names(element, "rel"), _link_names(element, "rev")
        has_links = rel is not None or rev is not None
        if not (roles := self._roles(element, naming, inherited.object, has_links)):
            return inherited if naming is inherited.naming else replace(inherited, naming=naming)
        subject, inner, typed = roles
        self._complete(inherited, subject)
        if typed is not None:
            for name in (element.attr("typeof") or "").split():
                self._add(typed, TYPE, naming.term(name) or Resource(name))
        lists = inherited.lists if subject == inherited.object else {}
        forward, backward = _predicates(rel, naming), _predicates(rev, naming)
        open_lists: tuple[_Members, ...] = ()
        if "inlist" in element.attrs:
            open_lists = tuple(self._members(lists, subject, predicate) for predicate in forward)
            forward = ()
        is_typed = inherited.is_typed or typed is not None
        links = _Evaluation(naming, subject, subject, lists, forward, backward, open_lists, is_typed)
        if inner:
            self._complete(links, inner)
        if "property" in element.attrs and element in self._marked:
            self._add_properties(element, links, roles, has_links)
        if inner or has_links:  # the descendants are about another resource, whose lists are its own
            waiting = replace(links, forward=(), backward=(), open_lists=()) if inner else links
            return replace(waiting, object=inner or self._blank(), lists=lists if inner == subject else {})
        return links

    def _complete(self, links: _Evaluation, resource: Resource) -> None:
        """Steps 9 and 12: the links get their object."""
        for members in links.open_lists:
            members.append(resource)
        for predicate in links.forward:
            self._add(links.subject, predicate, resource)
        for predicate in links.backward:
            self._add(resource, predicate, links.subject)

    def _add_properties(self, element: Element, here: _Evaluation, roles: _Roles, has_links: bool) -> None:
        """Step 11."""
        attributes, naming = element.attrs, here.naming
        value: Resource | Value | None = None
        if "content" not in attributes and "datatype" not in attributes:
            value = None if has_links else _target(element, naming)
            value = value or (roles.typed if "about" not in attributes else None)
        value = value or _literal(element, naming)
        for name in (element.attr("property") or "").split():
            if (term := naming.term(name)) is None:
                # It gives no triple, but is kept to be shown and reported, unless it is just one of a page's own tags.
                if (here.is_typed or ":" in name) and not element.matches("head > meta"):
                    self._add(here.subject, name, value)
            elif not term.is_blank and "inlist" in attributes:
                self._members(here.lists, here.subject, term.name).append(value)
            elif not term.is_blank:
                self._add(here.subject, term.name, value)
