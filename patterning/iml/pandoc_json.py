"""IML as pandoc's own syntax tree."""

import json
from collections.abc import Mapping
from itertools import groupby
from typing import Any, TypeAlias

from patterning.iml.footnotes import with_notes_in_place
from patterning.iml.model import DISPLAY_MATH, HEADINGS, INLINE_MATH, NOTE, ImlElement, grid, has_header

# Pandoc 2.11 to 2.19 read version 1.22, and pandoc 3 reads 1.23. What is written here is the same in both.
API_VERSION = (1, 23)
# Pandoc wraps a table's text only if its columns have widths, so a row of more characters than this gives them some.
MAX_UNWRAPPED_ROW = 70
Json: TypeAlias = dict[str, Any]

_PLAIN: list[Any] = ["", [], []]
_INLINES = {"b": "Strong", "i": "Emph", "del": "Strikeout", "sub": "Subscript", "sup": "Superscript"}
_META_NAMES = {"published": "date", "language": "lang"}


def write_json(body: ImlElement, metadata: Mapping[str, str], version: tuple[int, ...] = API_VERSION) -> str:
    meta = {_META_NAMES.get(name, name): _node("MetaInlines", _words(value)) for name, value in metadata.items()}
    document = {"pandoc-api-version": version, "meta": meta, "blocks": _blocks(with_notes_in_place(body).parts)}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"


def _node(kind: str, content: Any = None) -> Json:
    return {"t": kind} if content is None else {"t": kind, "c": content}


def _words(text: str) -> list[Json]:
    pieces = [piece for word in text.split(" ") for piece in (_node("Space"), word and _node("Str", word))]
    return [piece for piece in pieces[1:] if piece]


def _inlines(part: ImlElement) -> list[Json]:
    return [node for p in part.phrases for node in (_words(p) if isinstance(p, str) else _inline(p))]


def _inline(part: ImlElement) -> list[Json]:
    tag, attributes = part.tag, part.attributes
    if part.role == NOTE:
        return [_node("Note", _blocks(part.parts))]
    if part.role in (INLINE_MATH, DISPLAY_MATH):
        from patterning.iml.tex import for_pandoc

        kind, tex = _node("InlineMath" if part.role == INLINE_MATH else "DisplayMath"), for_pandoc(part.text())
        return [_node("Math", [kind, tex]) if tex else _node("Code", [_PLAIN, part.text()])]
    if tag == "br":
        return [_node("LineBreak")]
    if tag == "img":
        return [_node("Image", [_PLAIN, _words(attributes["alt"]), [attributes["src"], ""]])]
    if tag == "a":
        return [_node("Link", [_PLAIN, _inlines(part), [attributes["href"], attributes.get("title", "")]])]
    if tag == "q":
        return [_node("Quoted", [_node("DoubleQuote"), _inlines(part)])]
    if tag == "code":  # pandoc's code holds only text, so it goes inside whatever else is there
        inner = [
            ImlElement(p.tag, p.attributes, [], [ImlElement(tag, phrases=p.phrases)])
            if isinstance(p, ImlElement) and not p.role
            else p
            for p in part.phrases
        ]
        return [node for p in inner for node in ([_node("Code", [_PLAIN, p])] if isinstance(p, str) else _inline(p))]
    return [_node(_INLINES[tag], _inlines(part))] if tag in _INLINES else _inlines(part)


def _blocks(parts: list[ImlElement], tight: bool = False) -> list[Json]:
    blocks: list[Json] = []
    caption: list[Json] = []
    tight = tight and sum(part.tag == "p" for part in parts) == 1
    for index, part in enumerate(parts):
        if part.role == "caption" and index + 1 < len(parts) and parts[index + 1].tag == "table":
            caption = _blocks(part.parts, tight=True)
        elif part.tag == "table":
            blocks.append(_table(part, caption))
            caption = []
        elif part.role == "definitions":
            blocks += _definitions(part)
        else:
            blocks.append(_node("Plain" if tight else "Para", _inlines(part)) if part.tag == "p" else _block(part))
    return blocks


def _block(part: ImlElement) -> Json:
    if part.tag in HEADINGS:
        return _node("Header", [int(part.tag[1]), _PLAIN, _inlines(part)])
    if part.tag == "pre":
        languages = [part.attributes["language"]] if "language" in part.attributes else []
        return _node("CodeBlock", [["", languages, []], part.text().strip("\n")])
    if part.tag in ("ul", "ol"):
        items = [_blocks(item.parts, tight=True) for item in part.parts]
        numbering = [part.number("start"), _node("Decimal"), _node("Period")]
        return _node("BulletList", items) if part.tag == "ul" else _node("OrderedList", [numbering, items])
    if part.tag == "blockquote":
        return _node("BlockQuote", _blocks(part.parts))
    if part.role == "separator":
        return _node("HorizontalRule")
    caption = [_node("Para", _words(part.attributes["title"]))] if "title" in part.attributes else []
    return _node("Div", [["", [part.role or part.tag], []], _blocks(part.parts) + caption])


def _definitions(part: ImlElement) -> list[Json]:
    """Terms and their definitions. Whatever else the list holds stands between them."""

    def is_entry(child: ImlElement) -> bool:
        return child.role == "definition" or (child.role == "term" and [p.tag for p in child.parts] == ["p"])

    blocks: list[Json] = []
    for entries, children in groupby(part.parts, is_entry):
        if not entries:
            blocks += _blocks(list(children))
            continue
        items: list[list[Any]] = []
        for child in children:
            if child.role == "term" or not items:
                items.append([_inlines(child.parts[0]) if child.role == "term" else [], []])
            if child.role == "definition":
                items[-1][1].append(_blocks(child.parts))
        blocks.append(_node("DefinitionList", items))
    return blocks


def _table(table: ImlElement, caption: list[Json]) -> Json:
    places = grid(table)
    align, width = _node("AlignDefault"), max(map(len, places))
    rows = [
        [_PLAIN, [[_PLAIN, align, c.number("rowspan"), c.number("colspan"), _blocks(c.parts, True)] for c in row if c]]
        for row in places
    ]
    # A span can't cross from the head into the body.
    head = int(has_header(places) and all(cell.number("rowspan") == 1 for cell in places[0] if cell))
    longest = max(sum(len(block.text()) for cell in row if cell for block in cell.blocks()) for row in places)
    column = _node("ColWidth", round(1 / width, 4)) if longest > MAX_UNWRAPPED_ROW else _node("ColWidthDefault")
    body = [[_PLAIN, 0, [], rows[head:]]]
    return _node(
        "Table", [_PLAIN, [None, caption], [[align, column]] * width, [_PLAIN, rows[:head]], body, [_PLAIN, []]]
    )
