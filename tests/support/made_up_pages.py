"""Made-up pages of each kind that `--auto` tells apart."""

import json

FRAME = """<!doctype html><html lang="{lang}"><head><title>{title} | Hob and Spout</title>{head}</head><body>
<header><nav><a href="/">Home</a> <a href="/cart">Cart £0.00</a></nav><p>Free delivery over £50</p></header>
<main>{body}</main><footer><a href="/terms">Terms</a></footer></body></html>"""
PROSE = "Moss likes the north side of a wall, where the stone stays damp for most of the year and the sun is weak. " * 3


def page(title, body, head="", lang="en-GB"):
    return FRAME.format(title=title, body=body, head=head, lang=lang)


def json_ld(*things):
    scripts = (json.dumps({"@context": "https://schema.org", **thing}) for thing in things)
    return "".join(f'<script type="application/ld+json">{script}</script>' for script in scripts)


def cards(numbers):
    card = """<li class="card"><a href="/products/pot-{0}"><img src="/pot-{0}.jpg" alt=""><h3>Clay pot no. {0}</h3></a>
        <p class="price"><del>£{1}.00</del> <span>£{0}.50</span></p></li>"""
    return f"<ul>{''.join(card.format(number, number + 4) for number in numbers)}</ul>"


def product(offer='<p class="price">£24.50</p>', head="", more="", lang="en-GB", name="Blue enamel kettle"):
    button = '<form action="/cart"><button>Add to basket</button></form>'
    related = f"<section><h2>Goes well with</h2>{cards(range(5, 8))}</section>"
    return page(name, f"<div><h1>{name}</h1>{offer}{button}</div>{more}{related}", head, lang)


def listing(numbers=range(1, 13), pager='<a href="?page=2">Next</a>'):
    return page("Pots", f"<h1>Pots</h1><p>Sort by</p>{cards(numbers)}<div class=pagination>{pager}</div>")


def thread(post=None):
    post = post or (
        """<div class="post"><div class="side"><a href="/members/{name}">{name}</a><p>Joined: 1 May 2019</p></div>
        <div class="top">{day} April 2026, 09:30</div><div class="entry">{text}</div>
        <div class="signature">Sent from my shed</div><a href="#r">Reply</a></div>"""
    )
    posts = (post.format(name=name, day=day, text=text) for day, (name, text) in enumerate(POSTS, start=2))
    return page("Which moss is this?", "<h1>Which moss is this?</h1><div>" + "".join(posts) + "</div>")


POSTS = [
    ("mossfan", "It is silver, and I found it on the top of my garden wall."),
    ("oolong42", "That sounds like silvery thread moss, which likes dry places."),
    ("mossfan", "Thanks!"),
    ("fernery", "I have the same on my roof, and it does no harm there."),
]
ARTICLE = page(
    "Moss on walls",
    f"<article><h1>Moss on walls</h1><p>By Ada Fern</p><time>2 April 2026</time>{f'<p>{PROSE}</p>' * 6}</article>",
    '<meta property="article:tag" content="moss"><meta property="article:modified_time" content="2026-04-05T10:00Z">',
)
STATED_PRODUCT = {
    "@type": "Product",
    "name": "Blue enamel kettle",
    "sku": "K-7",
    "gtin13": "4006381333931",
    "brand": {"@type": "Brand", "name": "Hob"},
    "image": ["/a.jpg", "/b.jpg"],
    "aggregateRating": {"ratingValue": "4.667", "reviewCount": 12},
    "offers": {"price": "24.50", "priceCurrency": "GBP", "availability": "https://schema.org/InStock"},
}
STATED_RECIPE = {
    "@type": "Recipe",
    "name": "Oat biscuits",
    "author": {"@type": "Person", "name": "Ada Fern"},
    "recipeIngredient": ["200 g oats", "100 g butter", "2 tbsp syrup"],
    "recipeInstructions": [
        {"@type": "HowToStep", "text": "Melt the butter."},
        {"text": "Stir in the oats &amp; bake."},
    ],
    "prepTime": "PT15M",
    "cookTime": "PT75M",
}
STATED_JOB = {
    "@type": "JobPosting",
    "title": "Potter",
    "hiringOrganization": {"@type": "Organization", "name": "Hob and Spout"},
    "jobLocation": {"address": {"addressLocality": "Leeds", "addressCountry": {"name": "GB"}}},
    "employmentType": ["FULL_TIME"],
    "baseSalary": {"currency": "GBP", "value": {"minValue": 28000, "maxValue": 32000, "unitText": "YEAR"}},
    "datePosted": "2026-04-02T09:00:00Z",
    "description": "&lt;p&gt;Throw pots.&lt;/p&gt;",
}
STATED_EVENT = {
    "@type": "MusicEvent",
    "name": "Kettle drums",
    "startDate": "2026-06-01T19:30+01:00",
    "eventStatus": "https://schema.org/EventScheduled",
    "location": {"name": "Town hall", "address": {"streetAddress": "1 High Street", "addressLocality": "Leeds"}},
    "performer": [{"name": "The Lids"}],
    "offers": {"price": 0, "priceCurrency": "GBP", "availability": "SoldOut"},
}
OF_KIND = {
    "product": product(head=json_ld(STATED_PRODUCT)),
    "recipe": page("Oat biscuits", "<h1>Oat biscuits</h1>", json_ld(STATED_RECIPE)),
    "article": ARTICLE,
    "thread": thread(),
    "listing": listing(),
    "job": page("Potter", "<h1>Potter</h1>", json_ld(STATED_JOB)),
    "event": page("Kettle drums", "<h1>Kettle drums</h1>", json_ld(STATED_EVENT)),
    "page": page("Contact", "<h1>Contact us</h1><p>We are open on weekdays.</p>"),
}
