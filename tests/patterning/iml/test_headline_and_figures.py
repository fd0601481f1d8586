"""Markdown's headline and front matter, and what images and ruby give."""

import pytest
import yaml

from patterning.api import Iml, front_matter, to_iml
from pml.declarations import Declaration
from pml.document import read_html
from pml.engine import Segmentation


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<p>Ebb", "# High tide\n\nEbb\n"),
        ("<h1>High tide</h1><p>Ebb", "# High tide\n\nEbb\n"),
        ("<p>News<h2>High <i>tide</i></h2><p>Ebb", "# High *tide*\n\nNews\n\nEbb\n"),
        ("<h1>High tide at six</h1>", "# High tide at six\n"),
        ("<h3>3.2 High tide</h3><p>Ebb", "# 3.2 High tide\n\nEbb\n"),
        ("<h2>Chapter 4 - High tide</h2>", "# Chapter 4 - High tide\n"),
        ("<h2>1 Method</h2>", "# High tide\n\n## 1 Method\n"),
        ("<h1>Method</h1>", "# High tide\n\n# Method\n"),
        ("", ""),
    ],
)
def test_markdown_starts_with_the_headline_once(whole, html, markdown):
    assert Iml(whole(html).body, lambda: {"title": "High tide"}).markdown() == markdown


def test_front_matter_is_yaml_whose_values_stay_text():
    metadata = {"title": 'No: "1" --- é 🌊\u00ad', "published": "2024-05-01", "language": "no"}
    front, _, rest = front_matter(metadata | {"author": None}).removeprefix("---\n").partition("\n---\n\n")
    assert (yaml.safe_load(front), rest) == (metadata, "")


def test_ruby_readings_do_not_join_their_words(whole):
    assert whole("<p><ruby>満潮<rp>(</rp><rt>まんちょう</rt><rp>)</rp></ruby>の時刻").text() == "満潮の時刻"


@pytest.mark.parametrize(("image", "name"), [("", "big.jpg"), ("src=blank.gif", "big.jpg"), ("src=own.jpg", "own.jpg")])
def test_a_picture_gives_its_real_image(whole, image, name):
    sources = "<source type=image/avif srcset=a.avif><source srcset='small.jpg 400w, big.jpg 1200w'>"
    assert (
        whole(f"<picture>{sources}<img {image} alt=A></picture>").markdown() == f"![A](https://site.example/a/{name})\n"
    )


@pytest.mark.parametrize(
    "figure",
    [
        "<figure><img src=a.jpg><figcaption class=credit>The pier. Photo: Office</figcaption></figure>",
        "<div class=wp-caption><img src=a.jpg><p class=wp-caption-text>The pier. Photo: Office</p></div>",
    ],
)
def test_a_figure_keeps_its_caption(article, figure):
    iml = article(figure)
    assert "a.jpg)\n\nThe pier. Photo: Office\n\n" in iml.markdown()
    for written in (iml.xml(), iml.html(), iml.pandoc_json()):
        assert written.count("Photo:") == 1


def test_what_a_template_leaves_out_stays_out():
    document = read_html("<p>Ebb</p><pre>ls</pre><figure><img src=/a.jpg><figcaption>Pier</figcaption></figure>")
    content = [Declaration("content", "Text", node, (node,)) for node in document.tree.select("p, img")]
    assert to_iml(Segmentation(document, content)).markdown() == "Ebb\n\n![](/a.jpg)\n"
