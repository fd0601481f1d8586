"""What the generic rules make of pages of each kind."""

import pytest

from pml.document import read_html
from pml.engine import generic
from pml.html.node_text import value_of
from registry import Registry

FRAME = """<title>{title} | Field Notes</title>
<header><a href="/"><img src="/logo.png" alt="Field Notes"></a>
<ul>{menu}</ul></header>
<div class="cookie-consent"><p>We use cookies to count visitors and to remember their choices. Accept them?</p></div>
<div id="page">{main}
<div class="sidebar"><h3>Popular</h3><ul>{menu}</ul><p>Sign up for our newsletter, and miss no story.</p></div></div>
<footer><p>© 2026 Field Notes. All rights reserved. Registered in England and Wales.</p></footer>"""
MENU = "".join(f'<li><a href="/{n}">Section {n}</a></li>' for n in range(8))
SENTENCES = {
    "en": "Moss number {} grows on the north side of the wall, where the stone stays damp through most of the summer. ",
    "ru": "Мох номер {} растёт на северной стороне стены, где камень остаётся влажным почти всё лето. ",
    "ja": "{}番目の苔は壁の北側に生えており、そこでは夏のあいだも石が湿ったままになっている。",
    "ar": "ينمو الطحلب رقم {} على الجانب الشمالي من الجدار حيث يبقى الحجر رطبا معظم الصيف. ",
}


def prose(count, language="en", start=0):
    return [(SENTENCES[language].format(n) * 3).strip() for n in range(start, start + count)]


def paragraphs(texts):
    return "".join(f"<p>{text}</p>" for text in texts)


def parse(main, url="https://notes.example/blog/moss", title="Moss on walls"):
    return Registry().parse(url, FRAME.format(title=title, menu=MENU, main=main))


def holds_only(result, wanted):
    text = result.text()
    assert [part for part in wanted if part not in text] == []
    assert [word for word in ("Section", "cookies", "newsletter", "reserved", "Popular") if word in text] == []


@pytest.mark.parametrize("language", SENTENCES)
def test_an_article_in_any_language(language):
    texts = prose(5, language)
    holds_only(parse(f"<div><h1>Moss on walls</h1>{paragraphs(texts)}</div>"), texts)


def test_an_article_keeps_its_short_parts_and_loses_its_comments():
    texts, others = prose(6), prose(3, start=50)
    middle = (
        "<h2>Tools<a href=#t>¶</a></h2><p>Try it.</p><ul><li>A lens</li><li>A knife</li></ul><pre>grow --slowly</pre>"
    )
    middle += "<table><tr><th>Kind<th>Height<tr><td>Cushion<td>3 cm</table><p>See <a href=/k>the key</a>.</p>"
    comments = f"<div id=comments><h3>3 comments</h3><div class=comment>{paragraphs(others)}</div></div>"
    result = parse(
        f"<article><h1>Moss on walls</h1>{paragraphs(texts[:3])}{middle}{paragraphs(texts[3:])}</article>{comments}"
    )
    holds_only(result, [*texts, "Tools\n", "Try it.", "A knife", "grow --slowly", "Cushion", "See the key."])
    assert others[0] not in result.text()


def test_a_thread_keeps_every_post():
    texts = prose(40)
    posts = "".join(f"<div class=post><a class=username href=/u>u</a><div class=message>{t}</div></div>" for t in texts)
    holds_only(parse(f"<h1>Moss on walls</h1>{posts}", "https://notes.example/forum/threads/1"), texts)


def test_text_that_stands_loose_beside_a_menu():
    texts = prose(3)
    holds_only(parse(f"<div>{'<br><br>'.join(texts)}<div class=menu><ul>{MENU}</ul></div></div>"), texts)


def test_pictures_go_with_the_text_beside_them():
    pictures = "<figure><img src=/moss.jpg></figure><div class=ad><img src=/buy.jpg></div><img src=/i.gif width=16>"
    markdown = parse(f"<article>{paragraphs(prose(2))}{pictures}{paragraphs(prose(2, start=2))}</article>").markdown()
    assert [name for name in ("moss.jpg", "buy.jpg", "i.gif", "logo.png") if name in markdown] == ["moss.jpg"]


@pytest.mark.parametrize("html", ["Hello", "<p>Hello", "<footer>Hello</footer>", "<noscript><p>Hello</noscript>"])
def test_a_tiny_page_is_all_content(html):
    assert Registry().parse("https://notes.example/", html).text() == "Hello"


def test_the_other_dimensions():
    main = "<div class=ad-slot>Buy</div><div style='top:0' onclick='go()'>Line</div><script>run()</script>"
    main += "<script type=application/json>{}</script><form><input name=q><input type=hidden></form>"
    declarations = generic().segment(read_html(FRAME.format(title="", menu=MENU, main=main))).declarations()
    found = [(d.name, value_of(d.content[0])) for d in declarations if d.dimension != "content"]
    wanted = [("Logo", "/logo.png"), ("Advertisement", "Buy"), ("InlineCSS", "top:0"), ("Handler", "go()")]
    assert set(found) >= {*wanted, ("Paragraph", "Line"), ("Heading", "Popular")}
    assert [sum(name == kind for name, _ in found) for kind in ("Menu", "Script", "Form", "Control")] == [1, 1, 1, 1]


def test_explain_adds_up_to_the_verdict(icdl, tmp_path):
    (tmp_path / "p.html").write_text(FRAME.format(title="", menu=MENU, main=paragraphs(prose(4))))
    command = "explain", "https://notes.example/a", "--html", "p.html", "--select"
    [verdict] = [v for v in icdl(*command, "footer p", "--to", "json").json() if v["dimension"] == "content"]
    assert not verdict["kept"]
    assert verdict["weight"] == pytest.approx(sum(rule["weight"] for rule in verdict["rules"]))
    assert verdict["threshold"].startswith("content.thresholds.xml:")
    assert (icdl(*command, "video").code, icdl(*command, "p[").code) == (2, 2)
