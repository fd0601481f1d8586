"""The numbers that describe each block. A share is a percentage, and a length is in characters."""

import re
from collections import Counter
from typing import Any, TypeAlias

import numpy as np

from pml.document import Document
from pml.html.blocks.boxes import Boxes, Flags, Numbers
from pml.html.blocks.layout import Layout
from pml.html.metadata.linked import linked_types
from pml.html.vocabulary import ADDRESS_WORDS, KINDS, STOCK_WORDS, kinds_of
from pml.rules.table import Table

Features: TypeAlias = dict[str, Any]
"""For each name, an array with a value for each block, or one value for them all."""

SHORT = 40
OPENING = 200
FAR = 999
_SENTENCE_ENDS = tuple('.!?:。！？：।؟"”’)')
_PRICE = re.compile(r"[$€£¥₹]")
_KIND = {name: bit for bit, name in enumerate(KINDS)}
_FRAME = [_KIND[name] for name in ("menu", "footer", "side", "overlay", "related", "advert", "social", "unseen")]
_NEVER_THE_PAGE = [_KIND[name] for name in ("footer", "overlay", "related", "review", "comment", "notice")]
_WRAPPERS = ("main", "article", "body", "content", "post", "product")
_LEVELS = ("parent", "grandparent", "region")
_SHAPES = {"p": 1, "ul": 2, "ol": 2, "dl": 2, "li": 2, "dd": 2, "dt": 2, "table": 3, "td": 3, "th": 3, "pre": 4}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_SCHEMA_TYPES = {
    "news": {"NewsArticle", "ReportageNewsArticle"},
    "article": {"Article", "BlogPosting", "NewsArticle", "TechArticle"},
    "product": {"Product", "ProductGroup"},
    "list": {"CollectionPage", "ItemList"},
    "thread": {"DiscussionForumPosting", "QAPage"},
}


def measure(document: Document, layout: Layout) -> Table:
    """Whole numbers, so that a rule's comparison means the same on the page as it did in fitting."""
    boxes, texts = Boxes(layout), [" ".join(block.text) for block in layout.blocks]
    page = _page(document)
    features = _text(texts) | _wording(document, boxes, texts) | _shape(layout, boxes) | page
    plain = boxes.own - boxes.own_linked
    prose = np.maximum(plain - SHORT, 0) * (1 - 0.9 * features["repeat"]) + 0.05 * plain
    features |= _names(layout, boxes, prose, features["heading"] == 1)
    is_aside = features["framed"] | (features["in-comment"] & (not page["page-thread"])) | features["in-review"]
    prose *= np.where(is_aside, 0.1, 1)
    features |= _prose(boxes, prose) | _landmarks(layout, boxes, prose)
    features |= (
        _headline(boxes, prose, features) | _summary(document, boxes, texts, prose) | _neighbours(boxes, features)
    )
    table = np.empty((len(features), len(texts)), dtype=np.float32)
    for row, values in zip(table, features.values(), strict=True):
        row[:] = values
    in_order = boxes.blocks.argsort()
    return Table([layout.blocks[place].element for place in in_order], list(features), table.round()[:, in_order])


def _share(part: Any, whole: Any) -> Any:
    return 100 * part / (whole + 1e-9)


def _text(texts: list[str]) -> Features:
    copies, first = Counter(texts), {text: place for place, text in reversed(list(enumerate(texts)))}
    rows = [
        (
            text.endswith(_SENTENCE_ENDS),
            text.endswith(("...", "…", "…]")),
            text.isupper(),
            copies[text],
            first[text] != place,
            len(text) < OPENING and _PRICE.search(text) is not None,
            text.count(". ") + text.count(", "),
        )
        for place, text in enumerate(texts)
    ]
    names = ("sentence", "cut-off", "capitals", "copies", "repeat", "price", "clauses")
    return dict(zip(names, np.array(rows, dtype=float).T, strict=True))


