import json

import pytest

from pml.document import read_html
from pml.html.structured_data.view import structured_data

THING = {"@context": "https://schema.org", "@type": "Product", "name": 'A "tall" pot'}
TEXT = json.dumps(THING)


def streamed(text):
    return f"self.__next_f.push({json.dumps([1, text])})"


@pytest.mark.parametrize(
    ("script", "wanted"),
    [
        (f"(self.__next_s=self.__next_s||[]).push({json.dumps([0, {'children': TEXT}])})", [THING]),
        (streamed("7:" + json.dumps(["$", "script", None, {"dangerouslySetInnerHTML": {"__html": TEXT}}])), [THING]),
        (streamed(f"1a:T{len(TEXT):x},{TEXT}7:[]"), [THING]),
        (streamed(TEXT), [THING]),
        (streamed(TEXT[:-5]), []),
        (f"track({json.dumps({'children': TEXT})})", []),
    ],
)
def test_json_ld_that_waits_in_a_script(script, wanted):
    data = structured_data(read_html(f"<script>{script}</script>", "https://shop.example/"))
    assert [item.thing for item in data.items("json-ld", "Product")] == wanted
