"""The product as the JSON in a page's scripts and forms describes it, for the page's own code to show."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from urllib.parse import urlencode

from turbohtml import Element

from icdl.auto.page.amounts import amounts, plain_decimal
from icdl.auto.page.headline import given_titles, headline_text, resemblance, squeezed
from icdl.auto.products.buy_box import in_cards
from icdl.auto.products.offers import StatedOffer, availability_name, currency_code, read_offer, stated_amount
from pml.document import Document
from pml.html.structured_data.json_ld import JsonObject, LinkedData, plain_text
from pml.html.structured_data.view import SchemaItem
from pml.html.view import page_view
from pml.json_text import decode_json, json_decoder

_NAME_KEYS = ("name", "title", "productName", "product_name", "productTitle", "displayName", "item_name")
_PRICE_KEYS = ("salePrice", "sale_price", "finalPrice", "final_price", "currentPrice", "sellingPrice", "price")
_AMOUNT_KEYS = ("value", "amount", "current", "min")
_CURRENCY_KEYS = ("currency", "currencyCode", "priceCurrency", "currency_code")
_SKU_KEYS = ("sku", "SKU", "skuCode", "productCode", "articleNumber", "itemNumber", "partNumber")
_STOCK_KEYS = ("available", "inStock", "in_stock", "isInStock", "is_in_stock", "availableForSale")
_STOCK_TERM_KEYS = ("availability", "stockStatus", "stock_status", "availabilityStatus")
_VARIANT_LISTS = ("variants", "variations", "skus")
_ID_KEYS = ("id", "variantId", "variant_id", "skuId", "sku")
_ID_PARAMETER = re.compile(r"(?:variant|variation|sku)(?:_?id)?|idsku")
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


def _has_price(data: object) -> bool:
    return isinstance(data, dict) and not data.keys().isdisjoint(_PRICE_KEYS)


def _has_name_and_price(data: dict[str, Any]) -> bool:
    return _has_price(data) and isinstance(_first(data, _NAME_KEYS), str)


def _objects(text: str, is_wanted: Callable[[dict[str, Any]], bool]) -> list[dict[str, Any]]:
    """The wanted objects in the JSON values that stand anywhere in a script."""
    found: list[dict[str, Any]] = []

    def note(data: dict[str, Any]) -> dict[str, Any]:
        if is_wanted(data):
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
    return found


def _price(document: Document, given: Any) -> str:
    """A whole number may be in cents, so it counts only where the page shows which it is."""
    amount = stated_amount(document, given)
    if not amount or "." in str(given):
        return amount
    shown = {one.value for one in amounts(document)}
    return next((value for value in (amount, plain_decimal(Decimal(amount) / _CENTS)) if value in shown), "")


def _availability(data: dict[str, Any]) -> str:
    in_stock = _first(data, _STOCK_KEYS)
    if isinstance(in_stock, bool):
        return "InStock" if in_stock else "OutOfStock"
    return availability_name(plain_text(_first(data, _STOCK_TERM_KEYS)))


def _described(document: Document, data: dict[str, Any], script: Element) -> ScriptedProduct:
    price = _first(data, _PRICE_KEYS)
    holder = price if isinstance(price, dict) else data
    sku, variants = _first(data, _SKU_KEYS), data.get("variants")
    with suppress(AttributeError, IndexError, KeyError, TypeError):
        sku = sku or variants[0].get("sku")  # type: ignore[index]
    return ScriptedProduct(
        price=_price(document, _first(price, _AMOUNT_KEYS) if isinstance(price, dict) else price),
        currency=currency_code(plain_text(_first(holder, _CURRENCY_KEYS))),
        sku=plain_text(sku),
        availability=_availability(data),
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
                for data in _objects(text, _has_name_and_price)[:_MAX_OBJECTS]:
                    name = plain_text(_first(data, _NAME_KEYS))
                    if squeezed(name)[:6] in letters and any(resemblance(name, t) >= _SAME_NAME for t in titles):
                        found.append(_described(document, data, script))
        return found

    return document.memo(scripted_products, find)


def _as_offer(document: Document, holder: Element, thing: JsonObject, old_price: object) -> StatedOffer:
    former = {"priceType": "ListPrice", "price": old_price}
    item = SchemaItem(LinkedData([], document.base), thing | {"priceSpecification": former}, holder)
    return read_offer(document, item, item)


def _form_variants(document: Document) -> list[StatedOffer]:
    """An order form can list them, each with the values of its fields. An empty value stands for any."""
    form, listed = document.tree.select_one("form[data-product_variations]"), None
    if form is None or in_cards(document).intersection(range(*page_view(document).span(form))):
        return []
    with suppress(ValueError):
        listed = decode_json(form.attr("data-product_variations") or "")
    found = []
    for data in listed if isinstance(listed, list) else ():
        if isinstance(data, dict) and isinstance(fields := data.get("attributes"), dict):
            chosen = {name: text for name, value in fields.items() if (text := plain_text(value))}
            thing = {
                "name": " / ".join(chosen.values()),
                "url": f"?{urlencode(chosen)}",
                "@id": f"?variation_id={data.get('variation_id')}",
                "sku": data.get("sku"),
                "price": data.get("display_price"),
                "availability": "BackOrder" if "on-backorder" in str(data.get("availability_html")) else None,
            }
            thing["availability"] = thing["availability"] or _availability(data)
            found.append(_as_offer(document, form, thing, data.get("display_regular_price")))
    return found


def _variant_lists(text: str, parameter: str) -> Iterator[list[dict[str, Any]]]:
    if parameter == "variant":  # so sure a sign that the variants need not stand in a list that is named for them
        yield _objects(text, _has_name_and_price)
    for product in _objects(text, lambda data: isinstance(_first(data, _VARIANT_LISTS), list))[:_MAX_OBJECTS]:
        yield list(filter(_has_price, _first(product, _VARIANT_LISTS)))


def _amount_in(data: dict[str, Any]) -> Any:
    price = data.get("price") if "compare_at_price" in data else _first(data, _PRICE_KEYS)
    return _first(price, _AMOUNT_KEYS) if isinstance(price, dict) else price


def _script_variants(document: Document, parameter: str, asked: str) -> list[StatedOffer]:
    """The variants in the script that knows the one asked for. A price on the page tells if they are in cents."""
    for script in document.tree.select("script:not([src], [type*='ld+json' i])"):
        lists = _variant_lists(text, parameter) if asked in (text := script.text).casefold() else ()
        ids = ((objects, data, key) for objects in lists for data in objects for key in _ID_KEYS if key in data)
        if not (match := next((one for one in ids if str(one[1][one[2]]).casefold() == asked), None)):
            continue
        objects, own, id_key = match
        alike = [data for data in objects if data.keys() == own.keys()]
        pairs = ((_price(document, amount), stated_amount(document, amount)) for amount in map(_amount_in, alike))
        if not (scale := next((Decimal(read) / Decimal(given) for read, given in pairs if read), None)):
            continue
        found = []
        for data in alike:
            given = (stated_amount(document, amount) for amount in (_amount_in(data), data.get("compare_at_price")))
            price, old_price = (amount and plain_decimal(Decimal(amount) * scale) for amount in given)
            url = f"?{urlencode({parameter: data[id_key]})}"
            thing = {"name": _first(data, _NAME_KEYS), "url": url, "sku": data.get("sku")}
            thing |= {"price": price, "availability": _availability(data), "gtin": data.get("barcode")}
            found.append(_as_offer(document, script, thing, old_price))
        return found
    return []


def scripted_variants(document: Document, parameters: Mapping[str, str]) -> list[StatedOffer]:
    """A script's variants count only where one of the `parameters` of the page's address picks among them."""

    def find() -> list[StatedOffer]:
        asked = (_script_variants(document, *pair) for pair in parameters.items() if _ID_PARAMETER.fullmatch(pair[0]))
        return _form_variants(document) or next(filter(None, asked), [])

    return document.memo(scripted_variants, find)
