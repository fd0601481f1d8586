"""Which series is the pages' title."""

from statistics import mean

from icdl.learn.unaided.lineup import LinedPage, ancestry
from icdl.learn.unaided.matching import Series
from icdl.learn.unaided.recognising import squeezed
from pml.html.reading import value_of

_SHORTEST, _LONGEST = 3, 200
_VARIETY, _COVERAGE, _FULLNESS = 3, 2, 2


def _stated(page: LinedPage) -> str:
    def read() -> str:
        element = page.document.tree.select_one("head > title")
        return squeezed(value_of(element)) if element else ""

    return page.document.memo(_stated, read)


def in_title(series: Series) -> float:
    """The share of the values that their page's `title` element has in it."""
    texts = [(squeezed(spot.values[0]), _stated(page)) for page, spot in series.spots.items()]
    return mean(float(len(text) >= _SHORTEST and text in title) for text, title in texts)


def _is_h1(series: Series) -> bool:
    return any(above.tag == "h1" for box in series.boxes[:1] for above in ancestry(box))


def title_among(found: list[Series], pages: int) -> Series | None:
    """A heading, or a text that the `title` element repeats, which most pages have and each has its own of."""

    def could_be(series: Series) -> bool:
        is_text = not (series.many or series.is_address) and max(map(len, series.values)) < _LONGEST
        stands_out = any(box.heading for box in series.boxes) or in_title(series) > 0.5
        varies = series.variety > 0 or pages == 1 or _is_h1(series)
        return is_text and stands_out and varies and len(series.spots) > pages / 2

    def merit(series: Series) -> float:
        fullness = mean(min(len(spot.values[0]) / (len(_stated(page)) + 1), 1) for page, spot in series.spots.items())
        shown = _is_h1(series) + 1 + mean(float(box.heading) for box in series.boxes) if series.boxes else 0
        is_aside = any(box.furniture == 1 or box.hidden for box in series.boxes)
        spread = _VARIETY * series.variety + _COVERAGE * len(series.spots) / pages
        return shown + in_title(series) * (1 + _FULLNESS * fullness) + spread - is_aside - series.is_part

    return max(filter(could_be, found), key=merit, default=None)
