"""What the status page shows: each site's standing, its runs, and its values over time."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from pml.errors import InputError
from registry.errors import NotFoundError
from registry.net.raw_page import RawPage
from registry.runs.sync.status import SiteStatus
from registry.workbench.workbench import Workbench

RECENT_RUNS = 20


@dataclass(frozen=True)
class StatusPage:
    status: Callable[..., list[SiteStatus]]
    workbench: Workbench
    fetch: Callable[[str], RawPage]

    def overview(self) -> list[dict[str, Any]]:
        return [site.to_dict() | {"recent": _runs(site, RECENT_RUNS)} for site in self.status()]

    def history(self, host: str) -> dict[str, Any]:
        [site] = self.status(host)
        return {"runs": _runs(site), "fields": site.changed_fields()}

    def values(self, host: str, field: str, matching: str) -> list[dict[str, Any]]:
        [site] = self.status(host)
        return [change._asdict() for change in site.values(field, matching.strip())]

    def open_doubtful(self, host: str, url: str) -> dict[str, Any]:
        """The page as the run got it, since the site may answer otherwise now. Failing that, it is fetched."""
        [site] = self.status(host)
        if (doubt := next((page for page in site.doubtful if page.url == url), None)) is None:
            raise NotFoundError(f"{url} is no longer doubtful")
        try:
            page = site.doubtful_page(url)
        except InputError:  # a sync has the state
            page = None
        return self.workbench.keep(page or self.fetch(url)) | {"reason": doubt.line}


def _runs(site: SiteStatus, *most: int) -> list[dict[str, Any]]:
    """A site whose log can't be read has that among its alarms."""
    try:
        return list(map(asdict, site.runs(*most)))
    except InputError:
        return []
