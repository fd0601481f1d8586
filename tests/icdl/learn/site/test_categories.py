from icdl.learn.selectors.trial import trial
from icdl.learn.site.clusters import grouped
from icdl.learn.site.templates import learn_site
from icdl.learn.url_patterns import open_pattern
from icdl.urls.page_url import page_url
from icdl.urls.pattern import UrlPattern
from pml.document import read_html
from registry import Registry


def markup(category, name, price):
    own = "".join(f"<div class={category}-{part}>{name} has a {part}</div>" for part in ("size", "care", "origin"))
    return (
        f"<html lang=en><title>{name} | Shop</title><meta property=og:type content=product>"
        f"<nav><a href=/{category}/>{category}</a></nav><main><h1>{name}</h1><p class=price>£{price}</p>"
        f"<p class=code>SKU: {name[:3]}-{price[:2]}</p><button>Add to basket</button>{own}</main>"
    )


def address(category, name, price=""):
    return f"https://s.example/{category}/{name.lower().replace(' ', '-')}"


def product(*row):
    return read_html(markup(*row), address(*row))


ROWS = [
    ("kettles", "Blue kettle", "77.95"),
    ("kettles", "Steel kettle", "31.00"),
    ("rugs", "Wool rug", "12.50"),
    ("rugs", "Jute mat", "45.00"),
]


def takes(patterns, url):
    return any(UrlPattern(pattern, "s.example").match(page_url(url)) is not None for pattern in patterns)


def test_two_products_in_different_categories_are_one_kind():
    assert len(grouped([product(*ROWS[0]), product(*ROWS[2])])) == 1


def test_a_products_category_is_not_kept_in_its_pattern_but_a_shops_own_section_is():
    assert takes([open_pattern([product(*ROWS[0])])], address("lamps", "Desk lamp"))
    assert open_pattern([product("products", "Blue kettle", "77.95")]) == "/products/.+"


def test_a_sites_template_takes_a_category_that_the_sample_lacks():
    model = learn_site([product(*row) for row in ROWS]).model
    assert takes([url.pattern for url in model.urls["Product"][""]], address("lamps", "Desk lamp"))
    assert trial(model, product("lamps", "Desk lamp", "20.00")).entities[0]["name"] == "Desk lamp"


def test_a_sites_prices_are_typed_unless_that_is_turned_off(icdl, tmp_path):
    for number, row in enumerate(ROWS):
        (tmp_path / f"{number}.html").write_text(markup(*row), encoding="utf-8")
    lines = (f"{address(*row)},{number}.html" for number, row in enumerate(ROWS))
    (tmp_path / "pages.csv").write_text("\n".join(["url,path", *lines]))
    assert "price: price" in icdl("learn", "--site", "pages.csv", "-o", "-").out
    assert "price: price" not in icdl("learn", "--site", "pages.csv", "-o", "-", "--no-types").out
    made = Registry(tmp_path / "registry").learn_site(tmp_path / "pages.csv", register=False)
    assert "price: price" in made.text()
