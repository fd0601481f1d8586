"""The registry's directory, its layers, and the order of matches."""

import json
from pathlib import Path

import pytest

from registry import InputError, Registry, TemplateError

URL = "https://birds.example/bird/12"


def template(name="Bird", pattern="/bird/(bird.id[0-9]+)", host="birds.example", file=None, tag="bird.name"):
    path = Path(file or f"{name}.yaml")
    path.write_text(
        f"host: '{host}'\nconcepts: {{bird: {{has: [name]}}}}\n"
        f"templates:\n  {name}:\n    urls: '{pattern}'\n    tags: [{{{tag}: h1}}]\n"
    )
    return path


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.fixture
def registry(icdl):
    return Registry("reg")


def test_a_file_is_stored_as_it_is_under_its_host(registry):
    file = template(host="https://WWW.birds.example")
    assert registry.register(file) == []
    assert Path("reg/birds.example/Bird.yaml").read_bytes() == file.read_bytes()
    assert json.loads(Path("reg/icdl-registry.json").read_text()) == {"format": 1}
    match = Registry("reg").lookup(URL)
    assert (match.template, match.line, match.captures) == ("Bird", 5, {"bird.id": "12"})


def test_one_bad_file_leaves_the_registry_untouched(registry):
    registry.register(template())
    before = snapshot("reg")
    with pytest.raises(TemplateError, match=r"Nest\.yaml:6.*colour"):
        registry.register(template("Egg", host="eggs.example"), template("Nest", tag="bird.colour"))
    assert snapshot("reg") == before


def test_a_hosts_files_share_their_concepts(registry):
    Path("concepts.yaml").write_text("host: birds.example\nconcepts: {bird: {has: [call]}}")
    registry.register("concepts.yaml")
    registry.register(template(tag="bird.call"))
    assert registry.parse(URL, "<h1>hoot</h1>").entities[0]["call"] == "hoot"
    with pytest.raises(InputError, match="other files need it"):
        registry.remove("birds.example", "concepts")


def test_a_file_replaces_its_twin_in_the_other_form(registry, icdl):
    registry.register(template())
    icdl("convert", template(pattern="/b"), "-o", "Bird.icdl")
    registry.register("Bird.icdl")
    assert [path.name for path in Path("reg/birds.example").iterdir()] == ["Bird.icdl"]
    assert registry.lookup(URL) is None


def test_replacing_a_file_tells_what_was_lost(registry):
    registry.register(template(file="a.yaml"))
    [warning] = registry.register(template("Nest", file="a.yaml"))
    assert "without Bird" in warning.message


def test_conflicting_patterns_are_a_warning(registry):
    registry.register(template())
    assert registry.register(template("Any", "/.*")) == []
    [warning] = registry.register(template("Owl", "/bird/(bird.id[0-5]+)"))
    assert (warning.code, registry.lookup(URL).template) == ("conflict", "Bird")


def test_an_edit_in_the_directory_takes_effect_at_once(registry):
    registry.register(template())
    assert registry.lookup(URL)
    template(pattern="/other", file="reg/birds.example/Bird.yaml")
    assert registry.lookup(URL) is None


def test_a_newer_format_is_refused(registry):
    registry.register(template())
    Path("reg/icdl-registry.json").write_text('{"format": 2}')
    with pytest.raises(InputError, match="newer icdl"):
        Registry("reg")


def test_a_mistyped_registry_is_no_empty_one(registry):
    assert [problem.code for problem in registry.parse(URL, "<p>Owl").problems] == ["no-registry"]


def test_lookup_says_why_a_template_wins(icdl):
    icdl("register", template("Mine", "/b.*"), template("Zed"), template(), template("Wide", host="*.birds.example"))
    icdl("register", "--project", template("Project", "/.*"))
    assert icdl("lookup", URL).out.startswith("Project\n")
    assert "project layer comes before the user layer" in icdl("lookup", URL).out
    assert icdl("remove", "birds.example").code == 0
    lines = icdl("lookup", URL).out.splitlines()
    assert (lines[0], lines[3]) == ("Bird", '  capture  bird.id = "12"')
    assert [(line.split()[1], line.rpartition(": ")[2]) for line in lines[4:]] == [
        ("Zed", "its name comes first"),
        ("Mine", "its pattern is more specific"),
        ("Wide", "its host is closer"),
    ]


def test_a_users_template_beats_a_bundled_one(icdl):
    url = "https://docs.python.org/3/library/re.html"
    assert Registry().lookup(url).layer == "bundled"
    assert "bundled" in icdl("remove", "docs.python.org").err
    icdl("register", template(pattern="/.*", host="docs.python.org"))
    assert Registry().lookup(url).layer == "user"


def test_the_environment_replaces_all_layers(registry, monkeypatch):
    registry.register(template())
    monkeypatch.setenv("ICDL_REGISTRY", "reg")
    assert Registry().hosts() == ["birds.example"]


def test_list_show_and_remove(icdl, monkeypatch):
    monkeypatch.setenv("ICDL_REGISTRY", "reg")
    icdl("register", template(), template("Nest", "/nest"))
    assert [row["template"] for row in icdl("list", "--to", "json").json()] == ["Bird", "Nest"]
    assert icdl("remove", "www.birds.example", "Nest").code == 0
    assert icdl("show", "birds.example").out == Path("Bird.yaml").read_text()
    assert "rdfs:Class" in icdl("show", "birds.example", "--to", "rdfs").out
    assert "Did you mean 'birds.example'" in icdl("show", "bird.example").err
