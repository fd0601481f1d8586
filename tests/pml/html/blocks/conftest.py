import pytest

from registry import Registry

MENU = "".join(f"<li><a href=/{n}>Section {n}</a>" for n in range(6))
SENTENCE = "Moss number {} grows on the north side of the wall, where the stone stays damp through most of the summer. "


@pytest.fixture
def story():
    """Four paragraphs, with a place for more between the second and the third."""
    paragraphs = [f"<p>{SENTENCE.format(n) * 2}</p>" for n in range(4)]
    return lambda middle="": f"<article><h1>Moss</h1>{''.join([*paragraphs[:2], middle, *paragraphs[2:]])}</article>"


@pytest.fixture
def page_of():
    frame = "<title>Moss | Field Notes</title>{}<header><ul>{}</ul></header>{}<footer><p>© Field Notes</footer>"
    return lambda main, head="": frame.format(head, MENU, main)


@pytest.fixture
def parsed(page_of):
    return lambda *parts: Registry().parse("https://notes.example/blog/moss", page_of(*parts))
