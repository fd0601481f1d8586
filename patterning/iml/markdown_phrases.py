"""A block's phrases as GitHub's Markdown. The page's text stays text, whatever marks it holds."""

import re
import unicodedata

from patterning.iml.model import ImlElement

_SPECIAL = re.compile(r"[\\`*\[\]~|]|<(?![\s\d=])|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|[&!]$")
_LINE_START = re.compile(r"^(?:[>=]|#(?=#*(?: |$))|\+(?= |$)|-(?=[ -]|$)|:(?=-)|(\d{1,9})[.)](?= |$))", re.M)
_MARKS = {"b": "**", "i": "*", "del": "~~"}


def write_line(block: ImlElement, line_break: str = "\\\n", in_table: bool = False) -> str:
    text = _phrases(block, line_break, in_table, " ", " ")
    return text if in_table else _LINE_START.sub(_escape_start, text)


def _escape_start(found: re.Match[str]) -> str:
    return f"{found[0][:-1]}\\{found[0][-1]}"


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: "\\" + found[0], text)


def _joined(phrases: list[ImlElement | str]) -> list[ImlElement | str]:
    """Text in one piece, so that no mark is split between two."""
    joined: list[ImlElement | str] = []
    texts: list[str] = []
    for phrase in [*phrases, None]:
        if isinstance(phrase, str):
            texts.append(phrase)
            continue
        joined += ["".join(texts)] * bool(texts) + ([phrase] if phrase else [])
        texts = []
    return joined


def _phrases(part: ImlElement, line_break: str, in_table: bool, before: str, after: str) -> str:
    """`before` and `after` are the characters around the phrases, which decide whether an emphasis mark counts."""
    phrases, out = _joined(part.phrases), list[str]()
    for index, phrase in enumerate(phrases):
        following = phrases[index + 1] if index + 1 < len(phrases) else after
        if isinstance(phrase, str):
            text = _escaped(phrase)
            out.append(text[:-2] + "!" if phrase[-1] == "!" and getattr(following, "tag", "") != "a" else text)
        else:
            first = following[0] if isinstance(following, str) else "*" if following.tag in _MARKS else "<"
            out.append(_inline(phrase, line_break, in_table, out[-1][-1] if out else before, first))
    return "".join(out)


def _inline(part: ImlElement, line_break: str, in_table: bool, before: str, after: str) -> str:
    tag = part.tag
    if tag == "br":
        return line_break
    if tag == "img":
        return f"![{_escaped(part.attributes['alt'])}]({_destination(part.attributes['src'])})"
    plain = all(isinstance(phrase, str) for phrase in part.phrases)
    if tag == "code" and plain and before != "`" and not (in_table and "\\|" in part.text()):
        return code_span(part.text().replace("|", "\\|") if in_table else part.text())
    if tag == "code" and [getattr(phrase, "tag", "") for phrase in part.phrases] == ["a"]:
        link = part.phrases[0]
        assert isinstance(link, ImlElement)
        return _inline(
            ImlElement("a", link.attributes, [], [ImlElement(tag, phrases=link.phrases)]), line_break, in_table, "", ""
        )
    inner = _phrases(part, line_break, in_table, "[", "]")
    if tag == "a":
        return f"[{inner}]({_destination(part.attributes['href'])})"
    if (mark := _MARKS.get(tag)) and _flanks(inner[0], before) and _flanks(inner[-1], after):
        nested = mark[0] in (inner[0], inner[-1]) and not (tag != "del" and _is_one_emphasis(part, inner))
        if not nested and not (
            part.phrases != [part.text()] and "*" in inner and (before.isalnum() or after.isalnum())
        ):
            return mark + inner + mark
    return f"<{tag}>{inner}</{tag}>"


def _is_one_emphasis(part: ImlElement, inner: str) -> bool:
    only = part.phrases[0]
    return (
        len(part.phrases) == 1
        and isinstance(only, ImlElement)
        and only.tag != part.tag
        and inner.count("*") <= len("****")
    )


def _flanks(inside: str, outside: str) -> bool:
    """Whether CommonMark reads a mark between these two characters as the edge of an emphasis."""
    if outside in "*~":
        return False
    return unicodedata.category(inside)[0] not in "PS" or outside.isspace() or _is_plain_punctuation(outside)


def _is_plain_punctuation(character: str) -> bool:
    # Versions of CommonMark differ on symbols beyond ASCII.
    kind = unicodedata.category(character)[0]
    return kind == "P" or (kind == "S" and character.isascii())


def code_span(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    pad = " " if "`" in (text[0], text[-1]) else ""
    return fence + pad + text + pad + fence


def _destination(address: str) -> str:
    return re.sub(r"[()]|&(?=#?\w+;)", lambda found: "\\" + found[0], address)
