"""Faults that must be caught, and ordinary days that must pass, on sites of several kinds."""

import json
import re
from random import Random

import pytest
from replayed_site import ReplayedSite

URL = "http://site.example"
FRAME = """<html lang=en-GB><title>{title} | Site</title><header><nav><a href=/>Home</a></nav></header>
<main>{main}</main><footer>Free delivery over £150.00</footer>"""
FIRST = [
    "Ada",
    "Bo",
    "Cy",
    "Dee",
    "Eli",
    "Flo",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kit",
    "Lou",
    "Max",
    "Ned",
    "Oz",
    "Pam",
    "Quin",
    "Rae",
    "Sid",
    "Tom",
]


def page(title, main):
    return FRAME.format(title=title, main=main)


class World:
    """`things` are shown by `show`, and the pages in `hit` go through `fault`."""

    size, template, auto = 20, None, False

    def __init__(self):
        self.chance, self.fault, self.hit = Random(1), None, ()
        self.things = {n: self.thing(n) for n in range(self.size)}

    def __call__(self, url):
        path = url.removeprefix(URL)
        if (text := self.show(path)) and self.fault and (path in self.hit or (self.hit == "all items" and path != "/")):
            return self.fault(text)
        return text or 404

    def show(self, path):
        if path == "/":
            return page("All", "<h1>All</h1><ul>" + "".join(map(self.card, self.things)) + "</ul>")
        last = path.rpartition("/")[2]
        return last.isdigit() and int(last) in self.things and self.detail(self.things[int(last)])

    def card(self, n):
        return f"<li><a href=/item/{n}>{self.things[n]['name']}</a>"

    def each(self, step=1, **changes):
        for thing in list(self.things.values())[::step]:
            thing.update({key: change(thing) if callable(change) else change for key, change in changes.items()})


class Shop(World):
    template = """host: site.example
concepts: {item: {has: {name: text, price: price, was: price, stock: text, badge: text}}}
templates:
  All: {urls: /, tags: [{css: li a, reference: Item}]}
  Item:
    urls: /item/(item.id[0-9]+)
    tags: [{item.name: h1}, {item.price: .price}, {item.was: del}, {item.stock: .stock}, {item.badge: .badge}]"""

    def thing(self, n):
        price = self.chance.randrange(12, 140) + 0.95
        return {"name": f"{FIRST[n]} kettle", "price": price, "lead": "", "tail": "", "stock": "In stock", "more": ""}

    def detail(self, thing):
        price = thing["price"]
        offer = price and f'{thing["lead"]}<span class="price">£{price:.2f}</span>{thing["tail"]}'
        terms = (
            price and f'<p>Or 3 payments of <span class="part">£{price / 3:.2f}</span><p><button>Add to basket</button>'
        )
        return page(
            thing["name"],
            f"""<h1>{thing["name"]}</h1><p class=offer>{offer or ""}</p>{terms or ""}<p class=stock>{thing["stock"]}
            <p>Delivery: <span class="fee">£4.95</span>
            <p>It is made by hand, and suits every kind of hob.{thing["more"]}
            <aside><h2>You may also like</h2><a href=/x>Pan</a>
            <span class="other">£{len(thing["name"])}.50</span></aside>""",
        )


class AutoShop(Shop):
    template, auto = None, True


class SmallShop(Shop):
    size = 4


class StatedShop(Shop):
    def detail(self, thing):
        data = {"@type": "Product", "name": thing["name"], "offers": {"@type": "Offer", "price": thing["price"]}}
        return super().detail(thing) + f"<script type=application/ld+json>{json.dumps(data)}</script>"


class Staff(World):
    template = """host: site.example
concepts: {person: {has: {name: text, phone: text, office: text, role: text, fax: text, since: date, bio: text}}}
templates:
  All: {urls: /, tags: [{css: li a, reference: Person}]}
  Person:
    urls: /item/(person.id[0-9]+)
    tags:
      - {person.name: h1}
      - {person.role: "dd:nth-of-type(1)"}
      - {person.office: "dd:nth-of-type(2)"}
      - {person.phone: .phone}
      - {person.fax: .fax}
      - {person.since: .since}
      - {person.bio: .bio}"""

    def thing(self, n):
        role, fax = ["Lecturer", "Reader", "Professor"][n % 3], f"020 7000 1{n:03}" * (n % 2)
        own = {"phone": f"020 7946 0{n:03}", "office": f"{FIRST[-n]} House", "since": f"2020-01-{n + 1:02}"}
        return {"name": f"{FIRST[n]} Lee", "role": role, "fax": fax, "bio": f"{FIRST[n]} studies birds. " * 30} | own

    def detail(self, thing):
        fax = thing["fax"] and "<dt>Fax</dt><dd class=fax>{fax}</dd>"
        main = "<h1>{name}</h1><dl><dt>Role</dt><dd>{role}</dd><dt>Office</dt><dd>{office}</dd>"
        main += f"<dt>Phone</dt><dd class=phone>{{phone}}</dd>{fax}</dl>"
        main += "<p>Updated <span class=since>{since}</span><p class=bio>{bio}"
        return page(thing["name"], main.format(**thing))


