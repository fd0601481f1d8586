"""Bringing a crawl's store up to date."""

from contextlib import closing

from pml.errors import InputError
from registry.progress import Reporter
from registry.runs.crawl.settings import CrawlSettings
from registry.runs.crawl.state import CrawlState
from registry.runs.export.sink import StoreSink, keeping
from registry.stores.target import target_for


def sink_for(settings: CrawlSettings, patience: float, reporter: Reporter) -> StoreSink:
    target = target_for(settings.store, settings.protocol, patience, reporter, settings.query_url)
    return StoreSink(target, keeping(settings.history), reporter)


def _lost_graph(state: CrawlState, sink: StoreSink) -> str | None:
    """The first page that was sent stands for all: a store that was removed or emptied lacks it."""
    sent = (row.outcome() for row in state.rows() if row.status == "done" and not row.unsent)
    graph = next((outcome.graph for outcome in sent if not outcome.errors), None)
    try:
        return graph if graph and not sink.target.triples_of(graph) else None
    except InputError:  # an address that only takes data
        return None


def send(state: CrawlState, sink: StoreSink, reporter: Reporter, everything: bool = False) -> set[str]:
    """Send what the store lacks, or `everything`, and give the URLs that it refused. The caller holds its lock.

    The state is told only at the end, so after a stop the next run sends them again.
    """
    refused: dict[int, str] = {}
    with closing(sink):
        sink.open(0)
        if not everything and (lost := _lost_graph(state, sink)):
            reporter.warn("refilled", f"{sink.target.name}: it has lost {lost}, so every page is sent again")
            everything = True
        for graph in [row.stale for row in state.rows() if row.stale]:
            sink.remove(graph)
        for row in state.rows():
            if row.status == "done" and (everything or row.unsent):
                outcome = row.outcome()
                if not outcome.errors and (errors := sink.write(outcome)):
                    outcome.report_unwritten(errors, reporter)
                    refused[row.id] = row.url
            elif row.unsent:  # it is due when the page is back
                refused[row.id] = ""
        sink.finish()
    state.mark_sent(but=list(refused))
    return set(filter(None, refused.values()))
