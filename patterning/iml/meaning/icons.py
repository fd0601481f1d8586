"""Words for what a page only draws: an icon's label, and a trace of a diagram."""

import re

from turbohtml import Element, Node

from patterning.iml.meaning.edits import StandIn
from patterning.iml.meaning.neighbours import HEADING_SELECTOR, child_elements, is_alone
from pml.html.blocks.exclusions import is_for_screen_readers
from pml.html.node_text import seen_text
from pml.text import collapse

_SIGNS = (
    (re.compile(r"(?<![a-z])(?:check(?:mark)?|tick|yes|done)(?![a-z])"), "✓"),
    (re.compile(r"(?<![a-z])(?:cross|times|xmark|x|close|cancel|no)(?![a-z]|-(?!circle|lg|mark|square))"), "✗"),
    (re.compile(r"(?<![a-z])(?:minus|dash)(?![a-z])"), "–"),
)
_ORNAMENT = re.compile(r"(?i)(?<![a-z])icon|(?<=svg)icon|logo|avatar|animation")
_PIXELS = re.compile(r"\s*(\d{1,9})(?:\.\d*)?(?:p[xt])?\s*")
_CONTROLS = f"a, button, summary, label, pre, {HEADING_SELECTOR}"
MIN_DIAGRAM_SIZE = 100
MAX_LABEL_LENGTH, MAX_ICON_LABEL_LENGTH = 300, 40


def _label(element: Element) -> str:
    titles = (child.text for child in child_elements(element) if child.tag in ("title", "desc"))
    labels = (collapse(text or "") for text in (element.attr("aria-label"), *titles, element.attr("title")))
    return next((label for label in labels if label and len(label) <= MAX_LABEL_LENGTH), "")


def may_mean_something(drawing: Element) -> bool:
    """A quick test, which the many empty elements that only adorn a page fail."""
    return drawing.tag in ("svg", "canvas") or drawing.matches("[aria-label], [title], td [class], td input")


def _is_large(drawing: Element) -> bool:
    """Icons are often drawn on a large square, so a `viewBox` counts only with words, a figure, or a wide shape."""
    sizes = [_PIXELS.fullmatch(drawing.attr(name) or "") for name in ("width", "height")]
    if any(sizes):
        return all(int(size[1]) >= MIN_DIAGRAM_SIZE // 2 for size in sizes if size) and any(
            int(size[1]) >= MIN_DIAGRAM_SIZE for size in sizes if size
        )
    box = [_PIXELS.fullmatch(number) for number in (drawing.attr("viewBox") or "").split()[2:]]
    width, height = [int(size[1]) for size in box if size] if len(box) == 2 and all(box) else (MIN_DIAGRAM_SIZE,) * 2
    is_picture = drawing.tag == "canvas" or 3 * width > 4 * height >= 4 * MIN_DIAGRAM_SIZE
    is_meant = (
        drawing.select_one("text, foreignObject") or drawing.closest("figure") or (is_picture and _label(drawing))
    )
    return max(width, height) >= MIN_DIAGRAM_SIZE and bool(is_meant) and not drawing.closest("p")


def diagram_trace(drawing: Element) -> StandIn | None:
    """A line such as `[Diagram: the pier from above]`, for an `svg` or a `canvas` that is no icon or ornament."""
    if drawing.tag not in ("svg", "canvas") or drawing.attr("aria-hidden") == "true" or not _is_large(drawing):
        return None
    if drawing.closest(_CONTROLS) or (drawing.parent and getattr(drawing.parent, "tag", "") in ("svg", "g")):
        return None
    label = _label(drawing)
    if _ORNAMENT.search(f"{drawing.attr('class')} {label}"):
        return None
    if not (label or drawing.closest("figure") or drawing.select_one("text, foreignObject, [d] ~ [d], line, rect ~ *")):
        return None
    return StandIn("Paragraph", {}, f"[Diagram: {label}]" if label else "[Diagram]", is_block=True)


def _is_blank(cell: Element) -> bool:
    """Whether only icons show in it."""
    unseen = sum(len("".join(part.text.split())) for part in cell.select("svg:not(svg *)"))
    for_readers = (part for part in cell.select("[class]") if is_for_screen_readers(part))
    unseen += sum(len("".join(seen_text(part, with_hidden=True).split())) for part in for_readers)
    shown = "".join(sign for sign in cell.text if sign.isprintable() and sign != " ")  # a font's icon is not printable
    return len(shown) <= unseen and cell.select_one("img, button, select, input:not([type=checkbox])") is None


def cell_label(cell: Element) -> str:
    """What a cell says that shows only an icon: its text for screen readers, its label, or the sign that it names."""
    if not _is_blank(cell):
        return ""
    parts = [*cell.iter_elements(), cell]
    for part in parts:
        if is_for_screen_readers(part) and (text := seen_text(part, with_hidden=True)):
            return text
        if part.tag == "input":
            return "☐" if part.attr("checked") is None else "☑"
    if label := next(filter(None, map(_label, parts)), ""):
        return label
    names = " ".join(part.attr(name) or "" for part in parts[-2::-1] for name in ("class", "data-icon", "href")).lower()
    return next((sign for pattern, sign in _SIGNS if pattern.search(names)), "")


def line_label(icon: Element) -> str:
    """The label of an icon among words. One in a link or a button only adorns it, and so does one that repeats them."""
    if icon.attr("aria-hidden") == "true" or icon.closest(_CONTROLS) or not (label := _label(icon)):
        return ""
    line: Node | None = icon.closest("p, li, dd, dt, td, th")
    if (
        len(label) > MAX_ICON_LABEL_LENGTH
        or _ORNAMENT.search(label)
        or (is_alone(icon.parent or icon) and is_alone(icon))
    ):
        return ""
    if line is None or (icon.tag != "svg" and icon.text.strip()):
        return ""
    return label if line.text.casefold().count(label.casefold()) <= icon.text.casefold().count(label.casefold()) else ""
