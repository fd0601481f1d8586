import pytest
from made_up_pages import STATED_PRODUCT, json_ld, product

DENIALS = ("0 in stock", "Není skladem", "Nu este în stoc", "Ikke på lager", "Pas en stock", "Nincs raktáron")


def stated(price, **offer):
    return json_ld(STATED_PRODUCT | {"offers": {"price": price, "priceCurrency": "GBP", **offer}})


def amounts(entity):
    return tuple(entity[name] and entity[name]["amount"] for name in ("price", "old_price"))


@pytest.mark.parametrize(
    ("offer", "wanted"),
    [
        ("<p><del>£30.00</del> <ins>£24.50</ins></p>", (24.5, 30)),
        ("<p>Was £30.00, now £24.50</p>", (24.5, 30)),
        ("<p>RRP: <span>£30.00</span></p><p>£24.50</p><p>Save £5.50</p>", (24.5, 30)),
        ('<p><span class="price-old">£30</span><span class="price">£24.50</span></p>', (24.5, 30)),
        ('<p><span style="text-decoration: line-through">£30</span> £24.50</p>', (24.5, 30)),
        ("<p>Regular price £30.00</p><p>Sale price £24.50</p>", (24.5, 30)),
        ("<p>Regular price £24.50</p>", (24.5, None)),
        ("<p>£6.13/month</p><p>4 payments of £6.13</p><p>£24.50</p>", (24.5, None)),
        ("<p>Delivery £3.95</p><p>£12.25 per kg</p><p>£24.50</p>", (24.5, None)),
        ("<p>Club price: £21.00</p><p>£24.50</p><p>Used copies from £9.00</p>", (24.5, None)),
        ("<p>Lowest price in the last 30 days: £22.00</p><p>£24.50</p>", (24.5, None)),
        ("<p><span>£30.00</span> <span>£24.50</span></p>", (24.5, 30)),
        ("<p>De R$ 30,00 por R$ 24,50</p>", (24.5, 30)),
        ("<p>£24.50 (£12.25 each)</p>", (24.5, None)),
        ("<p>2 for £40</p><p>£24.50</p>", (24.5, None)),
        ("<p>Grundpreis: 12,25 €</p><p>24,50 €</p>", (24.5, None)),
        ("<p>dont 0,50 € d'éco-participation</p><p>24,50 €</p>", (24.5, None)),
        ("<p>Gift box (+£3.00)</p><p>£24.50</p>", (24.5, None)),
        ("<p>Původní cena: 30 €</p><p>Doprava 3 €</p><p>24,50 €</p>", (24.5, 30)),
        ('<p class="price"><span>£</span><span>24</span><sup>50</sup></p>', (24.5, None)),
        ('<p hidden>£99.00</p><p class="price">£1,299</p>', (1299, None)),
        ("<p>1.299 €</p>", (1299, None)),
        ("<p>statt 30,00 €</p><p>24,50 €</p>", (24.5, 30)),
    ],
)
def test_the_price_that_is_shown(read, offer, wanted):
    assert amounts(read(product(offer))[0]) == wanted


def test_a_related_products_price_is_not_taken(read):
    entity, problems = read(product("", json_ld({"@type": "Product", "name": "Blue enamel kettle", "sku": "K-7"})))
    assert (entity["sku"], entity["price"]) == ("K-7", None)
    assert "nothing on it gives product.price" in problems[0]


def test_sources_that_disagree_give_null_and_a_warning(read):
    microdata = '<div itemscope itemtype="https://schema.org/Product"><p itemprop=offers itemscope>'
    entity, (problem, _) = read(product("", stated("24.50"), microdata + "<meta itemprop=price content=19></div>"))
    assert (entity["price"], "product.price: the page's sources disagree (24.5 or 19)" in problem) == (None, True)


