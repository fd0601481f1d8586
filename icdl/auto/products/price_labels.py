"""The words beside an amount, and in its markup, that say what kind of amount it is."""

import re
from collections.abc import Iterator

from pml.html.lexicon.names import PRICE_KINDS

_TAIL = r"\W{0,4}(?:[A-Z]{1,3}\W{0,2})?$"
_TAX = r"(?:vat|tax(?:es)?|gst|mwst|ust|i\.?v\.?a|btw|tva|moms|mva|alv|dph|ddv|pdv|pvn|pvm|áfa|kdv|ндс|пдв|ддс|φπα)"
_WITHOUT = r"(?:ex(?:cl|kl|c)?|eks?kl|excluding|without|before|plus|zzgl|ohne|sin|sem|senza|hors|zonder|utan|uden|uten"
_WITHOUT += r"|bre?z|bez|be|f[ăa]r[ăa]|без|χωρίς)"
_UNTAXED = (
    rf"(?:(?:\b{_WITHOUT}|\+)\.? ?(?:\d\d? ?% ?)?{_TAX}|\b{_TAX}\.? (?:escl\w*|exclu\w*|no incl\w*|hariç|nélkül)"
    r"|\bnett[oó]|(?-i:\bHT))\b|税抜き?|税別|未稅"
)
_MEASURE = r"(?:\d+ ?)?(?:kg|g|l|ml|cl|oz|fl|lb|100|lit\w+|kilo|count|serving|кг)\b"
_BEFORE = {
    "former": r"\b(?:was|were|rrp|msrp|srp|m\.?r\.?p|uvp|pvpr|statt|vorher|bisher|avant|antes|prima|adviesprijs"
    r"|valued? at|worth|prp|původn\w+(?: cena)?|(?:stara|redna) ci?j?ena|cena (?:katalogowa|regularna)|pre[țt] vechi"
    r"|ord(?:\.|inarie) ?pris|førpris|normalpris|prezzo di listino|prix barré|eski fiyat|eredeti ár"
    r"|compared?(?: at| to)?|(?:list|old|original|retail|previous|typical|market) price|originally|prezzo consigliato"
    rf"|prix conseillé|precio anterior|старая цена)\b{_TAIL}|(?:原價|原价|市價|定價|定価|建議售價|市场价|정가){_TAIL}",
    "regular": rf"\b(?:reg(?:ular)?\.?(?: price)?|normaler preis|prix (?:habituel|normal)|precio habitual){_TAIL}",
    "current": r"\b(?:now|sale|price|only|jetzt|nur|preis|prix|precio|preço|prezzo|prijs|pris|cena|цена|por)"
    rf"{_TAIL}|(?:特價|售價|網路價|優惠價|促銷價|价格|售价|価格|판매가){_TAIL}",
    "instalment": r"(?:\b\d+ ?[x×](?: de| of| sem juros de)?|(?:payments?|instal+ments?|raten|rate|cuotas|parcelas) \w+"
    rf"|\brat[aăy](?: \w+){{0,3}}|taksit\w*|as low as|monthly|financ\w+(?: \w+)?|mensualités de){_TAIL}",
    "saving": r"(?:\b(?:save|saving|savings|discount|spar\w+|économi\w+|ahorr\w+|risparmi\w*|poup\w+|скидка|экономия"
    r"|u[šs]etř\w+|oszczędz\w+|prihran\w+|ušted\w+|economi[sz]\w+|bespaar\w*"
    rf"|coupon|earn|gift card|extra|up to)|^[-−+]|\([-−+]|省){_TAIL}",
    "delivery": r"\b(?:shipping|delivery|postage|orders?|over|above|spend|versand\w*|livraison|envío|portes|frete"
    r"|spedizione|doprava|dosta[vw]\w+|livrare|frakt|kargo|verzend\w+|доставк\w+|warranty|protection|subtotal|total"
    rf"|deposit|[ée]co-?(?:part\w*|taxe))\b.{{0,30}}$|(?:運費|滿|满|送料){_TAIL}",
    "unit": rf"\b(?:grundpreis|(?:price|prix|preis|precio|prezzo|cena) (?:per|au|pro|por|al|za) {_MEASURE}){_TAIL}",
    "untaxed": rf"(?:{_UNTAXED}){_TAIL}",
    # Not everyone pays it, or not for a new one, or not today.
    "conditional": r"(?:\b(?:(?:club|members?|loyalty|subscri\w+|invoice|dealer|wholesale|trade-in)\W{0,2}s? price"
    r"|(?:used|refurbished|pre-owned|gebraucht|d'occasion)(?: \w+)? (?:from|ab|dès)|buy used|subscribe (?:&|and) save"
    r"|(?:open[- ]box|refurbished|pre-owned|b-ware|b-stock|used)(?: price| for| from)?"
    r"|with (?:code|coupon|trade-in)|mitgliederpreis|prix (?:adhérent|membre)"
    r"|(?:[2-9]|\d\d)\+? (?:or more )?(?:for|für|pour|voor)|ab (?:[2-9]|\d\d+) (?:stück|stk))"
    rf"|\b30\W(?:days?|tage|jours|d[ií]as|giorni|dagen|dagar|dn[iíe]|zile)\D{{0,25}}|會員價|会员价){_TAIL}",
}
_AFTER = {
    "instalment": r"\W{0,3}(?:/ ?|per |a |pro |par |al |por |в )(?:mo\b|month|mth|week|wk|monat|mois|mes|mês|мес)"
    r"|\W{0,3}(?:mtl|monthly|monatlich|[x×] ?\d|with (?:klarna|afterpay|affirm)|sem juros|/月)",
    "saving": r"\W{0,3}(?:off|discount|rabatt|gespart|de (?:réduction|descuento|desconto)|di sconto|korting"
    r"|cashback)\b",
    "delivery": r"\W{0,3}(?:shipping|delivery|postage|versand|de livraison|de envío|di spedizione|or more|minimum"
    r"|pfand|deposit|(?:d['’])?[ée]co-?(?:part\w*|taxe))\b",
    "unit": rf"\W{{0,2}}(?:/|per |pro |je |le |al |за )\s?{_MEASURE}",
    "untaxed": rf"\W{{0,3}}(?:{_UNTAXED})(?!\.? ?:)",
    "conditional": r"\W{0,3}(?:for (?:\w+ )?(?:members|subscribers)|with (?:code|coupon|trade-in)|für mitglieder)\b",
}
_BEFORE_PATTERNS = {sign: re.compile(words, re.IGNORECASE) for sign, words in _BEFORE.items()}
_AFTER_PATTERNS = {sign: re.compile(words, re.IGNORECASE) for sign, words in _AFTER.items()}
MAX_LABEL = 50
WORD_SIGNS = frozenset({*_BEFORE, *_AFTER, *PRICE_KINDS})


def signs_before(text: str) -> Iterator[str]:
    label = text[-MAX_LABEL:]
    return (sign for sign, pattern in _BEFORE_PATTERNS.items() if label and pattern.search(label))


def signs_after(text: str) -> Iterator[str]:
    label = text[:MAX_LABEL]
    return (sign for sign, pattern in _AFTER_PATTERNS.items() if label and pattern.match(label))


def signs_in_names(names: frozenset[str]) -> Iterator[str]:
    return (sign for sign, words in PRICE_KINDS.items() if words & names)
