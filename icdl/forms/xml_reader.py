"""ICDL as the draft writes it, with the extensions."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from icdl.forms.names import (
    ATTRIBUTES,
    CRAWL_LISTS,
    EXTENSIONS,
    KINDS,
    LISTS,
    MAX_GROUP_DEPTH,
    OPTIONS,
    PAIRS,
    Data,
    currency_data,
    why_not_in_crawl,
)
from icdl.messages import ReadingNotes
from pml.errors import InputError, expected
from pml.xmlfile import XmlTag, parse_xml

_CHILDREN = {"html_tag": ("map", "currency"), "request": ("form",)}


@dataclass(frozen=True, slots=True)
class _Tag(XmlTag):
    """It notes an unknown name, so that reading goes on."""

    notes: ReadingNotes

    def note(self, error: InputError) -> None:
        owner = self.element.getparent() if self.name == "ontology" else self.element  # which is no part of the model
        self.notes.add(error, 0 if owner is None else owner.sourceline or 0)

    def parts(self, allowed: Collection[str]) -> list["_Tag"]:
        tags = [_Tag(child, self.file, self.notes) for child in self.element.iterchildren("*")]
        for tag in tags:
            if tag.name not in allowed:
                self.note(tag.error(f"<{tag.name}> can't stand in <{self.name}>; {expected(tag.name, allowed)}"))
        return [tag for tag in tags if tag.name in allowed]


def read_xml_form(source: bytes, file: str, notes: ReadingNotes) -> Data:
    try:
        root = XmlTag(parse_xml(source, file), file)
    except InputError as error:
        if "Namespace prefix x " in str(error):
            raise InputError(f'{error}; add xmlns:x="{EXTENSIONS}" to <icdl>') from None
        raise
    if root.name == "wpt":
        from icdl.forms.wpt import as_draft

        root = as_draft(root)
    if root.name != "icdl":
        raise root.error(f"the root element is <{root.name}>; expected <icdl>, or <ow:wpt>")
    root.need("host")
    root = _Tag(root.element, file, notes)
    data: Data = _attributes(root) | {"concepts": {}, "templates": {}, "urls": {}}
    readers = {"crawl": _crawl, "prefix": _prefix, "ontology": _ontology, "template": _template, "urls": _urls}
    for tag in root.parts(readers):
        readers[tag.name](tag, data)
    return data


def _attributes(tag: _Tag, *others: str) -> Data:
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
        elif tag.name == "html_tag" and local == "type":
            cause = 'a type belongs to the field, not to its tag; write <has object="price" x:type="decimal"/>'
            tag.note(tag.error(f"<html_tag> has no attribute '{name}': {cause}"))
        elif tag.name == "crawl" and (refusal := why_not_in_crawl(name)):
            tag.note(tag.error(refusal))
        elif name not in others:
            tag.note(tag.error(f"<{tag.name}> has no attribute '{name}'; {expected(name, [*others, *known])}"))
    return data


def _language(tag: _Tag, *known: str) -> str:
    if (found := (tag.get("language") or known[0]).strip().lower()) == "unl:expression" and tag.name == "template":
        raise tag.error("the draft names the language 'unl:expression' but gives it no syntax, so it can't be read")
    if found not in known:
        raise tag.error(f"<{tag.name}> is in the language '{found}'; {expected(found, known)}")
    return found


def _add(tag: _Tag, attribute: str, parts: Data, part: Data) -> None:
    if not (name := tag.need(attribute).strip()):
        raise tag.error(f"<{tag.name}> has an empty '{attribute}'")
    first = parts.setdefault(name, part)
    if first | {"line": 0} != part | {"line": 0}:
        raise tag.error(f"<{tag.name}> '{name}' is defined twice; the first is on line {first['line']}")


def _crawl(tag: _Tag, data: Data) -> None:
    if "crawl" in data:
        raise tag.error("'crawl' is given twice")
    data["crawl"] = crawl = _attributes(tag)
    for child in tag.parts((*CRAWL_LISTS, "min-fill")):
        if child.name in CRAWL_LISTS:
            _attributes(child, "url")
            crawl.setdefault(child.name, []).append(child.need("url"))
        else:
            _add_pair(child, crawl)


def _prefix(tag: _Tag, data: Data) -> None:
    tag.parts(())
    _add(tag, "name", data.setdefault("prefixes", {}), _attributes(tag, "name") | {"iri": tag.need("iri")})


def _ontology(ontology: _Tag, data: Data) -> None:
    language, name = _language(ontology, "icdl:ontology", "owl", "unl:uws"), ontology.get("name") or None
    data.setdefault("ontology", name)
    if language != "icdl:ontology":
        from icdl.forms.ontologies import read_owl, read_uws

        for key, read in (
            read_owl(ontology, ontology.notes.warnings) if language == "owl" else read_uws(ontology)
        ).items():
            data["concepts"].setdefault(key, read | ({"ontology": name} if name != data["ontology"] else {}))
        return
    _attributes(ontology, "name", "language")
    for tag in ontology.parts(("concept",)):
        concept: Data = _attributes(tag, "name") | {"inherit": [], "has": {}}
        if name != data["ontology"]:
            concept["ontology"] = name
        for child in tag.parts(("inherit", "has")):
            child.parts(())
            if child.name == "inherit":
                _attributes(child, "concept")
                concept["inherit"].append(child.need("concept").strip())
            else:
                _add(child, "object", concept["has"], _attributes(child, "object"))
        _add(tag, "name", data["concepts"], concept)


def _template(tag: _Tag, data: Data) -> None:
    template = _attributes(tag, "name", "language")
    if _language(tag, "icdl:template", "rdf") == "rdf":
        from icdl.forms.rdf_form import read_template

        template |= read_template(tag)
    else:
        template["tags"] = _entries(tag, 0)
        for child in tag.parts((*KINDS, *LISTS, *OPTIONS)):
            if child.name in LISTS:
                part = child.need("url") if child.name == "example" else _attributes(child)
                template.setdefault(LISTS[child.name], []).append(part)
            elif child.name in OPTIONS:
                _add_part(child, template)
    _add(tag, "name", data["templates"], template)


def _add_part(tag: _Tag, owner: Data) -> None:
    if tag.name in owner:
        raise tag.error(f"'{tag.name}' is given twice")
    owner[tag.name] = _attributes(tag)
    _add_children(tag, owner[tag.name])


def _add_children(parent: _Tag, data: Data) -> None:
    for tag in parent.parts(_CHILDREN.get(parent.name, ())):
        (_add_pair if tag.name in PAIRS else _add_part)(tag, data)


def _add_pair(tag: _Tag, owner: Data) -> None:
    _attributes(tag, *PAIRS[tag.name])
    name, value = map(tag.need, PAIRS[tag.name])
    if name.strip() in owner.setdefault(tag.name, {}):
        raise tag.error(f"'{name}' is given twice")
    owner[tag.name][name.strip()] = value


def _entries(parent: _Tag, depth: int) -> list[Data]:
    if depth > MAX_GROUP_DEPTH:
        raise parent.error(f"containers and blocks nest more than {MAX_GROUP_DEPTH} deep")
    entries = []
    for tag in (tag for tag in parent.parts((*KINDS, *(() if depth else (*LISTS, *OPTIONS)))) if tag.name in KINDS):
        entries.append(entry := _attributes(tag) | {"kind": KINDS[tag.name]})
        if "(" in entry.get("content", ""):  # a Universal Word is named by its headword
            entry["content"] = re.sub(r"\([a-z]{3}>.*\)(?=\.)|\([a-z]{3}>[^.]*$", "", entry["content"])
        if tag.name == "html_tag":
            if "currency" in entry:
                entry["currency"] = currency_data(entry["currency"])
            _add_children(tag, entry)
        else:
            entries[-1]["tags"] = _entries(tag, depth + 1)
    return entries


def _urls(tag: _Tag, data: Data) -> None:
    _attributes(tag, "name", "template")
    for url in tag.parts(("url",)):
        pattern = _attributes(url) | {"pattern": url.need("url")}
        data["urls"].setdefault(tag.need("template").strip(), {}).setdefault(tag.get("name") or "", []).append(pattern)
