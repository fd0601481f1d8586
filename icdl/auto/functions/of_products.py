"""The functions that read a product."""

from icdl.auto.functions.calling import of_items, of_texts, one_of, read_at
from icdl.auto.page.amounts import amounts
from icdl.auto.products import buying, codes, details, offers
from icdl.auto.products.scripts import scripted_products
from icdl.auto.products.shown_prices import SIGNS, shown_prices
from pml.document import Document
from pml.nodes import Item, is_node
from pml.xpath import Library

_OFFER_FIELDS = ("price", "old_price", "currency", "sku")
_SCRIPTED_FIELDS = ("price", "currency", "sku", "availability")


def _signs(document: Document, items: list[Item]) -> list[str]:
    prices = shown_prices(document)
    own = (prices.of_node[item] for item in items if is_node(item) and item in prices.of_node)
    return sorted(sign for amount in own for sign in prices.signs[amount] & SIGNS)


def _amount(document: Document, items: list[Item]) -> list[str]:
    of_node = shown_prices(document).of_node
    return [read_at(of_node[item].value, item) for item in items if is_node(item) and item in of_node]


def _offer(document: Document, syntax: str, shown_price: str, name: str) -> str:
    offer = offers.main_offer(document, syntax, shown_price)
    return read_at(getattr(offer, one_of(name, _OFFER_FIELDS, "field")), offer.item.node) if offer else ""


def _scripted(document: Document, name: str) -> str:
    """A field on which all the scripts that have it agree."""
    given = ((getattr(one, one_of(name, _SCRIPTED_FIELDS, "field")), one.script) for one in scripted_products(document))
    values = {text: script for text, script in given if text}
    return read_at(*values.popitem()) if len(values) == 1 else ""


def _former(document: Document, price: str) -> str:
    amount = shown_prices(document).former(price) if price else None
    return read_at(amount.value, amount.piece.node) if amount else ""


def _shown_currency(document: Document, price: str) -> str:
    shown = (amount for amount in amounts(document) if amount.value == price)
    return next((read_at(amount.currency, amount.piece.node) for amount in shown if amount.currency), "")


LIBRARY: Library = {
    "auto:amounts": of_texts(lambda document: list(shown_prices(document).of_node)),
    "auto:signs": of_items(_signs),
    "auto:amount": of_items(_amount),
    "auto:is-shown": of_texts(lambda document, price: shown_prices(document).is_current(price)),
    "auto:is-former": of_texts(lambda document, price: shown_prices(document).is_only_former(price)),
    "auto:former-price": of_texts(_former),
    "auto:shown-currency": of_texts(_shown_currency),
    "auto:offer": of_texts(_offer),
    "auto:has-offers": of_texts(lambda document, syntax: bool(offers.offers(document, syntax))),
    "auto:is-addressed": of_texts(lambda document, syntax: offers.addressed_offer(document, syntax) is not None),
    "auto:stated-stock": of_texts(offers.availability),
    "auto:scripted": of_texts(_scripted),
    "auto:shown-stock": of_texts(buying.shown_stock),
    "auto:can-be-bought": of_texts(buying.can_be_bought),
    "auto:labelled-code": of_texts(lambda d, name: codes.labelled_code(d, one_of(name, codes.LABELS, "label"))),
    "auto:sole-labelled-sku": of_texts(codes.sole_labelled_sku),
    "auto:shown-spelling": of_texts(codes.shown_spelling),
    "auto:marked-code": of_texts(codes.marked_code),
    "auto:address-code": of_texts(codes.address_code),
    "auto:is-in-address": of_texts(codes.is_in_address),
    "auto:labelled-brand": of_texts(details.labelled_brand),
    "auto:variants": of_texts(details.variants),
    "auto:stated-specifications": of_texts(details.stated_specifications),
    "auto:shown-specifications": of_texts(details.shown_specifications),
    "auto:shown-images": of_texts(details.shown_images),
}
