"""How commands write results and problems."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

from pml.errors import Problem
from registry.files import as_lines
from registry.progress import Progress


def file_or_none(output: Path | None) -> Path | None:
    """`-` is standard output."""
    return None if str(output) == "-" else output


def write_output(content: str | bytes, path: Path | None = None) -> None:
    content = as_lines(content) if isinstance(content, str) else content
    if path is None or str(path) == "-":
        sys.stdout.flush()
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def as_json(value: object, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent)


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)


def report_progress(progress: Progress) -> None:
    report(progress.problems)
