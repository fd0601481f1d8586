"""Which series are worth a field, and in what order."""

from collections.abc import Mapping
from math import exp
from typing import NamedTuple

from icdl.learn.unaided.cells import Basis
from icdl.learn.unaided.lineup import LinedPage, Lineup, ancestry
from icdl.learn.unaided.names import Known, SeriesNamer, in_title, padding_around, stated_name, title_among
from icdl.learn.unaided.series import Series
from icdl.records.names import guess_type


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
_MOSTLY, _MENU = 0.7, 0.8
_MOST_NAMELESS, _MOST_WEIGHED = 10, 150
_NAMELESS = ("text", "heading", "number", "description")
# A value that the pages share by chance is a field only under a label, or under one of these names.
_MAY_STAY_THE_SAME = frozenset({"price", "date", "author", "brand", "availability", "stock", "category", "rating"})


class NamedSeries(NamedTuple):
    name: str
    series: Series


def _share(marks: list[bool]) -> float:
    return sum(marks) / len(marks) if marks else 0.0


def _place(series: Series) -> int:
    """The trail of the table, list or paragraph that a labelled value stands in."""
    page, cell = next(iter(series.cells.items()))
    own = len(cell.label) + len(" ".join(cell.values)) + _SLACK * len(cell.values)
    return next((page.trails[box] for box in ancestry(cell.box) if box.size > own), 0)


class _Judge:
    def __init__(self, lineup: Lineup, found: list[Series], bodies: Mapping[LinedPage, range], known: Known) -> None:
        self.lineup, self.bodies, self.title = lineup, bodies, title_among(found, len(lineup.pages))
        self.namer = SeriesNamer(self.title, known)
        self.fact_places = {_place(series) for series in found if series.label and series.variety and series.boxes}

    def _near(self, series: Series) -> float:
        own = self.title.cells if self.title else {}
        pairs = [(cell.box, own[page].box if page in own else None) for page, cell in series.cells.items()]
        distances = sorted(abs(box.start - title.start) for box, title in pairs if box and title)
        return exp(-distances[len(distances) // 2] / _NEAR) if distances else 0.5 * bool(series.boxes)

    def signs(self, series: Series) -> Signs:
        boxes = series.boxes
        in_body = _share([bool(s.box and s.box.start in self.bodies.get(page, ())) for page, s in series.cells.items()])
        return Signs(
            known=bool(self.namer.known_name(series)),
            stated=bool(boxes and stated_name(series)) or series.is_json,
            labelled=bool(series.label),
            named=series.basis in (Basis.NAME, Basis.FORM) and bool(boxes),
            typed=guess_type(series.values) in ("price", "date", "datetime"),
            heading=_share([box.heading for box in boxes]),
            in_title=in_title(series),
            coverage=len(series.cells) / len(self.lineup.pages),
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
        is_menu = series.many and (signs.furniture > _MENU or (signs.furniture > 0 and series.variety < 0.5))
        is_furniture = is_menu or (signs.furniture == 1 and not (signs.labelled or signs.stated))
        if is_furniture and "breadcrumb" not in self.namer.name(series):
            return False
        if series.variety:
            return True
        if signs.furniture == 1 or signs.hidden or series.is_json or len(series.values[0]) > _LONGEST_FACT:
            return False
        if signs.labelled:
            is_figure = any(map(str.isdigit, series.values[0])) and signs.near > _CLOSE
            return is_figure or _place(series) in self.fact_places or len(self.lineup.pages) == 1
        # Pages that were picked side by side often share their maker, town or team, which their titles then name.
        is_shared_subject = signs.in_title == 1 and signs.near > _CLOSE and not signs.furniture and series.boxes
        is_usual = signs.named and self.namer.name(series) in _MAY_STAY_THE_SAME
        return bool(is_shared_subject or is_usual or signs.stated or signs.typed)


def _is_copy(series: Series, other: Series) -> bool:
    """Values that are the same by chance, such as two counts of 1, are told apart by their labels."""
    if series.label and other.label and series.label != other.label and min(series.variety, other.variety) < 0.5:
        return False
    same = [other.values_on(page) == cell.values for page, cell in series.cells.items()]
    return all(same) or (not series.boxes and _share(same) > _MOSTLY)


def _is_padded(series: Series, core: Series) -> bool:
    """Whether it is only another field in fixed words, as "More about Knots" is. A figure may be fixed by chance."""
    padding = padding_around(series, core) if core.variety and not core.is_part and core.boxes else ""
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
    namer = judge.namer
    shown = {namer.known_name(series) for series in kept if series.boxes} - {""}
    kept = [series for series in kept if series.boxes or namer.known_name(series) not in shown]
    named = [NamedSeries(namer.name(series), series) for series in kept]
    surplus = [one for one in named if one.name in _NAMELESS][_MOST_NAMELESS:]
    return [one for one in named if one not in surplus]
