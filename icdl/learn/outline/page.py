"""Choosing a page's outline to fit a size. Every value in it is what its tag gave when it was run."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from turbohtml import Element

from icdl.learn.listings import records_group
from icdl.learn.outline.entries import Outline, OutlineJson, OutlineList, OutlineValue
from icdl.learn.outline.texts import PageText, page_texts
from icdl.learn.selectors.json_paths import JsonSource, descendants, json_sources
from icdl.learn.selectors.paths import POSITION_COST, NodePath
from icdl.learn.selectors.search import Target, best_selector, candidates
from icdl.learn.selectors.trial import scopes_of, selector_keys, texts
from icdl.model.template import Group, Tag
from icdl.records.discovery import Discovery, discover
from pml.document import Document
from pml.errors import InputError
from pml.json_node import written_path
from pml.text import collapse

_SHOWN_CHARACTERS, _SHOWN_FIELDS, _SHOWN_RECORDS = 60, 8, 2
_JSON_SHARE, _LAST_LINE = 0.25, 80
_FIELD = "item.value"
_SPELLINGS_TRIED, _FEWEST_PATHS, _FEWEST_RECORDS = 3, 8, 5
_PLAIN_LABEL = re.compile(r"[^\s\d]+(?: [^\s\d]+){0,2}")
_POSITION = re.compile(r":nth-|\[\d+\]")
_INDEX = re.compile(r"\[\d+\]")


def _short(text: str) -> str:
    return text if len(text := collapse(text)) <= _SHOWN_CHARACTERS else text[: _SHOWN_CHARACTERS - 1] + "…"


def _selector(text: PageText, document: Document, others: Sequence[Document]) -> NodePath | None:
    """The most lasting of those that find one node on as many pages as can be."""
    target = Target(document, text.nodes)
    if others and len(text.nodes) == 1:
        best, most = None, 0
        for selector in candidates([target]):
            if selector.select(document) == list(text.nodes):
                if (fitting := sum(len(selector.select(other)) == 1 for other in others)) == len(others):
                    return selector
                best, most = (selector, fitting) if fitting > most else (best, most)
        if best:
            return best
    return choice.selector if (choice := best_selector([target])) else None


def _read(tag: Tag, pages: Sequence[Document], label: str | None = None) -> OutlineValue:
    found = [texts(tag, page) for page in pages]
    return OutlineValue(selector_keys(tag), [_short(own[0]) if own else None for own in found], len(found[0]), label)


def _is_stray(value: OutlineValue) -> bool:
    """A position that only one page of several fills is a place in free text, not a field."""
    filled = sum(one is not None for one in value.values)
    return filled == 1 and len(value.values) > 2 and any(map(_POSITION.search, value.tag.values()))


def _on_all_pages(text: PageText, pages: Sequence[Document], find: str | None) -> OutlineValue | None:
    """Its tag is chosen on its own page. Unless it is sought, a later page's must give nothing on those before."""
    number = text.page
    if (value := _value(text, [pages[number], *pages[:number], *pages[number + 1 :]])) is None:
        return None
    own, *rest = value.values
    return None if any(rest[:number]) and not find else replace(value, values=[*rest[:number], own, *rest[number:]])


def _in_css(text: PageText, document: Document) -> Iterator[str]:
    """A class's test is long in XPath, which is all that the search gives for a text node."""
    if text.nodes[0] is not text.element:
        lasting = (one for one in candidates([Target(document, [text.element])]) if one.cost < POSITION_COST)
        yield from (f"{selector.css}::text" for selector in lasting if selector.css)


def _is_one_pages_own(label: str, value: OutlineValue) -> bool:
    """As `No. 20` is, before a team's name."""
    return len(value.values) > 1 and label[-1].isdigit() and not any(value.values[1:])


def _value(text: PageText, pages: Sequence[Document]) -> OutlineValue | None:
    by_label = _read(Tag(content=_FIELD, after=text.label), pages) if text.label else None
    if by_label and (by_label.values[0] != _short(text.text) or _is_one_pages_own(text.label or "", by_label)):
        by_label = None
    if by_label and by_label.count == 1 and text.is_labelled:
        return by_label
    selector = _selector(text, pages[0], pages[1:])
    # One page can't show that a text with no colon is a label, and not another value.
    is_plain_label = by_label and len(pages) > 1 and all(by_label.values) and _PLAIN_LABEL.fullmatch(text.label or "")
    is_label = is_plain_label or (by_label and text.is_labelled)
    if selector is None or (is_label and len(text.nodes) == 1 and selector.cost >= POSITION_COST):
        return by_label
    found = _read(Tag(content=_FIELD, **selector.options), pages, text.label)
    if not selector.css and len(text.nodes) == 1:
        for css in islice(_in_css(text, pages[0]), _SPELLINGS_TRIED):
            spelled = _read(Tag(content=_FIELD, css=css), pages, text.label)
            if (spelled.values, spelled.count) == (found.values, found.count):
                return spelled
    return found if found.count else None


