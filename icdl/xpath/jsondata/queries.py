"""JSONPath (RFC 9535), with a limit on its work, regular expressions in linear time, and JSON-LD's lists of one."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from jsonpath_rfc9535 import JSONPathEnvironment, JSONPathError, JSONPathNode, JSONPathQuery, Parser
from jsonpath_rfc9535.function_extensions import ExpressionType, FilterFunction
from jsonpath_rfc9535.segments import JSONPathChildSegment, JSONPathRecursiveDescentSegment, JSONPathSegment
from jsonpath_rfc9535.selectors import IndexSelector, JSONPathSelector, NameSelector
from jsonpath_rfc9535.tokens import TokenStream

from icdl.messages import quoted
from pml.document import Document
from pml.errors import InputError
from pml.html.structured_data.view import structured_data
from pml.json_node import JsonNode
from pml.json_text import JsonError
from pml.regex import compile_regex

FREE_STEPS = 50_000  # a path may take so many steps, and one more for each character of its JSON
MAX_SEGMENTS = 100
_ODD_NAME = re.compile(r"(?:^|\.)(@[\w-]+|\w+[-:][\w:-]*)(?=$|[.\[])")
_OUTSIDE_CLASSES = re.compile(r"(\\.|\[(?:\\.|[^\]\\])*\])|\.")


@dataclass(slots=True)
class _Search:
    """One path on one value. `follow` gives the thing that a JSON-LD reference stands for."""

    steps_left: int
    follow: Callable[[Any], Any] | None

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise JsonError("it goes over the same values again and again; use fewer `..` and nested filters")


_search: ContextVar[_Search] = ContextVar("search")


def _select(selectors: tuple[JSONPathSelector, ...], node: JSONPathNode, search: _Search) -> Iterator[JSONPathNode]:
    for selector in selectors:
        reads_all = isinstance(node.value, (dict, list)) and not isinstance(selector, (NameSelector, IndexSelector))
        search.spend(1 + len(node.value) if reads_all else 1)  # type: ignore[arg-type]
        for found in selector.resolve(node):
            yield _followed(found, search) if search.follow else found


def _holding(node: JSONPathNode, value: Any) -> JSONPathNode:
    return JSONPathNode(value=value, location=node.location, parent=node.parent, root=node.root)


def _followed(node: JSONPathNode, search: _Search) -> JSONPathNode:
    assert search.follow is not None
    if not isinstance(node.value, list):
        return _holding(node, search.follow(node.value))
    search.spend(len(node.value))
    return _holding(node, list(map(search.follow, node.value)))


class _Children(JSONPathChildSegment):
    def resolve(self, nodes: Iterable[JSONPathNode]) -> Iterable[JSONPathNode]:
        search = _search.get()
        for node in nodes:
            for holder in self._one_or_many(node) if search.follow else (node,):
                yield from _select(self.selectors, holder, search)

    def _one_or_many(self, node: JSONPathNode) -> Iterable[JSONPathNode]:
        """JSON-LD writes one value with a list around it or without, so a path must fit both."""
        by_name = isinstance(self.selectors[0], NameSelector)
        if by_name and isinstance(node.value, list):
            return [node.new_child(member, index, node) for index, member in enumerate(node.value)]
        is_a_property = node.location and isinstance(node.location[-1], str)
        return [
            _holding(node, [node.value]) if is_a_property and not by_name and not isinstance(node.value, list) else node
        ]


class _Descendants(JSONPathRecursiveDescentSegment):
    def resolve(self, nodes: Iterable[JSONPathNode]) -> Iterable[JSONPathNode]:
        search = _search.get()
        for start in nodes:
            pending, seen = [start], set[int]()  # references can lead in a circle
            while pending:
                value = (node := pending.pop()).value
                if not isinstance(value, (dict, list)) or (isinstance(value, dict) and id(value) in seen):
                    continue
                seen.add(id(value) if isinstance(value, dict) else 0)
                search.spend(len(value))
                yield from _select(self.selectors, node, search)
                members = value.items() if isinstance(value, dict) else enumerate(value)
                inner = [node.new_child(part, key, node) for key, part in members if isinstance(part, (dict, list))]
                pending += [_followed(part, search) for part in inner[::-1]] if search.follow else inner[::-1]


class _CountingParser(Parser):
    def parse_query(self, stream: TokenStream, *, in_filter: bool = False) -> Iterable[JSONPathSegment]:
        for number, segment in enumerate(super().parse_query(stream, in_filter=in_filter)):
            if number == MAX_SEGMENTS:
                raise JSONPathError(f"it has more than {MAX_SEGMENTS} segments")
            kind = _Descendants if isinstance(segment, JSONPathRecursiveDescentSegment) else _Children
            yield kind(env=self.env, token=segment.token, selectors=segment.selectors)


class _RegexTest(FilterFunction):
    """`match` and `search`, by RE2. As the RFC has it, a broken pattern matches nothing."""

    def __init__(self, whole: bool) -> None:
        self.whole = whole

    @property
    def arg_types(self) -> list[ExpressionType]:
        return [ExpressionType.VALUE, ExpressionType.VALUE]

    @property
    def return_type(self) -> ExpressionType:
        return ExpressionType.LOGICAL

    def __call__(self, text: object, pattern: object) -> bool:
        if not isinstance(text, str) or not isinstance(pattern, str):
            return False
        try:
            regex = compile_regex(_OUTSIDE_CLASSES.sub(lambda found: found[1] or r"[^\r\n]", pattern))
        except InputError:
            return False
        return bool((regex.fullmatch if self.whole else regex.search)(text.encode(errors="replace").decode()))


class _Environment(JSONPathEnvironment):
    parser_class = _CountingParser

    def setup_function_extensions(self) -> None:
        super().setup_function_extensions()
        self.function_extensions |= {"match": _RegexTest(whole=True), "search": _RegexTest(whole=False)}


_ENVIRONMENT = _Environment()


@lru_cache(maxsize=4096)
def compile_path(path: str) -> JSONPathQuery:
    """`$` or `$.` may be left out."""
    text = path.strip()
    try:
        return _ENVIRONMENT.compile(text if text.startswith("$") else "$" + "." * (text[:1] not in ".[") + text)
    except (JSONPathError, RecursionError, ValueError, OverflowError) as error:
        cause = error.args[0] if isinstance(error, JSONPathError) else "it nests too deep, or a number is too large"
        hint = f"; write such a name as ['{odd[1]}']" if (odd := _ODD_NAME.search(text)) else ""
        raise JsonError(f"bad JSONPath {quoted(path)}: {cause}{hint}") from None


def find(path: str, start: JsonNode, document: Document) -> list[JsonNode]:
    """The values that a path selects, without the nulls. `$` is `start`."""
    follow = structured_data(document).json_ld.follow if start.is_linked else None
    query, token = compile_path(path), _search.set(_Search(FREE_STEPS + start.size, follow))
    try:
        return [start.at(node.location, node.value) for node in query.finditer(start.value) if node.value is not None]
    except (JsonError, JSONPathError, RecursionError) as error:
        cause = "it nests too deep" if isinstance(error, RecursionError) else error.args[0]
        raise JsonError(f"the JSONPath {quoted(path)} was stopped: {cause}") from None
    finally:
        _search.reset(token)
