import pytest
from properties import iml_faults, whole_body

from patterning.api import to_iml
from pml.document import read_html
from pml.engine import generic

URL = "https://site.example/a/"
PROSE = """<p>The harbour office has measured the tide every ten minutes since the spring, with a small gauge on the old
pier, and each evening a volunteer checks the readings before they are drawn as a chart for the skippers.</p>"""


@pytest.fixture
def whole():
    """The IML of a page that is all content. It must be valid."""

    def iml(html):
        segmentation = whole_body(read_html(html, URL))
        assert not [
            fault for fault in iml_faults(segmentation) if "valid" in fault or "patterns" in fault or "text" in fault
        ]
        return to_iml(segmentation)

    return iml


@pytest.fixture
def article():
    """The IML that the generic rules give for some markup in the middle of an article."""

    def iml(middle, after=""):
        page = f"<title>Tides</title><nav><a href=/>Home</a></nav><article><h1>Tides</h1>{PROSE * 3}{middle}{PROSE * 2}"
        return to_iml(generic().segment(read_html(f"{page}</article>{after}", URL)))

    return iml
