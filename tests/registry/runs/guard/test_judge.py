"""Faults that must be caught, and ordinary days that must pass, on sites of several kinds."""

import re

import pytest
from replayed_site import ReplayedSite
from small_sites import (
    ALL,
    FAULTS,
    FIRST,
    ONE,
    PRICE,
    SOME,
    URL,
    WHOLE_FAULTS,
    Api,
    ApiList,
    AutoShop,
    BareLeague,
    Cards,
    Jobs,
    League,
    Paged,
    PagedApi,
    Shop,
    SmallShop,
    Staff,
    StatedShop,
    keep,
    page,
    shift,
    swap,
)


class PagedLinks(Paged):
    template = Shop.template.replace("tags: [{css", "tags: [{Next Page: .next}, {css")

    def card(self, n):
        return Shop.card(self, n)

    def show(self, path):
        return Shop.show(self, path) if "item" in path else super().show(path)


def cheaper(thing):
    return round(thing["price"] * 0.7, 2)


def sale(lead="", tail="", step=1):
    def change(world):
        texts = {
            key: lambda t, text=text: text.format(f"£{t['price']:.2f}")
            for key, text in (("lead", lead), ("tail", tail))
        }
        world.each(step, **texts, price=cheaper)

    return change


def look(*pairs):
    def change(world):
        world.fault, world.hit = swap(*pairs), ALL
        world.each(
            4, **{"price": cheaper} if "price" in world.things[0] else {"office": lambda t: "Old " + t["office"]}
        )

    return change


def come_and_go(world):
    world.things[99] = world.things.pop(1) | {"name": "Zed Novel"}


def prepend(world, count, **values):
    new = {100 + n: {"name": f"New {n}", "price": 20 + n} | values for n in range(count)}
    world.things = new | world.things


def three_meet(world):
    near = sorted(world.things.values(), key=lambda thing: thing["price"])[-3:]
    for thing in near:
        thing["price"] = 120.0


def sell_out(step):
    return lambda world: world.each(step, price=None, stock="Sold out")


SHOP_DAYS = {
    "new prices": sale(),
    "sale": sale("<del>{}</del> "),
    "sale, old price after": sale(tail=" <del>{}</del>", step=3),
    "sale with a badge": sale("<b class=badge>Sale</b> <del>{}</del> ", " <i>-30%</i>"),
    "was and now": sale("Was {} Now "),
    "was and now, in spans": sale("<span>Was</span> <span>{}</span> <span>Now</span> ", " Save £5"),
    "sale by class": sale("<span class=old-price>{}</span> "),
    "only three left": sale(tail=" <em>Only 3 left</em>", step=5),
    "one sells out": sell_out(99),
    "half sell out": sell_out(2),
    "come and go": come_and_go,
    "renamed": lambda world: world.each(3, name=lambda thing: thing["name"] + " II"),
    "all renamed": lambda world: world.each(name=lambda thing: "New " + thing["name"], price=cheaper),
    "a name like a notice": lambda world: world.each(99, name="Just a Moment: Poems"),
}
DAYS = [
    *((kind, name, day) for name, day in SHOP_DAYS.items() for kind in (Shop, SmallShop)),
    *(
        (kind, name, SHOP_DAYS[name])
        for name in ("sale", "one sells out", "come and go", "renamed")
        for kind in (AutoShop, StatedShop, Cards, Api)
    ),
    (Cards, "half sell out", sell_out(2)),
    (ApiList, "new prices", sale()),
    (ApiList, "half sell out", sell_out(2)),
    (ApiList, "come and go", come_and_go),
    (Paged, "a short last page", keep(14)),
    (Paged, "a page less", keep(12)),
    (Cards, "a third go", keep(14)),
    (Shop, "a third go", keep(14)),
    (
        Shop,
        "clearance",
        lambda world: world.each(2, lead=lambda t: f"<del>£{t['price']}</del>", price=lambda t: t["price"] / 10),
    ),
    (Shop, "three prices meet", three_meet),
    (Shop, "low stock", lambda world: world.each(stock="Low stock")),
    (
        Shop,
        "sold out in its place",
        lambda world: vars(world).update(hit=ONE, fault=swap(PRICE, '<b class="price">Sold out</b>')),
    ),
    (Shop, "one is missing", lambda world: vars(world).update(hit=ONE, fault=lambda _: 404)),
    (
        Shop,
        "wrappers",
        look("<h1>", "<div class=x><h1>", "<p class=offer>(.*?)</p>", r"<div><div class=buy>\1</div></div>"),
    ),
    (Shop, "a label", look("<p class=offer>", "<p class=offer>Our price: ")),
    (Shop, "a banner", look("<p class=offer>", "<p>Order by Friday for Christmas<p class=offer>")),
    (Shop, "stars", look("</h1>", "</h1><div>4.5 (12 reviews)</div>", "<p>Or 3.*?</span>", "")),
    (Staff, "new look", look("<dl>", "<p>Faculty of Science<dl class=new>", "Office", "Office location")),
    (
        Staff,
        "moves",
        lambda world: world.each(2, office=lambda t: t["name"] + " Wing", phone=lambda t: t["phone"] + "1"),
    ),
    (Staff, "promotions", lambda world: world.each(2, role="Professor")),
    (Staff, "all updated today", lambda world: world.each(since="2026-05-01")),
    (Staff, "a fax less", lambda world: world.things[1].update(fax="")),
    (Staff, "a fax more", lambda world: world.things[0].update(fax="020 7000 5555")),
    (Staff, "come and go", come_and_go),
    *(
        (
            kind,
            "a round",
            lambda world: world.each(won=lambda t: t["won"] + 2 * (t["drawn"] % 2), lost=lambda t: t["lost"] + 1),
        )
        for kind in (League, BareLeague)
    ),
    (League, "relegation", keep(17)),
    (League, "a new season", lambda world: world.each(won=0, lost=0)),
    (BareLeague, "its first round", lambda world: world.each(won=lambda t: t["drawn"] % 2, lost=0)),
    (Jobs, "some go remote", lambda world: world.each(5, town="Remote")),
    (Jobs, "a new wing", lambda world: world.each(room=lambda t: "New Wing " + t["room"])),
    (Jobs, "one with no salary", lambda world: world.things.update({99: world.thing(1) | {"salary": 0, "name": "Z"}})),
    (Paged, "nearly half go", keep(13)),
    (PagedLinks, "a short last page", keep(13)),
    (PagedApi, "all move on by a page", lambda world: prepend(world, 5, stars=3)),
    (PagedApi, "new ones with no stars", lambda world: prepend(world, 2, stars=None)),
    (League, "a last column", shift("name", "town", "won", "lost", "drawn", headings=True)),
]


