"""Reading a file of patterning rules into the model."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import filterfalse

from patterning.definitions import Definitions, Structure
from patterning.functions import LIBRARY, on_labels
from patterning.rules import Operation, PatternRule, PatternRules, ScopedQuery, When, Wrap
from patterning.tree import LABEL
from pml.errors import InputError, expected
from pml.rules.model import Query
from pml.xmlfile import XmlTag, root_tag
from pml.xpath import Expression
from pml.xpath import syntax as s

MAX_EXPANDED_PARTS = 200_000
MAX_NESTING = 50
_OPERATIONS = ("wraps", "wrap", "unwrap", "inject", "rename")


def read_rules(data: bytes, file: str, definitions: Definitions) -> PatternRules:
    """The rules in a `patterns` file. `file` names it in errors."""
    root = root_tag(data, file, "patterns")
    root.allow()
    tags = root.children(("variable", "statement", "pattern"))
    scope = _PatternScope(definitions).extended(tags)
    if not (rules := [scope.rule(tag) for tag in tags if tag.name == "pattern"]):
        raise root.error("<patterns> holds no <pattern>")
    return PatternRules(tuple(sorted(rules, key=lambda rule: -rule.priority)))


@dataclass(frozen=True)
class _PatternScope:
    """What the elements at one place can name. A statement is read where it is used, and sees the variables there."""

    definitions: Definitions
    variables: dict[str, ScopedQuery] = field(default_factory=dict)
    statements: dict[str, XmlTag] = field(default_factory=dict)
    enclosing: tuple[XmlTag, ...] = ()
    expanded_parts: list[int] = field(default_factory=lambda: [0])

    def extended(self, tags: list[XmlTag]) -> "_PatternScope":
        scope, seen = self, dict[tuple[str, str], XmlTag]()
        for tag in tags:
            if tag.name in ("variable", "statement"):
                if seen.setdefault((tag.name, name := tag.need("name")), tag) is not tag:
                    raise tag.error(f"the {tag.name} '{name}' is defined twice")
                if tag.name == "variable":
                    tag.allow("name", "select")
                    scope = replace(scope, variables=scope.variables | {name: scope.bound(tag, "select")})
                else:
                    scope = replace(scope, statements=scope.statements | {name: tag})
        return scope

    def inside(self, tag: XmlTag) -> "_PatternScope":
        if tag in self.enclosing:
            raise tag.error(f"the statement '{tag.get('name')}' refers to itself")
        if len(self.enclosing) >= MAX_NESTING:
            raise tag.error(f"the rule is nested deeper than the limit of {MAX_NESTING}")
        return replace(self, enclosing=(*self.enclosing, tag))

    def parsed(self, tag: XmlTag, attribute: str) -> s.Expr:
        text = tag.need(attribute)
        try:
            expression = Expression(text, LIBRARY, tag.namespaces)
        except InputError as error:
            raise tag.error(str(error)) from None
        for name in expression.variables:
            if name not in self.variables:
                raise tag.error(f"the variable ${name} is not defined here; {expected(name, self.variables)}")
        return on_labels(expression.tree)

    def bound(self, tag: XmlTag, attribute: str) -> ScopedQuery:
        return self.compiled(tag, self.parsed(tag, attribute))

    def compiled(self, tag: XmlTag, tree: s.Expr) -> ScopedQuery:
        """Variables are written in place where they can be, so that one pass tests a whole set of elements."""

        def inlined(part: s.Expr) -> s.Expr:
            if isinstance(part, s.Variable) and not (value := self.variables[part.name]).variables:
                return value.query.expression.tree
            return part if isinstance(part, s.Loop) else s.rebuilt(part, inlined, lambda same: same)

        tree = inlined(tree)
        self.expanded_parts[0] += sum(1 for _ in s.walk(tree))
        if self.expanded_parts[0] > MAX_EXPANDED_PARTS:
            raise tag.error(f"the variables and statements expand past the limit of {MAX_EXPANDED_PARTS:,} parts")
        expression = Expression(tree, LIBRARY, tag.namespaces)
        return ScopedQuery(Query(expression, tag.place), {name: self.variables[name] for name in expression.variables})

    def rule(self, tag: XmlTag) -> PatternRule:
        tag.allow("match", "priority")
        tags = tag.children(("variable", "statement", "choose"))
        if len(chooses := [child for child in tags if child.name == "choose"]) != 1:
            raise tag.error(f"<pattern> holds one <choose>, not {len(chooses)}")
        parts = _split_match(self.parsed(tag, "match"))
        kind, rest, path = (None if part is None else self.compiled(tag, part) for part in parts)
        name = f'{tag.place}: <pattern match="{tag.get("match")}">'
        priority = 0.0 if tag.get("priority") is None else tag.number("priority")
        return PatternRule(name, priority, kind, rest, path, self.extended(tags).choose(chooses[0]))

    def choose(self, tag: XmlTag) -> tuple[When, ...]:
        tag.allow(*["name"] * (tag.name == "statement"))
        if not (whens := tuple(when for child in tag.children(("when", "ref")) for when in self.whens(child))):
            raise tag.error(f"<{tag.name}> holds no <when>")
        return whens

    def whens(self, tag: XmlTag) -> Iterator[When]:
        if tag.name == "ref":
            tag.allow("name")
            if (name := tag.need("name")) not in self.statements:
                raise tag.error(f"there is no <statement> '{name}'; {expected(name, self.statements)}")
            if (tag := self.statements[name]).get("test") is None:
                yield from self.inside(tag).choose(tag)
                return
        tag.allow("test", *["name"] * (tag.name == "statement"))
        tags = tag.children(("variable", "choose", *_OPERATIONS))
        if len(actions := [child for child in tags if child.name != "variable"]) != 1:
            raise tag.error(f"<{tag.name}> holds one operation or <choose>, not {len(actions)}")
        scope = self.inside(tag).extended(tags)
        then = scope.choose(actions[0]) if actions[0].name == "choose" else scope.operation(actions[0])
        yield When(self.bound(tag, "test"), then)

    def operation(self, tag: XmlTag) -> Operation:
        if tag.name == "wrap":
            return Operation("wraps", tag.place, (self.wrap(tag),))
        tag.allow(*{"rename": ["pattern"], "inject": ["select"]}.get(tag.name, []))
        wraps = tuple(map(self.wrap, tag.children(() if tag.name == "rename" else ("wrap",))))
        match tag.name:
            case "rename":
                return Operation("rename", tag.place, structure=self.structure(tag))
            case "inject":
                return Operation("inject", tag.place, wraps, select=self.select(tag))
            case "unwrap":
                return Operation("unwrap", tag.place, wraps)
        if not wraps:
            raise tag.error("<wraps> holds no <wrap>")
        return Operation("wraps", tag.place, wraps)

    def wrap(self, tag: XmlTag) -> Wrap:
        tag.allow("pattern", "select", "force")
        inner = tuple(map(self.inside(tag).wrap, tag.children(("wrap",))))
        return Wrap(self.structure(tag), self.select(tag), tag.flag("force", False), inner)

    def select(self, tag: XmlTag) -> ScopedQuery | None:
        return None if tag.get("select") is None else self.bound(tag, "select")

    def structure(self, tag: XmlTag) -> Structure:
        if (name := tag.need("pattern")) not in (known := self.definitions.structures):
            raise tag.error(f"the definitions have no structure '{name}'; {expected(name, known)}")
        if known[name].opaque:
            raise tag.error(f"'{name}' is opaque, so no operation can make one")
        return known[name]


def _split_match(match: s.Expr) -> tuple[s.Expr | None, s.Expr | None, s.Expr | None]:
    """A match as a rule's `kind`, `rest` and `path`."""
    kinds: list[s.Expr] = []
    wholes: list[s.Expr] = []
    for step in s.alternatives(match):
        if not (isinstance(step, s.Step) and step.axis == "child" and all(map(_ignores_position, step.predicates))):
            return None, None, s.as_pattern(match)
        kinds.append(s.Step("self", step.test, tuple(filter(_reads_only_label, step.predicates))))
        wholes.append(s.Step("self", step.test, step.predicates))
    kind, whole = (reduce(lambda left, right: s.Binary("|", left, right), steps) for steps in (kinds, wholes))
    if isinstance(whole, s.Step) and whole != kind:  # the label's tests have been passed already
        return kind, reduce(lambda a, b: s.Binary("and", a, b), filterfalse(_reads_only_label, whole.predicates)), None
    return kind, None if whole == kind else whole, None


def _ignores_position(predicate: s.Expr) -> bool:
    match predicate:
        case s.Binary("and" | "or" | "=" | "!=" | "<" | ">" | "<=" | ">=" | "|", _, _) | s.Step():
            return not s.uses_position(predicate)
        case s.Call("not" | "boolean" | "exists" | "empty" | "contains" | "starts-with" | "f:repeats", _):
            return not s.uses_position(predicate)
    return False


def _reads_only_label(predicate: s.Expr) -> bool:
    match predicate:
        case s.Call("contains", (s.Step("attribute", name, ()), s.Literal())):
            return name == LABEL
        case s.Call("not", _) | s.Binary("and" | "or", _, _):
            return all(map(_reads_only_label, s.children(predicate)))
    return False
