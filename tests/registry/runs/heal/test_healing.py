"""Redesigns that must be healed, and faults that must never be, on the judge's own sites."""

import json
import re
from itertools import count
from types import SimpleNamespace

import pytest
from replayed_site import ReplayedSite
from small_sites import (
    ALL,
    FAULTS,
    OF_PRICES,
    ONE,
    PRICE,
    SOME,
    URL,
    WHOLE_FAULTS,
    Api,
    ApiList,
    Cards,
    League,
    Paged,
    Shop,
    SmallShop,
    Staff,
    StatedShop,
    in_json,
    swap,
    takes,
)

from registry.errors import ConflictError


def replace(*pairs):
    def change(text):
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            text = re.sub(old, new, text)
        return text

    return change


class StrictShop(Shop):
    template = Shop.template.replace("{item.price: .price}", "{item.price: {css: .price, required: true}}")


class ListPriceShop(Shop):
    """Two more places have the price's own amount."""

    def detail(self, thing):
        copies = f"<p>List price: <b>£{thing['price']:.2f}</b><p>Lowest in 30 days: <i>£{thing['price']:.2f}</i>"
        return super().detail(thing).replace("<p>Delivery", copies + "<p>Delivery")


class DepositShop(Shop):
    template = Shop.template.replace("item.price", "item.deposit").replace("price: price", "deposit: price")


class Tiles(Paged):
    template = Paged.template.replace("block: li", "block: .card")

    def card(self, n):
        return super().card(n).replace("<li>", "<li class=card>")


class Shelf(Shop):
    template = Shop.template.replace("css: li a", "css: a.more")

    def card(self, n):
        return super().card(n).replace("<a", "<a class=more")


def day(world):
    """Real changes, which a repair must bring in."""
    for key, change in {"price": lambda t: t["price"] + 2, "won": lambda t: t["won"] + 1}.items():
        if key in world.things[0]:
            world.each(2, **{key: change})
    if "phone" in world.things[0]:
        world.each(3, phone=lambda t: t["phone"].replace("7946", "7947"), office=lambda t: f"New {t['office']}")


@pytest.fixture
def crawled(monkeypatch, tmp_path):
    def crawl(kind):
        site = ReplayedSite(monkeypatch, tmp_path, kind.template, world := kind(), URL + "/", auto=kind.auto)
        assert site.first.ok
        return world, site

    return crawl


@pytest.fixture
def truth(monkeypatch, tmp_path_factory):
    def read(world):
        """What the first template gives of the site with its first layout."""
        plain = type(world)()
        plain.things = world.things
        with monkeypatch.context() as own:
            return ReplayedSite(own, tmp_path_factory.mktemp("truth"), plain.template, plain, URL + "/").values()

    return read


def columns(*order):
    """Of a table whose rows have a name, a town, the games won and those lost."""
    cell = r"(<t[dh]>[^<]*)"
    return replace(f"<tr>{cell * 4}", "<tr>" + "".join(rf"\{one}" if isinstance(one, int) else one for one in order))


MOVED = ("class renamed", "fee", "instalment", "another item's", "saving")
PAGES = ["/", "/?page=1"]
REDESIGNS = [
    *((Shop, name, OF_PRICES[name], SOME) for name in MOVED),
    *((Shop, name, OF_PRICES[name], ALL) for name in MOVED[:3]),
    *((SmallShop, name, OF_PRICES[name], ["/item/2"]) for name in MOVED[:3]),
    (StrictShop, "a required field", takes("none"), SOME),
    (StatedShop, "with embedded data", takes("part"), SOME),
    (ListPriceShop, "beside its copies", takes("fee"), SOME),
    (Shop, "tag and class", swap(PRICE, r"<strong class=amount>£\1</strong>"), SOME),
    (Shop, "below the button", swap(f"{PRICE}(.*?</button>)", r"\2<div class=buy>Price: <b>£\1</b></div>"), ALL),
    (DepositShop, "labelled with its name", swap(PRICE, r"<p>Deposit: <b>£\1</b></p>"), ALL),
    (Shop, "three fields", replace("h1>", "h2>", '"price"', '"cost"', "=stock", "=state"), ALL),
    (Shop, "a logo's heading", swap("<header>", "<header><h1>Site</h1>"), SOME),
    (Shelf, "links", replace("class=more", "class=go"), ["/"]),
    (Staff, "a row more", swap("<dl>", "<dl><dt>Title</dt><dd>Dr</dd>"), SOME),
    (Staff, "rows swapped", swap("(<dt>Role.*?</dd>)(<dt>Office.*?</dd>)", r"\2\1"), ALL),
    (Staff, "fax for phone", swap("class=phone", "", "class=fax", "class=phone"), ALL),
    (Staff, "an optional field", swap("class=fax", "class=telefax"), ALL),
    (Staff, "a date and a text", replace("span class=since", "time", "class=bio", "class=about"), SOME),
    (Cards, "some cards", OF_PRICES["class renamed"], ["/"]),
    (Cards, "the cards' fees", replace('"price"', '"cost"', '"fee"', '"price"'), ["/"]),
    (Tiles, "block and field", replace("=card", "=tile", '"price"', '"cost"'), PAGES),
    (Tiles, "block and next page", replace("=card", "=tile", "class=next", "class=more"), PAGES),
    (Tiles, "most records", lambda text: text.replace("=card", "=tile", 9), ["/"]),
    (League, "a class", replace("=pts", "=total"), ["/"]),
    (League, "columns swapped", columns(1, 2, 4, 3), ["/"]),
    (League, "a column more", replace("<th>town", r"<th>form\g<0>", r"<td>\w+ton", r"<td>WWL\g<0>"), ["/"]),
    (Api, "a key", swap('"prices"', '"offers"'), SOME),
    (Api, "an array's order", in_json(lambda data: data | {"prices": data["prices"][::-1]}), SOME),
    (Api, "an envelope", in_json(lambda data: {"data": data}), ALL),
    (ApiList, "some keys", swap(*['"price"', '"cost"'] * 6), ["/"]),
    (ApiList, "the array's key", lambda text: json.dumps({"results": json.loads(text)["items"]}), ["/"]),
]