def named(cases):
    return [
        pytest.param(*case[:1], *case[2:], id=f"{case[0].__name__}: {case[1]}, {n}") for n, case in enumerate(cases)
    ]


@pytest.fixture
def crawled(monkeypatch, tmp_path):
    def crawl(world, name="kept"):
        (folder := tmp_path / name).mkdir()
        return ReplayedSite(monkeypatch, folder, world.template, world, URL + "/", auto=world.auto)

    return crawl


@pytest.mark.parametrize(("kind", "fault", "hit"), named(FAULTS))
def test_a_fault_costs_no_value_and_holds_back_no_other_page(crawled, kind, fault, hit):
    site = crawled(world := kind())
    before, urls = (
        site.values(),
        [url for url in site.values() if url.removeprefix(URL) in hit or (hit == ALL and "item" in url)],
    )
    world.fault, world.hit = fault, hit
    if is_other_changed := hit in (ONE, SOME):
        world.things[0]["name"] += " Junior"
    done = site.refresh()
    after = site.values()
    assert {url: after.get(url) for url in urls} == {url: before[url] for url in urls}
    assert ({page.url for page in done.hosts[0].doubtful}, done.ok) == (set(urls), False)
    assert not is_other_changed or after[URL + "/item/0"][0]["name"].endswith("Junior")
    world.fault = None
    assert site.refresh().ok


@pytest.mark.parametrize(("kind", "fault"), named(WHOLE_FAULTS))
def test_a_broken_list_keeps_its_records_until_it_is_accepted(crawled, kind, fault):
    site = crawled(world := kind())
    before = site.values()
    fault(world)
    assert (site.refresh().ok, site.values()) == (False, before)
    assert (site.refresh(accept=True).ok, site.values() != before, site.refresh().ok) == (True, True, True)


@pytest.mark.parametrize(("kind", "day"), named(DAYS))
def test_an_ordinary_day_and_its_undoing_raise_no_alarm(crawled, kind, day):
    site = crawled(world := kind())
    before = site.values()
    day(world)
    assert site.refresh().summary.alarms == []
    after, site.answer = site.values(), kind()
    assert (site.refresh().summary.alarms, site.values()) == ([], before)
    assert after == crawled(world, "fresh").values()


@pytest.mark.parametrize("answer", [(302, URL + "/"), page("Oops", "<h1>This item is no longer available</h1>")])
def test_an_item_that_is_no_longer_listed_may_go_in_any_way(crawled, answer):
    site = crawled(world := SmallShop())
    del world.things[1]
    site.answer = lambda url: answer if url.endswith("/1") else world(url)
    assert (site.refresh().ok, URL + "/item/1" in site.values()) == (True, False)


@pytest.mark.parametrize("status", [301, 302])
def test_items_may_move_to_addresses_of_their_own(crawled, status):
    site = crawled(world := SmallShop())
    site.answer = lambda url: (status, url.replace("item/", "item/0")) if re.search(r"/\d$", url) else world(url)
    assert (site.refresh().ok, len(site.values()), URL + "/item/01" in site.values()) == (True, 5, True)


def test_pages_that_go_missing_a_few_a_day_become_doubtful_and_stay_so(crawled):
    site = crawled(world := Shop())
    world.fault, verdicts = lambda _: 404, []
    for numbers in ([1], [1, 2], [2]):
        world.hit = [f"/item/{number}" for number in numbers]
        verdicts.append([page.url[-1] for page in site.refresh().hosts[0].doubtful])
    assert verdicts == [[], ["2"], ["2"]]


def test_records_that_move_to_a_page_that_is_held_back_are_not_lost(crawled):
    site = crawled(world := PagedApi())
    del world.things[0], world.things[1]
    world.fault, world.hit = lambda _: 500, ["/"]
    assert not site.refresh().ok
    assert {item["name"] for items in site.values().values() for item in items} == set(FIRST)
    world.fault = None
    assert (site.refresh().ok, sum(map(len, site.values().values()))) == (True, 18)


def test_a_page_that_is_held_back_holds_back_no_other_whose_records_stay(crawled):
    site = crawled(world := PagedApi())
    world.each(price=cheaper)
    world.fault, world.hit = lambda _: 500, ["/?page=1"]
    assert site.refresh().counts == {"changed": 3, "failed": 1}


@pytest.mark.parametrize("kind", [League, BareLeague])
def test_whole_seasons_raise_no_alarm(crawled, kind):
    site = crawled(world := kind())
    for day in range(24):
        if day % 12 == 0:
            world.each(won=0, lost=0)
        for team in world.things.values() if day % 12 else ():
            team[world.chance.choice(["won", "lost", "drawn"])] += 1
        assert site.refresh().summary.alarms == []
