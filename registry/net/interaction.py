"""What a template's `render` does to a page in the browser: wait, click and scroll."""

import asyncio
import time
from typing import TYPE_CHECKING

from playwright.async_api import Locator, Page, TimeoutError

from icdl.forms.names import selector_key
from pml.errors import PageError
from registry.net.relay import SETTLING_SECONDS, Relay

if TYPE_CHECKING:
    from icdl.model.requests import Rendering

WAIT_SECONDS = 10
MAX_CLICKS = 200
_QUIET_SECONDS = 0.15
# So long may a page take to react to a click or a scroll with no request to show for it.
_REACTION_SECONDS = 1.5


class Interaction:
    """It fails rather than give a page that is cut short at the relay's deadline."""

    def __init__(self, tab: Page, relay: Relay) -> None:
        self._tab, self._relay, self._url = tab, relay, relay.name

    async def run(self, rendering: "Rendering") -> None:
        self._relay.check()
        self._relay.is_interacting = True
        if rendering.wait:
            try:
                await self._first(rendering.wait).wait_for(state="attached", timeout=1000 * WAIT_SECONDS)
            except TimeoutError:
                cause = f"nothing matched render's wait, '{rendering.wait}', within {WAIT_SECONDS} seconds"
                raise PageError(f"{self._url}: {cause}") from None
        if rendering.click:
            await self._click_until_done(rendering.click)
        for _ in range(rendering.scroll):
            before = await self._relay.state(self._tab)
            await self._tab.evaluate("window.scrollTo(0, document.documentElement.scrollHeight)")
            if not await self._grew(before):
                break

    def _first(self, selector: str, visible: bool | None = None) -> Locator:
        return self._tab.locator(f"{selector_key(selector)}={selector}").filter(visible=visible).first

    async def _click_until_done(self, selector: str) -> None:
        """Until nothing is left to click, or a click adds nothing."""
        for _ in range(MAX_CLICKS):
            if not await (button := self._first(selector, visible=True)).count() or await button.is_disabled():
                return
            before = await self._relay.state(self._tab)
            await button.dispatch_event("click")  # unlike the mouse, this isn't stopped by a banner over it
            if not await self._grew(before):
                return
        raise PageError(f"{self._url}: '{selector}' still added to the page after the limit of {MAX_CLICKS} clicks")

    async def _grew(self, before: tuple[int, list[int]]) -> bool:
        """Wait for the page to react and then fall quiet, and say whether it has more elements or text."""
        started, last = time.monotonic(), before
        while True:
            if time.monotonic() > self._relay.deadline:
                raise PageError(f"{self._url}: it was still growing at the end of the time for rendering (--timeout)")
            await asyncio.sleep(_QUIET_SECONDS)
            now, waited = await self._relay.state(self._tab), time.monotonic() - started
            # A spinner is an element or two; what was asked for may come after it.
            has_arrived = now[0] > before[0] and now[1] != before[1]
            is_quiet, last = now == last and (has_arrived or waited > _REACTION_SECONDS), now
            is_late = waited > SETTLING_SECONDS
            if (is_quiet or is_late) and not self._relay.awaits(started + SETTLING_SECONDS):
                return any(new > old for new, old in zip(last[1], before[1], strict=True))
