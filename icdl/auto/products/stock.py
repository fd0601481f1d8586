"""What a page shows of its product's stock, and how that stands beside its button and its embedded data."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from turbohtml import Element

from icdl.auto.page.headline import headline, headline_number
from icdl.auto.products.buy_box import LINES_BEFORE, in_cards, own_button
from icdl.auto.products.offers import GONE, availability_name
from icdl.auto.products.variants import SOURCES, offers_of
from pml.document import Document
from pml.html import zones
from pml.html.view import Line, Piece, joined, page_view
from pml.nodes import Excerpt

_STOCK = {
    "OutOfStock": r"out[ -]of[ -]stock|sold[ -]?out|(?:currently|temporarily) (?:unavailable|not available)"
    r"|no longer available|^unavailable|^not available|not in stock|ausverkauft|nicht (?:mehr )?(?:verfügbar|lieferbar"
    r"|auf lager|vorrätig)"
    r"|vergriffen|rupture de stock|épuisé|indisponible|agotado|sin stock|no disponible|esgotado|indisponível|sem stock"
    r"|fora de estoque|esaurito|non (?:è )?disponibile|uitverkocht|niet (?:meer )?(?:op voorraad|leverbaar)|niedostępny"
    r"|vyprodáno|slutsåld|slut i lager|udsolgt|utsolgt|loppuunmyyty|elfogyott|stoc epuizat|tükendi|stokta yok"
    r"|нет в наличии|нет в продаже|распродан|немає в наявності|изчерпан|售完|售罄|缺貨|缺货|无货|在庫切れ"
    r"|売り切れ|품절|hết hàng|brak (?:w magazynie|na stanie|towaru)|wyprzedan|vypredané|nedostupn[éýoa]|ra[sz]prodano"
    r"|(?:non|plus) disponible|fuera de stock|sin existencias|sem estoque|tillfälligt slut|loppu varastosta"
    r"|нет на складе|закончился|відсутній|ikke tilgængelig|mevcut değil|tidak tersedia|完売|매진|补货中|補貨中"
    r"|indisponibil|išparduota|εξαντλ|μη διαθέσιμο|stok habis|สินค้าหมด|אזל|ناموجود|غير متوفر|نفدت الكمية"
    r"|在庫(?:なし|無し|がありません)|品切れ|入荷待ち|(?:bald|demnächst|in kürze) wieder (?:verfügbar|lieferbar)"
    r"|victime de son succès|^coming soon$",
    "Discontinued": r"discontinued|снят с производства",
    "PreOrder": r"^pre-?order|vorbestell|précommander?|предзаказ|pré-?venda|preventa|preordin[ae]"
    r"|予約(?:受付中|商品|販売|する)|^dieses produkt erscheint am|^available (?:to|for|on) pre-?order",
    "BackOrder": r"(?:on|for) back-?order|back-?ordered",
    "InStock": r"(?<!back )\bin[ -]stock|auf lager|sofort (?:lieferbar|verfügbar)|vorrätig|en stock|em (?:stock"
    r"|estoque)"
    r"|^available(?: now| online| to order(?: online)?)?\W*$|\bonly [1-9]\d* (?:items? )?left|^lieferbar|dobavljivo"
    r"|^disponib(?:le|ile|ilità immediata)\W*$|^disponível|op voorraad|skladem|\bi lager|på lager|varastossa|raktáron"
    r"|skladom|na zal[oi][gh]i|w magazynie|stokta|în stoc|в наличии|в наявності|有货|現貨|在庫あり"
    r"|残り(?:[1-9]\d*[点個]|わずか)|\bnoch [1-9]\d* (?:stück )?verfügbar|sofort versandfertig",
}
_STOCK_PATTERNS = {name: re.compile(words, re.IGNORECASE) for name, words in _STOCK.items()}
# What stands before the words for "in stock" to deny them.
_DENIAL = re.compile(
    r"(?i)(?:(?<![\w.,])(?:0|no|not|non|não|pas|plus|niet|nicht|kein\w*|nie|není|nejsou|ni|nije|nema|nu|ikke|inte|ej|ei"
    r"|nincs|не|нет|нема\w?) (?:(?:je|este|está|è|e|mai|mehr|meer|más|longer|currently|yet|items?|units?) ){0,2})$"
)
# What holds for one size or one branch says nothing of the product.
_CONDITION = re.compile(
    r"(?i)\b(?:if|when|once|wenn|falls|variant|some|show|hide|sizes?|colou?rs?|größe|taille|stores?|filiale|magasin"
    r"|collect(?:ion)?|pick[ -]?up|almost|nearly|before|never|bientôt)\b|^fast $|\?"
)
_FILLER = re.compile(
    r"(?i)\b(?:sorry|this|the|item|product|is|has|been|are|we|currently|temporarily|now|online|availability|status"
    r"|stock|leider|derzeit|zurzeit|dieser|artikel|ist|ce|cet|produit|article|est|actuellement|en|produto|em)\b|[\W\d]+"
)
_NOTIFY = re.compile(r"(?i)(?:notify|e-?mail|alert) me (?:when|once) (?:it(?: is|['’]s) )?(?:available|back|in stock)")
_NAMED_GONE = ":is(.stock, .availability):is(.out-of-stock, .outofstock, .unavailable)"
_OPTIONS = "select, label, [role=radio], [role=option], [class*=swatch i]:not(form, body)"
_MAX_NOTICE, _MAX_OTHER_WORDS = 70, 2
# Stock is told within so many lines of the headline, and a notice that decides within fewer, or by the button.
_LINES_AFTER, _CLOSE_LINES, _BELOW_BUTTON = 70, 25, 6
# The stated terms that a notice may be the plain words for.
_FINER_TERMS = {
    "OutOfStock": {"SoldOut", "Discontinued", "BackOrder", "PreOrder"},
    "InStock": {"LimitedAvailability", "OnlineOnly", "InStoreOnly"},
    "PreOrder": {"PreSale"},
}


@dataclass(frozen=True)
class _Notice:
    """A plain one says little else. A close one stands by the headline or the button."""

    term: str
    element: Element
    is_plain: bool
    is_close: bool


def _stock_in(text: str) -> tuple[str, int] | None:
    """schema.org's term for what a text says, and the number of its other words."""
    for term, pattern in _STOCK_PATTERNS.items():
        if found := pattern.search(text):
            before, after = text[: found.start()], text[found.end() :]
            if _CONDITION.search(before) or _CONDITION.search(after):
                return None
            others = len(_FILLER.sub(" ", f"{before} {after}").split())
            return "OutOfStock" if term == "InStock" and _DENIAL.search(before) else term, others
    return None


