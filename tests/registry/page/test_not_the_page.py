"""Pages that aren't the page, and pages that lack what their fixtures have."""

import pytest
from shop import TEMPLATE, item, url

from icdl import Registry

MENU = "<nav>" + "".join(f"<li><a href=/{n}>Department {n}</a>" for n in range(200)) + "</nav>"
PROSE = "<p>" + "A long and ordinary sentence about servers, and how they are run. " * 40


@pytest.mark.parametrize("address", [url(7), "https://other.example/"])
@pytest.mark.parametrize(
    "html",
    [
        "<title>Just a moment...</title><h1>shop.example</h1><p>Verifying you are human. This may take a few seconds.",
        "<title>Access Denied</title><h1>Access Denied</h1>You don't have permission to access this server.",
        "<title>Shop</title><div id=px-captcha></div>",
        "<h1>Request Rejected</h1>",
        "<title>Acme Security Checkpoint</title><h1>We're verifying your browser</h1>",
        "<h1>Access is temporarily restricted</h1><p>We detected unusual activity from your device.",
        "<h1>You are now in line</h1><p>When it is your turn, you will have ten minutes.",
        "<h1>Error establishing a database connection</h1>",
        "<h1>Opening soon</h1><a href=/password>Enter store using password</a>",
        "<title>Wartungsarbeiten</title><p>Wir sind gleich zurück.",
        "<p>Briefly unavailable for scheduled maintenance. Check back in a minute.",
        f"<title>Shop</title>{MENU}<h1>We’ll be back soon!</h1><p>We are performing some maintenance.",
    ],
)
def test_a_notice_is_an_error_and_gives_no_values(address, html):
    result = Registry.from_templates(TEMPLATE).parse(address, html)
    assert ([problem.code for problem in result.problems], result.ok, result.entities) == (["blocked"], False, [])


@pytest.mark.parametrize(
    ("address", "html"),
    [
        (url(7), item(7, "Access Denied")),
        (url(7), item(7, "Maintenance kit") + "<div class=g-recaptcha></div>"),
        ("https://blog.example/", f"<title>403 Forbidden</title><p>You don't have permission to access it.{PROSE}"),
        ("https://blog.example/", "<h1>Maintenance of kettles</h1><p>Descale it monthly."),
    ],
)
def test_a_real_page_that_speaks_of_such_things_is_read(address, html):
    assert Registry.from_templates(TEMPLATE).parse(address, html).ok


def test_a_field_that_all_fixtures_have_is_missed(tmp_path):
    (registry := Registry(tmp_path)).register(TEMPLATE)
    bare = item(3, reviews=0).replace("price", "cost")

    def missed():
        missing = (p for p in registry.parse(url(3), bare).problems if p.code == "missing-field")
        return [p.message.partition("has no ")[2].partition(", which")[0] for p in missing]

    assert missed() == []
    registry.add_fixture(url(1), item(1))
    assert missed() == ["item.price, item.review, review.author, review.stars, review.text"]
    registry.add_fixture(url(2), item(2, reviews=0), accept=True)
    assert missed() == ["item.price"]


@pytest.mark.parametrize(
    ("label", "codec", "text"),
    [("shift_jis", "cp932", "①髙橋"), ("euc-kr", "cp949", "똠방"), ("gb2312", "gbk", "喆镕")],
)
def test_replace_keeps_the_browsers_reading_of_an_encoding(tmp_path, label, codec, text):
    changed = TEMPLATE.read_text().replace("  Item:\n", "  Item:\n    replace: [{find: h2, replace: h1}]\n")
    (tmp_path / "t.yaml").write_text(changed)
    page = f"<meta charset={label}><h2>{text}</h2>".encode(codec)
    assert Registry.from_templates(tmp_path / "t.yaml").parse(url(7), page).entities[0]["name"] == text
