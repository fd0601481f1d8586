"""What goes into messages: a text as they show it, and the mistakes that a file's reader has gone on past."""

import json

from pml.errors import InputError, Problem

_MAX_SHOWN = 80
_MAX_MISTAKES = 100


class ReadingNotes:
    """`faulty_lines` are where the parts start that were read without one of their keys."""

    def __init__(self) -> None:
        self.warnings: list[Problem] = []
        self.mistakes: list[Problem] = []
        self.faulty_lines: set[int] = set()
        self._count = 0

    def add(self, error: InputError, part_line: int = 0) -> None:
        """A part may be read twice, as through an alias, but its mistake is told once."""
        self._count += 1
        if self._count > _MAX_MISTAKES:
            raise error
        self.faulty_lines.add(part_line)
        if (problem := Problem("error", "bad-template", str(error))) not in self.mistakes:
            self.mistakes.append(problem)


def shortened(value: object) -> str:
    return text if len(text := str(value)) <= _MAX_SHOWN else f"{text[:_MAX_SHOWN]}…"


def quoted(value: object) -> str:
    return f"'{shortened(value)}'"


def written_keys(keys: dict[str, str]) -> str:
    """As YAML that can be pasted into a template."""
    return "{" + ", ".join(f"{key}: {json.dumps(text, ensure_ascii=False)}" for key, text in keys.items()) + "}"
