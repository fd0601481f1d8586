"""All the files of one host together, checked and compiled."""

from collections.abc import Sequence

from icdl.compile.checks import check_site
from icdl.compile.compiler import Compiled, compile_outline
from icdl.compile.crawl_checks import check_crawl
from icdl.compile.host import HostDefinitions
from icdl.compile.outline import TemplateOutline
from icdl.forms.source import Source, TemplateError
from pml.errors import Problem
from pml.limits import BUILT_IN, Limits


class Site(HostDefinitions):
    """Making one raises TemplateError if the files have errors. `warnings` holds their other problems."""

    def __init__(self, sources: Sequence[Source], limits: Limits = BUILT_IN) -> None:
        super().__init__(sources, limits)
        self._compiled: dict[str, Compiled] = {}
        read = (problem for source in sources for problem in source.warnings)
        found = [*read, *self.ontology.problems, *check_site(self), *check_crawl(self)]
        self.warnings: list[Problem] = list(dict.fromkeys(found))
        if any(problem.level == "error" for problem in self.warnings):
            raise TemplateError(self.warnings)

    def compiled(self, template: str) -> Compiled:
        if template not in self._compiled:
            self._compiled[template] = compile_outline(TemplateOutline(self, template))
        return self._compiled[template]
