import json

import pytest

from registry import InputError, RawPage, Registry

URL = "https://shop.example/item/1"


def page(name="Blue kettle", price="$24.50", rows=(("Weight:", "2 kg"),), more=""):
    facts = "".join(f"<tr><td>{label}</td><td>{value}</td></tr>" for label, value in rows)
    linked = json.dumps({"@context": "https://schema.org", "@type": "Product", "offers": {"price": price[1:]}})
    reviews = "".join(
        f"<li class=review><b class=who>Reader {n}</b><p>It boils in {n} minutes.</p></li>" for n in range(6)
    )
    return (
        f'<script type="application/ld+json">{linked}</script><main><h1>{name}</h1><div class=price>{price}'
        f"<small> with tax</small></div><table>{facts}</table><ul id=reviews>{reviews}</ul>{more}</main>"
        "<footer><p>All rights reserved</p></footer>"
    )


def by_value(outline):
    return {value.values[0]: value for value in outline.values}


def test_each_tag_gives_its_value_in_a_template(tmp_path):
    found = Registry().outline(URL, page())
    assert by_value(found)["2 kg"].tag == {"after": "Weight:"} and by_value(found)["Blue kettle"].tag == {"css": "h1"}
    [source], [listed] = found.json, found.lists
    wanted = [(one.tag, one.values[0]) for one in found.values]
    wanted += [(source.source | {"json": path}, value) for path, value in source.paths.items()]
    tags = [{f"item.f{n}": tag} for n, (tag, _) in enumerate(wanted)]
    inner = [{"review.first": listed.fields[0].tag}]
    for group in reversed(listed.groups):
        inner = [group | {"tags": inner}]
    concepts = {"item": {"has": {f"f{n}": "text" for n in range(len(tags))}}, "review": {"has": {"first": "text"}}}
    template = {"host": "shop.example", "concepts": concepts, "templates": {"I": {"urls": "/.*", "tags": tags + inner}}}
    (file := tmp_path / "t.yaml").write_text(json.dumps(template))
    item, *reviews = Registry.from_templates(file).parse(URL, page()).entities
    assert [item[f"f{n}"] for n in range(len(tags))] == [value for _, value in wanted]
    assert {"$24.50", "24.50"} <= set(item.values())
    assert len(reviews) == listed.count == 6 and reviews[0]["first"] == listed.fields[0].values[0]


def test_other_pages_show_what_varies():
    other = RawPage(URL, page(price="$31.00", rows=[("Colour:", "red"), ("Weight:", "3 kg")]))
    found = by_value(Registry().outline(URL, page(), others=[other]))
    assert found["2 kg"].values == ["2 kg", "3 kg"] and found["$24.50"].values == ["$24.50", "$31.00"]
    assert "Blue kettle" in found and "All rights reserved" not in found


def test_it_fits_its_size_and_finds_what_was_left_out():
    long = page(
        more="".join(f"<div class=fact-{chr(97 + n // 26)}{chr(97 + n % 26)}>Fact {n}.</div>" for n in range(200))
    )
    long = long.replace("</footer>", "<p id=maker>Made by Acme</p></footer>")
    found = Registry().outline(URL, long, size=900)
    assert len(str(found)) <= 900 and found.left_out and "Blue kettle" in by_value(found) and "Acme" not in str(found)
    assert [value.tag for value in Registry().outline(URL, long, find="ACME").values] == [{"css": "p#maker"}]
    with pytest.raises(InputError, match="size=9"):
        Registry().outline(URL, long, size=9)


def test_a_json_page_gives_paths():
    found = Registry().outline(URL, json.dumps({"shop": {"name": "Acme"}, "items": [{"sku": "a1"}, {"sku": "b2"}]}))
    assert found.json[0].paths == {"shop.name": "Acme", "items[*].sku": "a1"}


def test_the_command(icdl, tmp_path):
    (tmp_path / "a.html").write_text(page())
    (tmp_path / "b.html").write_text(page("Red toaster"))
    assert (
        '{css: "h1"} "Blue kettle" | "Red toaster"'
        in icdl("outline", URL, URL, "--html", "a.html", "--html", "b.html").out
    )
    assert icdl("outline", URL, "--html", "a.html", "--to", "json").json()["lists"][0]["count"] == 6
    assert "one for each URL" in icdl("outline", URL, URL, "--html", "a.html").err
    (tmp_path / "a.html").write_text("<div id=app></div>")
    assert "--render" in icdl("outline", URL, "--html", "a.html").out


