"""Changing a registry's directory. Everything is checked before anything is written."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from icdl.compile.checks import conflicts, unused_templates
from icdl.compile.site import Site
from icdl.forms import is_xml
from icdl.forms.source import Source
from icdl.forms.writers import written_for
from pml.errors import InputError, Problem, expected
from pml.limits import Limits
from registry.arguments import StrPath
from registry.catalog.layers import FORMAT, MARKER, SUFFIXES, DirectoryLayer, by_host
from registry.endings import check_template_name, format_for
from registry.files import write_atomically
from registry.locks import locked


def check(sources: Sequence[Source], limits: Limits, beside: Sequence[Source] = ()) -> list[Problem]:
    """The warnings about one host's `sources`, taken together with the files `beside` them. Mistakes are raised."""
    site = Site([*beside, *sources], limits)
    for source in sources:
        for name in source.model.templates:
            site.compiled(name)
    routes = [route for source in site.sources for route in source.routes]
    problems = [*site.warnings, *conflicts(routes), *unused_templates(site)]
    return [problem for problem in problems if any(f"{source.file}:" in problem.message for source in sources)]


def stored_name(source: Source) -> str:
    given = Path(source.file)
    known = given.suffix.lower() in SUFFIXES
    stem = re.sub(r"[^\w.-]+", "-", given.stem if known else given.name).strip(".-")[:50] or "template"
    return stem + (given.suffix.lower() if known else ".icdl" if is_xml(source.content) else ".yaml")


def write_template(path: StrPath, source: Source) -> None:
    """In its own form, unless the name stands for the other."""
    check_template_name(path)
    own = "xml" if is_xml(source.content) else "yaml"
    form = format_for("-o", path, ("xml", "yaml"), own)
    write_atomically({Path(path): source.content if form == own else written_for(f".{form}", source.model).encode()})


def _identity(name: str) -> str:
    """A file replaces the one with its name, in either form."""
    return Path(name).stem.lower()


def _create(layer: DirectoryLayer, sources: Sequence[Source]) -> None:
    """Only a folder that exists can be locked, and a mistake must not leave one behind."""
    for new in by_host(sources).values():
        check(new, layer.limits)
    try:
        layer.path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{layer.path}: can't be written: {error.strerror}") from None


def register(layer: DirectoryLayer, sources: Sequence[Source]) -> list[Problem]:
    if not layer.path.is_dir():
        _create(layer, sources)
    with locked(layer.path):
        problems: list[Problem] = []
        contents: dict[Path, bytes] = {}
        replaced: list[Path] = []
        for host, new in by_host(sources).items():
            names: dict[str, Source] = {}
            for source in new:
                if (twin := names.setdefault(_identity(stored_name(source)), source)) is not source:
                    raise InputError(f"{source.file}: {twin.file} has the same name and host; rename one of them")
                contents[layer.folder(host) / stored_name(source)] = source.content
            paths = layer.paths(host)
            old = [path for path in paths if _identity(path.name) in names]
            problems += check(new, layer.limits, [Source.read(path, layer.limits) for path in paths if path not in old])
            problems += _losses(old, new, layer.limits)
            replaced += old
        if not (layer.path / MARKER).exists():
            contents = {layer.path / MARKER: json.dumps({"format": FORMAT}).encode() + b"\n"} | contents
        # The old file takes the new content and then the new name, so that the two never stand side by side.
        renamed = {new: path for path in replaced for new in contents if _is_renaming(path, new)}
        write_atomically({renamed.get(path, path): content for path, content in contents.items()})
        for path, old_path in renamed.items():
            old_path.replace(path)
    return problems


def _is_renaming(old: Path, new: Path) -> bool:
    return old != new and old.parent == new.parent and _identity(old.name) == _identity(new.name)


def _losses(old: list[Path], new: list[Source], limits: Limits) -> list[Problem]:
    kept, problems = {name for source in new for name in source.data["templates"]}, []
    for path in old:
        try:
            lost = [name for name in Source.read(path, limits).data["templates"] if name not in kept]
        except InputError:
            continue  # replacing a broken file loses nothing
        if lost:
            problems.append(Problem("warning", "replaced", f"{path}: replaced by a file without {', '.join(lost)}"))
    return problems


def remove(layer: DirectoryLayer, host: str, name: str | None) -> list[Path]:
    """Remove a host's files, or the one that has this file name or defines just this template."""
    with locked(layer.path):
        paths = layer.paths(host)
        chosen = paths if name is None else [path for path in paths if name in (path.name, path.stem)]
        if paths and not chosen:
            chosen = [_defining(paths, name or "", layer.limits)]
        if chosen and (rest := [path for path in paths if path not in chosen]):
            _check_without(chosen[0], rest, layer.limits)
        try:
            for path in chosen:
                path.unlink()
            if chosen and not any(layer.folder(host).iterdir()):
                layer.folder(host).rmdir()
        except OSError as error:
            raise InputError(f"{error.filename}: can't be removed: {error.strerror}") from None
    return chosen


def _defining(paths: list[Path], template: str, limits: Limits) -> Path:
    defined = {path: list(Source.read(path, limits).data["templates"]) for path in paths}
    for path, names in defined.items():
        if names == [template]:
            return path
        if template in names:
            raise InputError(f"{path}: it defines {', '.join(names)}; edit it, or remove the whole of '{path.name}'")
    choices = [*(path.name for path in paths), *(name for names in defined.values() for name in names)]
    raise InputError(f"{paths[0].parent}: no file or template '{template}'; {expected(template, choices)}")


def _check_without(removed: Path, rest: list[Path], limits: Limits) -> None:
    def mistakes(paths: list[Path]) -> InputError | None:
        try:
            Site([Source.read(path, limits) for path in paths], limits)
        except InputError as error:
            return error
        return None

    if (error := mistakes(rest)) and not mistakes([removed, *rest]):
        raise InputError(f"{removed}: not removed, because the host's other files need it: {error}")
