"""A site with every trap, on loopback."""

import gzip
import json
import shutil
import ssl
import subprocess
import sys
import time
from collections import Counter
from hashlib import md5
from urllib.parse import parse_qs, urlsplit

import pytest
from servers import program, serving, wait_until

TEMPLATE = """
host: HOST
concepts: {item: {has: {name: text, price: price}}, story: {has: {title: text}}}
templates:
  List:
    urls: /(list|endless|echo)
    tags:
      - Next Page: a.more
      - block: li
        tags: [{item.id: {css: a, attribute: href, regex: '/(\\w+)(?:[?#]|$)'}}, {item.name: {css: a, reference: Item}}]
  Item:
    urls: /item/(item.id\\w+)
    tags: [{item.name: h1}, {item.price: .price}]
  Story:
    urls: /story
    tags: [{story.title: h1}, {Content: article}]
"""
TRAPS = ["1?utm_source=x", "1#top", "1?ref=2", "loop", "secret", "busy", "huge", "away", "old", "missing"]


class Site:
    def __init__(self):
        self.items = {
            "1": "Kettle",
            "2": "Teapot",
            "3": "Trivet",
            "busy": "Busy",
            "hidden": "Hidden",
            "mapped": "Mapped",
        }
        self.listed, self.robots, self.log, self.faults = ["1", "2"], "User-agent: *\nDisallow: /item/secret\n", [], {}

    def asked(self, path):
        return [entry for entry in self.log if entry[0] == path]

    def page(self, path, number):
        if path in ("/list", "/endless", "/echo"):
            names = {"/endless": [], "/echo": ["1"]}.get(path, [self.listed, ["3"], []][min(number, 3) - 1])
            rows = "".join(f"<li><a href=/item/{n}>{self.items.get(n[0], 'x')[:5]}</a>" for n in names)
            rows += f"<li><a href=/x/n{number}>n</a>" * (path == "/endless")
            return f"<ul>{rows}</ul><a class=more href='?page={number + 1}'>More</a><a href=/item/hidden>h</a>"
        if path == "/story":
            onward = f"<link rel=next href='?page={number + 1}'>" * (number < 3)
            return f"{onward}<h1>Tea</h1><article><p>Part {number}.</article>"
        if path == "/item/js":
            script = "fetch('/item/1').then(r => r.text()).then(t => document.body.innerHTML = t)"
            return f"<body><script>{script}</script>"
        name = self.items.get(path.removeprefix("/item/"))
        return (
            "x" * 200_000 if path == "/item/huge" else name and f"<meta charset=utf-8><h1>{name}</h1><p class=price>€5"
        )

    def __call__(self, request):
        parts = urlsplit(request.path)
        self.log.append((path := parts.path, time.monotonic(), request.headers))
        moves = {"/item/loop": "/item/pool", "/item/pool": "/item/loop", "/item/old": "/item/2"}
        moves["/item/away"] = f"http://127.0.0.2:{request.server.server_port}/item/1"
        if path in moves:
            return 302, {"Location": moves[path]}, ""
        if path in self.faults or (path == "/item/busy" and len(self.asked(path)) == 1):
            return self.faults.get(path, 429), {"Retry-After": "1"}, ""
        if path == "/robots.txt":
            return 200, {}, self.robots + f"Sitemap: {self.url}/map.xml.gz\n"
        if path == "/map.xml.gz":
            return 200, {}, gzip.compress(f"<urlset><url><loc>{self.url}/item/mapped</loc></url></urlset>".encode())
        if not (body := self.page(path, int(parse_qs(parts.query).get("page", ["1"])[0]))):
            return 404, {}, ""
        tag = md5(body.encode()).hexdigest()
        return (304, {}, "") if request.headers["If-None-Match"] == tag else (200, {"ETag": tag}, body)


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with serving(site := Site()) as site.url:
        (tmp_path / "t.yaml").write_text(TEMPLATE.replace("HOST", site.url))
        yield site


def run(*arguments, before=""):
    code = f"{before}\nfrom registry.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, encoding="utf-8", timeout=200)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def crawl(site, path, *options, **how):
    done = run("crawl", site.url + path, "--template", "t.yaml", *options, **how)
    done.results = [json.loads(line) for line in done.stdout.splitlines()]
    done.paths = [result.get("url", "").removeprefix(site.url) for result in done.results]
    return done


def test_every_trap_ends(site):
    site.listed += TRAPS
    done = crawl(site, "/list", "--max-bytes", "100000", "--warc", "a.warc.gz", "-H", "X-Key: k", "--cookie", "a=b")
    errors = {
        path: r["problems"][0]["message"] for path, r in zip(done.paths, done.results, strict=True) if r["problems"]
    }
    good = [path.partition("?ref")[0] for path in done.paths if path not in errors]
    assert sorted(good) == ["/item/1", "/item/2", "/item/3", "/item/busy", "/list", "/list?page=2"]
    causes = {"/item/loop": "redirects", "/item/huge": "--max-bytes", "/item/away": "hosts", "/item/missing": "404"}
    assert [path for path, cause in causes.items() if cause not in errors[path]] == []
    assert (done.returncode, site.asked("/item/secret"), len(site.asked("/list"))) == (1, [], 3)
    (_, first, headers), (_, second, _) = site.asked("/item/busy")
    assert (second - first >= 1, headers["X-Key"], headers["Cookie"]) == (True, "k", "a=b")
    again = [json.loads(line) for line in run("batch", "a.warc.gz", "--template", "t.yaml").stdout.splitlines()]
    assert [r["entities"] for r in again] == [result["entities"] for result in done.results if result["template"]]


