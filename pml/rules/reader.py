"""Reading a rules file into the model."""

from dataclasses import dataclass, field, replace

from pml.declarations import SPELLINGS
from pml.errors import InputError, expected
from pml.rules.installed import FOLDER, PART_SUFFIX, DocumentReader, part_names, plugin, set_names, well_former
from pml.rules.model import (
    KEPT,
    Branches,
    ContainsOnly,
    Load,
    Query,
    Rule,
    RuleBody,
    Rules,
    Setter,
    Test,
    Use,
    Whenever,
)
from pml.xmlfile import XmlTag, root_tag
from pml.xpath import Expression, Library
from pml.xpath import syntax as s
from pml.xpath.parser import parse

RULES_NAMESPACE = "http://www.essepuntato.it/Rules"
MAX_EXPANDED_ELEMENTS = 100_000
MAX_MACRO_DEPTH = 50

_SETTERS = {"set" + spelling.capitalize(): dimension for spelling, dimension in SPELLINGS.items()}
_STATEMENTS = ("statementcheck", "statementwhenever", "statementtest")
_WHENEVERS = ("whenever", "refwhenever")
_BRANCHES = (*_WHENEVERS, "otherwise")
_TESTS = ("test", "reftest")
_BODY = (*_SETTERS, "check", "refcheck")


def read_rules(data: bytes, file: str, library: Library | None = None) -> Rules:
    """`library` holds the functions that the rules may call beside XPath's own."""
    root = root_tag(data, file, "rules")
    root.allow()
    tags = root.children(("wellformer", "plugin", "use", "include", "call", *_STATEMENTS, "rule"))
    loads = tuple(_load(tag) for tag in tags if tag.name == "plugin")
    functions = {name: function for load in loads for name, function in load.plugin.functions.items()}
    scope, calls = _RuleScope({**functions, **(library or {})}).extended(tags)
    uses = tuple(scope.use(tag) for tag in tags if tag.name == "use")
    rules = tuple(scope.rule(tag) for tag in tags if tag.name == "rule")
    for part in (_part(tag) for tag in tags if tag.name == "include"):
        rules += part.rules
        loads += tuple(load for load in part.loads if all(load.name != known.name for known in loads))
    if not rules and not uses:
        raise root.error("<rules> holds no <rule>")
    return Rules(calls, rules, uses, loads, _well_former([tag for tag in tags if tag.name == "wellformer"]))


def _part(tag: XmlTag) -> Rules:
    """Only an installed part can be named, so a rules file still reads no file of its own choice."""
    tag.allow("part")
    if (name := tag.need("part")) not in part_names():
        raise tag.error(f"no part '{name}' is installed; {expected(name, part_names())}")
    return read_rules((FOLDER / (name + PART_SUFFIX)).read_bytes(), name + PART_SUFFIX)


def _load(tag: XmlTag) -> Load:
    tag.allow("name")
    name = tag.need("name")
    try:
        found = plugin(name)
    except InputError as error:
        raise tag.error(str(error)) from None
    given: dict[str, str] = {}
    for parameter in tag.children(("param",)):
        parameter.allow("name", "value")
        if (key := parameter.need("name")) not in found.parameters:
            raise parameter.error(f"the plugin '{name}' has no parameter '{key}'; {expected(key, found.parameters)}")
        if key in given:
            raise parameter.error(f"the parameter '{key}' is given twice")
        given[key] = parameter.need("value")
    return Load(name, found, {**found.parameters, **given}, tag.place)


def _well_former(tags: list[XmlTag]) -> DocumentReader | None:
    if not tags:
        return None
    if len(tags) > 1:
        raise tags[1].error("<wellformer> stands once")
    tags[0].allow("name")
    name = tags[0].need("name")
    try:
        return well_former(name)
    except InputError as error:
        raise tags[0].error(str(error)) from None


def read_query(tag: XmlTag, text: str, library: Library, variables: frozenset[str], *, pattern: bool = False) -> Query:
    """With `pattern`, the expression is read as XSLT reads `match`."""
    try:
        tree = parse(text)
        expression = Expression(as_context(tree) if pattern else tree, library, tag.namespaces)
    except InputError as error:
        raise tag.error(str(error)) from None
    for name in expression.variables:
        if name not in variables:
            raise tag.error(f"the variable ${name} is not defined here; {expected(name, sorted(variables))}")
    return Query(expression, tag.get("source") or tag.place, tag.get("source") is not None)


def as_context(tree: s.Expr) -> s.Expr:
    return parse("/ | //node() | //@*") if tree == s.ContextItem() else s.as_pattern(tree)


