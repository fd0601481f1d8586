"""Polite and guarded downloads, through Scrapy's downloader."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urljoin, urlsplit

from protego import Protego
from scrapy import Request
from scrapy.exceptions import IgnoreRequest
from scrapy.http import Response
from scrapy.resolver import dnscache

from icdl.urls import page_url
from pml.errors import InputError, PageError
from registry.crawl.settings import Access, Hosts, Settings
from registry.net.addresses import AddressGuard
from registry.net.fetch import MAX_REDIRECTS, TIMEOUT_SECONDS, user_agent
from registry.net.limits import PAGE_TYPES, retry_after

AGENT = "icdl"
TRIES_WHEN_BUSY, TRIES_ON_FAULT = 6, 3
FIRST_WAIT, LONGEST_WAIT = 1.0, 600.0
_REDIRECTS = (301, 302, 303, 307, 308)


class NotAllowedError(PageError):
    """We may not ask for this page, which is no fault."""


def scrapy_settings(settings: Settings) -> dict[str, Any]:
    """Redirects, retries and robots.txt are handled here, so that each hop is checked and paced."""
    return {
        **dict.fromkeys(["TELNETCONSOLE_ENABLED", "REMOTE_CONTROL_ENABLED", "LOG_ENABLED", "MEMUSAGE_ENABLED"], False),
        **dict.fromkeys(["REDIRECT_ENABLED", "METAREFRESH_ENABLED", "RETRY_ENABLED", "ROBOTSTXT_OBEY"], False),
        "LOG_INSTALL_ROOT_HANDLER": False,
        "DOWNLOAD_HANDLERS": dict.fromkeys(["data", "file", "s3", "ftp"]),
        "DOWNLOAD_VERIFY_CERTIFICATES": True,
        "DOWNLOAD_MAXSIZE": settings.max_bytes,
        "DOWNLOAD_TIMEOUT": TIMEOUT_SECONDS,
        "CONCURRENT_REQUESTS_PER_DOMAIN": settings.concurrency,
        "USER_AGENT": user_agent(),
        "DEFAULT_REQUEST_HEADERS": {"Accept": ", ".join(PAGE_TYPES) + ", */*;q=0.1"},
    }


@dataclass
class _Origin:
    slots: asyncio.Semaphore
    delay: float
    free_at: float = 0
    robots: "asyncio.Task[Protego] | None" = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


def header(response: Response, name: str) -> str | None:
    return value.decode("latin-1") if (value := response.headers.get(name)) else None


class Downloader:
    def __init__(self, engine: Any, settings: Settings, access: Access, hosts: Hosts) -> None:
        self.engine, self.settings, self.access, self.hosts = engine, settings, access, hosts
        self.guard = AddressGuard(*(urlsplit(page_url(url).iri).hostname or "" for url in settings.urls))
        self._origins: dict[str, _Origin] = {}
        self._checked: set[str] = set()
        self._given_cookies: set[str] = set()

    def _origin(self, url: str) -> _Origin:
        if (name := urljoin(url, "/")) not in self._origins:
            self._origins[name] = _Origin(asyncio.Semaphore(self.settings.concurrency), self.settings.delay)
        return self._origins[name]

    async def robots(self, url: str) -> Protego:
        origin = self._origin(url)
        origin.robots = origin.robots or asyncio.ensure_future(self._read_robots(urljoin(url, "/robots.txt"), origin))
        return await origin.robots

    async def _read_robots(self, url: str, origin: _Origin) -> Protego:
        """As RFC 9309 has it, a missing file allows all, and one that can't be had forbids all."""
        response = await self.get(url, is_page=False)
        if response.status >= 500 or response.status == 429:
            raise PageError(f"{url}: the server answered {response.status}, so we can't tell what is allowed")
        rules = Protego.parse(response.body.decode("utf-8-sig", "replace") if response.status == 200 else "")
        origin.delay = max(origin.delay, min(rules.crawl_delay(AGENT) or 0, 86_400))
        origin.free_at = max(origin.free_at, time.monotonic() + origin.delay)
        return rules

    async def get(self, url: str, extra: dict[str, str] | None = None, is_page: bool = True) -> Response:
        first = url
        for _ in range(MAX_REDIRECTS + 1):
            if (host := urlsplit(url).hostname or "") not in self._checked:
                if address := await asyncio.to_thread(self.guard.check, host, url):
                    dnscache[host] = address  # so that we connect to the address that was checked
                elif not self.access.proxy:
                    raise PageError(f"{url}: can't be fetched: its host has no address")
                self._checked.add(host)
            if is_page and url not in self.hosts:
                raise PageError(f"{first}: it leads to {url}, which is not on the crawl's hosts")
            if is_page and not (await self.robots(url)).can_fetch(url, AGENT):
                raise NotAllowedError(f"{url}: robots.txt forbids it")
            response = await self._patiently(url, extra if url == first else None)
            if response.status not in _REDIRECTS or not (location := header(response, "Location")):
                return response
            try:
                url = page_url(urljoin(url, location.encode("latin-1").decode(errors="replace"))).iri
            except (InputError, ValueError):
                raise PageError(f"{first}: it redirects to '{location[:200]}', which is no web address") from None
        raise PageError(f"{first}: more than {MAX_REDIRECTS} redirects")

    def _request(self, url: str, extra: dict[str, str] | None) -> Request:
        is_ours, host = url in self.hosts, urlsplit(url).netloc
        cookies = self.access.cookies if is_ours and host not in self._given_cookies else {}
        self._given_cookies.add(host)
        headers = (extra or {}) | (self.access.headers if is_ours else {})
        meta = {"proxy": self.access.proxy} if self.access.proxy else {}
        return Request(
            url, headers=headers, cookies=[{"name": n, "value": v, "path": "/"} for n, v in cookies.items()], meta=meta
        )

    async def _patiently(self, url: str, extra: dict[str, str] | None) -> Response:
        """A busy answer makes every request to that host wait."""
        origin, tries = self._origin(url), 0
        while True:
            tries, wait = tries + 1, FIRST_WAIT * 2**tries / 2
            async with origin.slots:
                async with origin.turn:
                    while (pause := origin.free_at - time.monotonic()) > 0:
                        await asyncio.sleep(pause)
                    origin.free_at = time.monotonic() + origin.delay
                try:
                    response: Response = await self.engine.download_async(self._request(url, extra))
                except Exception as error:  # Twisted and Scrapy have many, with no common base
                    cause = self._cause(error)
                    if tries == TRIES_ON_FAULT or "limit" in cause or "certificate" in cause.lower():
                        raise PageError(f"{url}: can't be fetched: {cause}") from None
                else:
                    is_busy = response.status in (429, 503)
                    wait = max(wait, retry_after(header(response, "Retry-After")) or 0)
                    most = TRIES_WHEN_BUSY if is_busy else TRIES_ON_FAULT if response.status >= 500 else 1
                    if is_busy:
                        origin.free_at = max(origin.free_at, time.monotonic() + min(wait, LONGEST_WAIT))
                    if tries >= most or wait > LONGEST_WAIT:
                        return response
            await asyncio.sleep(wait)

    def _cause(self, error: Exception) -> str:
        if isinstance(error, IgnoreRequest) or "max size" in str(error).lower():
            return f"it is larger than the limit of {self.settings.max_bytes:,} bytes (--max-bytes)"
        return " ".join(str(error).split())[:300] or type(error).__name__
