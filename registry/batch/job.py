"""What is done to each page of a batch, and the small, picklable outcome that comes back."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from icdl.urls import page_url
from pml.errors import InputError, Problem
from pml.limits import PAGE_SECONDS
from registry.api import Registry
from registry.batch.page import Page

if TYPE_CHECKING:
    from registry.page.result import Result

_SAVED_FROM = re.compile(rb"<!--\s*saved from url=\(\d+\)(https?://\S+)")


@dataclass(frozen=True)
class Outcome:
    """`data` is the JSON result, and `triples` the N-Triples of the graph named `graph`.

    `slots` counts the entities that have each `concept.field`, and `filled` those where it has a value.
    `facts` is for what another kind of job finds out.
    """

    data: dict[str, Any]
    host: str | None = None
    graph: str | None = None
    triples: str = ""
    slots: Counter[str] = field(default_factory=Counter)
    filled: Counter[str] = field(default_factory=Counter)
    facts: dict[str, Any] = field(default_factory=dict)

    @property
    def errors(self) -> list[str]:
        return [problem["message"] for problem in self.data["problems"] if problem["level"] == "error"]

    def nquads(self) -> str:
        return "".join(f"{line[:-1]}<{self.graph}> .\n" for line in self.triples.split("\n") if line)


def failure(url: str | None, cause: object, code: str = "bad-page") -> dict[str, Any]:
    """What stands for a result, as JSON, where a page couldn't be read at all."""
    problem = Problem("error", code, str(cause))
    return {"url": url, "template": None, "entities": [], "links": [], "problems": [problem._asdict()]}


def count_fields(entities: list[dict[str, Any]]) -> tuple[Counter[str], Counter[str]]:
    slots, filled, pending = Counter[str](), Counter[str](), list(entities)
    for entity in pending:
        for key, value in entity.items():
            if key[0] != "@":
                slots[name := f"{entity['@type']}.{key}"] += 1
                filled[name] += value is not None and value != []
                pending += [v for v in value if isinstance(v, dict) and "@type" in v] if isinstance(value, list) else []
    return slots, filled


@dataclass(frozen=True)
class Job:
    """With `rdf`, an outcome has its triples, and its JSON has no text."""

    registry: Registry
    include: tuple[str, ...] = ()
    rdf: bool = False
    seconds: float = PAGE_SECONDS
    limits: dict[str, str] = field(default_factory=dict, kw_only=True)

    def run(self, page: Page) -> Outcome:
        if (page := page.loaded()).error or page.url is None:
            return Outcome(failure(page.url, page.error))
        url = page.url
        try:
            url = _stated_url(page) or url if page.guessed else url
            return self.parsed(url, page)
        except InputError as error:
            return Outcome(failure(url, error if page.place in str(error) else f"{page.place}: {error}"))

    def parsed(self, url: str, page: Page) -> Outcome:
        return self.outcome(self.registry.parse(url, page.body, encoding=page.encoding), page.time)

    def outcome(self, result: "Result", time: datetime | None) -> Outcome:
        graph, triples = result._address.iri, ""
        if self.rdf:
            from registry.rdf.provenance import provenance

            statements = [*(quad.triple for quad in result._quads()), *provenance(result, time or datetime.now(UTC))]
            triples = "".join(f"{triple} .\n" for triple in statements)
        data = result._core() if self.rdf and not self.include else result.to_dict(self.include)
        return Outcome(
            data, result.match.host if result.match else None, graph, triples, *count_fields(result.entities)
        )


def _stated_url(page: Page) -> str | None:
    """Where a browser says that it saved the page from, or else the page's canonical address."""
    from pml.document import read_html

    assert page.body is not None
    stated = [found[1].decode(errors="replace") for found in _SAVED_FROM.finditer(page.body, 0, 2048)]
    for element in read_html(page.body).tree.select("head > :is(link[rel=canonical i], meta[property='og:url'])"):
        stated.append(element.attr("href") or element.attr("content") or "")
    for url in stated:
        try:
            return page_url(url).iri
        except InputError:
            continue
    return None
