"""Footnotes, in the forms that generators and people give them."""

import pickle

import pytest

from patterning.api import clean_html, join_iml
from pml.document import read_html

NOTES = ("At the old pier.", "In the spring.")
EXPECTED = "Ebb[^1] and flood[^2] differ.\n\n[^1]: At the old pier.\n\n[^2]: In the spring.\n"
LINK = "<sup id=r{n}><a href=#n{n}>{n}</a></sup>"
# A mark, a note, and what holds the notes.
FORMS = {
    "a list": (LINK, "<li id=n{n}><p>{note} <a href=#r{n}>↩︎</a></p></li>", "<hr><h2>Footnotes</h2><ol>{}</ol>"),
    "a wiki": (
        "<sup class=reference><a href=#cite_note-{n}><span>[</span>{n}<span>]</span></a></sup>",
        "<li id=cite_note-{n}><span class=mw-cite-backlink>^ <a href=#x>a</a> <a href=#y>b</a></span> {note}",
        "<ol class=references>{}</ol>",
    ),
    "asides": (
        "<a class=footnote-reference href=#n{n} id=r{n}><span>[</span>{n}<span>]</span></a>",
        "<aside class=footnote id=n{n}><span class=label>[<a href=#r{n}>{n}</a>]</span><p>{note}</p></aside>",
        "<p class=rubric>Footnotes</p><aside>{}</aside>",
    ),
    "terms": (LINK, "<dt id=n{n}><a href=#r{n}>{n}</a></dt><dd><p>{note}</dd>", "<dl>{}</dl>"),
    "tables": (LINK, "<table class=footnote id=n{n}><tr><td><a href=#r{n}>[{n}]</a><td>{note}</table>", "{}"),
    "labels in headings": (LINK, "<h5><a id=n{n} href=#r{n}>({n})</a></h5><p>{note}</p>", "<div>{}</div>"),
    "a label beside a block": (LINK, "<div><a id=n{n} href=#r{n}>{n}</a><div><p>{note}</div></div>", "{}"),
    "lines of a paragraph": (LINK, "<a name=n{n}>{n}.</a> {note}<br>", "<p>{}</p>"),
    "brackets in the text": ("[<a href=#n{n}>{n}</a>]", "[<a name=n{n}>{n}</a>] {note}<br><br>", "<div>{}</div>"),
    "links to nothing": ("<a href=#_ftn{n}>[{n}]</a>", "<p><a href=#_ftnref{n}>[{n}]</a> {note}</p>", "{}"),
    "hidden notes": ("<span class=fn data-note=n{n}>*</span>", "<aside hidden id=n{n}>{note}</aside>", "{}"),
    "raised numbers": ("<sup>{n}</sup>", "<p><sup>{n}</sup> {note}</p>", "{}"),
    "numbers after a rule": ("<sup>{n}</sup>", "<p><b>{n}.</b> {note}</p>", "<hr>{}"),
    "a list under a heading": ("<sup>[{n}]</sup>", "<li>{note}", "<h2>Notes</h2><ol>{}</ol>"),
    "links to the top of the notes": (
        "<sup><a href=#all>{n}</a></sup>",
        "<p><sup>{n}</sup> {note}",
        "<div id=all>{}</div>",
    ),
    "numbers that end the text": ("<sup>{n}</sup>", "<p>[{n}] {note}</p>", "{}"),
    "lines with bold numbers": ("<sup>{n}</sup>", "<b>{n}</b> {note}<br>", "<div class=footnotes>{}</div>"),
    "lists aside": ("<sup>{n}</sup>", "<aside><ol start={n}><li>{note}</ol></aside>", "{}"),
    "named marks": ("<a class=footnote-reference href=#n{n}>[Key{n}]</a>", "<li id=n{n}>{note}", "<ul>{}</ul>"),
    "pop-ups": ("<span class=inline-footnote>{n}<span style=display:none>{note}</span></span>", "", ""),
    "sidenotes": (
        "<label class=sidenote-number for=s{n}></label><input type=checkbox id=s{n}><span class=sidenote>{note}</span>",
        "",
        "",
    ),
    "sidenotes with labels": ("<span class=ltx_note><sup>{n}</sup><span><sup>{n}</sup>{note}</span></span>", "", ""),
    "sidenotes and a list": (LINK + "<span class=sidenote>{n} {note}</span>", "<li id=n{n}>{note}", "<ol>{}</ol>"),
}


