"""Judging each template's first pages before any is sent, so that a redesign doesn't empty a store."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from pyoxigraph import QuerySolutions, RdfFormat, parse

from icdl.compile.site import Site
from pml.errors import InputError, Problem
from registry.catalog.catalog import Catalog
from registry.errors import StoreGoneError
from registry.progress import Reporter
from registry.rdf.terms import property_term
from registry.runs.batch.judging import MIN_PAGES, Standards, is_most, likeness, suspicion
from registry.runs.batch.outcome import Outcome, count_fields
from registry.runs.batch.summary import Counts
from registry.stores.history import last_retrieved, sighting
from registry.stores.target import TripleStore

JUDGED_PAGES = 100
_SCHEMA = """
CREATE TABLE IF NOT EXISTS waiting (number INTEGER PRIMARY KEY, template TEXT NOT NULL, outcome TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS by_template ON waiting (template);
CREATE TABLE IF NOT EXISTS verdicts (template TEXT PRIMARY KEY, number INTEGER NOT NULL, alarms TEXT NOT NULL);
"""


class ExportGate:
    """The waiting pages and the verdicts are kept in the file at `path`, each with its page's number in the run.

    So a run that resumes after `done` pages finds them as they were then.
    """

    def __init__(
        self, path: Path, done: int, catalog: Catalog, store: TripleStore, standards: Standards, reporter: Reporter
    ) -> None:
        self._path, self._catalog, self._store, self._standards, self._reporter = (
            path,
            catalog,
            store,
            standards,
            reporter,
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        self._db, self._done = sqlite3.connect(path), done
        self._db.executescript(_SCHEMA)
        for table in ("waiting", "verdicts"):
            self._db.execute(f"DELETE FROM {table} WHERE number > ?", [done])
        self._counts = Counter(dict(self._db.execute("SELECT template, count(*) FROM waiting GROUP BY 1").fetchall()))
        verdicts = self._db.execute("SELECT template, alarms FROM verdicts")
        self._verdicts = {template: [Problem(*one) for one in json.loads(alarms)] for template, alarms in verdicts}

    @property
    def alarms(self) -> list[Problem]:
        return [alarm for alarms in self._verdicts.values() for alarm in alarms]

    def admit(self, outcome: Outcome) -> Iterator[tuple[Outcome, bool]]:
        """The pages whose turn it now is, each with whether it may be sent."""
        self._done += 1
        if outcome.errors or outcome.match is None or self._standards.accept:
            yield outcome, True
        elif (template := f"{outcome.host} {outcome.data['template']}") in self._verdicts:
            yield outcome, not self._verdicts[template]
        else:
            kept = [
                outcome.data,
                outcome.host,
                outcome.graph,
                outcome.triples,
                outcome.timed_by_file,
                [*outcome.match.captures],
            ]
            self._db.execute("INSERT INTO waiting VALUES (?, ?, ?)", [self._done, template, json.dumps(kept)])
            self._counts[template] += 1
            if self._counts[template] == JUDGED_PAGES:
                yield from self._release(template, self._done)

    def rest(self) -> Iterator[tuple[Outcome, bool]]:
        """At the run's end, the pages of the templates that had fewer."""
        for template in [template for template in self._counts if template not in self._verdicts]:
            yield from self._release(template, self._done + 1)

    def settle(self) -> None:
        self._db.commit()

    def close(self) -> None:
        self._db.close()

    def _release(self, template: str, number: int) -> Iterator[tuple[Outcome, bool]]:
        pages, captured = [], set[str]()
        for (text,) in self._db.execute("SELECT outcome FROM waiting WHERE template = ? ORDER BY number", [template]):
            data, host, graph, triples, by_file, captures = json.loads(text)
            pages.append(Outcome(data, host, graph, triples, *count_fields(data["entities"]), bool(by_file)))
            captured.update(captures)
        counts = Counts()
        for page in pages:
            counts.add(page)
        alarms = [*counts.shortfalls(self._standards.min_fill), *self._compared(template, pages, captured)]
        if alarms:
            cause = f"none of its pages was sent, going by the first {len(pages)}; --accept sends them"
            alarms.append(Problem("error", "held-back", f"{template}: {cause}"))
        self._verdicts[template] = alarms
        self._db.execute("INSERT INTO verdicts VALUES (?, ?, ?)", [template, number, json.dumps(alarms)])
        yield from ((page, not alarms) for page in pages)

    def _compared(self, template: str, pages: Sequence[Outcome], captured: set[str]) -> Iterator[Problem]:
        """Whether most of the pages have lost a field that their graphs in the store have, or have become alike."""
        if len(pages) < MIN_PAGES or (site := self._site(pages[0])) is None:
            return
        fields = {
            f"{concept}.{name}": property_term(site.host, field).value
            for concept in site.ontology.classes
            for name, field in site.ontology.fields(concept).items()
        }
        fields = {name: iri for name, iri in fields.items() if name not in captured}
        stored = self._stored(pages, set(fields.values()))
        if len(pages := [page for page in pages if page.graph in stored and not self._is_older(page)]) < MIN_PAGES:
            return
        for iri, name in {iri: name for name, iri in reversed(fields.items())}.items():
            lost = sum(iri in stored[page.graph or ""] and f"<{iri}>" not in page.triples for page in pages)
            was_dropped = name not in pages[0].slots and any(
                s.startswith(name.partition(".")[0] + ".") for s in pages[0].slots
            )
            if is_most(lost, len(pages)) and not was_dropped:
                yield suspicion(template, lost, len(pages), [f"{lost:,} have lost {name}"])
        ((common, alike),) = Counter(likeness(page, captured) for page in pages).most_common(1)
        variety = len({tuple(sorted(values.items())) for values in stored.values()})
        if common and is_most(alike, len(pages)) and is_most(variety, len(pages)):
            yield suspicion(template, alike, len(pages), [f"{alike:,} now give the same values"])

    def _is_older(self, page: Outcome) -> bool:
        """An older page may well lack what the site has added since."""
        graph, triples = page.graph or "", (quad.triple for quad in parse(page.triples, RdfFormat.N_TRIPLES))
        stored = last_retrieved(self._store, graph)
        return stored is not None and sighting(graph, triples).first < stored

    def _site(self, page: Outcome) -> Site | None:
        files = (layer.files(page.host or "") for layer in self._catalog.layers)
        return next((one.site for one in files if one and page.data["template"] in one.site.templates), None)

    def _stored(self, pages: Sequence[Outcome], properties: set[str]) -> dict[str, dict[str, str]]:
        """For each page that the store has, the properties that its graph uses, each with one of its texts."""
        graphs, listed = " ".join({f"<{page.graph}>" for page in pages}), ", ".join(f"<{iri}>" for iri in properties)
        sparql = f"""SELECT ?g ?p (MIN(IF(isLiteral(?o), STR(?o), "")) AS ?text) WHERE {{
            VALUES ?g {{ {graphs} }} GRAPH ?g {{ ?s ?p ?o }}
            FILTER(?p IN ({listed})) }} GROUP BY ?g ?p"""
        stored: dict[str, dict[str, str]] = defaultdict(dict)
        try:
            answer = self._store.query(sparql)
        except StoreGoneError:
            raise
        except InputError as error:
            self._reporter.warn("not-compared", f"the new pages weren't compared with those in the store: {error}")
            return {}
        for graph, iri, text in answer if isinstance(answer, QuerySolutions) else ():
            if graph is not None and iri is not None:
                stored[graph.value][iri.value] = text.value if text else ""
        return stored
