import pytest
from made_up_pages import STATED_PRODUCT, json_ld, product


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
        ("<p>£20.42 ex VAT</p><p>£24.50 inc VAT</p>", (24.5, None)),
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
    entity, (problem,) = read(product("", stated("24.50"), microdata + "<meta itemprop=price content=19></div>"))
    assert (entity["price"], "product.price: the page's sources disagree (24.5 or 19)" in problem) == (None, True)


@pytest.mark.parametrize(
    ("offer", "head", "wanted"),
    [
        ("<p><s>£30</s> £24.50</p>", stated("30.00"), (24.5, 30)),
        ("<p>£24.50</p>", stated("24.5") + '<meta property="product:price:amount" content="20.42">', (24.5, None)),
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
        ("", "<button>", "InStock"),
        ("<p>Out of stock</p>", "<button disabled>", "OutOfStock"),
        ("<p hidden>Out of stock</p><select><option>Large - sold out</select>", "<button>", "InStock"),
        ("<p>Sold out</p>", "<button>", None),
    ],
)
def test_stock(read, notice, button, wanted):
    assert read(product("<p>£24.50</p>" + notice).replace("<button>", button))[0]["availability"] == wanted
