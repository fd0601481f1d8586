import json

import pytest

URL = "https://b.example/bird"
TEMPLATE = """host: b.example
concepts:
  bird: {has: {name: text, span: integer, call: text, seen: text}}
  seen: {has: {who: text, count: integer}}
templates:
  Bird:
    urls: /bird
    tags:
      - bird.call: {id: data, json: props.call}  # mine
      - container: {id: data, json: props.bird}
        tags:
          - bird.name: {json: name}
          - bird.span: {json: size.wingspan}
          - block: {json: sightings}
            tags:
              - seen.who: {json: who}
              - seen.count: {json: count}
"""


def page(name="Knot", span=50, holder="<script id=data type=application/json>{}</script>"):
    seen = [{"who": f"{name}fan{n}", "count": span + n + 1} for n in range(3)]
    bird = {"name": name, "size": {"wingspan": span, "weight": 3 * span}, "sightings": seen}
    return "<h1>A bird</h1>" + holder.format(json.dumps({"props": {"call": f"{name}-kik", "bird": bird, "v": 2}}))


CHANGES = {
    "a key": lambda html: html.replace('"wingspan"', '"wingspanCm"').replace('"call"', '"birdCall"'),
    "a container": lambda html: html.replace('"bird"', '"species"'),
    "a list and its keys": lambda html: html.replace('"sightings"', '"reports"').replace('"who"', '"observer"'),
    "the source": lambda html: html.replace("<script id=data type=application/json>", "<script>window.STATE = "),
}


@pytest.fixture
def run(icdl, tmp_path):
    (tmp_path / "b.yaml").write_text(TEMPLATE)
    icdl("register", "b.yaml", "--registry", "r")

    def run(command, html, *options):
        return icdl(*command.split(), URL, "--html", "-", "--registry", "r", *options, stdin=html.encode())

    assert run("test --add", page()).code == 0
    return run


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("values", [(), ("Ruff", 55)], ids=["same", "new values"])
def test_a_changed_blob_is_repaired(run, tmp_path, change, values):
    wanted = run("parse", page("Stilt", 71)).json()["entities"]
    done = run("repair", CHANGES[change](page(*values)), "--apply", *["--guesses"] * bool(values))
    assert done.code == 0, done.err
    assert run("parse", CHANGES[change](page("Stilt", 71))).json()["entities"] == wanted
    assert "# mine" in (tmp_path / "r/b.example/b.yaml").read_text()


def test_a_value_that_is_gone_is_not_taken_from_its_neighbour(run):
    done = run("repair", page().replace('"wingspan": 50, ', ""), "--apply", "--guesses")
    assert (done.code, "bird.span: not found" in done.err) == (1, True)


def test_json_that_is_gone_or_sound(run):
    assert "nothing is broken" in run("repair", page("Ruff", 55)).err
    assert "container: not found" in run("repair", "<script id=data type=application/json>{broken</script>").err


def test_a_container_that_is_an_array_is_found_under_its_new_key(icdl, tmp_path):
    tags = "      - container: {id: data, json: props.bird.sightings}\n        tags: [{bird.name: {json: '[0].who'}}]\n"
    (tmp_path / "b.yaml").write_text(TEMPLATE.partition("      - bird.call")[0] + tags)
    icdl("register", "b.yaml", "--registry", "r")
    given = (URL, "--html", "-", "--registry", "r")
    icdl("test", "--add", *given, stdin=page().encode())
    said = icdl("repair", *given, stdin=page().replace('"sightings"', '"reports"').encode())
    assert "json: props.bird.reports}" in said.out and "container: '1 match', as before" in said.err
