"""Serves the pages in site/ on loopback, as a proxy that answers for http://shop.example.

Run it to see its address, or call start() from Python.
"""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

SITE = Path(__file__).resolve().with_name("site")


class Shop(BaseHTTPRequestHandler):
    def do_GET(self):
        name = urlsplit(self.path).path.removeprefix("/guides").strip("/").replace("/", "-")
        if not (page := SITE / f"{name}.html").is_file():
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return self.wfile.write(page.read_bytes())

    def log_message(self, *_):
        pass


def start():
    """Gives the proxy's address."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Shop)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


if __name__ == "__main__":
    print(f"export ICDL_PROXY={start()}", flush=True)
    threading.Event().wait()
