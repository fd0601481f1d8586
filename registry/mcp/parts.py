"""Long answers in parts, with nothing lost."""

import json
from collections import deque
from collections.abc import Iterator
from itertools import count
from typing import Any

from pml.errors import InputError

PART_CHARACTERS, _KEPT_ANSWERS = 8000, 16
_ROOM = PART_CHARACTERS - 100  # for `more` and a field's name


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _slices(text: str) -> Iterator[str]:
    """They end at a line's end where one is near. A quarter of the room each, so that parts fill up."""
    start = 0
    while start < len(text):
        end = start + _ROOM // 4
        while len(compact(text[start:end])) > _ROOM // 2:
            end = (start + end) // 2
        if end < len(text):
            end = text.rfind("\n", (start + end) // 2, end) + 1 or end
        yield text[start:end]
        start = end


def _pieces(answer: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """What fits no part comes as the text of a JSON object, in `fragment`, with a line's end after it."""
    for name, value in answer.items():
        whole = (
            _slices(value) if isinstance(value, str) else ([one] for one in value) if type(value) is list else [value]
        )
        for piece in whole:
            if len(compact(piece)) <= _ROOM:
                yield name, piece
            else:
                yield from (("fragment", text) for text in _slices(compact({name: piece}) + "\n"))


def in_parts(answer: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A list or a text goes on in the next part, under the same name."""
    part: dict[str, Any] = {}
    size = 0
    for name, piece in _pieces(answer):
        own = len(compact(piece)) + (len(name) + 4) * (name not in part)
        if part and (size + own > _ROOM or ("fragment" in part and name != "fragment")):
            yield part
            part, size, own = {}, 0, len(compact(piece)) + len(name) + 4
        part[name] = part[name] + piece if name in part else piece
        size += own
    yield part


class AnswerParts:
    """The parts of the latest long answers. A part can be asked for again."""

    def __init__(self) -> None:
        self._answers: deque[dict[str, dict[str, Any]]] = deque(maxlen=_KEPT_ANSWERS)
        self._numbers = count(1)

    def first(self, answer: dict[str, Any]) -> dict[str, Any]:
        if len(parts := list(in_parts(answer))) > 1:
            number = next(self._numbers)
            cursors = [f"{number}:{at}/{len(parts)}" for at in range(2, len(parts) + 1)]
            for part, cursor in zip(parts, cursors, strict=False):
                part["more"] = cursor
            self._answers.append(dict(zip(cursors, parts[1:], strict=True)))
        return parts[0]

    def part(self, cursor: str) -> dict[str, Any]:
        if found := next((parts[cursor] for parts in self._answers if cursor in parts), None):
            return found
        raise InputError(f"no part '{cursor}'; give the `more` of one of the last {_KEPT_ANSWERS} long answers")