def _shape(layout: Layout, boxes: Boxes) -> Features:
    shapes = np.array([_SHAPES.get(block.tag, 0) for block in layout.blocks])
    features = {name: shapes == number for number, name in enumerate(("paragraph", "list", "table", "code"), start=1)}
    features |= {"heading": np.array([_HEADINGS.get(block.tag, 0) for block in layout.blocks])}
    features |= {"length": boxes.own, "linked": _share(boxes.own_linked, boxes.own)}
    box = boxes.blocks
    for level in _LEVELS:
        box = boxes.outer[box]
        features[f"{level}-length"] = boxes.length[box]
        features[f"{level}-linked"] = _share(boxes.linked[box], boxes.length[box])
        features[f"{level}-blocks"] = boxes.count[box]
    features["pieces"] = np.array([len(block.text) for block in layout.blocks])
    features["plain"] = np.array([not block.names.strip() for block in layout.blocks])
    features["pictures"] = np.bincount([place for _, place in layout.pictures], minlength=len(boxes.own) + 1)[:-1]
    features["page-length"] = boxes.length[0]
    features["path-blocks"] = np.bincount(boxes.path)[boxes.path]
    features["path-length"] = _share(np.bincount(boxes.path, boxes.own)[boxes.path], boxes.length[0])
    return features


def _page(document: Document) -> Features:
    """Each kind of page gets a point from its JSON-LD, one from its Open Graph type and one from its address."""
    types, shared = linked_types(document), document.tree.select_one("head > meta[property='og:type']")
    address = document.url.partition("?")[0].rstrip("/").lower()
    words, given = set(re.split(r"[/.]", address)), (shared and shared.attr("content")) or ""
    features: Features = {"page-depth": max(address.count("/") - 2, 0)}
    for kind in _SCHEMA_TYPES | ADDRESS_WORDS:
        signs = (
            types & _SCHEMA_TYPES.get(kind, set()),
            given.startswith(kind),
            words & set(ADDRESS_WORDS.get(kind, "").split()),
        )
        features[f"page-{kind}"] = sum(map(bool, signs))
    return features


