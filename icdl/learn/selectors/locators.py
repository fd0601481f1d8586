"""The tags that would read a value from its place, each with a cost: the lower, the longer it should last."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from turbohtml import Element, Text

from icdl.learn.selectors.json_paths import json_options
from icdl.learn.selectors.paths import NodePath, bare_hop, hops, paths_to, routes_down
from icdl.learn.selectors.places import Place, leaves_of
from icdl.model.template import Tag
from icdl.records.marks import link_signs, marks
from icdl.values.finders import is_month
from icdl.xpath.tables import TableError, grid_of
from pml.document import Document
from pml.html.lexicon.names import name_words
from pml.json_node import JsonNode
from pml.nodes import AnyNode, Attribute, ancestors_or_self
from pml.text import collapse
from pml.xpath import syntax as s
from pml.xpath.writer import write

MAX_LABEL = 50
_SHORTEST_SPELLED, _MOST_SPELLED_WORDS = 3, 30
_PATHS_A_PLACE = 40
_NORMALISED = s.Call("normalize-space")
_FIRST = s.Number("1")

_LOOSE_WORD = re.compile(r"^(?:[A-Z][^\W\d]+)? \(\.")
_BY_POSITION = re.compile(r"nth-of-type|\[\d+\](?!$)|\[[2-9]\]")
_COLONS = (":", "：")
_OWN_NUMBER = re.compile(r"(?:^|[ #])\d+$|^\d+ ")  # as in "No. 43", and not in "ISBN-13"
_SYNONYMS = [
    set(words.split())
    for words in (
        "name title headline",
        "brand manufacturer make",
        "author authors by writer byline",
        "date published posted released created",
        "phone tel telephone",
        "website web homepage",
        "company employer organization",
        "price cost",
        "gtin isbn ean upc",
        "image images",
    )
]
_AMOUNT = r"\d(?:[\d.,]*\d)?"
_MARKED_LABEL, _MARKED_PHRASE, _BARE_LABEL, _DOUBTFUL_LABEL = 0.9, 1.4, 2.4, 8.4
# What a place adds to a tag's cost: by the element around it, as an attribute that repeats a text, and by its names.
_INSIDE = {"h1": -0.7, "head": 1.2, "option": 1.5}
_LINK_ANYWHERE, _LINK_SIGN, _BY_FORM = 2.0, 0.9, 1.2
# What it costs to rely on words that one example can't show to be fixed, and on a name that is the value itself.
_UNPROVEN, _OWN_NAME = 1.2, 4.0
_LABEL_IS_NAME, _BEST_LABEL, _PARTLY_NAMED = -1.6, 0.6, 0.4
# `after` also takes a longer text that starts with its label, as "Color accent" does with "Color".
_EXACT_LABEL, _OPEN_LABEL = 0.7, 0.8
_BY_SYNONYM = 0.8
_OPTIONAL_SIGN = 1.05
_SIDE_ATTRIBUTE, _NAMED_ALIKE = 0.8, -0.4


class Locator(NamedTuple):
    """A tag's options. With `is_address`, it is for a field of type url."""

    css: str | None = None
    xpath: str | None = None
    after: str | None = None
    regex: str | None = None
    is_address: bool = False
    json_path: str | None = None
    variable: str | None = None
    json_ld: str | None = None

    @property
    def reads_json(self) -> bool:
        return bool(self.json_path or self.variable or self.json_ld)

    @property
    def is_by_label(self) -> bool:
        return bool(self.after) or "normalize-space() =" in (self.xpath or "")

    @property
    def is_by_position(self) -> bool:
        return bool(_BY_POSITION.search(self.css or self.xpath or self.json_path or ""))

    def names(self, field: str) -> bool:
        """Whether it says what it reads, so that its value is the field's by more than chance."""
        written = " ".join(filter(None, (self.css, self.xpath, self.after, self.json_path)))
        words = set(name_words(re.sub(r"@name\b|\[name=|\[href[^]]*", "", written).replace("h1", "heading title")))
        return not field_words(field).isdisjoint(words)

    def spells_out(self, value: str) -> bool:
        """Whether it has a page's own value in it, as `#Blue_kettle` or a regex for `akg-008` has, so no other fits."""
        words = re.findall(r"[^\W_]+", unquote(value).lower())
        if len("".join(words)) < _SHORTEST_SPELLED or len(words) > _MOST_SPELLED_WORDS:
            return False
        keys = re.sub(r"[\w@.]+(?=[^']*(?:'[^']*'[^']*)*$)", "", self.json_path or "")  # only its filters' texts
        written = re.findall(r"[^\W_]+", " ".join(filter(None, (self.css, self.xpath, self.after, keys))).lower())
        regex = (self.regex or "").replace(_AMOUNT, "0")
        is_in_regex = any(map(str.isalpha, value)) and form_of(value).replace(_AMOUNT, "0") in regex
        return is_in_regex or f" {' '.join(words)} " in f" {' '.join(written)} "

    def options(self) -> dict[str, str]:
        return {key: value for key, value in self._asdict().items() if isinstance(value, str)}

    def tag(self, content: str, *, many: bool = False, required: bool = False) -> Tag:
        return Tag.from_data({"content": content, "many": many, "required": required, **self.options()})


