"""A page and what it gave, to and from a row of the crawl's state."""

import json
import sqlite3
import zlib
from typing import Any, TypeAlias

from pml.errors import PageError
from registry.net.raw_page import RawPage
from registry.page.format_names import failure
from registry.runs.batch.outcome import Outcome, count_fields
from registry.sources.page import moment

Row: TypeAlias = sqlite3.Row
MISSING = "missing"
"""The code of a page that answers 404 or 410 and never was there."""


def packed(page: RawPage, outcome: Outcome) -> dict[str, Any]:
    """A page and what it gave, as columns."""
    facts = outcome.facts | {"host": outcome.host, "graph": outcome.graph, "media_type": page.media_type}
    columns = {name: facts.pop(name) for name in ("body", "encoding", "fingerprint")}
    columns |= {
        "url": page.url,
        "time": page.retrieved and page.retrieved.isoformat(),
        "triples": outcome.triples.encode(),
    }
    return columns | {"facts": json.dumps(facts), "data": json.dumps(outcome.data)}


def stored_page(row: Row) -> RawPage:
    media_type = json.loads(row["facts"]).get("media_type", "text/html")  # the first release took nothing else
    return RawPage(row["url"], zlib.decompress(row["body"]), row["encoding"], moment(row["time"]), media_type)


def stored_outcome(row: Row) -> Outcome:
    data, facts = json.loads(row["data"]), json.loads(row["facts"])
    return Outcome(data, facts["host"], facts["graph"], row["triples"].decode(), *count_fields(data["entities"]), facts)


def graph_of(row: Row) -> str | None:
    """The graph that a store was given for this page, if it ever was read."""
    return json.loads(row["facts"])["graph"] if row["facts"] else None


def failed_outcome(row: Row) -> Outcome:
    return Outcome(
        failure(row["url"], row["note"], row["code"] if row["code"] not in (None, MISSING) else PageError.code)
    )


def own_outcome(row: Row) -> Outcome | None:
    """What this run got from the page, if it counts as one."""
    if row["status"] == "failed" or (row["status"] == "done" and row["note"]):
        return failed_outcome(row)
    return stored_outcome(row) if row["status"] == "done" else None
