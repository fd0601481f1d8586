"""An outline as PML rules and thresholds. They are the only way in which a template reads a page."""

from typing import NamedTuple

from lxml import etree

from icdl.compile.outline import Pick, Scope, Shape, TemplateOutline
from icdl.forms.names import EXTENSIONS
from icdl.model.base import key_of
from icdl.model.template import Tag
from icdl.xpath.functions import LIBRARY
from icdl.xpath.typed_values import reading_options
from pml.engine import Segmenter
from pml.rules.reader import RULES_NAMESPACE, read_rules
from pml.rules.thresholds import THRESHOLDS_NAMESPACE, read_thresholds
from pml.text import xml_safe
from pml.xpath import syntax as s
from pml.xpath.syntax import Expr
from pml.xpath.writer import write

PART = f"{{{EXTENSIONS}}}part"
_FINDING_KEYS = ("column", "css", "xpath", "id", "after", "attribute", "variable", "json_ld", "json_path", "regex")
THRESHOLDS = f"""<thresholds xmlns="{THRESHOLDS_NAMESPACE}">
  <threshold context=".">
    <content><select><weight ge="1"/></select></content>
    <presentation><select><weight ge="1"/></select></presentation>
    <metadata><select><weight ge="1"/></select></metadata>
  </threshold>
</thresholds>
"""
_KEEP_ALL = read_thresholds(THRESHOLDS.encode(), "thresholds")


class Compiled(NamedTuple):
    outline: TemplateOutline
    shape: Shape
    rules: str
    segmenter: Segmenter


def compile_outline(outline: TemplateOutline) -> Compiled:
    rules = _RulesWriter(outline).text()
    segmenter = Segmenter(read_rules(rules.encode(), f"the rules of '{outline.name}'", LIBRARY), _KEEP_ALL)
    return Compiled(outline, Shape(outline), rules, segmenter)


def _element(parent: etree._Element, tag: str, place: str | None = None, /, **attributes: str) -> etree._Element:
    attributes |= {"source": place} if place else {}
    return etree.SubElement(parent, f"{{{RULES_NAMESPACE}}}{tag}", {k: xml_safe(v) for k, v in attributes.items()})


def _because(name: str, pick: Pick, is_first: bool) -> str:
    """What `explain` says, in the template's own words."""
    entry = pick.entry
    assert entry is not None
    own = entry.currency if name == "Currency" and isinstance(entry, Tag) else entry
    keys = ((key_of(key), getattr(own, key, None)) for key in _FINDING_KEYS)
    written = ", ".join(f"{key}: {value}" for key, value in keys if value)
    return f"the {entry.kind} {{{written}}} matched" + ", and no earlier tag gave a value" * (not is_first)


class _RulesWriter:
    """A scope becomes a rule. What the page's own scope selects is global, so that `use` can test it."""

    def __init__(self, outline: TemplateOutline) -> None:
        self.outline = outline
        self.root = etree.Element(f"{{{RULES_NAMESPACE}}}rules", nsmap={None: RULES_NAMESPACE, "x": EXTENSIONS})
        self.rules: list[etree._Element] = []
        self.contents: list[Expr] = []

    def text(self) -> str:
        for name, (expr, place) in self.outline.shared.items():
            _element(self.root, "call", place, name=name, select=write(expr))
        self._scope(self.outline.page, s.Root())
        unmatched = s.Call("empty", (s.Sequence(tuple(self.contents)),))
        _element(self.root, "use", set="content", **{"test": write(unmatched)} if self.contents else {})
        _element(self.root, "use", set="metadata")
        _element(self.root, "use", set="embedded")
        self.root.extend(self.rules)
        return etree.tostring(self.root, encoding="unicode", pretty_print=True)

    def _scope(self, scope: Scope, nodes: Expr) -> None:
        rule = _element(self.root, "rule", scope.pick.place, context=write(nodes))
        self.rules.append(rule)
        is_page = scope.kind == "page"
        choices = [("setMetadata", name, binding.picks) for name, binding in scope.bindings.items()]
        choices += [("setContent", "Text", scope.content)] * bool(scope.content)
        choices += [("setPresentation", name.replace(" ", ""), [pick]) for name, pick in scope.presentation]
        choices += [("setMetadata", "Reference", [pick]) for _, pick in scope.links]
        choices += [("setMetadata", "Astray", [pick]) for _, pick in scope.astray]
        choices += [("setMetadata", f"{rel.title()}Page", [pick]) for rel, pick in scope.onward]
        choices += [("setMetadata", "TooDeep", [pick]) for pick in scope.too_deep]
        choices += [("setMetadata", "Block", [child.pick]) for child in scope.children]
        own = [pick for _, _, picks in choices for pick in picks]
        for pick in [*own, *(price.currency for price in own if price.currency)]:
            _element(
                self.root if is_page else rule, "call", pick.place, name=f"part{pick.part}", select=write(pick.expr)
            )
        for setter, name, picks in choices:
            self._fallbacks(rule, setter, name, picks)

        def everywhere(pick: Pick) -> Expr:
            return s.Variable(f"part{pick.part}") if is_page else s.path(nodes, pick.expr)

        self.contents += map(everywhere, scope.content)
        for child in scope.children:
            name = f"scope{child.pick.part}"
            _element(self.root, "call", child.pick.place, name=name, select=write(everywhere(child.pick)))
            self._scope(child, s.Variable(name))

    def _fallbacks(self, parent: etree._Element, setter: str, name: str, picks: list[Pick]) -> None:
        """Each tag is tried only if those before it gave nothing that can be read."""
        parent = _element(parent, "check")
        for pick in picks:
            whenever = _element(parent, "whenever", pick.place, test=f"exists($part{pick.part})")
            attributes = {"name": name, "ref": ".", "content": f"$part{pick.part}", "weight": "1", PART: str(pick.part)}
            _element(whenever, setter, pick.place, **attributes, because=_because(name, pick, pick is picks[0]))
            if pick.currency:
                self._fallbacks(whenever, setter, "Currency", [pick.currency])
            if pick is picks[-1]:
                break
            if options := pick.tag and pick.kind and reading_options(pick.kind, pick.tag, pick.locale):
                readable = s.Call(
                    "x:readable", (s.Variable(f"part{pick.part}"), s.Literal(pick.kind or ""), s.Literal(options))
                )
                parent = _element(parent, "whenever", pick.place, test=write(s.Call("not", (readable,))))
            else:
                parent = _element(parent, "otherwise")
