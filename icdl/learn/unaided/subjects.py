"""What `--auto` takes a page for, which gives names to a concept and to some of its fields."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from icdl.auto.entities import auto_extraction, page_kind
from icdl.model.template import ValueType
from icdl.values import Conventions, read_value
from pml.addresses import resolve
from pml.document import Document

LISTING = "listing"
_NOT_FIELDS = frozenset({"url", "language", "text", "next_page", "images", "best_rating"})
_DAY = len("2026-03-31")
_LONGEST_TYPED = 40


class Subject(NamedTuple):
    """A page's concept, if it has one, and the first value of each field."""

    concept: str
    values: Mapping[str, Any]


def subject_of(document: Document) -> Subject:
    if document.syntax != "html":
        return Subject("", {})
    entity = auto_extraction(document).entities[0]
    firsts = {name: next(iter(value), None) if isinstance(value, list) else value for name, value in entity.items()}
    plain = {name: value for name, value in firsts.items() if not (isinstance(value, dict) and "@type" in value)}
    return Subject(entity["@type"], {n: v for n, v in plain.items() if v and n[0] != "@" and n not in _NOT_FIELDS})


def usual_concept(subjects: Sequence[Subject]) -> str:
    """The concept that most of the pages are taken for, if there is one."""
    votes = Counter(subject.concept for subject in subjects)
    return next((concept for concept, count in votes.most_common(1) if count > len(subjects) / 2), "")


def squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _read(document: Document, text: str, kind: ValueType) -> Any:
    with suppress(ValueError):
        if len(text) < _LONGEST_TYPED and any(map(str.isdigit, text)):
            return read_value(text, kind, Conventions(document.language or "en"))
    return None


def says(document: Document, text: str, value: Any) -> bool:
    """Whether a text of the page is one way to write a typed value."""
    if isinstance(value, dict):
        return bool((price := _read(document, text, "price")) and price["amount"] == value["amount"])
    if not isinstance(value, str):
        return bool(_read(document, text, "decimal") == value)
    if value.startswith("http"):
        return resolve(document.base, text) == value
    is_day = value[:4].isdigit() and value[4:5] == "-"
    is_same = squeezed(text.rpartition("schema.org/")[2]) == squeezed(value)
    return is_same or (is_day and _read(document, text, "date") == value[:_DAY])


def is_product(document: Document) -> bool:
    return document.syntax == "html" and page_kind(document) == "product"
