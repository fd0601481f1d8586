"""Past a limit the refusal is quick, names the limit and its flag, and needs less than 1 GiB."""

import gzip
import json
import resource
import subprocess
from pathlib import Path

import httpx
import pytest
from servers import program, serving

URL = "https://a.example/"
ENDLESS = "//i[count(../i[count(../i[count(../i[. != 1]) > 0]) > 0]) > 0]"
CROWD = "<h1>Fine</h1>" + "<i>x</i>" * 2000


def capped(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))

    done = subprocess.run(
        [program("icdl"), *map(str, arguments)], capture_output=True, text=True, preexec_fn=cap, timeout=60
    )
    assert "Traceback" not in done.stderr
    return done


def write(name, text):
    Path(name).write_text(text)
    return name


def template(xpath):
    tags = json.dumps([{"c.f": {"xpath": xpath}}])
    return write(
        "t.yaml", f"host: a.example\nconcepts: {{c: {{has: [f]}}}}\ntemplates: {{T: {{urls: /, tags: {tags}}}}}"
    )


def rules(xpath):
    write(
        "t.xml",
        '<thresholds><threshold context="*"><metadata><bestWeight/></metadata></threshold></thresholds>',
    )
    setter = f'<setMetadata name="m" ref="." content="{xpath}" weight="1"/>'
    return write("r.xml", f'<rules><rule context="/">{setter}</rule></rules>')


@pytest.mark.parametrize(
    ("piece", "times", "flag"),
    [("<br>", 7_000_000, "--max-nodes"), ("<p>x", 260_000, "--max-nodes"), ("word ", 7_000_000, "--max-bytes")],
)
def test_a_page_past_a_limit(icdl, piece, times, flag):
    done = capped("parse", URL, "--html", write("p.html", piece * times))
    assert done.returncode and flag in done.stderr and "the limit of" in done.stderr


def test_a_small_page_that_makes_a_huge_tree(icdl):
    page = "<p>" + "".join(f"<b id={n}>" for n in range(400)) + "<p>x" * 50_000
    assert "500,000 nodes (--max-nodes)" in capped("parse", URL, "--html", write("p.html", page)).stderr


def test_a_compression_bomb():
    bomb = gzip.compress(b" " * 2**27, 1)
    with serving(lambda request: (200, {"Content-Encoding": "gzip"}, bomb)) as site:
        assert "(--max-bytes)" in capped("parse", site).stderr


@pytest.mark.parametrize("tag", ["<div>", "<b>", "<svg><g>"])
def test_a_hundred_thousand_nested_elements_keep_their_text(icdl, tag):
    page = write("p.html", tag * (100_000 // tag.count("<")) + "<p>At the bottom, there is a sentence.")
    assert json.loads(capped("parse", URL, "--html", page).stdout)["text"] == "At the bottom, there is a sentence."


def test_xml_nested_as_deep_is_refused(icdl):
    done = capped("segment", write("p.xml", "<a>" * 100_000 + "</a>" * 100_000))
    assert done.returncode == 2 and "p.xml:1" in done.stderr and "nest" in done.stderr


def test_an_alias_bomb(icdl):
    levels = "".join(f"      - &a{n + 1} {{container: p, tags: [{', '.join([f'*a{n}'] * 9)}]}}\n" for n in range(12))
    text = "host: a.example\ntemplates:\n  T:\n    tags:\n      - &a0 {Menu: nav}\n" + levels
    assert "with its aliases written out" in capped("check", write("t.yaml", text)).stderr


@pytest.mark.parametrize(
    ("command", "flag"),
    [("parse", "--max-bytes"), ("parse", "--max-nodes"), ("batch", "--max-nodes"), ("parse", "--max-template-bytes")],
)
def test_a_flag_moves_its_limit(icdl, command, flag):
    page = write("p.html", "<h1>Fine</h1>" + "<br>" * 60)
    listed = write("m.jsonl", json.dumps({"url": URL, "path": page}))
    arguments = [command, *([listed] if command == "batch" else [URL, "--html", page]), "--template", template("//h1")]
    refused = icdl(*arguments, flag, 50)
    assert refused.code and "the limit of 50 " in refused.out + refused.err
    assert icdl(*arguments).code == 0


def test_references_nest_as_deep_as_the_flag_says(icdl):
    tags = "[{block: {xpath: div}, tags: [{c.f: {xpath: b}}, {xpath: ., reference: T}]}]"
    text = f"host: a.example\nconcepts: {{c: {{has: [f]}}}}\ntemplates:\n  T: {{tags: {tags}}}\n"
    write("t.yaml", text + "  P: {urls: /, tags: [{css: body, reference: T}]}")
    arguments = "parse", URL, "--html", write("p.html", "<div><b>x</b>" * 20), "--template", "t.yaml"
    assert "12 references (--max-references)" in icdl(*arguments).err
    assert len(icdl(*arguments, "--max-references", 40).json()["entities"]) == 20


def test_a_bad_limit_in_the_environment(icdl, monkeypatch):
    monkeypatch.setenv("ICDL_MAX_NODES", "many")
    done = icdl("parse", URL, "--html", "-")
    assert done.code == 2 and "ICDL_MAX_NODES" in done.err


@pytest.mark.parametrize("xpath", [ENDLESS, "count(for $a in //i, $b in //i, $c in //i return 1[false()])"])
def test_an_xpath_that_would_run_for_hours(icdl, xpath):
    done = capped("parse", URL, "--html", write("p.html", CROWD), "--template", template(xpath), "--timeout", 1)
    assert (done.returncode, json.loads(done.stdout)["problems"][0]["code"]) == (1, "timeout")
    assert done.stderr == f"error: {URL}: it took longer than the limit of 1 seconds (--timeout)\n"


def test_a_rule_that_would_run_for_hours(icdl):
    done = capped("segment", write("p.html", CROWD), "--rules", rules(ENDLESS), "--thresholds", "t.xml", "--timeout", 1)
    assert done.returncode == 1 and "(--timeout)" in done.stderr


def test_a_regex_that_would_backtrack_for_hours(icdl):
    page = write("p.html", f"<h1>{'a' * 5000}!</h1>")
    done = icdl("parse", URL, "--html", page, "--template", template("string(matches(//h1, '^(a+)+$'))"))
    assert done.json()["entities"][0]["f"] == "false"


def test_a_slow_fixture_fails_alone(icdl):
    icdl("register", template(f"{ENDLESS} | //h1"))
    for name in "ab":
        icdl("test", "--add", URL, "--html", write("p.html", "<h1>Fine</h1>"), "--name", name)
    next(Path(icdl("lookup", URL, "--to", "json").json()[0]["file"]).parent.rglob("a/*.html")).write_text(CROWD)
    done = icdl("test", "--timeout", 1)
    assert "(--timeout)" in done.out and "1 passed, 1 failed" in done.out


def test_the_server_outlives_a_slow_template(icdl, serve):
    icdl("register", template(f"{ENDLESS} | //h1"), "--registry", "r")
    client = httpx.Client(base_url=serve("--timeout", "2"), timeout=60)
    assert "(--timeout)" in client.post("/api/parse", params={"url": URL}, content=CROWD).json()["detail"]
    page = client.post("/workbench/pages", params={"url": URL}, content=CROWD).json()["id"]
    draft = {"files": [{"name": "t.yaml", "text": Path("t.yaml").read_text()}]}
    assert "(--timeout)" in client.post("/workbench/summary", json={"draft": draft, "pages": [page]}).text
    assert client.post("/api/parse", params={"url": URL}, content="<h1>Fine").json()["entities"][0]["f"] == "Fine"
