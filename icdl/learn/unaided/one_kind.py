"""A template file from a few pages of one kind."""

from collections.abc import Sequence

from icdl.learn.examples.example_urls import one_host, pattern_for
from icdl.learn.examples.learning import Learned
from icdl.learn.listings.listing_urls import listing_pattern
from icdl.learn.unaided.recognising import subject_of, usual_concept
from icdl.learn.unaided.writing import sketch
from icdl.model.template import IcdlFile, Template, Url
from icdl.urls.page_url import page_url
from pml.document import Document
from pml.errors import Problem


def learn_unaided(documents: Sequence[Document], *, types: bool = False) -> Learned:
    """With `types`, fields take the types that their values suggest."""
    urls = [page_url(document.url) for document in documents]
    host, subjects = one_host(urls), list(map(subject_of, documents))
    concept = usual_concept(subjects) or "item"
    found = sketch(documents, subjects, concept, typed=types)
    if not found.tags:
        return Learned(problems=[Problem("error", "not-learned", "nothing varies in the same place on these pages")])
    listings = list(dict.fromkeys(listing_pattern(url.iri) for url in urls)) if found.main_list else []
    name, patterns = concept.capitalize(), listings if len(listings) == 1 else pattern_for(urls)
    model = IcdlFile(
        host=host,
        concepts=found.concepts,
        templates={name: Template(tags=found.tags)},
        urls={name: {"": [Url(pattern=pattern) for pattern in patterns]}},
    )
    return Learned(model, types=dict(found.types))
