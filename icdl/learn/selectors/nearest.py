"""For a tag or group that matches nothing, the smallest change with which it would."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cached_property
from itertools import chain, islice
from typing import Any

from turbohtml import Text

from icdl.learn.selectors.json_paths import descendants, json_sources
from icdl.learn.selectors.trial import run
from icdl.model.template import Group, Tag
from pml.document import Document
from pml.errors import InputError
from pml.json_node import JsonNode
from pml.text import collapse

_MOST_TRIES, _MOST_SCOPES, _MOST_WORDS = 120, 20, 12
_LIKENESS, _LONGEST_LABEL = 0.65, 60
_QUOTED = r"""(?P<quote>["'])(?P<text>.*?)(?P=quote)"""
_WORD = re.compile(rf"{_QUOTED}|(?P<sign>::attr\(|::?|[.#@\[=]?)(?P<name>[^\W\d][\w-]*)(?=(?P<after>\(|::|))")
_OPERATORS = frozenset({"and", "or"})
_SELECTORS = ("css", "xpath", "id", "after", "column", "attribute", "variable", "json_ld", "json_path")


def _alike(word: str, known: Iterable[str]) -> list[str]:
    """Those spelled nearly so, and then those that have it as a part, as `product-price` has `price`."""
    spellings = {one.casefold(): one for one in known if one != word}
    close = get_close_matches(word := word.casefold(), spellings, 3, _LIKENESS)
    longer = sorted((one for one in spellings if len(word) > 3 and word in one), key=len)[:2]
    return [spellings[one] for one in dict.fromkeys(close + longer)]


class NearestSelector:
    """It learns a page's names and labels once, for all the tags."""

    def __init__(self, document: Document) -> None:
        self.document = document

    def find(self, entry: Tag | Group, scopes: Sequence[Any], kind: str = "text") -> Tag | Group | None:
        """`scopes` are the nodes that the entry stands in, or None for the page."""
        for changes in islice(chain(self._changes(entry, scopes), self._by_field_name(entry)), _MOST_TRIES):
            changed = entry.changed(**changes)
            try:
                if any(run(changed, self.document, scope, kind) for scope in scopes[:_MOST_SCOPES]):
                    return changed
            except InputError:
                continue
        return None

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        """By the sign that stands before such a name in a selector."""
        names: dict[str, set[str]] = {"": set(), ".": set(), "#": set(), "@": set(), "=": set()}
        for element in self.document.tree.iter_elements():
            names[""].add(element.tag)
            for name in element.attrs:
                names["@"].add(name)
                if len(value := element.attr(name) or "") <= _LONGEST_LABEL:
                    names["="].add(value)
            names["."].update((element.attr("class") or "").split())
            names["#"].update((element.attr("id") or "").split())
        return names

    @cached_property
    def _labels(self) -> set[str]:
        texts = (node for node in self.document.root.descendants if isinstance(node, Text))
        return {text for node in texts if 0 < len(text := collapse(node.data)) <= _LONGEST_LABEL}

    def _keys(self, entry: Tag | Group, scopes: Sequence[Any]) -> list[JsonNode]:
        """The members of the JSON that the entry starts in."""
        top = entry.changed(json_path="$").given()
        whole = Group(kind="container", **{key: top[key] for key in top.keys() & Group.model_fields.keys() - {"tags"}})
        starts = [node for scope in scopes[:_MOST_SCOPES] for node in run(whole, self.document, scope)]
        return [node for start in starts[:_MOST_SCOPES] if isinstance(start, JsonNode) for node in descendants(start)]

    def _changes(self, entry: Tag | Group, scopes: Sequence[Any]) -> Iterator[dict[str, Any]]:
        """The likest to what was written come first."""
        found: list[tuple[float, dict[str, Any]]] = []
        for key in _SELECTORS:
            if written := getattr(entry, key, None):
                spellings = dict.fromkeys(self._spellings(key, written, entry, scopes))
                found += [(SequenceMatcher(None, written, one).ratio(), {key: one}) for one in spellings]
        return (change for _, change in sorted(found, key=lambda pair: -pair[0]))

    def _spellings(self, key: str, written: str, entry: Tag | Group, scopes: Sequence[Any]) -> Iterable[str]:
        if key in ("css", "xpath"):
            respelled = [*self._respelled(written, key == "css")]
            return chain(respelled, *(_loosened(one, key == "css") for one in (written, *respelled[:2])))
        if key in ("id", "attribute"):
            return _alike(written, self._names["#" if key == "id" else "@"])
        if key == "after":
            return _alike(written, self._labels)
        if key == "column":
            return _alike(written, {collapse(cell.text) for cell in self.document.tree.select("th, tr:first-child td")})
        if key == "json_path":
            return self._json_paths(written, entry, scopes)
        return _alike(written, filter(None, (source.options.get(key) for source in json_sources(self.document))))

    def _json_paths(self, written: str, entry: Tag | Group, scopes: Sequence[Any]) -> Iterator[str]:
        try:
            members = {node.steps[-1]: node for node in self._keys(entry, scopes)[::-1] if node.steps}
        except InputError:
            return
        keys, words = {key for key in members if isinstance(key, str)}, [*re.finditer(r"[^\W\d][\w-]*", written)]
        yield from _replaced(written, [(word, _alike(word[0], keys), word[0] in keys) for word in words])
        if words and (last := words[-1][0]) in keys:  # the member is there, at another depth
            yield members[last].path.removeprefix("$.") if scopes[0] is None else f"$..{last}"

    def _respelled(self, written: str, is_css: bool) -> Iterator[str]:
        choices = []
        for word in _WORD.finditer(written):
            sign, name = word["sign"], word["name"]
            if quote := word["quote"]:
                known = self._names["="] | self._names["."] | self._labels
                others = [quote + one + quote for one in _alike(word["text"], known) if quote not in one]
                choices.append((word, others, word["text"] in known))
            elif not _is_syntax(word, is_css):
                is_attribute = sign in ("@", "::attr(") or (sign == "[" and is_css)
                known = self._names["@" if is_attribute else sign if sign in (".", "#", "=") else ""]
                others = [sign + one for one in _alike(name, known)]
                if is_css and sign in ("", ".", "#"):
                    others = [s + name for s in (".", "#", "") if s != sign and name in self._names[s]] + others
                choices.append((word, others, name in known))
        return _replaced(written, choices)

    def _by_field_name(self, entry: Tag | Group) -> Iterator[dict[str, Any]]:
        """Where nothing is like the selector, a class or an id may be like the field."""
        if isinstance(entry, Tag) and entry.selectors and not entry.reads_json and "." in (entry.content or ""):
            name = str(entry.content).rpartition(".")[2].replace("_", "-")
            for sign in ".#":
                own = sorted((one for one in self._names[sign] if name in [one, *re.split("[-_]+", one)]), key=len)
                yield from ({"css": sign + one, "xpath": None, "id": None} for one in own[:3])


def _is_syntax(word: re.Match[str], is_css: bool) -> bool:
    """Whether it is a function, a pseudo-class, an axis or an operator, and so no name of the page's."""
    if is_css:
        return word["sign"] in (":", "::")
    return bool(word["after"]) or word["sign"] == ":" or word["name"] in _OPERATORS


def _replaced(written: str, choices: list[tuple[re.Match[str], list[str], bool]]) -> Iterator[str]:
    """First with every word mended that the page lacks, and then with one word changed at a time."""
    mended = written
    for word, others, is_known in choices[::-1]:
        if others and not is_known:
            mended = mended[: word.start()] + others[0] + mended[word.end() :]
    if mended != written:
        yield mended
    # A word that the page has is kept while another is unknown.
    doubted = [choice for choice in choices if not choice[2]] or choices
    for word, others, _ in doubted[:_MOST_WORDS]:
        yield from (written[: word.start()] + other + written[word.end() :] for other in others)


def _loosened(written: str, is_css: bool) -> Iterator[str]:
    """With one demand fewer. What tells the last step from other elements stays: `p.gone` never becomes `p`."""
    if is_css:
        cuts = (
            (r"\s*>\s*", " "),
            (r":nth-[\w-]+\([^()]*\)|:(?:first|last)-[\w-]+", ""),
            (r"(?<![^\s>,])[a-z]\w*(?=[.#\[])", ""),
            (r"(?<![^\s>,])[\w.#-]+(?:\s*>\s*|\s+)(?=[\w.#\[])", ""),
            (r"\.[\w-]+(?=\.)", ""),
        )
    else:
        cuts = (
            (r"(?<![/:])/(?=[a-z*])", "//"),
            (r"\[\d+\]", ""),
            (r"(?<=/)[a-z]\w*(?=\[@|\[contains)", "*"),
            (r"/+[\w*]+(?:\[[^\[\]]*\])*/+(?=[\w*])", "//"),
            (r"""@class\s*=\s*("[^"]*"|'[^']*')""", r"contains(@class, \1)"),
        )
    for pattern, replacement in cuts:
        for found in islice(re.finditer(pattern, written), _MOST_WORDS):
            yield written[: found.start()] + found.expand(replacement) + written[found.end() :]
