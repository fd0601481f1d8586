"""The YAML twin. Every scalar is read as text, so `no` and `1.10` stay what was typed."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

import yaml

from icdl.forms.names import (
    ATTRIBUTES,
    CRAWL_LISTS,
    JSON_KEYS,
    MAX_GROUP_DEPTH,
    Data,
    currency_data,
    selector_key,
    why_not_in_crawl,
)
from icdl.messages import ReadingNotes, quoted
from pml.errors import InputError, expected
from pml.text import decode_text

MAX_NODES = 200_000
_CHARACTERS_PER_NODE = 100  # long text counts as several values
_GROUPS = ("container", "block", "table")
_SELECTORS = ("xpath", "css", "id", *JSON_KEYS)
_TAG_KEYS = (*ATTRIBUTES["html_tag"].values(), "map")
_NULLS = ("", "~", "null")
_JSON_SCALAR = re.compile(r"true|false|null|-?(?:0|[1-9][0-9]{0,30})(?:\.[0-9]+)?")
_MAX_NESTING = 2 * MAX_GROUP_DEPTH + 10
_PAIR = re.compile(r"\s*(?P<dash>- +)?(?P<key>[\w. -]+): +(?P<value>[^\s{].*)")
_UNSPACED = re.compile(r"(?P<key>[\w. -]+):(?P<value>\S.*)")


def read_yaml_form(source: bytes, file: str, notes: ReadingNotes) -> Data:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        depth = 0
        for event in yaml.parse(source, loader):  # composing recurses, so look at the nesting first
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_NESTING and event.start_mark:
                raise InputError(f"{file}:{event.start_mark.line + 1}: it nests more than {_MAX_NESTING} deep")
        root = yaml.compose(source, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"{error.problem} {error.context or ''}".strip()
        hint = _syntax_hint(source, line, cause)
        raise InputError(f"{file}:{line}: not valid YAML: {cause}; {hint}") from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise InputError(f"{file}:{line}: not UTF-8 text ({error.reason}); save the file as UTF-8") from None
    if root is None:
        raise InputError(f"{file}:1: the file is empty; expected a template in XML or YAML")
    return _YamlReader(file, notes).whole(root)


class _YamlReader:
    def __init__(self, file: str, notes: ReadingNotes) -> None:
        self.file, self.notes, self.nodes = file, notes, 0

    def error(self, node: yaml.Node, cause: str) -> InputError:
        return InputError(f"{self.file}:{node.start_mark.line + 1}: {cause}")

    def note(self, node: yaml.Node, cause: str, part: yaml.Node | None = None) -> None:
        """A mistake that reading can go on past. `part` is what it leaves incomplete."""
        self.notes.add(self.error(node, cause), part.start_mark.line + 1 if part else 0)

    def unknown(self, key: yaml.Node, name: str, allowed: Collection[str], part: yaml.Node | None = None) -> None:
        self.note(key, _unknown_key(name, allowed), part)

    def count(self, node: yaml.Node) -> None:
        self.nodes += 1 + len(node.value) // (_CHARACTERS_PER_NODE if isinstance(node, yaml.ScalarNode) else 1)
        if self.nodes > MAX_NODES:
            raise self.error(node, f"with its aliases written out, the file has more than {MAX_NODES:,} values")

    def text(self, node: yaml.Node) -> str:
        self.count(node)
        if not isinstance(node, yaml.ScalarNode):
            raise self.error(node, "found a list or mapping, expected text; quote text that starts with [ or {")
        return str(node.value)

    def items(self, node: yaml.Node) -> list[yaml.Node]:
        """A list. One value stands for a list of one."""
        self.count(node)
        return list(node.value) if isinstance(node, yaml.SequenceNode) else [node] if node.value else []

    def mapping(self, node: yaml.Node, allowed: Collection[str] | None = None) -> dict[str, yaml.Node]:
        self.count(node)
        if node.value and not isinstance(node, yaml.MappingNode):
            found = quoted(node.value) if isinstance(node.value, str) else "a list"
            cause = f"found {found}, expected `name: value` pairs" + f" ({', '.join(allowed or ())})" * bool(allowed)
            hint = _space_hint(node.value) if isinstance(node.value, str) else None
            raise self.error(node, f"{cause}; {hint}" if hint else cause)
        pairs: dict[str, yaml.Node] = {}
        for key, value in node.value:
            name = self.text(key).strip()
            name = name.lower() if allowed is not None and name.lower() in allowed else name
            if allowed is not None and name not in allowed:
                self.unknown(key, name, allowed, node)
            elif name in pairs:
                raise self.error(key, f"'{name}' is given twice")
            else:
                pairs[name] = value
        return pairs

    def part(self, node: yaml.Node, keys: Collection[str], **readers: Callable[[yaml.Node], Any]) -> Data:
        pairs = self.mapping(node, [*keys, *readers])
        return {key: readers.get(key, self.text)(value) for key, value in pairs.items()} | _line(node)

    def each(self, read: Callable[[yaml.Node], Any]) -> Callable[[yaml.Node], Data]:
        return lambda node: {name: read(value) for name, value in self.mapping(node).items()}

    def whole(self, root: yaml.Node) -> Data:
        readers = {"prefixes": self.prefix, "concepts": self.concept, "templates": self.template, "urls": self.urls}
        data: Data = {key: {} for key in readers}
        sections = {key: self.each(read) for key, read in readers.items()}
        data |= self.part(root, ("host", "ontology"), crawl=self.crawl, **sections)
        if "host" not in data:
            raise self.error(root, "the file needs a host, such as `host: shop.example`")
        for name, template in data["templates"].items():
            for group, patterns in template.pop("urls", {}).items():
                data["urls"].setdefault(name, {}).setdefault(group, []).extend(patterns)
        return data

    def crawl(self, node: yaml.Node) -> Data:
        """URLs alone are its `start`."""
        if not isinstance(node, yaml.MappingNode):
            return {"start": self.texts(node)} | _line(node)
        readers = dict.fromkeys(CRAWL_LISTS, self.texts) | {"min-fill": self.each(self.text)}
        return self.part(node, ATTRIBUTES["crawl"].values(), **readers)

    def prefix(self, node: yaml.Node) -> Data:
        return {"iri": self.text(node).strip()} | _line(node)

    def concept(self, node: yaml.Node) -> Data:
        return self.part(node, ("iri", "ontology"), inherit=self.texts, has=self.has)

    def has(self, node: yaml.Node) -> Data:
        if isinstance(node, yaml.MappingNode):
            return self.each(self.field)(node)
        fields: Data = {}
        for item in self.items(node):
            fields |= self.has(item) if isinstance(item, yaml.MappingNode) else {self.text(item): _line(item)}
        return fields

    def field(self, node: yaml.Node) -> Data:
        if isinstance(node, yaml.ScalarNode):
            return {"type": node.value or "text"} | _line(node)
        return self.part(node, ATTRIBUTES["has"].values())

    def template(self, node: yaml.Node) -> Data:
        def parts(name: str) -> Callable[[yaml.Node], list[Data]]:
            return lambda node: [self.part(item, ATTRIBUTES[name].values()) for item in self.items(node)]

        lists = {"headers": parts("header"), "replace": parts("replace"), "examples": self.texts}
        options = {"request": self.request, "paging": self.paging, "render": self.render}
        return self.part(node, ATTRIBUTES["template"].values(), urls=self.urls, tags=self.entries, **lists, **options)

    def paging(self, node: yaml.Node) -> Data:
        return self.part(node, ATTRIBUTES["paging"].values())

    def render(self, node: yaml.Node) -> Data:
        return self.part(node, ATTRIBUTES["render"].values())

    def request(self, node: yaml.Node) -> Data:
        def body(node: yaml.Node) -> str:
            return self.text(node) if isinstance(node, yaml.ScalarNode) else json.dumps(self.json_value(node))

        return self.part(node, ("method",), json=body, form=self.each(self.text))

    def json_value(self, node: yaml.Node, depth: int = 0) -> Any:
        """Here alone, a number, `true`, `false` or `null` with no quotes is not text."""
        if depth > _MAX_NESTING:  # an alias can lead back to its own anchor
            raise self.error(node, f"it nests more than {_MAX_NESTING} deep")
        if isinstance(node, yaml.MappingNode):
            return {name: self.json_value(value, depth + 1) for name, value in self.mapping(node).items()}
        if isinstance(node, yaml.SequenceNode):
            return [self.json_value(item, depth + 1) for item in self.items(node)]
        text = self.text(node)
        return json.loads(text) if _is_bare(node) and _JSON_SCALAR.fullmatch(text) else text

    def texts(self, node: yaml.Node) -> list[str]:
        return list(map(self.text, self.items(node)))

    def urls(self, node: yaml.Node) -> Data:
        groups = self.mapping(node) if isinstance(node, yaml.MappingNode) else {"": node}
        listed = {name: self.items(group) for name, group in groups.items()}
        return {
            name: [{"pattern": self.text(url)} | _line(url) for url in urls] for name, urls in listed.items() if urls
        }

    def entries(self, node: yaml.Node, depth: int = 0) -> list[Data]:
        if depth > MAX_GROUP_DEPTH:
            raise self.error(node, f"containers and blocks nest more than {MAX_GROUP_DEPTH} deep")
        entries = []
        for item in self.items(node):
            pairs = self.mapping(item)
            if kind := next((kind for kind in _GROUPS if kind in pairs), None):
                self.mapping(item, (kind, "tags"))
                inner = self.entries(pairs["tags"], depth + 1) if "tags" in pairs else []
                entries.append(self.selecting(pairs[kind], _SELECTORS) | {"kind": kind, "tags": inner} | _line(item))
            elif pairs.keys() & _TAG_KEYS:
                entries += self.whole_tag(item, pairs)
            else:
                if "type" in pairs:
                    self.unknown(pairs.pop("type"), "type", _TAG_KEYS)
                keys = [key for key in _TAG_KEYS if key != "content"]
                entries += [self.selecting(v, keys) | {"kind": "tag", "content": name} for name, v in pairs.items()]
        return entries

    def whole_tag(self, node: yaml.Node, pairs: dict[str, yaml.Node]) -> list[Data]:
        """A tag that gives its `content` as a key, unless its options were meant for one that names its field."""
        keys = {key.lower() for key in pairs}
        has_selector = not keys.isdisjoint((*_SELECTORS, "after", "column"))
        is_lone_option = not has_selector and keys.isdisjoint(("content", "reference"))
        field = next((key for key in pairs if "." in key or (key[:1].isupper() and not has_selector)), None)
        if "content" in pairs or not (field or is_lone_option):
            return [self.selecting(node, _TAG_KEYS) | {"kind": "tag"}]
        options = [key for key in pairs if key in _TAG_KEYS]
        self.note(pairs[options[0]], _misplaced_options(field, pairs, options), node)
        return [{"kind": "tag", "content": field} | _line(node)] if field else []

    def selecting(self, node: yaml.Node, keys: Collection[str]) -> Data:
        if isinstance(node, yaml.MappingNode):
            if "attribute" not in keys and "attribute" in self.mapping(node):
                raise self.error(node, "only a tag has `attribute`; here, end the selector in ::attr(name) or /@name")
            readers = {"map": self.each(self.mapped), "currency": self.currency, "json-ld": self.types}
            own = {key: read for key, read in readers.items() if key in keys}
            return self.part(node, [key for key in keys if key not in own], **own)
        if not (selector := self.text(node).strip()):
            cause = "found no selector; one that starts with # needs quotes, or YAML takes it for a comment"
            self.note(node, cause, node)
        return {selector_key(selector): selector} | _line(node)

    def types(self, node: yaml.Node) -> str:
        return " ".join(self.texts(node)) if isinstance(node, yaml.SequenceNode) else self.text(node)

    def mapped(self, node: yaml.Node) -> str:
        """An empty value means that there is none."""
        return "" if (text := self.text(node)) in _NULLS and _is_bare(node) else text

    def currency(self, node: yaml.Node) -> str | Data:
        if isinstance(node, yaml.MappingNode):
            return self.part(node, ATTRIBUTES["currency"].values())
        data = currency_data(self.text(node))
        return data if isinstance(data, str) else data | _line(node)


def _is_bare(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style


def _line(node: yaml.Node) -> Data:
    return {"line": node.start_mark.line + 1}


def _syntax_hint(source: bytes, line: int, problem: str) -> str:
    """A template pasted from a page often brings characters that the parser only trips over later."""
    lines = source.splitlines()[:line]
    for number, text in enumerate(lines, 1):
        if text.startswith(b"```"):
            return f"remove the Markdown fence on line {number}"
        if re.search(rb"(?:^[ -]*|:)\xc2\xa0", text):
            return f"line {number} has a no-break space where a plain one is needed"
    written = [decode_text(text) for text in lines if text.strip()[:1] not in (b"", b"#")]
    if "escape" in problem:
        found = re.search(r'"([^"\']*\\[^"\']*)"', "".join(written[-1:]))
        right = found[1].replace("\\\\", "\\") if found else r"\w+"
        return f"in double quotes a backslash starts a YAML escape, so use single quotes: '{right}'"
    tag, option = (_PAIR.fullmatch(text) for text in ["", "", *written][-2:])
    if tag and option and tag["dash"] and not option["dash"] and option["key"] in _TAG_KEYS and "." in tag["key"]:
        return _inside(option["key"], f"{tag['key']}: {{{_selector(tag['value'])}, {option[0].strip()}}}")
    return "quote a value that holds ': ' or starts with @, *, [ or %, and indent with spaces"


def _unknown_key(name: str, allowed: Collection[str]) -> str:
    cause = f"there is no key '{name}' here"
    if name == "type" and "regex" in allowed:
        return f"{cause}: a type belongs to the field, not to its tag; in the concept, write `has: {{price: decimal}}`"
    if "start" in allowed and "sitemaps" in allowed and (refusal := why_not_in_crawl(name)):
        return refusal
    if name.partition(":")[0] in allowed and (hint := _space_hint(name)):
        return f"{cause}; {hint}"
    return f"{cause}; {expected(name, allowed)}"


def _space_hint(text: str) -> str | None:
    found = _UNSPACED.fullmatch(text)
    return f"YAML needs a space after the colon: `{found['key']}: {found['value']}`" if found else None


def _misplaced_options(field: str | None, pairs: Mapping[str, yaml.Node], options: list[str]) -> str:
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
