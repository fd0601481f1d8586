"""The mistakes of a `crawl` key that show only beside its host's other definitions."""

from collections.abc import Iterator

from icdl.compile.host import HostDefinitions
from icdl.model.crawl import CrawlKey
from icdl.urls.page_url import covering_keys, page_url
from pml.errors import Problem, expected


def check_crawl(site: HostDefinitions) -> Iterator[Problem]:
    found = [(source.file, crawl) for source in site.sources if (crawl := source.model.crawl)]
    for file, crawl in found:
        causes = [*_foreign_starts(site.host, crawl)]
        if crawl != found[0][1]:
            causes.append(f"{found[0][0]} says otherwise how {site.host} is crawled; keep one crawl key")
        yield from (Problem("error", "bad-template", f"{file}:{crawl.line}: {cause}") for cause in causes)
        for cause in _unknown_fields(site, crawl):
            yield Problem("warning", "min-fill", f"{file}:{crawl.line}: {cause}")


def _foreign_starts(host: str, crawl: CrawlKey) -> Iterator[str]:
    if host == "*":
        yield "a file for any host can't have a crawl key; put it in the site's own file"
        return
    for url in crawl.start:
        if url[0] == "/" and host[0] == "*":
            yield f"the start '{url}' needs a whole URL, as {host} stands for many hosts"
        elif url[0] != "/" and host not in covering_keys(other := page_url(url).host):
            yield f"the crawl starts on {other}, but a file can only start one on its own host, {host}"


def _unknown_fields(site: HostDefinitions, crawl: CrawlKey) -> Iterator[str]:
    """With `auto`, or with the templates in another layer, there are fields that these files don't define."""
    known = [f"{name}.{field}" for name in site.ontology.classes for field in site.ontology.fields(name)]
    for name in crawl.min_fill:
        if known and not crawl.auto and name not in known:
            yield f"min-fill: there is no field '{name}'; {expected(name, known)}"
