"""Sites of several kinds for `ReplayedSite`, and the faults that befall them."""

import json
import re
from random import Random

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
