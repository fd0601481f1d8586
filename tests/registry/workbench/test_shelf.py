import time
from pathlib import Path

import pytest

from registry.errors import ExpiredError
from registry.net.raw_page import RawPage
from registry.workbench.shelf import KEPT_DAYS, Shelf


def test_two_tabs_on_one_desk_part_ways():
    shelf = Shelf(Path("/r"))
    name, revision = shelf.keep(None, 0, {"text": "both"})
    assert shelf.keep(name, revision, {"text": "first"})[0] == name
    assert shelf.keep(name, revision, {"text": "second"})[0] != name
    assert sorted(desk["text"] for desk in shelf.desks()) == ["first", "second"]


def test_tidying_keeps_unsaved_work_with_its_pages(monkeypatch):
    shelf = Shelf(Path("/r"))
    pages = [RawPage(f"https://shop.example/{n}", f"<p>{n}".encode()) for n in range(2)]
    kept, dropped = map(shelf.put_page, pages)
    shelf.keep(None, 0, {"unsaved": "shop.yaml", "pages": [{"id": kept}]})
    shelf.keep(None, 0, {"unsaved": "", "pages": [{"id": dropped}]})
    shelf.tidy()
    assert shelf.page(dropped) == pages[1]
    later = time.time() + (KEPT_DAYS + 1) * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    shelf.tidy()
    assert (shelf.page(kept), len(list(shelf.desks()))) == (pages[0], 1)
    with pytest.raises(ExpiredError):
        shelf.page(dropped)
