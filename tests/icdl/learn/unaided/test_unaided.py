import json

import pytest
from made_up_shop import Shop, products

from icdl.learn.selectors.trial import trial
from icdl.learn.unaided.template import learn_unaided
from pml.document import read_html

SHOP = Shop()


@pytest.fixture
def learn(icdl, tmp_path):
    """Learns from pages with no values, and gives a function that parses another page."""

    def run(pages, *options):
        lines = []
        for number, html in enumerate(pages):
            path = next((path for path, page in SHOP.pages.items() if page == html), f"/p/{number}")
            (tmp_path / f"{number}.html").write_text(html, encoding="utf-8")
            lines.append(json.dumps({"url": f"https://s.example{path}", "path": f"{number}.html"}))
        (tmp_path / "e.jsonl").write_text("\n".join(lines))
        done = icdl("learn", "e.jsonl", "-o", "t.yaml", *options)
        assert done.code == 0, done.err
        url = f"https://s.example{path.rpartition('/')[0]}/99"
        command = ("parse", url, "--html", "-", "--template", "t.yaml", "--include", "text")
        return lambda html: icdl(*command, stdin=html.encode()).json()

    return run


def own(entity):
    return {key: value for key, value in entity.items() if key[0] != "@"}


def test_fields_are_named_and_ordered_and_lists_nest(learn):
    items = list(map(SHOP.item, products()))
    result = learn(items[:5])(items[33])
    found = own(result["entities"][0])
    assert (result["problems"], next(iter(found)), len(found.pop("review"))) == ([], "name", 3)
    assert found.pop("description").endswith(".")
    assert found == {
        "name": "Blue mug",
        "price": "€111.95",
        "sku": "K-4331",
        "weight": "960 g",
        "made_in": "Portugal",
        "image": "https://s.example/i/blue-mug.jpg",
    }


def test_an_articles_body_is_its_content_and_types_are_taken(learn):
    result = learn(map(SHOP.post, range(5)), "--types")(SHOP.post(7))
    found = result["entities"][0]
    assert (found["author"], found["published"], "Writer" in result["text"]) == ("Writer 7", "2027-05-17", False)
    assert len(result["text"]) > 1000


def test_listings_give_records_and_their_next_page(learn):
    pages = [SHOP.pages[SHOP.list_path(name, n)] for name in ("kettles", "mugs") for n in (1, 3)]
    result = learn(pages)(SHOP.pages[SHOP.list_path("trivets", 2)])
    assert [entity["title"] for entity in result["entities"]][:3] == ["Trivets", "Copper trivet", "Moss trivet"]
    assert [link["url"] for link in result["links"]] == ["https://s.example/category/trivets/page/3"]


def test_json_ld_gives_what_the_page_does_not_show(learn):
    def page(product):
        offer = {"@type": "Offer", "price": product["price"][1:], "priceCurrency": "EUR", "availability": "InStock"}
        stated = {
            "@type": "Product",
            "name": product["name"],
            "gtin13": f"5600{product['sku'][2:]}00000",
            "offers": offer,
        }
        return f"{SHOP.item(product)}<script type=application/ld+json>{json.dumps(stated)}</script>"

    pages = list(map(page, products()))
    found = own(learn(pages[:5])(pages[33].replace("InStock", "SoldOut"))["entities"][0])
    assert (found["name"], found["availability"], "5600433100000" in found.values()) == ("Blue mug", "SoldOut", True)
    assert [name for name in found if "price" in name] == ["price"]


def test_pages_that_are_json(learn):
    def page(n):
        seen = [{"who": f"fan {n}{k}", "count": k} for k in range(3)]
        return json.dumps({"api": "v2", "bird": {"commonName": f"Bird {n}", "tags": ["a", f"t{n}"]}, "sightings": seen})

    found = own(learn(map(page, range(4)))(page(9))["entities"][0])
    assert [one["who"] for one in found.pop("sighting")] == ["fan 90", "fan 91", "fan 92"]
    assert found == {"common_name": "Bird 9", "tags": ["a", "t9"]}


def car(name, number, extra=""):
    """No classes, facts that move, and several values in one text."""
    specs = [f"{number} doors", *([f"Comes in {name} red"] * (number % 2)), f"{20 + number} mpg city"]
    return (
        f"<title>{name} - Motors</title><form><label for=q>Search:</label><input id=q><b>go</b></form>"
        f"<table><tr><td><b>{name}</b><tr><td>More about {name}{extra}<tr><td>Seats: {number} Colour: {name}ish"
        f"<tr><td><b>Dealer:</b> {name} Ltd</table><ul>{''.join(f'<li>{spec}' for spec in specs)}</ul>"
    )


def test_a_page_with_no_classes(learn):
    parse = learn(car(name, number) for number, name in enumerate(["Astra", "Brava", "Corsa", "Delta", "Eos"], 2))
    found = own(parse(car("Fabia", 9, "<tr><td><b>Owner:</b> Kim"))["entities"][0])
    assert {key: found[key] for key in ("title", "seats", "colour", "dealer")} == {
        "title": "Fabia",
        "seats": "9",
        "colour": "Fabiaish",
        "dealer": "Fabia Ltd",
    }
    assert "29 mpg city" in found.values()
    assert not {"go", "More about Fabia"} & {value for value in found.values() if isinstance(value, str)}


@pytest.mark.parametrize(("count", "cause"), [(1, "one page can't show what varies"), (3, "nothing varies")])
def test_pages_that_teach_nothing(icdl, tmp_path, count, cause):
    (tmp_path / "a.html").write_text("<p>Always the same")
    (tmp_path / "e.csv").write_text("url,path\n" + "".join(f"https://s.example/{n},a.html\n" for n in range(count)))
    done = icdl("learn", "e.csv", "-o", "t.yaml")
    assert (bool(done.code), cause in done.err, (tmp_path / "t.yaml").exists()) == (True, True, False)


def test_a_value_that_the_pages_share_by_chance_is_a_field_and_a_button_is_not():
    def player(name, height, club="Leeds Owls", rule="Plays under the amateur code, with leave for league games only"):
        html = (
            f"<title>{name}</title><h1>{name}</h1><p><a href=/c>{club}</a></p><div><a href=/f>Follow</a></div>"
            f"<ul><li><b>Height:</b> {height} cm</ul><div><p><b>Terms:</b> {rule}</div><i>{name} joined {club}.</i>"
        )
        return read_html(html, f"https://s.example/player/{height}")

    model = learn_unaided([player(*row) for row in [("Ann Lee", 171), ("Bo Ray", 183), ("Cy Fox", 190)]]).model
    values = list(trial(model, player("Di Orr", 165, "York Rams", "Free")).entities[0].values())
    assert "York Rams" in values
    assert "Free" in values
    assert "Follow" not in values
