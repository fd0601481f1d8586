"""Sites of different shapes, each with a catalogue and with many more URLs than pages."""

import json
from datetime import date, timedelta
from urllib.parse import parse_qsl, urlencode, urlsplit

COLOURS, SIZES = ["red", "green", "blue", "black", "white"], ["small", "medium", "large"]
MAKES = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Hazel", "Ivy", "Juniper"] * 2
PROSE = "<p>We have kept this business in the family since 1952, and we still answer every letter ourselves. " * 8


def slug(name):
    return name.lower().replace(" ", "-")


def links(pairs):
    return "".join(f"<li><a href='{url}'>{text}</a></li>" for url, text in pairs)


def linked_data(kind, **values):
    thing = {"@context": "https://schema.org", "@type": kind} | values
    return f"<script type=application/ld+json>{json.dumps(thing)}</script>"


def product(name, price, more=""):
    offer = {"@type": "Offer", "price": f"{price}.00", "priceCurrency": "EUR"}
    text = f"<p class=description>The {name} is made by hand, and lasts for years.</p>"
    buy = "<form method=post action=/cart><button>Add to cart</button></form>"
    data = linked_data("Product", name=name, offers=offer)
    return f"{data}<h1>{name}</h1><p class=price>€{price}.00</p>{buy}{text}{more}"


def cards(rows):
    card = "<li class=card><a href='{}'><img src=/i.jpg alt=''><h3>{}</h3></a><span class=price>€{}.00</span></li>"
    return f"<ul class=grid>{''.join(card.format(*row) for row in rows)}</ul>" if rows else "<p>Nothing was found.</p>"


def paged(items, number, size, address):
    more = f"<nav class=pagination><a rel=next href='{address(number + 1)}'>Next</a></nav>"
    return items[(number - 1) * size : number * size], more * (number * size < len(items))


class Catalogue:
    """`names` are its items', and `size` counts its real pages."""

    robots = ""

    def __init__(self):
        self.asked = []

    def __call__(self, request):
        self.asked.append(request.path)
        parts, self.url = urlsplit(request.path), f"http://{request.headers['Host']}"
        found = self.robots if parts.path == "/robots.txt" else self.page(parts.path, dict(parse_qsl(parts.query)))
        if isinstance(found, tuple):
            return found
        return (200, {"Content-Type": "text/html; charset=utf-8"}, found) if found else (404, {}, "")

    def html(self, title, main, canonical=None):
        head = f"<title>{title}</title>" + f"<link rel=canonical href='{canonical}'>" * bool(canonical)
        header = f"<header><nav><ul>{links(self.menu)}</ul></nav></header>"
        return f"<!doctype html><html lang=en>{head}{header}<main>{main}</main>"


