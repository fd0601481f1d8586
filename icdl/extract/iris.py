"""The IRI of an entity: from its id, or else from the address of its page."""

from urllib.parse import quote

from icdl.urls.page_url import PageUrl


def id_iri(url: PageUrl, concept: str, identifier: object) -> str:
    host = url.host.replace("[", "%5B").replace("]", "%5D")
    return f"urn:icdl:{host}:{quote(concept, safe='')}:{quote(str(identifier), safe='')}"


def page_iri(url: PageUrl, concept: str) -> str:
    return f"{url.iri}#{quote(concept, safe='')}"
