import pytest

from icdl.auto.entities import auto_extraction
from pml.document import read_html


@pytest.fixture
def read():
    """Gives a page's entity, and the messages of its problems."""

    def run(html, url="https://shop.example/a"):
        found = auto_extraction(read_html(html, url))
        assert [problem for problem in found.problems if problem.level == "error"] == []
        return found.entities[0], [problem.message for problem in found.problems]

    return run
