"""Many hosts at once, and redirects that leave a host or never end."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest
from servers import serving, wait_until

from icdl import Registry
from registry import Access, Limits
from registry.authoring.site import SiteSampler
from registry.catalog.catalog import Catalog
from registry.errors import StoppedError
from registry.progress import Reporter
from registry.runs.scheduler import Scheduler

TEMPLATE = """
host: "*"
concepts: {item: {has: [name]}}
templates:
  List: {urls: /all, tags: [{item.name: h1}, {block: li, tags: [{css: a, reference: Item, content: External Link}]}]}
  Item: {urls: "/item/(item.id[0-9]+)", tags: [{item.name: h1}]}
"""


class Shops:
    """Serves any number of hosts. `special` answers for some paths, and `hold` is called during each item's request."""

    def __init__(self, stack):
        self.stack, self.items, self.special, self.hold = stack, 6, {}, lambda site: None
        self.log, self.now, self.most, self.lock = [], Counter(), Counter(), threading.Lock()

    def open(self):
        return self.stack.enter_context(serving(self))

    def paths(self, site):
        return [path for host, path, *_ in self.log if host == site]

    def __call__(self, request):
        site, path = f"http://{request.headers['Host']}", request.path
        self.log.append((site, path, request.headers, time.monotonic()))
        if special := self.special.get(site + path):
            return special() if callable(special) else special
        if path == "/all":
            return 200, {}, f"<h1>{site}</h1>" + "".join(f"<li><a href=/item/{n}>x</a>" for n in range(self.items))
        if not path.startswith("/item/"):
            return 404, {}, ""
        with self.lock:
            self.now.update([site, "all"])
            self.most |= self.now
        self.hold(site)
        with self.lock:
            self.now.subtract([site, "all"])
        return 200, {}, f"<h1>{site}{path}</h1>"


