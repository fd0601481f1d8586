"""What the XML form calls the model's keys. The YAML form uses the keys themselves."""

import re
from typing import Any, TypeAlias

Data: TypeAlias = dict[str, Any]
MAX_GROUP_DEPTH = 20
EXTENSIONS = "urn:icdl:extensions"

JSON_KEYS = ("json", "variable", "json-ld")
_READING_KEYS = ("css", *JSON_KEYS, "attribute", "after", "column", "regex")
_VALUE_KEYS = ("regex-all", "format", "locale", "scale", "currency", "many", "required", "default")


def _extensions(*keys: str) -> dict[str, str]:
    return {f"x:{key}": key for key in keys}


def _plain(*keys: str) -> dict[str, str]:
    return {key: key for key in keys}


ATTRIBUTES: dict[str, dict[str, str]] = {
    "icdl": _plain("host"),
    "concept": _extensions("iri"),
    "has": _extensions("type", "iri", "language", "ordered", "entity"),
    "crawl": _plain("follow-links", "sitemaps", "render", "auto", "max-pages", "max-depth", "max-next")
    | _plain("delay", "concurrency", "timeout"),
    "prefix": _plain("iri"),
    "template": _extensions("locale", "when", "lenient"),
    "header": _plain("name", "value"),
    "replace": {"find": "find", "with": "replace"},
    "request": _plain("method", "json"),
    "paging": _plain("parameter", "step", "start"),
    "render": _plain("wait", "click", "scroll"),
    "html_tag": {"xpath": "xpath", "tagid": "id"}
    | _plain("content", "reference")
    | _extensions(*_READING_KEYS, *_VALUE_KEYS),
    "currency": {"xpath": "xpath", "tagid": "id"} | _extensions(*_READING_KEYS),
    "container": {"container_xpath": "xpath", "tagid": "id"} | _extensions("css", *JSON_KEYS),
    "repeatable_block": {"block_xpath": "xpath", "tagid": "id"} | _extensions("css", *JSON_KEYS),
    "table": {"xpath": "xpath", "tagid": "id"} | _extensions("css"),
    "url": {"url": "pattern"},
}
# The extensions' elements in a template, and the model's lists that they go to.
LISTS = {"header": "headers", "replace": "replace", "example": "examples"}
# Those that a template has one of at most.
OPTIONS = ("request", "paging", "render")
# A mapping is an element for each pair, with these two attributes.
PAIRS = {"map": ("from", "to"), "form": ("name", "value"), "min-fill": ("field", "share")}
# A crawl's lists, which have an element with a `url` for each member.
CRAWL_LISTS = ("start", "only", "skip")
# Flags that a file must not set, since it may come from a stranger.
_RUN_FLAGS = "header headers cookie cookies proxy store db export output to warc state history max-bytes max-nodes"
KINDS = {"html_tag": "tag", "container": "container", "repeatable_block": "block", "table": "table"}
EXTENSION_ELEMENTS = (*LISTS, *OPTIONS, *PAIRS, "currency", "table", "prefix", "crawl", *CRAWL_LISTS)


def why_not_in_crawl(key: str) -> str | None:
    if key.lower() == "learn":
        return "--learn is for hosts with no file; `icdl learn --site URL` writes the same frame into the templates"
    if key.lower() not in _RUN_FLAGS.split():
        return None
    return f"'{key}' can't stand in a crawl key, which holds no secret, path, target or size; it is for a command"


def selector_key(selector: str) -> str:
    """In YAML a bare selector is CSS, unless it starts as only XPath can."""
    is_path = selector == "." or selector.startswith(("/", "./", "..", ".[", "@", "("))
    return "xpath" if is_path or re.match(r"(?:xs?:)?[a-z-]+\(", selector) else "css"


def currency_data(text: str) -> str | Data:
    """Three letters are a code. So is a sign such as €, for the checks to refuse. Anything else is a selector."""
    text = text.strip()
    is_selector = re.search(r"[A-Za-z]", text) and not re.fullmatch(r"[A-Za-z]{3}", text)
    return {selector_key(text): text} if is_selector else text.upper()
