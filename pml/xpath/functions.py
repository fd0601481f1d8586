"""The functions that an expression may call. None reads a file, the environment or the network."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from pml import regex
from pml.document import Document
from pml.errors import InputError, expected
from pml.nodes import AnyNode, Item
from pml.xpath import syntax as s

Kind: TypeAlias = Literal["nodes", "string", "number", "boolean"]
Variables: TypeAlias = Mapping[str, list[Item]]
Plan: TypeAlias = Callable[[Document, AnyNode, Variables], list[Item]]
MANY = 10_000


class Function(NamedTuple):
    """A function that a language adds. `call` takes the document, then a list of items for each argument.

    One that always gives a single string, number or boolean says so in `kind`, and can then run inside a native
    predicate.
    """

    call: Callable[..., list[Item]]
    least: int
    most: int
    kind: Kind | None = None


Library: TypeAlias = Mapping[str, Function]

XPATH_1: dict[str, tuple[Kind, int, int]] = {
    **dict.fromkeys(["last", "position"], ("number", 0, 0)),
    **dict.fromkeys(["count", "sum", "floor", "ceiling", "round"], ("number", 1, 1)),
    **dict.fromkeys(["string-length", "number"], ("number", 0, 1)),
    **dict.fromkeys(["local-name", "namespace-uri", "name", "string", "normalize-space"], ("string", 0, 1)),
    **dict.fromkeys(["substring-before", "substring-after"], ("string", 2, 2)),
    **dict.fromkeys(["starts-with", "contains"], ("boolean", 2, 2)),
    **dict.fromkeys(["boolean", "not", "lang"], ("boolean", 1, 1)),
    **dict.fromkeys(["true", "false"], ("boolean", 0, 0)),
    "concat": ("string", 2, MANY),
    "substring": ("string", 2, 3),
    "translate": ("string", 3, 3),
    "id": ("nodes", 1, 1),
}
# XPath 2.0 functions from strings to one value, which the native evaluator calls back.
ON_STRINGS: dict[str, tuple[Kind, int, int, Callable[..., str | bool]]] = {
    "lower-case": ("string", 1, 1, str.lower),
    "upper-case": ("string", 1, 1, str.upper),
    "ends-with": ("boolean", 2, 2, str.endswith),
    "matches": ("boolean", 2, 3, regex.matches),
    "replace": ("string", 3, 4, regex.replace),
}
_XS_TYPES = """string boolean decimal float double anyURI QName untypedAtomic hexBinary base64Binary
    integer long int short byte nonNegativeInteger positiveInteger nonPositiveInteger negativeInteger
    unsignedLong unsignedInt unsignedShort unsignedByte
    date dateTime time gYear gYearMonth gMonth gMonthDay gDay duration dayTimeDuration yearMonthDuration
    normalizedString token language Name NCName NMTOKEN ID IDREF ENTITY"""
_PARTS = {
    "date": "year month day timezone",
    "time": "hours minutes seconds timezone",
    "dateTime": "year month day hours minutes seconds timezone",
    "duration": "years months days hours minutes seconds",
    "QName": "prefix local-name namespace-uri",
}
# By their fewest and most arguments.
_XPATH_2 = {
    (0, 0): "default-collation implicit-timezone static-base-uri",
    (0, 1): "root base-uri",
    (0, 3): "error",
    (1, 1): """abs avg codepoints-to-string data empty exists encode-for-uri escape-html-uri exactly-one iri-to-uri
        node-name one-or-more reverse string-to-codepoints unordered zero-or-one distinct-values min max nilled
        document-uri""",
    (1, 2): """normalize-unicode round-half-to-even sum resolve-uri lang id idref
        adjust-date-to-timezone adjust-time-to-timezone adjust-dateTime-to-timezone""",
    (2, 2): "codepoint-equal compare deep-equal index-of remove string-join dateTime QName trace",
    (2, 3): "subsequence tokenize",
    (3, 3): "insert-before",
}
_ARITIES = {
    **{name: entry[1:3] for name, entry in (XPATH_1 | ON_STRINGS).items()},
    **{name: arity for arity, names in _XPATH_2.items() for name in names.split()},
    **{f"{part}-from-{whole}": (1, 1) for whole, parts in _PARTS.items() for part in parts.split()},
    **{f"xs:{name}": (1, 1) for name in _XS_TYPES.split()},
}
BY_CODE_POINT = "http://www.w3.org/2005/xpath-functions/collation/codepoint"
_COLLATING = """compare contains starts-with ends-with substring-before substring-after deep-equal index-of
    distinct-values min max"""
# The place of the last argument, for the functions where that may name a collation.
COLLATION_PLACE = {name: _ARITIES[name][1] for name in _COLLATING.split()}
_ARITIES |= {name: (_ARITIES[name][0], place + 1) for name, place in COLLATION_PLACE.items()}


def check_calls(expr: s.Expr, library: Library) -> None:
    """Refuse unknown functions, wrong numbers of arguments and constant regular expressions that are broken."""
    for call in s.walk(expr):
        if not isinstance(call, s.Call):
            continue
        own = library.get(call.name)
        if not (arity := (own.least, own.most) if own else _ARITIES.get(call.name)):
            raise InputError(f"there is no function {call.name}(); {expected(call.name, [*library, *_ARITIES])}")
        if not arity[0] <= len(call.arguments) <= arity[1]:
            least, most = arity
            wanted = f"{least} or more" if most == MANY else f"{least} to {most}" if most > least else least
            raise InputError(f"{call.name}() takes {wanted} argument(s), not {len(call.arguments)}")
        if call.name in ("matches", "replace", "tokenize") and isinstance(pattern := call.arguments[1], s.Literal):
            regex.compile_regex(pattern.value, dialect="xpath")
        collation = call.arguments[COLLATION_PLACE.get(call.name, len(call.arguments)) :]
        if collation not in ((), (s.Literal(BY_CODE_POINT),)):
            raise InputError(f"the only collation that {call.name}() takes is '{BY_CODE_POINT}'")
