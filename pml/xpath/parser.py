"""XPath 2.0 text to a syntax tree. The chained comparisons of XPath 1.0 are read too."""

import re
from functools import lru_cache
from typing import NamedTuple

from pml.errors import InputError, expected
from pml.xpath import syntax as s
from pml.xpath.syntax import Expr

MAX_NESTING = 40
MAX_DEPTH = 150
_MAX_SHOWN = 300
_LOOKAHEAD = 3

NAME = r"[^\W\d][\w.\-·]*"
_TOKEN = re.compile(
    rf"""(?P<string>(?:"[^"]*")+|(?:'[^']*')+)|(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
    |(?P<name>{NAME}(?::(?:{NAME}|\*))?|\*:{NAME})|(?P<symbol>//|::|\.\.|!=|<=|>=|<<|>>|[-+*/|=<>()\[\],.@$?])""",
    re.VERBOSE,
)
AXES = (
    *("child", "descendant", "attribute", "self", "descendant-or-self", "following-sibling", "following"),
    *("parent", "ancestor", "preceding-sibling", "preceding", "ancestor-or-self"),
)
_KINDS = {"node", "text", "comment", "processing-instruction", "element", "attribute", "document-node"}
_LOOSEST_FIRST = (
    *("or", "and", "= != eq ne is << >>", "< <= > >= lt le gt ge", "to"),
    *("+ -", "* div idiv mod", "| union", "intersect except"),
)
PRECEDENCE = {
    operator: level for level, operators in enumerate(_LOOSEST_FIRST, start=1) for operator in operators.split()
}
_TYPE_OPERATORS = {"instance": "of", "treat": "as", "cast": "as", "castable": "as"}


class _Token(NamedTuple):
    kind: str
    text: str
    start: int


