"""Manners on top of the fetcher: a pace for each host, patience with busy servers, and a crawl's robots.txt."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Container
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pml.errors import PageError
from pml.limits import Limit
from pml.text import decode_text
from registry.errors import NotAllowedError, RedirectError, UnreachableError
from registry.net.fetcher import Fetcher, follow
from registry.net.kept_answers import KeptAnswers
from registry.net.messages import Answer, Request, retry_after
from registry.net.target import target_of

if TYPE_CHECKING:
    from protego import Protego

AGENT = "icdl"
TRIES_WHEN_BUSY, TRIES_ON_FAULT = 6, 3
FIRST_WAIT, LONGEST_WAIT, LONGEST_CRAWL_DELAY = 1.0, 600.0, 86_400
LONG_WAIT = 5.0
# A host isn't asked again in this run after so many pages in a row that stayed busy, or that got no answer for so long.
MOST_GIVEN_UP, LONGEST_SILENCE = 5, 300.0
# The seconds after which robots.txt is asked for again: if it was read, and if it couldn't be.
RULES_LAST, FAULT_LASTS = 86_400.0, 60.0
ROBOTS_BYTES = Limit(16 * 2**20, "bytes for a robots.txt")
_BUSY = (429, 503)


@dataclass
class _Trouble:
    """What has gone wrong on a host since its last good answer."""

    since: float = field(default_factory=time.monotonic)
    given_up: int = 0
    refusal: str | None = None


class Pacer:
    """Sends `concurrency` requests at once to each host, `delay` seconds apart, and tries again where that may help."""

    def __init__(self, concurrency: int, delay: float = 0, warn: Callable[[str], None] = lambda _: None) -> None:
        self.concurrency, self.delay, self.warn = concurrency, delay, warn
        self.delays: dict[str, float] = {}  # of the hosts that ask for a longer one
        self._troubles: dict[str, _Trouble] = {}

    async def ask(self, fetcher: Fetcher, request: Request) -> Answer:
        host, tries = target_of(request.url).site, 0
        while True:
            tries, wait = tries + 1, FIRST_WAIT * 2**tries
            self._check(host, request)
            async with fetcher.network.paces.turn(host, self.concurrency, self.delays.get(host, self.delay)):
                self._check(host, request)
                try:
                    answer = await fetcher.ask(request)
                except UnreachableError:
                    if tries >= TRIES_ON_FAULT:
                        self._give_up(host, "the server has stopped answering", LONGEST_SILENCE)
                        raise
                else:
                    if answer.status not in _BUSY and (answer.status < 500 or tries >= TRIES_ON_FAULT):
                        if host in self._troubles and not self._troubles[host].refusal:
                            del self._troubles[host]
                        return answer
                    if tries >= TRIES_WHEN_BUSY:
                        self._give_up(host, f"the server has kept answering {answer.status}")
                        return answer
                    wait = self._pause(fetcher, host, answer, wait)
            await asyncio.sleep(wait)

    def _check(self, host: str, request: Request) -> None:
        if (trouble := self._troubles.get(host)) and trouble.refusal:
            raise PageError(f"{target_of(request.url).shown}: not asked for, as {trouble.refusal}")

    def _give_up(self, host: str, cause: str, least_seconds: float = 0) -> None:
        trouble = self._troubles.setdefault(host, _Trouble())
        trouble.given_up += 1
        if trouble.given_up >= MOST_GIVEN_UP and time.monotonic() - trouble.since >= least_seconds:
            trouble.refusal = cause

    def _pause(self, fetcher: Fetcher, host: str, answer: Answer, least: float) -> float:
        """The seconds until the next try. A busy answer makes every request to that host wait."""
        wait = max(least, retry_after(answer.headers.get("retry-after")) or 0)
        if wait > LONGEST_WAIT:
            cause = f"the server asks for a pause of {wait:,.0f} seconds, and we wait {LONGEST_WAIT:g} at most"
            self._troubles[host] = _Trouble(refusal=cause)
            raise PageError(f"{answer.url}: {cause}")
        left = fetcher.network.paces.pause(host, wait if answer.status in _BUSY else 0)
        if left < LONG_WAIT < wait:
            self.warn(f"{answer.url}: the server answered {answer.status}; waiting {wait:.0f} seconds")
        return wait


@dataclass
class _Robots:
    rules: "Protego | None" = None
    fault: str = ""
    good_until: float = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class SampledAnswers(NamedTuple):
    """The pages of a crawl's sample. The sample `keeps` them, and the crawl itself then takes them."""

    kept: KeptAnswers[Answer]
    keeps: bool

    async def ask(self, request: Request, send: Callable[[Request], Awaitable[Answer]]) -> Answer:
        if not self.keeps:
            return self.kept.take(request) or await send(request)
        answer = await send(request)
        # A page that sets a cookie is asked for again, as the crawl needs that cookie too.
        if answer.is_success and request.page_only and "set-cookie" not in answer.headers:
            self.kept.keep(request, answer)
        return answer