class League(World):
    template = """host: site.example
concepts: {team: {has: {name: text, town: text, won: integer, lost: integer, points: integer}}}
templates:
  Table:
    urls: /
    tags:
      - block: tbody tr
        tags:
          - {team.name: "td:nth-child(1)"}
          - {team.town: "td:nth-child(2)"}
          - {team.won: "td:nth-child(3)"}
          - {team.lost: "td:nth-child(4)"}
          - {team.points: .pts}"""
    columns = headings = ("name", "town", "won", "lost")

    def thing(self, n):
        return {"name": f"{FIRST[n]} United", "town": f"{FIRST[-n]}ton", "won": 30 - n, "lost": n, "drawn": n % 4}

    def show(self, path):
        head = "".join(f"<th>{name}" for name in self.headings) + "<th>Points" * bool(self.headings)
        things = sorted(self.things.values(), key=lambda thing: -thing["won"])
        rows = ("".join(f"<td>{t[name]}" for name in self.columns) + f"<td class=pts>{3 * t['won']}" for t in things)
        return page("Table", f"<h1>Table</h1><table><thead><tr>{head}<tbody><tr>{'<tr>'.join(rows)}</table>")


class BareLeague(League):
    headings = ()


class Cards(Shop):
    template = """host: site.example
concepts: {item: {has: {name: text, price: price}}}
templates:
  All: {urls: /, tags: [{block: li, tags: [{item.name: h2}, {item.price: .price}]}]}"""

    def card(self, n):
        thing = self.things[n]
        offer = f'{thing["lead"]}<span class="price">£{thing["price"]:.2f}</span>' if thing["price"] else "Sold out"
        return f'<li><h2>{thing["name"]}</h2><p>{offer}<p>Delivery: <span class="fee">£4.95</span>'


class Api(Shop):
    template = """host: site.example
concepts: {item: {has: {name: text, price: decimal}}}
templates:
  All: {urls: /, tags: [{css: li a, reference: Item}]}
  Item:
    urls: /item/(item.id[0-9]+)
    tags: [{content: item.name, json: name}, {content: item.price, json: "prices[0].amount"}]"""

    def detail(self, thing):
        prices = [{"type": "item", "amount": thing["price"]}, {"type": "monthly", "amount": (thing["price"] or 9) / 4}]
        return json.dumps({"name": thing["name"], "available": bool(thing["price"]), "prices": prices})


class ApiList(Shop):
    template = """host: site.example
concepts: {item: {has: {name: text, price: decimal}}}
templates:
  All:
    urls: /
    tags: [{block: {json: "items[*]"}, tags: [{content: item.name, json: name}, {content: item.price, json: price}]}]"""

    def show(self, path):
        items = [{"name": t["name"], "price": t["price"], "available": bool(t["price"])} for t in self.things.values()]
        return json.dumps({"items": items})


class Paged(Cards):
    template = Cards.template.replace("tags: [{block", "tags: [{Next Page: .next}, {block")

    def show(self, path):
        number = int(path.partition("=")[2] or 0)
        cards = "".join(map(self.card, list(self.things)[12 * number :][:12]))
        more = f"<a class=next href='/?page={number + 1}'>Next</a>" * (len(self.things) > 12 * number + 12)
        return page("All", f"<h1>All</h1><ul>{cards}</ul>{more}")


class Jobs(World):
    template = """host: site.example
concepts: {job: {has: {name: text, town: text, salary: price, posted: date, room: text, days: integer, hours: integer}}}
templates:
  All: {urls: /, tags: [{css: li a, reference: Job}]}
  Job:
    urls: /item/(job.id[0-9]+)
    tags: [job.name: h1, job.town: .town, job.salary: .pay, job.posted: .posted, job.room: .room, job.days: .days,
           job.hours: .hours]"""

    def thing(self, n):
        own = {"town": ["Leeds", "York", "Bath", "Hull"][n % 4], "salary": 30000 + 500 * n, "room": f"B{200 + n}"}
        return own | {
            "name": f"{FIRST[n]}ologist",
            "posted": f"2026-03-{4 + n % 9:02}",
            "days": 20 + n,
            "hours": 60 - n,
        }

    def detail(self, thing):
        pay = "<p>Salary: <b class=pay>£{salary}</b>" if thing["salary"] else ""
        rows = (f"<p>{key}: <b class={key}>{{{key}}}</b>" for key in ("town", "posted", "room", "days", "hours"))
        return page(thing["name"], f"<h1>{{name}}</h1>{pay}{''.join(rows)}".format(**thing))


