"""A listing's records. They have the same fields on every page, and `text` holds all that a record shows."""

import re
from typing import Any

from turbohtml import Element

from icdl.auto.page.amounts import Amount, amounts
from icdl.auto.page.cards import card_rows
from icdl.auto.products.offers import currency_code, stated_amount
from icdl.auto.products.prices import own_and_former
from icdl.auto.rows import row
from icdl.auto.threads.bylines import time_marks
from icdl.auto.threads.containers import marks_in
from icdl.values.finders import moment_in
from pml.document import Document
from pml.html import zones
from pml.html.images import image_address
from pml.html.structured_data.view import structured_data
from pml.html.view import page_view

_LEAST_DESCRIPTION = 60
_LEAST_RECORDS = 2
_ENDS_IN_WORDS = re.compile(r"[^\W\d] [^\W\d]{4,}\W*$")


def _record(document: Document, head: Element, end: int, values: dict[str, Any], text: str) -> str:
    """`values` are those that discovery named. What it didn't name is looked for in the pieces up to `end`."""
    view = page_view(document)
    start = view.span(head)[0]
    lines = [line for line in view.lines_in(start, end) if not line.zones & (zones.HIDDEN | zones.CONTROL)]
    titles = [line for line in lines if line.zones & zones.HEADING] or sorted(
        (line for line in lines if line.zones & zones.LINK), key=lambda line: -len(line.text)
    )
    name = _named(values, "title", "name") or next((line.text for line in titles + lines), "")
    linked = (line.parent.closest("a[href]") for line in lines if line.text == name)
    link = next(filter(None, linked), None) or head.closest("a[href]") or head.select_one("a[href]:not([href^='#'])")
    image = head.select_one("img")
    own = [one for one in amounts(document) if start <= one.place < end and not _is_in_title(one, name)]
    price, former = own_and_former(document, own)
    prose = (line.text for line in lines if len(line.text) >= _LEAST_DESCRIPTION and name not in line.text)
    dates = (mark.element.attr("datetime") or mark.text for mark in marks_in(time_marks(document), start, end))
    return row(
        head,
        name=name,
        url=_named(values, "url", "title_url") or ("" if link is None else link.attr("href") or ""),
        image=_named(values, "image") or ("" if image is None else image_address(image)),
        price=price.value if price else "",
        old_price=former.value if former else "",
        currency=(price and price.currency) or "",
        published=next(filter(None, (moment_in(date, document.language) for date in dates)), ""),
        description=_named(values, "description") or next(prose, ""),
        text=text,
    )


def _is_in_title(amount: Amount, title: str) -> bool:
    """Whether the title goes on after the amount, as in "Gifts under £20 for cooks"."""
    return amount.piece.text in title and bool(_ENDS_IN_WORDS.search(amount.piece.text))


def _named(values: dict[str, Any], *names: str) -> str:
    return next((value for value in map(values.get, names) if isinstance(value, str)), "")


def discovered_records(document: Document) -> list[str]:
    from icdl.records.discovery import discover

    view, records = page_view(document), discover(document).records
    starts = [view.span(record.head)[0] for record in records]
    found = []
    for record, start, following in zip(records, starts, [*starts[1:], len(view.pieces)], strict=False):
        # A record can go on in its element's siblings, as far as its text does.
        end, missing = view.span(record.head)[1], len(record.text.replace(" ", "")) - view.size(record.head)
        while missing > 0 and start < end < following:
            missing, end = missing - len(view.pieces[end].text), end + 1
        found.append(_record(document, record.head, end, record.values, record.text))
    return found


def card_records(document: Document) -> list[str]:
    """The largest group of cards, for a listing whose list doesn't stand out from the rest of the page."""
    view = page_view(document)
    own = (group for group in card_rows(document) if not view.zones_of(group.cards[0]) & (zones.ASIDE | zones.HIDDEN))
    group = next(own, None)
    return [_record(document, card, view.span(card)[1], {}, view.text(card)) for card in (group.cards if group else [])]


def stated_records(document: Document, syntax: str) -> list[str]:
    lists = (one.parts("itemListElement") for one in structured_data(document).items(syntax, "ItemList OfferCatalog"))
    found = []
    for entry in max(lists, key=len, default=[]):
        item = next(iter(entry.parts("item")), entry)
        name, url = item.text("name headline") or entry.text("name"), item.text("url") or entry.text("url item")
        if name or url:
            price = stated_amount(document, item.text("offers.price offers.lowPrice"))
            currency, image = currency_code(item.text("offers.priceCurrency")), item.text("image.url image")
            described = {"description": item.text("description"), "published": item.text("datePublished")}
            found.append(row(entry.node, name=name, url=url, image=image, price=price, currency=currency, **described))
    return [*found] if len(found) >= _LEAST_RECORDS else []
