"""A query that was sent to the server, answered in a worker so that a slow one can be ended."""

import re
from typing import NamedTuple

from pml.errors import InputError
from registry.catalog.catalog import Catalog

# SERVICE would have the store fetch any address. A name that only holds the word passes.
_REACHES_OUT = re.compile(r"(?i)(?:[?$:/#][\w-]*service)|(service\s*(?:silent\s*)?(?:[#<?$]|[\w.-]*:)|\\u0*[4-7])")


class WrittenAnswer(NamedTuple):
    """`text` is None if no format was given for this kind of answer."""

    has_triples: bool
    text: str | None


def refuse_service(sparql: str) -> None:
    if any(_REACHES_OUT.findall(sparql)):
        raise InputError("SERVICE is refused here, as it would make the server fetch an address")


def answered(_: Catalog, sparql: str, store: str | None, rows_as: str | None, triples_as: str | None) -> WrittenAnswer:
    from registry.progress import Reporter
    from registry.stores.query import query

    answer = query(sparql, store, Reporter())
    try:
        to = triples_as if answer.has_triples else rows_as
        return WrittenAnswer(answer.has_triples, answer.convert(to) if to else None)
    finally:
        del answer  # it holds the store open
