"""Whether a run shows the site's real changes, or a bad hour: an outage, a block or a redesign."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from pml.errors import Problem
from registry.catalog.catalog import Catalog
from registry.page.format_names import BLOCKED
from registry.runs.batch.judging import MIN_PAGES, is_most, likeness, suspicion
from registry.runs.crawl.rows import CrawlOutcome, Row
from registry.runs.crawl.state import CrawlState
from registry.runs.crawl.templates import lost_template, still_has


@dataclass
class _Group:
    """What became of the pages that one template read last time. Each set holds their URLs."""

    pages: int = 0
    missing: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    sent_to: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    lost: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    # For the values that changed pages give now, each page with the values that it gave before.
    alike: dict[str, dict[str, str | None]] = field(default_factory=lambda: defaultdict(dict))
    had: Counter[str] = field(default_factory=Counter)
    has: Counter[str] = field(default_factory=Counter)
    first_cause: str = ""
    has_template: bool = False
    orphans: list[str] = field(default_factory=list)

    def troubles(self) -> dict[str, set[str]]:
        found = dict(self.missing)
        found |= {f"are sent to {address}": urls for address, urls in self.sent_to.items() if len(urls) > 1}
        found |= {f"have lost {name}": urls for name, urls in self.lost.items() if len(urls) > 1}
        for earlier in self.alike.values():
            if len(earlier) > 1 and 2 * len(set(earlier.values())) > max(len(earlier), 2):
                found.setdefault("now give the same values", set()).update(earlier)
        return found


def suspicions(state: CrawlState, catalog: Catalog, count_unreached: bool, needs_templates: bool) -> Iterator[Problem]:
    """Compare the run at hand with the last good one. With `needs_templates`, none of its templates may be gone."""
    groups: dict[str, _Group] = defaultdict(_Group)
    for before, now in state.compared():
        if now is not None or count_unreached:
            old = before.outcome()
            name = f"{old.host} {old.data['template']}" if old.template else "(no template)"
            _note(groups[name], before, old, now, catalog)
            if needs_templates:
                _note_template(groups[name], before.url, old, now, catalog)
    found = False
    for name, group in groups.items():
        if group.orphans and not group.has_template:
            found = True
            yield lost_template(name, group.orphans, catalog)
            continue
        troubles = group.troubles()
        if is_most(part := len(set().union(*troubles.values())), group.pages):
            seen = sorted(troubles.items(), key=lambda pair: -len(pair[1]))[:4]
            causes = [f"{len(urls):,} {what}" for what, urls in seen] + [group.first_cause] * bool(group.first_cause)
            found = True
            yield suspicion(name, part, group.pages, causes)
            continue
        # A few list pages hold many records, which count for as much.
        for lost in (n for n, urls in group.lost.items() if not group.has[n] and group.had[n] >= MIN_PAGES * len(urls)):
            found = True
            yield Problem("error", "site-changed", f"{name}: {lost} had {group.had[lost]:,} values, and now has none")
    unread = sum(len(urls) for group in groups.values() for urls in group.missing.values())
    total = sum(group.pages for group in groups.values())
    if not found and total > 1 and unread == total:
        yield Problem("error", "site-changed", f"none of the crawl's {total:,} pages could be read")


def _note(group: _Group, before: Row, old: CrawlOutcome, now: Row | None, catalog: Catalog) -> None:
    url = before.url
    group.pages += 1
    if now is None:
        group.missing["were not reached"].add(url)
    elif now.status in ("gone", "ended"):
        group.missing["are gone"].add(url)
    elif now.status == "moved":
        group.sent_to[(now.note or "").partition("?")[0]].add(url)
    elif now.status == "duplicate":
        group.alike[now.fingerprint or ""][url] = before.fingerprint
    elif now.note:
        group.missing["are blocked" if now.code == BLOCKED else "failed"].add(url)
        group.first_cause = group.first_cause or f"the first: {now.note}"
    else:
        _note_values(group, url, old, old if now.data == before.data else now.outcome(), catalog)


def _note_template(group: _Group, url: str, old: CrawlOutcome, now: Row | None, catalog: Catalog) -> None:
    """A page that failed keeps what it gave, so it loses nothing with its template."""
    has_failed = now is not None and now.status == "done" and now.note
    if old.template and not group.has_template and not has_failed:
        group.has_template = still_has(catalog, url, old.host, old.template)
        group.orphans.append(url)


def _note_values(group: _Group, url: str, old: CrawlOutcome, new: CrawlOutcome, catalog: Catalog) -> None:
    group.had.update(old.filled)
    group.has.update(new.filled)
    if new is old:
        return
    if new.errors and not old.errors:
        group.missing["have errors"].add(url)
        group.first_cause = group.first_cause or f"the first: {url}: {new.errors[0]}"
        return
    concepts = {name.partition(".")[0] for name in new.slots}
    for name in (name for name, count in old.filled.items() if count and not new.filled[name]):
        # A field that its entities no longer have at all was taken out of the template.
        if name in new.slots or name.partition(".")[0] not in concepts:
            group.lost[name].add(url)
    captured = best.match.captures if (best := catalog.best(url)) else ()
    if old.entities and (values := likeness(new, captured)):
        group.alike[values][url] = likeness(old, captured)
    elif not old.entities:
        group.alike[new.facts.text][url] = old.facts.text
