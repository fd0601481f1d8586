import pickle

from patterning.api import clean_html, join_iml, to_iml
from pml.declarations import Declaration
from pml.document import read_html
from pml.engine import Segmentation, generic


def segmented(html, content, cut=None):
    document = read_html(html, "https://site.example/a/page")
    found = [("content", node) for node in document.tree.select(content)]
    found += [("presentation", node) for node in (document.tree.select(cut) if cut else [])]
    return Segmentation(document, [Declaration(dimension, "Text", node, (node,)) for dimension, node in found])


def test_content_less_presentation_leaves_the_page_as_it_was():
    segmentation = segmented(
        "<nav>Home</nav><main>Tide <b>tables<p>for May</p></b><aside>Buy</aside>end", "main", "aside"
    )
    before = segmentation.document.tree.serialize()
    assert to_iml(segmentation).text() == "Tide tables\n\nfor May\n\nend"
    assert segmentation.document.tree.serialize() == before


def test_pages_are_pickled_and_joined():
    pages = ["<title>Tides</title><p>High <i>water</i>", "<title>Tides, 2</title><ul><li>Low</ul>"]
    parts = [pickle.loads(pickle.dumps(to_iml(generic().segment(read_html(page))))) for page in pages]
    joined = join_iml(parts)
    assert joined.markdown() == "# Tides\n\nHigh *water*\n\n- Low\n"
    assert "<title>Tides</title>" in joined.xml()


def test_clean_html_is_safe_and_absolute():
    document = read_html("<div onclick=x()>Go <a href=b>on</a><script>x()</script></div>", "https://site.example/a/")
    assert (
        clean_html(document, document.tree.select_one("div")) == '<p>Go <a href="https://site.example/a/b">on</a></p>'
    )
