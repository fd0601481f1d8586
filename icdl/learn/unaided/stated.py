"""The values that a page states and doesn't show: its title, its `meta` elements, and its JSON."""

import re
from collections.abc import Iterator

from icdl.learn.selectors.json_sources import JsonSource, json_sources
from icdl.learn.unaided.spots import Basis, Spot
from pml.document import Document
from pml.html.reading import value_of
from pml.json_node import JsonNode, members

_HEAD_NAMES = re.compile(r"description|keywords|author|(?:og|article|product|book|music|video):(?!url|image:).+", re.I)
_SUBJECTS = re.compile(
    r"Product(?:Group)?|Recipe|\w*Article|\w*Posting|\w*Event|Book|Movie|Course|Restaurant|Hotel|Car"
)
_OF_THE_SITE = frozenset(
    {"publisher", "mainEntityOfPage", "isPartOf", "url", "articleBody", "potentialAction", "seller"}
)
_DEEPEST, _MOST_KEYS = 4, 100


def _in_head(document: Document) -> Iterator[Spot]:
    for element in document.tree.select("head > title, meta[content]"):
        name = element.attr("itemprop") or element.attr("property") or element.attr("name") or element.tag
        is_wanted = element.tag == "title" or element.attr("itemprop") or _HEAD_NAMES.fullmatch(name)
        if is_wanted and (text := value_of(element)):
            yield Spot([element], [text], None, keys=[(Basis.NAME, ("head", name.lower()))])


def _in_json(source: JsonSource, node: JsonNode) -> Iterator[Spot]:
    """Values and lists of them. A list of objects is a block's, but JSON-LD also writes one object so."""
    keys = tuple(re.sub(r".*\d{3}.*", "*", step) for step in node.steps if isinstance(step, str))
    if keys and (keys[-1].startswith(("@", "__")) or (node.is_linked and keys[-1] in _OF_THE_SITE)):
        return
    inner = members(node)
    values = [one for one in (inner if isinstance(node.value, list) else [node]) if value_of(one)]
    if values and keys:
        yield Spot([*values], list(map(value_of, values)), None, keys=[(Basis.NAME, (source.label, keys))])
    elif len(keys) < _DEEPEST and (isinstance(node.value, dict) or (node.is_linked and len(inner) == 1)):
        for member in inner[:_MOST_KEYS]:
            yield from _in_json(source, member)


def stated_spots(document: Document) -> Iterator[Spot]:
    """Of an HTML page's JSON, only the JSON-LD about its subject counts. The rest is mostly the site's workings."""
    yield from _in_head(document)
    for source in json_sources(document):
        if document.syntax == "json" or _SUBJECTS.fullmatch(source.options.get("json_ld", "")):
            yield from _in_json(source, source.node)
