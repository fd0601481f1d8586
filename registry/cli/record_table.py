"""Discovered records as a table that fits the terminal."""

import re
from collections.abc import Mapping
from typing import Any

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

_NARROWEST, _TITLE, _GAP = 14, 30, 3
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    if isinstance(value, dict):
        amount = value["amount"]
        digits = f"{amount:.2f}" if amount == round(amount, 2) else str(amount)
        return f"{digits} {value['currency'] or ''}".rstrip()
    return "" if value is None else _CONTROLS.sub("", str(value)[:500])


def _kind(field: Mapping[str, Any]) -> str:
    return f"{field['type']} list" if field["many"] else str(field["type"])


def _widths(columns: dict[str, list[str]], kinds: dict[str, str], room: int) -> dict[str, int]:
    """As many columns as fit at a width that can be read. Numbers and dates are never cut; texts share what is left."""
    wanted = {name: max(map(cell_len, (name, kinds[name], *cells))) for name, cells in columns.items()}
    widths: dict[str, int] = {}
    for name, whole in wanted.items():
        least = max(_TITLE if not widths else _NARROWEST, len(name))
        width = min(whole, least) if kinds[name].startswith(("text", "url")) else whole
        if width <= room or not widths:
            widths[name], room = width, room - width - _GAP
    room += _GAP
    while room > 0 and (cut := [name for name in widths if widths[name] < wanted[name]]):
        widths[min(cut, key=lambda name: widths[name] * (2 if kinds[name] == "url" else 1))] += 1
        room -= 1
    return widths


def _fitted(text: str, width: int, address: bool) -> Text:
    """Addresses differ at their ends, so that is the part to keep."""
    return Text("…" + text[1 - width :] if address and len(text) > width else text)


def show_records(result: Mapping[str, Any]) -> None:
    """`result` is a page's line of JSON."""
    console, records = Console(highlight=False), result["records"]
    kinds = {field["name"]: _kind(field) for field in result["fields"]} or {"text": "text"}
    columns = {name: [_shown((r["values"] or r)[name]) for r in records] for name in kinds}
    widths = _widths(columns, kinds, console.width - len(str(len(records))) - _GAP)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column("#", justify="right", style="dim", no_wrap=True)
    for name, width in widths.items():
        number = kinds[name] in ("integer", "decimal", "price")
        heading = Text.assemble(name, "\n", (kinds[name], "dim not bold"))
        table.add_column(heading, width=width, no_wrap=True, justify="right" if number else "left")
    for row in range(len(records)):
        table.add_row(str(row + 1), *(_fitted(columns[n][row], w, kinds[n] == "url") for n, w in widths.items()))
    console.print(Text(f"{_shown(result['source'])}: {len(records)} records", "bold"), soft_wrap=True)
    console.print(table)
    if others := [name for name in kinds if name not in widths]:
        console.print(Text("Other fields, each with its first value (--to json has them all):", "dim"))
        for name in others:
            line = Text(f"  {name} ({kinds[name]}): {next(filter(None, columns[name]), '')}")
            console.print(line, no_wrap=True, overflow="ellipsis")
    console.print()
