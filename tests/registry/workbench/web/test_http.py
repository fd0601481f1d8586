import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
from servers import program, serving, wait_until
from shop import EXAMPLES, TEMPLATE, url

from registry import Access, PageError, Registry

PAGE = (EXAMPLES / "site/item-7.html").read_bytes()
FILE = "/api/templates/shop.example/shop.yaml"


def test_templates_lookup_parse_and_sparql(serve, icdl):
    client = httpx.Client(base_url=serve())
    tag = client.put(FILE, content=TEMPLATE.read_bytes()).headers["ETag"]
    assert client.get("/api/lookup", params={"url": url(7)}).json()[0]["captures"] == {"item.id": "7"}

    def parsed(accept):
        return client.post("/api/parse", params={"url": url(7)}, content=PAGE, headers={"Accept": accept})

    assert parsed("*/*").json() == icdl("parse", url(7), "--html", "-", "--registry", "r", stdin=PAGE).json()
    assert "a schema:Product" in parsed("text/csv;q=0.5, text/turtle").text
    assert parsed("image/png").status_code == 406

    icdl("export", EXAMPLES / "pages.jsonl", "--registry", "r")
    assert client.post("/api/sparql", data={"query": "ASK { ?s a schema:Product }"}).json()["boolean"] is True
    assert "Blue kettle" in client.get("/api/sparql", params={"query": "DESCRIBE <urn:icdl:shop.example:item:7>"}).text
    for refused in ("SELECT * {SERVICE<http://127.0.0.1:9/>{?s ?p ?o}}", "DROP ALL"):
        assert client.post("/api/sparql", content=refused).status_code == 422
    assert icdl("query", "ASK { ?s a schema:Product }").out == "true\n"
    assert {"/api/lookup", "/api/parse", "/api/templates", "/api/sparql"} < client.get("/openapi.json").json()[
        "paths"
    ].keys()

    changed = TEMPLATE.read_bytes() + b"# mine\n"
    statuses = [
        client.put(FILE, content=changed, headers=h).status_code for h in ({}, {"If-Match": tag}, {"If-Match": tag})
    ]
    assert statuses == [428, 200, 412]


def test_other_sites_and_private_addresses_are_refused(serve):
    address = serve()
    for headers in ({"Host": "evil.example"}, {"Origin": "https://evil.example"}, {"Sec-Fetch-Dest": "image"}):
        assert httpx.get(f"{address}/api/templates", headers=headers).status_code == 403
    with serving(lambda _: (200, {}, "<p>inside")) as site:
        assert "--allow-private" in httpx.get(f"{address}/api/parse", params={"url": site}).json()["detail"]
        assert httpx.get(f"{serve('--allow-private')}/api/parse", params={"url": site}).json()["text"] == "inside"


def test_a_public_page_is_fetched_but_not_its_private_redirect(monkeypatch):
    monkeypatch.setattr(
        "registry.net.addresses.resolve", lambda host: ["127.0.0.1" if host == "a.test" else "127.0.0.2"]
    )
    monkeypatch.setattr("registry.net.addresses.is_private", lambda address: address != "127.0.0.1")
    with serving(
        lambda r: (302, {"Location": "//b.test/"}, "") if r.path == "/go" else (200, {}, r.headers["Host"])
    ) as site:
        site = site.replace("127.0.0.1", "a.test")
        fetch = Registry(access=Access(public_only=True)).fetch
        assert fetch(site).body.startswith(b"a.test:")
        with pytest.raises(PageError, match="private address"):
            fetch(f"{site}/go")


def test_a_token_is_needed_off_loopback_and_then_checked(serve, icdl, monkeypatch):
    assert "ICDL_TOKEN" in icdl("serve", "--host", "127.0.0.2").err
    monkeypatch.setenv("ICDL_TOKEN", token := "0123456789+abcdef/==")
    client = httpx.Client(base_url=serve(), follow_redirects=True)
    assert [client.get("/", headers={"Authorization": f"Bearer {t}"}).status_code for t in ("x", token)] == [401, 200]
    assert client.get(f"/?token={token}").status_code == client.get("/api/templates").status_code == 200


ENDLESS = "SELECT (COUNT(*) AS ?n) {" + " ".join(f"?s{n} ?p{n} ?o{n} ." for n in range(9)) + "}"


def test_a_slow_query_ends_at_the_time_limit_and_frees_the_store(serve, icdl):
    icdl("export", EXAMPLES / "pages.jsonl", "--template", TEMPLATE)
    client = httpx.Client(base_url=serve("--timeout", "3"), timeout=60)
    assert "limit of 3 seconds" in client.post("/api/sparql", content=ENDLESS).json()["detail"]
    assert client.post("/api/sparql", content="ASK { ?s a schema:Product }").json()["boolean"] is True


def test_the_server_and_its_workers_end_on_sigterm_during_a_query(icdl):
    icdl("export", EXAMPLES / "pages.jsonl", "--template", TEMPLATE)
    command = [program("icdl"), "serve", "--port", "0", "--timeout", "100"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process, ThreadPoolExecutor() as threads:
        try:
            address, server = process.stdout.readline().split()[-1], psutil.Process(process.pid)
            asked = threads.submit(httpx.post, f"{address}api/sparql", content=ENDLESS, timeout=60)
            wait_until(lambda: any("LOCK" in file.path for one in server.children() for file in one.open_files()))
            workers = server.children()
            process.terminate()
            process.wait(30)
            assert (asked.result().status_code, [one.is_running() for one in workers]) == (502, [False])
        finally:
            process.kill()
