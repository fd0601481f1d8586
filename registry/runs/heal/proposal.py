"""A repair of a host's files that has been checked on a crawl's pages, and putting it in place."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from icdl.forms.patch.patches import patched
from icdl.forms.patch.text import difference, file_text
from icdl.forms.source import Source
from icdl.urls.page_url import page_url
from pml.errors import InputError
from registry.arguments import StrPath
from registry.catalog import store
from registry.catalog.catalog import Catalog
from registry.catalog.layers import is_own_path
from registry.catalog.lookup import Candidate
from registry.display import counted
from registry.errors import ConflictError
from registry.files import write_atomically
from registry.locks import lock_beside, sole_writer
from registry.page.doubt.case import Doubt
from registry.runs.crawl.state import CrawlState
from registry.runs.guard.verdict import DoubtfulPage, alarms_of
from registry.runs.heal.pages import TemplatePages
from registry.runs.heal.search import RepairSearch, TemplateRepair

_PATIENCE_SECONDS = 10


@dataclass(frozen=True)
class HostRepair:
    """Of `broken` doubtful pages, the files in `contents` read `mended` so many rightly. `lines` are for a person.

    `host` is the files' own, and `urls` are the pages that they read otherwise than today's.
    """

    host: str
    broken: int
    mended: int
    lines: list[str]
    contents: dict[str, bytes] = field(default_factory=dict, repr=False)
    urls: list[str] = field(default_factory=list, repr=False)
    _sources: Sequence[Source] = field(default=(), repr=False)
    _layer: str = field(default="", repr=False)
    _catalog: Catalog | None = field(default=None, repr=False)

    def diff(self) -> str:
        changed = (source for source in self._sources if source.file in self.contents)
        parts = (difference(file_text(one.content), file_text(self.contents[one.file]), one.file) for one in changed)
        return "".join(part.removesuffix("\n") + "\n" for part in parts)

    def to_dict(self) -> dict[str, Any]:
        counts = {"broken": self.broken, "mended": self.mended}
        return {"host": self.host, **counts, "lines": self.lines, "files": [*self.contents], "diff": self.diff()}

    def write(self, path: StrPath) -> None:
        """The repaired file, in the form that the name asks for."""
        if len(self.contents) != 1:
            raise InputError(f"{path}: this repair changes {counted(len(self.contents), 'file')}, not one")
        ((file, content),) = self.contents.items()
        store.write_template(path, Source(content, file))

    def apply(self) -> list[str]:
        """Change the files, keep the old ones beside them, and say what was done. Shared or bundled ones are copied."""
        if self._catalog is None or not self.contents:
            return []
        if self._layer in ("shared", "bundled"):
            self._check_unchanged(self._catalog)
            copies = [Source(self.contents.get(one.file, one.content), one.file) for one in self._sources]
            store.register(layer := self._catalog.writable()[0], copies)
            return [f"Changed a copy in {layer.folder(self.host)}; the {self._layer} files stay as they are"]
        for file in (file for file in self.contents if not is_own_path(Path(file))):
            raise InputError(f"{file}: a shared or bundled file is never changed; use a copy of it")
        with sole_writer(lock_beside(Path(self._sources[0].file)), self._sources[0].file, _PATIENCE_SECONDS):
            self._check_unchanged(self._catalog)
            olds = {one: _backup_name(Path(one.file)) for one in self._sources if one.file in self.contents}
            for source, backup in olds.items():
                _keep(source, backup)
            write_atomically({Path(file): content for file, content in self.contents.items()})
        return [f"Changed {source.file}; the old file is {backup.name}" for source, backup in olds.items()]

    def _check_unchanged(self, catalog: Catalog) -> None:
        for source in self._sources:
            if Source.read(Path(source.file), catalog.limits).content != source.content:
                raise ConflictError(f"{source.file} has changed since this repair was proposed; propose it again")


def _backup_name(path: Path) -> Path:
    """Its ending is no template's, so a registry passes over it."""
    stamp = f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
    names = (path.with_name(f"{path.name}.{stamp}{f'-{number}' * (number > 1)}.bak") for number in count(1))
    return next(name for name in names if not name.exists())


