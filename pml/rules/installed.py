"""What a rules file can name: the rule sets in `generic/`, and plugins and well-formers, bundled or installed."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from pml.document import Document, read_html, read_xml
from pml.errors import InputError, expected
from pml.limits import Limits
from pml.plugins import Plugin, WellFormer

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

FOLDER = Path(__file__).parent.with_name("generic")
PART_SUFFIX = ".part.xml"
PLUGIN_GROUP = "icdl.plugins"
WELL_FORMER_GROUP = "icdl.wellformers"

DocumentReader: TypeAlias = Callable[[bytes, str, Limits], Document]
_WELL_FORMERS: dict[str, DocumentReader] = {
    "html": lambda data, url, limits: read_html(data, url, limits=limits),
    "xml": lambda data, url, limits: read_xml(data, url, url, limits),
}


@cache
def set_names() -> tuple[str, ...]:
    """Each set is NAME.rules.xml and NAME.thresholds.xml."""
    return tuple(sorted(path.name.partition(".")[0] for path in FOLDER.glob("*.rules.xml")))


@cache
def part_names() -> tuple[str, ...]:
    """Each part is NAME.part.xml: rules that a file can include among its own."""
    return tuple(sorted(path.name.removesuffix(PART_SUFFIX) for path in FOLDER.glob("*" + PART_SUFFIX)))


def plugin(name: str) -> Plugin:
    bundled = sorted(path.stem for path in FOLDER.with_name("plugins").glob("[a-z]*"))
    found = import_module(f"pml.plugins.{name}").PLUGIN if name in bundled else _entry(PLUGIN_GROUP, name, bundled)
    if not isinstance(found, Plugin):
        raise InputError(f"the entry point '{name}' is a {type(found).__name__}; expected a pml.plugins.Plugin")
    return found


def well_former(name: str) -> DocumentReader:
    if name in _WELL_FORMERS:
        return _WELL_FORMERS[name]
    read: WellFormer = _entry(WELL_FORMER_GROUP, name, list(_WELL_FORMERS))
    return lambda data, url, limits: read(data, url)


def _entry(group: str, name: str, bundled: list[str]) -> Any:
    from importlib.metadata import entry_points

    kind = "plugin" if group == PLUGIN_GROUP else "well-former"
    entries: dict[str, EntryPoint] = {entry.name: entry for entry in entry_points(group=group)}
    if name not in entries:
        raise InputError(f"no {kind} '{name}' is installed; {expected(name, [*bundled, *sorted(entries)])}")
    try:
        return entries[name].load()
    except Exception as error:  # another package's import can raise anything
        raise InputError(f"the {kind} '{name}' can't be imported: {error!r}") from error