@lru_cache(maxsize=8192)
def parse(text: str) -> Expr:
    return _Parser(text).whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = self._tokenize()
        self.index = 0
        self.nesting = 0

    def _error(self, cause: str) -> InputError:
        shown = self.text if len(self.text) < _MAX_SHOWN else self.text[:_MAX_SHOWN] + "…"
        return InputError(f"bad XPath '{shown}': {cause}")

    def _tokenize(self) -> list[_Token]:
        text, tokens, at, comments = self.text, [], 0, 0
        while at < len(text):
            if (character := text[at]) == "(" and text.startswith("(:", at):
                comments, at = comments + 1, at + 2
            elif comments and text.startswith(":)", at):
                comments, at = comments - 1, at + 2
            elif comments or character.isspace():
                at += 1
            elif found := _TOKEN.match(text, at):
                tokens.append(_Token(found.lastgroup or "", found[0], at))
                at = found.end()
            else:
                cause = "a quote that is never closed" if character in "'\"" else f"unexpected '{character}'"
                raise self._error(f"{cause} at character {at + 1}")
        if comments:
            raise self._error("a comment is never closed")
        return [*tokens, *[_Token("end", "", at)] * _LOOKAHEAD]

    def _peek(self, ahead: int = 0) -> str:
        return self.tokens[self.index + ahead].text

    def _take(self) -> str:
        self.index += 1
        return self.tokens[self.index - 1].text

    def _accept(self, text: str) -> bool:
        found = self._peek() == text
        self.index += found
        return found

    def _unexpected(self, wanted: str) -> InputError:
        token = self.tokens[self.index]
        found = f"'{token.text}' at character {token.start + 1}" if token.text else "the end"
        return self._error(f"found {found}, expected {wanted}")

    def _expect(self, text: str) -> None:
        if not self._accept(text):
            raise self._unexpected(f"'{text}'")

    def _name(self) -> str:
        if self.tokens[self.index].kind != "name":
            raise self._unexpected("a name")
        return self._take()

    def whole(self) -> Expr:
        expr = self._sequence()
        if self._peek():
            raise self._unexpected("an operator or the end")
        if len(self.tokens) < MAX_DEPTH:  # each level takes a token
            return expr
        level = [expr]
        for _ in range(MAX_DEPTH):
            if not (level := [child for part in level for child in s.children(part)]):
                return expr
        raise self._error(f"it chains more than {MAX_DEPTH} operators")

    def _list(self) -> tuple[Expr, ...]:
        items = [self._single()]
        while self._accept(","):
            items.append(self._single())
        return tuple(items)

    def _sequence(self) -> Expr:
        items = self._list()
        return items[0] if len(items) == 1 else s.Sequence(items)

    def _deeper(self) -> None:
        self.nesting += 1
        if self.nesting > MAX_NESTING:
            raise self._error(f"it nests more than {MAX_NESTING} deep")

    def _single(self) -> Expr:
        self._deeper()
        if self._peek() in ("for", "some", "every") and self._peek(1) == "$":
            expr = self._loop(self._take())
        elif self._peek() == "if" and self._peek(1) == "(":
            self.index += 2
            test = self._sequence()
            self._expect(")")
            self._expect("then")
            then = self._single()
            self._expect("else")
            expr = s.If(test, then, self._single())
        else:
            expr = self._binary(1)
        self.nesting -= 1
        return expr

    def _loop(self, keyword: str) -> Expr:
        self._deeper()
        self._expect("$")
        variable = self._name()
        self._expect("in")
        source = self._single()
        if self._accept(","):
            body = self._loop(keyword)
        else:
            self._expect("return" if keyword == "for" else "satisfies")
            body = self._single()
        self.nesting -= 1
        return s.Loop(keyword, variable, source, body)

    def _binary(self, lowest: int) -> Expr:
        left = self._typed()
        while (level := PRECEDENCE.get(self._peek(), 0)) >= lowest:
            operator = self._take()
            left = s.Binary("|" if operator == "union" else operator, left, self._binary(level + 1))
        return left

    def _typed(self) -> Expr:
        signs = []
        while self._peek() in ("-", "+"):
            signs.append(self._take())
        expr = self._path()
        for sign in reversed(signs):
            expr = s.Signed(sign, expr)
        while _TYPE_OPERATORS.get(self._peek()) == self._peek(1):
            operator = f"{self._take()} {self._take()}"
            name = self._kind_test() if self._peek(1) == "(" else self._name()
            occurrence = self._take() if self._peek() in (("?",) if "cast" in operator else ("?", "*", "+")) else ""
            expr = s.Typed(operator, expr, name + occurrence)
        return expr

    def _path(self) -> Expr:
        steps: list[Expr] = [s.Root()] if self._peek() in ("/", "//") else [self._step()]
        if self._peek() not in ("/", "//"):
            return steps[0]
        if self._peek() == "/" and steps == [s.Root()]:
            following = self.tokens[self.index + 1]
            if following.kind == "end" or (following.kind == "symbol" and following.text not in "*@..($"):
                self.index += 1
                return s.Root()
        while self._peek() in ("/", "//"):
            if self._take() == "//":
                steps.append(s.ANYWHERE)
            steps.append(self._step())
        return s.path(*steps)

    def _predicates(self) -> tuple[Expr, ...]:
        predicates = []
        while self._accept("["):
            predicates.append(self._sequence())
            self._expect("]")
        return tuple(predicates)

    def _step(self) -> Expr:
        token = self.tokens[self.index]
        if self._accept(".."):
            return s.Step("parent", "node()", self._predicates())
        if self._accept("@"):
            return s.Step("attribute", self._node_test(), self._predicates())
        if token.kind == "name" and self._peek(1) == "::":
            if token.text not in AXES:
                raise self._error(f"there is no axis '{token.text}'; {expected(token.text, AXES)}")
            self.index += 2
            return s.Step(token.text, self._node_test(), self._predicates())
        if token.text == "*" or (token.kind == "name" and (self._peek(1) != "(" or token.text in _KINDS)):
            test = self._node_test()
            return s.Step("attribute" if test.startswith("attribute(") else "child", test, self._predicates())
        primary = self._primary()
        return s.Filter(primary, predicates) if (predicates := self._predicates()) else primary

    def _node_test(self) -> str:
        if self._accept("*"):
            return "*"
        return self._kind_test() if self._peek() in _KINDS and self._peek(1) == "(" else self._name()

    def _kind_test(self) -> str:
        kind = self._name()
        self._expect("(")
        named = kind in ("element", "attribute", "processing-instruction") and self._peek() != ")"
        argument = ""
        if named and kind == "processing-instruction" and self.tokens[self.index].kind == "string":
            argument = self._take()
        elif named:
            argument = "*" if self._accept("*") else self._name()
        self._expect(")")
        return f"{kind}({argument})"

    def _primary(self) -> Expr:
        token = self.tokens[self.index]
        if token.kind == "string":
            return s.Literal(self._take()[1:-1].replace(token.text[0] * 2, token.text[0]))
        if token.kind == "number":
            return s.Number(self._take())
        if self._accept("."):
            return s.ContextItem()
        if self._accept("$"):
            return s.Variable(self._name())
        if self._accept("("):
            expr = s.Sequence(()) if self._peek() == ")" else self._sequence()
            self._expect(")")
            return expr
        if token.kind != "name":
            raise self._unexpected("a name, a value or '('")
        self.index += 2
        arguments = () if self._peek() == ")" else self._list()
        self._expect(")")
        return s.Call(token.text.removeprefix("fn:"), arguments)
