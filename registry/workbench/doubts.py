"""What the last sync holds against a page, so that the workbench neither takes it for sound nor needs a fixture."""

import json
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from icdl.urls.page_url import page_url
from pml.errors import InputError
from registry.arguments import StrPath
from registry.catalog.catalog import Catalog
from registry.catalog.comparison import Expected, filled_columns
from registry.fixtures.good_page import GoodPage
from registry.page.tables import without_ids
from registry.runs.crawl.rows import Row
from registry.runs.crawl.state import CrawlState
from registry.runs.guard.verdict import DoubtfulPage
from registry.runs.sync.log import SiteLog
from registry.runs.sync.sites import chosen_sites


class SyncDoubt(NamedTuple):
    """`entities` are what the sync read and doubted. They and `good` are unknown while a sync has the state."""

    line: str
    entities: list[dict[str, Any]] | None = None
    good: GoodPage | None = None

    def against(self, found: Expected) -> list[str]:
        """Why this reading of the page is still doubtful, if it is."""
        had = filled_columns(self.good.expected.entities) if self.good else {}
        lost = [
            f"{name} has no value, but {self.good} has" for name in had if name not in filled_columns(found.entities)
        ]
        return [f"the last sync doubts it: {self.line}"] * (self.entities in (None, found.entities)) + lost


def _values(row: Row) -> Expected:
    data = json.loads(row.data or "")
    return Expected(row.url, data["template"], without_ids(data["entities"]), data["links"])


def _from_state(catalog: Catalog, state: CrawlState, doubt: DoubtfulPage) -> SyncDoubt:
    """A page that is new is compared with another of its template."""
    own = state.find(doubt.url)
    now = state.doubtful_row(own) if own else None
    accepted = (row for row in chain([own] if own else [], state.rows()) if row.status == "done")
    row = next((row for row in accepted if _values(row).template == doubt.template), None)
    good = GoodPage(catalog.writable()[0], doubt.host, "last-good", row.page(), _values(row)) if row else None
    return SyncDoubt(doubt.line, _values(now).entities if now and now.data else [], good)


def sync_doubt(catalog: Catalog, states: StrPath | None, url: str) -> SyncDoubt | None:
    try:
        [site] = chosen_sites(catalog, [url], states)
        doubts = SiteLog(site.folder).doubts()
    except InputError:  # the host isn't synced
        return None
    if (doubt := next((one for one in doubts if page_url(one.url).iri == page_url(url).iri), None)) is None:
        return None
    with suppress(InputError), site.locked(), CrawlState(site.state) as state:
        return _from_state(catalog, state, doubt)
    return SyncDoubt(doubt.line)
