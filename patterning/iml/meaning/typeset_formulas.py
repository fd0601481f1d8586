"""MathML from a formula that was only drawn, by MathJax in SVG or HTML, or by KaTeX in HTML."""

import re
import sys

from turbohtml import Element, Node

from patterning.iml.meaning.mathml import MAX_DEPTH
from patterning.iml.meaning.neighbours import child_elements, classes

_TOKENS = frozenset({"mi", "mn", "mo", "mtext", "ms"})
_NODES = _TOKENS | frozenset(
    """math mrow texatom mstyle mfrac msqrt mroot msub msup msubsup munder mover munderover mtable mtr mlabeledtr mtd
    mspace mphantom mpadded menclose""".split()  # noqa: SIM905
)
_CHARACTER_CLASS = re.compile(r"mjx-c([0-9A-F]{2,6})\b")
# MathJax builds a tall bracket from pieces, of which this is the top one.
_TOP_PIECES = str.maketrans("⎛⎞⎡⎤⎧⎫", "()[]{}", "⎜⎝⎟⎠⎢⎣⎥⎦⎨⎩⎪⎬⎭")
_KATEX_FONTS = {"mathbf": "bold", "mathbb": "double-struck", "mathcal": "script", "mathfrak": "fraktur"}
_KATEX_FONTS["mathnormal"] = "italic"


def _element(tag: str, children: list[Element]) -> Element:
    element = Element(tag)
    element.extend(children)
    return element


def _token(tag: str, text: str, attributes: dict[str, str] | None = None) -> Element:
    element = Element(tag, attributes)
    element.text = text
    return element


def _name(drawn: Element) -> str:
    return (drawn.attr("data-mml-node") or drawn.tag.removeprefix("mjx-")).lower()


def _characters(token: Element) -> str:
    codes = [
        code
        for part in token.iter_elements()
        for code in (
            [part.attr("data-c")] if part.attr("data-c") else _CHARACTER_CLASS.findall(part.attr("class") or "")
        )
        if code and re.fullmatch("[0-9A-Fa-f]{1,6}", code) and int(code, 16) <= sys.maxunicode
    ]
    return ("".join(chr(int(code, 16)) for code in codes) or token.text).translate(_TOP_PIECES)


def _nodes_below(drawn: Element) -> list[Element]:
    """The nearest elements below that stand for MathML's, without the boxes that place them."""
    found, pending = [], child_elements(drawn)[::-1]
    while pending:
        child = pending.pop()
        is_inner_box = child.tag == "mjx-munder" and drawn.tag == "mjx-munderover"
        if _name(child) in _NODES and not is_inner_box:
            found.append(child)
        elif child.tag != "mjx-surd":
            pending += child_elements(child)[::-1]
    return found


def from_mathjax(drawn: Element, depth: int = 0) -> Element:
    """The MathML that a `mjx-math` element, or its twin in SVG, was drawn from."""
    name, is_svg = _name(drawn), drawn.attr("data-mml-node") is not None
    if name in _TOKENS or depth > MAX_DEPTH:
        return _token(name if name in _TOKENS else "mtext", _characters(drawn))
    below = _nodes_below(drawn)
    # Parts are drawn from the top down, and limits that stand beside an operator are drawn as scripts.
    has_scripts = name == "msubsup" or (name == "munderover" and _has_limits_beside(drawn, below))
    if is_svg and name in ("msqrt", "mroot"):
        below = below[:-1]  # the radical sign
    elif has_scripts:
        below = below[:1] + below[:0:-1]
    elif not is_svg and name in ("mroot", "mover", "munderover") and drawn.attr("limits") != "false":
        below = below[1:] + below[:1]
    has_no_line = name == "mfrac" and not any(map(_is_fraction_line, _boxes(drawn)))
    element = _element(name, [from_mathjax(child, depth + 1) for child in below])
    element.attrs.update({"linethickness": "0"} if has_no_line else {})
    return element


def _has_limits_beside(drawn: Element, below: list[Element]) -> bool:
    heights = [re.search(r"translate\([^,]*,(-?)", child.attr("transform") or "") for child in below[1:2]]
    return drawn.attr("limits") == "false" or any(height and not height[1] for height in heights)


def _boxes(fraction: Element) -> list[Element]:
    return child_elements(fraction) + fraction.select(":scope > mjx-frac")


def _is_fraction_line(box: Element) -> bool:
    return box.tag == "rect" or (box.tag == "mjx-frac" and box.attr("atop") is None)


def from_katex(drawn: Element) -> Element | None:
    """The MathML for KaTeX's HTML. None if it holds more than rows, scripts, fractions and roots."""
    unknown = drawn.select_one(".mtable, .op-limits, [class*=accent], [class*=overline], [class*=underline], .x-arrow")
    return None if unknown else _katex_row(drawn, 0)


def _stack(holder: Element) -> list[Element]:
    """What KaTeX stacks in an element, from the bottom up."""
    stack = holder.select_one(":scope > .vlist-t > .vlist-r > .vlist")
    return [layer for layer in child_elements(stack) if layer.text.strip(" \u200b")] if stack else []


def _katex_row(drawn: Node, depth: int) -> Element:
    row: list[Element] = []
    for child in child_elements(drawn) if depth <= MAX_DEPTH else ():
        names, layers = classes(child), [_katex_row(layer, depth + 1) for layer in _stack(child)]
        if "msupsub" in names:
            tag = "msubsup" if layers[1:] else "msub" if child.select_one(":scope > .vlist-t2") else "msup"
            row = [_element(tag, [_element("mrow", row), *layers])]
        elif "mfrac" in names:
            row.append(fraction := _element("mfrac", layers[::-1]))
            fraction.attrs.update({} if child.select_one(".frac-line") else {"linethickness": "0"})
        elif "sqrt" in names:
            index = [_katex_row(root, depth + 1) for root in child.select(":scope > [class$=root]")]
            row.append(_element("mroot" if index else "msqrt", layers[:1] + index))
        elif "text" in names:
            row.append(_token("mtext", child.text))
        elif child_elements(child):
            row.append(_katex_row(child, depth + 1))
        elif text := child.text.strip(" \u200b"):
            font = next((_KATEX_FONTS[name] for name in names if name in _KATEX_FONTS), "")
            row.append(_token("mi", text, {"mathvariant": font}))
    return _element("mrow", row)
