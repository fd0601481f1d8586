"""What all the files of one host define together, before it is checked or compiled."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from icdl.compile.ontology import Ontology
from icdl.forms.source import Source
from icdl.model.template import Template
from icdl.urls.routes import Route
from pml.limits import BUILT_IN, Limits


class HostDefinitions:
    """A host's concepts, templates and URL patterns. `templates` gives each name's file and template."""

    def __init__(self, sources: Sequence[Source], limits: Limits = BUILT_IN) -> None:
        self.sources, self.host, self.limits = sources, sources[0].host, limits
        self.ontology = Ontology(sources)
        self.templates: dict[str, tuple[str, Template]] = {}
        for source in sources:
            for name, template in source.model.templates.items():
                self.templates.setdefault(name, (source.file, template))

    @cached_property
    def _routes(self) -> dict[str, list[Route]]:
        routes = defaultdict(list)
        for route in (route for source in self.sources for route in source.routes):
            routes[route.template].append(route)
        return dict(routes)

    def routes_to(self, template: str) -> list[Route]:
        return self._routes.get(template, [])
