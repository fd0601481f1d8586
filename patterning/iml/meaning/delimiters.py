"""TeX that stands in a page's text between delimiters, for a script to draw."""

import re
from collections.abc import Iterator
from itertools import groupby

from turbohtml import Element, Node, Text

from patterning.iml.meaning.edits import CopyEdits, StandIn
from patterning.iml.meaning.neighbours import tag_of
from patterning.iml.model import DISPLAY_MATH, INLINE_MATH

_PAIRS = (
    ("$$", "$$", True),
    ("\\[", "\\]", True),
    ("\\(", "\\)", False),
    ("\\$", "\\$", False),
    ("$`", "`$", False),
    ("$", "$", False),
)
# No formula holds its own opening delimiter, which keeps the search linear.
_DELIMITED = (
    r"\$\$(?:[^$]|\$(?!\$))+?\$\$|\\\[(?:[^\\]|\\[^\[\]])+\\\]|\\\((?:[^\\]|\\[^()])+\\\)"
    r"|\\begin\{(?P<name>(?:equation|align|gather|multline|eqnarray)\*?)\}(?:(?!\\begin\{(?P=name)).)+?\\end\{(?P=name)\}"
)
_FORMULA = re.compile(_DELIMITED, re.S)
# A price or a variable is no formula: there is no space inside the dollars, and no digit or capital after the second.
# Sites that speak of prices a lot put a backslash before each of a formula's dollars.
_FORMULA_OR_DOLLARS = re.compile(
    _DELIMITED + r"|(?<![\\\w$])\$(?![\s$])(?:[^$\\]|\\[^$])+(?<!\s)\$(?![0-9A-Z$])"
    r"|(?<!\w)\\\$(?: (?:[^$\\]|\\[^$])+ |(?!\s)(?:[^$\\]|\\[^$])+(?<!\s))\\\$(?![0-9A-Z])",
    re.S,
)
# These only keep one post's macros from the next, and draw nothing.
_SCOPE_MARKS = ("\\begingroup", "\\endgroup")
_TEX_SIGN = re.compile(r"\\[A-Za-z]{2}|[\^_][{\w]")
_SURE_TEX_SIGN = re.compile(r"(?<![\w:])\\[a-z]{2}|\\[a-z]+\{|\w\^[{\w]|\w_\{")
_RENDERER = re.compile("mathjax|katex", re.I)
_VERBATIM = "pre, code, kbd, samp, tt, script, style, textarea"
# Stands for a `br` in joined text. An HTML parser lets no such character through.
_BREAK = "\0"
# A script that loads or configures a renderer names it within so many characters.
SCRIPT_START = 2000
_COMMENT = re.compile(r"(?<!\\)%[^\n]*\n")
_STYLE_WRAPPER = re.compile(r"\{\\(?:display|text)style\b(.*)\}", re.S)


def formula(tex: str, is_display: bool) -> StandIn:
    """A formula on one line, without its comments, or the style that a wiki wraps around each."""
    tex = " ".join(_COMMENT.sub(" ", tex).split())
    if (wrapped := _STYLE_WRAPPER.fullmatch(tex)) and is_balanced(wrapped[1]):
        tex = wrapped[1].strip()
    if (len(tex) - len(tex.rstrip("\\"))) % 2:  # it ended in a control space
        tex = tex[:-1].rstrip()
    return StandIn("Generic", {"class": DISPLAY_MATH if is_display else INLINE_MATH}, tex, is_display)


def is_balanced(tex: str) -> bool:
    """Whether every brace is closed, and none before it is opened."""
    depth = 0
    for token in re.findall(r"\\.|[{}]", tex):
        if (depth := depth + (token == "{") - (token == "}")) < 0:
            return False
    return depth == 0


def without_delimiters(text: str) -> tuple[str, bool]:
    """The TeX, and whether its delimiters ask for a line of its own."""
    text = text.strip()
    for start, end, is_display in _PAIRS:
        if len(text) > len(start + end) and text.startswith(start) and text.endswith(end):
            return text[len(start) : -len(end)], is_display
    return text, bool(re.match(r"\\begin\{(?:equation|align|gather|multline|eqnarray)\*?\}", text))


def read_delimited(holders: list[Element], edits: CopyEdits) -> None:
    """Replace the formulas in these elements' own text, if the page loads a renderer or one is plainly TeX."""
    runs = [run for holder in holders for run in _runs(holder, edits)]
    texts = ["".join(node.data if isinstance(node, Text) else _BREAK for node in run) for run in runs]
    delimited = [found[0] for text in texts for found in _FORMULA_OR_DOLLARS.finditer(text)]
    if not delimited or not (any(map(_is_plainly_tex, delimited)) or _loads_renderer(holders[0])):
        return
    for run, joined in zip(runs, texts, strict=True):
        pieces: list[StandIn | str] = []
        done = 0
        for found in _FORMULA_OR_DOLLARS.finditer(joined):
            tex, is_display = without_delimiters(found[0].replace(_BREAK, "\n"))
            pieces += _lines(joined[done : found.start()])
            pieces += [] if tex in _SCOPE_MARKS else [formula(tex.removeprefix("latex "), is_display)]
            done = found.end()
        if pieces:
            edits.omit(run)
            edits.replaced[run[0]] = [*pieces, *_lines(joined[done:])]
            edits.listings += [run[0]] if any(isinstance(p, StandIn) and p.is_block for p in pieces) else []


def _is_plainly_tex(delimited: str) -> bool:
    """Shell variables and regular expressions have these delimiters too, so between single dollars it takes more."""
    return bool((_TEX_SIGN if _FORMULA.match(delimited) else _SURE_TEX_SIGN).search(delimited))


def _lines(text: str) -> list[StandIn | str]:
    return [piece for line in text.split(_BREAK) for piece in (StandIn("Break", {}, ""), line)][1:]


def _loads_renderer(inside: Element) -> bool:
    root = inside.closest("html") or inside
    return any(
        _RENDERER.search(element.attr("src") or element.attr("href") or element.text[:SCRIPT_START])
        for element in root.select("script:not([type*=json]), link[rel=stylesheet]")
    )


def _runs(holder: Element, edits: CopyEdits) -> Iterator[list[Node]]:
    """Each stretch of text and line breaks. Editors put `br` into formulas of several lines."""
    if not holder.closest(_VERBATIM) and not edits.covers(holder):
        stretches = groupby(holder.children, lambda node: isinstance(node, Text) or tag_of(node) == "br")
        yield from (list(run) for is_text, run in stretches if is_text)
