"""A host's files, which grow a click at a time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from turbohtml import Element

from icdl.forms.patch.steps import options_of
from icdl.forms.source import Source
from icdl.learn.edit.choices import TagChoice, values_of
from icdl.learn.edit.clicks import ClickedNode
from icdl.learn.edit.host_models import HostModels, checked_name
from icdl.learn.edit.placement import Placement, patterns_for
from icdl.learn.links import NEXT_PAGE, link_at, links_selector, next_page_selector
from icdl.learn.listings import records_group
from icdl.learn.selectors.records import records_between, span_of
from icdl.learn.selectors.search import Target, best_selector, candidates
from icdl.learn.selectors.trial import run, scopes_of
from icdl.learn.url_patterns import listing_pattern
from icdl.model.template import Group, IcdlFile, Tag, Template, Url, ValueType, predefined
from icdl.records.discovery import discover
from icdl.records.names import unused
from icdl.urls.page_url import PageUrl, page_url
from icdl.urls.pattern import UrlPattern
from icdl.urls.routes import best_route
from icdl.values import Value
from icdl.xpath.item_texts import link_address
from pml.document import Document
from pml.errors import InputError
from pml.nodes import AnyNode, ancestors_or_self

_SELECTORS_TRIED = 40


class Position(NamedTuple):
    """The groups around a node down to its innermost block, with its own record and all of that block's."""

    groups: tuple[Group, ...] = ()
    record: Element | None = None
    records: tuple[Element, ...] = ()


class Rank(NamedTuple):
    """A new tag's `number` among its field's. It may replace a `wrong` value, and that of so many `others`."""

    number: int
    wrong: Value | None = None
    others: int = 0


