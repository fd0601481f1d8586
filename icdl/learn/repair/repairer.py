"""New selectors for a template that fitted an old page and doesn't fit the new one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from turbohtml import Element, Node, Text

from icdl.compile.site import Site
from icdl.learn.repair.alternatives import NO_SELECTOR, located, other_selectors, other_tags
from icdl.learn.repair.json_repairer import JsonRepairer, JsonSide
from icdl.learn.repair.links import same_links
from icdl.learn.repair.old_page import OldPage
from icdl.learn.repair.repairs import Repair, matches
from icdl.learn.repair.similarity import MIN_SCORE, Comparison, Counterpart
from icdl.learn.selectors.locators import column_of, leans_on_a_link
from icdl.learn.selectors.places import Leaves, Place, leaves_of, wrappers
from icdl.learn.selectors.records import records_like
from icdl.learn.selectors.scorer import FieldSample, choose
from icdl.learn.selectors.search import Target, best_selector
from icdl.learn.selectors.trial import read_item, run, texts
from icdl.model.template import CONTENT, Group, Tag, ValueType, predefined
from icdl.records.samples import spread
from icdl.xpath.functions import text_of
from pml.document import Document
from pml.nodes import AnyNode, Attribute, Excerpt, Item
from pml.regex import compile_regex
from pml.text import collapse

# A tag that still finds something is wrong if another node is this much more like the old one.
WRONG_BY = 1.5
_RECORDS_TRIED, _RECORDS_COMPARED = 4, 200
_NEXT_PAGE = "Next Page"


class _Scopes(NamedTuple):
    old: Element | None
    new: Element | None


class _Loss(NamedTuple):
    """An item of the old page that a field has lost, and the node that is most like it now."""

    scope: _Scopes
    item: Item
    counterpart: Counterpart | None


class _Found(NamedTuple):
    """A value and the places that have it. With `keeps_regex`, it is a whole text that the old regex still reads."""

    value: str
    places: list[Place]
    keeps_regex: bool


def _leaf(leaves: Leaves, item: Item) -> Text | Attribute | None:
    """The text or attribute that stands for an item in comparisons."""
    node = item.node if isinstance(item, Excerpt) else item
    if isinstance(node, Element):
        own = {"img": "src", "meta": "content"}.get(node.tag)
        if not own and leaves.start(node) < leaves.end(node):
            return leaves.nodes[leaves.start(node)]
        return next((Attribute(node, name) for name in (own, "href", "datetime") if name and node.attr(name)), None)
    return node if isinstance(node, (Text, Attribute)) else None


def _words(record: Element) -> set[str]:
    return {word for node in record.descendants if isinstance(node, Text) for word in node.data.split()}


def _build(record: Element) -> list[tuple[str, str | None]]:
    return [(one.tag, one.attr("class")) for one in islice(record.iter_elements(include_self=True), 200)]


class Repairer:
    """`doubted` names a field whose value on the new page is known to be in doubt."""

    def __init__(self, site: Site, old: Document, new: Document, doubted: str | None = None) -> None:
        self.site, self.old, self.new, self.doubted = site, old, new, doubted
        self.comparison = Comparison(old, new, old.url == new.url)

    def repairs(self, template: str, lost: Mapping[str, Sequence[object]] | None = None) -> list[Repair]:
        """`lost` has the values of the old page that the template no longer gives, by field."""
        own = self.site.templates[template][1]
        self._old_page = OldPage(self.site, own, self.old, lost or {})
        return list(self._entries(own.tags, [_Scopes(None, None)]))

    def _entries(self, entries: list[Tag | Group], scopes: list[_Scopes]) -> Iterator[Repair]:
        fields, links = defaultdict[str, list[Tag]](list), defaultdict[str, list[Tag]](list)
        in_json = JsonRepairer(self.site, [(JsonSide(self.old, s.old), JsonSide(self.new, s.new)) for s in scopes])
        for entry in entries:
            if isinstance(entry, Group):
                yield from in_json.group(entry) if entry.reads_json else self._group(entry, scopes)
            elif entry.content and (entry.reads_json or predefined(entry.content) in (None, CONTENT)):
                fields[entry.content].append(entry)
            elif not entry.reads_json and (entry.reference or predefined(entry.content or "") == _NEXT_PAGE):
                links[f"links to {entry.reference}" if entry.reference else _NEXT_PAGE].append(entry)
        for name, tags in links.items():
            yield from self._links(name, tags, scopes)
        for name, tags in fields.items():
            shown = [tag for tag in tags if not tag.reads_json]
            repairs = list(in_json.field(name, tags)) if len(shown) < len(tags) else []
            if shown and not repairs and predefined(name):
                repairs = list(self._region(name, shown[0], scopes[0], tags))
            elif shown and not repairs and not any(new.nodes(tag) for _, new in in_json.sides for tag in tags):
                labelled = [tag for other, own in fields.items() for tag in own if other != name and tag.after]
                repairs = list(self._field(name, shown, scopes, labelled))
            yield from (replace(repair, tags=tags) for repair in repairs)

    def _links(self, name: str, tags: list[Tag], scopes: list[_Scopes]) -> Iterator[Repair]:
        if any(run(tag, self.new, scope.new, "url") for tag in tags for scope in scopes):
            return
        for scope in scopes:
            olds = [item for tag in tags for item in run(tag, self.old, scope.old, "url")]
            nodes, is_sure = same_links(self.old, olds, self.new, scope.new, is_list=bool(tags[0].reference))
            if nodes:
                plain = tags[0].changed(attribute=None, after=None, column=None, **NO_SELECTOR | {"css": "a"})
                repair = self._selected(name, plain, nodes, scope, is_sure)
                yield replace(repair, old=tags[0], was=matches(len(olds)), fits_both=False, tags=tags)
                return

    def _group(self, group: Group, scopes: list[_Scopes]) -> Iterator[Repair]:
        scope = next((scope for scope in scopes if self._old_page.elements(group, scope.old)), None)
        if scope is None:
            return
        entry: Tag | Group = group
        olds = self._old_page.elements(group, scope.old)
        if not any(run(group, self.new, other.new) for other in scopes):
            repair = next(self._block(group, scope) if group.repeats else self._region(group.kind, group, scope))
            yield repair
            if repair.new is None:
                return
            entry = repair.new
        elif group.kind == "block" and self.comparison.same_page:
            yield from self._missed_records(group, olds, scope)
        news = [node for other in scopes for node in run(entry, self.new, other.new) if isinstance(node, Element)]
        for repair in self._entries(group.tags, list(self._paired(olds, news))):
            # What only some records lack may rightly be missing there.
            if repair.is_sure or repair.misleads or not any(run(repair.old, self.new, record) for record in news):
                yield repair

    def _missed_records(self, group: Group, olds: list[Element], scope: _Scopes) -> Iterator[Repair]:
        """Records that are still on the page, beside those that the block finds."""
        found = [node for node in run(group, self.new, scope.new) if isinstance(node, Element)]
        if len(found) >= len(olds):
            return
        known, old_words = set(found), [_words(old) for old in olds[:_RECORDS_COMPARED]]
        beside = [one for parent in dict.fromkeys(node.parent for node in found) if parent for one in parent.children]
        others = ((one, _words(one)) for one in beside if isinstance(one, Element) and one not in known)
        kinds = {
            (one.tag, one.attr("class"))
            for one, own in others
            if any(len(own & words) > 0.7 * len(own | words) for words in old_words)
        }
        if kinds:
            nodes = [e for e in beside if isinstance(e, Element) and (e in known or (e.tag, e.attr("class")) in kinds)]
            repair = self._selected(group.kind, group, nodes, scope, True)
            missed = Target(self.new, [node for node in nodes if node not in known], scope.new)
            yield replace(repair, others=partial(other_selectors, group, missed))

    def _paired(self, olds: list[Element], news: list[Element]) -> Iterator[_Scopes]:
        """Each of some new records with the old one that has the most words in common.

        A change may have reached only some records of a page, so those that are built as none was come first.
        """
        words = {old: _words(old) for old in olds[:_RECORDS_COMPARED]}
        builds = {tuple(_build(old)) for old in words} if self.comparison.same_page else set()
        rebuilt = [new for new in news[:_RECORDS_COMPARED] if builds and tuple(_build(new)) not in builds]
        for new in spread(rebuilt or news, _RECORDS_TRIED):
            own = _words(new)
            yield _Scopes(max(words, key=lambda old: len(own & words[old]) / (len(own | words[old]) + 1)), new)

    def _counterparts(self, element: Element, scope: Element | None) -> list[Counterpart]:
        leaves = self.comparison.old
        inside = spread(leaves.nodes[leaves.start(element) : leaves.end(element)], 12)
        return [
            counterpart
            for leaf in inside
            if (counterpart := self.comparison.counterpart(leaf, scope, element)) and counterpart.score >= MIN_SCORE
        ]

    def _selected(self, name: str, old: Tag | Group, nodes: list[Element], scope: _Scopes, is_sure: bool) -> Repair:
        was = matches(len(olds := self._old_page.elements(old, scope.old)))
        choice = best_selector([target := Target(self.new, nodes, scope.new)])
        if choice is None:
            return Repair(name, old, None, was)
        new = old.changed(**NO_SELECTOR | choice.selector.options)
        fits_both = run(new, self.old, scope.old) == olds
        now = matches(len(run(new, self.new, scope.new)))
        is_sure, others = is_sure and not choice.mistakes, partial(other_selectors, old, target)
        return Repair(name, old, new, was, now, is_sure, fits_both=fits_both, others=others)

    def _region(self, name: str, entry: Tag | Group, scope: _Scopes, tags: Sequence[Tag] = ()) -> Iterator[Repair]:
        """A container or the main text: the smallest element around where its texts have gone."""
        old = next((n for one in (entry, *tags) for n in self._old_page.elements(one, scope.old)), None)
        if old is None or any(run(tag, self.new, scope.new) for tag in tags):
            return
        counterparts = self._counterparts(old, scope.new)
        nodes = [counterpart.node for counterpart in counterparts if counterpart.is_sure] or [
            counterpart.node for counterpart in counterparts
        ]
        lines = [[e for e in node.ancestors if isinstance(e, Element)] for node in nodes if isinstance(node, Node)]
        around = [
            e for e in (lines[len(lines) // 2] if lines else ()) if sum(e in line for line in lines) >= 0.8 * len(lines)
        ]
        # Its edges may be texts that changed, so it should be about as large as it was.
        size = len(collapse(old.text))
        best = min(around[:4], key=lambda element: abs(len(collapse(element.text)) - size), default=None)
        yield self._selected(
            name, entry, [best] if best else [], scope, 2 * sum(t.is_sure for t in counterparts) >= len(counterparts)
        )

    def _block(self, group: Group, scope: _Scopes) -> Iterator[Repair]:
        olds = self._old_page.elements(group, scope.old)
        votes: dict[tuple[Element, ...], float] = defaultdict(float)
        counterparts = self._counterparts(olds[0], scope.new)
        for counterpart in counterparts:
            if group.kind == "table":
                if column := column_of(self.new, counterpart.node):
                    votes[column.table,] += counterpart.score
            elif heads := records_like(self.new, [counterpart.node], scope.new):
                votes[tuple(heads)] += counterpart.score
        best = max(votes, key=votes.__getitem__, default=())
        if group.kind == "block":
            tags = [tag for tag in group.tags if isinstance(tag, Tag) and run(tag, self.old, olds[0])]
            is_list = sum(all(run(tag, self.new, record) for tag in tags) for record in best[:_RECORDS_COMPARED]) > 1
            if not is_list and (lone := self._lone_record(tags, olds[0], counterparts, scope)):
                yield self._selected(group.kind, group, [lone], scope, True)
                return
        if not votes and len(olds) == 1 and group.kind == "block":
            yield from self._region(group.kind, group, scope)
            return
        yield self._selected(group.kind, group, list(best), scope, 2 * votes[best] > sum(t.score for t in counterparts))

    def _lone_record(self, tags: list[Tag], old: Element, found: list[Counterpart], scope: _Scopes) -> Element | None:
        """One record has no like to be known by. It is the least element in which the block's tags all find a value."""
        lines = (islice(one.node.ancestors, 4) for one in found if isinstance(one.node, Node) and len(tags) > 1)
        size = len(_build(old))
        around = (one for line in lines for one in line if isinstance(one, Element) and one != scope.new)
        return next(
            (one for one in around if len(_build(one)) <= 2 * size and all(run(tag, self.new, one) for tag in tags)),
            None,
        )

    def _is_taken(self, old: AnyNode, new: AnyNode, scope: _Scopes, labelled: list[Tag]) -> bool:
        """Whether another field's label still names the new node, and didn't name the old one."""

        def names(tag: Tag, node: AnyNode, page: Document, within: Element | None) -> bool:
            return any(_leaf(leaves_of(page), item) == node for item in run(tag, page, within)[:1])

        return any(
            names(tag, new, self.new, scope.new) and not names(tag, old, self.old, scope.old) for tag in labelled
        )

    def _field(self, name: str, tags: list[Tag], scopes: list[_Scopes], labelled: list[Tag]) -> Iterator[Repair]:
        kind = self.site.ontology.resolve(name)[1].type

        def items(document: Document, scope: Element | None) -> list[Item]:
            return next(filter(None, (run(tag, document, scope, kind) for tag in tags)), [])

        if name in self._old_page.lost and not any(items(self.new, scope.new) for scope in scopes):
            losses = filter(None, (self._by_value(tags[0], scope) for scope in scopes))
            if by_value := list(losses):
                yield self._mended(name, tags, kind, by_value)
                return
        broken, sound = list[_Loss](), 0
        for scope in scopes:
            olds, news = items(self.old, scope.old), items(self.new, scope.new)
            if not olds or (leaf := _leaf(self.comparison.old, olds[0])) is None:
                continue
            counterpart, now = (
                self.comparison.counterpart(leaf, scope.new, scope.old),
                _leaf(self.comparison.new, news[0]) if news else None,
            )
            if name == self.doubted and now and not scope.new and not self._is_likelier(counterpart, leaf, now):
                other = self.comparison.counterpart(leaf, but=now)
                if other and collapse(other.node.text) == collapse(leaf.text) != collapse(now.text):
                    broken.append(_Loss(scope, olds[0], other))
                    continue
            if news and not (now and self._is_likelier(counterpart, leaf, now)):
                sound += 1
                continue
            if counterpart and (
                counterpart.score < MIN_SCORE or self._is_taken(leaf, counterpart.node, scope, labelled)
            ):
                counterpart = None
            broken.append(_Loss(scope, olds[0], counterpart))
        # The same records can be compared one by one, and a wrong column may have the right value in one by chance.
        if broken and (not sound or (self.comparison.same_page and len(broken) >= sound)):
            yield self._mended(name, tags, kind, broken)

    def _is_likelier(self, counterpart: Counterpart | None, old: AnyNode, read: AnyNode) -> bool:
        if counterpart is None or collapse(read.text) == collapse(counterpart.node.text):
            return False
        return counterpart.score - self.comparison.score(old, read) >= WRONG_BY

    def _by_value(self, tag: Tag, scope: _Scopes) -> _Loss | None:
        """A value may stand in several places. If these lead to different new values, none is sure."""
        places = self._old_page.places(tag, scope.old)
        leaves = ((place, leaf) for place in places if (leaf := _leaf(self.comparison.old, place)))
        pairs = ((place, self.comparison.counterpart(leaf, scope.new, scope.old)) for place, leaf in leaves)
        if not (found := [(place, one) for place, one in pairs if one and one.score >= MIN_SCORE]):
            return _Loss(scope, places[0], None) if places else None
        place, best = max(found, key=lambda pair: pair[1].score)
        agree = all(collapse(one.node.text) == collapse(best.node.text) for _, one in found)
        return _Loss(scope, place, best if agree else best._replace(lead=0.0))

    def _mended(self, name: str, tags: list[Tag], kind: ValueType, broken: list[_Loss]) -> Repair:
        scope, item, _ = broken[0]
        tag = next((tag for tag in tags if run(tag, self.old, scope.old, kind)), tags[0])
        was = text_of(self.old, item, kind)
        found = [
            (counterpart, self._read(old, counterpart.node, kind, tag.regex), at)
            for at, old, counterpart in broken
            if counterpart
        ]
        found = [entry for entry in found if entry[0].is_sure] or found[:1]
        if not (found := [entry for entry in found if entry[1].value]):
            return Repair(name, tag, None, was)
        counterpart, read, at = found[0]
        samples = [FieldSample(self.new, [one.value], one.places, scopes.new) for _, one, scopes in found]
        whole = text_of(self.old, item.node, kind) if read.keeps_regex and isinstance(item, Excerpt) else was
        if tag.column and (column := column_of(self.new, counterpart.node)):
            new: Tag | None = tag.changed(column=column.header)
        else:
            new = self._retagged(tag, samples, FieldSample(self.old, [whole], (), scope.old), read.keeps_regex)
        if new is None or not (now := texts(new, self.new, at.new, kind)):
            return Repair(name, tag, None, was)
        if self._is_readable(tag, kind, self.old, item) and not any(
            self._is_readable(new, kind, self.new, one) for one in run(new, self.new, at.new, kind)
        ):
            return Repair(name, tag, None, was)
        misleads = any(run(one, self.new, at.new, kind) for one in tags)
        fits_both = texts(new, self.old, scope.old, kind)[:1] == [was]
        shown, others = ", ".join(now[:3]), partial(other_tags, tag, samples, read.keeps_regex)
        return Repair(name, tag, new, was, shown, counterpart.is_sure, misleads, fits_both, others=others)

    def _is_readable(self, tag: Tag, kind: ValueType, page: Document, item: Item) -> bool:
        return read_item(tag, kind, self._old_page.locale, page, item) is not None

    def _retagged(self, tag: Tag, samples: list[FieldSample], earlier: FieldSample, keeps_regex: bool) -> Tag | None:
        """A tag that fits both pages keeps the fixture passing, and has shown that it lasts, unless by chance."""

        def risks(one: Tag) -> tuple[bool, int]:
            is_loose_label = bool(one.after) and not (one.after or "").endswith(":")
            rivals = max(len(set(texts(one, sample.document, sample.scope))) for sample in samples)
            return is_loose_label, 1 if tag.many else rivals

        found = []
        for tried in ([*samples, earlier], samples):
            chosen, missed = choose(tried, (tag.content or "").rpartition(".")[2], tag.many, most=1)
            if chosen and not missed and not leans_on_a_link(chosen[0], self.new):
                found.append(located(tag, chosen[0], keeps_regex))
                if risks(found[-1]) <= (False, 1):
                    break
        if found and min(map(risks, found))[0]:
            # What is left of the old selector, such as its test of a link's address, has lasted once already.
            last_step = (tag.css or "").rpartition(" ")[2]
            others = other_tags(tag, samples, keeps_regex)
            found += islice((one for one in others if last_step and (one.css or "").endswith(f" {last_step}")), 1)
        return min(found, key=risks, default=None)

    def _read(self, old: Item, leaf: AnyNode, kind: str, regex: str | None) -> _Found:
        """What the new leaf gives when it is read as the old item was."""
        source = old.node if isinstance(old, Excerpt) else old
        node: AnyNode = leaf.parent if isinstance(leaf, Attribute) and isinstance(source, Element) else leaf
        if isinstance(source, Element) and isinstance(leaf, Text):
            size, leaves = self.comparison.old.end(source) - self.comparison.old.start(source), self.comparison.new
            starting = [e for e in leaf.ancestors if isinstance(e, Element) and leaves.start(e) == leaves.start(leaf)]
            is_link = kind == "url" and source.tag == "a"
            options: list[Node] = (
                [e for e in leaf.ancestors if getattr(e, "tag", "") == "a"] if is_link else [leaf, *starting]
            )
            node = min(options or [leaf], key=lambda option: abs(leaves.end(option) - leaves.start(option) - size))
        value = text = text_of(self.new, node, kind)
        keeps_regex = bool(regex and compile_regex(regex).search(text))
        if isinstance(old, Excerpt) and not keeps_regex:
            before, _, after = text_of(self.old, old.node, kind).partition(old)
            # A regex that cut nothing off is a guard, and what fails it is not the value.
            value = text.removeprefix(before).removesuffix(after) if before or after or not regex else ""
        if isinstance(node, Node) and text == text_of(self.new, node, "text"):
            inner = [Place(leaf, text)] if isinstance(leaf, Text) and collapse(leaf.data) == text else []
            return _Found(value, list(dict.fromkeys([*inner, *wrappers(self.new, node, text)])), keeps_regex)
        return _Found(value, [Place(Attribute(node, "href") if isinstance(node, Element) else node, text)], keeps_regex)
