"""A template or rule file is data: it reads no file or environment variable, and reaches no server."""

from pathlib import Path

import pytest
from servers import serving

SECRET = "hidden-words"
TEMPLATE = """{doctype}<icdl host="a.example" xmlns:xi="http://www.w3.org/2001/XInclude">{extra}
<ontology name="o"><concept name="c"><has object="f"/></concept></ontology>
<template name="T"><html_tag xpath="{xpath}" content="c.f"/></template>
<urls template="T"><url url="https://a.example/"/></urls></icdl>"""
RULES = """{doctype}<rules xmlns:xi="http://www.w3.org/2001/XInclude" xmlns:fn="http://www.w3.org/2005/xpath-functions"
xmlns:dyn="http://exslt.org/dynamic">{extra}
<rule context="/"><setMetadata name="m" ref="." content="{xpath}" weight="1"/></rule></rules>"""
CALLS = "doc document doc-available collection unparsed-text unparsed-text-lines json-doc fn:doc dyn:evaluate"
ATTEMPTS = [
    *({"xpath": f"string({name}('WHERE'))"} for name in CALLS.split()),
    {"xpath": "environment-variable('HIDDEN')"},
    {"xpath": "function-lookup('doc', 1)('WHERE')"},
    {"xpath": "'&e;'", "doctype": '<!DOCTYPE a [<!ENTITY e SYSTEM "WHERE">]>'},
    {"doctype": '<!DOCTYPE a [<!ENTITY % e SYSTEM "WHERE"> %e;]>'},
    {"extra": '<xi:include href="WHERE" parse="text"/>'},
    {"extra": '<import href="WHERE"/>'},
]


@pytest.fixture
def places(icdl, monkeypatch):
    """A file and an address that hold the secret. The test fails if the address is asked for."""
    monkeypatch.setenv("HIDDEN", SECRET)
    Path("secret.xml").write_text(f"<a>{SECRET}</a>")
    Path("p.html").write_text("<h1>Fine</h1>")
    Path("thresholds.xml").write_text(
        '<thresholds><threshold context="*"><metadata><bestWeight/></metadata></threshold></thresholds>'
    )
    asked = []
    with serving(lambda request: asked.append(request.path) or (200, {}, SECRET)) as site:
        yield Path("secret.xml").absolute().as_uri(), site
    assert asked == []


def run(icdl, text, where="", **parts):
    Path("file.xml").write_text(
        text.format(**{"doctype": "", "extra": "", "xpath": "//h1"} | parts).replace("WHERE", where)
    )
    if text is TEMPLATE:
        return icdl("parse", "https://a.example/", "--html", "p.html", "--template", "file.xml")
    return icdl("segment", "p.html", "--rules", "file.xml", "--thresholds", "thresholds.xml")


@pytest.mark.parametrize("text", [TEMPLATE, RULES], ids=["template", "rules"])
def test_every_way_out_is_refused(icdl, places, text):
    assert run(icdl, text).code == 0
    for where in places:
        for attempt in ATTEMPTS:
            done = run(icdl, text, where, **attempt)
            assert (done.code, SECRET in done.out + done.err, "file.xml:" in done.err) == (2, False, True), attempt
        assert run(icdl, text, where, doctype='<!DOCTYPE a SYSTEM "WHERE">').code == 0


def test_yaml_tags_build_no_objects(icdl):
    Path("t.yaml").write_text("host: !!python/object/apply:os.mkdir [made]\n")
    assert icdl("check", "t.yaml").code == 2
    assert not Path("made").exists()
