"""Reading a crawl's page once its scripts have run. This runs in a worker, which has the browser."""

from icdl.urls.page_url import page_url, route_of
from registry.net.cookies import StoredCookie
from registry.net.fetcher import Fetcher
from registry.net.raw_page import RawPage
from registry.page.fetch import template_for
from registry.runs.crawl.job import CrawlJob
from registry.runs.crawl.keys import page_key
from registry.runs.crawl.rows import CrawlOutcome
from registry.runs.crawl.scope import Hosts


def read_rendered(
    job: CrawlJob, page: RawPage, start_urls: list[str], cookies: list[StoredCookie]
) -> CrawlOutcome | str:
    """The page's outcome, or the address of the page that its scripts go on to."""
    catalog, key = job.catalog, page_key(page.url, job.catalog)

    def is_another(url: str) -> bool:
        return page_key(url, catalog) != key

    route = next((found for url in start_urls if (found := route_of(url)) and not is_another(url)), "")
    with Fetcher(start_urls, catalog.limits, job.access, Hosts(catalog, start_urls)) as fetcher:
        fetcher.cookies.add(cookies)
        template = template_for(catalog, page.url)
        rendered = job.browser.render(page._replace(url=page.url + route), template, fetcher, is_another)
    return page_url(rendered.url).iri if is_another(rendered.url) else job.read(rendered._replace(url=page.url))
