import pickle
import random
import re

import pytest
from markdown_it import MarkdownIt
from properties import whole_body

from patterning.api import to_iml
from pml.document import read_html

URL = "https://site.example/a"


def anchored(html):
    return to_iml(whole_body(read_html(html, URL)), anchors=True)


def texts(html, size):
    return [chunk["text"] for chunk in anchored(html).chunks(URL, size)]


def test_a_chunk_has_its_sections_fragment_and_path():
    iml = anchored("""<main id=main><h1>Tides</h1><p>Intro.
        <section id=gauge><span id=old-label></span><h2>The gauge<a href=#gauge>¶</a></h2>
          <h3 id="über all">Sensor</h3><p>Wipe it.<h3>Bolts</h3><p>Tighten them.</section>
        <a name=log></a><h2>Log</h2><p>Sign it.<h2>Index <a id=index></a></h2></main>""")
    for chunks in (iml.chunks(URL, 100), pickle.loads(pickle.dumps(iml)).chunks(URL, 100)):
        assert [(chunk["url"].removeprefix(URL), chunk["headings"][1:]) for chunk in chunks] == [
            ("", []),
            ("#%C3%BCber%20all", ["The gauge", "Sensor"]),
            ("#gauge", ["The gauge", "Bolts"]),
            ("#log", ["Log"]),
            ("#index", ["Index"]),
        ]
        assert chunks[1]["text"] == "### Sensor\n\nWipe it."


def test_code_and_formulas_stay_whole():
    code, formula = "\n\n".join(f"step({n})" for n in range(30)), " + ".join("abcdefghijklmnop")
    html = f"<p>Run this:<pre>{code}</pre><p>So the sum <script type=math/tex>{formula}</script> is what we get."
    assert texts(html, 40) == [f"Run this:\n\n```\n{code}\n```", "So the sum", f"${formula}$", "is what we get."]


def test_each_piece_of_a_table_has_the_header_and_the_cells_that_span_its_rows():
    html = "<table><tr><th>Pier<th>Level<tr><td rowspan=2>North<td>46<tr><td>47</table>"
    assert texts(html, 50) == [f"| Pier | Level |\n| --- | --- |\n| North | {level} |" for level in (46, 47)]


def test_a_list_keeps_its_numbers_and_a_term_its_description():
    assert texts("<ol start=4><li>Wipe the sensor<li>Sign the log</ol>", 20) == [
        "4. Wipe the sensor",
        "5. Sign the log",
    ]
    html = "<dl><dt>read()<dd>Gives the level.<dt>reset()<dd>Forgets the level.</dl>"
    assert texts(html, 45) == ["**read()**\n\nGives the level.", "**reset()**\n\nForgets the level."]


def test_a_footnote_goes_with_the_section_that_calls_it():
    html = "<h2>A</h2><p>High.<sup><a href=#n1>1</a></sup><h2>B</h2><p>Low.<ol><li id=n1>At noon. <a href=#>↩</a></ol>"
    assert texts(html, 100) == ["## A\n\nHigh.[^1]\n\n[^1]: At noon.", "## B\n\nLow."]


def test_text_is_cut_after_a_sentence_and_emphasis_is_closed():
    assert texts("<p><i>The tide is high. The pier is wet.</i> 潮が高い。桟橋が濡れている。", 20) == [
        "*The tide is high.*",
        "*The pier is wet.*",
        "潮が高い。桟橋が濡れている。",
    ]


@pytest.mark.parametrize("seed", range(30))
def test_chunks_fit_and_have_every_word_once(seed):
    chance, numbers = random.Random(seed), iter(range(10**6))

    def words():
        some = (f"w{next(numbers)}{chance.choice(['', '', '', '.', ':'])}" for _ in range(chance.randrange(1, 40)))
        return chance.choice(["{} ", "{} ", "<b>{}</b> ", "{}<br>"]).format(" ".join(some))

    def block(depth):
        kind = chance.choice(["p", "p", "ul", "ol", "blockquote"] if depth < 3 else ["p"])
        count = range(chance.randrange(1, 4))
        inner = [words() if kind == "p" else "<li>" * (len(kind) == 2) + block(depth + 1) for _ in count]
        return f"<{kind}>{''.join(inner)}</{kind}>"

    html, size = "".join("<h2>Part</h2>" * chance.randrange(2) + block(0) for _ in range(4)), chance.randrange(60, 400)
    found = texts(html, size)
    assert max(map(len, found)) <= size
    assert re.findall(r"w\d+", " ".join(found)) == re.findall(r"w\d+", html)
    assert not [text for text in found if "*" in MarkdownIt().render(text)]


def test_a_heading_in_a_description_does_not_take_in_the_next_term():
    entry = "<dt>{}</dt><dd><p>Does it.</p><h3>Returns</h3><p>{}</p></dd>"
    html = f"<h2>Functions</h2><dl>{entry.format('ebb()', 'low')}{entry.format('flow()', 'high')}</dl>"
    (chunk,) = anchored(html).chunks(URL, 500)
    assert chunk["headings"] == ["Functions"]
    assert "**Returns**\n\nlow\n\n**flow()**" in chunk["text"]


@pytest.mark.parametrize("size", range(60, 200, 7))
def test_a_chunk_numbers_an_item_once_and_closes_its_fences(size):
    steps = "".join(f"<p>Turn bolt {n} until it holds.</p><pre>turn {n}</pre>" for n in range(6))
    for text in texts(f"<h2>{'Steps ' * 5}</h2><ol><li><p>Look.<li>{steps}</ol>", size):
        assert len(re.findall(r"(?m)^2[.)] ", text)) <= 1
        assert text.count("```") % 2 == 0
