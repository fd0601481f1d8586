import gzip
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from registry import Access, Limits, PageError, Registry
from registry.net.fetcher import Fetcher
from registry.net.messages import Request

HTML = {"Content-Type": "text/html"}
ANSWERS = {
    "/bird/3": (200, {"Content-Type": "text/html; charset=iso-8859-7"}, "<h1>Γλαύξ</h1>".encode("iso-8859-7")),
    "/old": (301, {"Location": "/bird/3"}, b""),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/gone": (410, HTML, b"<h1>Gone</h1>"),
    "/song": (200, {"Content-Type": "audio/ogg"}, b"OggS"),
    "/packed": (200, HTML | {"Content-Encoding": "gzip"}, gzip.compress(b" " * 2**26)),
    "/torn": (200, HTML | {"Content-Encoding": "gzip"}, b"not gzip"),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/silent":
            self.rfile.read(1)  # until the client leaves
            return
        status, headers, body = ANSWERS.get(self.path) or (200, HTML, self.headers["User-Agent"].encode())
        self.send_response(status)
        for pair in headers.items():
            self.send_header(*pair)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_the_final_url_is_looked_up_and_the_headers_charset_used(icdl, site):
    Path("t.yaml").write_text(
        f"host: {site}\nconcepts: {{bird: {{has: name}}}}\n"
        "templates: {Bird: {urls: /bird/(bird.id), tags: {bird.name: h1}}}"
    )
    result = icdl("parse", f"{site}/old", "--template", "t.yaml").json()
    assert (result["url"], result["entities"][0]["id"], result["entities"][0]["name"]) == (
        f"{site}/bird/3",
        "3",
        "Γλαύξ",
    )


def test_the_user_agent_is_our_own(site):
    assert Registry().fetch(f"{site}/agent").body.startswith(b"icdl/")


@pytest.mark.parametrize(
    ("path", "cause"),
    [("loop", "redirects"), ("gone", "410"), ("song", "audio/ogg"), ("packed", "larger than"), ("torn", "fetched")],
)
def test_what_is_no_page_is_a_clear_error(icdl, site, path, cause):
    done = icdl("parse", f"{site}/{path}".replace("//", "//me:secret@"))
    assert (done.code, done.json()["problems"][0]["code"]) == (1, "bad-page")
    assert cause in done.err
    assert "secret" not in done.err


def test_a_silent_server_times_out(site):
    with pytest.raises(PageError, match=r"within 0\.2 seconds"):
        Fetcher([site], Limits(), Access(), seconds=0.2).get(Request(f"{site}/silent"))
