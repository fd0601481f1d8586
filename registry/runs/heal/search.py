"""The search for one template's repair: selectors from a few pages, tried until one set passes on all."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from icdl.compile.site import Site
from icdl.forms.source import Source
from icdl.learn.repair.repairer import Repairer
from icdl.learn.repair.repairs import Repair, with_fallbacks
from icdl.model.template import CONTENT, Group, IcdlFile, Tag, predefined
from icdl.records.samples import spread
from pml.errors import InputError
from registry.catalog.catalog import Catalog
from registry.page.doubt.trace import LINKS, TEXT
from registry.page.pipeline import read_page
from registry.runs.heal.checks import Findings, Objection, RepairCheck
from registry.runs.heal.pages import BrokenPage, SearchTimeoutError, StoredPage, TemplatePages

_ROUNDS, _PAGES_COMPARED, _PAGES_SAMPLED, _MOST_TRIALS = 5, 4, 8, 60
_MOST_REFUSALS, _MOST_FRUITLESS = 3, 2
_NO_PAGE_OF_ITS_KIND = ("stand-in", "kind", "unmatched", "no-template")


@dataclass
class _Choice:
    """The entries that may mend one tag or group, the likeliest first."""

    repair: Repair
    entries: list[Tag | Group]
    refusals: int = 0

    def is_for(self, name: str | None) -> bool:
        old = self.repair.old
        if isinstance(old, Group):
            return False
        own = predefined(old.content or "")
        return name == (TEXT if own == CONTENT else LINKS if own or not old.content else old.content)


class _Draft(NamedTuple):
    model: IcdlFile
    findings: Findings


@dataclass
class TemplateRepair:
    """`refused` says, for each field that seems broken and isn't mended, why not."""

    model: IcdlFile
    findings: Findings
    refused: dict[str, str] = field(default_factory=dict)