@pytest.fixture
def shops(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("registry.net.politeness.FIRST_WAIT", 0.01)
    Path("t.yaml").write_text(TEMPLATE)
    with ExitStack() as stack:
        yield Shops(stack)


def registry(**options):
    return Registry.from_templates("t.yaml", **options)


def run(command, sites, shops, **options):
    if command == "crawl":
        return list(registry().crawl(*(f"{site}/all" for site in sites), **options))
    return list(registry().batch(*(f"{site}/item/{n}" for site in sites for n in range(shops.items)), **options))


@pytest.mark.parametrize("command", ["crawl", "batch"])
def test_a_host_that_hangs_holds_up_no_other(shops, command):
    slow, quick, shops.items = shops.open(), shops.open(), 50

    def hold(site):
        if site == slow:
            wait_until(lambda: sum("item" in path for path in shops.paths(quick)) == 50, 25)

    shops.hold = hold
    results = run(command, [slow, quick], shops)
    assert [result.url for result in results if not result.ok] == []
    assert sum("item" in path for path in shops.paths(slow)) == 50  # none had to be tried again
    if command == "batch":
        assert [result.url for result in results] == [f"{site}/item/{n}" for site in (slow, quick) for n in range(50)]


@pytest.mark.parametrize("command", ["crawl", "batch"])
def test_both_limits_are_reached_and_kept(shops, command):
    sites = [shops.open() for _ in range(3)]
    shops.hold = lambda _: (wait_until(lambda: shops.most["all"] >= 5, 25), time.sleep(0.02))
    assert all(result.ok for result in run(command, sites, shops, concurrency=2, connections=5))
    assert (shops.most["all"], max(shops.most[site] for site in sites)) == (5, 2)


def test_a_host_that_asks_for_a_pause_takes_no_connection(shops):
    busy, quick = shops.open(), shops.open()
    answers = iter([(429, {"Retry-After": "1"}, ""), (404, {}, "")])
    shops.special[f"{busy}/item/0"] = lambda: next(answers)
    run("batch", [busy, quick], shops, connections=1)
    times = [entry[3] for entry in shops.log if entry[0] == busy]
    assert (times[1] - times[0] >= 1, len(times), shops.log[1][0]) == (True, 7, quick)


def test_a_host_that_has_stopped_answering_is_given_up(shops, monkeypatch):
    monkeypatch.setattr("registry.net.politeness.LONGEST_SILENCE", 0)
    site, shops.items, shops.hold = shops.open(), 60, lambda _: 1 / 0
    last = run("crawl", [site], shops, concurrency=1)[-1]
    assert "not asked for, as the server has stopped answering" in last.problems[0].message


def test_a_start_url_leads_to_another_host_without_the_secrets(shops):
    old, new, third = shops.open(), shops.open(), shops.open()
    shops.special[f"{old}/"] = 301, {"Location": f"{new}/all"}, ""
    shops.special[f"{new}/item/0"] = 302, {"Location": f"{third}/item/0"}, ""
    shops.special[f"{new}/item/1"] = 403, {}, ""
    shops.special[f"{new}/robots.txt"] = 200, {}, "User-agent: *\nDisallow: /item/2"
    own = registry(access=Access(headers={"X-Key": "k"}, cookies={"a": "b"}))
    crawl = own.crawl(old)
    assert crawl.statuses == {"moved": 1, "done": 4, "failed": 2, "skipped": 1}
    assert "gets no headers or cookies" in crawl.summary.problems[0].message
    del shops.special[f"{new}/item/1"]
    assert own.crawl(old, resume=True).statuses["done"] == own.refresh().counts["unchanged"] == 5
    assert {site for site, _, headers, _ in shops.log if headers["X-Key"] or headers["Cookie"]} == {old}
    assert shops.paths(third) == []


@pytest.mark.parametrize("request_key", ["", ", request: {form: {a: b}}"])
def test_a_redirect_to_a_one_time_address_ends(shops, request_key):
    Path("t.yaml").write_text(TEMPLATE.replace('+)", tags', f'+)"{request_key}, tags'))
    numbers, fresh = count(1), set()

    def answer(request):
        if request.path == "/robots.txt" or request.path in fresh:
            fresh.discard(request.path)
            return 200, {}, "<h1>Kettle</h1>"
        fresh.add(path := f"/item/{next(numbers)}")
        return 302, {"Location": path}, ""

    with serving(answer) as site:
        crawl = registry().crawl(f"{site}/item/0", max_pages=3)
    # A page that has to be posted for can't be had that way.
    assert crawl.statuses == ({"moved": 5, "skipped": 1} if request_key else {"moved": 1, "done": 1})


def test_a_passing_fault_of_the_dns_costs_no_page(shops, monkeypatch):
    answers = iter([[]])
    monkeypatch.setattr("registry.net.addresses.resolve", lambda host: next(answers, ["127.0.0.1"]))
    assert registry().crawl(shops.open().replace("127.0.0.1", "shop.test") + "/all").statuses == {"done": 7}


@pytest.mark.parametrize("location", ["/robots.txt", "mailto:a@shop.example"])
def test_a_robots_txt_that_leads_nowhere_forbids_nothing(shops, location):
    shops.special[f"{(site := shops.open())}/robots.txt"] = 302, {"Location": location}, ""
    assert registry().crawl(f"{site}/all").statuses == {"done": 7}


def test_sitemaps_may_be_on_another_host_but_their_pages_may_not(shops):
    old, site, cdn = shops.open(), shops.open(), shops.open()
    shops.special[f"{old}/"] = 301, {"Location": f"{site}/item/1"}, ""
    shops.special[f"{site}/robots.txt"] = 200, {}, f"Sitemap: {cdn}/map"
    shops.special[f"{cdn}/map"] = 200, {}, f"{site}/item/77\n{cdn}/item/78"
    crawl = registry(access=Access(headers={"X-Key": "k"})).crawl(old, sitemaps=True)
    assert [result.url for result in crawl] == [f"{site}/item/1", f"{site}/item/77"]
    assert not any(headers["X-Key"] for host, _, headers, _ in shops.log if host == cdn)


def test_crawls_share_a_scheduler_and_one_is_stopped_alone(shops, monkeypatch):
    stuck, shared, own = shops.open(), shops.open(), threading.local()
    released, usual = threading.Event(), Registry._context  # noqa: SLF001
    shops.hold = lambda site: released.wait(60) if site == stuck else time.sleep(0.02)
    monkeypatch.setattr(Registry, "_context", lambda *given: usual(*given)._replace(scheduler=own.scheduler))

    def crawl(site, field, scheduler, **options):
        own.scheduler = scheduler
        Path(f"{field}.yaml").write_text(TEMPLATE.replace("name", field))
        return Registry.from_templates(f"{field}.yaml").crawl(f"{site}/all", state=field, concurrency=1, **options)

    with Scheduler(workers=1) as scheduler, ThreadPoolExecutor(3) as threads:
        stopped = threads.submit(crawl, stuck, "label", branch := scheduler.branch())
        others = {field: threads.submit(crawl, shared, field, scheduler) for field in ("name", "title")}
        wait_until(lambda: shops.now[stuck])
        branch.stop()
        assert isinstance(stopped.exception(), StoppedError)
        released.set()
        for field, other in others.items():
            assert [field in result.entities[0] for result in other.result()] == [True] * 7
        assert crawl(stuck, "label", scheduler, resume=True).statuses == {"done": 7}
    assert (shops.most[shared], shops.paths(stuck).count("/all")) == (1, 1)


def test_a_sample_for_learning_is_fetched_side_by_side_where_the_start_url_leads(shops):
    old, new, shops.items = shops.open(), shops.open(), 30
    shops.special[f"{old}/"] = 301, {"Location": f"{new}/all"}, ""
    shops.hold = lambda _: wait_until(lambda: shops.most[new] >= 4, 25)
    pages = SiteSampler(Catalog.of_files(["t.yaml"], Limits()), Access(), Reporter(), size=10).pages(old)
    assert (len(pages), shops.most[new], len(shops.paths(new))) == (10, 4, 11)


def test_a_sitemap_that_hangs_holds_up_no_other_site(shops):
    slow, quick = shops.open(), shops.open()
    shops.special[f"{quick}/sitemap.xml"] = 200, {}, f"<urlset><url><loc>{quick}/item/2</loc></url><url>"
    shops.special[f"{slow}/sitemap.xml"] = lambda: (
        wait_until(lambda: "/item/2" in shops.paths(quick), 25) or (200, {}, f"{slow}/item/2")
    )
    crawl = registry().crawl(f"{slow}/item/1", f"{quick}/item/1", sitemaps=True)
    assert (crawl.statuses, [problem.code for problem in crawl.summary.problems]) == ({"done": 4}, ["sitemap"])
