"""The functions that the rules of every kind call."""

import re
from collections.abc import Callable
from contextlib import suppress

from icdl.auto.functions.calling import of_items, of_texts, one_of, read_at
from icdl.auto.measures import measures
from icdl.auto.page import navigation
from icdl.auto.page.amounts import plain_decimal
from icdl.auto.page.headline import headline, headline_text
from icdl.auto.page.moments import moment_in
from icdl.auto.page.stated import generic_segmentation, is_about, local_name, plain_text, subject
from icdl.auto.products.codes import clean_code, valid_gtin
from icdl.auto.products.offers import availability_name, currency_code, stated_amount
from icdl.auto.recipes.times import duration_in
from icdl.values import Conventions, read_value
from pml.addresses import resolve
from pml.document import Document
from pml.html.metadata.declared import page_metadata
from pml.html.node_text import value_of
from pml.nodes import Item, is_node, string_value
from pml.xpath import Function, Library

_ADDRESS_PARTS = ("streetAddress", "postalCode", "addressLocality", "addressRegion", "addressCountry")


def _address(document: Document, text: str) -> str:
    address = resolve(document.base, text) or ""
    return address if address.startswith(("http:", "https:")) and re.search("[./?]", text) else ""


def _number(document: Document, text: str) -> str:
    with suppress(ValueError):
        return plain_decimal(read_value(text, "decimal", Conventions(document.language or "en", machine=True)))
    return ""


_FORMS: dict[str, Callable[[Document, str], str]] = {
    "text": lambda _, text: plain_text(text),
    "url": _address,
    "number": _number,
    "positive": lambda document, text: number if float(number := _number(document, text) or "0") > 0 else "",
    "count": lambda document, text: number if (number := _number(document, text)).isdigit() else "",
    "amount": stated_amount,
    "currency": lambda _, text: currency_code(text),
    "availability": lambda _, text: availability_name(text),
    "code": lambda _, text: clean_code(text),
    "gtin": lambda _, text: valid_gtin(text),
    "datetime": moment_in,
    "date": lambda document, text: moment_in(document, text).partition("T")[0],
    "duration": duration_in,
    "term": lambda _, text: local_name(text) if local_name(text).isalpha() else "",
}


def _all_as(document: Document, form: list[Item], items: list[Item]) -> list[str]:
    """The items that can be read in this form, each once."""
    read = _FORMS[one_of(string_value(form[0]) if form else "", _FORMS, "form")]
    values = ((read(document, value_of(item)), item) for item in items)
    found = (read_at(text, item if is_node(item) else getattr(item, "node", None)) for text, item in values if text)
    return list(dict.fromkeys(found))


def _stated(document: Document, syntax: str, types: str, paths: str) -> list[str]:
    thing = subject(document, syntax, types)
    return [read_at(text, thing.node) for text in thing.texts(paths)] if thing else []


def _stated_address(document: Document, syntax: str, types: str, path: str) -> str:
    """Postal addresses on one line each, parted by semicolons."""
    if (thing := subject(document, syntax, types)) is None:
        return ""
    lines = (", ".join(filter(None, map(part.text, _ADDRESS_PARTS))) for part in thing.parts(path))
    return read_at("; ".join(dict.fromkeys(filter(None, lines))) or thing.text(path), thing.node)


def _metadata(document: Document, name: str) -> str | None:
    found = document.memo(_metadata, lambda: page_metadata(generic_segmentation(document)))
    return found[one_of(name, found, "metadata")]


def _at_least(document: Document, name: list[Item], least: list[Item]) -> bool:
    known, bound = measures(document), least[0]
    assert isinstance(bound, float)
    return known[one_of(str(name[0]), known, "measure")] >= bound


def _headline(document: Document) -> str:
    line = headline(document)
    return read_at(headline_text(document), line.parent) if line else ""


def _words(_: Document, items: list[Item]) -> list[str]:
    """Keywords, which pages give as a list or as one text with commas."""
    words = (word.strip() for item in items for word in re.split("[,;，]", value_of(item)))
    return list(dict.fromkeys(filter(None, words)))


LIBRARY: Library = {
    "auto:as": of_items(lambda document, form, items: _all_as(document, form, items)[:1]),
    "auto:all-as": of_items(_all_as),
    "auto:words": of_items(_words),
    "auto:states": of_texts(lambda document, syntax, types: subject(document, syntax, types) is not None),
    "auto:is-about": of_texts(is_about),
    "auto:stated": of_texts(lambda document, syntax, types, paths: _stated(document, syntax, types, paths)[:1]),
    "auto:all-stated": of_texts(_stated),
    "auto:stated-address": of_texts(_stated_address),
    "auto:metadata": of_texts(_metadata),
    "auto:headline": of_texts(_headline),
    "auto:at-least": Function(lambda document, name, least: [_at_least(document, name, least)], 2, 2),
    "auto:stated-trail": of_texts(navigation.stated_trail),
    "auto:shown-trail": of_texts(navigation.shown_trail),
    "auto:related-next": of_texts(navigation.related_next),
    "auto:labelled-next": of_texts(navigation.labelled_next),
    "auto:numbered-next": of_texts(navigation.numbered_next),
}