def spelled(selector: NodePath) -> Locator:
    return Locator(css=selector.css) if selector.css else Locator(xpath=selector.xpath)


def escaped(text: str) -> str:
    return re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)


def form_of(value: str) -> str:
    """A pattern for the value with any numbers in the places of its own."""
    return _AMOUNT.join(map(escaped, re.split(_AMOUNT, value)))


def is_measure(value: str) -> bool:
    """Whether the value is figures among words, as "27 mpg city" is, so that its form says what it is."""
    return (
        len(value) <= MAX_LABEL
        and bool(re.search(r"\d", value) and re.search(r"[^\W\d]{2}", value))
        and not any(map(is_month, re.findall(r"[^\W\d]{3,}", value)))
    )


def _patterns(value: str, text: str) -> Iterator[tuple[str, float]]:
    """Regular expressions that cut the value out of its text, by the words beside it or by its own form."""
    found = re.search(rf"(?<![0-9A-Za-z]){re.escape(value)}(?![0-9A-Za-z])", text)
    before, after = (text[: found.start()], text[found.end() :]) if found else text.split(value, 1)
    starts = [("^", 0.0)] if not before else []
    ends = [("$", 0.0)] if not after else []
    for size, cost in ((r"\w*\W*", 0.1), (r"\W+", 0.3), (r"(?:\w+\W+){2}", 0.5)):
        if (edge := re.search(f"{size}$", before[-60:])) and edge[0]:
            starts.append((form_of(edge[0]), cost + 0.4 * (edge[0] == " ")))
    # After the value, a mark such as a dash is more likely to stay than the word that follows it.
    for size, cost in ((r"\s*[^\w\s]\s?", 0.1), (r"\W*\w+", 0.2), (r"\W+", 0.7)):
        if edge := re.match(size, after):
            ends.append((form_of(edge[0]), cost))
    if not before and len(after) == 1:  # a sign, such as a heading's ¶, which may as well be missing
        yield f"^(.+?){escaped(after)}?$", _OPTIONAL_SIGN
    if not before and re.fullmatch(r" \([^()]*\)", after):  # a remark, which not every value has
        yield r"^(.+?)(?: \([^()]*\))?$", _OPTIONAL_SIGN
    for start, start_cost in starts:
        yield from ((f"{start}(.+?){end}", 1.2 + start_cost + end_cost) for end, end_cost in ends)
    if len(value) < 30 and re.search(r"\d", value) and not re.search(r"[^\W\d]{4}", value):
        form, bare = f"({form_of(value)})", re.fullmatch(_AMOUNT, value) is not None
        yield form, 1.8 if bare else 1.15
        yield from ((start + form, 1.1 + cost) for start, cost in starts if start != "^")
        yield from ((form + end, 1.1 + cost) for end, cost in ends if end != "$")


def is_label(text: str) -> bool:
    return (
        1 < len(text) <= MAX_LABEL and text.isprintable() and sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))
    )


def field_words(field: str) -> set[str]:
    """The words that a label, a class or a key may have for a field of this name."""
    own = set(name_words(field))
    return own.union(*(words for words in _SYNONYMS if words & own))


def _name_fit(field: str, text: str) -> float:
    """From 0 to 1. "Required education" fits `required_experience` less well than "Experience required" does."""
    own, words = name_words(field), set(name_words(text))
    shared = sum(1 if word in words else _BY_SYNONYM * bool(field_words(word) & words) for word in own)
    return shared / len(own) if own else 0.0