def can_be_bought(document: Document) -> bool:
    button = own_button(document)
    if button is None or button.attr("disabled") is not None or button.attr("aria-disabled") == "true":
        return False
    said = _stock_in(page_view(document).text(button) or button.attr("value") or "")
    return "disabled" not in (button.attr("class") or "").split() and not (said and said[0] in GONE)


def _is_spare_badge(element: Element) -> bool:
    """Themes write every badge that a price can have, and show those that its holder's class calls for."""
    holder = element.parent
    if "badge" not in (element.attr("class") or "") or type(holder) is not Element:
        return False
    return len(holder.select("[class*=badge]")) > 1 and not re.search("sold|stock", holder.attr("class") or "")


def _texts(document: Document, line: Line) -> Iterator[list[Piece]]:
    """A line's shown texts. Each button or link is one of its own."""
    shown = (piece for piece in page_view(document).pieces[line.start : line.end] if not piece.zones & zones.HIDDEN)
    yield from (list(pieces) for _, pieces in groupby(shown, lambda piece: piece.parent.closest("a, button")))


def _notices(document: Document) -> Iterator[_Notice]:
    view, number, button = page_view(document), headline_number(document), own_button(document)
    below = -1 if button is None else view.line_of(button) - number
    last = number + (below + _BELOW_BUTTON if below > 0 else _CLOSE_LINES)
    named = {view.line_of(element) for element in document.tree.select(_NAMED_GONE) if view.size(element)}
    first = max(number - LINES_BEFORE, 0)
    if button is not None and button.tag == "input" and (said := _stock_in(button.attr("value") or "")):
        yield _Notice(said[0], button, said[1] <= _MAX_OTHER_WORDS, is_close=True)
    for at, line in enumerate(view.lines[first : number + _LINES_AFTER], first):
        if len(line.text) > 2 * _MAX_NOTICE or line.zones & (zones.ASIDE | zones.HIDDEN | zones.LINK):
            continue
        if line.start in in_cards(document) or line.parent.closest(_OPTIONS):
            continue
        for pieces in _texts(document, line):
            text, element = joined(pieces), pieces[-1].parent
            # It may be there for one size, so it counts only where nothing else tells.
            if button is None and _NOTIFY.match(text) and element.closest("a, button"):
                yield _Notice("OutOfStock", element, is_plain=False, is_close=at <= last)
            said = _stock_in(text) if len(text) <= _MAX_NOTICE else None
            said = said or (("OutOfStock", 0) if at in named and element.closest(_NAMED_GONE) else None)
            if not said or pieces[0].zones & zones.LINK or _is_spare_badge(element):
                continue
            # Other buttons are those of sizes, or wait for a size that is gone to be picked.
            control = element.closest("a, button")
            if control is None or control == button or (not said[1] and not can_be_bought(document)):
                yield _Notice(said[0], element, said[1] <= _MAX_OTHER_WORDS, at <= last)


