"""What is done to each page of a batch."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from pml.errors import InputError, PageError
from registry.catalog.catalog import Catalog
from registry.net.access import Access
from registry.net.raw_page import RawPage, utc_text
from registry.page.address import stated_url
from registry.page.formats import as_dict
from registry.page.parsed import ParsedPage
from registry.page.pipeline import parse, read_page
from registry.page.timed_call import TimedCall
from registry.runs.batch.outcome import Outcome, count_fields
from registry.sources.page import SourcePage

if TYPE_CHECKING:
    from registry.net.render import Browser


@dataclass(frozen=True)
class Job:
    """Each worker has a copy. With `rdf`, an outcome has its triples, and its JSON has no text."""

    catalog: Catalog
    access: Access
    include: tuple[str, ...] = ()
    rdf: bool = False

    @cached_property
    def browser(self) -> "Browser":
        """It lasts as long as its worker."""
        from registry.net.render import Browser

        return Browser()

    def run(self, source: SourcePage) -> Outcome:
        if (source := source.loaded(self.catalog.limits, self.access)).error or source.url is None:
            return Outcome.of_failure(source.url, source.error)
        url = source.url
        try:
            page = self._fetched(url) if source.body is None else source.raw()
            if source.guessed:
                url = stated_url(read_page(page, self.catalog.limits)) or url
                page = page._replace(url=url)
            outcome = self.of_page(page, page.retrieved or source.file_time)
            return outcome if page.retrieved else replace(outcome, timed_by_file=True)
        except InputError as error:
            return failed(url, source.place, error)

    def of_page(self, page: RawPage, time: datetime | None) -> Outcome:
        return self.outcome(parse(self.catalog, page), time)

    def _fetched(self, url: str) -> RawPage:
        from registry.page.fetch import obtain

        return obtain(self.catalog, url, self.access, render=False)

    def outcome(self, page: ParsedPage, time: datetime | None) -> Outcome:
        triples = ""
        if self.rdf:
            from registry.page.graph import page_quads, provenance

            own = (quad.triple for quad in page_quads(page, ontology=False))
            triples = "".join(f"{triple} .\n" for triple in [*own, *provenance(page, time or datetime.now(UTC))])
        data = page.core() if self.rdf and not self.include else as_dict(page, self.include)
        if time and "time" in data:
            data["time"] = utc_text(time)
        host = page.match.host if page.match else None
        return Outcome(data, host, page.address.iri, triples, *count_fields(page.entities), match=page.match)


def failed(url: str | None, place: str, error: InputError) -> Outcome:
    code = error.code if isinstance(error, PageError) else PageError.code
    return Outcome.of_failure(url, error if place in str(error) else f"{place}: {error}", code)


def run_page(call: TimedCall, page: SourcePage) -> Outcome:
    """A page that hangs or crashes its worker gets an outcome too."""
    if page.error:
        return Outcome.of_failure(page.url, page.error)
    try:
        return call(Job.run, page, place=page.place)
    except PageError as error:
        return failed(page.url, page.place, error)
