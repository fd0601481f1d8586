"""A theme can lack any one sign of its platform."""

import json
from pathlib import Path

import pytest

from registry import Registry

BUNDLED = Path(__file__).parents[2] / "templates"
SHOPIFY = ["/cdn/shop", "shopify-digital-wallet", "shopify-features"]
# For each fixture, groups of signs. A page needs a sign of each group.
SIGNS = {
    "xenforo": [['id="XF"', "data-xf", "css.php"], ["data-template", "data-content-key", "message--post"]],
    "phpbb": [['id="phpbb"', "theme/stylesheet", "forum_fn"], ["section-viewtopic", "canonical", "postbody"]],
    "discourse": [["Discourse 3", "discourse_theme_id", 'class="crawler"']],
    "stack-exchange": [["question-page", "sstatic"], ["question-header", "data-questionid"]],
    "mediawiki": [["mediawiki ", "MediaWiki 1", "load.php"], ["action-view", "mw-parser-output"]],
    "drupal": [["page-node-type-article", "Drupal 11", "data-drupal-selector"]],
    "wordpress": [["single-post", "postid-4", "post-template-default", "/wp/v2/posts/"]],
    "woocommerce-product": [
        ["single-product", "product-template-default", "/wp/v2/product/"],
        [' woocommerce">', "WooCommerce 9", "/plugins/woocommerce/"],
    ],
    "woocommerce-collection": [["tax-product_cat", "woocommerce-page", "/wp/v2/product_cat/"]],
    "shopify-product": [SHOPIFY],
    "shopify-collection": [SHOPIFY],
    "sphinx": [["documentation_options", "data-content_root", "pygments.css"]],
    "mkdocs": [["mkdocs-1", "data-md-color-scheme", "var base_url"]],
}


@pytest.fixture(scope="module")
def registry():
    return Registry(BUNDLED)


def without(registry, name, signs):
    """The template that the fixture's page gets once it has lost these signs, and the one that it got before."""
    folder = BUNDLED / "@any/fixtures" / name
    page, expected = (folder / "page.html").read_text("utf-8"), json.loads((folder / "expected.json").read_bytes())
    for sign in signs:
        assert sign in page
        page = page.replace(sign, 'x">' if sign.endswith('">') else "x")
    return registry.parse(expected["url"], page).template, expected["template"]


@pytest.mark.parametrize(("name", "sign"), [(n, sign) for n, own in SIGNS.items() for group in own for sign in group])
def test_a_platform_is_known_without_any_one_sign(registry, name, sign):
    found, expected = without(registry, name, [sign])
    assert found == expected


@pytest.mark.parametrize(("name", "group"), [(name, group) for name, own in SIGNS.items() for group in own])
def test_a_page_with_none_of_a_groups_signs_is_not_taken(registry, name, group):
    assert without(registry, name, group)[0] is None


def test_the_first_version_of_xenforo(registry):
    post = """<li id=post-1 data-author=mossfan><blockquote class=messageText>It is silver.</blockquote>
        <div class=messageMeta><span class=DateTime>Apr 2, 2014</span></div>"""
    page = f"<html id=XenForo><h1>Which moss?</h1><ol id=messageList>{post}</ol>"
    (comment,) = registry.parse("https://forum.example/threads/1/", page).entities[0]["comment"]
    assert (comment["author"], comment["published"][:10], comment["text"]) == ("mossfan", "2014-04-02", "It is silver.")


def test_xenforo_with_no_data_attributes(registry):
    page = """<html id=XF><h1>Which moss?</h1><article class="message message--post"><h4 class=message-name>mossfan</h4>
        <time>Apr 2, 2014</time><div class=bbWrapper>It is silver.</div></article>"""
    (comment,) = registry.parse("https://forum.example/threads/1/", page).entities[0]["comment"]
    assert (comment["author"], comment["published"][:10], comment["text"]) == ("mossfan", "2014-04-02", "It is silver.")
