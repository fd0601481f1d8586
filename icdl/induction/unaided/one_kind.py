"""A template file from a few pages of one kind."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from icdl.induction.discover.listing_urls import listing_pattern
from icdl.induction.learn.example_urls import one_host, pattern_for
from icdl.induction.learn.learning import Learned
from icdl.induction.unaided.writing import LISTING, sketch
from icdl.model import IcdlFile, Template, Url
from icdl.urls import page_url
from pml.document import Document
from pml.errors import Problem


class Subject(NamedTuple):
    """What a page is taken to be about: a concept, if any, and its values by field."""

    concept: str
    values: Mapping[str, list[str]]


Recogniser: TypeAlias = Callable[[Document], Subject]


def usual_concept(subjects: Sequence[Subject]) -> str:
    """The concept that most of the pages are taken for, if there is one."""
    votes = Counter(subject.concept for subject in subjects)
    return next((concept for concept, count in votes.most_common(1) if count > len(subjects) / 2), "")


def learn_unaided(
    documents: Sequence[Document], recognise: Recogniser | None = None, *, types: bool = False
) -> Learned:
    """`recognise` gives names to the concept and to the fields that it knows."""
    urls = [page_url(document.url) for document in documents]
    host, subjects = one_host(urls), [recognise(document) for document in documents] if recognise else []
    concept = usual_concept(subjects) or "item"
    found = sketch(
        documents, concept, known=[subject.values for subject in subjects], typed=types, are_listings=concept == LISTING
    )
    learned = Learned(types=dict(found.types))
    if not found.tags:
        learned.problems.append(Problem("error", "not-learned", "nothing varies in the same place on these pages"))
        return learned
    listings = list(dict.fromkeys(listing_pattern(url.iri) for url in urls)) if found.main_list else []
    name, patterns = concept.capitalize(), listings if len(listings) == 1 else pattern_for(urls)
    learned.model = IcdlFile(
        host=host,
        concepts=found.concepts,
        templates={name: Template(tags=found.tags)},
        urls={name: {"": [Url(pattern=pattern) for pattern in patterns]}},
    )
    return learned