class FacetShop(Catalogue):
    """Categories with filters and orders in the query, and variants whose prices differ. It has no sitemap."""

    KINDS = ("Kettle", "Teapot", "Mug", "Tray", "Whisk", "Ladle")

    def __init__(self, each=20):
        super().__init__()
        self.kinds = {f"/c/{slug(k)}s": [f"{MAKES[n % 20]} {k} {n}" for n in range(each)] for k in self.KINDS}
        self.names = [name for names in self.kinds.values() for name in names]
        self.size = len(self.names) + len(self.kinds) * -(-each // 12) + 2
        self.menu = [("/", "Home"), *((path, path[3:].title()) for path in self.kinds), ("/about", "About")]
        self.menu += [("/cart", "Cart"), ("/account/login", "Log in"), ("/press", "Press"), ("/terms.pdf", "Terms")]

    def price(self, name):
        return 10 + self.names.index(name)

    def cards(self, names):
        return cards([(f"/p/{slug(name)}", name, self.price(name)) for name in names])

    def page(self, path, query):
        if path == "/":
            return self.html("Kitchen shop", f"<h1>Welcome</h1>{self.cards(self.names[:4])}")
        if path == "/about":
            return self.html("About us", f"<h1>About us</h1>{PROSE}")
        if names := self.kinds.get(path):
            number = int(query.pop("page", 1))
            facets = {"colour": COLOURS, "size": SIZES, "sort": ["up", "down"]}
            for key in query.keys() & {"colour", "size"}:
                names = [name for name in names if facets[key][self.price(name) % len(facets[key])] == query[key]]
            names = names[:: -1 if query.get("sort") == "down" else 1]
            shown, more = paged(names, number, 12, lambda n: f"?{urlencode(query | {'page': n})}")
            side = links((f"?{urlencode(query | {key: v})}", v) for key, values in facets.items() for v in values)
            return self.html(
                path[3:], f"<h1>{path[3:].title()}</h1><aside><ul>{side}</ul></aside>{self.cards(shown)}{more}"
            )
        if name := next((name for name in self.names if path == f"/p/{slug(name)}"), None):
            price, first = self.price(name), 100 * self.price(name)
            variants = links((f"?variant={first + n}", size) for n, size in enumerate(SIZES))
            main = product(name, price + int(query.get("variant", 0)) % 100, f"<ul class=variants>{variants}</ul>")
            return self.html(name, main, self.url + path)
        return None


class CollectionShop(Catalogue):
    """Each product has a path in each of its collections, and tags filter by path. Some are only in the sitemap."""

    def __init__(self, count=48):
        super().__init__()
        self.names = [f"{MAKES[n % 20]} Lamp {n}" for n in range(count)]
        listed = self.names[:-3]
        self.lists = {"all": listed, "desk": listed[::2], "floor": listed[1::2], "sale": listed[::3]}
        self.menu = [("/", "Home"), *((f"/collections/{name}", name.title()) for name in self.lists)]
        self.size = count + sum(-(-len(names) // 12) for names in self.lists.values()) + 1

    def page(self, path, query):
        parts = path.split("/")[1:]
        if path == "/":
            return self.html("Lamps", f"<h1>Lamps</h1>{PROSE}")
        if path == "/sitemap.xml":
            entries = "".join(f"<url><loc>{self.url}/products/{slug(name)}</loc></url>" for name in self.names[10:])
            return 200, {"Content-Type": "application/xml"}, f"<urlset>{entries}</urlset>"
        if parts[-2:-1] == ["products"]:
            name = next(name for name in self.names if slug(name) == parts[-1])
            trail = f"<ol class=breadcrumb>{links([('/', 'Home'), ('/collections/all', parts[-3:][0])])}</ol>"
            return self.html(name, trail + product(name, 20 + self.names.index(name)), f"/products/{parts[-1]}")
        if parts[0] != "collections":
            return None
        names, tags, here = self.lists[parts[1]], parts[2].split("+") if parts[2:] else [], f"/collections/{parts[1]}"
        names = [name for name in names if all(self.names.index(name) % (2 + COLOURS.index(tag)) for tag in tags)]
        shown, more = paged(names, int(query.get("page", 1)), 12, lambda n: f"?page={n}")
        side = links((f"{here}/{'+'.join([*tags, tag])}", tag) for tag in COLOURS if tag not in tags)
        grid = cards([(f"{here}/products/{slug(name)}", name, 20 + self.names.index(name)) for name in shown])
        return self.html(parts[1], f"<h1>{parts[1].title()}</h1><aside><ul>{side}</ul></aside>{grid}{more}")


class JobBoard(Catalogue):
    """A job's id is in the query, titles repeat, and every job names the same canonical page.

    The list shows only the newest, so the older jobs are found through a filter alone.
    """

    CITIES = ("Leeds", "York", "Hull", "Bath")
    menu = (("/", "Home"), ("/jobs", "Find a job"), ("/advice", "Advice"), ("/signin", "Sign in"))

    def __init__(self, count=60):
        super().__init__()
        self.names = [("Nurse", "Welder", "Nurse Manager")[n % 3] for n in range(count)]
        self.size = count + 3 + 4 + 2 * len(self.CITIES)

    def page(self, path, query):
        if path in ("/", "/advice"):
            return self.html(f"Jobs {path}", f"<h1>Work for all at {path}</h1>{PROSE}")
        if path == "/job":
            number = int(query["id"])
            title, city, firm = self.names[number], self.CITIES[number % 4], f"{MAKES[number % 20]} {number} Ltd"
            place = {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": city}}
            text = f"{firm} is looking for a {title} in {city}."
            data = linked_data(
                "JobPosting", title=title, description=text, hiringOrganization={"name": firm}, jobLocation=place
            )
            facts = f"<dl><dt>Employer<dd>{firm}<dt>Place<dd>{city}</dl>"
            more = links([(f"/job?id={number}&print=1", "Print"), (f"/job?id={number}&src=share", "Share")])
            body = f"<h1>{title}</h1>{facts}<div class=body>{text}</div><ul class=tools>{more}</ul>"
            return self.html(
                title,
                f"{data}<article class=vacancy>{body}</article>",
                "/job",
            )
        if path != "/jobs":
            return None
        start, jobs = int(query.pop("start", 0)), list(range(len(self.names)))
        jobs = [n for n in jobs if self.CITIES[n % 4] == query.get("city", self.CITIES[n % 4])][:40]
        jobs = [n for n in jobs if n % 2 == int(query.get("remote", n % 2))][
            :: -1 if query.get("order") == "old" else 1
        ]
        shown, more = paged(jobs, start // 10 + 1, 10, lambda n: f"?{urlencode(query | {'start': 10 * n - 10})}")
        facets = {"city": self.CITIES, "remote": (0, 1), "order": ("new", "old")}
        side = links((f"?{urlencode(query | {key: v})}", v) for key, values in facets.items() for v in values)
        row = "<li class=job><h2><a href='/job?id={}'>{}</a></h2><span>{} {} Ltd</span> <span>{}</span></li>"
        rows = "".join(row.format(n, self.names[n], MAKES[n % 20], n, self.CITIES[n % 4]) for n in shown)
        return self.html("Jobs", f"<h1>Jobs</h1><aside><ul>{side}</ul></aside><ul class=results>{rows}</ul>{more}")


class ScriptShop(Catalogue):
    """Every page is one script's, with no canonical link. A list hands its parameters on to its products' links."""

    LISTS = (("1", ()), ("1_1", range(15)), ("1_2", range(15, 28)), ("2", range(28, 45)), ("3", range(0, 45, 7)))

    def __init__(self):
        super().__init__()
        self.names, self.size = [f"{MAKES[n % 20]} Drill {n}" for n in range(45)], 45 + 8 + 2
        self.menu = [(self.link("category", path=name), f"Group {name}") for name in "123"]
        self.menu += [(self.link("account/login"), "Log in"), (self.link("contact"), "Contact")]

    def link(self, route, **query):
        return f"/index.php?{urlencode({'route': route} | query, safe='/')}"

    def cards(self, numbers, query):
        return cards([(self.link("product", **query, product_id=n), self.names[n], 10 + n) for n in numbers])

    def page(self, path, query):
        route, number = query.pop("route", None), int(query.pop("page", 1))
        if path == "/":
            return self.html("Tools", f"<h1>Tools</h1>{self.cards((3, 20, 30, 40), {})}")
        if route == "product":
            trail = links([("/", "Home"), (self.link("category", path=query.get("path", 1)), query.get("path", "All"))])
            name = self.names[n := int(query["product_id"])]
            return self.html(name, f"<ol class=breadcrumb>{trail}</ol>{product(name, 10 + n)}")
        if route != "category":
            return route and self.html(route, f"<h1>{route}</h1>{PROSE}")
        here, size = query["path"], int(query.get("limit", 12))
        if not (numbers := dict(self.LISTS)[here][:: -1 if query.get("order") == "down" else 1]):
            below = links((self.link(route, path=name), name) for name, _ in self.LISTS if name.startswith(f"{here}_"))
            return self.html(here, f"<h1>Group {here}</h1><ul>{below}</ul>")
        views = [{"order": "up"}, {"order": "down"}, {"limit": 25}, {"limit": 50}]
        side = links((self.link(route, **query | view), *view.values()) for view in views)
        pager = links((self.link(route, **query, page=n + 1), n + 1) for n in range(-(-len(numbers) // size)))
        grid = self.cards(numbers[(number - 1) * size : number * size], query)
        return self.html(
            here, f"<h1>Group {here}</h1><aside><ul>{side}</ul></aside>{grid}<ul class=pagination>{pager}</ul>"
        )


class RecipeBlog(Catalogue):
    """Each post has a page to print, a short link and links for replies."""

    menu = (("/", "Home"), ("/tag/red/", "Red"), ("/feed/", "Feed"))

    def __init__(self):
        super().__init__()
        self.names, self.size = [f"{MAKES[n % 20]} Soup {n}" for n in range(30)], 30 + 3 + 1

    def page(self, path, query):
        parts = path.strip("/").split("/")
        if "p" in query:
            return 301, {"Location": f"/{slug(self.names[int(query['p'])])}/"}, ""
        if parts[0] in ("", "page", "tag"):
            number = int(parts[1]) if parts[0] == "page" else 1
            shown, more = paged(self.names[:: 3 if parts[0] == "tag" else 1], number, 10, "/page/{}/".format)
            post = "<article class=post><h2><a href='/{}/'>{}</a></h2><p>A warming bowl for cold days.</p></article>"
            return self.html("Soups", f"<h1>Soups</h1>{''.join(post.format(slug(name), name) for name in shown)}{more}")
        if not (name := next((name for name in self.names if slug(name) == parts[0]), None)):
            return None
        n, here = self.names.index(name), f"/{parts[0]}/"
        data = linked_data("Recipe", name=name, recipeIngredient=[f"{n + 1} onions"], recipeInstructions=["Boil them."])
        tools = links([(f"{here}print/", "Print"), (f"/?p={n}", "Link"), (f"{here}?replytocom={n}", "Reply")])
        return self.html(name, f"{data}<article><h1>{name}</h1><p>Boil {n + 1} onions.</article><ul>{tools}</ul>", here)


class BootShop(Catalogue):
    """Its home page redirects, every link says where it stands, and a size changes a product's name."""

    menu = (("/en/women.html", "Women"), ("/en/men.html", "Men"), ("/en/new.html", "New"))

    def __init__(self):
        super().__init__()
        self.names, self.size = [f"{MAKES[n % 20]} Boot {n}" for n in range(40)], 40 + 7 + 2
        self.lists = {"women": range(20), "men": range(20, 40), "new": range(0, 40, 5)}

    def cards(self, numbers, place):
        link = "/en/{}.html?ref={}&pos={}".format
        return cards([(link(slug(self.names[n]), place, at), self.names[n], 10 + n) for at, n in enumerate(numbers)])

    def page(self, path, query):
        if path == "/":
            return 302, {"Location": "/en/"}, ""
        if (last := path[4:-5]) in self.lists:
            number = int(query.pop("p", 1))
            numbers = [n for n in self.lists[last] if n % 5 == int(query.get("colour", n % 5))]
            shown, more = paged(numbers, number, 9, lambda n: f"?{urlencode(query | {'p': n})}")
            side = f"<aside><ul>{links((f'?colour={n}', n) for n in range(5))}</ul></aside>"
            return self.html(f"{last} {query}", f"<h1>{last}</h1>{side}{self.cards(shown, last)}{more}")
        if name := next((name for name in self.names if slug(name) == last), None):
            sizes = f"<ul>{links((f'?size={size}', size) for size in (39, 40, 41))}</ul>"
            shown = f"{name} - Size {query['size']}" if "size" in query else name
            return self.html(shown, product(shown, 10 + self.names.index(name), sizes))
        return path == "/en/" and self.html("Boots", f"<h1>Boots</h1>{self.cards((1, 2, 30, 31), 'home')}")


class PathShop(Catalogue):
    """Its filters are in the path, down to those that leave one product. Each card has links that act."""

    menu = (("/women.html", "Women"), ("/men.html", "Men"))

    def __init__(self):
        super().__init__()
        self.names, self.size = [f"{MAKES[n % 20]} Coat {n}" for n in range(44)], 44 + 4 + 1

    def cards(self, numbers):
        grid = cards([(f"/{slug(self.names[n])}.html", self.names[n], 10 + n) for n in numbers])
        return grid + "".join(f"<a href=/catalog/product_compare/add/product/{n}/></a>" for n in numbers)

    def page(self, path, query):
        first, *rest = path[1:].removesuffix(".html").split("/")
        if name := next((name for name in self.names if slug(name) == first), None):
            return self.html(name, product(name, 10 + self.names.index(name)))
        if first not in ("women", "men"):
            return path == "/" and self.html("Coats", f"<h1>Coats</h1>{PROSE}")
        facets, chosen = {"colour": COLOURS, "size": SIZES}, dict(zip(rest[::2], rest[1::2], strict=True))
        numbers = range(first == "men", 44, 2)
        numbers = [n for n in numbers if all(facets[k][n % len(facets[k])] == v for k, v in chosen.items())]
        shown, more = paged(numbers, int(query.get("p", 1)), 12, "?p={}".format)
        side = links((f"{path[:-5]}/{k}/{v}.html", v) for k in facets if k not in chosen for v in facets[k])
        return self.html(first, f"<h1>{first}</h1><aside><ul>{side}</ul></aside>{self.cards(shown)}{more}")


class CarDealer(Catalogue):
    """Every answer has a new session in all its links, and every car has a form for enquiries."""

    def __init__(self):
        super().__init__()
        self.names, self.size = [f"{MAKES[n % 20]} Estate {n}" for n in range(30)], 2 * 30 + 3 + 2

    def page(self, path, query):
        token = f"{len(self.asked):04}f00dfeedbeef"

        def link(path, **query):
            return f"{path}?{urlencode(query | {'visit': token})}"

        self.menu = [(link("/"), "Home"), (link("/cars"), "Cars"), (link("/finance"), "Finance")]
        if path == "/cars":
            start, order = int(query.get("offset", 0)), {"sort": query["sort"]} if "sort" in query else {}
            numbers = list(range(30))[:: -1 if query.get("sort") == "down" else 1]
            shown, more = paged(numbers, start // 10 + 1, 10, lambda _: link(path, **order, offset=start + 10))
            grid = cards([(link("/car.php", id=n, pos=at), self.names[n], 900 + n) for at, n in enumerate(shown)])
            side = links((link(path, sort=way), way) for way in ("up", "down"))
            return self.html("Cars", f"<h1>Cars</h1><aside><ul>{side}</ul></aside>{grid}{more}")
        if "id" in query:
            name = self.names[n := int(query["id"])]
            if path == "/enquire.php":
                return self.html("Enquire", f"<h1>Enquire</h1><p>Ask us about the {name}.<form><input></form>")
            return self.html(name, product(name, 900 + n, f"<a href='{link('/enquire.php', id=n)}'>Enquire</a>"))
        return path in ("/", "/finance") and self.html(path, f"<h1>Cars at {path}</h1>{PROSE}")


class EventCalendar(Catalogue):
    """Months and days go on for ever, both ways. Three months have no events, and later ones do."""

    menu = (("/", "Home"), ("/events/2030-03/", "Events"))

    def __init__(self):
        super().__init__()
        self.names, self.size = [f"{MAKES[n % 20]} Quartet {n}" for n in range(48)], 48 + 9 + 1
        self.days = [date(2030, 1, 5) + timedelta(4 * n + 120 * (n > 41)) for n in range(48)]

    def page(self, path, query):
        kind, _, last = path.strip("/").partition("/")
        if kind == "event":
            name = self.names[n := int(last.rpartition("-")[2])]
            data = linked_data("Event", name=name, startDate=str(self.days[n]), location="Town Hall")
            return self.html(name, f"{data}<h1>{name}</h1><time>{self.days[n]}</time><p>An evening with {name}.")
        if kind != "events":
            return path == "/" and self.html("Town Hall", f"<h1>Town Hall</h1>{PROSE}")
        is_month, day = len(last) == 7, date.fromisoformat(f"{last}-01"[:10])
        steps = [str(day + timedelta(by))[: len(last)] for by in (-1, 31 if is_month else 1)]
        pager = f"<a href=/events/{steps[0]}/>Earlier</a> <a rel=next href=/events/{steps[1]}/>Later</a>"
        grid = "".join(f"<td><a href='/events/{last}-{n:02}/'>{n}</a>" for n in range(1, 29) if is_month)
        row = "<li class=event><h3><a href='/event/{}'>{}</a></h3><time>{}</time> Hall {}</li>"
        found = [(n, on) for n, on in zip(self.names, self.days, strict=True) if str(on).startswith(last)]
        rows = "".join(row.format(slug(name), name, on, on.day) for name, on in found)
        shown = f"<ul>{rows}</ul>" if rows else "<p>There are no events."
        return self.html(last, f"<h1>Events in {last}</h1>{pager.replace('/>', '/ >')}<table><tr>{grid}</table>{shown}")


class TwoLanguageShop(Catalogue):
    """The last product is in German alone."""

    menu = (("/en/", "English"), ("/de/", "Deutsch"))

    def __init__(self):
        super().__init__()
        self.names, self.size = [*(f"{MAKES[n]} Lamp" for n in range(6)), f"{MAKES[6]} Leuchte"], 13 + 2

    def page(self, path, query):
        if path == "/":
            return 302, {"Location": "/en/"}, ""
        if (language := path[1:3]) not in (words := {"en": "Lamp", "de": "Leuchte"}):
            return None
        own = [
            (f"/{language}/item-{n}", f"{MAKES[n]} {words[language]}", 20 + n) for n in range(6 + (language == "de"))
        ]
        head, main = "", f"<h1>{language}</h1>{cards(own)}"
        if path[4:]:
            main, others = product(*own[n := int(path[-1])][1:]), words if n < 6 else ()
            head = "".join(f"<link rel=alternate hreflang={tag} href=/{tag}/item-{n}>" for tag in others)
        return self.html(path, main).replace("lang=en>", f"lang={language}>{head}", 1)
