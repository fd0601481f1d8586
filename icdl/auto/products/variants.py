"""A product's variants, and which of its offers the page is about."""

import re
from urllib.parse import parse_qsl, urlsplit

from icdl.auto.page.headline import squeezed
from icdl.auto.products.codes import clean_code, valid_gtin
from icdl.auto.products.offers import GONE, GTIN_PATHS, StatedOffer, offers
from icdl.auto.products.scripts import scripted_variants
from icdl.auto.rows import row
from pml.addresses import resolve
from pml.document import Document
from pml.html.structured_data.view import SYNTAXES

# An order form has the variants as the page's own code reads them, so it comes first.
SOURCES = ("script", *SYNTAXES)
_TRAITS = ("color", "size", "material", "pattern")
_VARIANT_KEY = re.compile(r"variant(?:_?id)?|variation_?id|attribute_.+")
_PATH = "/"  # the key under which an address's path stands among its parameters
_LEAST_SKU = 3


def _parameters(address: str) -> dict[str, str]:
    try:
        parts = urlsplit(address)
        found = {key.lower(): value.casefold() for key, value in parse_qsl(f"{parts.query}&{parts.fragment}")}
    except ValueError:
        return {}
    return found | ({_PATH: step} if (step := parts.path.rstrip("/").rpartition("/")[2]) else {})


def _asked(document: Document) -> dict[str, str]:
    return document.memo(_asked, lambda: _parameters(document.url))


def offers_of(document: Document, source: str) -> list[StatedOffer]:
    if source == "script":
        return scripted_variants(document, _asked(document))
    return offers(document, source)


def _choices(offer: StatedOffer) -> dict[str, str]:
    """What an address would say to pick this offer."""
    return _parameters(offer.item.text("@id").partition("#")[0]) | _parameters(offer.url)


def _picked(document: Document, found: list[StatedOffer]) -> list[StatedOffer]:
    asked, choices = _asked(document), list(map(_choices, found))
    # What all the offers' addresses share, such as a campaign's name, picks none.
    keys = [key for key in asked if len({one.get(key) for one in choices}) > 1 or _VARIANT_KEY.fullmatch(key)]
    keys = [key for key in keys if any(key in one for one in choices)]
    if _PATH in keys and not any(one.get(_PATH) == asked[_PATH] for one in choices):
        keys.remove(_PATH)
    if keys:
        matches = ([one[key] == asked[key] for key in keys if key in one] for one in choices)
        return [offer for offer, match in zip(found, matches, strict=True) if match and all(match)]
    values = {value for key, value in asked.items() if key != _PATH}
    if by_code := [offer for offer in found if len(offer.sku) >= _LEAST_SKU and offer.sku.casefold() in values]:
        return by_code
    wanted = {trait: squeezed(value) for key, value in asked.items() for trait in _TRAITS if key.endswith(trait)}
    return [o for o in found if wanted and all(squeezed(o.item.text(t)) == value for t, value in wanted.items())]


def addressed(document: Document, source: str) -> list[StatedOffer]:
    """The variants that the page's address leaves, as `?variant=7` leaves one and `?color=red` the red ones."""
    return document.memo((addressed, source), lambda: _picked(document, offers_of(document, source)))


def addressed_field(document: Document, name: str) -> tuple[str, StatedOffer] | None:
    """A field of the variant that the address picks, from the first source in which it is beyond doubt."""
    for picked in (addressed(document, source) for source in SOURCES):
        values = {valid_gtin(o.item.text(GTIN_PATHS)) if name == "gtin" else getattr(o, name) for o in picked}
        if len(values) == 1 and (value := values.pop()):
            return value, picked[0]
    return None


def is_variant_unknown(document: Document) -> bool:
    """Whether the address asks for a variant of which the page gives only the range that its price lies in."""
    return (
        any(map(_VARIANT_KEY.fullmatch, _asked(document)))
        and not any(addressed(document, source) for source in SOURCES)
        and not offers_of(document, "script")
        and any(offer.highest_price for syntax in SYNTAXES for offer in offers(document, syntax))
    )


def own_offers(document: Document, source: str) -> list[StatedOffer]:
    """The offers that the address leaves. Some themes state only their first variant, whichever is asked for."""
    found, asked = addressed(document, source) or offers_of(document, source), _asked(document)
    if len(found) == 1 and "variant" in asked:
        return found if _choices(found[0]).get("variant") in (None, asked["variant"]) else []
    return found


def main_offer(document: Document, syntax: str, shown_price: str) -> StatedOffer | None:
    """Of those offers, one at the price shown, or else the first that is in stock."""
    return min(
        own_offers(document, syntax),
        key=lambda offer: (not offer.price, offer.price != shown_price, offer.availability in GONE),
        default=None,
    )


def availability(document: Document, source: str) -> str:
    """A product is in stock while any of its variants is, unless the address picks one."""
    names = [offer.availability for offer in own_offers(document, source) if offer.availability]
    return min(names, key=lambda name: (name in GONE, name != "InStock"), default="")


def is_stated(document: Document, price: str) -> bool:
    return any(offer.price == price for source in SOURCES for offer in offers_of(document, source))


def variant_prices(document: Document) -> set[str]:
    """Empty for a product with one offer."""
    several = (found for source in SOURCES if len(found := offers_of(document, source)) > 1)
    return {offer.price for found in several for offer in found}


def variants(document: Document, source: str) -> list[str]:
    """Offers of one and the same thing, by several sellers or in several currencies, are no variants."""
    found, rows = offers_of(document, source), dict[tuple[str, ...], str]()
    has_sellers = len({offer.seller for offer in found} - {""}) > 1
    for offer in found if len(found) > 1 else ():
        traits = " / ".join(text for trait in _TRAITS for text in offer.item.texts(trait))
        name, gtin = offer.item.text("name itemOffered.name") or traits, valid_gtin(offer.item.text(GTIN_PATHS))
        sku, url = clean_code(offer.sku), offer.url and (resolve(document.url, offer.url) or "")
        fields = {"price": offer.price, "currency": offer.currency, "availability": offer.availability}
        # Each seller has a code, a title and an address of its own for it.
        identity = (traits, gtin) if has_sellers else (traits, gtin, name, sku, url)
        rows.setdefault(identity, row(offer.item.node, name=name, url=url, sku=sku, gtin=gtin, **fields))
    return list(rows.values()) if len(rows) > 1 else []
