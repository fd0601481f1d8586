"""Whether a page lets its reader buy: its buy buttons, and what it says of stock."""

import re

from icdl.auto.page.headline import headline_number
from icdl.auto.products.buy_box import own_button
from pml.document import Document
from pml.html import zones
from pml.html.view import page_view
from pml.nodes import Excerpt

_STOCK = {
    "OutOfStock": r"out[ -]of[ -]stock|sold[ -]?out|(?:currently|temporarily) (?:unavailable|not available)"
    r"|no longer available|^unavailable|not in stock|ausverkauft|nicht (?:mehr )?(?:verfügbar|lieferbar"
    r"|auf lager|vorrätig)"
    r"|vergriffen|rupture de stock|épuisé|indisponible|agotado|sin stock|no disponible|esgotado|indisponível|sem stock"
    r"|fora de estoque|esaurito|non (?:è )?disponibile|uitverkocht|niet (?:meer )?(?:op voorraad|leverbaar)|niedostępny"
    r"|vyprodáno|slutsåld|slut i lager|udsolgt|utsolgt|loppuunmyyty|elfogyott|stoc epuizat|tükendi|stokta yok"
    r"|нет в наличии|нет в продаже|распродан|немає в наявності|изчерпан|售完|售罄|缺貨|缺货|无货|在庫切れ"
    r"|売り切れ|품절|hết hàng|brak (?:w magazynie|na stanie|towaru)|wyprzedan|vypredané|nedostupn[éýoa]|ra[sz]prodano"
    r"|indisponibil|išparduota|εξαντλ|μη διαθέσιμο|stok habis|สินค้าหมด|אזל|ناموجود|غير متوفر|نفدت الكمية",
    "Discontinued": r"discontinued|снят с производства",
    "PreOrder": r"^pre-?order|vorbestell|précommande|предзаказ",
    "BackOrder": r"(?:on|for) back-?order|back-?ordered",
    "InStock": r"(?<!back )\bin[ -]stock|auf lager|sofort (?:lieferbar|verfügbar)|vorrätig|en stock|em (?:stock"
    r"|estoque)"
    r"|^disponib(?:le|ile|ilità immediata)|^disponível|op voorraad|skladem|\bi lager|på lager|varastossa|raktáron"
    r"|skladom|na zal[oi][gh]i|w magazynie|stokta|în stoc|в наличии|в наявності|有货|現貨|在庫あり",
}
_STOCK_PATTERNS = {name: re.compile(words, re.IGNORECASE) for name, words in _STOCK.items()}
# What stands before the words for "in stock" to deny them.
_DENIAL = re.compile(
    r"(?i)(?:(?<![\w.,])(?:0|no|not|non|não|pas|plus|niet|nicht|kein\w*|nie|není|nejsou|ni|nije|nema|nu|ikke|inte|ej|ei"
    r"|nincs|не|нет|нема\w?) (?:(?:je|este|está|è|e|mai|mehr|meer|más|longer|currently|yet|items?|units?) ){0,2})$"
)
_CONDITION = re.compile(r"(?i)\b(?:if|when|once|wenn|falls|variant|some|show|hide)\b|\?")
_MAX_NOTICE = 70
# Stock is told within so many lines of the headline.
_LINES_BEFORE, _LINES_AFTER = 6, 70


def can_be_bought(document: Document) -> bool:
    button = own_button(document)
    if button is None or button.attr("disabled") is not None:
        return False
    return _stock_in(page_view(document).text(button)) != "OutOfStock"


def _stock_in(text: str) -> str | None:
    for name, pattern in _STOCK_PATTERNS.items():
        if found := pattern.search(text):
            return "OutOfStock" if name == "InStock" and _DENIAL.search(text[: found.start()]) else name
    return None


def shown_stock(document: Document) -> Excerpt | None:
    """What the first notice of stock near the headline says, by schema.org's name for it."""
    view, number = page_view(document), headline_number(document)
    for line in view.lines[max(number - _LINES_BEFORE, 0) : number + _LINES_AFTER]:
        if len(line.text) > _MAX_NOTICE or line.zones & (zones.ASIDE | zones.HIDDEN | zones.LINK):
            continue
        name = _stock_in(line.text)
        # A size that is sold out says nothing of the others.
        if name and not _CONDITION.search(line.text) and not line.parent.closest("select, label, [role=radio]"):
            return Excerpt.of(name, line.parent)
    return None
