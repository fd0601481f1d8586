"""Reading a page's JSON-LD as statements, with no context fetched."""

import json
import re
from html import unescape
from html.entities import html5
from typing import Any

from pyoxigraph import Quad, RdfFormat, parse

from pml.errors import InputError
from registry.rdf.embedded_terms import ADDRESS_PROPERTIES, SCHEMA, SCHEMA_SPELLING

MAX_CONTEXT_TERMS = 200
_SCHEMA_CONTEXT: dict[str, Any] = {"@vocab": SCHEMA, "schema": SCHEMA, "id": "@id", "type": "@type"} | {
    name: {"@type": "@id"} for name in ADDRESS_PROPERTIES
}
_SCHEMA_CONTEXT_PATHS = ("", "#", "docs/jsonldcontext.json", "docs/jsonldcontext.jsonld")
# Only with its semicolon, since "&copy=1" in an address is no reference.
_REFERENCE = re.compile(r"&(?:#\d{1,7};|#[xX][0-9a-fA-F]{1,6};|(?P<name>\w+;))")
_CLOSING_TAG = re.compile(r"</[a-zA-Z]")
_PATH_OR_FILE = re.compile(r"/|\.[a-zA-Z]\w{1,3}$")


def _unescaped(text: str) -> str:
    """Publishing systems escape a script's text as they do HTML. A text that is HTML keeps its references."""
    if "&" not in text or _CLOSING_TAG.search(text):
        return text
    return _REFERENCE.sub(
        lambda found: html5.get(found["name"], found[0]) if found["name"] else unescape(found[0]), text
    )


def _words_as_text(value: Any) -> Any:
    """Words such as "All rights reserved" would otherwise be read as an address relative to the page."""
    if isinstance(value, list):
        return list(map(_words_as_text, value))
    is_words = isinstance(value, str) and " " in value.strip() and not _PATH_OR_FILE.search(value.strip())
    return {"@value": value} if is_words else value


def _is_schema(context: Any) -> bool:
    found = SCHEMA_SPELLING.match(context.strip()) if isinstance(context, str) else None
    return found is not None and found.string[found.end() :] in _SCHEMA_CONTEXT_PATHS


def _terms(value: Any) -> int:
    """The most definitions on one way down through a context and those that it holds."""
    if isinstance(value, dict):
        return len(value) + max(map(_terms, value.values()), default=0)
    return max(map(_terms, value), default=0) if isinstance(value, list) else 0


class _Localiser:
    """Makes a block readable with nothing fetched. `remote` holds the contexts that it left out."""

    def __init__(self, page_iri: str) -> None:
        self.page_iri = page_iri
        self.remote: list[str] = []

    def _context(self, given: Any) -> list[Any]:
        contexts = []
        for context in given if isinstance(given, list) else [given]:
            if _is_schema(context):
                contexts.append(_SCHEMA_CONTEXT)
            elif isinstance(context, str):
                self.remote.append(context)
            elif isinstance(context, dict):
                if _terms(context) > MAX_CONTEXT_TERMS:  # the parser recurses through terms that others define
                    raise InputError(f"its context defines more than {MAX_CONTEXT_TERMS} terms")
                contexts.append(context | ({"@vocab": SCHEMA} if _is_schema(context.get("@vocab")) else {}))
            else:
                contexts.append(context)
        return contexts

    def local(self, value: Any) -> Any:
        """The value with schema.org's context written out, and without the empty values that templates leave."""
        if isinstance(value, list):
            return [self.local(item) for item in value if item is not None and item != ""]
        if not isinstance(value, dict):
            return _unescaped(value) if isinstance(value, str) else value
        kept: dict[str, Any] = {}
        for key, item in value.items():
            if key == "@context":
                kept[key] = self._context(item)
            elif key == "@id" and item == "":
                kept[key] = self.page_iri
            elif key in ("@id", "id") and isinstance(item, int):
                kept[key] = str(item)
            elif (item is not None and item != "") or key == "@value":
                kept[key] = _words_as_text(self.local(item)) if key in ADDRESS_PROPERTIES else self.local(item)
        return kept


def statements(objects: list[dict[str, Any]], base: str, page_iri: str) -> tuple[list[Quad], list[str]]:
    """A block's statements, whose terms are not yet checked, and the remote contexts that were left out."""
    block = _Localiser(page_iri)
    local = block.local(objects)
    shared = next((thing["@context"] for thing in local if thing.get("@context")), None)
    if shared is None and objects:
        raise InputError(
            f"its context {block.remote[0][:200]} is not fetched" if block.remote else "it has no @context"
        )
    text = json.dumps([{"@context": shared} | thing for thing in local])
    try:
        return list(parse(text, RdfFormat.JSON_LD, base_iri=base, lenient=True)), block.remote
    except (SyntaxError, ValueError) as error:
        raise InputError(str(error.args[0])[:300]) from None
