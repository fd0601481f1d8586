"""A template's outline: its scopes, what each one selects, and the shape of the result that follows from them."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count
from typing import Literal, NamedTuple

from icdl.compile.host import HostDefinitions
from icdl.compile.ontology import Ontology, Property
from icdl.compile.selections import Share, currency_values, field_values, reading, scalars, selection
from icdl.model.template import CONTENT, LINKED_PAGE, ONWARD, Group, Tag, ValueType, predefined
from pml.errors import InputError
from pml.xpath import syntax as s
from pml.xpath.syntax import Expr

MAX_APPLIED_DEPTH = 2
MAX_PARTS = 20_000


class Pick(NamedTuple):
    """What one tag or block selects. Its declarations carry `part`, which is its own in the template."""

    part: int
    expr: Expr
    place: str
    entry: Tag | Group | None = None
    locale: str | None = None
    kind: ValueType | None = None
    currency: "Pick | None" = None

    @property
    def tag(self) -> Tag | None:
        return self.entry if isinstance(self.entry, Tag) else None


@dataclass(slots=True)
class Binding:
    """A field in one scope, and its tags, which are fallbacks."""

    concept: str
    property: Property
    picks: list[Pick] = field(default_factory=list)

    def tags(self) -> list[Tag]:
        return [pick.tag for pick in self.picks if pick.tag]


@dataclass(eq=False, slots=True)
class Scope:
    """The page, a repeatable block, or another page's template where it is applied in place.

    Containers, and references to templates that have no URLs, only narrow where their tags look.
    """

    kind: Literal["page", "block", "applied"]
    pick: Pick
    bindings: dict[str, Binding] = field(default_factory=dict)
    content: list[Pick] = field(default_factory=list)
    presentation: list[tuple[str, Pick]] = field(default_factory=list)
    links: list[tuple[str | None, Pick]] = field(default_factory=list)
    astray: list[tuple[str, Pick]] = field(default_factory=list)
    onward: list[tuple[str, Pick]] = field(default_factory=list)
    too_deep: list[Pick] = field(default_factory=list)
    children: list["Scope"] = field(default_factory=list)

    def walk(self) -> list["Scope"]:
        return [self, *(scope for child in self.children for scope in child.walk())]


class _Position(NamedTuple):
    """Where entries stand: in which scope, under which of its nodes, and inside which references."""

    scope: Scope
    roots: Expr | None
    file: str
    locale: str | None
    references: int = 0
    applied: int = 0


class TemplateOutline:
    """`shared` holds the expressions that are worked out once for a page, by variable name."""

    def __init__(self, site: HostDefinitions, name: str) -> None:
        self.site, self.name = site, name
        self.shared: dict[str, tuple[Expr, str]] = {}
        self._names: dict[Expr, str] = {}
        self._parts = count(1)
        file, template = site.templates[name]
        self.locale = template.locale
        self.page = Scope("page", Pick(0, s.Root(), f"{file}:{template.line}"))
        self._add(template.tags, _Position(self.page, None, file, template.locale))

    @property
    def names_content(self) -> bool:
        return any(scope.content for scope in self.page.walk())

    @cached_property
    def only_cuts(self) -> bool:
        """Whether it names clutter, menus or the like, and nothing to read."""
        scopes = self.page.walk()
        reads = (scope.bindings or scope.content or scope.links or scope.onward for scope in scopes)
        return any(scope.presentation for scope in scopes) and not any(reads)

    def _share(self, expr: Expr, place: str) -> Expr:
        if expr not in self._names:
            self._names[expr] = f"found{len(self.shared) + 1}"
            self.shared[self._names[expr]] = expr, place
        return s.Variable(self._names[expr])

    def _pick(self, expr: Expr, entry: Tag | Group, at: _Position) -> Pick:
        if (part := next(self._parts)) > MAX_PARTS:
            raise InputError(
                f"{self.page.pick.place}: with its references written out, '{self.name}' has over {MAX_PARTS:,} tags"
            )
        whole = expr if at.roots is None else s.path(at.roots, expr)
        return Pick(part, whole, f"{at.file}:{entry.line}", entry, at.locale)

    def _sharing(self, entry: Tag | Group, at: _Position) -> Share | None:
        is_inside = at.roots is not None or at.scope is not self.page
        return partial(self._share, place=f"{at.file}:{entry.line}") if is_inside else None

    def _inside(self, pick: Pick, at: _Position) -> _Position:
        return at._replace(roots=self._share(pick.expr, pick.place) if at.scope is self.page else pick.expr)

    def _child(self, kind: Literal["block", "applied"], pick: Pick, at: _Position) -> _Position:
        at.scope.children.append(Scope(kind, pick))
        return at._replace(scope=at.scope.children[-1], roots=None)

    def _add(self, entries: list[Tag | Group], at: _Position) -> None:
        last_for_field = {entry.content: entry for entry in entries if isinstance(entry, Tag)}
        for entry in entries:
            has_fallback = isinstance(entry, Tag) and last_for_field[entry.content] is not entry and bool(entry.content)
            selected = selection(entry, self._sharing(entry, at), has_fallback=has_fallback)
            if isinstance(entry, Group):
                pick = self._pick(selected, entry, at)
                self._add(entry.tags, self._child("block", pick, at) if entry.repeats else self._inside(pick, at))
                continue
            read = reading(entry, selected)
            if entry.content:
                self._bind(entry.content, entry, read, at)
            if entry.reference and entry.reference.strip() in self.site.templates:
                self._refer(entry.reference.strip(), entry, selected, read, at)

    def _bind(self, content: str, tag: Tag, read: Expr, at: _Position) -> None:
        if (name := predefined(content)) == CONTENT:
            nodes = s.Call("x:nodes", (scalars(tag, read, "html"),))
            at.scope.content.append(self._pick(s.Call("x:filled", (nodes, s.Literal("html"))), tag, at))
        elif name == LINKED_PAGE:
            at.scope.links.append((None, self._pick(field_values(tag, read, "url"), tag, at)))
        elif name in ONWARD:
            # An element with no address is kept, so that it can be reported.
            links = field_values(tag, read, "url") if tag.regex or tag.regex_all or tag.reads_json else read
            at.scope.onward.append((ONWARD[name], self._pick(links, tag, at)))
        elif name:
            at.scope.presentation.append((name, self._pick(read, tag, at)))
        else:
            concept, known = self.site.ontology.resolve(content)
            binding = at.scope.bindings.setdefault(f"{concept}.{known.name}", Binding(concept, known))
            pick = self._pick(field_values(tag, read, known.type), tag, at)._replace(kind=known.type)
            if currency := currency_values(tag, self._sharing(tag, at)):
                pick = pick._replace(currency=self._pick(currency, tag, at))
            binding.picks.append(pick)

    def _refer(self, name: str, tag: Tag, selected: Expr, read: Expr, at: _Position) -> None:
        file, template = self.site.templates[name]
        patterns = [s.Literal(route.pattern.text) for route in self.site.routes_to(name)]
        if patterns:
            target = (s.Literal(self.site.host), *patterns)
            # A regex on a tag that fills a field is for that field. On one that doesn't, it finds the address.
            finds_address = (tag.regex or tag.regex_all) and not tag.content
            links = field_values(tag, read, "url") if finds_address else selected if tag.content else read
            if tag.reads_json:
                links, selected = (s.Call("x:members", (items,)) for items in (links, selected))
            at.scope.links.append((name, self._pick(s.Call("x:leading-to", (links, *target)), tag, at)))
            if not tag.content and not at.applied:
                at.scope.astray.append((name, self._pick(s.Call("x:astray", (links, *target)), tag, at)))
            pick = self._pick(s.Call("x:not-leading-to", (selected, *target)), tag, at)
        else:
            pick = self._pick(s.Call("x:nodes", (selected,)), tag, at)
        if at.references >= self.site.limits.max_references or (patterns and at.applied >= MAX_APPLIED_DEPTH):
            at.scope.too_deep.append(pick)
            return
        inner = self._child("applied", pick, at) if patterns else self._inside(pick, at)
        deeper = inner._replace(file=file, locale=template.locale or at.locale, references=at.references + 1)
        self._add(template.tags, deeper._replace(applied=at.applied + bool(patterns)))


@dataclass(eq=False, slots=True)
class Slot:
    """A key of an entity. One that only an applied template fills is `optional`, and left out when empty."""

    many: bool = False
    optional: bool = True
    nested: bool = False
    bindings: list[Binding] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class EntityShape:
    """The entities of one concept that one scope makes, and the shape that they nest in."""

    concept: str
    slots: dict[str, Slot] = field(default_factory=dict)
    outer: "EntityShape | None" = None


class Shape:
    """`made` gives the shapes that each scope makes, and `filled` the one that each concept means there."""

    def __init__(self, outline: TemplateOutline) -> None:
        self.ontology: Ontology = outline.site.ontology
        self.made: dict[Scope, list[EntityShape]] = {}
        self.filled: dict[Scope, dict[str, EntityShape]] = {}
        routes = outline.site.routes_to(outline.name)
        captures = [self.ontology.resolve(name) for route in routes for name in route.pattern.captures]
        self._visit(outline.page, [], [concept for concept, _ in captures])
        for concept, known in captures:
            self.filled[outline.page][concept].slots.setdefault(known.name, Slot()).optional = False
        self._nest(outline.page, [])

    def _visit(self, scope: Scope, outer: list[Scope], captured: list[str]) -> None:
        self.made[scope], self.filled[scope] = [], dict(self.filled[outer[-1]]) if outer else {}
        for concept in dict.fromkeys([*(binding.concept for binding in scope.bindings.values()), *captured]):
            inherited = self.filled[scope].get(concept)
            recurs = inherited and inherited not in self.made[outer[0]] and self._recurs(inherited, scope)
            if inherited is None or (recurs and scope.kind == "block"):
                self.filled[scope][concept] = EntityShape(concept)
                self.made[scope].append(self.filled[scope][concept])
        for binding in scope.bindings.values():
            form = self.filled[scope][binding.concept]
            kinds = self._between(form, [*outer, scope])
            slot = form.slots.setdefault(binding.property.name, Slot())
            if slot.optional or "applied" not in kinds:
                slot.many = slot.many or "block" in kinds or any(tag.gives_list for tag in binding.tags())
                slot.bindings.append(binding)
            slot.optional = slot.optional and "applied" in kinds
        for child in scope.children:
            self._visit(child, [*outer, scope], [])

    def _recurs(self, form: EntityShape, scope: Scope) -> bool:
        """Whether the concept has a field of its own name, as a comment's comments, or its tags came round again."""
        outer = {id(tag) for slot in form.slots.values() for binding in slot.bindings for tag in binding.tags()}
        again = any(id(tag) in outer for binding in scope.bindings.values() for tag in binding.tags())
        return again or form.concept in self.ontology.fields(form.concept)

    def _between(self, form: EntityShape, scopes: list[Scope]) -> set[str]:
        """The kinds of the scopes inside the one that makes `form`."""
        start = next(index for index, scope in enumerate(scopes) if form in self.made[scope])
        return {scope.kind for scope in scopes[start + 1 :]}

    def _nest(self, scope: Scope, outer: list[Scope]) -> None:
        for form in self.made[scope]:
            for candidate in (other for around in reversed(outer) for other in self.made[around]):
                taken = form.concept in candidate.slots and not candidate.slots[form.concept].nested
                if form.concept in self.ontology.fields(candidate.concept) and not taken:
                    slot = candidate.slots.setdefault(form.concept, Slot(many=True, nested=True))
                    slot.optional = slot.optional and "applied" in self._between(candidate, [*outer, scope])
                    form.outer = candidate
                    break
        for child in scope.children:
            self._nest(child, [*outer, scope])
