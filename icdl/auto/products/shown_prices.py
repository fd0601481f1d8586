"""The signs by which the rules tell a product's own price from the other amounts on its page."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

from turbohtml import Element

from icdl.auto.page import zones
from icdl.auto.page.amounts import PRICE_WORDS, Amount, amounts, names_around
from icdl.auto.page.cards import shelves
from icdl.auto.page.headline import headline, headline_number
from icdl.auto.page.view import PageView, page_view
from icdl.auto.products.buying import own_button
from pml.document import Document
from pml.nodes import AnyNode

MAX_CANDIDATES = 40
_CLOSE_LINES, _NEAR_LINES, _LINES_ABOVE, _BUTTON_LINES = 12, 45, 8, 15
_SENTENCE = 70
_PAIR_PIECES = 8
_TAIL = r"\W{0,4}(?:[A-Z]{1,3}\W{0,2})?$"
_BEFORE = {
    "former": r"\b(?:was|were|rrp|msrp|srp|m\.?r\.?p|uvp|pvpr|statt|vorher|bisher|avant|antes|prima|adviesprijs"
    r"|valued? at|worth"
    r"|compare(?: at)?|(?:list|old|original|retail|previous|typical|market) price|originally|prezzo consigliato"
    rf"|prix conseillé|precio anterior|старая цена)\b{_TAIL}|(?:原價|原价|市價|定價|定価|建議售價|市场价|정가){_TAIL}",
    "regular": rf"\b(?:reg(?:ular)?\.?(?: price)?|normaler preis|prix (?:habituel|normal)|precio habitual){_TAIL}",
    "current": r"\b(?:now|sale|price|only|jetzt|nur|preis|prix|precio|preço|prezzo|prijs|pris|cena|цена|por)"
    rf"{_TAIL}|(?:特價|售價|網路價|優惠價|促銷價|价格|售价|価格|판매가){_TAIL}",
    "instalment": r"(?:\b\d+ ?[x×](?: de| of| sem juros de)?|(?:payments?|instal+ments?|raten|rate|cuotas|parcelas) \w+"
    rf"|as low as|monthly|financ\w+(?: \w+)?|mensualités de){_TAIL}",
    "saving": r"(?:\b(?:save|saving|savings|discount|spar\w+|économi\w+|ahorr\w+|risparmi\w*|poup\w+|скидка|экономия"
    rf"|coupon|earn|gift card|extra|up to)|^[-−+]|省){_TAIL}",
    "delivery": r"\b(?:shipping|delivery|postage|orders?|over|above|spend|versand\w*|livraison|envío|portes|frete"
    rf"|spedizione|verzend\w+|доставк\w+|warranty|protection|subtotal|total|deposit)\b.{{0,30}}$|(?:運費|滿|满"
    rf"|送料){_TAIL}",
    "untaxed": rf"\b(?:excl?\.?|excluding|without|ohne|sin) (?:vat|tax|gst|mwst|iva|btw){_TAIL}",
}
_AFTER = {
    "instalment": r"\W{0,3}(?:/ ?|per |a |pro |par |al |por |в )(?:mo\b|month|mth|week|wk|monat|mois|mes|mês|мес)"
    r"|\W{0,3}(?:mtl|monthly|monatlich|[x×] ?\d|with (?:klarna|afterpay|affirm)|sem juros|/月)",
    "saving": r"\W{0,3}(?:off|discount|rabatt|gespart|de (?:réduction|descuento|desconto)|di sconto|korting"
    r"|cashback)\b",
    "delivery": r"\W{0,3}(?:shipping|delivery|postage|versand|de livraison|de envío|di spedizione|or more|minimum)\b",
    "unit": r"\W{0,2}(?:/|per |pro |je |le |al |за )\s?(?:\d+ ?)?(?:kg|g|l|ml|cl|oz|fl|lb|100|lit\w+|kilo|count"
    r"|serving|кг)\b",
    "untaxed": r"\W{0,3}(?:(?:ex|excl?|excluding|exkl|zzgl|sin|\+)\.? ?(?:vat|tax|gst|mwst|iva|btw)|HT\b|netto)",
}
_BEFORE_PATTERNS = {sign: re.compile(words, re.IGNORECASE) for sign, words in _BEFORE.items()}
_AFTER_PATTERNS = {sign: re.compile(words, re.IGNORECASE) for sign, words in _AFTER.items()}
_MAX_LABEL = 50
_NAMES = {
    "former": "old was compare rrp msrp uvp previous before strike crossed former prev listprice oldprice",
    "regular": "regular original list retail standard normal",
    "current": "current sale final special now our actual selling new deal reduced promo offer main",
    "instalment": "installment installments instalment financing finance monthly klarna afterpay affirm",
    "saving": "save saving savings saved badge",
    "delivery": "shipping delivery warranty subtotal",
    "unit": "ppu",
}
_WORDS_OF_SIGN = {sign: frozenset(words.split()) for sign, words in _NAMES.items()}
_OF_ZONE = {
    zones.FRAME: "frame",
    zones.OTHERS: "suggested",
    zones.REVIEWS: "suggested",
    zones.HIDDEN: "hidden",
    zones.LINK: "linked",
    zones.STRUCK: "former",
    zones.CONTROL: "control",
}
# An amount with one of these signs is not what the product costs now.
_DISQUALIFYING = frozenset({"former", "instalment", "saving", "delivery", "unit", "frame", "card", "hidden", "prose"})
SIGNS = frozenset(
    {*_BEFORE, *_AFTER, *_OF_ZONE.values(), *_DISQUALIFYING, "named", "unmarked", "close", "near", "above", "far"}
    | {"by-button", "with-headline", "first", "reduced", "lower", "repeated"}
)


def _own_names(view: PageView, amount: Amount, among: list[Amount]) -> frozenset[str]:
    """The words in the names of the elements that hold this amount and no other."""
    others = [other.place for other in among if 0 < abs(other.place - amount.place) < _PAIR_PIECES]
    names: frozenset[str] = frozenset()
    node: AnyNode | None = amount.piece.parent
    while type(node) is Element and view.size(node) <= _MAX_LABEL:
        start, end = view.span(node)
        if any(start <= place < end for place in others):
            break
        names, node = names | names_around(node, 0), node.parent
    return names


def _written_signs(view: PageView, amount: Amount, among: list[Amount]) -> Iterator[str]:
    """The signs in an amount's markup and in the words beside it."""
    yield from (sign for zone, sign in _OF_ZONE.items() if amount.piece.zones & zone)
    before, after = amount.before[-_MAX_LABEL:], amount.after[:_MAX_LABEL]
    yield from (sign for sign, pattern in _BEFORE_PATTERNS.items() if pattern.search(before))
    yield from (sign for sign, pattern in _AFTER_PATTERNS.items() if pattern.match(after))
    names = _own_names(view, amount, among)
    yield from (sign for sign, words in _WORDS_OF_SIGN.items() if words & names)
    yield from ["prose"] * (len(amount.piece.text) > _SENTENCE)