class PagedApi(World):
    template = """host: site.example
concepts: {item: {has: {name: text, price: price, stars: decimal}}}
templates:
  All:
    urls: /
    tags:
      - Next Page: {json: next}
      - block: {json: "items[*]"}
        tags: [item.name: {json: name}, item.price: {json: price, currency: EUR}, item.stars: {json: stars}]"""

    def thing(self, n):
        return {"name": FIRST[n], "price": 10.5 + 7 * n, "stars": 2 + n / 8}

    def show(self, path):
        number = int(path.partition("=")[2] or 0)
        items = list(self.things.values())[5 * number :]
        return items and json.dumps({"items": items[:5], "next": f"/?page={number + 1}" if items[5:] else None})


def swap(*pairs):
    def fault(text):
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            text = re.sub(old, new, text, count=1 if "<li" not in text else 7)
        return text

    return fault


def takes(name):
    return swap('class="price"', 'class="cost"', f'class="{name}"', 'class="price"')


def in_json(change):
    return lambda text: json.dumps(change(json.loads(text)))


def shift(*columns, headings=None):
    return lambda world: vars(world).update(columns=columns, **{"headings": columns} if headings else {})


def keep(count):
    return lambda world: setattr(world, "things", dict(list(world.things.items())[:count]))


PRICE = r'<span class="price">£([\d.]+)</span>'
ONE, SOME, ALL = ["/item/1"], [f"/item/{n}" for n in range(1, 20, 3)], "all items"
OF_PRICES = {
    "class renamed": takes("none"),
    "fee": takes("fee"),
    "instalment": takes("part"),
    "another item's": takes("other"),
    "left to a script": swap(PRICE, '<span class="price"></span>'),
    "removed": swap(PRICE, ""),
    "zero": swap(PRICE, '<span class="price">£0.00</span>'),
    "placeholder": swap(PRICE, '<span class="price">£9999.00</span>'),
    "pence": swap(r'"price">£(\d+)\.', r'"price">£\1'),
    "dollars": swap('"price">£', '"price">$'),
    "monthly first": swap(PRICE, r'<span class="price">£7.10</span> a month, or <b>£\1</b>'),
    "monthly alone": swap(PRICE, '<span class="price">£7.10 a month</span>'),
    "without tax": swap(PRICE, r'<span class="price">£10.10</span> ex VAT <span>£\1</span>'),
    "saving": swap(PRICE, r'Save <span class="price">£11.00</span> <b>£\1</b>'),
    "unlabelled first": swap(
        PRICE, r'<span class="price">£11.00</span></p><p class=offer><span class="cost">£\1</span>'
    ),
    "crossed out": swap(PRICE, r'<s class="price">£\1</s> <span class="cost">£9.00</span>'),
    "pounds alone": swap(r'"price">£(\d+)(\.\d+)', r'"price">£\1</span><span>\2'),
}
OF_PAGES = {
    "not found": lambda _: page("Oops", "<h1>Page not found</h1><p>Sorry about that."),
    "not found, in Finnish": lambda _: page("Virhe", "<h1>Sivua ei löytynyt</h1>"),
    "login": lambda _: page("Sign in", "<h1>Sign in</h1><form><input name=user></form>"),
    "an app's shell": lambda _: "<title>Site</title><div id=root></div>",
    "cut short": lambda text: text[: text.index("</h1>")],
    "undefined": swap("<h1>.*?<", "<h1>undefined<"),
    "logo": swap("<header>", "<header><h1>Site</h1>"),
    "500": lambda _: 500,
}
FAULTS = [
    *((kind, name, fault, hit) for name, fault in OF_PRICES.items() for kind, hit in ((Shop, SOME), (SmallShop, ONE))),
    *((Shop, name, OF_PRICES[name], ALL) for name in ("fee", "instalment", "removed", "monthly alone")),
    *((kind, name, fault, ONE) for name, fault in OF_PAGES.items() for kind in (SmallShop, Staff)),
    *((AutoShop, name, fault, SOME) for name, fault in OF_PAGES.items() if name != "logo"),
    *((AutoShop, name, OF_PRICES[name], SOME) for name in ("removed", "zero", "placeholder")),
    *((Cards, name, OF_PRICES[name], ["/"]) for name in ("class renamed", "fee", "removed", "zero", "placeholder")),
    (Shop, "one price for all", swap(PRICE, '<span class="price">£49.00</span>'), SOME),
    (Shop, "404", lambda _: 404, SOME),
    (Shop, "302", lambda _: (302, URL + "/"), SOME),
    (Shop, "301", lambda _: (301, URL + "/"), SOME),
    (Shop, "empty list", swap("<ul>.*</ul>", ""), ["/"]),
    (Shop, "garbled", swap("kettle</h1>", "kettle â€“</h1>"), SOME),
    (Shop, "another's page", lambda _: Shop().show("/item/0"), ONE),
    (StatedShop, "unlike its data", swap(PRICE, '<span class="price">£20.79</span>'), ONE),
    (Staff, "a row more", swap("<dl>", "<dl><dt>Title</dt><dd>Dr</dd>"), ONE),
    (Staff, "a row less", swap("<dt>Office.*?</dd>", ""), SOME),
    (Staff, "rows swapped", swap("(<dt>Role.*?</dd>)(<dt>Office.*?</dd>)", r"\2\1"), ALL),
    (Staff, "fax for phone", swap("class=phone", "", "class=fax", "class=phone"), ONE),
    (Staff, "fax renamed", swap("class=fax", ""), ONE),
    (Staff, "phone hidden", swap(r"020 7946 \d+", "Click to show"), SOME),
    (Staff, "switchboard", swap(r"020 7946 \d+", "020 7946 9999"), SOME),
    (Staff, "teaser", swap("(class=bio>.{30}).*?<", r"\1…<"), SOME),
    (League, "no points", swap(*["class=pts", ""] * 8), ["/"]),
    (ApiList, "some keys renamed", swap(*['"price"', '"cost"'] * 6), ["/"]),
    (ApiList, "cents", lambda text: text.replace(".95", "95"), ["/"]),
    (Paged, "a page is missing", lambda _: 404, ["/?page=1"]),
    (Api, "key renamed", swap('"prices"', '"offers"'), ONE),
    (Api, "order", in_json(lambda data: data | {"prices": data["prices"][::-1]}), ONE),
    (Api, "null", swap(r'"amount": [\d.]+', '"amount": null'), SOME),
    (Api, "zero", swap(r'"amount": [\d.]+', '"amount": 0'), SOME),
    (Api, "cents", swap(r'"amount": (\d+)\.', r'"amount": \1'), SOME),
    (Api, "an error", lambda _: '{"error": "busy"}', ONE),
    (League, "breaks off", lambda text: text[: text.index("<tr><td>Max")], ["/"]),
    (Jobs, "breaks off in a number", swap(r"(?s)(class=hours>\d).*", r"\1"), ONE),
    (Jobs, "the epoch", swap(r"2026-\d\d-\d\d", "1970-01-01"), ONE),
    (Jobs, "day for month", swap(r"2026-(\d\d)-(\d\d)", r"2026-\2-\1"), SOME),
    (Jobs, "numbers swapped", swap(r"days>(\d+)(.*hours>)(\d+)", r"days>\3\g<2>\1"), ONE),
    (Jobs, "translated", swap("en-GB", "de", "ologist</h1>", "ologe</h1>"), ONE),
    (Jobs, "a text's key", swap(r"town>\w+", "town>job.town.label"), ONE),
    (Jobs, "no town", swap(r"town>\w+", "town>N/A"), ONE),
    (Jobs, "one town for all", swap(r"town>\w+", "town>Head office"), ALL),
    (Jobs, "twice undefined", swap("<h1>.*?<", "<h1>undefined undefined<"), ONE),
    (AutoShop, "another's page", lambda _: Shop().show("/item/5"), ONE),
    (PagedApi, "always the first page", lambda _: PagedApi().show("/"), ["/?page=1", "/?page=2", "/?page=3"]),
    (
        PagedApi,
        "keys swapped",
        swap(*['"price"(.*?)"stars"', r'"S"\1"P"'] * 5, *['"S"', '"stars"', '"P"', '"price"'] * 5),
        ["/"],
    ),
    (PagedApi, "negative", swap(r'"price": [\d.]+', '"price": -1'), ["/"]),
]
WHOLE_FAULTS = [
    (League, "a column more", shift("name", "town", "drawn", "won", "lost", headings=True)),
    (League, "columns swapped", shift("name", "town", "lost", "won", headings=True)),
    (League, "cells swapped", shift("town", "name", "won", "lost")),
    (BareLeague, "numbers swapped", shift("name", "town", "lost", "won")),
    (BareLeague, "a column more", shift("name", "town", "drawn", "won", "lost")),
    (League, "three rows", keep(3)),
    (League, "all zero", lambda world: world.each(won=0)),
    (Cards, "three cards", keep(3)),
    (ApiList, "three records", keep(3)),
]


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
