"""A site's frame, learned from its pages."""

import pytest
from made_up_manual import FRAME_WORDS, manual_page, prose

from icdl.forms.writers import to_yaml
from icdl.learn.frame.templates import frame_file, learn_frames
from pml.document import read_html
from registry import Registry


def documents(pages):
    return [read_html(html, f"https://tides.example/{number}.html") for number, html in enumerate(pages)]


@pytest.fixture
def learned(tmp_path):
    def parser(pages):
        (file := tmp_path / "frame.yaml").write_text(
            to_yaml(frame_file("tides.example", learn_frames(documents(pages))))
        )
        registry = Registry.from_templates(file)
        return lambda html: registry.parse("https://tides.example/new.html", html)

    return parser


def test_what_the_pages_share_goes_but_for_headings_and_their_sections(learned):
    result = learned([manual_page(number) for number in range(8)])(manual_page(99))
    assert (result.template, result.problems) == ("Main text", [])
    assert [word for word in FRAME_WORDS if word in result.text()] == []
    assert all(
        part in result.text() for part in ("Gauge 99", "Parameters", "None.", "Part of the tide suite", prose(99))
    )


def test_the_order_of_the_pages_makes_no_difference():
    pages = documents(manual_page(number) for number in range(8))
    assert learn_frames(pages) == learn_frames(pages[::-1]) != []


@pytest.mark.parametrize("numbers", [range(4), [1] * 8])
def test_too_few_distinct_pages_teach_nothing(numbers):
    assert learn_frames(documents(map(manual_page, numbers))) == []


def test_a_page_that_does_not_fit_gets_the_generic_rules(learned):
    result = learned([manual_page(number) for number in range(8)])(f"<h1>Other</h1><p>{prose(1)}")
    assert (result.template, result.problems) == (None, [])
    assert prose(1) in result.text()


def story(number, beside=""):
    text = "".join(f"<p>{prose(number * 10 + n)}</p>" for n in range(5))
    menu = "".join(f"<li><a href=/{n}>Section {n}</a>" for n in range(6))
    return f"""<title>Story {number}</title><ul class=menu>{menu}</ul>
        <div class=story><h1>Story {number}</h1>{text}</div>
        {beside}<div class=comments><p>A reader of story {number} writes.</p></div>"""


def test_text_in_a_place_that_the_sample_never_had_is_not_lost(learned):
    parse = learned([story(number) for number in range(8)])
    assert parse(story(9)).template == "Main text"
    assert "A reader" not in parse(story(9)).text()
    assert parse(story(9, f"<div class=more><p>{prose(500)}</p></div>")).template is None


def test_each_layout_gets_a_template(learned):
    parse = learned([*map(story, range(8)), *map(manual_page, range(6))])
    assert [parse(html).template for html in (story(9), manual_page(9))] == ["Main text", "Main text 2"]


@pytest.mark.parametrize("selector", [".story p:last-child", ".absent"])
def test_a_template_with_only_clutter_cuts_it_from_the_generic_text(tmp_path, selector):
    (file := tmp_path / "t.yaml").write_text(
        f"host: tides.example\ntemplates: {{T: {{urls: /.*, tags: [Clutter: {selector}]}}}}".replace(
            selector, repr(selector)
        )
    )
    result = Registry.from_templates(file).parse("https://tides.example/a", story(1))
    assert (result.template, result.problems) == ("T", [])
    assert (prose(10) in result.text(), prose(14) in result.text()) == (True, selector == ".absent")


def test_a_heading_that_opens_every_page_stays(learned):
    def page(number):
        return (
            f"<div class=top><a href=/>Home</a></div><h1>NAME</h1><p>{prose(number)}</p><h1>SYNOPSIS</h1><pre>t</pre>"
        )

    assert learned(map(page, range(8)))(page(9)).text().startswith("NAME")
