"""ICDL as the draft writes it, with the extensions."""

from icdl.forms import MAX_GROUP_DEPTH, Data
from icdl.forms.names import ATTRIBUTES, EXTENSIONS, KINDS
from pml.errors import InputError, expected
from pml.xmlfile import Tag, root_tag


def read_xml_form(source: bytes, file: str) -> Data:
    try:
        root = root_tag(source, file, "icdl")
    except InputError as error:
        if "Namespace prefix x " in str(error):
            raise InputError(f'{error}; add xmlns:x="{EXTENSIONS}" to <icdl>') from None
        raise
    root.need("host")
    data: Data = _attributes(root) | {"concepts": {}, "templates": {}, "urls": {}}
    for tag in root.children(("ontology", "template", "urls")):
        {"ontology": _ontology, "template": _template, "urls": _urls}[tag.name](tag, data)
    return data


def _attributes(tag: Tag, *others: str) -> Data:
    """The attributes under the model's keys. `others` are allowed too, and left to the caller."""
    known, data = ATTRIBUTES.get(tag.name, {}), dict[str, object](line=tag.element.sourceline)
    for qualified, value in tag.element.items():
        uri, _, local = qualified.lstrip("{").rpartition("}")
        name = f"x:{local}" if uri == EXTENSIONS else qualified
        if name in known:
            data[known[name]] = value
        elif uri not in ("", EXTENSIONS):
            if f"x:{local}" in known:
                raise tag.error(f"'{local}' is in the namespace '{uri}'; expected '{EXTENSIONS}'")
        elif name not in others:
            raise tag.error(f"<{tag.name}> has no attribute '{name}'; {expected(name, [*others, *known])}")
    return data


def _language(tag: Tag, language: str) -> None:
    if (found := tag.get("language") or language).strip().lower() != language:
        raise tag.error(f"<{tag.name}> is in the language '{found}'; expected '{language}'")


def _add(tag: Tag, attribute: str, parts: Data, part: Data) -> None:
    if not (name := tag.need(attribute).strip()):
        raise tag.error(f"<{tag.name}> has an empty '{attribute}'")
    first = parts.setdefault(name, part)
    if first | {"line": 0} != part | {"line": 0}:
        raise tag.error(f"<{tag.name}> '{name}' is defined twice; the first is on line {first['line']}")


def _ontology(ontology: Tag, data: Data) -> None:
    _attributes(ontology, "name", "language")
    _language(ontology, "icdl:ontology")
    name = ontology.get("name") or None
    data.setdefault("ontology", name)
    for tag in ontology.children(("concept",)):
        concept: Data = _attributes(tag, "name") | {"inherit": [], "has": {}}
        if name != data["ontology"]:
            concept["ontology"] = name
        for child in tag.children(("inherit", "has")):
            child.children(())
            if child.name == "inherit":
                _attributes(child, "concept")
                concept["inherit"].append(child.need("concept").strip())
            else:
                _add(child, "object", concept["has"], _attributes(child, "object"))
        _add(tag, "name", data["concepts"], concept)


def _template(tag: Tag, data: Data) -> None:
    _language(tag, "icdl:template")
    _add(tag, "name", data["templates"], _attributes(tag, "name", "language") | {"tags": _entries(tag, 0)})


def _entries(parent: Tag, depth: int) -> list[Data]:
    if depth > MAX_GROUP_DEPTH:
        raise parent.error(f"containers and blocks nest more than {MAX_GROUP_DEPTH} deep")
    entries = []
    for tag in parent.children(KINDS):
        entries.append(_attributes(tag) | {"kind": KINDS[tag.name]})
        if tag.name == "html_tag":
            tag.children(())
        else:
            entries[-1]["tags"] = _entries(tag, depth + 1)
    return entries


def _urls(tag: Tag, data: Data) -> None:
    _attributes(tag, "name", "template")
    for url in tag.children(("url",)):
        pattern = _attributes(url) | {"pattern": url.need("url")}
        data["urls"].setdefault(tag.need("template").strip(), {}).setdefault(tag.get("name") or "", []).append(pattern)
