"""All the files of one host together: their templates, concepts and URL patterns, checked and compiled."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from icdl.checks import check_site
from icdl.compiler import Compiled, compile_outline
from icdl.model import Template
from icdl.ontology import Ontology
from icdl.outline import Outline
from icdl.source import Route, Source, TemplateError
from pml.errors import Problem
from pml.limits import BUILT_IN, Limits


class Site:
    """Making one raises TemplateError if the files have mistakes. `warnings` holds their slips."""

    def __init__(self, sources: Sequence[Source], limits: Limits = BUILT_IN) -> None:
        self.sources, self.host, self.limits = sources, sources[0].host, limits
        self.ontology = Ontology(sources)
        self.templates: dict[str, tuple[str, Template]] = {}
        for source in sources:
            for name, template in source.model.templates.items():
                self.templates.setdefault(name, (source.file, template))
        self._compiled: dict[str, Compiled] = {}
        read = (problem for source in sources for problem in source.warnings)
        self.warnings: list[Problem] = list(dict.fromkeys([*read, *self.ontology.problems, *check_site(self)]))
        if any(problem.level == "error" for problem in self.warnings):
            raise TemplateError(self.warnings)

    @cached_property
    def _routes(self) -> dict[str, list[Route]]:
        routes = defaultdict(list)
        for route in (route for source in self.sources for route in source.routes):
            routes[route.template].append(route)
        return dict(routes)

    def routes_to(self, template: str) -> list[Route]:
        return self._routes.get(template, [])

    def compiled(self, template: str) -> Compiled:
        if template not in self._compiled:
            self._compiled[template] = compile_outline(Outline(self, template))
        return self._compiled[template]
