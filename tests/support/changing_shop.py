"""A shop on loopback that changes from day to day, and has bad days."""

from contextlib import contextmanager
from hashlib import md5
from urllib.parse import parse_qs, urlsplit

from servers import serving

from icdl import Registry

TEMPLATE = """
host: HOST
concepts: {item: {has: {name: text, price: price}}, list: {has: [title]}}
templates:
  List:
    urls: /list
    tags: [{list.title: h1}, {Next Page: a.more}, {css: li a, reference: Item}]
  Item:
    urls: /item/(item.id[0-9]+)
    tags: [{item.name: h1}, {item.price: .price}]
"""
PER_PAGE = 5
CHALLENGE = "<title>Just a moment...</title><h1>Checking your browser</h1><form id=challenge-form></form>"
TROUBLES = {
    "redesign": lambda page: (200, {}, page.replace("class=price", "class=cost")),
    "all missing": lambda page: (404, {}, ""),
    "forbidden": lambda page: (403, {}, ""),
    "challenge": lambda page: (200, {}, CHALLENGE),
    "soft error": lambda page: (200, {}, "<h1>Oops</h1><p class=price>€0"),
    "maintenance": lambda page: (302, {"Location": "/maintenance"}, ""),
    "sent home": lambda page: (301, {"Location": "/"}, ""),
}


class ChangingShop:
    """`trouble` names what befalls every page. `moved` has the items that redirect, for good, to the list."""

    def __init__(self, size):
        self.prices, self.trouble, self.moved, self.asked = {n: 10 + n for n in range(size)}, None, set(), []

    def page(self, path, number):
        if path == "/list":
            listed = sorted(self.prices)[(number - 1) * PER_PAGE :]
            rows = "".join(f"<li><a href=/item/{n}>See</a>" for n in listed[:PER_PAGE])
            more = f"<a class=more href='?page={number + 1}'>More</a>" * (len(listed) > PER_PAGE)
            return listed and f"<h1>All items</h1><ul>{rows}</ul>{more}"
        if path.startswith("/item/") and (n := int(path[6:])) in self.prices:
            return f"<meta charset=utf-8><h1>Kettle {n}</h1><p class=price>€{self.prices[n]}"
        return None

    def __call__(self, request):
        self.asked.append(path := (parts := urlsplit(request.path)).path)
        if path in ("/", "/maintenance"):
            return (200, {}, "<h1>Hello</h1><p>Come again later.") if self.trouble else (404, {}, "")
        if path in self.moved:
            return 301, {"Location": "/list"}, ""
        if not (page := self.page(path, int(parse_qs(parts.query).get("page", ["1"])[0]))):
            return 404, {}, ""
        if self.trouble:
            return TROUBLES[self.trouble](page)
        tag = md5(page.encode()).hexdigest()
        return (304, {}, "") if request.headers["If-None-Match"] == tag else (200, {"ETag": tag}, page)


@contextmanager
def running_shop(folder, size):
    with serving(shop := ChangingShop(size)) as shop.url:
        (folder / "t.yaml").write_text(TEMPLATE.replace("HOST", shop.url))
        yield shop


def stored_prices(store):
    """Each item in the store, with its price, or None if it has lost that."""
    sparql = """SELECT ?id ?price { GRAPH ?g { ?item ?p ?id FILTER(STRENDS(STR(?p), '#item.id'))
        OPTIONAL { ?offer schema:price ?price } } }"""
    return {int(row["id"]): row["price"] for row in Registry.from_templates().query(sparql, store=store)}