@pytest.mark.parametrize(
    ("offer", "head", "wanted"),
    [
        ("<p><s>£30</s> £24.50</p>", stated("30.00"), (24.5, 30)),
        ("<p>£24.50</p>", stated("24.5") + '<meta property="product:price:amount" content="20.42">', (24.5, None)),
        ("<p class=price>£24.50</p>", stated(30) + '<meta property="og:price:amount" content="30">', (24.5, None)),
        ("<p>£24.50</p><p>Open-box: £19</p>", stated(None, lowPrice=19, highPrice=24.5), (24.5, None)),
        ("<p class=price>£19 – £24.50</p>", stated(None, lowPrice=19, highPrice=24.5), (19, None)),
        ("", '<meta property="og:price:amount" content="129.900">', (129900, None)),
        ("<p class=price>£24.50</p><p>AED 115.00</p>", stated(115), (24.5, None)),
        ("<p>£24.50</p>", stated("0.00"), (24.5, None)),
        ("", stated("1.299"), (1.299, None)),
        ("", stated("1.299,00 €"), (1299, None)),
        ("", stated(24.5, priceSpecification={"priceType": "StrikethroughPrice", "price": 30}), (24.5, 30)),
        ("", json_ld({"@type": "Product", "name": "Clay pot", "offers": {"price": 5}}) + stated(24.5), (24.5, None)),
        ("", '<script>var s = {"p": {"title": "Blue enamel kettle", "price": "24.50"}};</script>', (24.5, None)),
        ("<p>£24.50</p>", '<script>f({"title": "Blue enamel kettle", "price": 2450})</script>', (24.5, None)),
    ],
)
def test_the_page_settles_what_is_stated(read, offer, head, wanted):
    assert amounts(read(product(offer, head), "https://shop.example/products/kettle")[0]) == wanted


@pytest.mark.parametrize("scope", ['itemscope itemtype="https://schema.org/', 'vocab="https://schema.org/" typeof="'])
def test_microdata_and_rdfa(read, scope):
    key = "itemprop" if "itemscope" in scope else "property"
    offer = f'<div {key}=offers {scope}Offer"><meta {key}=price content=24.50><meta {key}=priceCurrency content=EUR>'
    entity, _ = read(f'<div {scope}Product"><h1 {key}=name>Kettle</h1><p {key}=sku>K-7</p>{offer}</div></div>')
    assert (entity["name"], entity["sku"], entity["price"]) == ("Kettle", "K-7", {"amount": 24.5, "currency": "EUR"})


def test_stated_details(read):
    trail = [{"position": 2, "name": "Kettles"}, {"position": 1, "item": {"name": "Home"}}]
    entity, _ = read(product(head=json_ld(STATED_PRODUCT, {"@type": "BreadcrumbList", "itemListElement": trail})))
    wanted = {"sku": "K-7", "gtin": "4006381333931", "brand": "Hob", "rating": 4.667, "rating_count": 12}
    wanted |= {"images": ["https://shop.example/a.jpg", "https://shop.example/b.jpg"], "availability": "InStock"}
    assert entity.items() >= (wanted | {"breadcrumbs": ["Home", "Kettles"]}).items()


def test_shown_details(read):
    rows = {"Item no.": "K-7001", "EAN": "4006381333931", "Brand": "Hob", "Capacity:": "1.7 l"}
    table = "<table>" + "".join(f"<tr><th>{name}<td>{value}" for name, value in rows.items()) + "</table>"
    entity, _ = read(product(more=table + '<img alt="Blue enamel kettle" src="/k.jpg">'))
    wanted = {"sku": "K-7001", "gtin": "4006381333931", "brand": "Hob", "images": ["https://shop.example/k.jpg"]}
    assert entity.items() >= wanted.items()
    assert [(one["name"], one["value"]) for one in entity["specifications"]][-1] == ("Capacity", "1.7 l")


def test_a_gtin_with_a_wrong_check_digit_is_left_out(read):
    assert read(product(head=json_ld(STATED_PRODUCT | {"gtin13": "4006381333932"})))[0]["gtin"] is None


@pytest.mark.parametrize(("query", "wanted"), [("", ("K", 24.5, "InStock")), ("?variant=1", ("K-1", 20, "OutOfStock"))])
def test_variants(read, query, wanted):
    variants = [
        {"sku": f"K-{n}", "size": f"{n} l", "offers": {"url": f"/a?variant={n}", "price": price, "availability": stock}}
        for n, price, stock in [(1, 20, "OutOfStock"), (2, 24.5, "InStock")]
    ]
    group = {"@type": "ProductGroup", "name": "Blue enamel kettle", "sku": "K", "hasVariant": variants}
    entity, _ = read(product("", json_ld(group)), "https://shop.example/a" + query)
    assert (entity["sku"], entity["price"]["amount"], entity["availability"]) == wanted
    assert [(one["name"], one["price"]["amount"]) for one in entity["variants"]] == [("1 l", 20), ("2 l", 24.5)]


