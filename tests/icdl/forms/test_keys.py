import json

import jsonschema
import pytest
import yaml

from icdl.compile.site import Site
from icdl.forms.rdf_form import to_rdf
from icdl.forms.schema import yaml_schema
from icdl.forms.source import Source
from icdl.forms.writers import to_xml, to_yaml
from pml.errors import InputError

EVERY_KEY = b"""
host: birds.example
concepts:
  bird:
    has:
      page: integer
      name: {language: true}
      call: {language: "no", ordered: true}
      price: price
templates:
  Search:
    urls: /find\\?page=(bird.page)&q=(bird.name)
    paging: {parameter: page, step: 20, start: 0}
    request: {method: POST, json: {page: (bird.page), q: "a (bird.name)", size: 20, code: "20", more: [true, null]}}
    render: {wait: li, click: "//button", scroll: 3}
    tags:
      - block: {variable: birds, json: "[*]"}
        tags:
          - bird.price: {json: cents, scale: 0.01, currency: {json: unit}, locale: de}
      - container: {json-ld: Product}
        tags:
          - bird.call: {json: call, map: {Loud: "null", Mute: null, "*": other}}
      - table: table
        tags:
          - bird.price: {column: Price, currency: eur}
          - bird.price: {column: Cost, currency: .unit}
          - {content: bird.call, column: Call, regex-all: '\\w+'}
  Form:
    urls: /form/(bird.name)
    request: {form: {q: (bird.name), empty: ""}}
    tags: [{bird.call: p}]
"""


@pytest.mark.parametrize("write", [to_xml, to_yaml, to_rdf])
def test_every_key_survives_every_form(write):
    source = Source(EVERY_KEY, "t.yaml")
    assert Site([source]).warnings == []
    assert Source(write(source.model).encode(), "twin").model == source.model


def test_every_key_is_in_the_schema():
    for text in (EVERY_KEY, to_yaml(Source(EVERY_KEY, "t.yaml").model)):
        jsonschema.validate(yaml.safe_load(text), yaml_schema())


def test_a_request_takes_captures_as_values():
    search, form = Source(EVERY_KEY, "t.yaml").model.templates.values()
    body, media_type = search.request.body({"bird.page": "2", "bird.name": 'x", "y'}, {"bird.page"})
    assert json.loads(body) == {"page": 2, "q": 'a x", "y', "size": 20, "code": "20", "more": [True, None]}
    assert media_type == "application/json"
    assert form.request.body({"bird.name": "a&b=c"}) == (b"q=a%26b%3Dc&empty=", "application/x-www-form-urlencoded")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("language: true", "language: maybe so", ":7: language is 'maybe so'"),
        ("step: 20", "step: many", ":13: step is 'many'; expected a whole number"),
        ("parameter: page, ", "", ":13: 'parameter' is missing"),
        ("method: POST", "method: DELETE", ":14: a template can't use the method 'DELETE'"),
        ("method: POST", "method: get", ":14: a GET request has no body"),
        ("page: (bird.page)", "page: (bird.pages)", ":14: the request uses (bird.pages)"),
        ("wait: li", "wait: li >", ":15: bad CSS selector"),
        ("variable: birds", "variable: birds, json-ld: Bird", ":17: JSON comes from a variable or from json-ld"),
        ("scale: 0.01", "scale: 1/100", ":19: the scale is '1/100'"),
        ("locale: de", "locale: xx", ":19: there is no locale 'xx'"),
        ("{json: unit}", "{regex: unit}", ":19: a tag needs"),
        ("Mute:", "LOUD:", ":22: the map has both 'Loud' and 'LOUD'"),
        ("json: call,", "json: call, scale: 2,", ":22: a scale is for a number or price"),
        ("table: table", "block: tr", ":25: a column is one of a table"),
        ("currency: eur", "currency: €", ":25: there is no currency '€'"),
        ("currency: eur", "currency: ''", ":25: 'currency' is empty"),
        ("currency: eur", "map: {free: gratis}", ":25: the map's value 'gratis' is no price"),
        ("column: Call,", "column: Call, regex: a,", ":27: a tag has regex or regex-all"),
    ],
)
def test_a_mistake_names_its_line(right, wrong, message):
    with pytest.raises(InputError) as raised:
        Site([Source(EVERY_KEY.replace(right.encode(), wrong.encode()), "t.yaml")])
    assert str(raised.value).startswith(f"t.yaml{message}")
