"""What saved pages can't show: a site that is fetched and crawled, and the server behind TLS. All is on loopback."""

import json
import ssl
import subprocess
from threading import Event

import httpx
import pytest
from playwright.sync_api import expect
from servers import program, serving
from shop import url
from workbench import RunningWorkbench, saved

PAGES, PER_PAGE = 3, 3
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>'


def worded_pager(number):
    previous = f"<a class=step href=/list?page={number - 1}><span>Previous</span></a>" * (number > 1)
    return previous + f"<a class=step href=/list?page={number + 1}><span>Next</span></a>" * (number < PAGES)


def numbered_pager(number):
    pages = range(1, PAGES + 1)
    return " ".join(f"<b>{n}</b>" if n == number else f"<a href=/list?page={n}><span>{n}</span></a>" for n in pages)


def shop_site(assets, pager):
    def answer(request):
        head = f"<meta charset=utf-8><link rel=stylesheet href={assets}/site.css><nav><a href=/list>Shop</a></nav>"
        if request.path.startswith("/item/"):
            name = f"Pot {request.path.rpartition('/')[2]}"
            return 200, {}, f"{head}<h1>{name}</h1><img class=photo src={assets}/pot.svg><p class=about>A good {name}"
        if not request.path.startswith("/list"):
            return 404, {}, ""
        number = int(request.path.partition("=")[2] or 1)
        items = range((number - 1) * PER_PAGE, number * PER_PAGE)
        rows = "".join(f"<li class=pot><a href=/item/{n}>Pot {n}</a> <span class=price>€{n}.50</span>" for n in items)
        return 200, {}, f"{head}<ul>{rows}</ul><div class=pager>{pager(number)}</div>"

    return answer


def asset(request):
    if request.path.endswith(".css"):
        return 200, {"Content-Type": "text/css"}, "h1 { color: rgb(200, 0, 0) }"
    return 200, {"Content-Type": "image/svg+xml"}, PICTURE


@pytest.mark.parametrize(("pager", "next_text"), [(worded_pager, "Next"), (numbered_pager, "2")])
def test_a_paginated_site_is_finished_by_pointing_and_crawled(bench, icdl, pager, next_text):
    with serving(asset) as assets, serving(shop_site(assets, pager)) as site:
        bench.page.check("#styled")
        bench.open(f"{site}/list")
        bench.pick_records("Pot 0", "Pot 1")
        bench.add("€1.50")
        bench.point(next_text)
        bench.press("Next page")
        bench.shows("#links", f"{site}/list?page=2")
        bench.point("Pot 2")
        bench.press("Open it, to make its template")
        expect(bench.frame().locator("h1")).to_have_css("color", "rgb(200, 0, 0)")
        expect(bench.frame().locator("img")).to_have_js_property("naturalWidth", 40)
        bench.add("Pot 2")
        bench.point("Pot 0", sample=0)
        bench.press("Follow it to Item")
        bench.shows("#links", "3 links to Item")
        bench.press(f"{site}/list?page=2")
        bench.shows("#links", f"{site}/list?page=3")
        bench.press("Save")
        bench.shows("#status", "3 pages became tests")
        crawl = subprocess.run([program("icdl"), "crawl", f"{site}/list"], capture_output=True, text=True, check=True)
    entities = [entity for line in crawl.stdout.splitlines() for entity in json.loads(line)["entities"]]
    assert sorted(e["title"] for e in entities if e["@type"] == "item") == [f"Pot {n}" for n in range(PAGES * PER_PAGE)]


def test_a_slow_site_holds_up_nothing_and_can_be_given_up(bench):
    answered = Event()
    with serving(lambda _: answered.wait(60) and (200, {}, "<p>late")) as site:
        bench.open(url(7), saved("item-7.html"))
        bench.add("Blue kettle")
        bench.page.fill("#url", site)
        for name in ("Open", "Save"):
            bench.button(name).click()
        expect(bench["#status"]).to_contain_text("1 page became a test")
        bench.press("Stop")
        answered.set()
    expect(bench[".sample"]).to_have_count(1)


def test_behind_a_tls_proxy_with_a_token(new_tab, tmp_path):
    key, certificate, token = tmp_path / "key.pem", tmp_path / "cert.pem", "a+long/secret+token=="
    options = ["-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run(["openssl", "req", "-x509", *options], check=True, capture_output=True)
    (tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(certificate, key)

    def forward(request):
        headers = dict(request.headers) | {"X-Forwarded-Proto": "https"}
        sent = httpx.Request(request.command, behind.url + request.path, headers=headers, content=request.body)
        answer = transport.handle_request(sent)
        return answer.status_code, {name.title(): value for name, value in answer.headers.items()}, answer.read()

    with RunningWorkbench(tmp_path, ICDL_TOKEN=token) as behind, httpx.HTTPTransport() as transport:
        with serving(forward, tls) as proxy:
            bench = new_tab(f"{proxy}/?token={token}")
            bench.open(url(7), saved("item-7.html"))
            bench.add("Blue kettle")
            bench.press("Save")
            bench.shows("#status", "1 page became a test")
            assert "token" not in bench.page.url
            assert [cookie["secure"] for cookie in bench.page.context.cookies()] == [True]
        assert httpx.get(f"{behind.url}/workbench/listing").status_code == 401
