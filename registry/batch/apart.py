"""Calls made in a worker's process, so that one that hangs or crashes costs that call alone."""

import pickle
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from pml.errors import PageError
from registry.api import Registry
from registry.batch.job import Job, Outcome
from registry.batch.page import Page
from registry.workers.pool import Pool

_T = TypeVar("_T")


class _Calls(Job):
    def run(self, page: Page) -> Outcome:
        try:
            return Outcome({}, facts={"value": pickle.loads(page.body or b"")(self.registry)})
        except Exception as error:  # raised again in the caller's process
            return Outcome({}, facts={"error": error})


class Apart(Pool):
    """Each worker keeps its copy of the registry, and with it the compiled templates."""

    def __init__(self, registry: Registry, seconds: float, size: int) -> None:
        super().__init__(_Calls(registry, seconds=seconds), size)

    def call(self, place: str, function: Callable[..., _T], **arguments: Any) -> _T:
        """`function(registry, **arguments)`. A PageError names `place` if it takes too long."""
        outcome = self.run(Page(place, place, body=pickle.dumps(partial(function, **arguments))))
        if "value" not in outcome.facts:
            raise outcome.facts.get("error") or PageError(outcome.errors[0])
        value: _T = outcome.facts["value"]
        return value
