"""Answers as servers really give them, read as a browser reads them."""

import gzip
import socket
import socketserver
import ssl
import subprocess
import threading
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path

import brotli
import httpx
import pytest
from servers import serving

from icdl import InputError, PageError, Registry
from registry import Access, Limits
from registry.net.codings import zstd_module
from registry.net.cookies import CookieJar
from registry.net.fetcher import Fetcher
from registry.net.framing import Framing
from registry.net.messages import Request, content_type
from registry.net.proxies import UsualProxies
from registry.net.target import target_of
from registry.progress import Reporter
from registry.stores.client import Client

PAGE = b"<h1>Kettle</h1>"


def fetched(url, *others, **access):
    with Fetcher([url], Limits(), Access(**access)) as fetcher:
        return [fetcher.get(Request(one)) for one in (url, *others)][-1]


def with_lines(request, status, *lines):
    """An answer whose headers are given as bytes."""
    request.wfile.write(b"HTTP/1.0 %d OK\r\n%b\r\n\r\n%b" % (status, b"\r\n".join(lines), PAGE))
    raise EOFError


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def names(monkeypatch):
    """Every name is this machine's."""
    monkeypatch.setattr("registry.net.addresses.resolve", lambda host: ["127.0.0.1"])


@pytest.mark.parametrize("how", [(307, "Location", "{}"), (200, "Refresh", "0; url={}")])
def test_a_templates_headers_stay_on_its_host(how):
    seen = {}

    def answer(request):
        seen[request.path] = request.headers["X-Key"], request.headers["Accept-Language"]
        return (how[0], {how[1]: how[2].format(moves[request.path])}, "") if request.path in moves else (200, {}, PAGE)

    with serving(answer) as site, serving(answer) as other:
        moves = {"/a": "/b", "/b": f"{other}/c"}
        headers = "[{name: X-Key, value: k}, {name: Accept-Language, value: de}]"
        template = f"{{urls: /a, headers: {headers}, tags: {{item.name: h1}}}}"
        Path("t.yaml").write_text(f"host: {site}\nconcepts: {{item: {{has: name}}}}\ntemplates: {{T: {template}}}")
        Registry.from_templates("t.yaml").fetch(f"{site}/a")
    assert seen == {"/a": ("k", "de"), "/b": ("k", "de"), "/c": (None, "de")}


@pytest.mark.parametrize(
    ("markup", "end"),
    [
        ('<meta http-equiv="refresh" content="0; url=/new">', "/new"),
        ("<META CONTENT=\"0.5,URL = 'new?a=1&amp;b=2'\" HTTP-EQUIV=Refresh>", "/new?a=1&b=2"),
        ('<base href=/new/><meta http-equiv=refresh content="0;x">', "/new/x"),
        ('<meta http-equiv=refresh content="5; url=/new"><p>This page has moved.', "/new"),
        ('<meta http-equiv=refresh content="5; url=/new"><p>' + "A slide to be read. " * 40, "/old"),
        ('<meta http-equiv=refresh content="900; url=/logout">', "/old"),
        ('<meta http-equiv=refresh content="0">', "/old"),
        ('<meta http-equiv=refresh content="0; url=/old#top">', "/old"),
        ('<meta http-equiv=refresh content="0; url=app://item/7">', "/old"),
        ('<noscript><meta http-equiv=refresh content="0; url=/new"></noscript>', "/old"),
        ('<!-- <meta http-equiv=refresh content="0; url=/new"> -->', "/old"),
    ],
    ids=range(11),
)
def test_a_refresh_is_a_redirect_unless_the_page_is_to_be_read(markup, end):
    with serving(
        lambda request: (200, {"Content-Type": "text/html; charset=odd"}, markup if request.path == "/old" else PAGE)
    ) as site:
        assert fetched(f"{site}/old").url == site + end


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("text/html; charset=koi8-r, text/html; charset=koi8-r", ("text/html", "koi8-r")),
        ("text/html;charset=GBK, text/html", ("text/html", "gbk")),
        ("text/plain;charset=gbk, text/html", ("text/html", None)),
        ("application/json, */*", ("application/json", None)),
        ("application/json, cannot-parse, ", ("application/json", None)),
        ('text/html; x=",text/plain;charset=gbk"; charset="utf-8"', ("text/html", "utf-8")),
        ("html", ("text/html", None)),
    ],
)
def test_content_types(header, expected):
    assert content_type(header) == expected


def test_a_repeated_content_type_gives_its_charset():
    lines = b"Content-Type: text/html; charset=koi8-r", b"Content-Type: text/html"
    with serving(lambda request: with_lines(request, 200, *lines)) as site:
        assert Registry().fetch(site).encoding == "koi8-r"


@pytest.mark.parametrize(
    ("coding", "body"),
    [
        ("UTF-8", PAGE),
        ("br", brotli.compress(PAGE)),
        ("zstd", zstd_module().compress(PAGE)),
        ("GZIP, identity, br", brotli.compress(gzip.compress(PAGE))),
    ],
    ids=range(4),
)
def test_content_encodings(coding, body):
    with serving(lambda _: (200, {"Content-Encoding": coding}, body)) as site:
        assert fetched(site).body == PAGE


