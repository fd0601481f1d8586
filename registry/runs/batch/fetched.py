"""A batch's pages that have to be fetched: many hosts at once, each at its own pace."""

from collections.abc import Iterable, Iterator
from functools import partial

from pml.errors import InputError
from registry.errors import CrashError
from registry.net.fetcher import Fetcher, follow
from registry.net.politeness import Pacer
from registry.page.fetch import page_at, request_for
from registry.runs.batch.job import Job, failed
from registry.runs.batch.outcome import Outcome
from registry.runs.scheduler import Scheduler
from registry.runs.workers.pool import ITEMS_AHEAD, in_order
from registry.runs.workers.worker import Guest
from registry.sources.page import SourcePage

URLS_AHEAD = 16
"""For each connection. Results come in the list's order, so this is how far the other hosts can pass a slow one."""


def fetched_outcomes(pages: Iterable[SourcePage], job: Job, scheduler: Scheduler, pacer: Pacer) -> Iterator[Outcome]:
    """In order. Saved pages may be among them."""
    catalog, network, guest = job.catalog, scheduler.network, Guest.of(job, job.catalog.limits.seconds)

    async def outcome(page: SourcePage) -> Outcome:
        try:
            if page.url and page.is_unfetched:
                # A fetcher for each, so that no URL gets the secrets, cookies or private addresses of another.
                fetcher = Fetcher([page.url], catalog.limits, job.access, network=network)
                answer = await follow(request_for(catalog, page.url), partial(pacer.ask, fetcher))
                url, body, encoding, time, media_type = page_at(page.url, answer)
                assert isinstance(body, bytes)
                got = page._replace(url=url, body=body, encoding=encoding, time=time, media_type=media_type)
                return await scheduler.parse(guest, Job.run, got, place=page.place)
            return await scheduler.parse(guest, Job.run, page, place=page.place)
        except InputError as error:
            return failed(page.url, page.place, error)
        except Exception as error:  # one page must not stop a run, even for a fault of ours
            return failed(page.url, page.place, CrashError(f"icdl failed on this page: {error!r}"))

    ahead = URLS_AHEAD * network.connections
    saved = max(ahead // (ITEMS_AHEAD * scheduler.pool.size), 1)  # its body is held from the start
    return in_order(lambda page: scheduler.submit(outcome(page)), pages, ahead, lambda p: saved if p.body else 1)
