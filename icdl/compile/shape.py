"""The shape of a template's result. It follows from the outline alone, never from a page."""

from dataclasses import dataclass, field

from icdl.compile.ontology import Ontology
from icdl.compile.outline import Binding, Outline, Scope


@dataclass(eq=False, slots=True)
class Slot:
    """A key of an entity. One that only an applied template fills is `optional`, and left out when empty."""

    many: bool = False
    optional: bool = True
    nested: bool = False
    bindings: list[Binding] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Form:
    """The entities of one concept that one scope makes, and the form that they nest in."""

    concept: str
    slots: dict[str, Slot] = field(default_factory=dict)
    outer: "Form | None" = None


class Shape:
    """`made` gives the forms that each scope makes, and `filled` the form that each concept means there."""

    def __init__(self, outline: Outline) -> None:
        self.ontology: Ontology = outline.site.ontology
        self.made: dict[Scope, list[Form]] = {}
        self.filled: dict[Scope, dict[str, Form]] = {}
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
                self.filled[scope][concept] = Form(concept)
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

    def _recurs(self, form: Form, scope: Scope) -> bool:
        """Whether the concept has a field of its own name, as a comment's comments, or its tags came round again."""
        outer = {id(tag) for slot in form.slots.values() for binding in slot.bindings for tag in binding.tags()}
        again = any(id(tag) in outer for binding in scope.bindings.values() for tag in binding.tags())
        return again or form.concept in self.ontology.fields(form.concept)

    def _between(self, form: Form, scopes: list[Scope]) -> set[str]:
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