@pytest.mark.parametrize(
    ("notice", "button", "wanted"),
    [
        ("", "<button>", None),
        ("<p>Only 3 left</p>", "<button>", "InStock"),
        ('<p class="stock out-of-stock">Loppu</p>', "<button disabled>", "OutOfStock"),
        ("<p>Out of stock</p><p>In stock</p>", "<button>", None),
        ("<p>Out of stock</p>", "<button disabled>", "OutOfStock"),
        ("<p hidden>Out of stock</p><select><option>L - sold out</select><p>In stock", "<button>", "InStock"),
        ("<p>Sold out</p>", "<button>", None),
        *((f"<p>{words}</p>", "<button disabled>", "OutOfStock") for words in DENIALS),
        *((f"<p>{words}</p>", "<button disabled>", "InStock") for words in ("10 in stock", "Na zalogi", "Skladom")),
    ],
)
def test_stock(read, notice, button, wanted):
    assert read(product("<p>£24.50</p>" + notice).replace("<button>", button))[0]["availability"] == wanted


BADGES = '<p><span class="badge badge-sale">Sale</span> <span class="badge badge-sold-out">Sold out</span></p>'


@pytest.mark.parametrize(
    ("said", "notice", "button", "wanted"),
    [
        ("InStock", "<p>Sold out</p>", "<button disabled>", "OutOfStock"),
        ("InStock", "<p>Sorry, this item is currently out of stock.</p>", "<button disabled>", "OutOfStock"),
        ("InStock", "<button>Notify me when available</button>", "<button hidden>", "InStock"),
        ("InStock", "<p>Pre-order</p>", "<button>", "PreOrder"),
        ("OutOfStock", "<p>In stock</p>", "<button>", "InStock"),
        ("InStock", "<p>Sold out</p>", "<button>", None),
        ("InStock", BADGES, "<button>", "InStock"),
        ("InStock", "<p>Size M: sold out</p><p>Out of stock at your store</p>", "<button disabled>", "InStock"),
        ("InStock", "<p>The green lid is no longer available separately</p>", "<button disabled>", "InStock"),
        ("BackOrder", "<p>Out of stock</p>", "<button>", "BackOrder"),
        ("Discontinued", "<p>No longer available</p>", "<button disabled>", "Discontinued"),
    ],
)
def test_a_plain_notice_outweighs_the_stated_stock(read, said, notice, button, wanted):
    head = stated(24.5, availability=said) + f'<meta property="product:availability" content="{said}">'
    entity, problems = read(product("<p>£24.50</p>" + notice, head).replace("<button>Add", button + "Add"))
    assert (entity["availability"], any("sources disagree" in one for one in problems)) == (wanted, wanted is None)


def test_an_offer_to_notify_in_the_buttons_place(read):
    page = product(head=stated(24.5)).replace("Add to basket", "Notify me when available")
    assert read(page)[0]["availability"] == "OutOfStock"


def test_a_button_alone_gives_no_stock_and_says_so(read):
    entity, (problem,) = read(product())
    assert (entity["availability"], "says nothing of stock" in problem) == (None, True)


TAXES = [{"price": 100, "valueAddedTaxIncluded": False}, {"price": 120, "valueAddedTaxIncluded": True}]


