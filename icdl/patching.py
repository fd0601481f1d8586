"""Changing some tags of a template's file, and leaving its comments and layout as they are."""

import json
import re
from collections.abc import Iterator, Sequence

import yaml
from lxml import etree

from icdl.forms import is_xml
from icdl.forms.names import ATTRIBUTES, EXTENSIONS, KINDS
from icdl.forms.writers import inline_yaml, to_xml, to_yaml
from icdl.forms.yaml_reader import Spans, read_yaml_form
from icdl.model import Group, IcdlFile, Tag
from icdl.source import Source
from pml.errors import InputError
from pml.xmlfile import parse_xml

Change = tuple[Tag | Group, Tag | Group]


def patched(source: Source, changes: Sequence[Change]) -> bytes:
    """Each change is an entry of the source's model, and one with other options. A group keeps its tags.

    Where the text can't be changed in place, as where entries share a YAML anchor, the file is written anew.
    """
    new = {id(old): entry for old, entry in changes}
    entries = [new.get(id(entry)) for template in source.model.templates.values() for entry in template.entries()]

    def changed(entry: Tag | Group) -> Tag | Group:
        inner = {"tags": list(map(changed, entry.tags))} if isinstance(entry, Group) else {}
        return new.get(id(entry), entry).model_copy(update=inner)

    templates = {
        n: t.model_copy(update={"tags": list(map(changed, t.tags))}) for n, t in source.model.templates.items()
    }
    wanted: IcdlFile = source.model.model_copy(update={"templates": templates})
    try:
        content = (_in_xml if is_xml(source.content) else _in_yaml)(source, entries)
        if Source(content, source.file).model == wanted:
            return content
    except (InputError, ValueError):
        pass
    return (to_xml if is_xml(source.content) else to_yaml)(wanted).encode()


def _in_xml(source: Source, entries: list[Tag | Group | None]) -> bytes:
    root = parse_xml(source.content, source.file)
    for element, entry in zip(root.iter(*(f"{{*}}{name}" for name in KINDS)), entries, strict=True):
        given = entry.model_dump(exclude_defaults=True) if entry else {}
        for name, key in ATTRIBUTES[etree.QName(element).localname].items() if entry else ():
            name = name.replace("x:", f"{{{EXTENSIONS}}}")
            if key not in given:
                element.attrib.pop(name, None)
            elif isinstance(given[key], str):
                element.set(name, given[key])
    etree.cleanup_namespaces(root, top_nsmap={"x": EXTENSIONS}, keep_ns_prefixes=[*filter(None, root.nsmap)])
    declared = source.content.lstrip(b"\xef\xbb\xbf").startswith(b"<?xml")
    content = etree.tostring(root.getroottree(), encoding="utf-8", xml_declaration=declared) + b"\n"
    return content.replace(b"\n", b"\r\n") if b"\r\n" in source.content else content


def _in_yaml(source: Source, entries: list[Tag | Group | None]) -> bytes:
    spans: Spans = []
    text = source.content.decode(json.detect_encoding(source.content))
    read_yaml_form(text.encode(), source.file, spans)

    def pieces() -> Iterator[str]:
        done = 0
        for node, entry in zip(spans, entries, strict=True):
            if entry:
                in_full = isinstance(node, yaml.MappingNode) and any(key.value == "content" for key, _ in node.value)
                # A mapping on lines of its own ends where the next line's text starts.
                end = len(re.sub(r"(?:\s+#.*|\s)*\Z", "", text[: node.end_mark.index]))
                yield text[done : node.start_mark.index] + inline_yaml(entry, in_full)
                done = end
        yield text[done:]

    return "".join(pieces()).encode()
