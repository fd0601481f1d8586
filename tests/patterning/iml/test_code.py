"""Code blocks, in the forms that highlighters and editors give them."""

import pytest
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

CODE = "if tide:\n\n    go(1)"
LINES = CODE.split("\n")


def each(form, between=""):
    return between.join(form.format(n=n, line=line, filled=line or "&nbsp;") for n, line in enumerate(LINES, 1))


FORMS = {
    "a gutter in a table in the code": (
        "py",
        "<div class='language-py highlighter-rouge'><div class=highlight><pre class=highlight><code>"
        "<table class=rouge-table><tr><td class='rouge-gutter gl'><pre class=lineno>1\n2\n3\n</pre></td>"
        f"<td class=rouge-code><pre>{CODE}\n</pre></td></tr></table></code></pre></div></div>",
    ),
    "a gutter of line elements": (
        "py",
        f"<figure class='highlight py'><table><tr><td class=gutter><pre>{each('<span class=line>{n}</span><br>')}</pre>"
        f"<td class=code><pre>{each('<span class=line>{line}</span><br>')}</pre></table></figure>",
    ),
    "a gutter with no name": ("", f"<table><tr><td><pre>1\n2\n3</pre><td><pre>{CODE}</pre></table>"),
    "numbers in each line": (
        "py",
        "<pre><code data-lang=py>"
        + each("<span class=line><span class=ln>{n}</span><span class=cl>{line}\n</span></span>")
        + "</code></pre>",
    ),
    "numbers that can't be selected": (
        "",
        "<pre>" + each("<span style='user-select:none'>{n}</span>{line}\n") + "</pre>",
    ),
    "numbers with no name": ("", f"<pre>{each('<div><span>{n}</span><div>{line}</div></div>')}</pre>"),
    "numbers after styles": ("", f"<pre>{each('<div><style>i{{}}</style><i>{n}</i><div>{line}</div></div>')}</pre>"),
    "a floating column of numbers": (
        "",
        "<pre><code style=float:left>" + each("<span>{n}\n</span>") + f"</code><code>{CODE}</code></pre>",
    ),
    "lines with no breaks": ("", f"<pre><code>{each('<span data-line>{line}</span>')}</code></pre>"),
    "lines as blocks and breaks": ("", "<pre>" + each("<div class=line>{line}</div>", "\n") + "</pre>"),
    "lines as items": ("", f"<pre class=linenums><ol>{each('<li>{line}</li>')}</ol></pre>"),
    "lines as rows": (
        "",
        "<table class=highlight>"
        + each("<tr>\n <td class=blob-num></td>\n <td class=blob-code>{line}</td>\n</tr>")
        + "</table>",
    ),
    "lines in a cell": (
        "py",
        f"<div class='syntaxhighlighter py'><table><tr><td class=gutter>{each('<div class=line>{n}</div>')}"
        f"<td class=code><div>{each('<div class=line><code>{line}</code></div>')}</div></table></div>",
    ),
    "an editor": (
        "py",
        f"<div class=cm-editor><div class=cm-gutters>{each('<div>{n}</div>')}</div>"
        f"<div class=cm-content data-language=py>{each('<div class=cm-line>{line}</div>')}</div></div>",
    ),
    "an editor with a pre for each line": (
        "",
        "<div class=CodeMirror-code>"
        + each("<div><div class=CodeMirror-linenumber>{n}</div><pre class=CodeMirror-line>{line}</pre></div>")
        + "</div>",
    ),
    "a header inside": (
        "py",
        f"<pre><div><div>py<button>Copy</button></div><div><code class=language-py>{CODE}</code></div></div></pre>",
    ),
    "a header outside": (
        "py",
        f"<div class=language-py><button>Copy</button><span class=lang>py</span><pre>{CODE}</pre></div>",
    ),
    "a pop-up": ("", "<pre>if tide<span class=popup-container>bool</span>:\n\n    go(1)</pre>"),
    "no pre": ("py", f"<div class=code-block data-lang=py>{CODE}</div>"),
    "code among blocks": ("", f"<div><code>{CODE}</code></div>"),
}


@pytest.mark.parametrize(("language", "html"), FORMS.values(), ids=FORMS)
def test_code_is_only_its_lines(whole, article, language, html):
    fenced = f"```{language}\n{CODE}\n```\n"
    assert whole(html).markdown() == fenced
    assert f"skippers.\n\n{fenced}\nThe harbour" in article(html).markdown()


@pytest.mark.parametrize("numbers", ["table", "inline"])
@pytest.mark.parametrize("styles", [False, True])
@pytest.mark.parametrize("code", [CODE, "go()"])
def test_pygments(whole, numbers, styles, code):
    html = highlight(code, PythonLexer(), HtmlFormatter(linenos=numbers, noclasses=styles, linenostart=9))
    assert whole(html).text() == code


@pytest.mark.parametrize(
    "html",
    [
        "<pre>1\n2\n3</pre>",
        "<pre><code class=line-numbers>1\n2\n3</code></pre>",
        "<pre>" + each("<span class=line><span class=mi>{n}</span>,a</span>", "\n") + "</pre>",
        "<pre>" + each("<span class=line><span style=color:red>{n}</span> a</span>", "\n") + "</pre>",
        "<div><pre>seq 3</pre><pre>1\n2\n3</pre></div>",
        "<div><pre>print(1)\nprint(2)\nprint(3)</pre><pre>1\n2\n3</pre></div>",
    ],
)
def test_numbers_that_are_code_stay(whole, html):
    assert [line[:1] for line in whole(html).text().split("\n")][-3:] == ["1", "2", "3"]


@pytest.mark.parametrize(
    "html",
    ["<p>Call <code>go(\n1)</code> now", "<div class=code-block>Buy<br>now</div>", "<ul><li><code>a\nb</code></ul>"],
)
def test_what_is_no_code_block(whole, html):
    assert "```" not in whole(html).markdown()


def test_one_line_that_is_named_a_block(article):
    assert "\n\n```sh\nls -l\n```\n\n" in article("<code class='hl sh block'>\n   <b>ls</b> -l\n  </code>").markdown()


def test_short_code_stays_and_code_in_a_sidebar_does_not(article):
    text = article("<div class=share><pre>ls</pre></div>", "<aside><h3>Embed</h3><pre>widget()</pre></aside>").text()
    assert "\nls\n" in text
    assert "widget" not in text
