"""Reading the XML languages safely, with errors that name file and line."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from lxml import etree

from pml.errors import InputError, expected


def parse_xml(data: bytes, name: str, *, deep: bool = False) -> etree._Element:
    """The root element. No entity is expanded and nothing is loaded; `deep` lifts libxml2's 256 levels."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False, huge_tree=deep)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        if b"<!ENTITY" not in data:
            cause = re.sub(r", line \d+, column \d+$", "", error.msg or "the file is empty")
            if "encoding" in cause and b"encoding" not in data[:100]:
                cause = 'it is not UTF-8; save it so, or start it with <?xml version="1.0" encoding="ISO-8859-1"?>'
            if depth := re.match(r"Excessive depth in document: (\d+)", cause):
                raise InputError(f"{name}:{error.lineno}: elements nest past the limit of {int(depth[1]):,}") from None
            raise InputError(f"{name}:{error.lineno or 1}: not well-formed XML: {cause}") from None
    else:
        subset = root.getroottree().docinfo.internalDTD
        if subset is None or not any(True for _ in subset.iterentities()):
            return root
    line = data.count(b"\n", 0, max(data.find(b"<!DOCTYPE"), 0)) + 1
    raise InputError(f"{name}:{line}: a DOCTYPE that declares entities is refused; write their text in place")


@dataclass(frozen=True, slots=True)
class XmlTag:
    """An element of a rules file, known by its local name."""

    element: etree._Element
    file: str

    @property
    def name(self) -> str:
        return str(self.element.tag).rpartition("}")[2]

    @property
    def place(self) -> str:
        return f"{self.file}:{self.element.sourceline}"

    @property
    def namespaces(self) -> dict[str, str]:
        return {prefix: uri for prefix, uri in self.element.nsmap.items() if prefix}

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.place}: {cause}")

    def allow(self, *attributes: str) -> None:
        """Refuse any other attribute that is in no namespace."""
        for name in self.element.attrib:
            if name not in attributes and not name.startswith("{"):
                raise self.error(f"<{self.name}> has no attribute '{name}'; {expected(name, attributes)}")

    def get(self, attribute: str) -> str | None:
        return self.element.get(attribute)

    def need(self, attribute: str) -> str:
        if (value := self.element.get(attribute)) is None:
            raise self.error(f"<{self.name}> needs the attribute '{attribute}'")
        return value

    def number(self, attribute: str) -> float:
        text = self.need(attribute)
        if not re.fullmatch(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?\s*", text):
            raise self.error(f"{attribute}='{text}' is not a number such as 0.5")
        return float(text)

    def flag(self, attribute: str, default: bool) -> bool:
        text = self.element.get(attribute, str(default)).strip().lower()
        if text not in ("true", "1", "yes", "false", "0", "no"):
            raise self.error(f"{attribute}='{text}' is neither true nor false")
        return text in ("true", "1", "yes")

    def children(self, allowed: Collection[str]) -> list["XmlTag"]:
        tags = [XmlTag(child, self.file) for child in self.element.iterchildren("*")]
        for tag in tags:
            if tag.name not in allowed:
                raise tag.error(f"<{tag.name}> can't stand in <{self.name}>; {expected(tag.name, allowed)}")
        return tags


def root_tag(data: bytes, file: str, name: str) -> XmlTag:
    tag = XmlTag(parse_xml(data, file), file)
    if tag.name != name:
        raise tag.error(f"the root element is <{tag.name}>; expected <{name}>")
    return tag
