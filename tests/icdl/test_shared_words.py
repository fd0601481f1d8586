"""--auto, learning and discovery know the same words, currencies and months."""

import pytest

from icdl.auto.page.navigation import labelled_next
from icdl.auto.threads.posts import shown_posts
from icdl.learn.links import next_page_tag
from icdl.learn.selectors.json_paths import json_sources
from icdl.records.box_tree import box_tree
from icdl.records.names import describe
from pml.document import read_html
from pml.html import zones
from pml.html.lexicon.names import bits_of, kinds_of
from pml.html.view import page_view


@pytest.mark.parametrize("label", ["Nästa", "Avanti", "Older entries »", "Página siguiente", "下一頁"])
def test_the_next_page(label):
    page = read_html(f'<a href="/about">About</a><a href="/mugs?page=2">{label}</a>', "https://a.example/mugs")
    assert labelled_next(page) == "https://a.example/mugs?page=2"
    assert label in next_page_tag([page]).xpath


@pytest.mark.parametrize(
    ("values", "name", "kind"),
    [
        (["ISK 4990", "ISK 120"], "price", "price"),
        (["1 290 Ft", "990 Ft"], "price", "price"),
        (["3 janvier 2024", "12 août 2023"], "date", "date"),
        (["May 3, 2024", "May 9, 2024"], "date", "date"),
        (["3 Marbles 2024", "4 Marbles 2023"], "text", "text"),
        (["AMD 5600", "AMD 7800"], "text", "text"),
    ],
)
def test_a_column_of_prices_or_dates(values, name, kind):
    assert describe(values)[:2] == (name, kind)


@pytest.mark.parametrize("types", ['"schema:Product"', '["Thing", "Product"]'])
def test_learning_sees_every_type_that_a_template_can_select(types):
    page = read_html(f'<script type="application/ld+json">{{"@type": {types}, "name": "Mug"}}</script>')
    assert {"json_ld": "Product"} in [source.options for source in json_sources(page)]


def test_a_post_is_not_dated_by_a_label_that_the_metadata_knows_for_an_edit():
    posts = "".join(
        f'<div class="post"><a href="/u/{name}">{name}</a><p>Bearbeitet: 2024-06-0{day}</p><p>2024-05-0{day}</p>'
        f'<div class="body">{name} has a kettle that sings whenever the water boils, and likes it.</div></div>'
        for day, name in enumerate(["ann", "ben", "cas"], start=1)
    )
    assert [post.published[:7] for post in shown_posts(read_html(posts))] == ["2024-05"] * 3


@pytest.mark.parametrize("name", ["subnav", "topbar", "hauptnavigation", "brotkrumen", "rodape"])
def test_a_menu_is_one_for_the_main_text_for_auto_and_for_discovery(name):
    page = read_html(f'<ul class="{name}"><li><a href="/a">Mugs</a></ul><h1>Kettle</h1><p>{"It boils. " * 20}')
    assert kinds_of("ul", name) & bits_of("menu", "trail", "footer")
    assert page_view(page).zones_of(page.tree.select_one("ul")) & zones.FRAME
    assert [box.tag for box in box_tree(page).boxes if box.furniture][:1] == ["ul"]
