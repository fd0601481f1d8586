import json

import pytest

from pml.document import read_html
from pml.html.structured_data.view import structured_data

URL = "https://shop.example/p/7"


def things_of_type(document, name):
    return structured_data(document).json_ld.of_type(name, nested=True)


def page(*blocks):
    texts = (block if isinstance(block, str) else json.dumps(block) for block in blocks)
    return read_html("".join(f'<script type="application/ld+json">{text}</script>' for text in texts), URL)


@pytest.mark.parametrize(
    "block",
    [
        '<!-- from the shop plugin -->\n{"@type": "Product", "name": "A // b, }"}',
        '// the product\n{"@type": "Product", // its "type"\n "name": "A // b, }" /* , */}',
        '{"@type": ["Product",], "name": "A // b, }", // last\n}',
        '<!-- {"@type": "Product", "name": "A // b, }",} -->',
        '//<![CDATA[ {"@type": "Product", "name": "A // b, }",} //]]>',
        '{"@type": "Brand"}, {"@type": "Product", "name": "A // b\\, }"};',
    ],
)
def test_blocks_as_pages_write_them(block):
    assert [thing["name"] for thing in things_of_type(page(block), "Product")] == ["A // b, }"]


def test_references_are_resolved_across_blocks_and_spellings():
    document = page(
        {"@type": "http://schema.org/Product", "@id": "#it", "brand": {"@id": "#b"}, "seller": {"@id": "#nobody"}},
        "{broken",
        {"@graph": [{"@id": f"{URL}#b", "name": "Hob", "makes": {"@id": "#it"}}]},
    )
    (product,) = things_of_type(document, "Product")
    data = structured_data(document).json_ld
    assert data.values(product, "brand") == [{"@id": f"{URL}#b", "name": "Hob", "makes": {"@id": "#it"}}]
    assert data.values(product, "seller") == [{"@id": "#nobody"}]
    assert data.texts(data.top[0], "brand.makes.brand") == ["Hob"]


def test_nested_things_come_after_outer_ones_and_references_are_not_things():
    inner = {"@type": "Product", "name": "Lid", "isPartOf": {"@type": "Product", "@id": "#k"}}
    document = page({"@type": "ItemList", "item": [inner]}, {"@type": "Product", "@id": "#k", "name": "Kettle"})
    assert [thing["name"] for thing in things_of_type(document, "Product")] == ["Kettle", "Lid"]
    assert [thing["name"] for thing in structured_data(document).json_ld.of_type("Product")] == ["Kettle"]