def _is_own_text(document: Document, text: str) -> bool:
    """Whether the text is, or opens, the page's heading or title, which the next page won't share."""
    titles = document.memo(_is_own_text, lambda: [collapse(e.text) for e in document.tree.select("head > title, h1")])
    return not text.endswith(_COLONS) and any(title == text or (" " in text and text in title) for title in titles)


def _label_cost(node: Text, text: str, following: str, varied: bool) -> float:
    """A text with no colon may be another value, unless it stayed the same while the examples varied."""
    marked, has_digits = text.endswith(_COLONS) or following.startswith(":"), any(map(str.isdigit, text))
    around = [element for element in islice(node.ancestors, 3) if isinstance(element, Element)]
    heads = any(e.tag in ("th", "dt", "label") for e in around) or "label" in name_words(around[0].attr("class") or "")
    is_phrase = len(text.split()) > 3 or has_digits
    if marked or (heads and (varied or not _OWN_NUMBER.search(text))):
        return _MARKED_PHRASE if is_phrase else _MARKED_LABEL
    return _DOUBTFUL_LABEL if is_phrase or not varied or any(e.tag == "a" for e in around) else _BARE_LABEL


def as_xpath_sees(text: str) -> s.Expr:
    return s.Literal(" ".join(filter(None, re.split(r"[ \t\r\n]+", text))))


def _by_label(
    document: Document, place: Place, scope: Element | None, field: str, varied: bool
) -> Iterator[tuple[Locator, float]]:
    """Dome's labels and guards, and paths from an element that starts with a label."""
    leaves, node = leaves_of(document), place.node
    start = leaves.start(node)
    before = range(start - 1, max(start - 9, leaves.start(scope) - 1 if scope else -1), -1)
    earlier = [number for number in before if leaves.texts[number].strip(": ")]
    for distance, number in enumerate(earlier):
        label, text = leaves.nodes[number], leaves.texts[number]
        fit, next_text = _name_fit(field, text), "".join(leaves.texts[number + 1 : number + 2])
        if not is_label(text) or (not varied and not fit and _is_own_text(document, text)):
            continue
        cost = _label_cost(label, text, next_text, varied)
        if fit and cost >= _BARE_LABEL and _name_fit(text, field) < _BY_SYNONYM:
            cost = _BARE_LABEL  # it may be a heading, as "Company overview" is
        elif fit:
            cost = max(min(cost, _BARE_LABEL) + _LABEL_IS_NAME, _BEST_LABEL) + _PARTLY_NAMED * (1 - fit)
        is_word = not distance and text.isalpha() and not next_text.startswith(_COLONS)
        opening_cost = _OPEN_LABEL * (is_word and any(other.startswith(f"{text} ") for other in leaves.texts))
        says_it = s.Binary("=", _NORMALISED, as_xpath_sees(label.data))
        if not distance and not isinstance(node, Attribute):
            if isinstance(node, Text):
                yield Locator(after=text), cost + opening_cost
                following = s.Step("following", "text()", (_NORMALISED, _FIRST))
                exact = s.path(s.Root(), s.ANYWHERE, s.Step("child", "text()", (says_it,)), following)
                yield spelled(NodePath(exact)), cost + _EXACT_LABEL
            elif isinstance(node, Element):
                yield from (
                    (Locator(css=hop.css, after=text), cost + opening_cost + 0.2 + hop.cost / 10)
                    for hop in hops(node, 1)
                    if hop.css
                )
        element = node if isinstance(node, Element) else node.parent
        row = next((a for a in label.ancestors if a in set(ancestors_or_self(node))), None)
        if isinstance(row, Element) and isinstance(element, Element) and leaves.start(row) == number:
            first_text = s.Step("descendant", "text()", (_NORMALISED, _FIRST, says_it))
            hop = bare_hop(row)
            anchor = NodePath(s.path(s.Root(), s.ANYWHERE, s.Step("child", hop.test, (*hop.predicates, first_text))))
            for path in routes_down(anchor, row, node):
                yield spelled(path), cost + 0.6 + path.cost / 2 + 0.1 * distance


def _by_link(node: AnyNode, varied: bool) -> Iterator[tuple[Locator, float]]:
    """A link by the kind of page that it leads to, as in `a[href*="/genre/"]`. One example can't show what is fixed."""
    if not isinstance(node, Element) or node.tag != "a":
        return
    around = (hop for above in islice(node.ancestors, 4) if isinstance(above, Element) for hop in hops(above, 1)[:-1])
    starts = [("", _LINK_ANYWHERE), *((f"{hop.css} ", hop.cost) for hop in islice(around, 2) if hop.css)]
    for number, sign in enumerate(link_signs(node.attr("href") or "")):
        for start, cost in starts:
            yield Locator(css=f'{start}a[href*="{sign}"]'), cost + _LINK_SIGN + _UNPROVEN * (number and not varied)


