"""A definitions file: the pattern of each structure, its element, and what it may hold."""

from dataclasses import dataclass, field
from functools import cached_property

from pml.errors import expected
from pml.xmlfile import XmlTag, root_tag

PATTERNS = ("Pmarker", "Patom", "Pinline", "Pblock", "Pcontainer", "Ptable", "Precord")
_GROUPING = ("Pcontainer", "Ptable", "Precord")
_LISTS = ("holds", "within", "add", "remove")


@dataclass(frozen=True, eq=False)
class Structure:
    """A kind of element, such as a paragraph or a list, with its pattern and what it may hold.

    `classes` holds its own name, those of the structures above it, and a marker's type.
    """

    name: str
    element: str
    pattern: str | None
    classes: frozenset[str]
    opaque: bool = False
    model: frozenset[str] = frozenset()
    holds: frozenset[str] = frozenset()
    within: frozenset[str] = frozenset()
    add: frozenset[str] = frozenset()
    remove: frozenset[str] = frozenset()
    _accepted: dict["Structure", bool] = field(default_factory=dict, repr=False)

    @property
    def takes_text(self) -> bool:
        return self.pattern is None or "text" in self.model

    @property
    def is_uniform(self) -> bool:
        """Whether its children must be alike. A table that names what it holds is judged by that alone."""
        return self.pattern == "Ptable" and not self.holds

    def counts(self, child: "Structure") -> bool:
        """Whether a child counts towards a record's or a table's repeats. One that a context adds does not."""
        return self.pattern in ("Precord", "Ptable") and "meta" not in child.classes and self.accepts(child)

    def accepts(self, child: "Structure") -> bool:
        """What the content model says, before contexts add to it or take from it."""
        if (known := self._accepted.get(child)) is None:
            known = self._accepted[child] = None in (self.pattern, child.pattern) or (
                not child.classes.isdisjoint(self.model)
                and (not self.holds or not child.classes.isdisjoint(self.holds))
                and (not child.within or not self.classes.isdisjoint(child.within))
            )
        return known


UNDEFINED = Structure("GeneralStructure", "div", None, frozenset({"GeneralStructure"}))


@dataclass(frozen=True, eq=False)
class Definitions:
    """A vocabulary's structures, by their own names and by those of their elements."""

    structures: dict[str, Structure]
    by_element: dict[str, Structure]
    default: Structure

    @cached_property
    def contextual(self) -> frozenset[Structure]:
        """The structures that some context adds or removes."""
        named = {name for structure in self.structures.values() for name in structure.add | structure.remove}
        return frozenset(structure for structure in self.structures.values() if structure.classes & named)

    def of(self, element: str, declared: str | None = None) -> Structure:
        """A declaration overrides the element's name, unless it only says the same in more general terms."""
        own = self.by_element.get(element, self.default)
        return own if declared is None or declared in own.classes else self.structures.get(declared, own)

    def refined_for_place(self, wanted: Structure, parent: Structure | None, children: list[Structure]) -> Structure:
        """The kind of `wanted` that suits a place: a container in a list is an item, and a table of items a list."""
        if wanted.name not in PATTERNS:
            return wanted
        for kind in self.structures.values():
            if kind.pattern == wanted.pattern:
                for_parent = parent is not None and kind.name in parent.holds
                if for_parent or (children and all(kind.classes & child.within for child in children)):
                    return kind
        return wanted


def read_definitions(data: bytes, file: str) -> Definitions:
    root = root_tag(data, file, "definitions")
    root.allow("default")
    tops = root.children((*PATTERNS, "GeneralStructure", "contentModels"))
    models = _models([tag for tag in tops if tag.name == "contentModels"])
    structures: dict[str, Structure] = {}
    tags: dict[str, XmlTag] = {}
    pending: list[tuple[XmlTag, Structure | None]] = [(tag, None) for tag in tops[::-1] if tag.name != "contentModels"]
    while pending:
        tag, above = pending.pop()
        if tags.setdefault(tag.name, tag) is not tag:
            raise tag.error(f"<{tag.name}> is defined twice")
        structure = structures[tag.name] = _structure(tag, above, models)
        pending += [(XmlTag(child, file), structure) for child in tag.element.iterchildren("*", reversed=True)]
    for tag, attribute in [(root, "default"), *((tag, name) for tag in tags.values() for name in _LISTS)]:
        for name in (tag.get(attribute) or "").split():
            if name not in structures:
                raise tag.error(f"{attribute}: there is no structure '{name}'; {expected(name, structures)}")
    by_element: dict[str, Structure] = {}
    # The name on a pattern itself is only what a wrap makes, so the named structures claim their elements first.
    for name in sorted(structures, key=lambda name: name in (*PATTERNS, "GeneralStructure")):
        for element in (structures[name].element, *(tags[name].get("also") or "").split()):
            by_element.setdefault(element, structures[name])
    return Definitions(structures, by_element, structures.get((root.get("default") or "").strip(), UNDEFINED))


def _structure(tag: XmlTag, above: Structure | None, models: dict[str, frozenset[str]]) -> Structure:
    from lxml import etree

    tag.allow("name", "also", "type", "opaque", *_LISTS)
    element = tag.need("name").strip()
    try:
        for part in element.split(":", 1):
            etree.QName(None, part)
    except ValueError:
        raise tag.error(f"name='{element}' is not an element's name") from None
    pattern = above.pattern if above else tag.name if tag.name in PATTERNS else None
    classes = (above.classes if above else frozenset()) | {tag.name}
    if tag.get("type") is not None or tag.name == "Pmarker":
        if pattern != "Pmarker":
            raise tag.error("only a marker has a type")
        classes = classes - {"milestone", "meta"} | {_marker_type(tag) or "milestone"}
    elif pattern == "Pmarker" and tag.name == "Meta":  # the thesis's own file gives its meta marker no type
        classes = classes - {"milestone"} | {"meta"}
    holds, within, add, remove = (
        frozenset((tag.get(name) or "").split()) or getattr(above, name, frozenset()) for name in _LISTS
    )
    opaque = tag.flag("opaque", bool(above and above.opaque))
    model = models.get(pattern or "", frozenset())
    return Structure(tag.name, element, pattern, classes, opaque, model, holds, within, add, remove)


def _marker_type(tag: XmlTag) -> str | None:
    if (kind := tag.get("type")) not in (None, "milestone", "meta"):
        raise tag.error(f"type='{kind}' is no kind of marker; {expected(kind or '', ('milestone', 'meta'))}")
    return kind


def _models(tags: list[XmlTag]) -> dict[str, frozenset[str]]:
    """Table 1 of the thesis, with the models that the file gives in its place."""
    models = {
        "Patom": frozenset({"text"}),
        **dict.fromkeys(("Pinline", "Pblock"), frozenset({"text", "milestone", "Patom", "Pinline"})),
        **dict.fromkeys(_GROUPING, frozenset({"meta", "Patom", "Pblock", *_GROUPING})),
    }
    for model in (model for tag in tags for model in tag.children(PATTERNS)):
        parts = model.children((*PATTERNS, "text", "comment", "processing-instruction"))
        for part in parts:
            part.allow(*["type"] * (part.name == "Pmarker"))
        models[model.name] = frozenset(_marker_type(part) or part.name for part in parts)
    return models