class PoliteFetcher:
    """It asks only for the URLs in `hosts` that robots.txt allows, and for no page that `skips` has a reason against.

    `warn` is called on the network's thread.
    """

    def __init__(
        self,
        fetcher: Fetcher,
        hosts: Container[str],
        concurrency: int,
        delay: float,
        warn: Callable[[str], None] = lambda _: None,
        skips: Callable[[str], str | None] = lambda _: None,
        sampled: SampledAnswers | None = None,
    ) -> None:
        self._skips, self._sampled = skips, sampled
        self.fetcher, self._hosts, self._pacer = fetcher, hosts, Pacer(concurrency, delay, warn)
        self._robots: dict[str, _Robots] = {}

    async def ask(self, request: Request, anywhere: bool = False) -> Answer:
        """Every redirect on the way is checked and paced too. With `anywhere`, it may be on any host."""

        async def send(step: Request) -> Answer:
            target = target_of(step.url)
            if not anywhere and target.shown not in self._hosts:
                cause = f"it leads to {target.shown}, which is not on the crawl's hosts"
                raise PageError(f"{target_of(request.url).shown}: {cause}")
            if step.page_only and (reason := self._skips(target.shown)):
                raise NotAllowedError(f"{target.shown}: {reason} it")
            if not (await self.rules(step.url)).can_fetch(target.origin + target.path, AGENT):
                raise NotAllowedError(f"{target.shown}: robots.txt forbids it")
            paced = partial(self._pacer.ask, self.fetcher)
            return await (self._sampled.ask(step, paced) if self._sampled else paced(step))

        return await follow(request, send)

    async def rules(self, url: str) -> "Protego":
        """Those that were read stay in force while the file can't be had."""
        if (robots := self._robots.get(origin := target_of(url).origin)) is None:
            robots = self._robots[origin] = _Robots()
        async with robots.lock:
            if time.monotonic() >= robots.good_until:
                try:
                    robots.rules, seconds = await self._read_rules(f"{origin}/robots.txt"), RULES_LAST
                except PageError as error:
                    robots.fault, seconds = str(error), RULES_LAST if robots.rules else FAULT_LASTS
                robots.good_until = time.monotonic() + seconds
        if robots.rules is None:
            raise PageError(robots.fault)
        return robots.rules

    async def _read_rules(self, url: str) -> "Protego":
        """As RFC 9309 has it: a fault forbids all, but a missing file allows all, as do redirects that lead nowhere."""
        from protego import Protego

        request = Request(url, page_only=False, limit=ROBOTS_BYTES)
        try:
            answer = await follow(request, lambda step: self._pacer.ask(self.fetcher, step))
        except RedirectError:
            return Protego.parse("")
        if answer.status >= 500 or answer.status in _BUSY:
            raise PageError(f"{url}: the server answered {answer.status}, so we can't tell what is allowed")
        rules, pacer = Protego.parse(decode_text(answer.body) if answer.is_success else ""), self._pacer
        host, delay = target_of(url).site, min(rules.crawl_delay(AGENT) or 0, LONGEST_CRAWL_DELAY)
        if delay > pacer.delays.get(host, pacer.delay):
            pacer.delays[host] = delay
            self.fetcher.network.paces.pause(host, delay)
            if delay > LONG_WAIT:
                pacer.warn(f"{url}: its Crawl-delay allows one page in {delay:g} seconds")
        return rules
