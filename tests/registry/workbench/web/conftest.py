import shutil

import pytest
from playwright.sync_api import sync_playwright
from workbench import PATIENCE_SECONDS, Bench, RunningWorkbench, launch


@pytest.fixture(scope="module")
def browser():
    """It ends with the module, since other tests can't start Playwright while it runs."""
    if not shutil.which("chromium"):
        pytest.skip("needs Chromium")
    with sync_playwright() as driver, launch(driver) as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with RunningWorkbench(tmp_path_factory.mktemp("workbench")) as running:
        yield running


@pytest.fixture
def server(shared_server, private_home, monkeypatch):
    """With an empty registry, which the `icdl` fixture shares."""
    shutil.rmtree(shared_server.home / "icdl", ignore_errors=True)
    monkeypatch.setenv("XDG_DATA_HOME", str(shared_server.home))
    return shared_server


@pytest.fixture
def new_tab(browser, server):
    tabs = []
    with browser.new_context(viewport={"width": 1400, "height": 900}, ignore_https_errors=True) as context:
        context.set_default_timeout(1000 * PATIENCE_SECONDS)
        yield lambda address=server.url: tabs.append(Bench(context.new_page(), address)) or tabs[-1]
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def bench(new_tab):
    return new_tab()


@pytest.fixture
def entities(icdl):
    """What the command line gives for a page."""

    def parse(address, html):
        result = icdl("parse", address, "--html", "-", stdin=html.encode()).json()
        return [{key: value for key, value in entity.items() if key[0] != "@"} for entity in result["entities"]]

    return parse
