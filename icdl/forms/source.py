"""A template file that has been read: its host and URL patterns at once, and its model on demand."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from icdl.forms import made_whole, read_data
from icdl.forms.names import Data
from icdl.messages import ReadingNotes
from icdl.urls.page_url import host_key
from icdl.urls.pattern import UrlPattern
from icdl.urls.routes import Route
from pml.errors import InputError, Problem
from pml.limits import BUILT_IN, Limits, read_file

if TYPE_CHECKING:
    from icdl.model.base import PartError
    from icdl.model.template import IcdlFile


class TemplateError(InputError):
    """A template has mistakes. `problems` lists them, with its warnings."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(problem.message for problem in self.problems if problem.level == "error")


class Source:
    """One template file. `content` is its bytes, and `file` its name in messages."""

    def __init__(self, content: bytes, file: str) -> None:
        self.content, self.file = content, file
        self.data: Data = read_data(content, file, notes := ReadingNotes())
        self.warnings: list[Problem] = notes.warnings
        self._take_mistakes(notes.mistakes, notes.faulty_lines)
        try:
            self.host = host_key(self.data["host"])
        except InputError as error:
            wrong_host = Problem("error", "bad-template", f"{file}:{self.data['line']}: {error}")
            raise TemplateError([wrong_host, *notes.mistakes]) from None

    def _take_mistakes(self, mistakes: list[Problem], faulty_lines: set[int]) -> None:
        if mistakes:
            raise TemplateError(mistakes)

    def __reduce__(self) -> tuple[object, ...]:
        return Source, (self.content, self.file)

    @classmethod
    def read(cls, path: Path, limits: Limits = BUILT_IN) -> Self:
        def beside(name: str) -> bytes:
            if (file := path.with_name(name)).is_symlink():
                raise InputError(f"{file}: a link is not followed")
            return read_file(file, limits.template_bytes)

        return cls(made_whole(read_file(path, limits.template_bytes), str(path), beside), str(path))

    @classmethod
    def of(cls, model: "IcdlFile", file: str) -> Self:
        from icdl.forms.writers import to_xml

        return cls(to_xml(model).encode(), file)

    def template_for(self, name: str) -> str:
        """The draft's own `urls` misname their template, so in a file with just one, any name means that one."""
        templates = self.data["templates"]
        return str(next(iter(templates))) if len(templates) == 1 else name

    @cached_property
    def routes(self) -> list[Route]:
        routes, templates = [], self.data["templates"]
        routed = set(map(self.template_for, self.data["urls"]))
        # A template that recognises its pages needs no URLs.
        everywhere = {
            n: {"": [t | {"pattern": "/.*"}]} for n, t in templates.items() if t.get("when") and n not in routed
        }
        for name, groups in (self.data["urls"] | everywhere).items():
            when = templates.get(name := self.template_for(name), {}).get("when")
            for url in (url for urls in groups.values() for url in urls):
                try:
                    routes.append(Route(name, UrlPattern(url["pattern"], self.host), self.file, url["line"], when))
                except InputError as error:
                    raise InputError(f"{self.file}:{url['line']}: {error}") from None
        return routes

    @cached_property
    def model(self) -> "IcdlFile":
        return self._built(self.data)

    def _built(self, data: Data) -> "IcdlFile":
        from icdl.model.base import PartError
        from icdl.model.template import IcdlFile

        try:
            return IcdlFile.from_data(data)
        except PartError as error:
            raise TemplateError(self._problems(error)) from None

    def _problems(self, error: "PartError", part_line: int | None = None) -> list[Problem]:
        causes = (f"{self.file}:{line or part_line or self.data['line']}: {cause}" for cause, line in error.mistakes)
        return [Problem("error", "bad-template", cause) for cause in causes]
