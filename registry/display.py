"""Counts and columns for a person to read."""

import re
from collections.abc import Iterable, Sequence


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def aligned(lines: Iterable[Sequence[object]], *, ruled: bool = False) -> str:
    """Columns for a terminal, with no control characters. With `ruled`, the first line is a header."""
    texts = [[re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", str(value)) for value in line] for line in lines]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    texts[1:1] = [["-" * width for width in widths]] * ruled
    return "".join("  ".join(map(str.ljust, line, widths)).rstrip() + "\n" for line in texts)
