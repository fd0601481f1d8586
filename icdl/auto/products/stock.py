"""Whether a page lets its reader buy: its buy buttons, and what it says of stock."""

import re

from turbohtml import Element

from icdl.auto.page.headline import headline_number
from pml.document import Document
from pml.html import zones
from pml.html.view import page_view
from pml.nodes import Excerpt

_MAX_LABEL = 45
_BUY = re.compile(
    r"(?i)\badd (?:\w+ )?to (?:\w+ )?(?:cart|bag|basket|trolley|order)|^buy(?: it)?(?: now)?$|^(?:pre-?)?order now$"
    r"|in den (?:waren|einkaufs)|jetzt kaufen|ajouter au panier|^acheter|(?:añadir|agregar) a(?:l| la) (?:carr|cesta)"
    r"|^comprar(?: agora| ahora| já)?$|adicionar (?:ao|à) (?:carrinho|cesto|sacola)|aggiungi al carrello|^acquista"
    r"|in (?:de |het |mijn )?winkel(?:wagen|mand)|do koszyka|do košíku|i (?:varukorg|kundvagn|kurv|handlekurv)"
    r"|v košarico|u (?:košaricu|korpu)|do košíka|į krepšelį|pievienot grozam|lisa (?:ostu)?korvi|^koupit$|^kúpiť$"
    r"|^k[öøj]+p(?: nu| nå)?$|^kup teraz$|^cumpără|^satın al|tambah ke keranjang|הוס(?:ף|פה) לסל|افزودن به سبد"
    r"|ostoskoriin|kosárba|în coș|sepete ekle|в корзину|^купить|^купити|в кошик|в количката|στο καλάθι"
    r"|加入購物車|加入购物车|放入購物車|立即購買|立即购买|カートに|장바구니 담기|바로 ?구매|thêm vào giỏ|أضف إلى"
)
_BUY_BUTTONS = """:is(button, input):is([name*=add-to-cart i], [name*=addtocart i], [id*=add-to-cart i],
    [id*=addtocart i], [class*=add-to-cart i], [class*=addtocart i], [class*=add_to_cart i], [name=add])"""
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


def buy_buttons(document: Document) -> list[Element]:
    """The buttons and links that put something in the basket, outside the site's frame."""

    def find() -> list[Element]:
        view = page_view(document)
        labels = (piece for piece in view.pieces if len(piece.text) <= _MAX_LABEL and not piece.zones & zones.FRAME)
        found = [piece.parent.closest("button, a") or piece.parent for piece in labels if _BUY.search(piece.text)]
        found += (e for e in document.tree.select("input[type=submit]") if _BUY.search(e.attr("value") or ""))
        found += (e for e in document.tree.select(_BUY_BUTTONS) if e.attr("type") != "hidden")
        return sorted(dict.fromkeys(e for e in found if e in view.spans), key=view.span)

    return document.memo(buy_buttons, find)


def own_button(document: Document) -> Element | None:
    """The first buy button from the headline on that is not a suggestion's."""
    view, first = page_view(document), headline_number(document) - _LINES_BEFORE
    shown = (b for b in buy_buttons(document) if not view.zones_of(b) & (zones.ASIDE | zones.HIDDEN))
    return next((button for button in shown if view.line_of(button) >= first), None)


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
