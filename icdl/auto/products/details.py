"""A product's name, brand and specifications."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from turbohtml import Element

from icdl.auto.page.amounts import names_around
from icdl.auto.page.headline import given_titles, headline, headline_number, squeezed
from icdl.auto.page.labels import labelled
from icdl.auto.page.subject import PRODUCT_TYPES, subject
from icdl.auto.rows import row
from icdl.values.finders import prices_in
from pml.document import Document
from pml.html import zones
from pml.html.view import Piece, page_view
from pml.nodes import AnyNode, Excerpt

_MAX_NAME, _MAX_VALUE, _MAX_SPECIFICATIONS, _MAX_PRICE = 50, 250, 200, 20
_LEAST_PAIRS = 2
_LIST_WORDS = ("spec", "attribute", "characteristic", "feature", "detail", "propert")
_DETAILS = ", ".join(f"[class*={word} i], [id*={word} i]" for word in _LIST_WORDS)
_BRAND_WORD = (
    r"(?:brand(?: name)?|manufacturer|marke|hersteller|marque|fabricante?|marca|merk|marka|značka|producent"
    r"|proizvajalec|výrobce|бренд|производитель|品牌)"
)
_BRAND = re.compile(rf"(?i)^{_BRAND_WORD}\s*(?:[:：]|$)")
_BRAND_LABEL = re.compile(rf"(?i)^.{{0,40}}\b{_BRAND_WORD} ?[:：] ?")
_SUBTITLE = "small, [class*=subtitle i], [class*=sub-title i], [class*=subhead i], [class*=tagline i], [class*=badge i]"
_LEAST_NAME, _SHORT_NAME, _MAX_PIECES = 4, 4, 30  # in letters, in words, and in texts
_SIZE = re.compile(r"(?i)(?:(?:uk|us|eu|size) )?(?:[2-6]?x{0,4}[sl]|m|small|medium|large|\d[\d.,/ ½-]*)(?: ?[(/].*)?")
_SIZE_CHART = re.compile(r"(?i)siz(?:e|ing)[-_ ]?(?:chart|guide|table)|größentabelle|guide des tailles|guía de tallas")
_CHART_LEVELS = 4
_OF_THE_SHOP = re.compile(
    r"(?i)(?:tel(?:e(?:ph|f)one?)?|fax|e-?mail|(?:shipping|delivery)(?: fee| costs?| time)?|payments?|versand|livraison"
    r"|付款方式|優惠活動|運 ?費)\.?"
)


def _is_in_title(document: Document, text: str) -> bool:
    return any(squeezed(text) in squeezed(title) for title in given_titles(document))


def shown_name(document: Document) -> Excerpt | None:
    """The headline, without a subtitle, a code or a badge that it holds and that the page's title lacks."""
    if (line := headline(document)) is None:
        return None
    view, heading = page_view(document), line.parent.closest("h1, h2, h3")
    start, end = (line.start, line.end) if heading is None else view.span(heading)
    pieces = [piece for piece in view.pieces[start:end] if not piece.zones & zones.HIDDEN] or view.pieces[start:end]
    titled = [piece for piece in pieces[:_MAX_PIECES] if _is_in_title(document, piece.text)]
    has_name = sum(len(squeezed(piece.text)) for piece in titled) >= _LEAST_NAME
    size = sum(len(piece.text) for piece in pieces)

    def is_extra(piece: Piece) -> bool:
        marked = piece.parent.closest(_SUBTITLE)
        if marked is not None and view.size(marked) < size:
            return piece not in titled
        # The heading's own text is the name, whatever the title says. So is a model, a size or a short name's brand.
        if not has_name or len(pieces) > _MAX_PIECES or piece in titled or piece.parent.closest("sup, sub, a"):
            return False
        if pieces.index(piece) < pieces.index(titled[0]):
            return piece.parent != heading and sum(len(one.text.split()) for one in titled) > _SHORT_NAME
        is_apart = piece.line > titled[-1].line or (piece.parent != heading and not re.search(r"\d", piece.text))
        return is_apart and pieces.index(piece) > pieces.index(titled[-1])

    kept = [piece for piece in pieces if not is_extra(piece)] or pieces
    name = kept[0].text
    for before, piece in pairwise(kept):
        # Only a style sheet parts `oak` from `235 cm`.
        is_size = piece.parent.tag == "span" and name[-1].isalpha() and piece.text[0].isdigit()
        name += " " * (piece.spaced or piece.line != before.line or is_size) + piece.text
    return Excerpt.of(name, line.parent)


def plain_brand(text: str) -> str:
    """A marked-up link can hold its label too, as in `More of the brand: Hob`."""
    return _BRAND_LABEL.sub("", text)


def labelled_brand(document: Document) -> Excerpt | None:
    return next((text for text in labelled(document, _BRAND) if 1 < len(text) <= _MAX_NAME), None)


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
    colons = (piece.parent.closest("li") for piece in view.pieces if ":" in piece.text or "：" in piece.text)
    for item in dict.fromkeys(item for item in colons if item is not None and view.size(item) <= _MAX_VALUE):
        parts, holder = re.split(r": |：", view.text(item)), item.parent
        if len(parts) == _LEAST_PAIRS and type(holder) is Element and holder.closest(_DETAILS):
            yield item, parts[0], parts[1]


def _is_size_chart(document: Document, holder: Element, names: list[str]) -> bool:
    """By its rows, by the names of the elements around it, or by the line above it."""
    if sum(bool(_SIZE.fullmatch(name)) for name in names) * 2 > len(names):
        return True
    view, words = page_view(document), names_around(holder, _CHART_LEVELS)
    if "sizechart" in words or ("size" in words and words & {"chart", "guide"}):
        return True
    above = view.lines[max(view.line_of(holder) - 1, 0) :][:2] if view.size(holder) else []
    return any(line.zones & zones.HEADING and _SIZE_CHART.search(line.text) for line in above)


def _is_specification(name: str, value: str) -> bool:
    """A question is none, nor is a price, a seller's offer or how to reach the shop."""
    if not (len(name) <= _MAX_NAME and 0 < len(value) <= _MAX_VALUE and re.match(r"\W*[^\W\d]", name)):
        return False
    if name.endswith("?") or _OF_THE_SHOP.fullmatch(name):
        return False
    return not any(found.start() == 0 for found in prices_in(value[:_MAX_PRICE]))


def shown_specifications(document: Document) -> list[str]:
    """The pairs of a name and a value below the headline: in tables, in definition lists, and in lists of details."""
    view, first = page_view(document), headline_number(document)
    groups: dict[AnyNode | None, list[tuple[Element, str, str]]] = defaultdict(list)
    for element, name, value in sorted(_pairs(document), key=lambda pair: view.span(pair[0])):
        if not view.zones_of(element) & zones.ASIDE and view.line_of(element) > first:
            groups[element.closest("table, dl, ul, ol")].append((element, name.rstrip(" :：\u200e\u200f"), value))
    found: dict[str, str] = {}
    for holder, pairs in groups.items():
        if type(holder) is not Element or not _is_size_chart(document, holder, [name for _, name, _ in pairs]):
            for element, name, value in pairs:
                if _is_specification(name, value):
                    found.setdefault(name, row(element, name=name, value=value))
    return list(found.values())[:_MAX_SPECIFICATIONS] if len(found) >= _LEAST_PAIRS else []
