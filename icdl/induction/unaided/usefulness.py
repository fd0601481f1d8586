"""Which series are worth a field, in what order, and under what name."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice
from math import exp
from typing import NamedTuple

from turbohtml import Element

from icdl.induction.naming import describe, field_name, guess_type
from icdl.induction.selectors.marks import name_words
from icdl.induction.unaided.lineup import LinedPage, Lineup, ancestry
from icdl.induction.unaided.matching import Series
from icdl.induction.unaided.recognising import Subject, says, squeezed
from icdl.induction.unaided.spots import Basis
from pml.html.reading import value_of
from pml.json_node import JsonNode
from pml.nodes import ancestors_or_self

Known = Mapping[LinedPage, Subject]


class Signs(NamedTuple):
    """What bears on a series' worth. Each runs from 0 to 1."""

    known: float  # its values were those of a field of `--auto`
    stated: float  # it has an `itemprop`, or a key in JSON
    labelled: float
    named: float  # its markup has a name for it
    typed: float
    heading: float
    in_title: float
    coverage: float
    variety: float
    near: float  # to the page's title
    furniture: float
    hidden: float
    by_position: float
    part: float
    in_body: float
    in_head: float
    picture: float


WEIGHTS = Signs(
    known=5,
    stated=2,
    labelled=3,
    named=1,
    typed=1,
    heading=1,
    in_title=2,
    coverage=3,
    variety=2,
    near=3,
    furniture=-2.5,
    hidden=-2,
    by_position=-1,
    part=-1,
    in_body=-3,
    in_head=-0.5,
    picture=-1.5,
)
LEAST_WORTH = 4.0
_NEAR, _CLOSE = 60, 0.2
_LONGEST_FACT, _SLACK = 60, 5
_MOSTLY = 0.7
_MOST_NAMELESS, _MOST_WEIGHED = 10, 150
_NAMELESS = ("text", "heading", "number", "description")
_LONGEST_TITLE, _SHORTEST_TITLE = 200, 3
# A value that the pages share by chance is a field only under a label, or under one of these names.
_MAY_STAY_THE_SAME = frozenset({"price", "date", "author", "brand", "availability", "stock", "category", "rating"})


class NamedSeries(NamedTuple):
    name: str
    series: Series


def _share(marks: list[bool]) -> float:
    return sum(marks) / len(marks) if marks else 0.0


def _stated_name(series: Series) -> str:
    """The `itemprop` of the values, their key in JSON, or the name of their `meta` element."""
    node = next(iter(series.spots.values())).nodes[0]
    if isinstance(node, JsonNode):
        keys = [step for step in node.steps if isinstance(step, str) and step != "offers" and step.isidentifier()]
        keys = keys[:-1] if len(keys) > 1 and keys[-1] in ("name", "value") else keys
        return field_name(" ".join(name_words(keys[-1]))) if keys else ""
    for element in islice((n for n in ancestors_or_self(node) if isinstance(n, Element)), 2):
        name = element.attr("itemprop") if element.attr("itemscope") is None else ""
        if not series.boxes:
            name = name or element.attr("property") or element.attr("name") or element.tag
        if name:
            return field_name(" ".join(name_words(name.partition(":")[2] or name)))
    return ""


def _padding(series: Series, core: Series) -> str:
    """The words that the series has around the core's value, if they are the same on every page."""
    found = set()
    for page, spot in series.spots.items():
        if page not in core.spots or (inner := core.spots[page].values[0]) not in spot.values[0]:
            return ""
        found.add(spot.values[0].replace(inner, " ").strip())
    return found.pop() if len(found) == 1 else ""


def _place(series: Series) -> int:
    """The trail of the table, list or paragraph that a labelled value stands in."""
    page, spot = next(iter(series.spots.items()))
    own = len(spot.label) + len(" ".join(spot.values)) + _SLACK * len(spot.values)
    return next((page.trails[box] for box in ancestry(spot.box) if box.size > own), 0)


