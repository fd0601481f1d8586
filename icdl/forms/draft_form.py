"""A template as the draft's ICDL, for tools that know none of the extensions."""

from lxml import etree

from icdl.forms.names import EXTENSIONS
from icdl.forms.source import Source
from icdl.forms.writers import to_element
from icdl.model.template import Concept, Group, Has, Tag, Template, Url, predefined
from icdl.xpath.paths import attribute, selector
from pml.errors import Problem
from pml.xpath import syntax as s
from pml.xpath.writer import write

_DRAFTS = ("Content", "Menu", "Logo", "Advertisement", "External Link")


def to_plain(source: Source) -> tuple[str, list[Problem]]:
    """The XML, and a warning for each thing that was left out. CSS becomes XPath."""
    model, losses = source.model, list[Problem]()

    def lose(line: int, what: str) -> None:
        losses.append(Problem("warning", "left-out", f"{source.file}:{line}: left out: {what}"))

    def without(part: Concept | Has | Template | Tag, name: str, *kept: str) -> None:
        if lost := list(part.to_data(*kept)):
            lose(part.line, f"{', '.join(lost)} of {name}")

    def entry(old: Tag | Group) -> list[Tag | Group]:
        path = selector(old) if old.selectors else None
        name = predefined(getattr(old, "content", None) or "")
        if (
            path is None
            or old.reads_json
            or old.kind == "table"
            or (isinstance(old, Tag) and old.column)
            or name not in (None, *_DRAFTS)
            or any(isinstance(p, s.Call) and p.name.startswith("x:") for p in s.walk(path))
        ):
            lose(old.line, f"the whole {old.kind} {getattr(old, 'content', '')}".strip())
            return []
        how = (
            {"xpath": write(path)}
            if old.css or (isinstance(old, Group) and old.id)
            else {"xpath": old.xpath, "id": old.id}
        )
        if isinstance(old, Group):
            return [Group(kind=old.kind, tags=[new for inner in old.tags for new in entry(inner)], **how)]
        without(old, old.content or "a reference", "xpath", "css", "id", "attribute", "content", "reference")
        how = {"xpath": write(s.path(path, attribute(old.attribute)))} if old.attribute else how
        return [Tag(content=old.content, reference=old.reference, **how)]

    concepts, templates = {}, {}
    if model.crawl:
        lose(model.crawl.line, "the crawl key")
    for name, prefix in model.prefixes.items():
        lose(prefix.line, f"the prefix {name}")
    for name, concept in model.concepts.items():
        without(concept, name, "ontology", "inherit", "has")
        for key, has in concept.has.items():
            without(has, f"{name}.{key}")
        concepts[name] = Concept(
            ontology=concept.ontology, inherit=concept.inherit, has=dict.fromkeys(concept.has, Has())
        )
    for name, template in model.templates.items():
        without(template, name, "tags")
        templates[name] = Template(tags=[new for old in template.tags for new in entry(old)])
    host = model.host.rstrip("/") if "://" in model.host or model.host == "*" else f"https://{model.host}"
    urls = {
        name: {
            group or name: [Url(pattern=host * u.pattern.startswith("/") + u.pattern) for u in own]
            for group, own in groups.items()
        }
        for name, groups in model.urls.items()
    }
    changes = {"host": host, "ontology": model.ontology or "general", "concepts": concepts, "templates": templates}
    root = to_element(model.changed(**changes, urls=urls, prefixes={}, crawl=None))
    assert EXTENSIONS not in root.nsmap.values()
    return etree.tostring(root, encoding="unicode", pretty_print=True), losses