@pytest.mark.parametrize(
    ("offer", "head", "wanted"),
    [
        ("<p>£24.50</p><p>Ex Tax: £20.42</p>", "", (24.5, None, 20.42)),
        ("<p>£24.50 Ex Tax: £20.42</p>", "", (24.5, None, 20.42)),
        ("<p>£24.50 (£20.42 ex VAT)</p>", "", (24.5, None, 20.42)),
        ("<p>24,50 €</p><p>Net eftir skatt 20,42 €</p>", "", (24.5, None, 20.42)),
        ('<p class="price-old">61 €</p><p class="price">Brez DDV: 50 €</p>', "", (61, None, 50)),
        ("<p><s>£30</s> £24.50</p><p>Ex Tax: £20.42</p>", "", (24.5, 30, 20.42)),
        ('<p><span class="old">£30</span> <span>£25 ex VAT</span></p>', "", (25, 30, 25)),
        ("<p>£20.42 ex VAT</p><p>£24.50 inc VAT</p>", "", (24.5, None, 20.42)),
        ("<p>bez DPH 100 €</p><p>s DPH 120 €</p>", "", (120, None, 100)),
        ("<p>£100 ex VAT</p><p>£120 inc VAT</p>", stated(100), (120, None, 100)),
        ("<p class=price>£100 ex VAT</p>", stated(120), (120, None, 100)),
        ("", stated(100, priceSpecification=TAXES), (120, None, 100)),
    ],
)
def test_the_price_is_the_one_with_tax(read, offer, head, wanted):
    entity, problems = read(product(offer, head))
    assert (*amounts(entity), entity["price_without_tax"]["amount"]) == wanted
    assert any("without tax" in problem for problem in problems) == (wanted[0] == wanted[2])


@pytest.mark.parametrize(
    "label", ["Šifra:", "Cod produs:", "Kód zboží:", "Nr katalogowy", "Κωδικός προϊόντος:", "Mã sản phẩm:", "Cat. no."]
)
def test_labels_of_a_sku(read, label):
    assert read(product(f"<p>£24.50</p><p><b>{label}</b> 0638</p>"))[0]["sku"] == "0638"


@pytest.mark.parametrize(
    ("shown", "wanted"),
    [
        ("<p>Product code: BK200</p>", "BK200"),
        ("<p>Product code: BK200</p><p>Lid, product code: L300</p>", "4667001"),
        ('<p itemprop="sku">466/7001</p>', "466/7001"),
        ("<p>Item no: 123 456</p>", "123 456"),
        ("<p>Артикул: АБ-1234</p>", "АБ-1234"),
        ("<p>Hersteller-Artikelnummer: Z99</p><p>Best.-Nr. 77812</p>", "77812"),
        ("<p>20% off today</p><p>Code: SAVE20</p>", "4667001"),
        ("<p>Manufacturer product code: Z99</p>", "4667001"),
        ("<p>Código postal: 28001</p><p>Code promo: NOEL25</p>", "4667001"),
    ],
)
def test_the_one_code_that_buyers_are_shown_is_the_sku(read, shown, wanted):
    assert read(product("<p>£24.50</p>" + shown, json_ld(STATED_PRODUCT | {"sku": "4667001"})))[0]["sku"] == wanted


def test_a_byline_is_not_the_name(read):
    page = """<title>Tea Time by Ann Rivers-Smith (Paperback)</title><h2>Tea Time<span> (Paperback)</span></h2>
        <h3>by Ann Rivers-Smith</h3><p>£7.99</p><button>Add to basket</button>"""
    assert read(page)[0]["name"] == "Tea Time (Paperback)"


@pytest.mark.parametrize(("mark", "wanted"), [("CAD$", "CAD"), ("CDN$ ", "CAD"), ("USD$", "USD"), ("NZD $", "NZD")])
def test_a_code_before_a_dollar_sign(read, mark, wanted):
    assert read(product(f"<p>{mark}24.50</p>"))[0]["price"] == {"amount": 24.5, "currency": wanted}


@pytest.mark.parametrize(
    ("shown", "amount", "currency"),
    [
        ("ISK 4990", 4990, "ISK"),
        ("<b>1.200</b> <i>RSD</i>", 1200, "RSD"),
        ("ALL 900", 900, "ALL"),
        ("12 eur", 12, "EUR"),
        ("₹5 lakh", 500_000, "INR"),
        ("250.000đ", 250_000, "VND"),
    ],
)
def test_every_currency_that_a_template_reads_is_found(read, shown, amount, currency):
    entity, _ = read(f"<h1>Enamel kettle</h1><p>TOP 10</p><p class=price>{shown}</p><button>Add to basket</button>")
    assert entity["price"] == {"amount": amount, "currency": currency}


@pytest.mark.parametrize(("offer", "is_warned"), [("<p><s>£24.50</s></p>", True), ("", False), ("<p>£30</p>", False)])
def test_a_stated_price_that_the_page_does_not_show(read, offer, is_warned):
    entity, problems = read(product(offer, stated(30)))
    assert (entity["price"]["amount"], any("embedded data alone" in one for one in problems)) == (30, is_warned)
