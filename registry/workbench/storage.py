"""What the workbench keeps on disk, so that a reload or a restart loses nothing: sessions, pages and opened files."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import Any

from pml.errors import InputError
from registry.errors import ExpiredError
from registry.files import check_format, data_home, write_atomically, write_marker
from registry.locks import locked
from registry.net.raw_page import RawPage

FORMAT = 1
MARKER = "icdl-workbench.json"
KEPT_DAYS = 30
_SESSIONS = "desks"  # their folder in format 1
_DAY = 24 * 60 * 60
_VERSION = re.compile(r"[0-9a-f]{64}")
_SESSION = re.compile(r"[0-9a-f]{16}")


def version_of(content: bytes) -> str:
    return sha256(content).hexdigest()


class Storage:
    """One registry's. Contents are kept under their versions. A session is all that one browser tab has open."""

    def __init__(self, registry: Path) -> None:
        self.folder = data_home() / "workbench" / version_of(bytes(registry))[:16]
        check_format(self.folder / MARKER, FORMAT, "workbench folder")

    def put(self, content: bytes) -> str:
        if (path := self.folder / "contents" / version_of(content)).exists():
            path.touch()
        else:
            write_marker(self.folder / MARKER, FORMAT)
            write_atomically({path: content})
        return path.name

    def get(self, version: str) -> bytes | None:
        with suppress(FileNotFoundError):
            return (self.folder / "contents" / version).read_bytes() if _VERSION.fullmatch(version) else None
        return None

    def put_page(self, page: RawPage) -> str:
        body, encoding = page.encoded()
        about = {"url": page.url, "encoding": encoding, "media_type": page.media_type, "body": self.put(body)}
        return self.put(json.dumps(about | {"retrieved": page.retrieved and page.retrieved.isoformat()}).encode())

    def page(self, name: str) -> RawPage:
        with suppress(ValueError, KeyError, TypeError):
            about = json.loads(self.get(name) or b"")
            if (body := self.get(about["body"])) is not None:
                retrieved = about["retrieved"] and datetime.fromisoformat(about["retrieved"])
                return RawPage(about["url"], body, about["encoding"], retrieved, about["media_type"])
        raise ExpiredError("this page is no longer kept; close it, and open it again")

    def _session_file(self, name: str) -> Path:
        if not _SESSION.fullmatch(name):
            raise InputError(f"'{name}' names no draft")
        return self.folder / _SESSIONS / f"{name}.json"

    def session(self, name: str) -> dict[str, Any] | None:
        with suppress(FileNotFoundError, ValueError):
            return dict(json.loads(self._session_file(name).read_bytes()))
        return None

    def keep(self, name: str | None, revision: int, session: dict[str, Any]) -> tuple[str, int]:
        """Gives the session's name and revision. If another tab has changed it since `revision`, it gets a new name."""
        write_marker(self.folder / MARKER, FORMAT)
        with locked(self.folder):
            if not name or ((old := self.session(name)) and old["revision"] != revision):
                name = token_hex(8)
            kept = session | {"name": name, "revision": revision + 1, "time": time.time()}
            write_atomically({self._session_file(name): json.dumps(kept).encode()})
        return name, revision + 1

    def discard(self, name: str) -> None:
        self._session_file(name).unlink(missing_ok=True)

    def sessions(self) -> Iterator[dict[str, Any]]:
        return filter(None, (self.session(path.stem) for path in self.folder.glob(f"{_SESSIONS}/[!.]*.json")))

    def tidy(self) -> None:
        """Remove old sessions that have no unsaved text, and old contents that no session needs."""
        too_old, needed = time.time() - KEPT_DAYS * _DAY, set[str]()
        for session in self.sessions():
            if session["time"] < too_old and not session.get("unsaved"):
                self.discard(session["name"])
                continue
            needed.update(_VERSION.findall(json.dumps(session)))
            for page in session.get("pages", ()):
                needed.update(_VERSION.findall((self.get(page["id"]) or b"").decode()))
        for path in self.folder.glob("contents/*"):
            if path.name not in needed and path.stat().st_mtime < too_old:
                path.unlink()