def named(cases):
    return [pytest.param(*case, id=f"{case[0].__name__}: {case[1]}, {str(case[-1])[2:12]}") for case in cases]


@pytest.mark.parametrize(("kind", "name", "change", "hit"), named(REDESIGNS))
def test_a_redesign_is_healed_and_the_site_may_change_back(crawled, truth, kind, name, change, hit):
    world, site = crawled(kind)
    day(world)
    world.fault, world.hit = change, hit
    healed = site.refresh(heal=True)
    assert healed.ok, site.repair().lines
    assert (len(healed.repairs), site.values()) == (1, truth(world))
    text, world.fault = site.file.read_text(), None
    day(world)
    assert site.refresh().ok
    assert (site.values(), site.file.read_text()) == (truth(world), text)


STILL_THERE = (*MOVED, "unlabelled first", "logo", "a row more", "rows swapped", "fax for phone", "fax renamed")
STILL_THERE += (
    "monthly first",
    "without tax",
    "no points",
    "some keys renamed",
    "key renamed",
    "order",
    "pounds alone",
)
NO_REDESIGNS = [
    *(case for case in FAULTS if case[1] not in STILL_THERE and not case[0].auto and case[0] is not SmallShop),
    (SmallShop, "removed", OF_PRICES["removed"], ONE),
    (ListPriceShop, "only copies are left", OF_PRICES["removed"], SOME),
    (ListPriceShop, "only copies are left", OF_PRICES["removed"], ALL),
    (Shop, "only the fee is left", swap(PRICE, "", '"fee"', '"price"'), ALL),
    (Shop, "only the instalment is left", swap(PRICE, "", '"part"', '"price"'), SOME),
    (Shop, "only the former price is left", swap(PRICE, r"<s>£\1</s>"), SOME),
    (Shop, "a monthly price in its place", swap(PRICE, "<span class=cost>£7.10 a month</span>"), SOME),
    (Shop, "moved, and zero", swap(PRICE, "<span class=cost>£0.00</span>"), SOME),
    (Shop, "moved, and the same on all", swap(PRICE, "<span class=cost>£49.00</span>"), SOME),
    (Staff, "the fax alone", swap("<dt>Phone.*?</dd>", ""), ALL),
    (Api, "the monthly price alone", in_json(lambda data: data | {"prices": data["prices"][1:]}), SOME),
]


@pytest.mark.parametrize(("kind", "name", "fault", "hit"), named(NO_REDESIGNS))
def test_nothing_but_a_moved_value_is_healed(crawled, kind, name, fault, hit):
    world, site = crawled(kind)
    world.fault, world.hit = fault, hit
    done = site.refresh(heal=True)
    assert (done.ok, [repair.diff() for repair in done.repairs], site.file.read_text()) == (False, [], kind.template)


@pytest.mark.parametrize(
    ("kind", "name", "fault"), [case for case in WHOLE_FAULTS if "column" not in case[1] or not case[0].headings]
)
def test_a_list_that_nothing_tells_from_its_old_layout_stays_doubtful(crawled, kind, name, fault):
    world, site = crawled(kind)
    before = site.values()
    fault(world)
    assert (site.refresh(heal=True).ok, site.values(), site.file.read_text()) == (False, before, kind.template)


