"""What the XML form calls the model's keys. The YAML form uses the keys themselves."""

from typing import Any, TypeAlias

Data: TypeAlias = dict[str, Any]
MAX_GROUP_DEPTH = 20
EXTENSIONS = "urn:icdl:extensions"

_TAG_EXTENSIONS = ("css", "attribute", "after", "regex", "format", "many", "required", "default")
ATTRIBUTES: dict[str, dict[str, str]] = {
    "icdl": {"host": "host"},
    "concept": {"x:iri": "iri"},
    "has": {"x:type": "type", "x:iri": "iri"},
    "template": {"x:locale": "locale", "x:when": "when", "x:lenient": "lenient"},
    "header": {"name": "name", "value": "value"},
    "replace": {"find": "find", "with": "replace"},
    "html_tag": {"xpath": "xpath", "tagid": "id", "content": "content", "reference": "reference"}
    | {f"x:{key}": key for key in _TAG_EXTENSIONS},
    "container": {"container_xpath": "xpath", "tagid": "id", "x:css": "css"},
    "repeatable_block": {"block_xpath": "xpath", "tagid": "id", "x:css": "css"},
    "url": {"url": "pattern"},
}
# The extensions' elements in a template, and the model's lists that they go to.
LISTS = {"header": "headers", "replace": "replace", "example": "examples"}
KINDS = {"html_tag": "tag", "container": "container", "repeatable_block": "block"}


def selector_key(selector: str) -> str:
    """In YAML a bare selector is CSS, unless it starts as only XPath can."""
    return "xpath" if selector == "." or selector.startswith(("/", "./", "..", ".[", "@", "(")) else "css"
