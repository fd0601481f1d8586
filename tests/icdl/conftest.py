import textwrap
from pathlib import Path

import jsonschema
import pyoxigraph
import pytest
import yaml

from icdl.forms.schema import yaml_schema
from icdl.forms.source import Source
from icdl.forms.writers import to_xml, to_yaml
from registry import Registry

URL = "https://birds.example/bird/12"
CONCEPTS = """
  bird: {has: {name: text, call: text, span: integer, photo: url, notes: html, sighting: text}}
  sighting: {has: {place: text, count: integer, watcher: text}}
  watcher: {has: [name]}
  park: {has: [name, size]}
"""
SCHEMA = jsonschema.Draft202012Validator(yaml_schema())


def check_twins(file):
    """The XML and YAML forms hold the same model, and the YAML obeys the published schema."""
    model = Source.read(file).model
    as_yaml = to_yaml(Source(to_xml(model).encode(), "twin.icdl").model)
    assert Source(to_xml(Source(as_yaml.encode(), "twin.yaml").model).encode(), "again.icdl").model == model
    SCHEMA.validate(yaml.safe_load(as_yaml))


@pytest.fixture
def parse_file(icdl):
    """Parse a page with a template's text. Every template is also put through the promises that all must keep."""

    def parse(text, html, url=URL):
        file, page = Path("birds.template"), Path("page.html")
        file.write_bytes(text.encode() if isinstance(text, str) else text)
        page.write_bytes(html.encode() if isinstance(html, str) else html)
        result = Registry.from_templates(file).parse(url, html)
        check_twins(file)
        assert list(pyoxigraph.parse(result.rdf("nquads"), pyoxigraph.RdfFormat.N_QUADS))
        if result.template:
            assert icdl("compile", file, "-o", "out").code == 0
            stem = "out/" + result.template.replace(" ", "-")
            rules = ("--rules", f"{stem}.rules.xml", "--thresholds", f"{stem}.thresholds.xml")
            parsed = icdl("parse", url, "--html", page, "--template", file, "--to", "pml").out
            assert "<pml:dimensions>" in parsed
            assert icdl("segment", page, "--url", url, *rules).out == parsed
        return result

    return parse


@pytest.fixture
def parse(parse_file):
    """Parse a page with a template that has these tags, in YAML. `more` holds further templates."""

    def parse(tags, html, *, more="", concepts=CONCEPTS, urls="/bird/.*", locale=None, url=URL):
        own = f"urls: {urls}\n" + f"locale: {locale}\n" * bool(locale) + "tags:\n" + textwrap.dedent(tags)
        templates = f"Bird:\n{textwrap.indent(own, '  ')}\n{textwrap.dedent(more)}"
        text = f"host: birds.example\nconcepts:{concepts}\ntemplates:\n{textwrap.indent(templates, '  ')}"
        return parse_file(text, html, url)

    return parse
