"""What a catalog holds."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from icdl.urls.page_url import host_key
from pml.errors import InputError, Problem, expected
from registry.arguments import choice
from registry.catalog.catalog import Catalog
from registry.catalog.layers import HostFiles

ShownForm: TypeAlias = Literal["source", "xml", "yaml", "rdfs", "owl", "shacl", "python", "json-schema"]
_FILE_FORMS = ("source", "xml", "yaml")


class TemplateEntry(NamedTuple):
    host: str
    template: str
    layer: str
    file: str


class TemplateList(NamedTuple):
    """`problems` has an error for each host that can't be read."""

    templates: list[TemplateEntry]
    problems: list[Problem]


class ShownFile(NamedTuple):
    """An ontology, like a module or a schema, comes from all of a host's files, so it has no `file`."""

    file: str | None
    layer: str
    content: bytes


def list_templates(catalog: Catalog) -> TemplateList:
    listed, problems = list[TemplateEntry](), catalog.warnings()
    for layer, host in [(one, host) for one in catalog.layers for host in one.hosts()]:
        try:
            sources = files.sources if (files := layer.files(host)) else []
        except InputError as error:
            problems.append(Problem("error", "bad-template", str(error)))
            continue
        listed += [TemplateEntry(host, name, layer.name, s.file) for s in sources for name in s.data["templates"]]
    return TemplateList(listed, problems)


def show(catalog: Catalog, host: str, to: str) -> list[ShownFile]:
    key, to = host_key(host), choice("--to", to, get_args(ShownForm))
    found = [(layer.name, files) for layer in catalog.layers if (files := layer.files(key))]
    if not found:
        raise InputError(f"{key}: nothing is registered for this host; {expected(key, catalog.hosts())}")
    if to not in _FILE_FORMS:
        return [ShownFile(None, found[0][0], _ontology(found[0][1], to).encode())]
    from icdl.forms.writers import to_xml, to_yaml

    write = to_xml if to == "xml" else to_yaml
    return [
        ShownFile(source.file, layer, source.content if to == "source" else write(source.model).encode())
        for layer, files in found
        for source in files.sources
    ]


def _ontology(files: HostFiles, to: str) -> str:
    if to in ("python", "json-schema"):
        from icdl.compile.type_writers import to_json_schema, to_python

        return (to_python if to == "python" else to_json_schema)(files.site)
    from registry.rdf.ontology import rdfs_triples
    from registry.rdf.shapes import shacl_triples
    from registry.rdf.syntaxes import write_rdf

    site = files.site
    return write_rdf(shacl_triples(site) if to == "shacl" else rdfs_triples(site, to == "owl"), "turtle", site)
