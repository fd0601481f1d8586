"""A store as the end of a run, which decides what a page does to the graph that is there."""

from contextlib import AbstractContextManager
from datetime import datetime
from typing import Literal, TypeAlias

from pyoxigraph import RdfFormat, Triple, parse

from pml.errors import InputError
from registry.display import counted
from registry.errors import RefusedError, StoreGoneError
from registry.progress import Reporter
from registry.runs.batch.outcome import Outcome
from registry.stores.history import content_digest, last_retrieved, sighting
from registry.stores.pages import PageGraphs
from registry.stores.rdf_files import TriplesFile
from registry.stores.target import TripleStore

Keeping: TypeAlias = Literal["newest", "history", "last sent"]
MAX_OLDER_NAMED = 5


def keeping(history: bool, overwrite: bool = False) -> Keeping:
    if history and overwrite:
        raise InputError("--history keeps every version, so it can't go with --overwrite")
    return "history" if history else "last sent" if overwrite else "newest"


class StoreSink:
    """A page with an error leaves its old graph alone. `older` counts the pages that lost to a newer graph."""

    def __init__(self, target: TripleStore, keep: Keeping, reporter: Reporter) -> None:
        if keep == "history" and isinstance(target, TriplesFile):
            raise InputError(f"{target.name}: --history needs named graphs; use .nq or .trig")
        self.target, self._keep, self._reporter = target, keep, reporter
        self.pages = PageGraphs(target, keep == "history")
        self._run = self.older = self._timed_by_file = 0
        self._has_compared, self._last = False, ("", list[Triple]())

    def locked(self) -> AbstractContextManager[None]:
        return self.target.locked()

    def open(self, offset: int) -> None:
        self._run = self.target.open(offset)

    def write(self, outcome: Outcome) -> list[str]:
        if outcome.errors or outcome.graph is None:
            return outcome.errors
        is_by_file = outcome.timed_by_file
        try:
            # Some servers drop the old graph before they find a bad term in the new one.
            triples = [quad.triple for quad in parse(outcome.triples, RdfFormat.N_TRIPLES)]
            self._last = outcome.graph, triples
            if self._keep == "history":
                self.pages.put(outcome.graph, triples)
                self._timed_by_file += is_by_file
            elif not self._is_older(outcome.graph, triples, is_by_file):
                self.pages.put(outcome.graph, triples)
        except (SyntaxError, RefusedError) as error:
            return [f"not exported: {error}"]
        return []

    @property
    def last_digest(self) -> str:
        """Of the page that was last written, as the store states it."""
        return content_digest(*self._last)

    def remove(self, graph: str) -> None:
        """The page is gone."""
        self.pages.remove(graph)

    def _stored_time(self, graph: str) -> datetime | None:
        """A server that has never answered a query may be one that only takes data."""
        try:
            stored = last_retrieved(self.target, graph) if self._keep == "newest" else None
        except InputError as error:
            if self._has_compared or isinstance(error, StoreGoneError):
                raise
            self._keep = "last sent"
            self._reporter.warn("not-compared", f"an older page may replace a newer one: {error}")
            return None
        self._has_compared = True
        return stored

    def _is_older(self, graph: str, triples: list[Triple], is_by_file: bool) -> bool:
        if (stored := self._stored_time(graph)) is None:
            return False
        time = sighting(graph, triples).first
        self._timed_by_file += is_by_file and time != stored
        self.older += time < stored
        if time < stored and self.older <= MAX_OLDER_NAMED:
            cause = f"the store's graph is newer ({stored:%F %T}) than this page ({time:%F %T}), so it stays"
            self._reporter.warn("older", f"{graph}: {cause}; --history keeps both, and --overwrite this one")
        return time < stored

    def settle(self) -> int:
        return self._run

    def finish(self) -> None:
        if self.older > MAX_OLDER_NAMED:
            self._reporter.warn("older", f"and {self.older - MAX_OLDER_NAMED:,} more pages are older than their graphs")
        if self._timed_by_file:
            cause = "the file's last change decided which version is newer, and copying a file changes that"
            advice = "a manifest's `time` states when a page was retrieved"
            self._reporter.warn("file-time", f"for {counted(self._timed_by_file, 'page')}, {cause}; {advice}")
        self.target.finish()

    def close(self) -> None:
        self.target.close()
