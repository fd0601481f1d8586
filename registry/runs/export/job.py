"""What an export wants of a page beyond its triples: what the judge needs."""

import zlib
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from registry.net.raw_page import RawPage
from registry.page.doubt.trace import trace_of, with_sold_out_excused
from registry.page.pipeline import parse
from registry.runs.batch.job import Job
from registry.runs.batch.outcome import Outcome


@dataclass(frozen=True, kw_only=True)
class ExportOutcome(Outcome):
    """`trace` is a `PageTrace`'s JSON, and `page` is kept for a closer look. An older icdl kept neither."""

    trace: dict[str, Any] | None = None
    page: RawPage | None = None

    def packed_page(self) -> tuple[bytes | None, str | None, str | None]:
        """Its compressed body, its encoding and its media type."""
        if self.page is None:
            return None, None, None
        body, encoding = self.page.encoded()
        return zlib.compress(body, 1), encoding, self.page.media_type


@dataclass(frozen=True)
class ExportJob(Job):
    """With `judged`, a page is compared with its template's fixtures too."""

    judged: bool = False

    def of_page(self, page: RawPage, time: datetime | None) -> ExportOutcome:
        outcome = self.outcome(parsed := parse(self.catalog, page, judged=self.judged), time)
        common = vars(replace(outcome, data=with_sold_out_excused(outcome.data)))
        return ExportOutcome(**common, trace=trace_of(parsed, page.encoded()[0]).to_dict(), page=page)
