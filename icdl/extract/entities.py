"""What a template gives for a page: entities with their IRIs, links and problems.

Pages with no template have these too, so nothing here imports the model or the compiler.
"""

from dataclasses import dataclass, field
from typing import Any, TypeAlias
from urllib.parse import quote

from icdl.extract.languages import TextPlace
from icdl.urls.page_url import PageUrl
from pml.errors import Problem

Entity: TypeAlias = dict[str, Any]


@dataclass
class Extraction:
    """`found` says whether the template read anything from the page. `languages` is for RDF alone."""

    entities: list[Entity] = field(default_factory=list)
    links: list[dict[str, Any]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    found: bool = False
    languages: dict[TextPlace, list[str | None]] = field(default_factory=dict)


def id_iri(url: PageUrl, concept: str, identifier: object) -> str:
    host = url.host.replace("[", "%5B").replace("]", "%5D")
    return f"urn:icdl:{host}:{quote(concept, safe='')}:{quote(str(identifier), safe='')}"


def page_iri(url: PageUrl, concept: str) -> str:
    return f"{url.iri}#{quote(concept, safe='')}"
