"""Real servers on loopback, which a test can stop and start again."""

import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx

VIRTUOSO = shutil.which("virtuoso-t")
INI = """[Database]
DatabaseFile = store.db
[Parameters]
ServerPort = 127.0.0.1:{sql}
DisableUnixSocket = 1
NumberOfBuffers = 20000
MaxDirtyBuffers = 15000
[HTTPServer]
ServerPort = 127.0.0.1:{http}
ServerThreads = 4
[SPARQL]
ResultSetMaxRows = 10000
"""


def program(name):
    return str(Path(sys.executable).with_name(name))


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


class Server:
    """`paths` has the address for each protocol, and `environment` the credentials."""

    def __init__(self, kind, folder):
        port, self.folder = free_port(), folder
        self.url = f"http://127.0.0.1:{port}"
        if kind == "oxigraph":
            self.command = [program("oxigraph"), "serve", "--location", ".", "--bind", f"127.0.0.1:{port}"]
            self.paths, self.environment = {"graph-store": "/store", "update": "/update"}, {}
        else:
            (folder / "virtuoso.ini").write_text(INI.format(sql=free_port(), http=port))
            self.command = [VIRTUOSO, "+foreground", "+configfile", "virtuoso.ini"]
            self.paths = {"graph-store": "/sparql-graph-crud-auth", "update": "/sparql-auth"}
            self.environment = {"ICDL_STORE_USER": "dba", "ICDL_STORE_PASSWORD": "dba"}

    def __enter__(self):
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(self.command, cwd=self.folder, stdout=quiet, stderr=quiet)
        while self.process.poll() is None:
            try:
                httpx.get(f"{self.url}/sparql", timeout=60)
                return self
            except httpx.TransportError:
                time.sleep(0.1)
        raise RuntimeError(f"{self.command[0]} ended with {self.process.returncode}")

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.__exit__()
        self.__enter__()


@contextmanager
def serving(answer, tls=None):
    """Gives the address of a server whose `answer(request)` gives a status, headers and a body."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, headers, body = answer(self)
            body = body.encode() if isinstance(body, str) else body
            self.send_response(status)
            for name, value in ({"Content-Type": "text/html", "Content-Length": len(body)} | headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_OPTIONS = do_PUT = do_POST = do_DELETE = respond

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True) if tls else server.socket
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http{'s' * bool(tls)}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
