"""The workbench in real Chromium, driven as a user drives it."""

import os
import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import expect
from servers import free_port, program
from shop import EXAMPLES

PATIENCE_SECONDS = 30
expect.set_options(timeout=1000 * PATIENCE_SECONDS)


def saved(name):
    return (EXAMPLES / "site" / name).read_text(encoding="utf-8")


def launch(driver):
    """A browser that can reach nothing but loopback."""
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return driver.chromium.launch(executable_path=shutil.which("chromium"), args=[only_loopback, "--no-proxy-server"])


class RunningWorkbench:
    """`icdl serve` with the user and bundled layers, and its data in `home`."""

    def __init__(self, home, **environment):
        self.home, self.port = Path(home), free_port()
        self.url, self.registry = f"http://127.0.0.1:{self.port}", self.home / "icdl" / "registry"
        self.environment = os.environ | {"XDG_DATA_HOME": str(home), "ICDL_REGISTRY": ""} | environment

    def __enter__(self):
        command = [program("icdl"), "serve", "--port", str(self.port), "--allow-private"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, cwd=self.home, env=self.environment)
        self.process.stdout.readline()
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.terminate()

    def store(self, path, content):
        (file := self.registry / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file


class Bench:
    def __init__(self, page, address):
        self.page, self.box, self.faults = page, page.locator("#text"), []
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address)
        self.settle()

    @property
    def text(self):
        return self.box.input_value()

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def settle(self):
        """Wait until the workbench has nothing left to do, or asks a question."""
        self.page.evaluate(
            """(seconds) => new Promise((done, fail) => {
            const look = () => document.body.ariaBusy === "false" || document.querySelector("#question[open]")
                ? done() : setTimeout(look, 10);
            setTimeout(look);
            setTimeout(() => fail(new Error("the workbench stays busy")), 1000 * seconds);
        })""",
            PATIENCE_SECONDS,
        )

    def open(self, address, html=None):
        self.page.fill("#url", address)
        if html is None:
            self.press("Open")
        else:
            content = html.encode() if isinstance(html, str) else html
            self.page.set_input_files("#file", {"name": "p.html", "mimeType": "text/html", "buffer": content})
            self.settle()

    def frame(self, sample=-1):
        return self[".sample iframe"].nth(sample).content_frame

    def point(self, text, sample=-1):
        self.frame(sample).get_by_text(text, exact=True).first.click()
        self.settle()

    def button(self, name):
        scope = self["dialog[open]"].last if self["dialog[open]"].count() else self.page
        return scope.get_by_role("button", name=name, exact=True).first

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def fill(self, selector, text):
        self.page.fill(selector, text)
        self.settle()

    def select(self, selector, value):
        self.page.select_option(selector, value)
        self.settle()

    def add(self, *texts, name=None):
        for text in texts:
            self.point(text)
            if name:
                self.fill("#name", name)
            self.press("Add field")

    def pick_records(self, first, second):
        self.press("Pick two records")
        self.point(first)
        self.point(second)

    def open_row(self, search, name):
        self.press("Registry")
        self.fill("#search", search)
        self.press(name)

    def shows(self, selector, text):
        expect(self[selector]).to_contain_text(text)
