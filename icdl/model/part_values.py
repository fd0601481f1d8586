"""Reading a value of a template as its annotation in the model says, with every mistake in it.

msgspec's own `convert` stops at the first mistake, and refuses `yes` and ` 3 `, which templates may hold.
"""

import re
from collections.abc import Callable
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, get_args, get_origin

from msgspec import Meta


class Mistake(NamedTuple):
    """`line` is that of the closest part around it that has one."""

    cause: str
    line: int | None = None


# Takes a value and its key, and gives what the model holds. It adds to the list what is wrong.
Reader: TypeAlias = Callable[[Any, object, list[Mistake]], Any]

NAME_OF_A_PART = object()
_TRUE, _FALSE = ("true", "yes", "on", "t", "y", "1"), ("false", "no", "off", "f", "n", "0")


def reader_for(annotation: Any) -> Reader:
    """In `Annotated`, a function tidies text before it is read, or raises ValueError with the cause."""
    origin, members = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _annotated(reader_for(members[0]), members[1:])
    if origin is list:
        return _list(reader_for(members[0]))
    if origin is dict:
        return _mapping(reader_for(members[0]), reader_for(members[1]))
    if origin is Literal:
        return _one_of(members)
    if members:
        return _union(members)
    read: Reader = {str: _text, bool: _boolean, int: _whole_number}.get(annotation) or annotation.read_value
    return read


def _text(value: Any, key: object, mistakes: list[Mistake]) -> Any:
    if not isinstance(value, str):
        mistakes.append(Mistake("a name is not text" if key is NAME_OF_A_PART else _should_be(key, "a valid string")))
    return str(value)  # not a subclass, which YAML can't write


def _boolean(value: Any, key: object, mistakes: list[Mistake]) -> bool:
    if (word := str(value).lower()) not in _TRUE + _FALSE:
        mistakes.append(Mistake(f"{key} is '{value}'; expected true or false"))
    return word in _TRUE


def _whole_number(value: Any, key: object, mistakes: list[Mistake]) -> Any:
    if isinstance(value, int):
        return value
    if found := re.fullmatch(r"([-+]?[0-9](?:_?[0-9]){0,4299})(?:\.0+)?", str(value).strip()):  # as long as int() takes
        return int(found[1])
    return mistakes.append(Mistake(f"{key} is '{value}'; expected a whole number"))


def _should_be(key: object, wanted: str) -> str:
    return f"{key}: Input should be {wanted}"


def _one_of(choices: tuple[str, ...]) -> Reader:
    def read(value: Any, key: object, mistakes: list[Mistake]) -> Any:
        if value not in choices:
            mistakes.append(Mistake(_should_be(key, " or ".join(map(repr, choices)))))
        return value

    return read


def _list(read_item: Reader) -> Reader:
    def read(value: Any, key: object, mistakes: list[Mistake]) -> Any:
        if not isinstance(value, list):
            return mistakes.append(Mistake(_should_be(key, "a valid list")))
        return [read_item(item, position, mistakes) for position, item in enumerate(value)]

    return read


def _mapping(read_name: Reader, read_member: Reader) -> Reader:
    def read(value: Any, key: object, mistakes: list[Mistake]) -> Any:
        if not isinstance(value, dict):
            return mistakes.append(Mistake(_should_be(key, "a valid dictionary")))
        members = {}
        for name, member in value.items():
            text = read_name(name, NAME_OF_A_PART, wrong_name := list[Mistake]())
            mistakes += placed(wrong_name, member)
            members[text] = read_member(member, name, mistakes)
        return members

    return read


def placed(mistakes: list[Mistake], part: object) -> list[Mistake]:
    """The mistakes, with the line of a part's data for those that have none yet."""
    line = part.get("line") if isinstance(part, dict) else None
    return [Mistake(cause, line if own is None and isinstance(line, int) else own) for cause, own in mistakes]


def _union(members: tuple[Any, ...]) -> Reader:
    """A value is read as the first member that it has the look of, or else as the first."""
    readers = [(member, reader_for(member)) for member in members if member is not NoneType]

    def read(value: Any, key: object, mistakes: list[Mistake]) -> Any:
        if value is None and NoneType in members:
            return None
        if len(readers) > 1:
            for member, read_member in readers:
                if _looks_like(value, member):
                    return read_member(value, key, mistakes)
            if isinstance(value, dict):
                return mistakes.append(Mistake(f"{key}: Input is of no kind that can stand here"))
        return readers[0][1](value, key, mistakes)

    return read


def _looks_like(value: object, member: Any) -> bool:
    if isinstance(value, dict):
        return hasattr(member, "may_be") and member.may_be(value)
    return type(value) is member


def _annotated(read_plain: Reader, notes: tuple[Any, ...]) -> Reader:
    tidiers, limits = [note for note in notes if callable(note)], [note for note in notes if isinstance(note, Meta)]

    def read(value: Any, key: object, mistakes: list[Mistake]) -> Any:
        count = len(mistakes)
        try:
            for tidy in tidiers if isinstance(value, str) else ():
                value = tidy(value)
            value = read_plain(value, key, mistakes)
            for limit in limits if len(mistakes) == count and value is not None else ():
                _check_limits(value, key, limit)
        except ValueError as error:
            mistakes.append(Mistake(str(error)))
        return value

    return read


def _check_limits(value: Any, key: object, limits: Meta) -> None:
    if limits.min_length and not value:
        raise ValueError("a name is empty" if key is NAME_OF_A_PART else f"'{key}' is empty")
    if limits.pattern and not re.fullmatch(limits.pattern, value):
        raise ValueError(f"'{value}' can't be a header's {key}")
    if limits.ge is not None and value < limits.ge:
        raise ValueError(_should_be(key, f"greater than or equal to {limits.ge}"))
    if limits.le is not None and value > limits.le:
        raise ValueError(_should_be(key, f"less than or equal to {limits.le}"))