def own_and_former(document: Document, among: list[Amount]) -> tuple[Amount | None, Amount | None]:
    """The price now and the earlier one, among the amounts of one record."""
    signs = {amount: set(_written_signs(page_view(document), amount, among)) for amount in among[:_PAIR_PIECES]}
    own = min((a for a in signs if not signs[a] & _DISQUALIFYING), key=lambda a: "regular" in signs[a], default=None)
    earlier = (a for a in signs if signs[a] & {"former", "regular"} and own and Decimal(a.value) > Decimal(own.value))
    return own, next(earlier, None)


class ShownPrices:
    """The amounts nearest to the headline, and the signs of each."""

    def __init__(self, document: Document) -> None:
        self.document, self.view = document, page_view(document)
        self.headline = headline_number(document)
        nearest = sorted(amounts(document), key=self._distance)[:MAX_CANDIDATES]
        self.signs = {amount: set(self._own_signs(amount)) for amount in sorted(nearest, key=lambda a: a.place)}
        self._compare()

    def _distance(self, amount: Amount) -> int:
        lines = amount.piece.line - self.headline
        return (lines if lines >= 0 else -3 * lines) + _NEAR_LINES * bool(amount.piece.zones & zones.ASIDE)

    @cached_property
    def _in_cards(self) -> set[int]:
        """The pieces of the cards that lead to other pages."""
        own, button = headline(self.document), own_button(self.document)
        spans = (self.view.span(card) for shelf in shelves(self.document) for card in shelf.cards)
        held = [own.start] if own else [] if button is None else [self.view.span(button)[0]]
        return {
            place for start, end in spans if not any(start <= at < end for at in held) for place in range(start, end)
        }

    @cached_property
    def _buy_box(self) -> range:
        """The pieces of the smallest element that holds the headline and a buy button, or else a price."""
        own, button = headline(self.document), own_button(self.document)
        if own is None:
            return range(0)
        after = (a.place for a in amounts(self.document) if a.place > own.start and not a.piece.zones & zones.ASIDE)
        goal = next(after, own.start) if button is None else self.view.span(button)[0]
        spans = (self.view.span(node) for node in own.parent.ancestors if type(node) is Element)
        return next((range(start, end) for start, end in spans if start <= goal < end), range(0))

    def _own_signs(self, amount: Amount) -> Iterator[str]:
        yield from _written_signs(self.view, amount, amounts(self.document))
        lines, button = amount.piece.line - self.headline, own_button(self.document)
        tests = {
            "named": bool(PRICE_WORDS & names_around(amount.piece.parent, 3)),
            "unmarked": not amount.is_marked,
            "card": amount.place in self._in_cards,
            "close": 0 <= lines <= _CLOSE_LINES,
            "near": 0 <= lines <= _NEAR_LINES,
            "above": -_LINES_ABOVE <= lines < 0,
            "far": not -_LINES_ABOVE <= lines <= 3 * _NEAR_LINES,
            "with-headline": amount.place in self._buy_box,
            "by-button": button is not None and 0 <= self.view.line_of(button) - amount.piece.line <= _BUTTON_LINES,
        }
        tests["far"] &= not (tests["with-headline"] and tests["by-button"])
        yield from (sign for sign, holds in tests.items() if holds)

    def _compare(self) -> None:
        """Add the signs that an amount has by its place among the others."""
        for amount, signs in self.signs.items():
            for other in self._neighbours(amount):
                theirs, is_lower = self.signs[other], Decimal(amount.value) < Decimal(other.value)
                if is_lower and theirs & {"former", "regular"} and not signs & _DISQUALIFYING:
                    signs.add("reduced")
                    theirs.add("former")
                elif is_lower and abs(other.piece.line - amount.piece.line) <= 1 and not theirs & _DISQUALIFYING:
                    signs.add("lower")
        eligible = [amount for amount, signs in self.signs.items() if not signs & _DISQUALIFYING]
        counts = Counter(amount.value for amount in eligible)
        for amount in eligible:
            self.signs[amount] |= {"repeated"} if counts[amount.value] > 1 else set()
        if first := next((a for a in eligible if self.signs[a] & {"near", "above"}), None):
            self.signs[first].add("first")

    def _neighbours(self, amount: Amount) -> list[Amount]:
        return [other for other in self.signs if other is not amount and abs(other.place - amount.place) < _PAIR_PIECES]

    @cached_property
    def of_node(self) -> dict[AnyNode, Amount]:
        """The amount that each text stands for. Of several in one text, that is the first which can be the price."""
        found: dict[AnyNode, Amount] = {}
        for amount in sorted(self.signs, key=lambda amount: bool(self.signs[amount] & _DISQUALIFYING)):
            found.setdefault(amount.piece.node, amount)
        return found

    def has_own_price(self) -> bool:
        """Whether an amount near the headline could be the price of what the page is about."""
        return any("first" in signs and not signs & {"linked", "suggested"} for signs in self.signs.values())

    def is_current(self, value: str) -> bool:
        """Whether the page shows this amount where nothing speaks against its being the price now."""
        return any(a.value == value and not s & (_DISQUALIFYING | {"far", "suggested"}) for a, s in self.signs.items())

    def is_only_former(self, value: str) -> bool:
        """Whether the page shows this amount near its headline, and never but as an earlier price."""
        own = [s for a, s in self.signs.items() if a.value == value and not s & {"card", "far", "frame", "hidden"}]
        return bool(own) and all("former" in signs for signs in own)

    def former(self, value: str) -> Amount | None:
        """The earlier, higher price that stands beside this one."""
        own = (
            a for a, signs in self.signs.items() if a.value == value and not signs & (_DISQUALIFYING | {"suggested"})
        )
        beside = (other for amount in own for other in self._neighbours(amount))
        earlier = (a for a in beside if "former" in self.signs[a] and not self.signs[a] & {"hidden", "card", "saving"})
        return next((amount for amount in earlier if Decimal(amount.value) > Decimal(value)), None)


def shown_prices(document: Document) -> ShownPrices:
    return document.memo(ShownPrices, lambda: ShownPrices(document))
