"""Whole catalogues from their home pages: each item once, from under twice as many requests as there are pages."""

import json
from contextlib import suppress

import pytest
from catalogues import BootShop, CollectionShop, FacetShop, JobBoard, RecipeBlog, ScriptShop, cards
from servers import serving

from registry import Registry


def names(records):
    return sorted(record.get("name") or record["title"] for record in records)


@pytest.mark.parametrize("shape", [CollectionShop, JobBoard, ScriptShop, RecipeBlog, BootShop])
def test_each_item_is_one_record(shape):
    with serving(site := shape()) as url:
        crawl = Registry().crawl(url, auto=True, max_pages=300)
    assert (names(crawl.records()), crawl.ok) == (sorted(site.names), True)
    assert len(site.asked) < 2 * site.size


@pytest.mark.parametrize("way", ["--auto", "--auto --follow-links", "--template t.yaml"])
def test_a_shop_with_facets_and_variants(icdl, way):
    with serving(site := FacetShop(each=20 if way == "--auto" else 7)) as url:
        assert "template" not in way or icdl("learn", "--site", url, "--sample", 24, "-o", "t.yaml").code == 0
        site.asked.clear()
        done = icdl("crawl", url, *way.split(), "--to", "records", "--max-pages", 300)
    rows = [json.loads(line) for line in done.out.splitlines()]
    assert sorted((row["name"], row["price"]["amount"]) for row in rows) == sorted(
        (n, site.price(n)) for n in site.names
    )
    assert len(site.asked) < 2 * site.size
    assert "URLs: those tried with ?variant= added nothing" in done.err
    assert (done.code, "/cart" in site.asked) == ((1, True) if "--follow-links" in way else (0, False))


def test_later_runs_find_the_same_pages_and_the_new_one(tmp_path):
    site = CollectionShop(count=24)
    with serving(site) as url:
        first = {result.url for result in Registry().crawl(url, auto=True)}
        assert [change.url for change in Registry().refresh(url).changes] == []
        site.names.append("New Lamp 99")
        site.lists["floor"].append("New Lamp 99")
        site.lists = dict(reversed(site.lists.items()))
        site.menu.reverse()
        crawl = Registry().crawl(url, auto=True)
    assert names(crawl.records()) == sorted(site.names)
    assert {url for url in first if "/products/" in url} < {result.url for result in crawl}


def test_a_stopped_crawl_goes_on_with_what_was_waiting():
    def stop(progress):
        if progress.done > 20:
            raise KeyboardInterrupt

    with serving(site := JobBoard()) as url:
        with suppress(KeyboardInterrupt):
            Registry().crawl(url, auto=True, progress=stop)
        assert len(site.asked) < len(site.names)
        assert names(Registry().crawl(url, auto=True, resume=True).records()) == sorted(site.names)
    assert len(site.asked) < 2 * site.size


def test_a_category_stays_a_category_and_a_named_parameter_is_taken():
    with serving(site := FacetShop(each=5)) as url:
        crawl = Registry().crawl(f"{url}/c/mugs", auto=True)
        assert names(crawl.records()) == sorted(site.kinds["/c/mugs"])
        assert any("not below a start URL" in reason for reason in crawl.left_out)
        crawl = Registry().crawl(f"{url}/c/mugs", auto=True, follow_links=True, only=["/p/[^/]+", "/p/.*?variant=.*"])
    assert len(list(crawl.records())) == 3 * 5  # the first variant is the product itself


def test_short_items_at_their_list_s_own_path_and_title_are_kept():
    def answer(request):
        number = request.path.partition("?item=")[2]
        rows = cards([(f"?item={n}", f"Notice {n}", n) for n in range(1, 13)])
        return 200, {}, f"<title>Notices</title><main>{f'<p>Room {number} is closed.' if number else rows}</main>"

    with serving(answer) as url:
        assert Registry().crawl(f"{url}/notices", auto=True).statuses == {"done": 13}
