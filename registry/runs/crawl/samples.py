"""A short crawl of each host for `--learn`. It keeps to the run's own limits and manners."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from icdl.learn.frame.templates import SAMPLE
from icdl.urls.page_url import page_url
from registry.net.kept_answers import KeptAnswers
from registry.net.messages import Answer
from registry.net.politeness import SampledAnswers
from registry.net.raw_page import RawPage
from registry.progress import Reporter
from registry.runs.context import Context
from registry.runs.crawl.crawler import visit_queued
from registry.runs.crawl.settings import CrawlSettings
from registry.runs.crawl.state import CrawlState
from registry.runs.frames import has_template, learned_files
from registry.runs.scheduler import Scheduler
from registry.runs.workers.pool import in_order

HOSTS_AT_ONCE = 32


def _sampled(context: Context, settings: CrawlSettings, urls: list[str]) -> list[RawPage]:
    """The run itself reports what goes wrong, as it asks for the same pages."""
    most = min(settings.max_pages, SAMPLE)
    short = replace(settings, urls=urls[:most], max_pages=most, include=[], rdf=False, min_fill={}, frames={})
    with (
        TemporaryDirectory(prefix="icdl-learn-") as folder,
        CrawlState(Path(folder, "state"), context.catalog) as state,
    ):
        state.begin(short, resume=False)
        visit_queued(context._replace(reporter=Reporter(), on_result=None), short, state)
        return [row.page() for row in state.rows() if row.status == "done" and row.body is not None]


def with_frames(
    context: Context, settings: CrawlSettings, resumed: CrawlSettings | None, stack: ExitStack
) -> tuple[Context, CrawlSettings]:
    """The context with the sampled pages, which last as long as `stack`, and the settings with what they teach."""
    if resumed:
        return context, replace(settings, frames=resumed.frames)
    kept = KeptAnswers[Answer](Path(stack.enter_context(TemporaryDirectory(prefix="icdl-learn-"))))
    frames = _frames(context._replace(sampled=SampledAnswers(kept, keeps=True)), settings)
    return context._replace(sampled=SampledAnswers(kept, keeps=False)), replace(settings, frames=frames)


def _frames(context: Context, settings: CrawlSettings) -> dict[str, str]:
    """A template file for each host that has none, and whose pages teach one."""
    starts, catalog = defaultdict[str, list[str]](list), context.catalog
    for url in settings.urls:
        if not has_template(catalog, host := page_url(url).host):
            starts[host].append(url)
    scheduler = context.scheduler.branch() if context.scheduler else Scheduler(settings.connections)
    with ThreadPoolExecutor(HOSTS_AT_ONCE) as threads, scheduler:  # stopped first, so that the threads can end
        sample = partial(_sampled, context._replace(scheduler=scheduler), settings)
        # A start URL may lead to another host, whose pages these then are.
        crawls = filter(None, in_order(lambda urls: threads.submit(sample, urls), starts.values(), HOSTS_AT_ONCE))
        samples = ((page_url(pages[-1].url).host, pages.copy) for pages in crawls)
        return dict(learned_files(samples, catalog.limits, None, context.reporter))
