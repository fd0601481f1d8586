"""A template's `paging`: counting a URL's parameter up."""

from typing import TYPE_CHECKING
from urllib.parse import quote_plus, unquote_plus

if TYPE_CHECKING:
    from icdl.model.requests import Paging


def page_number(url: str, paging: "Paging") -> int | None:
    """None if the URL's value is no number."""
    pairs = (pair.partition("=") for pair in url.partition("?")[2].split("&"))
    value = next((value for name, _, value in pairs if unquote_plus(name) == paging.parameter), "")
    return paging.first if not value else int(value) if value.isdecimal() and len(value) < 19 else None


def following_page(url: str, paging: "Paging") -> str | None:
    return None if (number := page_number(url, paging)) is None else with_page(url, paging, number + paging.step)


def with_page(url: str, paging: "Paging", value: int) -> str:
    """The rest of the URL stays as it was written."""
    base, _, query = url.partition("?")
    pairs = [pair for pair in query.split("&") if pair]
    names = [pair.partition("=")[0] for pair in pairs]
    if own := next((name for name in names if unquote_plus(name) == paging.parameter), None):
        pairs[names.index(own)] = f"{own}={value}"
    else:
        pairs.append(f"{quote_plus(paging.parameter)}={value}")
    return f"{base}?{'&'.join(pairs)}"