def test_a_value_that_the_pages_share_by_chance_is_listed():
    def facts(use):
        filler = "".join(f"<p><a href=/{n}>Link {n}</a></p>" for n in range(20))
        return page(
            more=f"{filler}<ul id=motor-facts><li>1.6 litres</li><li>manual</li><li>{use}</li><li>red</li></ul>"
        )

    assert "1.6 litres" in by_value(Registry().outline(URL, facts("27 mpg"), others=[RawPage(URL, facts("28 mpg"))]))
    assert [*by_value(Registry().outline(URL, facts("27 mpg"), find="motor"))] == [
        "1.6 litres",
        "manual",
        "27 mpg",
        "red",
    ]


def test_a_sentence_is_one_value_and_a_name_is_no_label():
    posts = "".join(f"<article><b>{who}</b><p>{text}</p></article>" for who, text in (("ann", "Good"), ("bo", "Fine")))
    found = by_value(
        Registry().outline(URL, f"<p id=about>The handle <b>stays cool</b>, and its lid is wide enough.</p>{posts}")
    )
    assert found["The handle stays cool, and its lid is wide enough."].tag == {"css": "p#about"}
    assert "after" not in found["Good"].tag


def compared(*pages, **options):
    return Registry().outline(URL, pages[0], others=[RawPage(URL, one) for one in pages[1:]], **options)


def tags(outline):
    return [(value.tag, value.values) for value in outline.values]


def test_what_only_a_later_page_has_is_listed():
    pages = page(), page("Pan", rows=[("Colour:", "red")]), page("Mug", more="<p id=offer>Half price</p>")
    assert ({"after": "Colour:"}, [None, "red", None]) in (found := tags(compared(*pages)))
    assert ({"css": "p#offer"}, [None, None, "Half price"]) in found
    assert tags(compared(*pages, find="half")) == [({"css": "p#offer"}, [None, None, "Half price"])]


@pytest.mark.parametrize(
    ("row", "label"),
    [
        ("<ul><li><b>ISBN-13</b>: {}</li></ul>", "ISBN-13:"),
        ("<table><tr><th><span>Code</span><td>{}</table>", "Code"),
        ("<table><tr><td>Code<td>{}<tr><td>Code page<td>7</table>", "Code"),
    ],
)
@pytest.mark.parametrize("codes", [("978", "979"), ("978", "978")])
def test_a_label_is_used_however_it_is_marked_up(row, label, codes):
    found = compared(*(page(name, more=row.format(code)) for name, code in zip(("Pan", "Mug"), codes, strict=True)))
    assert ({"after": label}, [*codes]) in tags(found)


def test_a_label_that_comes_twice_still_beats_a_position():
    rows = "<ul><li>Open daily<li>Site: {}</ul><h2>Partner</h2><p>Site: c.example"
    assert ({"after": "Site:"}, ["a.example", "b.example"]) in tags(
        compared(rows.format("a.example"), rows.format("b.example"))
    )


def test_one_pages_number_is_no_label():
    row = "<table><tr><th>No. {} <a href=/team>{}</a></table>"
    found = by_value(compared(row.format(20, "Reds"), row.format(8, "Blues")))
    assert found["Reds"].values == ["Reds", "Blues"]


def test_a_headline_is_given_with_and_without_its_subtitle():
    found = by_value(compared(*(f"<h2>{name}<span> (Paperback)</span></h2>" for name in ("Emma", "Dune"))))
    assert found["Emma"].values == ["Emma", "Dune"] and "Emma (Paperback)" in found


def test_places_in_one_pages_free_text_are_left_out():
    text = "<div id=text>" + "".join(f"<p>Duty {word}</p>" for word in ("one", "two", "three")) + "</div>"
    pages = page(more=text), page("Pan"), page("Mug")
    assert "Duty two" not in by_value(found := compared(*pages)) and found.left_out
    assert "Duty two" in by_value(compared(*pages, find="duty"))


def test_find_puts_a_whole_value_before_a_mention_and_says_when_nothing_has_it():
    mentions = "".join(
        f"<p id=note-{letter}>In 2020 they said that Acme makes the best of all.</p>" for letter in "abcdefghij"
    )
    html = page(more=f"{mentions}<a class=maker href=/acme>Acme</a>")
    assert "Acme" in by_value(Registry().outline(URL, html, find="acme", size=500))
    assert str(Registry().outline(URL, html, find="cuisine")).startswith("No text, label, id or class has 'cuisine'")


def test_json_lds_own_keys_are_no_values():
    assert Registry().outline(URL, page()).json[0].paths == {"offers.price": "24.50"}
