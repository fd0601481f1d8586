"""Code, formulas and notes whose markup is cut and mixed still give valid IML, in which every mark has its note."""

import re
from random import Random

import pytest

PIECES = re.findall(
    r"<[^>]*>|[^<]+",
    r"""<p>Ebb<sup id=r1><a href=#n1>1</a></sup> and<sup>2</sup> flood [<a href=#n3>3</a>]<span class=sidenote>By the
pier<sup><a href=#n1>1</a></sup></span></p><hr><h2>Notes</h2><ol><li id=n1>Low <a href=#r1>↩</a></li></ol>
<p><sup>2</sup> High water</p><div>[<a name=n3>3</a>] Slack<br><br></div><dl><dt id=n1>1</dt><dd>Neap</dd></dl>
<table class=equation><tr><td class=gutter><pre>1</pre></td><td><pre><code><span class=line>go()</span></code></pre>
</td></tr></table>
<math display=block><munderover><mo>∑</mo><mi>i</mi></munderover><mfenced><mtable><mtr><mtd><mn>1</mn></mtd></mtr>
</mtable></mfenced><mmultiscripts><mprescripts/></mmultiscripts></math><b>$$a^2$$ \(b_1\)</b><span class=katex>
<span class=katex-html><span class=msupsub></span></span></span><mjx-container><mjx-math><mjx-mroot><mjx-mi>x</mjx-mi>
</mjx-mroot></mjx-math></mjx-container><script type=math/tex> </script><span data-tex="\ "></span><a href=/x>link</a>
<figure><img src=a.png><figcaption>Chart</figcaption></figure>""",
)


def damaged(random):
    pieces = PIECES[:]
    for _ in range(random.randrange(1, 12)):
        start, source = random.randrange(len(pieces)), random.randrange(len(PIECES))
        pieces[start : start + random.randrange(4)] = PIECES[source : source + random.randrange(8)]
    return "".join(pieces)


@pytest.mark.parametrize("seed", range(4))
def test_damaged_markup(whole, article, seed):
    random = Random(seed)
    for html in (damaged(random) for _ in range(15)):
        for iml in (whole(html), article(html)):
            marks, labels = (re.findall(rf'"footnote-{kind}">\[(\w+)\]', iml.xml()) for kind in ("mark", "label"))
            assert set(marks) <= set(labels), html
            assert len(set(labels)) == len(labels), html
            assert iml.markdown() and iml.html() and iml.pandoc_json()