class _Judge:
    def __init__(self, lineup: Lineup, found: list[Series], bodies: Mapping[LinedPage, range], known: Known) -> None:
        self.lineup, self.bodies, self.known = lineup, bodies, known
        self._known_names: dict[Series, str] = {}
        titles = {page: page.document.tree.select_one("head > title") for page in lineup.pages}
        self.titles = {page: squeezed(value_of(title)) if title else "" for page, title in titles.items()}
        self.title = max(filter(self._could_be_title, found), key=self._title_merit, default=None)
        self.fact_places = {_place(series) for series in found if series.label and series.variety and series.boxes}

    def _in_title(self, series: Series) -> float:
        texts = [(squeezed(spot.values[0]), self.titles[page]) for page, spot in series.spots.items()]
        return _share([len(text) >= _SHORTEST_TITLE and text in title for text, title in texts])

    def _could_be_title(self, series: Series) -> bool:
        is_text = not (series.many or series.is_address) and max(map(len, series.values)) < _LONGEST_TITLE
        stands_out = any(box.heading for box in series.boxes) or self._in_title(series) > 0.5
        varies = series.variety > 0 or len(self.lineup.pages) == 1 or self._is_h1(series)
        return is_text and stands_out and varies and len(series.spots) > len(self.lineup.pages) / 2

    def _is_h1(self, series: Series) -> bool:
        return any(above.tag == "h1" for box in series.boxes[:1] for above in ancestry(box))

    def _title_merit(self, series: Series) -> float:
        shares = [min(len(s.values[0]) / (len(self.titles[page]) + 1), 1) for page, s in series.spots.items()]
        shown = self._is_h1(series) + _share([box.heading for box in series.boxes]) + bool(series.boxes)
        menu = max((box.furniture == 1 or box.hidden for box in series.boxes), default=False)
        said = self._in_title(series) * (1 + 2 * sum(shares) / len(shares))
        return shown + said + 3 * series.variety + 2 * len(series.spots) / len(self.titles) - menu - series.is_part

    def known_name(self, series: Series) -> str:
        if series not in self._known_names:
            self._known_names[series] = self._voted_name(series)
        return self._known_names[series]

    def _voted_name(self, series: Series) -> str:
        votes = Counter(
            name
            for page, spot in series.spots.items()
            for name, value in self.known[page].values.items()
            if says(page.document, spot.values[0], value)
        )
        return next((name for name, count in votes.most_common(1) if count > len(series.spots) / 2), "")

    def name(self, series: Series) -> str:
        name = self.known_name(series)
        if series is self.title:
            return name if name == "name" else "title"
        if name:
            return name
        if name := field_name(series.label) or _stated_name(series):
            return "page_title" if name == "title" and not series.boxes else name
        if series.is_address:
            return "images" if series.many else "image"
        name = describe(series.values, [spot.nodes[0] for spot in series.spots.values()]).name
        if name in ("title", "text") and self.title and _padding(self.title, series):
            return "name"
        return "heading" if name == "title" else name

    def _near(self, series: Series) -> float:
        own = self.title.spots if self.title else {}
        pairs = [(spot.box, own[page].box if page in own else None) for page, spot in series.spots.items()]
        distances = sorted(abs(box.start - title.start) for box, title in pairs if box and title)
        return exp(-distances[len(distances) // 2] / _NEAR) if distances else 0.5 * bool(series.boxes)

    def signs(self, series: Series) -> Signs:
        boxes = series.boxes
        in_body = _share([bool(s.box and s.box.start in self.bodies.get(page, ())) for page, s in series.spots.items()])
        return Signs(
            known=bool(self.known_name(series)),
            stated=bool(boxes and _stated_name(series)) or series.is_json,
            labelled=bool(series.label),
            named=series.basis in (Basis.NAME, Basis.FORM) and bool(boxes),
            typed=guess_type(series.values) in ("price", "date", "datetime"),
            heading=_share([box.heading for box in boxes]),
            in_title=self._in_title(series),
            coverage=len(series.spots) / len(self.lineup.pages),
            variety=series.variety,
            near=self._near(series),
            furniture=max((box.furniture for box in boxes), default=0),
            hidden=_share([box.hidden for box in boxes]),
            by_position=series.basis <= Basis.NEIGHBOUR,
            part=series.is_part,
            in_body=in_body * (not series.label),
            in_head=not boxes,
            picture=series.is_address,
        )

    def is_field(self, series: Series, signs: Signs) -> bool:
        """What is the same on every page is the site's frame, and a text's own paragraphs are no fields."""
        if series is self.title or (signs.known and signs.furniture < 1 and (series.variety or series.is_json)):
            return True
        if signs.in_body > 0.5 and (series.basis < Basis.NAME or signs.coverage < 1):
            return False
        if signs.furniture == 1 and not (signs.labelled or signs.stated or "breadcrumb" in self.name(series)):
            return False
        if series.variety:
            return True
        if signs.furniture == 1 or signs.hidden or series.is_json or len(series.values[0]) > _LONGEST_FACT:
            return False
        if signs.labelled:
            is_figure = any(map(str.isdigit, series.values[0])) and signs.near > _CLOSE
            return is_figure or _place(series) in self.fact_places or len(self.lineup.pages) == 1
        return bool(signs.stated or signs.typed or (signs.named and self.name(series) in _MAY_STAY_THE_SAME))


def _is_copy(series: Series, other: Series) -> bool:
    """Values that are the same by chance, such as two counts of 1, are told apart by their labels."""
    if series.label and other.label and series.label != other.label and min(series.variety, other.variety) < 0.5:
        return False
    same = [other.values_on(page) == spot.values for page, spot in series.spots.items()]
    return all(same) or (not series.boxes and _share(same) > _MOSTLY)


def _is_padded(series: Series, core: Series) -> bool:
    """Whether it is only another field in fixed words, as "More about Knots" is. A figure may be fixed by chance."""
    padding = _padding(series, core) if core.variety and not core.is_part and core.boxes else ""
    is_phrase = len(padding.split()) > 1 and not any(map(str.isdigit, padding))
    return is_phrase and series.label in ("", core.label)


def useful(lineup: Lineup, found: list[Series], bodies: Mapping[LinedPage, range], known: Known) -> list[NamedSeries]:
    """The title first, and then the others by their worth. `bodies` has the terminals of each page's running text."""
    judge = _Judge(lineup, found, bodies, known)
    worth: dict[Series, float] = {}
    for series in found:
        if judge.is_field(series, signs := judge.signs(series)):
            worth[series] = sum(weight * sign for weight, sign in zip(WEIGHTS, signs, strict=True))
    best = sorted(worth, key=lambda series: (series is not judge.title, -worth[series]))[:_MOST_WEIGHED]
    padded = {series for series in best if any(_is_padded(series, core) for core in best)}
    kept: list[Series] = []
    for series in best:
        if original := next((other for other in kept if _is_copy(series, other)), None):
            original.copies.append(series)
        elif (worth[series] >= LEAST_WORTH and series not in padded) or series is judge.title:
            kept.append(series)
    # What the page shows and also states in another form, such as a price, is one field.
    kept = [
        s
        for s in kept
        if s.boxes or not any(o.boxes and judge.known_name(o) == judge.known_name(s) != "" for o in kept)
    ]
    named = [NamedSeries(judge.name(series), series) for series in kept]
    surplus = [one for one in named if one.name in _NAMELESS][_MOST_NAMELESS:]
    return [one for one in named if one not in surplus]