def test_a_body_that_is_short_of_its_length_is_an_error():
    with serving(lambda _: (200, {"Content-Length": 99}, PAGE)) as site, pytest.raises(PageError, match="cut off"):
        fetched(site)


@pytest.mark.parametrize(
    ("rest", "is_read"),
    [
        (b"Content-Length: 4\r\ncontent-length: 4, 4\r\n\r\n<p>x", True),
        (b"Content-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\n4\r\n<p>x\r\n0\r\n\r\n", True),
        (b"Content-Length: 4\r\n\r\n<p>x\n<!-- cached -->", True),
        (b"Powered by: us\nno colon\nX: a\n b\n\n<p>x", True),
        (b"Content-Length: 4\r\nContent-Length: 3\r\n\r\n<p>x", False),
        (b"Transfer-Encoding: chunked\r\n\r\n4\r\n<p>x\r\n", False),
    ],
    ids=["repeated length", "length and chunks", "excess", "odd lines", "two lengths", "no last chunk"],
)
def test_sloppy_framing_is_read_where_it_is_not_in_doubt(rest, is_read):
    whole = b"HTTP/1.1 103 Early Hints\r\nContent-Length: 0\r\n\r\nHTTP/1.1 200 OK\r\n" + rest
    at_once, bytewise = [], []
    Framing(at_once.append, list)(whole)
    list(map(Framing(bytewise.append, list), (bytes([byte]) for byte in whole)))
    assert b"".join(at_once) == b"".join(bytewise)
    with (
        serving(lambda request: request.wfile.write(whole)) as site,
        nullcontext() if is_read else pytest.raises(PageError),
    ):
        assert fetched(site).body == b"<p>x"


def test_a_location_keeps_its_bytes_and_the_fragment():
    def answer(request):
        return with_lines(request, 302, b"Location: \\a//\xe4 b?q=\xd0\xb6") if request.path == "/" else (200, {}, PAGE)

    with serving(answer) as site:
        assert fetched(f"{site}/#top").url == f"{site}/a//%E4%20b?q=%D0%B6#top"


def test_a_password_in_the_url_stays_on_its_host():
    seen = []

    def answer(request):
        seen.append(request.headers["Authorization"])
        return (302, {"Location": ["/b", other][len(seen) - 1]}, "") if len(seen) < 3 else (200, {}, PAGE)

    with serving(answer) as site, serving(answer) as other:
        fetched(site.replace("//", "//me:p%40ss@"))
    assert seen == ["Basic bWU6cEBzcw==", "Basic bWU6cEBzcw==", None]


def test_cookies_that_sites_set(names):
    lines = ["town=Köln".encode(), b"old=K\xf6ln", b'json={"a": 1}; SameSite=Lax; Partitioned', b"deep=1; Path=/b/c"]
    lines += [b"wide=1; Domain=.Shop.test", b"top=1; Domain=test", b"foreign=1; Domain=a.test", b"safe=1; Secure"]
    lines += [b"ended=1", b"ended=; Max-Age=0", b"past=1; Expires=Thu, 01-Jan-1970 00:00:01 GMT", b"odd=1; Expires=x"]

    def answer(request):
        if request.path == "/":
            with_lines(request, 200, *(b"Set-Cookie: " + line for line in lines))
        return 200, {}, request.headers["Cookie"].encode("latin-1")

    with serving(answer) as site:
        site = site.replace("127.0.0.1", "shop.test")
        assert fetched(site, f"{site}/b").body.decode() == 'town=Köln; old=K%F6ln; json={"a": 1}; wide=1; odd=1'
        assert fetched(site, site.replace("//", "//eu.") + "/b/c").body == b"wide=1"


@pytest.mark.parametrize("domain", ["straße.test", "xn--strae-oqa.test"])
def test_a_cookie_file_with_other_scripts(names, domain):
    lines = ["other.test\tFALSE\t/\tFALSE\t0\tимя\tКёльн", f".{domain}\tTRUE\t/\tFALSE\t-1\ttown\tKöln"]
    Path("c.txt").write_text("\n".join(lines), "utf-8")
    with serving(lambda request: (200, {}, request.headers["Cookie"].encode("latin-1"))) as site:
        assert fetched(site.replace("127.0.0.1", "straße.test"), cookie_file="c.txt").body.decode() == "town=Köln"


@pytest.mark.parametrize(
    ("no", "host", "is_direct"),
    [
        ("localhost,[::1]", "::1", True),
        ("::1", "::1", True),
        ("[::1]:81", "::1", False),
        ("10.0.0.0/8, fd00::/8", "10.1.2.3", True),
        (".shop.example:80", "eu.shop.example", True),
        ("*.Shop.example", "shop.example", True),
        ("shop.example,,[", "myshop.example", False),
        ("*", "a.example", True),
    ],
)
def test_no_proxy(no, host, is_direct):
    assert UsualProxies({"all": "proxy:1", "no": no}).of("http", host, 80) == (None if is_direct else "http://proxy:1")


