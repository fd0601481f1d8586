"""A product's variants, specifications, pictures and brand."""

import re
from collections.abc import Iterator

from turbohtml import Element

from icdl.auto.page.headline import headline_number, headline_text, resemblance
from icdl.auto.page.labels import labelled
from icdl.auto.page.subject import PRODUCT_TYPES, subject
from icdl.auto.products.codes import clean_code, valid_gtin
from icdl.auto.products.offers import GTIN_PATHS, offers
from icdl.auto.rows import row
from pml.document import Document
from pml.html import zones
from pml.html.images import image_address
from pml.html.view import page_view
from pml.nodes import Excerpt

_MAX_NAME, _MAX_VALUE, _MAX_SPECIFICATIONS, _MAX_IMAGES = 50, 250, 200, 30
_LEAST_PAIRS = 2
_LIKE_NAME = 0.6
_LIST_WORDS = ("spec", "attribute", "characteristic", "feature", "detail", "propert")
_PAIRED_LISTS = ", ".join(f"[class*={word} i] li, [id*={word} i] li" for word in _LIST_WORDS)
_GALLERY = ":is([class*=gallery i], [class*=product-image i], [class*=product__media i], [class*=product-media i]) img"
_BRAND = re.compile(
    r"(?i)^(?:brand(?: name)?|manufacturer|marke|hersteller|marque|marca|merk|marka|бренд|производитель"
    r"|品牌)\s*(?:[:：]|$)"
)


def variants(document: Document, syntax: str) -> list[str]:
    """A product with one offer has no variants."""
    rows = [
        row(
            offer.item.node,
            name=offer.item.text("name itemOffered.name")
            or " / ".join(offer.item.texts("color") + offer.item.texts("size")),
            url=offer.url,
            sku=clean_code(offer.sku),
            gtin=valid_gtin(offer.item.text(GTIN_PATHS)),
            price=offer.price,
            currency=offer.currency,
            availability=offer.availability,
        )
        for offer in offers(document, syntax)
    ]
    return [*dict.fromkeys(rows)] if len(set(rows)) > 1 else []


def stated_specifications(document: Document, syntax: str) -> list[str]:
    product = subject(document, syntax, PRODUCT_TYPES)
    return [
        row(part.node, name=name, value=f"{value} {part.text('unitText')}".strip())
        for part in (product.parts("additionalProperty") if product else [])
        if (name := part.text("name")) and (value := ", ".join(part.texts("value")))
    ]


def _pairs(document: Document) -> Iterator[tuple[Element, str, str]]:
    view = page_view(document)
    for line in document.tree.select("tr:not(thead > *, :has(tr, input, select))"):
        if len(cells := line.select("th, td")) == _LEAST_PAIRS and cells[1].tag == "td":
            yield line, view.text(cells[0]), view.text(cells[1])
    for definition in document.tree.select("dt + dd:not(:has(input, select, dl))"):
        term = next(node for node in definition.previous_siblings if type(node) is Element)
        yield term, view.text(term), view.text(definition)
    for item in document.tree.select(_PAIRED_LISTS):
        if view.size(item) <= _MAX_VALUE and len(parts := re.split(r": |：", view.text(item))) == _LEAST_PAIRS:
            yield item, parts[0], parts[1]


def shown_specifications(document: Document) -> list[str]:
    """The pairs of a name and a value below the headline: in tables, in definition lists, and in lists of details."""
    view, first, found = page_view(document), headline_number(document), dict[str, str]()
    for element, name, value in sorted(_pairs(document), key=lambda pair: view.span(pair[0])):
        name, is_own = name.rstrip(" :：\u200e\u200f"), not view.zones_of(element) & zones.ASIDE
        is_pair = len(name) <= _MAX_NAME and 0 < len(value) <= _MAX_VALUE and re.match(r"\W*[^\W\d]", name)
        if is_own and is_pair and view.line_of(element) > first:
            found.setdefault(name, row(element, name=name, value=value))
    return list(found.values())[:_MAX_SPECIFICATIONS] if len(found) >= _LEAST_PAIRS else []


def shown_images(document: Document) -> list[str]:
    """Those of the gallery, or else those that are described by the product's name."""
    view, name = page_view(document), headline_text(document)
    described = (
        e for e in document.tree.select("img[alt]") if name and resemblance(e.attr("alt") or "", name) > _LIKE_NAME
    )
    for images in (document.tree.select(_GALLERY), described):
        own = (e for e in images if not view.zones_of(e) & zones.REVIEWS and not _leads_away(e))
        found = (Excerpt.of(image_address(image), image) for image in own)
        if addresses := [a for a in dict.fromkeys(found) if a and not a.startswith("data:") and ".svg" not in a]:
            return [*addresses[:_MAX_IMAGES]]
    return []


def _leads_away(image: Element) -> bool:
    link = image.closest("a[href]:not([href^='#'], [href^=javascript])")
    return link is not None and not re.search(r"(?i)\.(?:jpe?g|png|webp|avif|gif)\b", link.attr("href") or "")


def labelled_brand(document: Document) -> Excerpt | None:
    return next((text for text in labelled(document, _BRAND) if 1 < len(text) <= _MAX_NAME), None)
