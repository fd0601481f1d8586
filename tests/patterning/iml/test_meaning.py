"""Alerts, tabs, icons, diagrams and kept lines, in a template's content and in what the generic rules find."""

import pytest
from markdown_it import MarkdownIt

WET = "Never open the gauge while the pier is wet, as the water would reach the battery."
SHELL, PYTHON = "<pre>tide read --pier north</pre>", "<pre>tide.read(pier=1)</pre>"


@pytest.fixture(params=["whole", "article"])
def markdown(request):
    return lambda html: request.getfixturevalue(request.param)(f"<p>The gauge is read as follows.</p>{html}").markdown()


@pytest.mark.parametrize(
    ("kind", "html"),
    [
        ("WARNING", f"<div class='admonition warning'><p class=admonition-title>Warning<p>{WET}</div>"),
        ("NOTE", f"<div class=note><h3 class=title>Note</h3><p>{WET}</div>"),
        ("CAUTION", f"<div class='alert alert-danger' role=alert>{WET}</div>"),
        ("TIP", f"<div class='admonitionblock tip'><table><tr><td class=icon>Tip<td class=content>{WET}</table></div>"),
        ("IMPORTANT", f"<div class='markdown-alert markdown-alert-important'><p>{WET}</div>"),
        ("WARNING", f"<dl class='section warning'><dt>Warning<dd>{WET}</dl>"),
        ("TIP", f"<blockquote class=callout data-callout=tip><p>{WET}</blockquote>"),
        ("NOTE", f"<p class=note>{WET}</p>"),
    ],
)
def test_a_box_becomes_an_alert(markdown, kind, html):
    text = markdown(html)
    assert f"\n\n> [!{kind}]\n> " in text
    assert (text.count("[!"), text.count(f"\n> {WET}\n"), text.count("> #"), text.count("|")) == (1, 1, 0, 0)


@pytest.mark.parametrize("names", ["footnote-text", "post tag-tip", "info", "release-note-list", "text-warning"])
def test_other_names_make_no_alert(whole, names):
    assert "[!" not in whole(f"<p>First.<div class='{names}'><p>{WET}</div>").markdown()


@pytest.mark.parametrize(
    "html",
    [
        f"""<div><div role=tablist><button role=tab aria-controls=s>Shell</button>
            <button role=tab aria-controls=p>Python</button></div>
            <div role=tabpanel id=s>{SHELL}</div><div role=tabpanel id=p hidden>{PYTHON}</div></div>""",
        f"""<div><div role=tablist><button role=tab>Shell</button><button role=tab>Python</button></div>
            <div>{SHELL}</div><div hidden>{PYTHON}</div></div>""",
        f"""<ul class='nav nav-tabs'><li><a href=#s>Shell</a><li><a href=#p>Python</a></ul>
            <div class=tab-content><div id=s>{SHELL}</div><div id=p style=display:none>{PYTHON}</div></div>""",
        f"""<div class=tabbed-set><input type=radio><input type=radio><div class=tabbed-labels><label>Shell</label>
            <label>Python</label></div><div class=tabbed-content><div>{SHELL}</div><div>{PYTHON}</div></div></div>""",
        f"""<div><input type=radio><label>Shell</label><input type=radio><label>Python</label>
            <section>{SHELL}</section><section>{PYTHON}</section></div>""",
        f"""<div><input type=radio><label>Shell</label><div>{SHELL}</div>
            <input type=radio><label>Python</label><div>{PYTHON}</div></div>""",
        f"""<div><input type=radio><label title=Shell>&#xf17c;</label><input type=radio>
            <label title=Python>&#xf17a;</label><section>{SHELL}</section><section>{PYTHON}</section></div>""",
        f"""<div class=code-tabs><div class=tab-bar><span>Shell</span><span>Python</span></div>
            {SHELL}{PYTHON}</div>""",
    ],
)
def test_a_tabs_label_stands_with_its_panel(markdown, html):
    text = markdown(html)
    assert "**Shell**\n\n```\ntide read --pier north\n```\n\n**Python**\n\n```\ntide.read(pier=1)\n```" in text
    assert text.count("Shell") == text.count("Python") == 1


def test_tabs_that_lead_to_other_pages_label_nothing(whole):
    html = (
        f"<ul class=tabs><li><a href=/a>Files</a><li><a href=/b>Classes</a></ul><div>{SHELL}</div><div>{PYTHON}</div>"
    )
    assert "**" not in whole(html).markdown()


@pytest.mark.parametrize(
    ("icon", "label"),
    [
        ("<svg aria-hidden=true><path d=M0/></svg><span class=visually-hidden>Not included</span>", "Not included"),
        ("<svg role=img aria-label=Yes><path d=M0/></svg>", "Yes"),
        ("<span><svg><title>Partly</title></svg></span>", "Partly"),
        ("<i class='fa fa-check' title=Supported></i>", "Supported"),
        ("<i class='fa fa-check'></i>", "✓"),
        ("<i class='bi bi-x-lg mx-2'></i>", "✗"),
        ("<svg><use href=#icon-cross /></svg>", "✗"),
        ("<input type=checkbox checked disabled>", "☑"),
        ("<svg aria-hidden=true class=check></svg> Twice a day", "Twice a day"),
    ],
)
def test_an_icon_in_a_cell_gives_its_label(markdown, icon, label):
    rows = (
        f"<tr><th>Feature<th>Visitor<th>Member<tr><td>Storm alerts<td>{icon}<td>Always<tr><td>Chart<td>Daily<td>Hourly"
    )
    assert f"| Storm alerts | {label} | Always |" in markdown(f"<table>{rows}</table>")


def test_an_icon_among_words_gives_its_label_unless_it_adorns_a_link(markdown):
    icon = "<svg width=16 aria-label=Settings><path d=M0/></svg>"
    text = markdown(f"<p>{WET} Press {icon} to see <a href=/log>the log<svg aria-label=External></svg></a>.</p>")
    assert "Press Settings to see [the log](https://site.example/log)." in text


def test_a_diagram_leaves_a_trace_and_an_ornament_does_not(markdown):
    assert "\n\n[Diagram: The pier]\n\n" in markdown(
        "<div><svg viewBox='0 0 600 400'><title>The pier</title><path d=M0/></svg></div><p>So it is."
    ).replace("\\", "")
    assert "Diagram" in markdown("<figure><svg width=400 height=300><path d=M0/></svg></figure>")
    assert "Diagram" not in markdown("<div><svg viewBox='0 0 512 512'><title>Joined</title><path d=M0/></svg></div>")


@pytest.mark.parametrize(
    "start",
    [
        "<div style='white-space: pre-wrap'>",
        "<div class=whitespace-pre-line>",
        "<style>.verse { white-space: pre-wrap }</style><div class=verse>",
    ],
)
def test_a_style_keeps_a_texts_lines(markdown, start):
    assert f"The tide is *high*,\\\nthe moon is low.\n\n{WET}" in markdown(
        f"{start}The tide is <i>high</i>,\nthe moon is low.\n\n{WET}</div>"
    )


def test_code_in_a_cell_keeps_its_lines(markdown):
    code = "for x in y:\n    if x | 1:\n\n        go(x)"
    text = markdown(f"<table><tr><th>Case<th>Code<tr><td>a <b>loop</b><td><pre>{code}</pre></table>")
    shown = MarkdownIt().render(text)
    assert f"<td>\n<p>a <strong>loop</strong></p>\n</td>\n<td>\n<pre><code>{code}\n</code></pre>\n</td>" in shown