class RepairSearch:
    """`model` is that of the `source` which has the template, and `others` are the host's other files."""

    def __init__(self, pages: TemplatePages, source: Source, model: IcdlFile, others: Sequence[Source]) -> None:
        self._pages, self._source, self._others, self._limits = pages, source, others, pages.catalog.limits
        self._model, self._refused, self._witnesses = model, dict[str, str](), list[StoredPage]()

    def run(self) -> TemplateRepair:
        """Each round takes pages that are still unmended, since a site may serve several new layouts at once."""
        findings, tried = Findings(), set[BrokenPage]()
        for _ in range(_ROUNDS):
            done = set(findings.cleared)
            left = [page for page in self._pages.broken if page not in tried and page.now.url not in done]
            left = [page for page in left if page.doubt.kind not in _NO_PAGE_OF_ITS_KIND]
            compared = spread([page for page in left if page.good] or left, _PAGES_COMPARED)
            if not compared or len(tried) >= _MOST_FRUITLESS * _PAGES_COMPARED:
                break
            try:
                draft = self._passing(self._choices(compared), compared, findings)
            except SearchTimeoutError as error:  # what earlier rounds have found was checked on all pages
                self._refused["the search was given up"] = str(error)
                break
            if draft:
                self._model, findings = draft.model, draft.findings
            else:
                tried.update(compared)
        refused = {name: why for name, why in self._refused.items() if name not in findings.grounds}
        return TemplateRepair(self._model, findings, refused)

    def _catalog(self, model: IcdlFile) -> Catalog:
        return Catalog.of_sources([Source.of(model, self._source.file), *self._others], self._limits)

    def _repairs(self, site: Site, page: BrokenPage) -> list[Repair]:
        """A new page is compared with another one."""
        with suppress(InputError):
            for good in [page.good] if page.good else self._pages.sound[:1]:
                old, new = (read_page(one.load(), self._limits) for one in (good, page.now))
                return Repairer(site, old, new, page.doubt.field).repairs(self._pages.chosen.match.template)
        return []

    def _choices(self, compared: list[BrokenPage]) -> list[_Choice]:
        source = Source.of(self._model, self._source.file)
        site, by_entry = Site([source, *self._others], self._limits), defaultdict[int, list[Repair]](list)
        self._model = source.model  # whose entries the repairs name
        for repair in (repair for page in compared for repair in self._repairs(site, page)):
            by_entry[id(repair.tags[0] if repair.tags else repair.old)].append(repair)
        choices = []
        for repairs in by_entry.values():
            if sure := next((repair for repair in repairs if repair.new and repair.is_sure), None):
                choices.append(_Choice(replace(sure, misleads=any(one.misleads for one in repairs)), _ranked(repairs)))
            else:
                guess = next((f"it may be '{one.found[:70]}', but that is not sure" for one in repairs if one.new), "")
                self._refused.setdefault(repairs[0].name, guess or "nothing on the page stands for the old value")
        return choices

    def _passing(self, choices: list[_Choice], compared: list[BrokenPage], earlier: Findings) -> _Draft | None:
        """An objection moves the choice that it blames on to its next entry. One with no entry left is given up."""
        first_objections: dict[str, Objection] = {}
        for _ in range(_MOST_TRIALS):
            if not (choices := [choice for choice in choices if choice.entries]):
                break
            model = with_fallbacks(self._model, [replace(choice.repair, new=choice.entries[0]) for choice in choices])
            findings = self._checked(model, compared)
            if findings and not findings.objection and _gains(findings) > _gains(earlier):
                return _Draft(model, findings)
            objection = findings.objection if findings else None
            blamed = _blamed(choices, objection.field if objection else None)
            del blamed.entries[0]
            # Its other entries mostly read the same nodes, and would be refused for the same values.
            blamed.refusals += objection is not None and objection.is_of_value
            if blamed.refusals >= _MOST_REFUSALS:
                blamed.entries.clear()
            if objection:
                self._witnesses.insert(0, objection.page)
                first = first_objections.setdefault(blamed.repair.name, objection)
                self._refused[blamed.repair.name] = f"no new selector is sure: {first}"
        return None

    def _checked(self, model: IcdlFile, compared: list[BrokenPage]) -> Findings | None:
        """On a sample first, with the pages that have refuted other selectors. None if the template isn't valid."""
        try:
            catalog, pages = self._catalog(model), self._pages
        except InputError:
            return None
        witnesses = set(self._witnesses)
        broken = [*compared, *(page for page in pages.broken if page.now in witnesses)]
        broken = list(dict.fromkeys([*broken, *spread(pages.broken, _PAGES_SAMPLED)]))
        sound = [*(page for page in pages.sound if page in witnesses), *(page.good for page in compared if page.good)]
        sampled = RepairCheck(catalog, pages.profile).run(broken, [*sound, *spread(pages.sound, _PAGES_SAMPLED)])
        # What a sample can't vouch for, all the pages may.
        if sampled.objection and not sampled.objection.needs_all:
            return sampled
        return RepairCheck(catalog, pages.profile).run(pages.broken, pages.sound)


def _gains(findings: Findings) -> int:
    return sum(grounds.total() for grounds in findings.grounds.values())


def _blamed(choices: list[_Choice], name: str | None) -> _Choice:
    """The field's own, or else a group's, which decides what every field in it sees."""
    own = (choice for choice in choices if choice.is_for(name))
    groups = (choice for choice in choices if isinstance(choice.repair.old, Group))
    return next(own, None) or next(groups, choices[0])


def _ranked(repairs: list[Repair]) -> list[Tag | Group]:
    """What fits the most pages comes first, which leaves out whatever spells one page's own texts."""
    entries, votes, ranks = dict[str, Tag | Group](), Counter[str](), Counter[str]()
    for repair in repairs:
        own = {str(entry.to_data("tags")): entry for entry in _entries(repair)}
        entries |= own
        votes.update(own.keys())
        ranks.update({key: rank for rank, key in enumerate(own)})
    return [entries[key] for key in sorted(entries, key=lambda key: (-votes[key], ranks[key]))]


def _entries(repair: Repair) -> Iterator[Tag | Group]:
    if repair.new:
        # Beside an old tag that stays, a tag needn't fit the old page, so the one that should last the longest leads.
        is_first = isinstance(repair.old, Group) or repair.new.reads_json or not repair.old.content
        yield from [repair.new] * is_first
        yield from repair.others()
        yield repair.new
