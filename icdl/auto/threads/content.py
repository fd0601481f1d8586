"""A thread's main text, where the generic rules took something else for it."""

from turbohtml import Element

from icdl.auto.origins import rows_read
from pml.declarations import Declaration
from pml.engine import Segmentation
from pml.html.content import main_content
from pml.html.view import page_view


def with_posts(segmentation: Segmentation) -> Segmentation:
    """After `auto_extraction` found a thread: its posts are the content, if that has none of them."""
    document = segmentation.document
    view, content = page_view(document), main_content(segmentation)
    origins = (row.origins.get("text") for row in rows_read(document, "thread", "comment"))
    bodies = tuple(dict.fromkeys(node for node in origins if isinstance(node, Element)))

    def is_held(body: Element) -> bool:
        held = sum(len(piece.text) for piece in view.pieces[slice(*view.span(body))] if content.holds(piece.node))
        return held > view.size(body) / 2

    if not bodies or any(map(is_held, bodies)):
        return segmentation
    return Segmentation(document, [Declaration("content", "Text", document.tree, bodies)])
