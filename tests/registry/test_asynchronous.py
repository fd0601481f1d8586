import asyncio
import inspect
import pickle
import shutil
import threading
from contextlib import contextmanager
from decimal import Decimal

import pytest
from pydantic import BaseModel
from servers import serving
from shop import TEMPLATE, item, url, write_shop

from icdl import Access, AsyncRegistry, InputError, PageError, Registry

START, PAGES = "http://shop.example/items", 6


class Item(BaseModel):
    id: str


@contextmanager
def shop(hanging=()):
    """Gives a registry, the paths asked for, and an event that lets the `hanging` ones be answered."""
    asked, released = [], threading.Event()

    def answer(request):
        asked.append(path := request.path.removeprefix("http://shop.example"))
        if path in hanging:
            released.wait(120)
        if path == "/items":
            return 200, {}, "".join(f'<li class=product><a href="/item/{n}">Kettle {n}</a>' for n in range(PAGES))
        return (200, {}, item(path[6:])) if path.startswith("/item/") else (404, {}, "")

    with serving(answer) as proxy:
        try:
            yield AsyncRegistry.from_templates(TEMPLATE, access=Access(proxy=proxy)), asked, released
        finally:
            released.set()


def test_it_has_every_call_with_its_signature():
    for name, call in vars(Registry).items():
        if inspect.isfunction(call) and name[0] != "_":
            assert inspect.signature(getattr(AsyncRegistry, name)) == inspect.signature(call)
            assert inspect.iscoroutinefunction(getattr(AsyncRegistry, name)) or name in ("batch", "crawl")
    assert inspect.signature(AsyncRegistry) == inspect.signature(Registry)


def test_pages_are_fetched_side_by_side():
    async def main(registry, released):
        slow = asyncio.create_task(registry.parse("http://shop.example/item/1"))
        assert (await registry.parse("http://shop.example/item/2")).items(Item) == [Item(id="2")]
        assert not slow.done()
        released.set()
        assert (await slow).ok
        with pytest.raises(PageError, match="404"):
            await registry.parse("http://shop.example/gone")

    with shop(["/item/1"]) as (registry, _, released):
        asyncio.run(main(pickle.loads(pickle.dumps(registry)), released))


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_rendering_in_a_coroutine():
    page = "<h1></h1><script>document.querySelector('h1').textContent = 'Made by a script'</script>"

    async def main():
        awaited = await AsyncRegistry.from_templates(TEMPLATE).parse(url(1), page, render=True)
        return awaited, Registry.from_templates(TEMPLATE).parse(url(1), page, render=True)

    assert [result.entities[0]["name"] for result in asyncio.run(main())] == ["Made by a script"] * 2


@pytest.mark.parametrize("how", ["cancel", "with", "break"])
def test_a_crawl_yields_as_it_goes_and_is_resumed_after_a_stop(tmp_path, how):
    keywords = {"state": tmp_path / "s.sqlite"}

    async def take(crawl, results, enough=None):
        async for result in crawl:
            results.append(result.url)
            if len(results) == PAGES:
                if not enough:
                    break
                enough.set()

    async def main(registry, released):
        first, crawl = [], registry.crawl(START, **keywords)
        if how == "cancel":
            task = asyncio.create_task(take(crawl, first, enough := asyncio.Event()))
            task.add_done_callback(lambda _: enough.set())
            await enough.wait()
            task.cancel()
            with pytest.raises(asyncio.CancelledError):
                await task
        elif how == "with":
            async with crawl:
                await take(crawl, first)
        else:
            await take(crawl, first)
        if how != "break":
            assert not [thread.name for thread in threading.enumerate() if thread.name == "icdl network"]
        with pytest.raises(InputError, match="hasn't ended"):
            await crawl
        released.set()
        again = registry.crawl(START, resume=True, **keywords)
        return first, [result.url async for result in again], await again

    with shop(["/item/2"]) as (registry, asked, released):
        first, second, finished = asyncio.run(main(registry, released))
    assert first[0] == START and sorted(second) == sorted([*first, "http://shop.example/item/2"])
    assert (finished.ok, finished.statuses) == (True, {"done": PAGES + 1})
    assert [asked.count(f"/item/{n}") for n in range(PAGES)] == [1, 1, 2, 1, 1, 1]
    assert len(list(finished.items(Item))) == 2 * PAGES


def test_an_awaited_crawl_is_cancelled_while_it_waits(tmp_path):
    async def main(registry, asked, released):
        task = asyncio.create_task(registry.crawl(START, state=tmp_path / "s.sqlite"))
        while "/items" not in asked and not task.done():
            await asyncio.sleep(0.01)
        task.cancel()
        await asyncio.wait([task])
        released.set()
        return task.cancelled(), await registry.crawl(START, state=tmp_path / "s.sqlite", resume=True)

    with shop(["/items"]) as own:
        was_cancelled, finished = asyncio.run(main(*own))
    assert was_cancelled and finished.statuses == {"done": PAGES + 1}


def test_a_crawls_error_reaches_the_loop():
    async def main():
        return [result async for result in AsyncRegistry.from_templates(TEMPLATE).crawl(START, to="parqet")]

    with pytest.raises(InputError, match="parqet"):
        asyncio.run(main())


def test_batches_and_queries(tmp_path):
    pages, store = write_shop(tmp_path / "s", 40), tmp_path / "store"

    async def main():
        async with AsyncRegistry.from_templates(TEMPLATE) as registry:
            assert [result.url async for result in await registry.batch(pages, workers=1)] == [*map(url, range(40))]
            async with registry.batch(pages, workers=1) as batch:
                assert await anext(batch.items(Item)) == Item(id="0")
            assert batch.summary.pages < 40
            assert (await registry.batch(pages, workers=1).write(tmp_path / "r.jsonl")).pages == 40
            await registry.export(pages, store=store, workers=1)
            rows = await registry.query("SELECT ?p ?none { ?o schema:price ?p } ORDER BY ?p LIMIT 1", store=store)
            assert list(rows) == [{"p": Decimal("0.5"), "none": None}]
            assert await registry.query("ASK { ?o schema:price ?p }", store=store)
            assert len(list(await registry.query("CONSTRUCT WHERE { ?o schema:price ?p }", store=store))) == 40

    asyncio.run(main())