def _list(found: Discovery) -> OutlineList:
    groups = [records_group(replace(found, fields=found.fields[:_SHOWN_FIELDS]), "item")]
    while groups[-1].tags and isinstance(inner := groups[-1].tags[0], Group):
        groups.append(inner)
    records = scopes_of(groups, found.document)
    kinds, fields = {f"item.{one.name}": one.type for one in found.fields}, []
    for tag in (tag for tag in groups[-1].tags if isinstance(tag, Tag) and tag.content):
        kind = "url" if kinds[name := str(tag.content)] == "url" else "text"
        given = (own[0] for record in records if (own := texts(tag, found.document, record, kind)))
        if shown := [*map(_short, islice(given, _SHOWN_RECORDS))]:
            label = name.removeprefix("item.") + ", a url" * (kind == "url")
            fields.append(OutlineValue(selector_keys(tag), [*shown], label=label))
    return OutlineList([{group.kind: selector_keys(group)} for group in groups], len(records), fields)


def _paths(source: JsonSource, find: str | None) -> dict[str, str]:
    """The first value of each path, the shallowest first. With `find`, each value that has it, or whose path has."""
    found: dict[str, tuple[int, str]] = {}
    for node in descendants(source.node):
        if node.value is not None and not isinstance(node.value, dict | list) and node.text.strip():
            path = written_path(source.node, node.steps[len(source.node.steps) :])
            if find.casefold() in f"{path} {node.text}".casefold() if find else '["@' not in path:
                found.setdefault(path if find else _INDEX.sub("[*]", path), (len(node.steps), node.text))
    return {path: _short(text) for path, (_, text) in sorted(found.items(), key=lambda entry: entry[1][0])}


def _json(document: Document, find: str | None, room: int) -> Iterator[OutlineJson | None]:
    """None stands for one that is left out. Each may take half of what is left, so the most lasting get most."""
    sources = [(source, paths) for source in json_sources(document) if (paths := _paths(source, find))]
    for number, (source, paths) in enumerate(sources, 1):
        if "variable" in source.options and len(paths) < _FEWEST_PATHS and not find and len(sources) > 2:
            yield None  # most are a script's settings
            continue
        keys = {key.replace("_", "-"): text for key, text in source.options.items()}
        entry = OutlineJson(keys, len(paths), {})
        spare = (room if number == len(sources) else room // 2) - len(str(entry))
        for path, value in paths.items():
            if (spare := spare - len(path) - len(value) - 6) < 0:
                break
            entry.paths[path] = value
        fits = bool(entry.paths) and len(str(entry)) < room
        room -= (len(str(entry)) + 1) * fits
        yield entry if fits else None


def _is_in(text: PageText, records: set[Element]) -> bool:
    return text.element.tag != "h1" and not records.isdisjoint((text.element, *text.element.ancestors))


def _is_listed(text: PageText, records: set[Element]) -> bool:
    """Whether the list shows it. A table of facts or a page's sections may pass for a list, so some texts stay."""
    is_own = len(text.nodes) == 1 and (text.is_labelled or text.varies or len(records) < _FEWEST_RECORDS)
    return not is_own and _is_in(text, records)


def outline(document: Document, others: Sequence[Document], find: str | None, size: int) -> Outline:
    """`others` are more pages of its kind. The outline's text has up to `size` characters."""
    is_json, room, lists, heads = document.syntax == "json", size - _LAST_LINE, [], set[Element]()
    if not find:
        with suppress(InputError):  # no selector reaches its records
            if (found := discover(document)).fields and len(str(listed := _list(found))) < room / 2:
                lists, heads = [listed], {record.head for record in found.records}
                room -= len(str(listed)) + 1
    sources = list(_json(document, find, room if is_json else int(room * (0.5 if find else _JSON_SHARE))))
    room -= sum(len(str(source)) + 1 for source in sources if source)
    waiting = [] if is_json else page_texts([document, *others], find)
    waiting = [text for text in waiting if not _is_listed(text, heads)]
    if len(heads) >= _FEWEST_RECORDS:
        waiting.sort(key=lambda text: not text.is_labelled and _is_in(text, heads))  # the list has shown their like
    values: dict[str, tuple[tuple[int, int], OutlineValue]] = {}
    left_out = sources.count(None)
    for number, text in enumerate(waiting):
        if not (value := _on_all_pages(text, [document, *others], find)) or (key := str(value.tag)) in values:
            continue
        if not find and _is_stray(value):
            left_out += 1
        elif (room := room - len(str(value)) - 1) < 0:
            left_out += len(waiting) - number
            break
        else:
            values[key] = (text.page, text.place), value
    in_order = [value for _, value in sorted(values.values(), key=lambda entry: entry[0])]
    return Outline(document.url, in_order, lists, [*filter(None, sources)], left_out, find)
