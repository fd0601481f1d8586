"""A made-up shop with categories, pages of listings, products, a journal and a few pages of their own."""

import random

CATEGORIES = ("kettles", "teapots", "trivets", "mugs")
COLOURS = ("Blue", "Amber", "Slate", "Ivory", "Copper", "Moss", "Plum", "Coral", "Ochre", "Jade", "Sand")
WORDS = "steam spout handle glaze kiln morning pour steep leaf water copper slow warm table kitchen shelf".split()  # noqa: SIM905
PER_PAGE = 4


def sentence(seed, count=18):
    return " ".join(random.Random(seed).choices(WORDS, k=count)).capitalize() + "."


def products():
    for number, (category, colour) in enumerate((c, k) for c in CATEGORIES for k in COLOURS):
        yield {
            "name": f"{colour} {category[:-1]}",
            "slug": f"{colour.lower()}-{category[:-1]}",
            "category": category,
            "price": f"€{12 + number * 3}.{(number * 35 + 10) % 90 + 10}",
            "sku": f"K-{4100 + number * 7}",
            "weight": f"{300 + number * 20} g",
            "reviews": number % 5,
        }


class Shop:
    """With `flat`, products and categories have addresses of one form, as on many real shops."""

    def __init__(self, flat=False):
        self.flat = flat
        self.pages = {"/": self.home(), "/about": self.plain("About us"), "/delivery": self.plain("Delivery")}
        self.pages |= {self.item_path(product): self.item(product) for product in products()}
        for category in CATEGORIES:
            own = [product for product in products() if product["category"] == category]
            for start in range(0, len(own), PER_PAGE):
                number = start // PER_PAGE + 1
                page = self.listing(category, own[start : start + PER_PAGE], number, start + PER_PAGE < len(own))
                self.pages[self.list_path(category, number)] = page
        self.pages["/journal"] = self.journal()
        self.pages |= {f"/journal/{2020 + number}/note-{number}": self.post(number) for number in range(6)}

    def item_path(self, product):
        return f"/{product['slug']}" if self.flat else f"/product/{product['slug']}"

    def list_path(self, category, number=1):
        if self.flat:
            return f"/{category}" + f"?page={number}" * (number > 1)
        return f"/category/{category}" + f"/page/{number}" * (number > 1)

    def frame(self, title, main):
        menu = "".join(f"<li><a href={self.list_path(name)}>{name.title()}</a>" for name in CATEGORIES)
        return (
            f"<!doctype html><html lang=en><meta charset=utf-8><title>{title} | Hob and Spout</title>"
            f"<header><a href=/>Hob and Spout</a><nav><ul>{menu}<li><a href=/journal>Journal</a></ul></nav>"
            f"<a href=/basket rel=nofollow>Basket</a></header><main>{main}</main>"
            "<footer><a href=/about>About</a> <a href=/delivery>Delivery</a> <a href=/terms.pdf>Terms</a></footer>"
        )

    def home(self):
        return self.frame("Welcome", f"<section class=hero><h1>Welcome</h1><p>{sentence(0)}</section>")

    def plain(self, title):
        return self.frame(title, f"<div class=info><h1>{title}</h1><p>{sentence(title, 50)}</div>")

    def cards(self, shown):
        return "".join(
            f"<li class=product-card><a href={self.item_path(p)}><img src=/i/{p['slug']}.jpg><h2>{p['name']}</h2></a>"
            f"<span class=price>{p['price']}</span>"
            for p in shown
        )

    def listing(self, category, shown, number, has_more):
        onward = f'<a href="{self.list_path(category, number + 1)}">Next ›</a>' * has_more
        main = f"<h1>{category.title()}</h1><ul class=shelf>{self.cards(shown)}</ul><div class=pager>{onward}</div>"
        return self.frame(category.title(), main)

    def item(self, product):
        name = product["name"]
        reviews = "".join(
            f"<div class=review><b class=author>{COLOURS[(n + len(name)) % 11].lower()}fan{n}</b>"
            f"<time datetime=2024-0{n + 1}-1{len(name) % 9}>earlier</time><p>{sentence(name + str(n), 12)}</div>"
            for n in range(product["reviews"])
        )
        facts = {"Article number": product["sku"], "Weight": product["weight"], "Made in": "Portugal"}
        rows = "".join(f"<tr><th>{label}<td>{value}" for label, value in facts.items())
        return self.frame(
            name,
            f"<div class=detail><h1>{name}</h1><img class=photo src=/i/{product['slug']}.jpg>"
            f"<p class=price>{product['price']}</p><button>Add to basket</button>"
            f"<div class=description><p>{sentence(name, 40)}</div><table class=facts>{rows}</table>"
            f"<section class=reviews><h2>Reviews</h2>{reviews}</section></div>",
        )

    def journal(self):
        teasers = "".join(
            f"<article class=teaser><h2><a href=/journal/{2020 + n}/note-{n}>{sentence(n, 4)}</a></h2>"
            f"<time>{2020 + n}-05-1{n}</time><p>{sentence(-n - 1)}</article>"
            for n in range(6)
        )
        return self.frame("Journal", f"<h1>Journal</h1>{teasers}")

    def post(self, number):
        text = "".join(f"<p>{sentence(f'{number}.{n}', 45)}" for n in range(5))
        return self.frame(
            title := sentence(number, 4),
            f"<article class=post><h1>{title}</h1><p class=byline>By <span class=author>Writer {number}</span>"
            f"<time>{2020 + number}-05-1{number}</time><div class=post-text>{text}</div></article>",
        )