def test_a_bad_proxy_is_named_without_its_password():
    with pytest.raises(InputError, match=r"^HTTP_PROXY: expected an address such as [^@]*$"):
        UsualProxies({"http": "ftp://me:s3cret@proxy"}).of("http", "a.example", 80)


@contextmanager
def tunnelling(scheme):
    """A SOCKS5 or CONNECT proxy that takes every name for this machine. Gives its address and the names."""
    asked = []

    class Handler(socketserver.StreamRequestHandler):
        def socks(self):
            self.rfile.read(self.rfile.read(2)[1])
            self.wfile.write(b"\x05\x00")
            host = self.rfile.read(self.rfile.read(5)[4]).decode()
            return host, int.from_bytes(self.rfile.read(2)), b"\x05\x00\x00\x01" + bytes(6)

        def connect(self):
            host, port = self.rfile.readline().split()[1].decode().split(":")
            while self.rfile.readline().strip():
                pass
            return host, int(port), b"HTTP/1.1 200 OK\r\n\r\n"

        def handle(self):
            host, port, consent = self.connect() if scheme == "http" else self.socks()
            asked.append(host)
            with socket.create_connection(("127.0.0.1", port)) as onward:
                self.wfile.write(consent)
                threading.Thread(target=copy, args=(self.connection, onward), daemon=True).start()
                copy(onward, self.connection)

    def copy(source, sink):
        with suppress(OSError):
            while data := source.recv(2**16):
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"{scheme}://127.0.0.1:{server.server_address[1]}", asked
        server.shutdown()


@pytest.fixture
def tls(monkeypatch):
    """A trusted certificate for shop.test."""
    from registry.net.transport import _certificates

    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout k.pem -out c.pem -subj /CN=x"
    )
    subprocess.run([*command.split(), "-addext", "subjectAltName=DNS:shop.test"], check=True, capture_output=True)
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain("c.pem", "k.pem")
    monkeypatch.setenv("SSL_CERT_FILE", "c.pem")
    _certificates.cache_clear()
    yield context
    _certificates.cache_clear()


@pytest.mark.parametrize("scheme", ["socks5", "http", None])
def test_https_is_checked_by_the_hosts_name_on_every_route(scheme, tls, names, monkeypatch):
    with serving(lambda _: (200, {}, PAGE), tls) as site, tunnelling(scheme) as (proxy, asked):
        for name in ("ALL", "HTTPS", "NO"):
            monkeypatch.delenv(f"{name}_PROXY", raising=False)
            monkeypatch.delenv(f"{name.lower()}_proxy", raising=False)
        monkeypatch.setenv("ALL_PROXY", proxy if scheme else "")
        monkeypatch.setenv("NO_PROXY", "[::1]")
        assert fetched(site.replace("127.0.0.1", "shop.test")).body == PAGE
        with pytest.raises(PageError, match="certificate is not valid for"):
            fetched(site.replace("127.0.0.1", "other.test"))
    assert asked == (["shop.test", "other.test"] if scheme else [])


@pytest.mark.parametrize("scheme", ["socks5", "http"])
def test_a_proxy_that_is_down_is_named_as_the_cause(scheme, names):
    with socket.socket() as unused, pytest.raises(PageError, match="its proxy") as error:
        unused.bind(("127.0.0.1", 0))
        fetched("http://shop.test/", proxy=f"{scheme}://me:s3cret@127.0.0.1:{unused.getsockname()[1]}")
    assert "s3cret" not in str(error.value)


def test_a_store_is_reached_by_the_same_variables(monkeypatch):
    with serving(lambda _: (200, {}, PAGE)) as site, tunnelling("socks5") as (proxy, asked):
        for name, value in {"http_proxy": "", "all_proxy": proxy, "no_proxy": "[::1],127.0.0.0/8"}.items():
            monkeypatch.setenv(name, value)
        with closing(Client(0, Reporter())) as client:
            for url in (site, site.replace("127.0.0.1", "store.test")):
                assert client.request("GET", httpx.URL(url)).content == PAGE
    assert asked == ["store.test"]


@pytest.mark.parametrize(
    ("setter", "domain", "reader", "is_sent"),
    [
        ("a.co.uk", "co.uk", "b.co.uk", False),
        ("a.github.io", "github.io", "b.github.io", False),
        ("github.io", "github.io", "b.github.io", False),
        ("github.io", "github.io", "github.io", True),
        ("www.a.co.uk", "a.co.uk", "shop.a.co.uk", True),
    ],
)
def test_no_cookie_is_for_a_public_suffix(setter, domain, reader, is_sent):
    (jar := CookieJar()).take(target_of(f"http://{setter}/"), [f"a=1; Domain={domain}".encode()])
    assert bool(jar.of(target_of(f"http://{reader}/"))) == is_sent
