from random_trees import random_page

from patterning.engine import default_patterner
from patterning.iml.builder import build_body
from patterning.iml.content_copy import ContentCopier
from patterning.iml.simple import pattern_simply, settled_in


def simple_and_ruled_bodies(seeds):
    """Each element of a random page is taken for the content, as few whole pages are simple."""
    patterner = default_patterner()
    for document in map(random_page, seeds):
        for element in document.tree.select("body, body :has(*)"):
            copier = ContentCopier(document, {element: True}, {}, patterner.definitions)
            simple, ruled = copier.tree(), copier.tree()
            if pattern_simply(simple):
                ruled.label()
                patterner.run(ruled)
                yield build_body(simple, {}), build_body(ruled, {})


def test_the_rules_leave_settled_elements_alone():
    patterner, count = default_patterner(), 0
    for document in map(random_page, range(300)):
        tree = ContentCopier(document, {document.root: True}, {}, patterner.definitions).tree()
        tree.label()
        settled = {element: element.html for element in settled_in(tree)}
        patterner.run(tree)
        assert {element: element.html for element in settled if element in tree.structures} == settled
        count += len(settled)
    assert count > 20


def test_the_fast_path_gives_what_the_rules_give():
    pairs = list(simple_and_ruled_bodies(range(300)))
    assert len(pairs) > 300
    assert [pair for pair in pairs if pair[0] != pair[1]] == []
