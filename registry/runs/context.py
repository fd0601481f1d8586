"""What every run works with, whatever it was asked to do."""

from typing import TYPE_CHECKING, NamedTuple

from registry.catalog.catalog import Catalog
from registry.net.access import Access
from registry.progress import Reporter

if TYPE_CHECKING:
    from registry.runs.scheduler import Scheduler


class Context(NamedTuple):
    """Without a `scheduler`, a crawl makes its own."""

    catalog: Catalog
    access: Access
    reporter: Reporter
    scheduler: "Scheduler | None" = None
