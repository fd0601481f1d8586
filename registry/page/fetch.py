"""Fetching one page, as its template asks."""

import re
from datetime import UTC, datetime
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from icdl.urls.page_url import page_url
from pml.errors import PageError
from registry.catalog.catalog import Catalog
from registry.errors import LoginError
from registry.net.access import Access
from registry.net.fetcher import TIMEOUT_SECONDS, Fetcher
from registry.net.messages import Answer, Request
from registry.net.raw_page import RawPage

if TYPE_CHECKING:
    from icdl.model.template import Template

_LOGIN_PATH = re.compile(r"(?i)/(?:wp-)?(?:log|sign)[-_]?[io]n(?:\.\w+)?/?$")


def template_for(catalog: Catalog, url: str) -> "Template | None":
    return chosen.template if (chosen := catalog.best(url)) else None


def request_for(catalog: Catalog, url: str) -> Request:
    """The request that the URL's template asks for."""
    if (chosen := catalog.best(url)) is None:
        return Request(url)
    headers, form = {header.name: header.value for header in chosen.template.headers}, chosen.template.request
    if form is None or form.method == "GET":
        return Request(url, headers)
    captures, ontology = chosen.match.captures, chosen.files.site.ontology
    body, media_type = form.body(captures, [name for name in captures if ontology.resolve(name)[1].type == "integer"])
    if media_type and "content-type" not in map(str.lower, headers):
        headers["Content-Type"] = media_type
    return Request(url, headers, form.method, body)


def refuse_login(asked: str, answer: Answer) -> None:
    """A session that has ended would otherwise give the login page as the result."""
    final = urlsplit(answer.url)
    if answer.redirects and _LOGIN_PATH.search(final.path) and not _LOGIN_PATH.search(urlsplit(asked).path):
        cause = f"it redirects to the login page {final.path}; --cookies can give a login"
        raise LoginError(f"{page_url(asked).iri}: {cause}")


def as_page(answer: Answer) -> RawPage:
    answer.check_status()
    if not answer.is_page:
        raise PageError(f"{answer.url}: this is {answer.media_type}, not a web page")
    return RawPage(answer.url, answer.body, answer.encoding, datetime.now(UTC), answer.stated_type)


def fetch_page(catalog: Catalog, url: str, fetcher: Fetcher) -> RawPage:
    return page_at(url, fetcher.get(request_for(catalog, url)))


def page_at(url: str, answer: Answer) -> RawPage:
    """Its URL is the final one, after redirects, or else as it was given."""
    page = as_page(answer)
    refuse_login(url, answer)
    has_password = "@" in url.partition("//")[2].partition("/")[0]
    return page if answer.redirects or has_password else page._replace(url=url.strip())


def obtain(
    catalog: Catalog, wanted: str | RawPage, access: Access, render: bool, seconds: float = TIMEOUT_SECONDS
) -> RawPage:
    """The page at a URL, or a saved one; with `render`, after its scripts have run."""
    with Fetcher(
        [wanted if isinstance(wanted, str) else wanted.url], catalog.limits, access, seconds=seconds
    ) as fetcher:
        if not render:
            return fetch_page(catalog, wanted, fetcher) if isinstance(wanted, str) else wanted
        from registry.net.render import Browser

        with Browser() as browser:
            page = fetch_page(catalog, wanted, fetcher) if isinstance(wanted, str) else wanted
            return browser.render(page, template_for(catalog, page.url), fetcher)
