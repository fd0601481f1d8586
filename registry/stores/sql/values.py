"""A field's value as a typed cell. Each has one text, by which it is compared and which `_changes` holds."""

import json
import re
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any, Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["text", "integer", "decimal", "boolean", "date", "datetime", "local", "list"]
"""`local` is a date and time with no zone."""

MAX_EXACT = 2**53
_EXACT_DIGITS = 15
_NUMBER = re.compile(r"(?!-0$)-?(?:0|[1-9][0-9]*)(?:\.[0-9]*[1-9])?")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_DECLARED: dict[str, Kind] = {
    "integer": "integer",
    "decimal": "decimal",
    "price": "decimal",
    "boolean": "boolean",
    "date": "date",
    "datetime": "datetime",
}


class SqlValue(NamedTuple):
    """`text` is None for a field with no value."""

    kind: Kind
    text: str | None

    def fits(self, kind: Kind) -> bool:
        """Whether a column of that kind holds it with no loss."""
        if kind in (self.kind, "text") or self.text is None:
            return True
        if self.kind == "text" and kind in ("integer", "decimal"):  # "7" is the number's own text, and "007" is not
            is_number = _NUMBER.fullmatch(self.text) and len(self.text.lstrip("-").replace(".", "")) <= _EXACT_DIGITS
            return bool(is_number) and (kind == "decimal" or "." not in self.text)
        if {kind, self.kind} != {"integer", "decimal"}:
            return False
        return "." not in self.text and abs(int(self.text)) <= MAX_EXACT


def storable(text: str) -> str:
    """PostgreSQL refuses NUL, SQLite's functions stop at it, and half a surrogate pair isn't UTF-8."""
    return _UNSTORABLE.sub("\ufffd", text)


def cell_of(value: Any, declared: str) -> SqlValue:
    """`declared` is the field's type in its template. A value that no column of that type could hold is text."""
    kind = _DECLARED.get(declared, "text")
    if value is None:
        return SqlValue(kind, None)
    if isinstance(value, bool | list):
        return SqlValue("list" if isinstance(value, list) else "boolean", text_of(value))
    if isinstance(value, int | float):
        if isinstance(value, int) and kind != "decimal":
            return SqlValue("integer" if -(2**63) <= value < 2**63 else "text", str(value))
        return SqlValue("decimal" if isinstance(value, float) or abs(value) <= MAX_EXACT else "text", text_of(value))
    try:
        if kind == "date":
            return SqlValue(kind, text_of(date.fromisoformat(value)))
        if kind == "datetime":
            time = datetime.fromisoformat(value)
            return SqlValue(kind if time.tzinfo else "local", text_of(time))
    except (ValueError, OverflowError):
        pass
    return SqlValue("text", text_of(value))


def text_of(value: Any) -> str:
    """Of a value from a page, or from a database's driver."""
    if isinstance(value, str):
        return storable(value)
    if isinstance(value, float | Decimal):
        text = f"{Decimal(str(value)):f}" if value else "0"
        return text.rstrip("0").rstrip(".") if "." in text else text
    if isinstance(value, datetime) and value.tzinfo:
        return value.astimezone(UTC).isoformat().replace("+00:00", "Z")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, list):
        return f"[{', '.join(map(_json, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_json(key)}: {_json(value[key])}" for key in sorted(value)) + "}"
    return json.dumps(value) if isinstance(value, bool | None) else str(value)


def _json(value: Any) -> str:
    return json.dumps(storable(value), ensure_ascii=False) if isinstance(value, str) else text_of(value)
