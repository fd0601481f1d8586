"""What every route works with."""

from collections import OrderedDict
from dataclasses import dataclass, field
from functools import cached_property
from secrets import token_hex
from threading import Lock
from typing import Annotated, NamedTuple

from fastapi import Depends, HTTPException, Request

from icdl.urls import page_url
from pml.document import Document
from pml.limits import PAGE_SECONDS
from registry.api import Registry
from registry.batch.apart import Apart
from registry.net.fetch import fetch
from registry.page.pipeline import read_page
from registry.workers.pool import cores

MAX_SAMPLES = 32


class Sample(NamedTuple):
    url: str
    body: bytes
    encoding: str | None

    def document(self) -> Document:
        """A tree of the caller's own. Its elements come in the same order each time."""
        return read_page(page_url(self.url), self.body, self.encoding)


@dataclass
class Context:
    registry: Registry
    store: str | None = None
    allow_private: bool = False
    seconds: float = PAGE_SECONDS
    writing: Lock = field(default_factory=Lock)
    querying: Lock = field(default_factory=Lock)
    _samples: OrderedDict[str, Sample] = field(default_factory=OrderedDict)

    @cached_property
    def apart(self) -> Apart:
        """Templates run here, so that a slow one can be stopped and doesn't hold up the server."""
        return Apart(self.registry, self.seconds, max(cores(), 2))

    def page(self, url: str, body: bytes = b"", encoding: str | None = None) -> Sample:
        """The page that was sent, or else the fetched one."""
        if body:
            return Sample(page_url(url).iri, body, encoding)
        return Sample(*fetch(url, headers=self.registry._headers(url), public_only=not self.allow_private))

    def keep(self, sample: Sample) -> str:
        self._samples[name := token_hex(8)] = sample
        if len(self._samples) > MAX_SAMPLES:
            self._samples.popitem(last=False)
        return name

    def sample(self, name: str) -> Sample:
        if (sample := self._samples.get(name)) is None:
            raise HTTPException(410, "this page is no longer held; open it again")
        self._samples.move_to_end(name)
        return sample


def _context(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


async def _body(request: Request) -> bytes:
    return await request.body()


Shared = Annotated[Context, Depends(_context)]
RawBody = Annotated[bytes, Depends(_body)]