@dataclass(frozen=True, slots=True)
class _RuleScope:
    """What the elements at one place can name. A macro is read where it is used, so it sees the rule's variables."""

    library: Library
    variables: frozenset[str] = frozenset()
    macros: dict[tuple[str, str], XmlTag] = field(default_factory=dict)
    expanding: tuple[XmlTag, ...] = ()
    expanded: list[XmlTag] = field(default_factory=list)
    skips_empty: bool = False

    def query(self, tag: XmlTag, attribute: str, default: str | None = None) -> Query:
        text = tag.need(attribute) if default is None else tag.get(attribute) or default
        return read_query(tag, text, self.library, self.variables, pattern=attribute == "context")

    def extended(self, tags: list[XmlTag]) -> tuple["_RuleScope", dict[str, Query]]:
        scope, calls, macros = self, dict[str, Query](), dict[tuple[str, str], XmlTag]()
        for tag in tags:
            if tag.name == "call":
                tag.allow("name", "select", "source")
                if (name := tag.need("name")) in scope.variables:
                    raise tag.error(f"the variable ${name} is defined twice")
                calls[name] = scope.query(tag, "select")
                scope = replace(scope, variables=scope.variables | {name})
            elif tag.name in _STATEMENTS:
                key = tag.name.removeprefix("statement"), tag.need("name")
                if macros.setdefault(key, tag) is not tag:
                    raise tag.error(f"<{tag.name}> '{tag.get('name')}' is defined twice")
        return replace(scope, macros=self.macros | macros), calls

    def use(self, tag: XmlTag) -> Use:
        tag.allow("set", "test", "source")
        if (name := tag.need("set")) not in set_names():
            raise tag.error(f"no rule set '{name}' is installed; {expected(name, set_names())}")
        return Use(name, self.query(tag, "test") if tag.get("test") else None)

    def rule(self, tag: XmlTag) -> Rule:
        tag.allow("context", "deep", "late", "skipEmpty", "source")
        tags = tag.children(("call", *_STATEMENTS, *_BODY))
        scope, calls = replace(self, skips_empty=tag.flag("skipEmpty", False)).extended(tags)
        late = tag.flag("late", False)
        context = replace(self, variables=self.variables | {KEPT} if late else self.variables).query(tag, "context")
        return Rule(context, tag.flag("deep", True), calls, scope.body(tags), late)

    def resolved(self, tag: XmlTag) -> tuple["_RuleScope", XmlTag]:
        """The statement that a reference names, or the tag itself."""
        self.expanded.append(tag)
        if len(self.expanded) > MAX_EXPANDED_ELEMENTS or len(self.expanding) > MAX_MACRO_DEPTH:
            raise tag.error(
                f"the statements expand past {MAX_EXPANDED_ELEMENTS:,} elements or {MAX_MACRO_DEPTH} levels"
            )
        if not tag.name.startswith("ref"):
            return self, tag
        tag.allow("name")
        kind, name = tag.name.removeprefix("ref"), tag.need("name")
        if (macro := self.macros.get((kind, name))) is None:
            names = [known for of_kind, known in self.macros if of_kind == kind]
            raise tag.error(f"there is no <statement{kind}> '{name}'; {expected(name, names)}")
        if macro in self.expanding:
            raise tag.error(f"the statement '{name}' refers to itself")
        return replace(self, expanding=(*self.expanding, macro)), macro

    def body(self, tags: list[XmlTag]) -> RuleBody:
        checks = [self.check(tag) for tag in tags if tag.name in ("check", "refcheck")]
        if branches := [tag for tag in tags if tag.name in _BRANCHES]:
            checks.append(self.branches(branches))
        return RuleBody(tuple(self.setter(tag) for tag in tags if tag.name in _SETTERS), tuple(checks))

    def check(self, reference: XmlTag) -> Branches:
        scope, tag = self.resolved(reference)
        tag.allow(*["name"] * (tag is not reference))
        if not (branches := tag.children(_BRANCHES)):
            raise tag.error(f"<{tag.name}> holds no <whenever>")
        return scope.branches(branches)

    def branches(self, tags: list[XmlTag]) -> Branches:
        for tag in tags:
            if tag.name == "otherwise" and (tag is not tags[-1] or len(tags) == 1):
                raise tag.error("<otherwise> stands once, after the last <whenever>")
        otherwise = None
        if tags[-1].name == "otherwise":
            tags[-1].allow()
            otherwise = self.body(tags[-1].children((*_BODY, *_BRANCHES)))
        return Branches(tuple(self.whenever(tag) for tag in tags if tag.name in _WHENEVERS), otherwise)

    def whenever(self, reference: XmlTag) -> Whenever:
        scope, tag = self.resolved(reference)
        tag.allow("test", "source", *["name"] * (tag is not reference))
        tags = tag.children((*_TESTS, *_BODY, *_BRANCHES))
        tests: list[Test] = [scope.query(tag, "test")] if tag.get("test") is not None else []
        tests += [test for child in tags if child.name in _TESTS for test in scope.tests(child)]
        if not tests:
            raise tag.error(f"<{tag.name}> needs a 'test' attribute or a <test>")
        return Whenever(tuple(tests), scope.body(tags))

    def tests(self, reference: XmlTag) -> list[Test]:
        scope, tag = self.resolved(reference)
        tag.allow(*["name"] * (tag is not reference))
        tests: list[Test] = [scope.contains_only(child) for child in tag.children(("containsOnly",))]
        if text := (tag.element.text or "").strip():
            tests.append(read_query(tag, text, self.library, self.variables))
        if not tests:
            raise tag.error(f"<{tag.name}> holds neither <containsOnly> nor an XPath test")
        return tests

    def contains_only(self, tag: XmlTag) -> ContainsOnly:
        tag.allow("contextString")
        words = frozenset(word for value in tag.children(("value",)) for word in (value.element.text or "").split())
        return ContainsOnly(self.query(tag, "contextString"), words)

    def setter(self, tag: XmlTag) -> Setter:
        tag.allow("name", "ref", "content", "weight", "because", "source")
        notes = tuple(sorted((name, value) for name, value in tag.element.items() if name.startswith("{")))
        weight = 1.0 if tag.get("weight") is None else tag.number("weight")
        ref, content = self.query(tag, "ref", "."), self.query(tag, "content", ".")
        because = tag.get("because") or ""
        return Setter(_SETTERS[tag.name], tag.need("name"), ref, content, weight, notes, self.skips_empty, because)
