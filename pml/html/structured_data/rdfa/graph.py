"""A page's RDFa as statements, and the same statements as nested things."""

from turbohtml import Element

from pml.document import Document
from pml.errors import InputError
from pml.html.structured_data.rdfa.names import RDFA, Resource
from pml.html.structured_data.rdfa.processor import TYPE, Processor, Statement
from pml.html.structured_data.things import MAX_NESTING, MAX_VALUES, RDF, Thing, Value

_COPY, _PATTERN = RDFA + "copy", Resource(RDFA + "Pattern")
_NIL = Resource(RDF + "nil")


def rdfa_statements(document: Document, marked: list[Element]) -> tuple[list[Statement], list[str]]:
    """What the marked elements state, and what was wrong."""
    processor = Processor(document, marked)
    try:
        processor.run()
        return _with_patterns_copied(list(dict.fromkeys(processor.statements))), []
    except InputError as error:
        return processor.statements, [str(error)]


def _with_patterns_copied(statements: list[Statement]) -> list[Statement]:
    """Property copying, of HTML+RDFa: `rdfa:copy` takes the properties of an `rdfa:Pattern`, which then goes."""
    patterns: dict[Resource | Value, list[Statement]] = {
        subject: [] for subject, predicate, value in statements if predicate == TYPE and value == _PATTERN
    }
    used = {value for _, predicate, value in statements if predicate == _COPY and value in patterns}
    if not used:
        return statements
    for statement in statements:
        if statement.subject in used and statement[1:] != (TYPE, _PATTERN):
            patterns[statement.subject].append(statement)
    pending = [statement for statement in reversed(statements) if statement.subject not in used]
    found: dict[Statement, None] = {}
    while pending:
        if (statement := pending.pop()) in found:
            continue
        found[statement] = None
        if statement.predicate == _COPY and statement.value in used:
            pending += (Statement(statement.subject, *copied[1:]) for copied in reversed(patterns[statement.value]))
        if len(found) + len(pending) > MAX_VALUES:
            raise InputError(f"its patterns give more than {MAX_VALUES:,} statements, and were not copied")
    return [statement for statement in found if statement.predicate != _COPY or statement.value not in used]


class _Nester:
    """Puts each blank or typed resource inside the first thing that points to it. Later ones only name it."""

    def __init__(self, statements: list[Statement]) -> None:
        self._about: dict[Resource, list[Statement]] = {}
        for statement in statements:
            if statement.predicate != RDFA + "usesVocabulary":
                self._about.setdefault(statement.subject, []).append(statement)
        self._typed = {subject for subject, predicate, _ in statements if predicate == TYPE}

    def things(self) -> list[Thing]:
        tops = [self._thing(subject, 1) for subject in list(self._about) if subject in self._about]
        return [thing for thing in tops if thing.types or thing.properties or thing.id is None]

    def _thing(self, subject: Resource, depth: int) -> Thing:
        thing = Thing([], None if subject.is_blank else subject.name)
        for _, predicate, given in self._about.pop(subject, []):
            if predicate == TYPE and isinstance(given, Resource):
                thing.types.append(given.name)
                continue
            for member in self._members(given):
                if isinstance(value := self._value(member, depth), Thing) or value.text:
                    thing.properties.setdefault(predicate, []).append(value)
        return thing

    def _members(self, given: Resource | Value) -> list[Resource | Value]:
        """The members of an RDF list, in order, or else the value itself."""
        members = []
        while isinstance(given, Resource) and given.is_blank and len(cell := self._about.get(given, [])) == 2:
            if [statement.predicate for statement in cell] != [RDF + "first", RDF + "rest"]:
                break
            del self._about[given]
            members.append(cell[0].value)
            given = cell[1].value
        return members if given == _NIL else [*members, given]

    def _value(self, given: Resource | Value, depth: int) -> Value | Thing:
        if isinstance(given, Value):
            return given
        if given in self._about and (given.is_blank or given in self._typed) and depth < MAX_NESTING:
            return self._thing(given, depth + 1)
        return Thing([], None) if given.is_blank else Value(given.name, is_address=True)


def rdfa_things(statements: list[Statement]) -> list[Thing]:
    """The resources that are no earlier one's property, with the others inside them."""
    return _Nester(statements).things()
