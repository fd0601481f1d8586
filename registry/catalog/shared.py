"""A shared source is a layer of its own under `@shared/`, which is replaced whole when the source changes."""

import difflib
import json
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path, PurePosixPath

from icdl.forms import made_whole
from icdl.forms.source import Source
from pml.errors import InputError, Problem
from pml.limits import Limit, Limits, read_file
from pml.text import decode_text
from registry.arguments import GIT
from registry.catalog import store
from registry.catalog.bundles import read_bundle, shown
from registry.catalog.layers import FORMAT, MARKER, SHARED_FOLDER, SUFFIXES, DirectoryLayer, by_host, folder_name
from registry.files import write_atomically, write_marker
from registry.locks import locked
from registry.net.access import Access

RECORD = "icdl-source.json"
_LOOKS_LIKE_ICDL = re.compile(rb"""<(?:icdl|(?:\w+:)?wpt)[\s>]|(?:^|[\n{\xbf])["']?[Hh]ost["']?\s*:""")
_FIXTURE = re.compile(r"(?:.*/)?([^/]+)/(fixtures/\w[\w.-]*/(?:page\.html|expected\.json|text\.txt))")


def source_of(layer: DirectoryLayer) -> str:
    try:
        return str(json.loads(read_file(layer.path / RECORD, Limit(2**16)))["source"])
    except (ValueError, KeyError, TypeError):
        raise InputError(f'{layer.path / RECORD}: not readable; expected {{"source": …}}') from None


@dataclass(frozen=True)
class Offer:
    """What a source holds now, checked. `files` are by their paths in its layer."""

    source: str
    folder: Path
    files: dict[str, bytes]
    warnings: list[Problem]

    def differences(self) -> Iterator[str]:
        paths = (path for path in self.folder.rglob("*") if path.is_file() and path.name != RECORD)
        old = {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}
        for name in sorted(old.keys() | self.files.keys()):
            if (before := old.get(name)) != (after := self.files.get(name)):
                yield f"{'added' if before is None else 'removed' if after is None else 'changed':<8} {name}"
                if before and after and "/fixtures/" not in name:
                    first, second = (decode_text(text).splitlines() for text in (before, after))
                    yield from (f"  {line}" for line in list(difflib.unified_diff(first, second, lineterm="", n=1))[2:])

    def install(self) -> None:
        registry, name = self.folder.parents[1], self.folder.name
        write_marker(registry / MARKER, FORMAT)
        new, old = (self.folder.with_name(f".{name}.{which}") for which in ("new", "old"))
        with locked(registry):
            for leftover in (new, old):
                shutil.rmtree(leftover, ignore_errors=True)
            record = {RECORD: json.dumps({"source": shown(self.source)}).encode() + b"\n"}
            write_atomically({new / path: content for path, content in (self.files | record).items()})
            if self.folder.exists():
                self.folder.replace(old)
            new.replace(self.folder)
            shutil.rmtree(old, ignore_errors=True)


def offer(layer: DirectoryLayer, source: str, access: Access) -> Offer:
    source = source if "://" in source or GIT.match(source) else str(Path(source).absolute())
    bundle, label = read_bundle(source, layer.limits, access), shown(source)
    sources = {
        path: _template(bundle, path, label, layer.limits)
        for path, content in bundle.items()
        if path.lower().endswith((".icdl", ".wpt"))
        or ((path.lower().endswith(SUFFIXES) or len(bundle) == 1) and _LOOKS_LIKE_ICDL.search(content))
    }
    if not sources:
        raise InputError(f"{label}: there is no template in it")
    warnings = [
        problem for together in by_host(sources.values()).values() for problem in store.check(together, layer.limits)
    ]
    files: dict[str, bytes] = {}
    for template in sources.values():
        name = f"{folder_name(template.host)}/{store.stored_name(template)}"
        while name in files:
            name = "_".join(name.rsplit(".", 1)) + Path(name).suffix
        files[name] = template.content
    hosts = {name.partition("/")[0] for name in files}
    fixtures = ((found, content) for path, content in bundle.items() if (found := _FIXTURE.fullmatch(path)))
    files |= {f"{found[1]}/{found[2]}": content for found, content in fixtures if found[1] in hosts}
    stem = re.sub(r"\W+", "-", label.rstrip("/").rpartition("/")[2]).strip("-")[:40]
    return Offer(
        source, layer.path / SHARED_FOLDER / f"{stem}-{sha256(label.encode()).hexdigest()[:8]}", files, warnings
    )


def _template(bundle: dict[str, bytes], path: str, label: str, limits: Limits) -> Source:
    def beside(name: str) -> bytes:
        if (data := bundle.get(str(PurePosixPath(path).with_name(name)))) is None:
            raise InputError(f"there is no file {name} beside it")
        return data

    file = label if label.endswith(path) else f"{label}/{path}"
    if len(bundle[path]) > limits.max_template_bytes:
        raise InputError(f"{file}: larger than {limits.template_bytes}")
    return Source(made_whole(bundle[path], file, beside), file)
