import time
from pathlib import Path

import pytest

from registry.errors import ExpiredError
from registry.net.raw_page import RawPage
from registry.workbench.storage import KEPT_DAYS, Storage


def test_two_tabs_on_one_session_part_ways():
    storage = Storage(Path("/r"))
    name, revision = storage.keep(None, 0, {"text": "both"})
    assert storage.keep(name, revision, {"text": "first"})[0] == name
    assert storage.keep(name, revision, {"text": "second"})[0] != name
    assert sorted(session["text"] for session in storage.sessions()) == ["first", "second"]


def test_tidying_keeps_unsaved_work_with_its_pages(monkeypatch):
    storage = Storage(Path("/r"))
    pages = [RawPage(f"https://shop.example/{n}", f"<p>{n}".encode()) for n in range(2)]
    kept, dropped = map(storage.put_page, pages)
    storage.keep(None, 0, {"unsaved": "shop.yaml", "pages": [{"id": kept}]})
    storage.keep(None, 0, {"unsaved": "", "pages": [{"id": dropped}]})
    storage.tidy()
    assert storage.page(dropped) == pages[1]
    later = time.time() + (KEPT_DAYS + 1) * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    storage.tidy()
    assert (storage.page(kept), len(list(storage.sessions()))) == (pages[0], 1)
    with pytest.raises(ExpiredError):
        storage.page(dropped)
