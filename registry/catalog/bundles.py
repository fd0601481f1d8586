"""A source's files, read into memory. Nothing is unpacked, so no name in an archive ever reaches the disk."""

import io
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, TypeAlias
from urllib.parse import urlsplit

from pml.errors import InputError
from pml.limits import Limit, Limits, read_file
from registry.arguments import GIT
from registry.catalog.layers import SUFFIXES
from registry.net.access import Access

MAX_BYTES, MAX_FILES, GIT_SECONDS = 256 * 2**20, 100_000, 300
_WANTED = (*SUFFIXES, ".owl", ".rdf", ".ttl", ".nt", ".html", ".json", ".txt")
_Members: TypeAlias = Iterator[tuple[str, Callable[[], IO[bytes] | None]]]


def shown(source: str) -> str:
    return re.sub(r"(?<=://)[^/]*:[^/]*@", "", source)


def read_bundle(source: str, limits: Limits, access: Access) -> dict[str, bytes]:
    """Each file that could be a template, an ontology or part of a fixture, by its path."""
    try:
        if GIT.match(source):
            return _cloned(source)
        if "://" in source:
            name, data = PurePosixPath(urlsplit(source).path).name or "template", _downloaded(source, limits, access)
            return _collected(members, source) if (members := _archived(data)) else {name: data}
        if Path(source).is_dir():
            return _collected(_in_folder(Path(source)), source)
        if members := _archived(read_file(Path(source), Limit(MAX_BYTES))):
            return _collected(members, source)
        raise InputError(f"{source}: this is no zip or tar archive")
    except (OSError, EOFError, RuntimeError, zlib.error, zipfile.BadZipFile, tarfile.TarError) as error:
        raise InputError(f"{shown(source)}: can't be read: {error}") from None


def _check_secure(url: str) -> None:
    """Anyone on the way could change what comes over plain http."""
    if (parts := urlsplit(url)).scheme == "http" and parts.hostname not in ("127.0.0.1", "localhost", "::1"):
        raise InputError(f"{shown(url)}: templates are only taken over https")


def _downloaded(url: str, limits: Limits, access: Access) -> bytes:
    from registry.net.fetcher import Fetcher
    from registry.net.messages import Request

    _check_secure(url)
    with Fetcher([url], limits, access) as fetcher:
        fetched = fetcher.get(Request(url, {"Accept": "*/*"}, page_only=False))
    fetched.check_status()
    _check_secure(fetched.url)
    return fetched.body


def _cloned(source: str) -> dict[str, bytes]:
    url, _, branch = source.removeprefix("git+").partition("#")
    _check_secure(url)
    if not shutil.which("git"):
        raise InputError(f"{shown(source)}: this needs git, which is not installed")
    environment = os.environ | {"GIT_ALLOW_PROTOCOL": "https:http:ssh:file", "GIT_TERMINAL_PROMPT": "0"}
    with tempfile.TemporaryDirectory() as folder:
        command = [
            "git",
            "clone",
            "--quiet",
            "--depth=1",
            *([f"--branch={branch}"] if branch else []),
            "--",
            url,
            folder,
        ]
        try:
            done = subprocess.run(command, capture_output=True, text=True, env=environment, timeout=GIT_SECONDS)
        except subprocess.TimeoutExpired:
            raise InputError(f"{shown(source)}: git took longer than the limit of {GIT_SECONDS} seconds") from None
        if done.returncode:
            raise InputError(f"{shown(source)}: {shown(' '.join(done.stderr.split()))[:300]}")
        return _collected(_in_folder(Path(folder)), source)


def _in_folder(top: Path) -> _Members:
    for parent, folders, names in os.walk(top):
        folders[:] = [name for name in folders if name[0] != "."]
        for path in (Path(parent, name) for name in names):
            if path.is_file() and not path.is_symlink():
                yield path.relative_to(top).as_posix(), partial(io.FileIO, path)


def _archived(data: bytes) -> _Members | None:
    if zipfile.is_zipfile(file := io.BytesIO(data)):
        zipped = zipfile.ZipFile(file)
        return ((member.filename, partial(zipped.open, member)) for member in zipped.infolist())
    if tarfile.is_tarfile(io.BytesIO(data)):
        return _in_tar(data)
    return None


def _in_tar(data: bytes) -> _Members:
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for member in archive:
            if member.offset_data + member.size > 4 * MAX_BYTES:
                raise OSError(f"it unpacks to more than the limit of {4 * MAX_BYTES:,} bytes")
            if member.isfile():
                yield member.name, partial(archive.extractfile, member)


def _collected(members: _Members, source: str) -> dict[str, bytes]:
    files, room = {}, MAX_BYTES
    for number, (name, open_it) in enumerate(members):
        parts = PurePosixPath(name.replace("\\", "/")).parts
        if ".." in parts or parts[:1] == ("/",):
            raise InputError(f"{shown(source)}: the name '{name}' leads outside the archive")
        is_hidden = (
            any(part.startswith((".", "__MACOSX")) for part in parts[:-1]) or name.rpartition("/")[2][:2] == "._"
        )
        if name.lower().endswith(_WANTED) and not is_hidden and (file := open_it()):
            with file:
                files["/".join(parts)] = data = file.read(room + 1)
            room -= len(data)
        if room < 0 or number > MAX_FILES:
            raise InputError(f"{shown(source)}: past the limit of {MAX_BYTES:,} bytes or {MAX_FILES:,} files")
    return dict(sorted(files.items()))
