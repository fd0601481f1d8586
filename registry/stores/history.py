"""A page's versions in a store: each is a graph that says, in PROV-O, when it held and what it revised."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256

from pyoxigraph import Literal, NamedNode, Quad, Store, Triple

from registry.page.graph import PLANS, extract_of, time_term
from registry.rdf.terms import TYPE, term
from registry.stores.answers import solutions
from registry.stores.target import TripleStore
from registry.stores.versions import VERSIONS, Version, in_order, linked, with_sighting

FIRST, LAST, UNTIL = term("prov:generatedAtTime"), term("icdl:lastRetrieved"), term("prov:invalidatedAtTime")
_DIGEST, _PLAN, _PREVIOUS = term("icdl:digest"), term("prov:wasInfluencedBy"), term("prov:wasRevisionOf")


def _time(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment.replace(tzinfo=moment.tzinfo or UTC)


def _version(stated: dict[NamedNode, str], graph: str | None) -> Version:
    """One that was exported without --history has no digest."""
    return Version(
        digest=stated.get(_DIGEST, ""),
        first=_time(stated[FIRST]),
        last=_time(stated.get(LAST, stated[FIRST])),
        plan=stated.get(_PLAN),
        graph=graph,
        until=_time(stated[UNTIL]) if UNTIL in stated else None,
        previous=stated.get(_PREVIOUS),
    )


def sighting(page: str, triples: Iterable[Triple]) -> Version:
    """What a page's new graph says of itself."""
    extract = extract_of(page)
    own = (triple for triple in triples if triple.subject == extract)
    return _version({triple.predicate: getattr(triple.object, "value", "") for triple in own}, None)


def last_retrieved(store: TripleStore, page: str) -> datetime | None:
    """The time of the page's current graph."""
    sparql = f"SELECT ?p ?o {{ GRAPH <{page}> {{ {extract_of(page)} ?p ?o }} }}"
    return max((_time(o.value) for p, o in solutions(store.query(sparql)) if p in (FIRST, LAST)), default=None)


class PageHistory:
    def __init__(self, store: TripleStore, page: str) -> None:
        self._store, self._page = store, page
        self._contents: dict[str | None, list[Triple]] = {}
        stated: dict[str, dict[NamedNode, str]] = defaultdict(dict)
        sparql = f"SELECT ?g ?s ?p ?o {{ GRAPH ?g {{ ?s prov:hadPrimarySource <{page}> ; ?p ?o }} }}"
        for graph, subject, predicate, value in solutions(store.query(sparql)):
            if (graph.value == page or graph.value.startswith(VERSIONS)) and subject == self._record(graph.value):
                stated[graph.value][predicate] = value.value
        self._stored = {graph: _version(own, graph) for graph, own in stated.items() if FIRST in own}
        whole = [replace(one, digest=one.digest or self._digest(graph)) for graph, one in self._stored.items()]
        self._versions = in_order(whole, page)

    def add(self, triples: Sequence[Triple]) -> None:
        """Put the page's new graph where its time says that it belongs."""
        extract = extract_of(self._page)
        self._contents[None] = [triple for triple in triples if triple.subject != extract]
        seen = replace(sighting(self._page, triples), digest=self._digest(None))
        self._write(with_sighting(self._versions, seen))

    def end(self, time: datetime) -> None:
        """The page is gone, so its current version becomes an earlier one."""
        if self._versions and (newest := self._versions[-1]).until is None:
            self._write([*self._versions[:-1], replace(newest, until=max(time, newest.last))])

    def _record(self, graph: str) -> NamedNode:
        """The node that a graph's provenance is about."""
        return extract_of(graph) if graph == self._page else NamedNode(graph)

    def _content(self, graph: str | None) -> list[Triple]:
        if graph is not None and graph not in self._contents:
            record = self._record(graph)
            self._contents[graph] = [triple for triple in self._store.triples_of(graph) if triple.subject != record]
        return self._contents[graph]

    def _digest(self, graph: str | None) -> str:
        """Of the page's own triples, with each value as a store spells it, so that 7.50 is 7.5."""
        own = (one for one in self._content(graph) if not str(one.subject).startswith(f"<{PLANS}"))
        spelled = Store()
        spelled.extend(Quad(one.subject, one.predicate, one.object) for one in own)
        return sha256("\n".join(sorted(map(str, spelled))).encode()).hexdigest()

    def _write(self, versions: Sequence[Version]) -> None:
        """Earlier versions go first, so that a kill at any moment loses none."""
        placed = {one.name(self._page): one for one in linked(versions, self._page)}
        changed = {name: one for name, one in placed.items() if not self._is_stored(name, one)}
        texts = {name: "".join(f"{triple} .\n" for triple in self._triples(name, one)) for name, one in changed.items()}
        for name, text in texts.items():
            self._store.replace(name, text)
        for name in self._stored.keys() - placed.keys():
            self._store.drop(name)

    def _is_stored(self, name: str, version: Version) -> bool:
        return self._stored.get(name) == replace(version, graph=version.graph or name)

    def _triples(self, name: str, version: Version) -> Iterator[Triple]:
        yield from self._content(version.graph)
        stated = [
            (TYPE, term("prov:Entity")),
            (TYPE, version.until and term("icdl:Version")),
            (term("prov:hadPrimarySource"), NamedNode(self._page)),
            (FIRST, time_term(version.first)),
            (LAST, time_term(version.last)),
            (UNTIL, version.until and time_term(version.until)),
            (_PLAN, version.plan and NamedNode(version.plan)),
            (_PREVIOUS, version.previous and NamedNode(version.previous)),
            (_DIGEST, Literal(version.digest)),
        ]
        record = self._record(name)
        yield from (Triple(record, key, value) for key, value in stated if isinstance(value, (NamedNode, Literal)))