def _hint(node: AnyNode, field: str) -> float:
    """How much likelier a place is for the names around it and the kind of element that it is."""
    elements = [e for e in islice(ancestors_or_self(node), 4) if isinstance(e, Element)]
    tags = {element.tag for element in elements}
    hint = next((cost for tag, cost in _INSIDE.items() if tag in tags), 0.0)
    hint += _SIDE_ATTRIBUTE * (isinstance(node, Attribute) and node.name in ("alt", "title", "value", "onclick"))
    names = " ".join(mark.value for element in elements[:2] for mark in marks(element))
    return hint + _NAMED_ALIKE * _name_fit(field, names)


def locators(
    document: Document, place: Place, value: str, scope: Element | JsonNode | None, field: str, varied: bool
) -> dict[Locator, float]:
    if isinstance(place.node, JsonNode):
        ways = json_options(document, place.node, scope if isinstance(scope, JsonNode) else None, field, varied)
        cheapest_last = sorted(ways, key=lambda way: -way[1])
        return {Locator(is_address=place.is_address, **options): cost for options, cost in cheapest_last}
    assert not isinstance(scope, JsonNode)
    paths = sorted(paths_to(place.node, scope), key=lambda selector: selector.cost)
    found = [(spelled(path), path.cost) for path in (*paths[:_PATHS_A_PLACE], *paths[-1:])]
    found += _by_label(document, place, scope, field, varied)
    found += _by_link(place.node, varied)
    if place.text == value and not place.is_address and is_measure(value):
        best = sorted(found, key=lambda pair: pair[1])[:4]
        found += [
            (locator._replace(regex=f"^{form_of(value)}$"), cost + _BY_FORM + _UNPROVEN * (not varied))
            for locator, cost in best
        ]
    if place.is_address:
        found = [(locator._replace(is_address=True), cost) for locator, cost in found]
    elif place.text != value:
        best = sorted(found, key=lambda pair: pair[1])[:8]
        patterns = list(_patterns(value, place.text))
        if not varied:  # the words around a value in a heading or a sentence are likely to be the page's own
            patterns = [(regex, cost + _UNPROVEN * bool(_LOOSE_WORD.search(regex))) for regex, cost in patterns]
        found = [(locator._replace(regex=regex), cost + extra) for locator, cost in best for regex, extra in patterns]
        label = place.text.removesuffix(value).strip()
        if isinstance(place.node, Text) and place.text.endswith(value) and is_label(label):
            found.append((Locator(after=label), _label_cost(place.node, label, "", True)))
    hint, costs = _hint(place.node, field), dict[Locator, float]()
    for locator, cost in found:
        cost += hint + _OWN_NAME * (not varied and locator._replace(regex=None).spells_out(value))
        costs[locator] = min(cost, costs.get(locator, cost))
    return costs


class TableColumn(NamedTuple):
    table: Element
    cell: Element
    header: str


def column_of(document: Document, node: AnyNode) -> TableColumn | None:
    """The column that the node stands in or heads, where its header names it alone."""
    cell = next((e for e in ancestors_or_self(node) if isinstance(e, Element) and e.tag in ("td", "th")), None)
    if cell is None or (table := cell.closest("table")) is None or (row := cell.closest("tr")) is None:
        return None
    with suppress(TableError):
        grid = grid_of(document, table)
        if row in grid.body:
            header = grid.headers[grid.body[row].cells.index(cell)]
        else:
            header = grid.headers[grid.columns(cell.text)[0]]
        if not header.startswith("#") and grid.body and grid.columns(header):
            return TableColumn(table, cell, header)
    return None


def leans_on_a_link(locator: Locator, document: Document) -> bool:
    """Whether its label is a link that only happens to stand before the value, as a menu's last one does."""
    if not locator.is_by_label:
        return False
    leaves = leaves_of(document)
    for node, text in zip(leaves.nodes, leaves.texts, strict=True):
        is_link = isinstance(parent := node.parent, Element) and parent.closest("a[href]:not(th a, dt a, label a)")
        is_label = text == locator.after or write(as_xpath_sees(node.data)) in (locator.xpath or "")
        if is_link and is_label and not text.endswith(":"):
            return True
    return False
