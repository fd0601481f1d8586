"""Triples put where schema.org's ranges want them: an author is a person, and stock belongs to an offer."""

from collections.abc import Iterable, Iterator

from pyoxigraph import Literal, NamedNode, Triple

from registry.rdf.embedded_terms import AVAILABILITY
from registry.rdf.terms import TYPE, term

_AUTHOR, _OFFERS, _OFFER = term("schema:author"), term("schema:offers"), term("schema:Offer")
# The properties whose text is the name of a thing, and that thing's class. A performer is a person or a group.
_NAMED = {
    term(f"schema:{name}"): term(f"schema:{class_name}")
    for name, class_name in {
        "author": "Person",
        "brand": "Brand",
        "hiringOrganization": "Organization",
        "organizer": "Organization",
        "jobLocation": "Place",
        "location": "Place",
        "performer": "Thing",
    }.items()
}
_ENUMERATED = frozenset({AVAILABILITY, term("schema:eventStatus")})
_OF_RATING = frozenset(term(f"schema:{name}") for name in ("ratingValue", "bestRating", "ratingCount"))


def _names(predicate: NamedNode, text: str) -> list[str]:
    """Several authors are one text with commas, and so is `Doe, Jane`."""
    names = text.split(", ")
    return names if predicate == _AUTHOR and all(" " in name for name in names) else [text]


def _part(subject: NamedNode, name: str) -> NamedNode:
    return NamedNode(f"{subject.value}/{name}")


def within_ranges(triples: Iterable[Triple], *, rearrange: bool) -> Iterator[Triple]:
    """Every offer gets its class, and every author a node beside the name. That only adds to a graph.

    With `rearrange`, other names become nodes too, a rating gets a node of its own, and stock moves to the offer.
    """
    offers: set[object] = set()
    numbers: dict[tuple[NamedNode, NamedNode], int] = {}
    for triple in triples:
        subject, predicate, value = triple.subject, triple.predicate, triple.object
        assert isinstance(subject, NamedNode)
        if (predicate, value) == (TYPE, _OFFER):
            offers.add(subject)
        if rearrange and predicate in _ENUMERATED:
            holder = _part(subject, "price") if predicate == AVAILABILITY and subject not in offers else subject
            yield from _described(subject, _OFFERS, holder, _OFFER) if holder != subject else ()
            yield Triple(holder, predicate, term(f"schema:{value.value}") if isinstance(value, Literal) else value)
        elif not isinstance(value, Literal):
            yield triple
            yield from [Triple(value, TYPE, _OFFER)] if predicate == _OFFERS and isinstance(value, NamedNode) else ()
        elif predicate == _AUTHOR or (rearrange and predicate in _NAMED):
            yield from [triple] * (predicate == _AUTHOR)
            for name in _names(predicate, value.value):
                number = numbers[subject, predicate] = numbers.get((subject, predicate), 0) + 1
                node = _part(subject, f"{predicate.value.rpartition('/')[2]}/{number}")
                yield from _described(subject, predicate, node, _NAMED[predicate])
                yield Triple(node, term("schema:name"), Literal(name))
        elif rearrange and predicate in _OF_RATING:
            node = _part(subject, "rating")
            yield from _described(subject, term("schema:aggregateRating"), node, term("schema:AggregateRating"))
            yield Triple(node, predicate, value)
        else:
            yield triple


def _described(subject: NamedNode, predicate: NamedNode, node: NamedNode, kind: NamedNode) -> tuple[Triple, Triple]:
    return Triple(subject, predicate, node), Triple(node, TYPE, kind)
