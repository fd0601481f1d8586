import json

import pytest


@pytest.fixture
def learn(icdl, tmp_path):
    """Learns from a function that gives a page and its values, and gives the template and what it finds on a third."""

    def run(example):
        lines = []
        for number, name in enumerate(("Knot", "Ruff")):
            page, values = example(name, 50 + number)
            (tmp_path / f"{number}.txt").write_text(page, encoding="utf-8")
            lines.append(
                json.dumps({"url": f"https://b.example/bird/{number}", "path": f"{number}.txt", "values": values})
            )
        (tmp_path / "e.jsonl").write_text("\n".join(lines))
        done = icdl("learn", "e.jsonl", "-o", "t.yaml")
        assert done.code == 0, done.err
        page = example("Stilt", 71)[0].encode()
        result = icdl("parse", "https://b.example/bird/9", "--html", "-", "--template", "t.yaml", stdin=page).json()
        assert result["problems"] == []
        return (tmp_path / "t.yaml").read_text("utf-8"), result["entities"][0]

    return run


HOLDERS = {
    "json-ld: Thing": lambda text: f'<script type=application/ld+json>{{"@type": "Thing", {text[1:]}</script>',
    "script#state": lambda text: f"<script id=state type=application/json>{text}</script>",
    "variable: STATE": lambda text: f"<script>var a = {{b: go()}}; window.STATE = {text};</script>",
    "data-bird": lambda text: f"<div data-bird='{text}'></div>",
}


@pytest.mark.parametrize("holder", HOLDERS)
def test_json_comes_before_a_position(learn, holder):
    def example(name, span):
        facts = [{"name": "Call", "value": "kik"}] * (span % 2) + [{"name": "Wingspan", "value": span}]
        data = HOLDERS[holder](json.dumps({"facts": facts, "kin": [{"title": f"{name}let"}, {"title": "Auk"}]}))
        values = {"bird.span": str(span), "bird.kin": [f"{name}let", "Auk"]}
        return f"<h1>{name}</h1><div class=css-1x9k2><p>7<p>{span}</div>{data}", values

    template, found = learn(example)
    assert holder in next(line for line in template.splitlines()[6:] if "Wingspan" in line or holder in line)
    assert (found["span"], found["kin"], "[?@.name == " in template) == ("71", ["Stiltlet", "Auk"], True)


def test_a_name_in_the_markup_comes_before_an_unrelated_variable(learn):
    def example(name, _):
        script = f"<script>var tracking = {{e: [{{v: 1}}, {{v: '{name}'}}]}}</script>"
        return f"<p class=name>{name}</p>{script}", {"bird.name": name}

    assert "bird.name: {css: p.name, required: true}" in learn(example)[0]


def test_records_on_a_page_that_is_json(learn):
    def example(name, span):
        seen = [{"by": {"name": f"{name}fan{n}"}, "count": span + n} for n in range(3)]
        page = {f"Bird:{span}00": {"name": name, "photo": f"/i/{name}.jpg"}, "sightings": seen}
        values = {"s.who": [f"{name}fan0", f"{name}fan1"], "s.count": [str(span), str(span + 1)]}
        return json.dumps(page), {"bird.name": name, "bird.photo": f"https://b.example/i/{name}.jpg"} | values

    found = learn(example)[1]
    assert (found["name"], found["photo"]) == ("Stilt", "https://b.example/i/Stilt.jpg")
    assert [(one["who"], one["count"]) for one in found["s"]] == [(f"Stiltfan{n}", str(71 + n)) for n in range(3)]
