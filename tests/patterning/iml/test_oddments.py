"""Small things in real pages that changed the text's meaning."""

import pytest

from patterning.iml.markdown import write_markdown

RENDERER = "<script src=/MathJax.js></script>"


def test_a_term_loses_its_permalink(article):
    text = article("<dl><dt id=ebb>ebb(hours)<a href=#ebb>¶</a><dd>Gives the <a href=#fall>fall</a> of the tide.</dl>")
    assert "**ebb(hours)**\n" in text.markdown()


def test_keys_that_touch_stay_apart(article):
    markdown = article(
        "<p>To see the chart for the next day, press <kbd>Ctrl</kbd>+<kbd>F</kbd><kbd>Tab</kbd>."
    ).markdown()
    assert "`Ctrl`+`F` `Tab`." in markdown


@pytest.mark.parametrize(("kind", "rules"), [("QAPage", 2), ("FAQPage", 0)])
def test_a_rule_parts_the_answers_of_a_thread(article, kind, rules):
    answer = (
        "<div itemprop={}Answer><p>Read the gauge on the old pier at {}, and write the height in the book.</p></div>"
    )
    answers = answer.format("accepted", "noon") + answer.format("suggested", "dusk")
    markdown = article(f"<div itemscope itemtype=https://schema.org/{kind}>{answers}</div>").markdown()
    assert "at noon" in markdown
    assert markdown.count("* * *\n\nRead the gauge") == rules


def test_a_lazy_image_comes_once(article):
    item = (
        "<li><img data-src=/{0}.jpg><noscript><img src=/{0}.jpg></noscript> a {0} of brass, for the old pier<div></div>"
    )
    markdown = article(f"<ul>{item.format('gauge')}{item.format('bell')}</ul>").markdown()
    assert markdown.count("gauge.jpg") == 1


def test_a_toolbar_above_code_is_left_out(whole):
    page = "<div><p>Code: <a href=#>Select all</a></p><pre>tide</pre></div><div><p>Code:</p><pre>ebb</pre></div>"
    assert whole(page).markdown() == "```\ntide\n```\n\nCode:\n\n```\nebb\n```\n"


def test_code_that_is_streamed_later_stands_in_its_place(article):
    late = "<div hidden id=S:1><pre class=language-sh>tide --today</pre></div><div hidden id=S:2><pre>other</pre></div>"
    markdown = article("<template id=B:1></template>", late).markdown()
    assert "skippers.\n\n```sh\ntide --today\n```\n\nThe harbour" in markdown
    assert "other" not in markdown


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        (r"<span>\$\begingroup\$</span> So \$V = IR\$ holds. <span>\$\endgroup\$</span>", "So $V = IR$ holds."),
        (r"<span>$\begingroup$</span> So $V$ falls. <span>$\endgroup$</span>", "So $V$ falls."),
        (r"So \$ V_1 \$ falls.", "So $V_1$ falls."),
    ],
)
def test_formulas_between_escaped_dollars(article, written, wanted):
    start = "The gauge on the old pier draws its current from a battery."
    assert f"{start} {wanted}\n" in article(f"<p>{start} {written}</p>", RENDERER).markdown()


@pytest.mark.parametrize("written", [r"\$5 or \$6", r"5\$ or 6\$", r"\$HOME/\$USER"])
def test_escaped_prices_and_variables_are_no_formulas(article, written):
    iml = article(f"<p>The gauge on the old pier draws $V$ from a battery, says {written} there.</p>", RENDERER)
    assert written in iml.text()


def test_a_headline_that_ends_a_trail_of_links_comes_once(whole):
    page = "<title>Tides</title><ul><li><a href=/>Guides</a><li><h1>Tides</h1></ul><p>Twice a day."
    assert write_markdown(whole(page).body, "Tides") == "# Tides\n\n- [Guides](https://site.example/)\n\nTwice a day.\n"


def test_a_table_among_prose_is_kept_though_it_repeats(article):
    table = (
        "<table><tr><th>Flag<th>Meaning<tr><td>S<td><a href=/s>Subscribe</a><tr><td>R<td><a href=/r>Reply</a></table>"
    )
    prose = "<p>On day {} the gauge was read at noon, and the height was written down in the book that the office keeps"
    prose += " for its skippers, who come by each evening to ask about the next morning's water.</p>"
    days = (prose.format(day) + prose.format(day + 10) + table for day in range(3))
    assert article("".join(days)).markdown().count("| Flag | Meaning |") == 3
