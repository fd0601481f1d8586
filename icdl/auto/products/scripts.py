"""The product as the JSON in a page's scripts describes it, for the page's own code to show."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from turbohtml import Element

from icdl.auto.page.amounts import amounts, plain_decimal
from icdl.auto.page.headline import given_titles, headline_text, resemblance, squeezed
from icdl.auto.products.offers import currency_code, stated_amount
from pml.document import Document
from pml.html.structured_data.json_ld import plain_text
from pml.json_text import json_decoder

_NAME_KEYS = ("name", "title", "productName", "product_name", "productTitle", "displayName", "item_name")
_PRICE_KEYS = ("salePrice", "sale_price", "finalPrice", "final_price", "currentPrice", "sellingPrice", "price")
_AMOUNT_KEYS = ("value", "amount", "current", "min")
_CURRENCY_KEYS = ("currency", "currencyCode", "priceCurrency", "currency_code")
_SKU_KEYS = ("sku", "SKU", "skuCode", "productCode", "articleNumber", "itemNumber", "partNumber")
_STOCK_KEYS = ("available", "inStock", "in_stock", "isInStock", "is_in_stock", "availableForSale")
_MENTIONS_PRICE = re.compile(r'[pP]rice"\s*:')
_JSON_START = re.compile(r'(?:^|[=(,:])\s*+(?=\[?\s*+\{\s*+")')
_MAX_STARTS, _MAX_OBJECTS, _MAX_CHARACTERS = 30, 500, 2_000_000
_SAME_NAME = 0.8
_CENTS = 100


@dataclass(frozen=True)
class ScriptedProduct:
    """A field that the script doesn't give is empty."""

    price: str
    currency: str
    sku: str
    availability: str
    script: Element


def _first(data: dict[str, Any], keys: tuple[str, ...]) -> Any:
    return next((data[key] for key in keys if data.get(key) not in (None, "")), None)


def _priced_objects(text: str) -> list[dict[str, Any]]:
    """The objects with a name and a price, in the JSON values that stand anywhere in a script."""
    found: list[dict[str, Any]] = []

    def note(data: dict[str, Any]) -> dict[str, Any]:
        if not data.keys().isdisjoint(_PRICE_KEYS) and isinstance(_first(data, _NAME_KEYS), str):
            found.append(data)
        return data

    decoder, position = json_decoder(note), 0
    for _ in range(_MAX_STARTS):
        if not (start := _JSON_START.search(text, position)):
            break
        position = start.end() + 1
        try:
            position = decoder.raw_decode(text, start.end())[1]
        except json.JSONDecodeError as error:
            position = max(position, error.pos)
        except (ValueError, RecursionError):
            break
    return found[:_MAX_OBJECTS]


def _price(document: Document, given: Any) -> str:
    """A whole number may be in cents, so it counts only where the page shows which it is."""
    amount = stated_amount(document, given)
    if not amount or "." in str(given):
        return amount
    shown = {one.value for one in amounts(document)}
    return next((value for value in (amount, plain_decimal(Decimal(amount) / _CENTS)) if value in shown), "")


def _described(document: Document, data: dict[str, Any], script: Element) -> ScriptedProduct:
    price = _first(data, _PRICE_KEYS)
    holder = price if isinstance(price, dict) else data
    sku, variants = _first(data, _SKU_KEYS), data.get("variants")
    with suppress(AttributeError, IndexError, KeyError, TypeError):
        sku = sku or variants[0].get("sku")  # type: ignore[index]
    in_stock = _first(data, _STOCK_KEYS)
    return ScriptedProduct(
        price=_price(document, _first(price, _AMOUNT_KEYS) if isinstance(price, dict) else price),
        currency=currency_code(plain_text(_first(holder, _CURRENCY_KEYS))),
        sku=plain_text(sku),
        availability="InStock" if in_stock is True else "OutOfStock" if in_stock is False else "",
        script=script,
    )


def scripted_products(document: Document) -> list[ScriptedProduct]:
    """The objects that have the page's own name, and a price."""

    def find() -> list[ScriptedProduct]:
        titles = [title for title in (headline_text(document), *given_titles(document)[:1]) if title]
        letters, found, allowance = squeezed(" ".join(titles)), [], _MAX_CHARACTERS
        for script in document.tree.select("script:not([src], [type*='ld+json' i])"):
            if len(text := script.text) <= allowance and _MENTIONS_PRICE.search(text):
                allowance -= len(text)
                for data in _priced_objects(text):
                    name = plain_text(_first(data, _NAME_KEYS))
                    if squeezed(name)[:6] in letters and any(resemblance(name, t) >= _SAME_NAME for t in titles):
                        found.append(_described(document, data, script))
        return found

    return document.memo(scripted_products, find)
