"""The offers that a page states for its product, and which of them the page is showing."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from icdl.auto.page.amounts import plain_decimal, read_money
from icdl.auto.page.subject import PRODUCT_TYPES, subject
from pml.document import Document
from pml.html.structured_data.json_ld import plain_text
from pml.html.structured_data.view import SchemaItem, local_name

GTIN_PATHS = "gtin gtin13 gtin12 gtin14 gtin8 isbn ean"
MAX_OFFERS = 500
_FOR_MACHINES = re.compile(r"\d{1,12}(?:\.\d{1,20})?")
_FORMER_PRICE_TYPES = frozenset({"ListPrice", "StrikethroughPrice", "MSRP", "SRP", "RegularPrice"})
_AVAILABILITIES = {
    name.lower(): name
    for name in """InStock OutOfStock SoldOut Discontinued PreOrder PreSale BackOrder LimitedAvailability InStoreOnly
        OnlineOnly MadeToOrder Reserved""".split()  # noqa: SIM905
} | {"available": "InStock", "oos": "OutOfStock", "unavailable": "OutOfStock", "availablefororder": "BackOrder"}
_GONE = frozenset({"OutOfStock", "SoldOut", "Discontinued"})


@dataclass(frozen=True)
class StatedOffer:
    """A field that the page doesn't state is empty. `item` is the variant that is offered, or else the offer."""

    price: str
    old_price: str
    currency: str
    availability: str
    sku: str
    url: str
    item: SchemaItem


def stated_amount(document: Document, value: Any) -> str:
    """A price that was meant for machines, or was filled in as people write it. Zero is a placeholder."""
    text = plain_text(value)
    if _FOR_MACHINES.fullmatch(text):
        return plain_decimal(round(float(text), 4)) if float(text) else ""
    money = read_money(document, text) if text else None
    return money[0] if money else ""


def availability_name(text: str) -> str:
    """schema.org's name for `in stock`, `out_of_stock` or an address that ends in one."""
    return _AVAILABILITIES.get(re.sub("[^a-z]", "", local_name(text).lower()), "")


def currency_code(text: str) -> str:
    return text.upper() if re.fullmatch("[A-Za-z]{3}", text) else ""


def _offer(document: Document, offer: SchemaItem, item: SchemaItem) -> StatedOffer:
    current, former = [offer], []
    for part in offer.parts("priceSpecification"):
        if local_name(part.text("priceType")) in _FORMER_PRICE_TYPES:
            former.append(part)
        elif not part.values("validForMemberTier billingDuration") and "Delivery" not in part.text("@type"):
            current.append(part)

    def amount(holders: list[SchemaItem]) -> str:
        given = (value for holder in holders for value in holder.values("price Price lowPrice minPrice"))
        return next(filter(None, (stated_amount(document, value) for value in given)), "")

    currencies = (currency_code(holder.text("priceCurrency currency")) for holder in current + former)
    return StatedOffer(
        price=amount(current) or amount(former),
        old_price=amount(former) if amount(current) else "",
        currency=next(filter(None, currencies), ""),
        availability=availability_name(offer.text("availability")),
        sku=item.text("sku itemOffered.sku") or offer.text("sku"),
        url=offer.text("url") or item.text("url"),
        item=item,
    )


def _offers_in(holder: SchemaItem) -> list[SchemaItem]:
    """An aggregate's own offers stand for it where they have prices."""
    offers = []
    for offer in holder.parts("offers Offers offer")[:MAX_OFFERS]:
        inner = [part for part in offer.parts("offers") if part.values("price priceSpecification")]
        offers += inner or [offer]
    return offers[:MAX_OFFERS]


def offers(document: Document, syntax: str) -> list[StatedOffer]:
    """Those of the product's variants, or else its own."""

    def read() -> list[StatedOffer]:
        if (product := subject(document, syntax, PRODUCT_TYPES)) is None:
            lone = subject(document, syntax, "Offer") if syntax != "json-ld" else None
            return [_offer(document, lone, lone)] if lone else []
        variants = product.parts("hasVariant")[:MAX_OFFERS]
        found = [_offer(document, offer, variant) for variant in variants for offer in _offers_in(variant)[:1]]
        return found or [_offer(document, offer, offer) for offer in _offers_in(product) or [product]]

    return document.memo((offers, syntax), read)


def _parameters(address: str) -> set[tuple[str, str]]:
    try:
        return set(parse_qsl(urlsplit(address).query))
    except ValueError:
        return set()


def addressed_offer(document: Document, syntax: str) -> StatedOffer | None:
    """The one variant that the page's address picks, as `?variant=7` does."""
    asked = _parameters(document.url)
    picked = [
        offer
        for offer in offers(document, syntax)
        if (_parameters(offer.url) and _parameters(offer.url) <= asked) or offer.sku in {value for _, value in asked}
    ]
    return picked[0] if len(picked) == 1 else None


def main_offer(document: Document, syntax: str, shown_price: str) -> StatedOffer | None:
    """The offer that the address picks, or else one at the price shown, or else the first that is in stock."""
    return addressed_offer(document, syntax) or min(
        offers(document, syntax),
        key=lambda offer: (not offer.price, offer.price != shown_price, offer.availability in _GONE),
        default=None,
    )


def availability(document: Document, syntax: str) -> str:
    """A product is in stock while any of its variants is, unless the address picks one."""
    picked = addressed_offer(document, syntax)
    names = [offer.availability for offer in ([picked] if picked else offers(document, syntax)) if offer.availability]
    return min(names, key=lambda name: (name in _GONE, name != "InStock"), default="")
