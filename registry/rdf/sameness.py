"""The link from an `--auto` entity to the thing that the page's embedded data states about the same."""

from collections.abc import Iterator, Sequence

from pyoxigraph import Literal, NamedNode, Triple

from pml.text import collapse
from registry.rdf.terms import TYPE, term

_NAMES = (term("schema:name"), term("schema:headline"))
_ARTICLE = term("schema:Article")
_ARTICLES = {term(f"schema:{name}") for name in ("NewsArticle", "BlogPosting", "TechArticle", "ScholarlyArticle")}


def _identities(triples: Sequence[Triple]) -> dict[object, set[tuple[object, str]]]:
    """For each subject, every pair of one of its classes and one of its names."""
    classes: dict[object, list[object]] = {}
    for triple in triples:
        if triple.predicate == TYPE:
            classes.setdefault(triple.subject, []).append(_ARTICLE if triple.object in _ARTICLES else triple.object)
    found: dict[object, set[tuple[object, str]]] = {}
    for triple in triples:
        if triple.predicate in _NAMES and isinstance(triple.object, Literal):
            name = collapse(triple.object.value).casefold()
            found.setdefault(triple.subject, set()).update((kind, name) for kind in classes.get(triple.subject, ()))
    return found


def same_thing(entity: NamedNode, own: Sequence[Triple], embedded: Sequence[Triple]) -> Iterator[Triple]:
    """Only if just one thing has the entity's class and name: several may be a product's variants."""
    wanted = _identities(own).get(entity, set())
    alike = [subject for subject, identities in _identities(embedded).items() if identities & wanted]
    if len(alike) == 1 and isinstance(alike[0], NamedNode):
        yield Triple(entity, term("owl:sameAs"), alike[0])
