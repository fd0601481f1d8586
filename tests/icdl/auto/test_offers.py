"""Offers as schema.org defines them, and the variant that an address picks."""

import json
from html import escape

import pytest
from made_up_pages import json_ld, product

NAME = "Blue enamel kettle"
URL = "https://shop.example/products/kettle"


def stating(offers, **more):
    return json_ld({"@type": "Product", "name": NAME, "offers": offers, **more})


def summary(entity):
    amounts = (entity[name] and entity[name]["amount"] for name in ("price", "old_price"))
    return (*amounts, entity["sku"], entity["availability"])


def sized(count, query=""):
    return [
        {"url": f"{URL}?variant={n}{query}", "sku": f"K-{n}", "price": 20 + n, "availability": "InStock"}
        for n in range(1, count + 1)
    ]


@pytest.mark.parametrize(
    "other",
    [
        {"referenceQuantity": {"value": 100, "unitCode": "MLT"}},
        {"referenceQuantity": {"value": 1, "unitCode": "KGM"}},
        {"priceComponentType": "https://schema.org/Installment"},
        {"billingDuration": 12},
        {"priceType": "https://schema.org/MinimumAdvertisedPrice"},
        {"priceType": "InvoicePrice"},
        {"validForMemberTier": {"name": "Gold"}},
        {"eligibleQuantity": {"minValue": 10}},
        {"@type": "DeliveryChargeSpecification"},
    ],
)
def test_a_price_that_is_not_what_one_costs(read, other):
    pack = {"price": 20, "referenceQuantity": {"value": 400, "unitCode": "MLT", "valueReference": {"value": 100}}}
    entity, _ = read(product("", stating({"priceSpecification": [other | {"price": 5}, pack]})))
    assert summary(entity)[:2] == (20, None)


def test_an_aggregates_offers_have_its_currency_and_the_new_one_counts(read):
    offers = [{"price": 9, "itemCondition": "https://schema.org/UsedCondition"}, {"price": 20}]
    entity, _ = read(product("", stating({"lowPrice": 9, "priceCurrency": "CAD", "offers": offers})))
    assert (entity["price"], entity["variants"]) == ({"amount": 20, "currency": "CAD"}, [])


def test_other_sellers_offers_are_no_variants(read):
    offers = [{"price": 20 + n, "sku": f"S-{n}", "seller": {"name": f"Shop {n}"}} for n in range(3)]
    assert read(product("<p>£21</p>", stating(offers)))[0]["variants"] == []


@pytest.mark.parametrize(
    ("shown", "offers", "query", "wanted"),
    [
        ("<p class=price>£21.00</p>", sized(3), "variant=2", (22, None, "K-2")),
        ("<p class=price>£21.00</p>", sized(3, "&utm_source=feed"), "utm_medium=ad&variant=2", (22, None, "K-2")),
        ("<p class=price>£21.00</p>", sized(700), "variant=650", (670, None, "K-650")),
        ("<p class=price>£21.00</p>", sized(3), "sku=k-3", (23, None, "K-3")),
        ("<p class=price>£21.00</p>", sized(3), "variant=99", (21, None, "K-1")),
        ("<p class=price><b>£23.00</b> <b>£21.00</b></p>", sized(3), "variant=3", (23, None, "K-3")),
        ("<p class=price><b>£23.00</b> <b>£21.00</b></p>", sized(3), "", (21, None, "K-1")),
        ("<p class=price><s>£22.00</s> £18.00</p>", sized(3), "variant=2", (18, 22, "K-2")),
        ("<p class=price>£22.00</p>", sized(1), "variant=2", (22, None, None)),
    ],
)
def test_the_address_decides(read, shown, offers, query, wanted):
    assert summary(read(product(shown, stating(offers)), f"{URL}?{query}")[0])[:3] == wanted


@pytest.mark.parametrize("link", [{"isVariantOf": {"@id": "#all"}}, {"inProductGroupWithID": "K"}])
def test_variants_that_name_their_group(read, link):
    group = {"@type": "ProductGroup", "@id": "#all", "productGroupID": "K", "name": NAME}
    sizes = (
        {"@type": "Product", "name": NAME, "sku": f"K-{size}", "size": size, "offers": {"price": price}} | link
        for size, price in (("Small", 10), ("Large", 20))
    )
    entity, _ = read(product("", json_ld(group, *sizes)), URL + "?size=large")
    assert (summary(entity)[:3], len(entity["variants"])) == ((20, None, "K-Large"), 2)


def order_form(listed):
    return f'<p class=price>£24.00 – £39.00</p><form data-product_variations="{escape(json.dumps(listed))}"></form>'


RANGE = stating({"lowPrice": 24, "highPrice": 39, "priceCurrency": "GBP", "availability": "InStock"}, sku="K-0")
VARIATIONS = [
    {"attributes": {"attribute_pa_size": size, "attribute_lid": ""}, "sku": f"K-{size}", "is_in_stock": price < 30}
    | {"display_price": price, "display_regular_price": 45 if price > 30 else price}
    for size, price in (("s", 24), ("l", 39))
]


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("", (24, None, "K-0", "InStock")),
        ("?attribute_pa_size=l", (39, 45, "K-l", "OutOfStock")),
        ("?attribute_lid=red&attribute_pa_size=s", (24, None, "K-s", "InStock")),
    ],
)
def test_an_order_forms_variants(read, query, wanted):
    entity, _ = read(product(order_form(VARIATIONS), RANGE), URL + query)
    assert summary(entity) == wanted
    assert [one["price"] for one in entity["variants"]] == [{"amount": n, "currency": "GBP"} for n in (24, 39)]


def test_a_variant_that_the_page_does_not_price_is_null(read):
    entity, (problem,) = read(product(order_form(False), RANGE), URL + "?attribute_pa_size=l")
    assert (entity["price"], "only a range" in problem) == (None, True)


def test_a_scripts_variants_in_cents(read):
    listed = [{"id": n, "title": f"{n} l", "price": n * 1000, "sku": f"K-{n}", "available": n < 2} for n in (1, 2)]
    script = f"<script>var meta = {json.dumps({'variants': listed})};</script>"
    entity, _ = read(product("<p class=price>£10.00</p>", script), URL + "?variant=2")
    assert summary(entity) == (20, None, "K-2", "OutOfStock")