def _notice(document: Document) -> _Notice | None:
    def find() -> _Notice | None:
        found = list(_notices(document))
        plain = [notice for notice in found if notice.is_plain and notice.is_close]
        if len({notice.term in GONE for notice in plain}) > 1:
            # Both stand ready for a script to choose, or they are those of variants.
            return None
        first = next(iter(plain or found), None)
        return None if first and not plain and first.term in GONE and can_be_bought(document) else first

    return document.memo(_notice, find)


def shown_stock(document: Document) -> Excerpt | None:
    """What the first notice of stock near the headline says, by schema.org's term for it."""
    notice = _notice(document)
    return Excerpt.of(notice.term, notice.element) if notice else None


def stock_standing(document: Document) -> str:
    """`firm` for a notice that outweighs embedded data, and `contested` for one that the buy button denies."""
    notice = _notice(document)
    # "In stock" often goes on to the day of delivery, and then needs the button's support.
    if not (notice and notice.is_close and (notice.is_plain or (notice.term == "InStock" and can_be_bought(document)))):
        return ""
    stated = [{offer.availability for offer in offers_of(document, source)} - {""} for source in SOURCES]
    terms, is_gone = set[str]().union(*stated), notice.term in GONE
    # Where variants differ, the notice is that of the one which the page opens with.
    if any(own & GONE and own - GONE for own in stated) or terms & _FINER_TERMS.get(notice.term, set()):
        return ""
    if is_gone:
        return "contested" if can_be_bought(document) and not terms & GONE else "firm"
    return "contested" if terms & GONE and not can_be_bought(document) else "firm"


def marked_stock(document: Document) -> Excerpt | None:
    """From microdata that has no whole item, or from the class of the element that holds the headline."""
    marked = document.tree.select("[itemprop=availability]")
    terms = {availability_name(one.attr("href") or one.attr("content") or ""): one for one in marked}
    if len(marked) == 1 and "" not in terms and page_view(document).span(marked[0])[0] not in in_cards(document):
        return Excerpt.of(*terms.popitem())
    line = headline(document)
    holder = line.parent.closest(".product:is(.instock, .outofstock, .onbackorder)") if line else None
    names = (holder.attr("class") or "").split() if holder is not None else []
    term = next(filter(None, (availability_name(name.removeprefix("on")) for name in names)), "")
    return Excerpt.of(term, holder) if holder is not None and term else None
