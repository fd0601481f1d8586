"""What to tell someone whose YAML has one of the usual slips: the cause, and the right form."""

import re
from collections.abc import Collection, Mapping

import yaml

from icdl.forms.names import selector_key
from pml.errors import expected

_PAIR = re.compile(r"\s*(?P<dash>- +)?(?P<key>[\w. -]+): +(?P<value>[^\s{].*)")
_UNSPACED = re.compile(r"(?P<key>[\w. -]+):(?P<value>\S.*)")


def syntax_hint(source: bytes, line: int, problem: str, tag_keys: Collection[str]) -> str:
    """A template pasted from a page often brings characters that the parser only trips over later."""
    lines = source.splitlines()[:line]
    for number, text in enumerate(lines, 1):
        if text.startswith(b"```"):
            return f"remove the Markdown fence on line {number}"
        if re.search(rb"(?:^[ -]*|:)\xc2\xa0", text):
            return f"line {number} has a no-break space where a plain one is needed"
    written = [text.decode(errors="replace") for text in lines if text.strip()[:1] not in (b"", b"#")]
    if "escape" in problem:
        found = re.search(r'"([^"\']*\\[^"\']*)"', "".join(written[-1:]))
        right = found[1].replace("\\\\", "\\") if found else r"\w+"
        return f"in double quotes a backslash starts a YAML escape, so use single quotes: '{right}'"
    tag, option = (_PAIR.fullmatch(text) for text in ["", "", *written][-2:])
    if tag and option and tag["dash"] and not option["dash"] and option["key"] in tag_keys and "." in tag["key"]:
        return _inside(option["key"], f"{tag['key']}: {{{_selector(tag['value'])}, {option[0].strip()}}}")
    return "quote a value that holds ': ' or starts with @, *, [ or %, and indent with spaces"


def unknown_key(name: str, allowed: Collection[str]) -> str:
    cause = f"there is no key '{name}' here"
    if name == "type" and "regex" in allowed:
        return f"{cause}: a type belongs to the field, not to its tag; in the concept, write `has: {{price: decimal}}`"
    if name.partition(":")[0] in allowed and (hint := space_hint(name)):
        return f"{cause}; {hint}"
    return f"{cause}; {expected(name, allowed)}"


def space_hint(text: str) -> str | None:
    found = _UNSPACED.fullmatch(text)
    return f"YAML needs a space after the colon: `{found['key']}: {found['value']}`" if found else None


def misplaced_options(field: str | None, pairs: Mapping[str, yaml.Node], options: list[str]) -> str:
    """For options that stand beside their tag's field, or in a list item of their own."""
    selector = pairs[field].value if field else "h1"
    inner = [_selector(selector)] if selector and isinstance(selector, str) else ["…"] if selector else []
    inner += [f"{key}: {_flow(pairs[key].value)}" for key in options]
    return _inside(options[0], f"{field or 'item.name'}: {{{', '.join(inner)}}}")


def _inside(option: str, right: str) -> str:
    return f"'{option}' must stand inside its tag, together with the selector: `- {right}`"


def _selector(text: str) -> str:
    bare = text[1:-1] if text[0] in "'\"" and text[0] == text[-1] else text
    return f"{selector_key(bare)}: {_flow(bare)}"


def _flow(value: object) -> str:
    """As it is written between braces."""
    if not isinstance(value, str):
        return "…"
    return value if re.fullmatch(r"[\w./][\w./ >-]*", value) else "'" + value.replace("'", "''") + "'"