def test_a_price_that_gives_its_place_and_its_class_to_a_monthly_one(crawled, truth):
    world, site = crawled(Shop)
    world.fault, world.hit = swap(PRICE, r"<span class=price>£7.10</span> a month<p>Yours: <b>£\1</b>"), SOME
    assert site.refresh(heal=True).ok
    assert site.values() == truth(world)


def test_a_partial_repair_names_the_fault_that_is_left(crawled):
    world, site = crawled(Shop)
    world.fault, world.hit = replace("h1>", "h2>", PRICE, ""), ALL
    site.refresh()
    left = [line for line in site.repair().lines if "still doubtful" in line]
    assert [("item.price" in line, "item.name" in line) for line in left] == [(True, False)]


def test_a_search_that_takes_too_long_changes_nothing(crawled, monkeypatch):
    world, site = crawled(Shop)
    world.fault, world.hit = takes("none"), SOME
    monkeypatch.setattr("registry.runs.heal.pages.time", SimpleNamespace(monotonic=count(step=100).__next__))
    assert (site.refresh(heal=True).ok, site.file.read_text()) == (False, Shop.template)
    assert "the search was given up: it took longer than 600 seconds" in "".join(site.repair().lines)


def test_redesigns_in_a_row_and_at_once(crawled, truth):
    world, site = crawled(Shop)
    two = iter([takes("part"), swap(PRICE, r"<b class=amount>£\1</b>")] * 50)
    for fault in (takes("none"), takes("fee"), lambda text: next(two)(text), None):
        day(world)
        world.fault, world.hit = fault, SOME
        assert site.refresh(heal=True).ok
        assert site.values() == truth(world)
    assert site.file.read_text().count("item.price") == 3


def test_other_faults_of_the_same_run_stay_doubtful(crawled, truth):
    world, site = crawled(Shop)
    before = site.values()
    day(world)
    faults = {"Ada": lambda _: 500, "Cy": OF_PRICES["removed"], "Eli": swap("(?s)<main>.*", "<h1>Page not found</h1>")}
    world.hit = ALL
    world.fault = lambda text: faults.get(re.search(r"<h1>(\w+)", text)[1], takes("none"))(text)
    done, kept = site.refresh(heal=True), [f"{URL}/item/{n}" for n in (0, 2, 4)]
    assert [page.url for page in done.hosts[0].doubtful] == kept
    assert site.values() == truth(world) | {url: before[url] for url in kept}
    assert {change.url for change in done.changes if change.change == "changed"} == {
        f"{URL}/item/{n}" for n in range(6, 20, 2)
    }


def test_a_selector_that_reads_a_sold_out_page_wrongly_is_passed_over(crawled, truth):
    world, site = crawled(Shop)
    world.things[5] |= {"price": None, "stock": "Sold out", "more": " It was <span class=cost>£9.00</span>"}
    assert site.refresh().ok
    world.fault, world.hit = takes("none"), SOME
    assert site.refresh(heal=True).ok
    assert site.values() == truth(world)


def test_new_items_behind_healed_links_are_crawled_in_the_same_run(crawled, truth):
    world, site = crawled(Shelf)
    world.things[20] = world.things[3] | {"name": "Una kettle"}
    world.fault, world.hit = replace("class=more", "class=go", '"price"', '"cost"'), ["/", "/item/20"]
    assert site.refresh(heal=True).ok
    assert site.values() == truth(world)


def test_a_list_grows_behind_a_healed_next_page(crawled, truth):
    world, site = crawled(Tiles)
    world.things |= {n: world.things[n % 20] | {"name": f"Pan {n}"} for n in range(20, 30)}
    world.fault, world.hit = replace("=card", "=tile", "class=next", "class=more"), [*PAGES, "/?page=2"]
    assert site.refresh(heal=True).ok
    assert site.values() == truth(world)


def test_a_proposal_changes_nothing_until_it_is_applied(crawled, truth):
    world, site = crawled(Shop)
    assert (site.repair().broken, site.repair().apply()) == (0, [])
    day(world)
    world.fault, world.hit = takes("fee"), SOME
    assert not site.refresh().ok
    proposal = site.repair()
    assert (proposal.broken, proposal.mended, site.file.read_text()) == (7, 7, Shop.template)
    site.file.chmod(0o600)
    proposal.apply()
    (kept,) = site.file.parent.glob("site.yaml.*.bak")
    assert (kept.read_text(), kept.stat().st_mode & 0o777) == (Shop.template, 0o600)
    with pytest.raises(ConflictError):
        proposal.apply()
    assert site.refresh().ok
    assert site.values() == truth(world)
