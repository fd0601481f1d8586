"""A page's text as a message shows it."""

_MAX_SHOWN = 80


def shortened(value: object) -> str:
    return text if len(text := str(value)) <= _MAX_SHOWN else f"{text[:_MAX_SHOWN]}…"


def quoted(value: object) -> str:
    return f"'{shortened(value)}'"
