"""The entity that another page is about, worked out from that page's address alone."""

from contextlib import suppress

from icdl.compile.site import Site
from icdl.extract.iris import id_iri, page_iri
from icdl.urls.page_url import PageUrl
from icdl.values import Conventions, read_value
from pml.text import collapse


def linked_entity(site: Site, url: PageUrl, concept: str) -> str:
    """The IRI that the page's template will give it. Where that takes the page itself, it is named under the page."""
    routes = (route for source in site.sources for route in source.routes)
    matches = [(route, captures) for route in routes if (captures := route.pattern.match(url)) is not None]
    if not matches:
        return page_iri(url, concept)
    route, captures = max(sorted(matches, key=lambda match: match[0].template), key=lambda match: match[0].rank)
    compiled = site.compiled(route.template)
    for form in compiled.shape.made[compiled.outline.page]:
        if site.ontology.is_kind_of(form.concept, concept) and not route.when:
            is_on_page = "id" in form.slots and form.slots["id"].bindings
            if not is_on_page and (text := collapse(captures.get(f"{form.concept}.id", ""))):
                with suppress(ValueError):
                    kind = site.ontology.fields(form.concept)["id"].type
                    return id_iri(url, form.concept, read_value(text, kind, Conventions()))
            return page_iri(url, form.concept)
    return page_iri(url, concept)
