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
