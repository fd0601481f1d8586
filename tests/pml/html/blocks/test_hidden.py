"""Text that no reader sees is left out, and text that waits to be shown stays."""

import json

import pytest

SECRET = "Lichen is no moss at all, although the two are often found side by side on the same old stones."


@pytest.mark.parametrize(
    "markup",
    [
        "<p style='display:none'>{}</p>",
        "<p style='color: red; DISPLAY : none !important'>{}</p>",
        "<p hidden>{}</p>",
        "<div style='visibility: hidden'><p>{}</p></div>",
        "<p>The wall was built long before the house, and <span hidden>{}</span>nobody knows by whom.</p>",
        "<p>The wall was built long before the house.<span class=sr-only>{}</span></p>",
        "<ul><li>A lens, to see the leaves<li hidden>{}<li>A knife, to lift a sample</ul>",
        "<table><tr><th>Kind<th>Height<tr><td>Cushion<td><span style='display:none'>{}</span>3 cm</table>",
        "<div role=dialog aria-labelledby=t hidden><p>{}</p></div>",
    ],
)
def test_what_no_reader_sees_is_left_out(parsed, story, markup):
    text = parsed(story(markup.format(SECRET))).text()
    assert "Moss number 3" in text
    assert "Lichen" not in text


def test_the_words_around_what_is_left_out_stay(parsed, story):
    middle = "<p>The wall was built long before the house, and <b hidden>secretly </b>nobody knows by whom.</p>"
    assert "the house, and nobody knows" in parsed(story(middle)).text()


@pytest.mark.parametrize(
    "markup",
    [
        "<details><summary>What is lichen?</summary><p>{}</p></details>",
        "<h2><button aria-expanded=false>What is lichen?</button></h2><div hidden><p>{}</p></div>",
        "<div class=accordion><h3>What is lichen?</h3><div style='display:none'><p>{}</p></div></div>",
        "<div role=tablist><button role=tab>Lichen</button></div><div role=tabpanel hidden><p>{}</p></div>",
        "<div class=tab-pane style='display:none' aria-hidden=true><p>{}</p></div>",
        "<div hidden=until-found><p>{}</p></div>",
        "<p>The wall was built long before the house. <span id=more style='display:none'>{}</span></p>",
        "<p style='border: none; overflow: hidden'>{}</p>",
    ],
)
def test_what_a_click_opens_stays(parsed, story, markup):
    assert SECRET in parsed(story(markup.format(SECRET))).text()


@pytest.mark.parametrize("attribute", ["hidden", "style='visibility:hidden'", "style='display:none'"])
@pytest.mark.parametrize("bare", [False, True])
def test_an_article_that_waits_in_a_hidden_element_stays(parsed, story, attribute, bare):
    waiting = story().replace("article>", "div>").replace("h1>", "b>") if bare else story()
    text = parsed(f"<div>Loading…</div><div {attribute}>{waiting}</div>").text()
    assert [n for n in range(4) if f"Moss number {n}" not in text] == []


def stating(body):
    thing = json.dumps({"@graph": [{"@type": "NewsArticle", "articleBody": body}]})
    return f"<script type=application/ld+json>{thing}</script>"


@pytest.mark.parametrize("form", ["{0}\n{0}\n\n{0}", "<p>{0}</p><p>{0}<p>{0}", "&lt;p&gt;{0}&lt;p&gt;{0}&lt;p&gt;{0}"])
def test_text_that_is_only_in_json_ld_is_found(parsed, form):
    assert parsed("<div id=root></div>", stating(form.format(SECRET))).text() == "\n\n".join([SECRET] * 3)


def test_stated_text_stays_text(parsed):
    result = parsed("<div id=root></div>", stating(f"{SECRET * 3} 1 < 2 &amp; <img src=x onerror=go()>"))
    assert result.text().endswith("1 < 2 & <img src=x onerror=go()>")
    assert "<img" not in result.iml()


def test_the_page_wins_over_json_ld_where_it_shows_its_text(parsed, story):
    assert "Lichen" not in parsed(story(), stating(SECRET * 9)).text()