class Editor:
    """It changes copies of the models: the template of the page's `placement`, or a new one in `file`.

    `finish` gives each file's model as it should now be.
    """

    def __init__(
        self, sources: Sequence[Source], host: str, file: str, pages: Sequence[Document], placement: Placement
    ) -> None:
        """The first of the `pages` is the one that is pointed at."""
        self.document, self.pages, self.placement, self.host = pages[0], pages, placement, host
        self.files, self._routes = HostModels(sources), [route for source in sources for route in source.routes]
        if placement.template is None and host == "*":
            raise InputError("these files are for every site, and none of them takes this page; press New to start one")
        self.model = (
            self.files.file_of(placement.template)
            if placement.template
            else self.files.models.setdefault(file, IcdlFile(host=host))
        )
        self.template = self.model.templates[placement.template] if placement.template else Template()
        self.name, self._onward = placement.template, ""

    def _positions(self, entries: list[Tag | Group], outer: Position, scope: Element | None) -> Iterator[Position]:
        for group in (entry for entry in entries if isinstance(entry, Group)):
            nodes = tuple(node for node in run(group, self.document, scope) if isinstance(node, Element))
            yield (own := Position((*outer.groups, group), None, nodes))
            for node in nodes if any(isinstance(inner, Group) for inner in group.tags) else ():
                yield from self._positions(group.tags, own, node)

    def _lists(self) -> list[Position]:
        return [one for one in self._positions(self.template.tags, Position(), None) if one.groups[-1].repeats]

    def position_of(self, node: AnyNode) -> Position:
        line, found = set(ancestors_or_self(node)), Position()
        for position in self._lists():
            spans = [span_of(head, position.records) for head in position.records]
            # Nothing shows where the last record of a parent ends, so none is taken to be longer than is usual.
            usual = sorted(map(len, spans))[(len(spans) - 1) // 2] if len(spans) > 1 else 1
            if span := next((span for span in spans if line.intersection(span[:usual])), None):
                found = position._replace(record=span[0])
        return found

    def groups_for(self, choice: TagChoice, position: Position) -> tuple[Group, ...]:
        """Those that the way's tag stands in. One that it brings along may be in the template already."""
        if not choice.group:
            return position.groups
        wanted = Group.from_data(choice.group)
        groups = (entry for entry in self.template.tags if isinstance(entry, Group) and entry.kind == wanted.kind)
        return (next((group for group in groups if options_of(group) == options_of(wanted)), wanted),)

    def _tags_in(self, groups: Sequence[Group]) -> list[Tag | Group]:
        return groups[-1].tags if groups else self.template.tags

    def _own_concept(self, groups: Sequence[Group]) -> str | None:
        named = (getattr(tag, "content", None) or "" for tag in self._tags_in(groups))
        return next((name.rpartition(".")[0] for name in named if "." in name), None)

    def concept_for(self, groups: Sequence[Group]) -> str:
        taken = [name for name in self.files.concepts if self.files.fields(name).keys() - {"id"}]
        is_listing = not groups and any(isinstance(entry, Group) for entry in self.template.tags)
        return self._own_concept(groups) or unused("record" if groups else "page" if is_listing else "item", taken)

    def tags_for(self, name: str, groups: Sequence[Group]) -> list[Tag]:
        return [tag for tag in self._tags_in(groups) if isinstance(tag, Tag) and tag.content == name]

    def fields_at(self, clicked: ClickedNode, groups: Sequence[Group]) -> list[str]:
        """The fields that take their values from what was clicked."""
        tags = (tag for tag in self._tags_in(groups) if isinstance(tag, Tag) and clicked.is_read_by(tag))
        return list(dict.fromkeys(tag.content for tag in tags if tag.content and "." in tag.content))

    def check_place(self, name: str, groups: Sequence[Group]) -> None:
        """A field of a list's records can't be filled from outside them, where it would make one more record."""
        concept = name.rpartition(".")[0]
        lists = (entry for entry in self.template.entries() if isinstance(entry, Group) and entry.repeats)
        is_listed = any(self._own_concept([group]) == concept for group in lists)
        if is_listed and not groups and self._own_concept(()) != concept:
            raise InputError(f"this is outside the records, so it can't be {name}; click in one, or use another name")

    def add_field(
        self, tag: Tag, kind: ValueType, groups: Sequence[Group], record: Element | None, as_fallback: bool
    ) -> None:
        """`record` is the one that was clicked in."""
        concept, _, field = (name := tag.content or "").rpartition(".")
        checked_name(concept), checked_name(field)
        self.check_place(name, groups)
        if (earlier := self.tags_for(name, groups)) and not as_fallback:
            raise InputError(f"{name} has a tag already; choose another name, or add this one as its fallback")
        rank = self.rank_of(tag, self.files.fixed_type(name) or kind, groups, record).number
        self.files.declare(self.model, name, kind)
        if groups and not any(entry is groups[0] for entry in self.template.tags):
            self.template.tags.append(groups[0])
        tags = self._tags_in(groups)
        places = [at for at, entry in enumerate(tags) if any(entry is one for one in earlier)]
        tags.insert([*places, places[-1] + 1][rank] if places else len(tags), tag)
        self._nest_records()

    def rank_of(self, tag: Tag, kind: ValueType, groups: Sequence[Group], record: Element | None) -> Rank:
        """A fallback goes last, unless a tag gives another value where the click was, so that it would never run."""
        earlier = self.tags_for(tag.content or "", groups)

        def value(tags: list[Tag], page: Document, scope: Element | None) -> list[Value]:
            found = (values_of(one, kind, self.template.locale, page, scope) for one in tags)
            return next(filter(None, found), [])

        wrong = [] if groups and record is None else value(earlier, self.document, record)
        if not wrong or wrong == value([tag], self.document, record):
            return Rank(len(earlier))
        index = next(at for at, one in enumerate(earlier) if value([one], self.document, record))
        tags = [*earlier[:index], tag, *earlier[index:]]
        places = ((page, scope) for page in (self.document, *self.placement.kin) for scope in scopes_of(groups, page))
        others = (place for place in places if place != (self.document, record))
        changed = [place for place in others if value(earlier, *place) not in ([], value(tags, *place))]
        if changed and not index and not groups:
            cause = f"this one would have to come first, and would then change its value on {changed[0][0].url}"
            raise InputError(f"{tag.content} has another value here; {cause}. Choose another way, or remove the field")
        return Rank(index, wrong[0], len(changed))

    def _nest_records(self) -> None:
        """A block's records nest in the page's own entity."""
        groups = (entry for entry in self.template.entries() if isinstance(entry, Group) and entry.repeats)
        for inner in filter(None, (self._own_concept([group]) for group in groups)):
            if (outer := self._own_concept(())) not in (None, inner) and inner not in self.files.fields(outer or ""):
                self.files.declare(self.model, f"{outer}.{inner}", "text")

    def _selector(self, nodes: Sequence[Element], scope: Element | None = None) -> dict[str, Any]:
        """Of the selectors for exactly these nodes, one that also finds something on the other pages."""
        targets = [Target(self.document, nodes, scope)]
        if (choice := best_selector(targets)) is None:
            raise InputError("no selector reaches that")
        rivals = (one for one in candidates(targets)[:_SELECTORS_TRIED] if one.select(self.document, scope) == nodes)
        fitting = (one for one in (choice.selector, *rivals) if all(map(one.select, self.placement.kin)))
        return (next(fitting, choice.selector) if scope is None else choice.selector).options

    def _add_once(self, tags: list[Tag | Group], tag: Tag) -> None:
        if tag in tags:
            raise InputError("the template has that already")
        tags.append(tag)

    def mark(self, element: Element, name: str) -> None:
        if not predefined(name):
            raise InputError(f"'{name}' is no predefined concept")
        if name != NEXT_PAGE:
            self._add_once(self.template.tags, Tag(content=name, **self._selector([element])))
        elif link := link_at(element):
            self._add_once(self.template.tags, Tag(content=name, **next_page_selector(self.document, link).options))
            self._onward = link_address(self.document, link) or ""
        else:
            raise InputError("that is no link, so it leads nowhere; click the link to the next page")

    def template_at(self, address: str) -> str | None:
        """The template that an address leads to, by its URL alone."""
        with suppress(InputError):
            return route.template if (route := best_route(self._routes, page_url(address))) else None
        return None

    def follow(self, element: Element) -> None:
        """Have a crawl follow this link, and those like it, to the template of the page that it leads to."""
        address = link_address(self.document, link) if (link := link_at(element)) else None
        if link is None or (target := self.template_at(address or "")) is None:
            raise InputError("no template takes the page that this leads to; open that page, and make one first")
        position = self.position_of(link)
        selector = links_selector(self.document, link, position.record, lambda url: self.template_at(url) == target)
        self._add_once(self._tags_in(position.groups), Tag(reference=target, **selector.options))

    def _refuse_twice(self, heads: Sequence[Element]) -> None:
        is_in_json = self.document.syntax == "json" and self._lists()
        if is_in_json or any(2 * len(set(one.records) & set(heads)) > len(heads) for one in self._lists()):
            raise InputError("the template has this list already; click a value in one of its records")

    def add_block(self, first: Element, second: Element) -> int:
        """Gives the number of records. Two parts of one record make a list inside the records."""
        position = self.position_of(first)
        position = position if position.record is self.position_of(second).record else Position()
        self._refuse_twice(heads := records_between(self.document, first, second, position.record))
        self._tags_in(position.groups).append(block := Group(kind="block", **self._selector(heads, position.record)))
        return len(scopes_of([*position.groups, block], self.document))

    def add_discovered(self) -> int:
        if not (found := discover(self.document)).fields:
            raise InputError("no list of records was found; pick two of them instead")
        self._refuse_twice(heads := [record.head for record in found.records])
        concept = unused("record", self.files.concepts)
        for field in found.fields:
            self.files.declare(self.model, f"{concept}.{field.name}", field.type)
        self.template.tags.append(records_group(found, concept))
        self._nest_records()
        return len(heads)

    def _route(self, name: str) -> None:
        """The patterns that the template has stay as they are."""
        own = [self.document] if self.placement.template else [self.document, *self.placement.kin]
        others = [page for page in self.pages if page is not self.document and page not in self.placement.kin]
        patterns = patterns_for(name, own, others, self._routes, self.host, self._is_listing)
        next(iter(self.model.urls.setdefault(name, {"": []}).values())).extend(Url(pattern=one) for one in patterns)

    @property
    def _is_listing(self) -> bool:
        return self._own_concept(()) in (None, "page") and any(isinstance(e, Group) for e in self.template.tags)

    def finish(self) -> dict[str, IcdlFile]:
        if self.name is None:
            title = "List" if self._is_listing else (self._own_concept(()) or "page").capitalize()
            self.name = unused(title, self.files.templates)
            self.model.templates[self.name] = self.template
        if not self.placement.is_routed:
            self._route(self.name)
        if self._onward and self.name in self.model.urls:
            self._route_onward(self.name, page_url(self._onward))
        return self.files.models

    def _route_onward(self, name: str, url: PageUrl) -> None:
        """The next page needs the template too, and its address may have another form than the first page's."""
        own = [route.pattern for route in Source.of(self.model, name).routes if route.template == name]
        wider = UrlPattern(listing_pattern(url.iri), self.host)
        if wider.match(url) is not None and all(pattern.match(url) is None for pattern in own):
            next(iter(self.model.urls[name].values())).append(Url(pattern=wider.text))
