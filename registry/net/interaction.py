"""What a template's `render` does to a page in the browser: wait, click and scroll."""

import time
from typing import TYPE_CHECKING

from playwright.sync_api import Locator, Page, TimeoutError

from icdl.forms.names import selector_key
from pml.errors import PageError

if TYPE_CHECKING:
    from icdl.model.requests import Rendering

WAIT_SECONDS = 10
MAX_CLICKS = 200
_QUIET_MILLISECONDS, _LONGEST_SETTLING_SECONDS = 150, 10
# So long may a page take to react to a click or a scroll with no request to show for it.
_REACTION_SECONDS = 1.5
_SIZE = "[document.getElementsByTagName('*').length, document.documentElement.textContent.length]"


class Interaction:
    """It fails rather than give a page that is cut short at `deadline`."""

    def __init__(self, tab: Page, url: str, deadline: float) -> None:
        self._tab, self._url, self._deadline, self._requests = tab, url, deadline, 0
        tab.on("request", self._count)

    def _count(self, _: object) -> None:
        self._requests += 1

    def run(self, rendering: "Rendering") -> None:
        if rendering.wait:
            try:
                self._first(rendering.wait).wait_for(state="attached", timeout=1000 * WAIT_SECONDS)
            except TimeoutError:
                cause = f"nothing matched render's wait, '{rendering.wait}', within {WAIT_SECONDS} seconds"
                raise PageError(f"{self._url}: {cause}") from None
        if rendering.click:
            self._click_until_done(rendering.click)
        for _ in range(rendering.scroll):
            before = self._state()
            self._tab.evaluate("window.scrollTo(0, document.documentElement.scrollHeight)")
            if not self._grew(before):
                break

    def _first(self, selector: str, visible: bool | None = None) -> Locator:
        return self._tab.locator(f"{selector_key(selector)}={selector}").filter(visible=visible).first

    def _click_until_done(self, selector: str) -> None:
        """Until nothing is left to click, or a click adds nothing."""
        for _ in range(MAX_CLICKS):
            if not (button := self._first(selector, visible=True)).count() or button.is_disabled():
                return
            before = self._state()
            button.dispatch_event("click")  # unlike the mouse, this isn't stopped by a banner over it
            if not self._grew(before):
                return
        raise PageError(f"{self._url}: '{selector}' still added to the page after the limit of {MAX_CLICKS} clicks")

    def _state(self) -> tuple[int, list[int]]:
        return self._requests, self._tab.evaluate(_SIZE)

    def _grew(self, before: tuple[int, list[int]]) -> bool:
        """Wait for the page to react and then fall quiet, and say whether it has more elements or text."""
        started, last = time.monotonic(), before
        while (waited := time.monotonic() - started) < _LONGEST_SETTLING_SECONDS:
            if time.monotonic() > self._deadline:
                raise PageError(f"{self._url}: it was still growing at the end of the time for rendering (--timeout)")
            self._tab.wait_for_timeout(_QUIET_MILLISECONDS)
            now = self._state()
            # A spinner is an element or two; what was asked for may come after it.
            has_arrived = now[0] > before[0] and now[1] != before[1]
            if now == last and (has_arrived or waited > _REACTION_SECONDS):
                break
            last = now
        return any(new > old for new, old in zip(last[1], before[1], strict=True))
