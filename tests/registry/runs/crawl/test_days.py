"""One bad hour must not cost the data."""

import json
import random
import resource
import subprocess
from pathlib import Path

import pytest
from changing_shop import TROUBLES, running_shop, stored_prices
from servers import program, wait_until

from icdl import Registry


@pytest.fixture
def shop(icdl, tmp_path):
    with running_shop(tmp_path, 12) as shop:
        shop.crawl = ["crawl", f"{shop.url}/list", "--template", "t.yaml", "--store", "s"]
        assert (icdl(*shop.crawl).code, stored_prices("s")) == (0, shop.prices)
        yield shop


def change_stock(shop, chance):
    for number in chance.sample(sorted(shop.prices), 4):
        shop.prices[number] += chance.randint(1, 5)
    for number in chance.sample(sorted(shop.prices), chance.randint(0, 2)):
        del shop.prices[number]
        shop.moved |= {f"/item/{number}"} if chance.random() < 0.4 else set()
    while len(shop.prices) < chance.randint(9, 16):
        shop.prices[chance.randrange(100, 10**6)] = chance.randint(5, 99)


class KilledError(BaseException):
    """Nothing in icdl catches it, and nothing more is committed, as after a kill."""


def stop_midway(shop, chance, monkeypatch):
    if chance.random() < 0.5:
        shop.asked.clear()
        with subprocess.Popen([program("icdl"), "refresh"], stdout=subprocess.DEVNULL) as process:
            wait_until(lambda: len(shop.asked) > 8)
            process.kill()
        return
    from registry.stores.embedded import EmbeddedStore

    def replace_and_die(*arguments):
        replace(*arguments)
        raise KilledError

    replace = EmbeddedStore.replace
    with monkeypatch.context() as patch, pytest.raises(KilledError):
        patch.setattr(EmbeddedStore, "replace", replace_and_die)
        Registry().refresh()


def test_after_each_random_day_the_store_is_the_shop_or_as_it_was(icdl, shop, monkeypatch):
    chance = random.Random(14)
    days = [*TROUBLES, *[None] * 4, *["kill"] * 3]
    chance.shuffle(days)
    for day in days:
        before, old_prices = stored_prices("s"), dict(shop.prices)
        change_stock(shop, chance)
        if day == "kill":
            stop_midway(shop, chance, monkeypatch)
            shop.prices |= {n: price for n, price in old_prices.items() if n in shop.prices and n % 2}
        shop.trouble = day if day in TROUBLES else None
        done = icdl("refresh")
        if shop.trouble:
            after = stored_prices("s")
            kept = {number: price for number, price in before.items() if number in shop.prices}
            assert (done.code, after.items() >= kept.items(), after.items() <= before.items()) == (1, True, True), day
        else:
            assert (done.code, stored_prices("s")) == (0, shop.prices), done
    shop.trouble = None
    assert (icdl("refresh").code, stored_prices("s")) == (0, shop.prices)


def test_a_redesign_is_named_and_applied_only_with_accept(icdl, shop):
    shop.trouble = "redesign"
    held = icdl("refresh", "--summary", "run.json")
    assert ("item.price is lost on 12 pages; " in held.err, held.out.count("doubtful")) == (True, 12)
    assert json.loads(Path("run.json").read_text())["counts"] == {"doubtful": 12, "unchanged": 3}
    assert icdl("refresh", "--accept", "--min-fill", "item.price=90%").code == 1
    assert stored_prices("s") == dict.fromkeys(shop.prices)


def test_changes_come_as_values(icdl, shop):
    shop.prices[3] = 99
    del shop.prices[11]
    found = {
        c["url"].removeprefix(shop.url): c for c in map(json.loads, icdl("refresh", "--to", "jsonl").out.splitlines())
    }
    (change,) = found["/item/3"]["changes"]
    assert change.pop("entity").endswith(":item:3")
    euros = {"currency": "EUR"}
    assert change == {"field": "item.price", "old": {"amount": 13} | euros, "new": {"amount": 99} | euros}
    assert [(c["field"], c["new"]) for c in found["/item/11"]["changes"]][-1] == ("item.price", None)
    assert stored_prices("s") == shop.prices


def test_an_accepted_redirect_does_not_freeze_the_crawl(icdl, shop):
    shop.trouble = "maintenance"
    assert (icdl("refresh", "--accept").code, stored_prices("s")) == (0, {})
    shop.trouble, shop.prices[0] = None, 77
    assert (icdl("refresh").code, stored_prices("s")) == (0, shop.prices)


@pytest.mark.parametrize("trouble", ["all missing", "redesign"])
def test_crawling_again_keeps_the_last_good_outputs(icdl, shop, trouble):
    crawl, files = [*shop.crawl, "-o", "out.jsonl", "--warc", "a.warc"], [Path("out.jsonl"), Path("a.warc")]
    assert icdl(*crawl).code == 0

    def contents():
        pages = map(json.loads, files[0].read_text().splitlines())
        return {page["url"]: page["entities"] for page in pages}, files[1].read_text().count("class=price")

    before, shop.trouble = contents(), trouble
    done = icdl(*crawl)
    assert (done.code, "--accept" in done.err, stored_prices("s")) == (1, True, shop.prices)
    assert contents() == before
    shop.trouble = None
    assert icdl("refresh").err == "15 unchanged\n"


def test_a_page_that_a_new_crawl_misses_is_still_dropped_later(icdl, shop):
    del shop.prices[4]
    assert "1 left" in icdl(*shop.crawl).err
    assert (icdl("refresh").code, stored_prices("s")) == (0, shop.prices)


def test_a_lost_store_is_filled_again(icdl, shop):
    Path("s").rename("elsewhere")
    assert ("so each is sent again" in icdl("refresh").err, stored_prices("s")) == (True, shop.prices)


def test_one_page_that_loses_a_field_is_named(icdl, shop):
    registry = Registry("r")
    registry.register("t.yaml")
    registry.add_fixture(f"{shop.url}/item/0")
    page = shop.page
    shop.page = lambda path, number: "<h1>Kettle 3</h1>" if path == "/item/3" else page(path, number)
    problem, _ = registry.refresh().summary.alarms
    assert (problem.code, problem.message.endswith(f"({shop.url}/item/3)")) == ("doubtful", True)


def test_a_full_disk_is_an_error_and_loses_nothing(icdl, shop):
    def cap():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**15, 2**15))

    done = subprocess.run([program("icdl"), "refresh"], preexec_fn=cap, capture_output=True, text=True)
    assert (done.returncode, "the disk may be full" in done.stderr, "Traceback" in done.stderr) == (2, True, False)
    assert icdl("refresh").err == "15 unchanged\n"


def test_a_run_that_is_held_back_says_when_auto_differs(icdl, shop):
    shop.trouble = "all missing"
    assert "without --auto" not in icdl(*shop.crawl).err
    assert "the last one, which was without --auto" in icdl(*shop.crawl, "--auto").err