def test_endless_pages_end(site):
    done = crawl(site, "/endless", f"{site.url}/echo", "--max-next", "5")
    assert (len(site.asked("/endless")), len(site.asked("/echo")), "--max-next 5" in done.stderr) == (6, 2, True)
    assert len(crawl(site, "/endless", "--max-pages", "3").results) == 3


def test_sitemaps_links_and_crawl_delay(site):
    site.robots += "Crawl-delay: 0.3\n"
    assert {"/item/mapped", "/item/hidden"} < set(crawl(site, "/list", "--sitemaps", "--follow-links").paths)
    assert site.log[-1][1] - site.log[0][1] > 0.29 * (len(site.log) - 1)


def test_a_list_and_its_detail_pages_give_one_record(site):
    done = crawl(site, "/list", "--to", "records")
    kettle = done.results[0]
    assert (len(done.results), kettle["name"], kettle["price"]["amount"]) == (3, "Kettle", 5)
    assert kettle["@sources"]["id"] == [f"{site.url}/item/1", f"{site.url}/list"]
    assert kettle["@conflicts"] == {"name": [{"value": "Kettl", "source": f"{site.url}/list"}]}
    assert 'name is "Kettle" on' in done.stderr


def test_an_article_in_parts_is_one_document(site):
    first, second, _ = crawl(site, "/story", "--include", "iml,text").results
    assert (first["text"], first["iml"].count("<body>")) == ("Part 1.\n\nPart 2.\n\nPart 3.", 1)
    assert (second["continues"], second["iml"]) == (first["url"], None)


PUBLIC = """
from registry.net import addresses
addresses.resolve = lambda host: {"public.test": ["127.0.0.1"], "in.public.test": ["127.0.0.2"]}.get(host, [])
addresses.is_private = lambda address: address != "127.0.0.1"
"""


def test_a_public_site_cannot_lead_to_a_private_address(site, tmp_path):
    site.url = site.url.replace("127.0.0.1", "public.test")
    inside = site.url.replace("public", "in.public")
    site.page = lambda *_: f"<li><a href={inside}/item/1>In</a>"
    (tmp_path / "t.yaml").write_text(TEMPLATE.replace("HOST", repr(site.url.replace("http://", "*."))))
    _, refused = crawl(site, "/list", before=PUBLIC).results
    assert "a public site leads here to a private address" in refused["problems"][0]["message"]


def test_parse_refuses_such_a_redirect_too(site, icdl, monkeypatch):
    monkeypatch.setattr("registry.net.addresses.is_private", lambda address: address != "127.0.0.1")
    assert "to a private address" in icdl("parse", f"{site.url}/item/away").err


def test_a_bad_certificate_is_refused(site):
    subject = ["-subj", "/CN=x", "-keyout", "k.pem", "-out", "c.pem"]
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject], check=True, capture_output=True
    )
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain("c.pem", "k.pem")
    with serving(site, context) as site.url:
        assert "certificate" in crawl(site, "/list").stdout.lower()
    assert site.log == []


def test_requests_go_through_the_proxy(site):
    proxy, site.url = site.url, "http://behind.test"
    done = crawl(site, "/item/1", "--proxy", proxy, before=PUBLIC)
    assert (done.results[0]["text"], site.log[-1][2]["Host"]) == ("Kettle\n\n€5", "behind.test")


def test_a_killed_crawl_resumes(site):
    site.items |= {str(n): f"No {n}" for n in range(10, 70)}
    site.listed = [str(n) for n in range(10, 70)]
    command = [program("icdl"), "crawl", f"{site.url}/list", "--template", "t.yaml", "--delay", "0.03"]
    with subprocess.Popen(command) as process:
        wait_until(lambda: len(site.log) > 40)
        process.kill()
    paths = crawl(site, "/list", "--resume").paths
    assert sorted(path for path in paths if "item" in path) == sorted(f"/item/{n}" for n in [3, *site.listed])
    assert sum(count - 1 for path, count in Counter(entry[0] for entry in site.log).items() if "item" in path) < 20


def test_refresh_reports_each_change_and_updates_the_store(site):
    def names():
        query = "SELECT ?n { GRAPH ?g { ?i ?p ?n } FILTER(CONTAINS(STR(?g), 'item/') && STRENDS(STR(?p), '.name')) }"
        return sorted(run("query", query, "--store", "s", "--to", "csv").stdout.split()[1:])

    assert (crawl(site, "/list", "--store", "s").results, names()) == ([], ["Kettle", "Teapot", "Trivet"])
    assert run("refresh").stdout == ""
    site.items |= {"1": "Kettle2", "4": "Urn"}
    site.listed[site.listed.index("2")] = "4"
    site.faults = {"/item/2": 410, "/item/3": 403}
    done = run("refresh", "--to", "jsonl")
    found = {c["url"].removeprefix(site.url): c for c in map(json.loads, done.stdout.splitlines())}
    kinds = {"/list": "changed", "/item/1": "changed", "/item/2": "gone", "/item/3": "failed", "/item/4": "new"}

    assert {path: change["change"] for path, change in found.items()} == kinds
    assert found["/item/1"]["fields"] == {"item.name": ['was "Kettle", now "Kettle2"']}
    assert (done.returncode, names(), bool(site.asked("/item/1")[-1][2]["If-None-Match"])) == (
        1,
        ["Kettle2", "Trivet", "Urn"],
        True,
    )


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_rendering(site):
    assert run("parse", f"{site.url}/item/js", "--template", "t.yaml").returncode == 1
    parsed = json.loads(run("parse", f"{site.url}/item/js", "--template", "t.yaml", "--render").stdout)
    assert parsed["entities"][0]["name"] == "Kettle"
    assert crawl(site, "/item/js", "--render").results == [parsed]
