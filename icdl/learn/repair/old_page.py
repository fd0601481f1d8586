"""Where a template's values stand on the page from before a change."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from turbohtml import Element

from icdl.compile.site import Site
from icdl.learn.selectors.places import leaves_of
from icdl.learn.selectors.records import records_like
from icdl.learn.selectors.trial import read_item, run
from icdl.model.template import Group, Tag, Template
from pml.document import Document
from pml.nodes import AnyNode, Attribute, ancestors_or_self

_LONGEST_TYPED_TEXT = 80
_MOST_PLACES = 6


class OldPage:
    """After an earlier repair, the template may not read this page either. The values that it has `lost` there, by
    field, are then found by what they say."""

    def __init__(self, site: Site, template: Template, document: Document, lost: Mapping[str, Sequence[object]]):
        self.site, self.locale, self.document, self.lost = site, template.locale, document, lost

    def _nodes(self, scope: Element | None) -> Iterator[AnyNode]:
        """Each text's innermost element, or the text where it has siblings, and then the attributes."""
        top = scope or self.document.tree.select_one("body") or self.document.root
        leaves = leaves_of(self.document)
        for leaf in leaves.nodes[leaves.start(top) : leaves.end(top)]:
            if isinstance(parent := leaf.parent, Element) and leaves.start(parent) == leaves.start(leaf):
                yield parent
            if leaf.next_sibling or leaf.previous_sibling:
                yield leaf
        yield from (Attribute(one, name) for one in top.iter_elements(include_self=True) for name in one.attrs)

    def places(self, tag: Tag, scope: Element | None) -> list[AnyNode]:
        """The first nodes that say one of the lost values of the tag's field."""
        if not (wanted := self.lost.get(tag.content or "")):
            return []
        kind = self.site.ontology.resolve(tag.content or "")[1].type
        nodes = (node for node in self._nodes(scope) if kind in ("text", "url") or len(node.text) < _LONGEST_TYPED_TEXT)
        saying = (node for node in nodes if read_item(tag, kind, self.locale, self.document, node) in wanted)
        return list(islice(saying, _MOST_PLACES))

    def elements(self, entry: Tag | Group, scope: Element | None) -> list[Element]:
        """What an entry selects. For a group that selects nothing, the elements around its lost values."""
        found = [node for node in run(entry, self.document, scope) if isinstance(node, Element)]
        if found or not isinstance(entry, Group):
            return found
        values = [places[0] for tag in entry.tags if isinstance(tag, Tag) and (places := self.places(tag, scope))]
        if entry.kind == "block":
            return next(filter(None, (records_like(self.document, [value], scope) for value in values)), [])
        lines = [[one for one in ancestors_or_self(value) if isinstance(one, Element)] for value in values]
        around = (one for line in lines[:1] for one in line[1:] if all(one in other for other in lines))
        return list(islice((one for one in around if entry.kind == "container" or one.tag == "table"), 1))
