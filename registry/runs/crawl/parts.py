"""Whether the page that another one names as its next goes on with the same text."""

import json
import re

from icdl.urls.page_numbers import split_page_number
from pml.html.node_text import seen_text
from pml.limits import Limits
from registry.page.pipeline import read_page
from registry.runs.crawl.rows import Row

# `Page 2 of 3`, `(2)`, `2/3`, or a number alone after a dash. Not the number in `Chapter 2` or `Release 15.2`.
_PAGE_MARK = re.compile(
    r"(?i)\b(?:page|seite|p[aá]gina|strona|sida|side|sayfa|страница)\s*\d+(?:\s*(?:/|of|von|de|di|sur|van)\s*\d+)?"
    r"|第\s*\d+\s*[页頁]|[(（\[]\s*\d{1,2}(?:\s*/\s*\d+)?\s*(?:ページ目?)?[)）\]]|\b\d{1,2}\s*(?:/|of)\s*\d{1,2}\b"
    r"|(?<=\s[-–—|])\s*\d{1,2}\s*(?=$|[-–—|])|\bcontinued\b"
)


def _titles(row: Row, limits: Limits) -> list[str]:
    """The window's title and the headings at the top, without page numbers."""
    tree = read_page(row.page(), limits).tree
    found = tree.select("title:not(svg *)")[:1], tree.select("h1")
    return [re.sub(r"[\W_]+", "", _PAGE_MARK.sub("", " ".join(map(seen_text, one)))).casefold() for one in found]


def is_one_text(row: Row, following: Row, limits: Limits) -> bool:
    """A template's word is enough. Otherwise the numbers in the addresses must go up by one, and the titles agree."""
    assert row.data is not None
    if any(link.get("rel") in ("next", "single") for link in json.loads(row.data)["links"]):
        return True
    own, other = split_page_number(row.url), split_page_number(row.part or following.url)
    agreements = [a == b for a, b in zip(_titles(row, limits), _titles(following, limits), strict=True) if a and b]
    if other.is_certain:
        return any(agreements) or not agreements
    goes_up = own.stem != other.stem or own.number is None or other.number == own.number + 1
    return goes_up and all(agreements) and bool(agreements)
