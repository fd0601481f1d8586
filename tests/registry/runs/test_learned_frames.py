"""`--learn` on batches and crawls."""

import asyncio
import json
import random
from functools import partial

import pytest
from made_up_archives import record
from made_up_manual import FRAME_WORDS, manual_page, prose
from servers import serving

from pml.errors import InputError
from registry import AsyncRegistry, Registry
from registry.runs.batch import checkpoint


def has_frame(text):
    return any(word in text for word in FRAME_WORDS)


@pytest.fixture
def manifest(tmp_path):
    """Two hosts with pages enough and one without, in mixed order."""

    def write(seed):
        rows = []
        for host, count in (("a", 24), ("b", 6), ("few", 3)):
            for number in range(count):
                (path := tmp_path / f"{host}{number}.html").write_text(manual_page(number))
                rows.append(json.dumps({"url": f"https://{host}.example/{number}.html", "path": str(path)}))
        random.Random(seed).shuffle(rows)
        (listed := tmp_path / "pages.jsonl").write_text("\n".join(rows))
        return listed

    return write


def texts(results):
    return {result.url: result.to_dict()["text"] for result in results}


def test_each_host_with_pages_enough_loses_its_frame_whatever_the_order_and_the_workers(manifest):
    found = texts(Registry().batch(manifest(1), learn=True, workers=1))
    assert {url for url, text in found.items() if has_frame(text)} == {
        f"https://few.example/{n}.html" for n in range(3)
    }
    assert all(prose(int(url.rpartition("/")[2][:-5])) in text and "Parameters" in text for url, text in found.items())
    assert texts(Registry().batch(manifest(2), learn=True, workers=2)) == found


def test_standard_input_is_read_once(icdl, manifest):
    done = icdl("batch", "-", "--learn", "-j1", stdin=manifest(1).read_bytes())
    assert [has_frame(json.loads(line)["text"]) for line in done.out.splitlines()].count(False) == 30


def test_a_host_with_a_template_is_left_to_it(manifest, tmp_path):
    (file := tmp_path / "t.yaml").write_text("host: b.example\ntemplates: {T: {urls: /0.html, tags: [Content: pre]}}")
    found = texts(Registry.from_templates(file).batch(manifest(1), include="text", learn=True, workers=1))
    assert found["https://b.example/0.html"] == "tide read 0"
    assert (has_frame(found["https://b.example/1.html"]), has_frame(found["https://a.example/1.html"])) == (True, False)


@pytest.fixture
def site():
    """The address of a manual of 30 pages, and the paths that were asked for."""
    asked, links = [], " ".join(f"<a href=/{number}.html>{number}</a>" for number in range(30))

    def answer(request):
        asked.append(request.path)
        if not (number := request.path[1:].removesuffix(".html")).isdecimal():
            return 404, {}, b""
        return 200, {"Content-Type": "text/html"}, manual_page(int(number), links * (number == "0")).encode()

    with serving(answer) as address:
        yield address, asked


def test_a_crawl_learns_first_and_a_refresh_keeps_what_it_learned(site, tmp_path):
    (address, asked), registry, state = site, Registry(), tmp_path / "state"
    crawl = registry.crawl(f"{address}/0.html", follow_links=True, learn=True, state=state)
    assert [has_frame(text) for text in texts(crawl).values()] == [False] * 30
    asked.clear()
    assert registry.refresh(state=state).ok
    assert [has_frame(text) for text in texts(crawl).values()] == [False] * 30
    assert asked.count("/1.html") == 1


def test_a_batch_of_addresses_fetches_its_sample(site):
    found = texts(Registry().batch(*(f"{site[0]}/{number}.html" for number in range(1, 7)), learn=True, workers=1))
    assert [has_frame(text) for text in found.values()] == [False] * 6
    assert sorted(site[1]) == [f"/{number}.html" for number in range(1, 7)]


@pytest.fixture
def archive(tmp_path):
    """Two hosts in mixed order."""

    def write(seed):
        urls = [(f"https://{host}.example/{number}.html", number) for host in "ab" for number in range(22)]
        random.Random(seed).shuffle(urls)
        records = (record(url, manual_page(number).encode(), "Content-Type: text/html\r\n") for url, number in urls)
        (path := tmp_path / f"{seed}.warc").write_bytes(b"".join(records))
        return path

    return write


def test_an_archive_gives_the_same_in_any_order_with_any_workers(archive):
    first, *others = (texts(Registry().batch(archive(count), learn=True, workers=count)) for count in (1, 2, 3))
    assert [has_frame(text) for text in first.values()] == [False] * 44
    assert others == [first, first]


def stop_after(count):
    def stop(progress):
        if progress.done == count:
            raise KeyboardInterrupt

    return stop


def test_a_stopped_batch_is_resumed_only_with_the_same_learning(archive, tmp_path, monkeypatch):
    def run(name, learn=True, progress=None, resume=False):
        Registry().batch(source, learn=learn, workers=1, progress=progress).write(tmp_path / name, resume=resume)
        return (tmp_path / name).read_bytes()

    source = archive(1)
    monkeypatch.setattr(checkpoint, "SECONDS_BETWEEN_SAVES", -1)
    with pytest.raises(KeyboardInterrupt):
        run("stopped.jsonl", progress=stop_after(30))
    with pytest.raises(InputError, match="other sources or options"):
        run("stopped.jsonl", learn=False, resume=True)
    assert (resumed := run("stopped.jsonl", resume=True)) == run("whole.jsonl")
    assert not has_frame(resumed.decode())


def test_a_crawl_asks_for_each_sampled_page_once(site, tmp_path):
    address, asked = site
    assert Registry().crawl(f"{address}/0.html", follow_links=True, learn=True, state=tmp_path / "state").ok
    assert sorted(path for path in asked if path.endswith(".html")) == sorted(f"/{n}.html" for n in range(30))


def test_a_crawl_still_gets_the_cookie_that_a_sampled_page_sets(tmp_path):
    def answer(request):
        headers, links = {"Content-Type": "text/html"}, "".join(f"<a href=/{n}>{n}</a> " for n in range(1, 25))
        if request.path == "/0":
            return 200, headers | {"Set-Cookie": "visit=1"}, manual_page(0, links).encode()
        if request.path[1:].isdecimal() and request.headers.get("Cookie") == "visit=1":
            return 200, headers, manual_page(int(request.path[1:])).encode()
        return 404, {}, b""

    with serving(answer) as address:
        crawl = Registry().crawl(f"{address}/0", follow_links=True, learn=True, state=tmp_path / "state")
    assert crawl.statuses["done"] == 25


@pytest.mark.parametrize("learn", [True, False])
def test_a_stopped_crawl_is_resumed_only_with_the_same_learning(site, tmp_path, learn):
    crawl = partial(Registry().crawl, f"{site[0]}/0.html", follow_links=True, state=tmp_path / "state")
    with pytest.raises(KeyboardInterrupt):
        crawl(learn=learn, progress=stop_after(10))
    with pytest.raises(InputError, match="other URLs or options"):
        crawl(learn=not learn, resume=True)
    assert [has_frame(text) for text in texts(crawl(learn=learn, resume=True)).values()] == [not learn] * 30


def test_an_asynchronous_crawl_yields_each_page_once_and_not_its_sample(site, tmp_path):
    async def results():
        crawl = AsyncRegistry().crawl(f"{site[0]}/0.html", follow_links=True, learn=True, state=tmp_path / "state")
        return [result async for result in crawl]

    assert [has_frame(result.to_dict()["text"]) for result in asyncio.run(results())] == [False] * 30