def _flags(kinds: list[int]) -> Flags:
    packed = np.array(kinds, dtype="<u8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(packed, axis=1, count=len(KINDS), bitorder="little").view(bool)


def _names(layout: Layout, boxes: Boxes, prose: Numbers, is_h1: Flags) -> Features:
    named = _flags([kinds_of(box.tag, box.names) for box in layout.boxes])
    # A name on a box that holds most of the page, such as `sidebar-left`, describes the layout and not the box.
    held, has_h1 = _share(boxes.total(prose), prose.sum()), boxes.total(is_h1.astype(float)) > 0
    wide = np.repeat((held > np.where(has_h1, 30, 60))[:, None], len(KINDS), axis=1)
    wide[:, _NEVER_THE_PAGE] = (held > np.where(has_h1, 30, 97))[:, None]
    inside = boxes.within(named & ~wide) | _flags([kinds_of("", block.inline_names) for block in layout.blocks]).T
    under = boxes.within((named & wide)[:, [_KIND[kind] for kind in _WRAPPERS]])
    features: Features = {f"in-{kind}": inside[bit] for kind, bit in _KIND.items()}
    features |= {f"under-{kind}": row for kind, row in zip(_WRAPPERS, under, strict=True)}
    framed = inside[_FRAME].any(axis=0)
    return features | {"framed": framed, "page-framed": _share(boxes.own @ framed, boxes.length[0])}


def _prose(boxes: Boxes, prose: Numbers) -> Features:
    """How much prose lies around each block, and along its path."""
    totals, whole, own = boxes.total(prose), prose.sum(), boxes.own
    features: Features = {"page-prose": whole}
    box = boxes.blocks
    for level in _LEVELS:
        box = boxes.outer[box]
        features[f"{level}-prose"] = _share(totals[box], whole)
        features[f"{level}-prose-density"] = _share(totals[box], boxes.length[box])
    along = np.bincount(boxes.path, prose)
    features["path-prose"] = _share(along[boxes.path], whole)
    features["path-prose-density"] = _share(along, np.bincount(boxes.path, own))[boxes.path]
    on_lead = boxes.path == along.argmax()
    features["lead-before"], features["lead-after"] = on_lead.cumsum(), on_lead[::-1].cumsum()[::-1]
    running, lengths = np.concatenate(([0], prose.cumsum())), np.concatenate(([0], own.cumsum()))
    places = np.arange(len(own))
    spans = {"before": (np.maximum(places - 4, 0), places), "after": (places + 1, np.minimum(places + 5, len(own)))}
    for side, (start, end) in spans.items():
        features[f"prose-just-{side}"] = _share(running[end] - running[start], lengths[end] - lengths[start])
    features["prose-before"], features["prose-after"] = _share(running[:-1], whole), _share(whole - running[1:], whole)
    # The core has the most prose for its size. The nest has the most in its own children, as an article's body does.
    parents = boxes.outer[boxes.blocks]
    nested = np.bincount(parents, prose, len(totals)) + 0.4 * np.bincount(boxes.outer[parents], prose, len(totals))
    for name, best in (("core", (totals * totals / (boxes.length + 1)).argmax()), ("nest", nested.argmax())):
        meeting = boxes.meeting(int(best))
        features[f"in-{name}"] = meeting == best
        features[f"{name}-growth"] = _share(boxes.length[meeting], boxes.length[best])
        features[f"{name}-depth"] = boxes.depth[boxes.blocks] - boxes.depth[meeting]
    return features


def _landmarks(layout: Layout, boxes: Boxes, prose: Numbers) -> Features:
    """For a block outside the page's `main`, `article` or `articleBody`, the share of the prose that is inside."""
    marks = [
        (b.tag == "main" or " main " in b.names, b.tag == "article", "articleBody" in b.names) for b in layout.boxes
    ]
    rows = zip(("main", "article", "article-body"), boxes.within(np.array(marks)), strict=True)
    return {f"outside-{name}": ~row * _share(prose @ row, prose.sum()) for name, row in rows}


def _anchored(name: str, place: int | None, boxes: Boxes, prose: Numbers) -> Features:
    """How many blocks after the anchor each block stands, and what the smallest box around both holds."""
    if place is None:
        return {f"after-{name}": FAR, f"{name}-prose": 101, f"{name}-length": 101}
    meeting = boxes.meeting(int(boxes.blocks[place]))
    return {
        f"after-{name}": np.arange(len(prose)) - place,
        f"{name}-prose": _share(boxes.total(prose)[meeting], prose.sum()),
        f"{name}-length": _share(boxes.length[meeting], boxes.length[0]),
    }


def _headline(boxes: Boxes, prose: Numbers, features: Features) -> Features:
    merit = (features["heading"] == 1) * (np.minimum(boxes.own, SHORT) + SHORT * ~features["framed"])
    return _anchored("headline", int(merit.argmax()) if merit.any() else None, boxes, prose)


def _summary(document: Document, boxes: Boxes, texts: list[str], prose: Numbers) -> Features:
    """A page's description often quotes the start of its content."""
    metas = document.tree.select("head > meta:is([name=description], [property='og:description'])")
    quotes = {quote for meta in metas[:2] if len(quote := (meta.attr("content") or "")[10:40]) == 30}
    place = next((place for place, text in enumerate(texts) for quote in quotes if quote in text), None)
    return _anchored("summary", place, boxes, prose)


def _wording(document: Document, boxes: Boxes, texts: list[str]) -> Features:
    """Content tends to use the words of the page's title, and furniture the same few words on every site."""
    title, starts = (
        document.tree.select_one("title"),
        [text[:OPENING].lower().replace(":", " ").split() for text in texts],
    )
    topic = {word for word in (title.text if title else "").lower().replace(":", " ").split() if len(word) > 3}
    shared = np.array(list(map(len, map(topic.intersection, starts))))
    return {
        "stock": ~np.array(list(map(STOCK_WORDS.isdisjoint, starts))) & (boxes.own < OPENING),
        "topic": _share(shared, len(topic)),
        "path-topic": _share(np.bincount(boxes.path, shared > 0), np.bincount(boxes.path))[boxes.path],
        "parent-topic": _share(boxes.total(np.sign(shared)), boxes.count)[boxes.outer[boxes.blocks]],
    }


def _neighbours(boxes: Boxes, own: Features) -> Features:
    features: Features = {}
    for name in ("length", "linked", "heading", "stock"):
        padded = np.concatenate(([0], own[name], [0]))
        features[f"previous-{name}"], features[f"next-{name}"] = padded[:-2], padded[2:]
    places = np.arange(len(boxes.own))
    heading = np.maximum.accumulate(places * (own["heading"] > 0))
    features |= {f"section-{name}": own[name][heading] for name in ("heading", "stock", "linked")}
    features["parent-price"] = boxes.total(own["price"])[boxes.outer[boxes.blocks]]
    features["path-price"] = np.bincount(
        boxes.path, boxes.total(own["price"])[boxes.outer[boxes.outer[boxes.blocks]]] > 0
    )[boxes.path]
    return features
