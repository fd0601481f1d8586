"""A crawl's manners on top of the fetcher: robots.txt, a pace for each host, and patience with busy servers."""

import time
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from threading import Event, Lock, Semaphore
from urllib.parse import urljoin

from protego import Protego

from icdl.urls.page_url import page_url
from pml.errors import PageError
from pml.text import decode_text
from registry.errors import NotAllowedError, UnreachableError
from registry.net.fetcher import Fetcher
from registry.net.messages import Answer, Request, retry_after

AGENT = "icdl"
TRIES_WHEN_BUSY, TRIES_ON_FAULT = 6, 3
FIRST_WAIT, LONGEST_WAIT, LONGEST_CRAWL_DELAY = 1.0, 600.0, 86_400
LONG_WAIT = 5.0
# After so many pages in a row that stayed busy, the host is taken to be down, and isn't asked again in this run.
MOST_GIVEN_UP = 5
_BUSY = (429, 503)


@dataclass
class _Origin:
    slots: Semaphore
    delay: float
    free_at: float = 0
    robots: Protego | PageError | None = None
    given_up: int = 0
    refusal: str | None = None
    turn: Lock = field(default_factory=Lock)
    reading_robots: Lock = field(default_factory=Lock)


class PoliteFetcher:
    """It asks only for the URLs in `hosts`, `concurrency` at once and `delay` seconds apart on each."""

    def __init__(
        self,
        fetcher: Fetcher,
        hosts: Container[str],
        concurrency: int,
        delay: float,
        warn: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._warn = warn
        self._fetcher, self._hosts, self._concurrency, self._delay = fetcher, hosts, concurrency, delay
        self._origins: dict[str, _Origin] = {}
        self._closed = Event()

    def close(self) -> None:
        """Threads that are waiting give up."""
        self._closed.set()

    def _origin(self, url: str) -> _Origin:
        if (name := urljoin(page_url(url).iri, "/")) not in self._origins:
            self._origins.setdefault(name, _Origin(Semaphore(self._concurrency), self._delay))
        return self._origins[name]

    def robots(self, url: str) -> Protego:
        with (origin := self._origin(url)).reading_robots:
            if origin.robots is None:
                try:
                    origin.robots = self._read_robots(urljoin(page_url(url).iri, "/robots.txt"), origin)
                except PageError as error:
                    origin.robots = error
        if isinstance(origin.robots, PageError):
            raise PageError(str(origin.robots))
        return origin.robots

    def _read_robots(self, url: str, origin: _Origin) -> Protego:
        """As RFC 9309 has it, a missing file allows all, and one that can't be had forbids all."""
        answer = self._fetcher.get(Request(url, page_only=False), self._patiently)
        if answer.status >= 500 or answer.status in _BUSY:
            raise PageError(f"{url}: the server answered {answer.status}, so we can't tell what is allowed")
        rules = Protego.parse(decode_text(answer.body) if answer.is_success else "")
        origin.delay = max(origin.delay, min(rules.crawl_delay(AGENT) or 0, LONGEST_CRAWL_DELAY))
        origin.free_at = max(origin.free_at, time.monotonic() + origin.delay)
        if origin.delay > max(LONG_WAIT, self._delay):
            self._warn(f"{url}: its Crawl-delay allows one page in {origin.delay:g} seconds")
        return rules

    def get(self, request: Request) -> Answer:
        """Every redirect on the way is checked and paced too."""

        def send(step: Request) -> Answer:
            if (url := page_url(step.url).iri) not in self._hosts:
                raise PageError(f"{request.url}: it leads to {url}, which is not on the crawl's hosts")
            if not self.robots(url).can_fetch(url, AGENT):
                raise NotAllowedError(f"{url}: robots.txt forbids it")
            return self._patiently(step)

        return self._fetcher.get(request, send)

    def _sleep(self, seconds: float) -> None:
        if self._closed.wait(seconds):
            raise PageError("the crawl was stopped")

    def _take_turn(self, origin: _Origin) -> None:
        with origin.turn:
            while (pause := origin.free_at - time.monotonic()) > 0:
                self._sleep(pause)
            origin.free_at = time.monotonic() + origin.delay

    def _patiently(self, request: Request) -> Answer:
        origin, tries = self._origin(request.url), 0
        while True:
            tries, wait = tries + 1, FIRST_WAIT * 2**tries
            with origin.slots:
                self._take_turn(origin)
                if origin.refusal:
                    raise PageError(f"{request.url}: not asked for, as {origin.refusal}")
                try:
                    answer = self._fetcher.send(request)
                except UnreachableError:
                    if tries >= TRIES_ON_FAULT:
                        raise
                else:
                    if answer.status not in _BUSY and (answer.status < 500 or tries >= TRIES_ON_FAULT):
                        origin.given_up = 0
                        return answer
                    if tries >= TRIES_WHEN_BUSY:
                        origin.given_up += 1
                        if origin.given_up >= MOST_GIVEN_UP:
                            origin.refusal = f"the server has kept answering {answer.status}"
                        return answer
                    wait = self._pause(origin, answer, wait)
            self._sleep(wait)

    def _pause(self, origin: _Origin, answer: Answer, least: float) -> float:
        """The seconds until the next try. A busy answer makes every request to that host wait."""
        wait = max(least, retry_after(answer.headers.get("retry-after")) or 0)
        if wait > LONGEST_WAIT:
            origin.refusal = f"the server asks for a pause of {wait:,.0f} seconds, and we wait {LONGEST_WAIT:g} at most"
            raise PageError(f"{answer.url}: {origin.refusal}")
        now = time.monotonic()
        if wait > LONG_WAIT and origin.free_at < now + LONG_WAIT:
            self._warn(f"{answer.url}: the server answered {answer.status}; waiting {wait:.0f} seconds")
        if answer.status in _BUSY:
            origin.free_at = max(origin.free_at, now + wait)
        return wait