def _keep(source: Source, backup: Path) -> None:
    write_atomically({backup: source.content})
    with suppress(OSError):  # some file systems have no modes
        backup.chmod(Path(source.file).stat().st_mode & 0o777)


def _chosen(catalog: Catalog, doubt: DoubtfulPage) -> Candidate | None:
    """A platform's template serves many sites, so one site's pages can't vouch for a change to it."""
    matching = catalog.candidates(page_url(doubt.url), platforms=False)
    return next((one for one in matching if one.match.template == doubt.template and one.match.host != "*"), None)


def host_repairs(state: CrawlState, catalog: Catalog, doubts: Sequence[DoubtfulPage]) -> list[HostRepair]:
    """One for each set of files that has doubtful pages. Pages that have no template of their own get none."""
    by_files = defaultdict[tuple[str, str], dict[str, tuple[Candidate, list[DoubtfulPage]]]](dict)
    for doubt in doubts:
        if chosen := _chosen(catalog, doubt):
            own = by_files[chosen.match.layer, chosen.match.host]
            own.setdefault(doubt.template, (chosen, []))[1].append(doubt)
    return [_host_repair(state, catalog, list(templates.values())) for templates in by_files.values()]


def _host_repair(
    state: CrawlState, catalog: Catalog, templates: list[tuple[Candidate, list[DoubtfulPage]]]
) -> HostRepair:
    first = templates[0][0]
    sources, lines, urls, mended = first.files.sources, list[str](), list[str](), 0
    models = {source.file: source.model for source in sources}
    for chosen, doubts in templates:
        source = next(source for source in sources if chosen.match.template in source.model.templates)
        pages = TemplatePages(state, catalog, chosen, doubts)
        found = RepairSearch(pages, source, models[source.file], [one for one in sources if one is not source]).run()
        if found.findings.grounds:
            models[source.file] = found.model
        lines += _described(pages, doubts, found)
        urls += found.findings.changed
        mended += len(found.findings.cleared)
    contents = {one.file: patched(one, models[one.file]) for one in sources if models[one.file] is not one.model}
    broken = sum(len(doubts) for _, doubts in templates)
    return HostRepair(first.match.host, broken, mended, lines, contents, urls, sources, first.match.layer, catalog)


def _described(pages: TemplatePages, doubts: list[DoubtfulPage], found: TemplateRepair) -> Iterator[str]:
    findings, match = found.findings, pages.chosen.match
    start = f"{match.host} {match.template}: "
    if not findings.grounds:
        yield f"{start}no repair is sure for {counted(len(doubts), 'doubtful page')}"
    else:
        others = f"checked on {counted(len(pages.sound), 'sound page')} too"
        yield f"{start}a repair mends {len(findings.cleared):,} of {counted(len(doubts), 'doubtful page')}, {others}"
    for name, grounds in findings.grounds.items():
        yield f"  {name} has moved: " + ", ".join(
            f"{what} on {counted(n, 'page')}" for what, n in grounds.most_common()
        )
    yield from (f"  {name}: {why}" for name, why in found.refused.items())
    cleared = set(findings.cleared)
    left = (_after(doubt, findings.doubts.get(doubt.url)) for doubt in doubts if doubt.url not in cleared)
    yield from (f"  still doubtful: {alarm.message.removeprefix(start)}" for alarm in alarms_of(left))


def _after(page: DoubtfulPage, doubt: Doubt | None) -> DoubtfulPage:
    """With what speaks against it once it is repaired, since its first fault may be mended."""
    return (
        replace(page, kind=doubt.kind, field=doubt.field, reason=doubt.reason, evidence=doubt.evidence)
        if doubt
        else page
    )
