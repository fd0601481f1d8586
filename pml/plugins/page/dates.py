"""The `page:` functions for dates, which they give as `2021-03-04`."""

from datetime import date
from functools import partial

from turbohtml import Text

from pml.document import Document
from pml.html.metadata import datelines, surroundings, words
from pml.html.metadata.datelines import Event
from pml.html.node_text import value_of
from pml.nodes import Item
from pml.plugins.page.arguments import MAX_BYLINES, MAX_CANDIDATES, Items, first_value, string_in
from pml.xpath import Function, Library

_OWN = {Event.UNSTATED, Event.PUBLISHED}


def _date(document: Document, items: Items, *, events: set[Event]) -> Items:
    def read(item: Item) -> date | None:
        for day, event in datelines.datelines(item, document):
            if event in events:
                return day
        return None

    return first_value(items, read)


def _published_texts(document: Document) -> Items:
    """The texts of the page that start with a label such as `Published on`, each with the text after it."""
    labels = surroundings.labelled_texts(document, words.PLAIN_PUBLISHED_LABEL)[:MAX_BYLINES]
    return [text for label in labels for text in (label, *surroundings.around(label, 1, 0)) if isinstance(text, Text)]


def _only_date(document: Document, items: Items) -> Items:
    """The date that the items label as published, if they label no other so."""
    found = (dateline for item in items[:MAX_CANDIDATES] for dateline in datelines.datelines(item, document))
    days = {day for day, event in found if event is Event.PUBLISHED}
    return _date(document, items, events={Event.PUBLISHED}) if len(days) == 1 else []


def _local_date(document: Document, items: Items, local: Items) -> Items:
    """Like `page:date`, but a time in UTC gives way to a day of `local` that it could fall on."""
    days = [day for item in local for day, _ in datelines.datelines(item, document)]

    def read(item: Item) -> str | date:
        own = next((day for day in days if datelines.could_fall_on(value_of(item), day)), None)
        return own or string_in(_date(document, [item], events=_OWN))

    return first_value(items, read)


FUNCTIONS: Library = {
    "page:date": Function(partial(_date, events=_OWN), 1, 1),
    "page:any-date": Function(partial(_date, events=_OWN | {Event.CHANGED}), 1, 1),
    "page:changed-date": Function(partial(_date, events={Event.CHANGED}), 1, 1),
    "page:published-texts": Function(_published_texts, 0, 0),
    "page:only-date": Function(_only_date, 1, 1),
    "page:local-date": Function(_local_date, 2, 2),
    "page:opening-date": Function(
        lambda document, items: first_value(items, lambda item: datelines.opening_day(item, document)), 1, 1
    ),
    "page:address-date": Function(
        lambda _, items: first_value(items, lambda item: datelines.day_in_address(value_of(item))), 1, 1
    ),
    "page:is-before": Function(lambda _, first, second: ["" < string_in(first) < string_in(second)], 2, 2),
}