def page(mark, note, holder):
    first, second = (mark.format(n=n, note=text) for n, text in enumerate(NOTES, 1))
    notes = holder.format("".join(note.format(n=n, note=text) for n, text in enumerate(NOTES, 1)))
    return f"<p>Ebb{first} and flood{second} differ.</p>{notes}"


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_notes_become_markdowns(whole, form):
    assert whole(page(*form)).markdown() == EXPECTED


@pytest.mark.parametrize(
    "html",
    [
        "<p>An area of 5 m<sup>2</sup> or 10<sup>2</sup><p><sup>2</sup> Measured at noon.",
        "<p>Add <sup>1</sup>/<sub>4</sub> cup<hr><p>1. Stir it well.",
        "<p>Dated by carbon<sup>14</sup><p><sup>14</sup>C decays slowly.",
        "<p>See step <a href=#s>2</a><ol><li>Wait<li id=s>Read the gauge</ol>",
        "<p>See part <a href=#s>[2]</a><h2 id=s>The gauge</h2><p>It is small.",
        "<p>A claim<sup><a href=#gone>1</a></sup>",
        "<pre>x<sup><a href=#n>1</a></sup></pre><ol><li id=n>A callout</ol>",
    ],
)
def test_what_is_no_note(whole, html):
    assert "[^" not in whole(html).markdown()


def test_a_note_has_blocks_and_many_marks(whole):
    mark = "<sup><a href=#n>7</a></sup>"
    iml = whole(f"<p>Ebb{mark}(low) and flood{mark}<ol><li id=n><p>7 May:<pre>a\nb</pre></ol><p>The end")
    assert (
        iml.markdown() == "Ebb[^7]\\(low) and flood[^7]\n\nThe end\n\n[^7]: 7 May:\n\n    ```\n    a\n    b\n    ```\n"
    )
    assert iml.text() == "Ebb[7](low) and flood[7]\n\nThe end\n\n[7] 7 May:\n\na\nb"
    assert iml.pandoc_json().count('"Note"') == 1
    assert '<a href="#note-7">' in iml.html()
    assert 'id="note-7"' in iml.html()


def test_notes_follow_their_marks_into_the_content_but_small_print_does_not(article):
    calling = (
        f"<p>The gauge on the pier was read by hand for a year{LINK.format(n=1)}, and then by a small computer.</p>"
    )
    notes = "<ol><li id=n1><a href=/log>The log</a></ol>"
    assert (
        article(calling, f"<aside>{notes}</aside>").markdown().endswith("[^1]: [The log](https://site.example/log)\n")
    )
    assert "The log" not in article(calling, f"<footer>{notes}</footer>").markdown()


@pytest.mark.parametrize(
    "mark",
    [
        "<span class=footnote data-content='At the old pier.'>1</span>",
        "<span class=inline-footnote>1<span style=display:none>At the old pier.</span></span>",
    ],
)
def test_a_note_that_pops_up_is_kept(article, mark):
    markdown = article(f"<p>The gauge was read by hand for a year{mark}, and then by a small computer.</p>").markdown()
    assert "year[^1], and" in markdown
    assert markdown.endswith("[^1]: At the old pier.\n")


def test_an_element_takes_no_notes_from_outside():
    document = read_html(page(*FORMS["a list"]))
    assert "pier" not in clean_html(document, document.tree.select_one("p"))


def test_the_notes_of_joined_pages_keep_apart(whole):
    part = pickle.loads(pickle.dumps(whole(page(*FORMS["a list"]))))
    assert join_iml([part, part]).markdown() == (
        "Ebb[^1] and flood[^2] differ.\n\nEbb[^3] and flood[^4] differ.\n\n"
        "[^1]: At the old pier.\n\n[^2]: In the spring.\n\n[^3]: At the old pier.\n\n[^4]: In the spring.\n"
    )
