"""Checking, converting and compiling template files."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from icdl.forms import is_xml
from icdl.forms.source import Source, TemplateError
from pml.errors import InputError, Problem
from pml.limits import Limits
from registry.arguments import choice
from registry.catalog.catalog import read_source
from registry.catalog.layers import by_host
from registry.endings import check_name, format_for
from registry.files import write_text


class Checked(NamedTuple):
    """`passed` names the files with no mistake."""

    passed: list[str]
    problems: list[Problem]

    @property
    def ok(self) -> bool:
        return all(problem.level != "error" for problem in self.problems)

    def to_dict(self) -> dict[str, Any]:
        """Each problem has its `file` and `line` too, where it is about a line."""
        places = ((problem._asdict(), *_place(problem)) for problem in self.problems)
        problems = [problem | {"file": file or None, "line": line or None} for problem, file, line in places]
        return {"ok": self.ok, "passed": self.passed, "problems": problems}


class Written(NamedTuple):
    """A document or template that a call made."""

    text: str
    problems: list[Problem]

    @property
    def ok(self) -> bool:
        return all(problem.level != "error" for problem in self.problems)


class CompiledFiles(NamedTuple):
    """`files` has the text of each template's NAME.rules.xml and NAME.thresholds.xml."""

    files: dict[str, str]
    problems: list[Problem]


def _problems(error: InputError) -> list[Problem]:
    return error.problems if isinstance(error, TemplateError) else [Problem("error", "bad-template", str(error))]


def _place(problem: Problem) -> tuple[str, int]:
    found = re.match(r"(.*?):(\d+): ", problem.message)
    return (found[1], int(found[2])) if found else ("", 0)


def check(files: Sequence[Path], limits: Limits) -> Checked:
    from icdl.forms.salvage import SalvagedSource
    from registry.catalog import store

    checked, sources = Checked([], []), []
    for file in dict.fromkeys(files):
        try:
            sources.append(read_source(file, limits, SalvagedSource))
        except InputError as error:
            checked.problems.extend(_problems(error))
    for host, together in by_host(sources).items():
        mistakes = [mistake for source in sources if source.host == host for mistake in source.mistakes]
        try:
            found = store.check(together, limits)
        except InputError as error:
            found = _problems(error)
        if mistakes:  # a warning might only be about a part that was left out for its mistake
            found = sorted(dict.fromkeys(one for one in mistakes + found if one.level == "error"), key=_place)
        checked.problems.extend(found)
        if all(problem.level != "error" for problem in found):
            checked.passed.extend(source.file for source in together)
    return checked


def convert(file: Path, to: str | None, plain: bool, output: Path | None, limits: Limits) -> Written:
    from icdl.forms.draft_form import to_plain
    from icdl.forms.rdf_form import to_rdf
    from icdl.forms.writers import to_xml, to_yaml

    source, writers = read_source(file, limits, Source), {"xml": to_xml, "yaml": to_yaml, "rdf": to_rdf}
    if plain:
        if to not in (None, "xml"):
            raise InputError(f"--plain writes XML, so it can't go with --to {to}")
        check_name("-o", output, "xml")
        text, losses = to_plain(source)
    else:
        other = "yaml" if is_xml(source.content) else "xml"
        named = format_for("-o", output, ("xml", "yaml", "rdfxml"), other)
        form = to or named.replace("rdfxml", "rdf")
        text, losses = writers[choice("--to", form, writers)](source.model), []
    if output:
        write_text(output, text)
    return Written(text, [*source.warnings, *losses])


def compile_files(files: Sequence[Path], folder: Path | None, limits: Limits) -> CompiledFiles:
    from icdl.compile.compiler import THRESHOLDS
    from icdl.compile.site import Site

    check_name("-o", folder, "a folder of rules")
    compiled, stems = CompiledFiles({}, []), set[str]()
    hosts = by_host(read_source(file, limits, Source) for file in files)
    for site in [Site(together, limits) for together in hosts.values()]:
        compiled.problems.extend(site.warnings)
        for name in site.templates:
            stem = re.sub(r"[^\w-]+", "-", name).strip("-")[:50] or "template"
            while stem.lower() in stems:
                stem += "_"
            stems.add(stem.lower())
            compiled.files.update(
                {f"{stem}.rules.xml": site.compiled(name).rules, f"{stem}.thresholds.xml": THRESHOLDS}
            )
    for name, text in compiled.files.items() if folder else ():
        write_text(Path(folder or "", name), text)
    return compiled
