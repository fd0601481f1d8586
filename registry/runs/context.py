"""What every run works with, whatever it was asked to do."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from registry.catalog.catalog import Catalog
from registry.net.access import Access
from registry.progress import Reporter

if TYPE_CHECKING:
    from registry.net.politeness import SampledAnswers
    from registry.page.result import Result
    from registry.runs.scheduler import Scheduler


class Context(NamedTuple):
    """Without a `scheduler`, a crawl makes its own. It calls `on_result` for each page as soon as that is read."""

    catalog: Catalog
    access: Access
    reporter: Reporter
    scheduler: "Scheduler | None" = None
    on_result: "Callable[[Result], None] | None" = None
    sampled: "SampledAnswers | None" = None
