"""The judge's closer looks, taken in a worker, so that each has a page's time limit and can't end the run."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any
from uuid import uuid4

from registry.catalog.catalog import Catalog
from registry.net.raw_page import RawPage
from registry.page.doubt.places import ValuePlace
from registry.page.doubt.second_look import RivalValue, SecondLook
from registry.page.doubt.trace import FieldValue
from registry.page.pipeline import parse
from registry.runs.workers.pool import WorkerPool
from registry.runs.workers.worker import Guest


class TimedLooks:
    def __init__(self, pool: WorkerPool, catalog: Catalog, seconds: float) -> None:
        self._pool, self.catalog, self._seconds = pool, catalog, seconds

    def at(self, page: Callable[[], RawPage]) -> SecondLook:
        return _TimedLook(self, page)

    @cached_property
    def _guest(self) -> Guest:
        return Guest.of(self.catalog, self._seconds)

    def ask(self, token: int, page: RawPage, name: str, *arguments: object) -> Any:
        return self._pool.call(answer, token, page, name, *arguments, place=page.url, guest=self._guest)


class _TimedLook(SecondLook):
    def __init__(self, looks: TimedLooks, page: Callable[[], RawPage]) -> None:
        self._looks, self._page = looks, page

    @cached_property
    def _asked(self) -> tuple[int, RawPage]:
        return uuid4().int, self._page()

    @cached_property
    def auto_values(self) -> dict[str, FieldValue]:
        return dict(self._looks.ask(*self._asked, "auto_values"))

    @cached_property
    def is_sold_out(self) -> bool:
        return bool(self._looks.ask(*self._asked, "is_sold_out"))

    @cached_property
    def sold_out_notices(self) -> int:
        return int(self._looks.ask(*self._asked, "sold_out_notices"))

    def rival(self, name: str, place: ValuePlace, old: FieldValue | None, floor: float = 0) -> RivalValue | None:
        found: RivalValue | None = self._looks.ask(*self._asked, "rival", name, place, old, floor)
        return found

    def forget(self) -> None:
        vars(self).pop("_asked", None)


@lru_cache(2)
def _kept(_token: int) -> list[SecondLook]:
    """A page and its old version are asked about several times in a row, and parsed once."""
    return []


def answer(catalog: Catalog, token: int, page: RawPage, name: str, *arguments: object) -> Any:
    """This runs in the worker."""
    if not (kept := _kept(token)):
        kept.append(SecondLook(lambda: parse(catalog, page, judged=False)))
    member = getattr(kept[0], name)
    return member(*arguments) if arguments else member
