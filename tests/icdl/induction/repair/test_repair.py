from pathlib import Path

import pytest
from shop import EXAMPLES, TEMPLATE, url


def redesigned(name):
    page = (EXAMPLES / "site" / name).read_text(encoding="utf-8")
    changes = {
        '"price"': '"cost"',
        "Capacity:": "Volume:",
        "article": "div",
        '"reviews"': '"says"',
        '"product"': '"tile"',
    }
    for old, new in changes.items():
        page = page.replace(old, new)
    return page


@pytest.fixture(params=["yaml", "xml"])
def stored(request, icdl, tmp_path):
    text = icdl("convert", TEMPLATE, "--to", request.param).out
    (tmp_path / f"shop.{request.param}").write_text(text + ("# Mine\n" if request.param == "yaml" else "<!-- Mine -->"))
    icdl("register", f"shop.{request.param}", "--registry", "r")
    icdl("test", "--add", url(7), "--html", EXAMPLES / "site/item-7.html", "--registry", "r")
    return Path(f"r/shop.example/shop.{request.param}")


def run(icdl, command, address, page, *options):
    return icdl(command, address, "--html", "-", "--registry", "r", *options, stdin=page.encode())


@pytest.mark.parametrize(
    "changed", [{}, {"24.50": "19.90", "1.7 l": "2 l", "kettlefan": "sam"}], ids=["same", "new values"]
)
def test_a_repair_is_a_diff_until_it_is_applied(icdl, stored, changed):
    page, before = redesigned("item-7.html"), stored.read_text()
    for old, new in changed.items():
        page = page.replace(old, new)
    done = run(icdl, "repair", url(7), page)
    assert (done.code, "Volume:" in done.out, stored.read_text()) == (0, True, before)
    assert run(icdl, "repair", url(7), page, "--apply").code == 0
    assert "Mine" in stored.read_text()
    wanted = icdl("parse", url(8), "--html", EXAMPLES / "site/item-8.html", "--template", TEMPLATE).json()
    assert run(icdl, "parse", url(8), redesigned("item-8.html")).json() == wanted


def test_a_list_whose_records_are_all_new(icdl, stored):
    catalogue = "https://shop.example/items"
    icdl("test", "--add", catalogue, "--html", EXAMPLES / "site/items.html", "--registry", "r")
    page = redesigned("items.html").replace("kettle", "pan").replace("teapot", "jug").replace("trivet", "lid")
    assert run(icdl, "repair", catalogue, page.replace("€", "€1"), "--apply").code == 0
    found = run(icdl, "parse", catalogue, page).json()["entities"]
    assert [(e["name"], e["price"]["amount"]) for e in found] == [
        ("Blue pan", 24.5),
        ("Glass jug", 31),
        ("Iron lid", 12.9),
    ]


def test_a_value_that_is_gone_is_not_replaced_by_a_guess(icdl, stored):
    page = (EXAMPLES / "site/item-7.html").read_text(encoding="utf-8").replace('<p class="price">€24.50</p>', "")
    done = run(icdl, "repair", url(7), page, "--apply")
    assert (done.code, done.out) == (1, "")
    assert "item.price: not found" in done.err or "not sure" in done.err


def test_a_sound_page_needs_nothing(icdl, stored):
    done = run(icdl, "repair", url(9), (EXAMPLES / "site/item-8.html").read_text(encoding="utf-8"))
    assert (done.code, done.out, "nothing is broken" in done.err) == (0, "", True)
