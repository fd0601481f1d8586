"""A template that was worked out from pages."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pml.errors import InputError, Problem
from registry.arguments import StrPath
from registry.endings import check_template_name
from registry.files import write_atomically

if TYPE_CHECKING:
    from icdl.model.template import IcdlFile


@dataclass(frozen=True)
class MadeTemplate:
    """Where none could be made, `host` is None and `problems` say why. `types` suggests a type for fields of text."""

    _model: "IcdlFile | None" = field(repr=False)
    problems: list[Problem]
    types: dict[str, str] = field(default_factory=dict)

    @property
    def host(self) -> str | None:
        return self._model.host if self._model else None

    @property
    def ok(self) -> bool:
        return self._model is not None and all(problem.level != "error" for problem in self.problems)

    def text(self, to: str = "yaml") -> str:
        """The template as yaml or xml."""
        from icdl.forms.writers import written_for

        if self._model is None:
            raise InputError("; ".join(["no template could be made", *(problem.message for problem in self.problems)]))
        return written_for(f".{to}", self._model)

    def write(self, path: StrPath) -> None:
        """As YAML for .yaml or .yml, and else as XML."""
        check_template_name(path)
        write_atomically({Path(path): self.text(Path(path).suffix.lstrip(".")).encode()})
