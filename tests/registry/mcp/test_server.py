"""The server through the SDK's own client."""

import json
import re
import sys
from contextlib import contextmanager
from pathlib import Path
from socket import create_server
from subprocess import PIPE, Popen

import jsonschema
import pytest
import yaml
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from servers import serving
from synced_shops import synced_shops

from registry import Access, Limits, Registry
from registry.mcp.conversation import Conversation
from registry.mcp.parts import PART_CHARACTERS
from registry.mcp.server import agent_server

ROOT = Path(__file__).parents[3]
ITEMS = {1: ("Blue kettle", "$24.50"), 2: ("Red toaster", "$31.00"), 3: ("Steel pan", "$18.25"), 4: ("Mug", "$4.00")}
TEMPLATE = """host: shop.example
concepts: {item: {has: {name: text, price: text}}}
templates:
  Item:
    urls: /item/.+
    tags:
      - item.name: h1
      - item.price: .price
"""


def url(number):
    return f"https://shop.example/item/{number}"


def html(number, price_class="price"):
    name, price = ITEMS[number]
    return f"<nav><a href=/>Home</a></nav><main><h1>{name}</h1><p class={price_class}>{price}</p></main>"


class Agent:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def __call__(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert not result.is_error, result.content
        assert json.loads(result.content[0].text) == result.structured_content
        assert len(result.content[0].text) <= PART_CHARACTERS
        return result.structured_content

    def refused(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert result.is_error, result.content
        return result.content[0].text

    def parts(self, tool, **arguments):
        parts = [self(tool, **arguments)]
        while "more" in parts[-1]:
            parts.append(self("more", cursor=parts[-1]["more"]))
        return parts

    def read(self, uri):
        return self.portal.call(self.client.read_resource, uri).contents[0].text


@contextmanager
def connected(server):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield Agent(portal, client)


@contextmanager
def agent_of(tmp_path, public_only=True, timeout=None, **options):
    limits, access = Limits(timeout=timeout), Access(public_only=public_only)
    with (
        Conversation(tmp_path / "registry", limits=limits, access=access, **options) as conversation,
        connected(agent_server(conversation)) as agent,
    ):
        yield agent


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "pages").mkdir()
    for number in ITEMS:
        (folder / f"{number}.html").write_text(html(number))
    (folder / "pages.jsonl").write_text("".join(json.dumps({"url": url(n), "path": f"{n}.html"}) + "\n" for n in ITEMS))
    return folder


@pytest.fixture
def agent(tmp_path, folder):
    with agent_of(tmp_path, folders=[folder]) as agent:
        yield agent


def test_the_command_takes_an_agent_from_saved_pages_to_a_tested_template(tmp_path, folder):
    arguments = ["mcp", "--registry", str(tmp_path / "registry"), "--folder", str(folder)]
    command = StdioServerParameters(command=str(Path(sys.executable).with_name("icdl")), args=arguments)
    with connected(command) as agent, serving(lambda _: (200, {}, html(1))) as address:
        assert agent("saved_pages", containing="item/2") == {"pages": [{"file": "2.html", "url": url(2)}]}
        lines = agent("outline", pages=[url(1), url(2), url(3)])["values"]
        assert {"tag": {"css": "p.price"}, "values": ["$24.50", "$31.00", "$18.25"]} in lines
        values = [{"url": url(n), "values": {"item.name": ITEMS[n][0], "item.price": ITEMS[n][1]}} for n in (1, 2, 3)]
        learned = agent("learn", examples=values)
        assert learned["ok"] and learned["pages"][2]["entities"][0]["price"] == "$18.25"
        assert agent("register")["ok"]
        assert agent("parse", url=url(4))["entities"][0]["name"] == "Mug"
        assert len((tested := agent("test"))["lines"]) == 3 and tested["ok"]
        assert learned["template"] in agent("status", host="shop.example")["text"]
        agent("register", template=TEMPLATE.replace("h1", "nav a"), pages=[])
        assert agent("parse", url=url(4))["entities"][0]["name"] == "Home"  # the worker has the new file
        assert not agent("test")["ok"]
        assert "private address" in agent.refused("parse", url=address)


def test_every_tool_is_described_and_typed(agent):
    tools = agent.portal.call(agent.client.list_tools).tools
    assert all(tool.description and tool.output_schema["properties"] for tool in tools)
    assert {tool.name for tool in tools if not tool.annotations.read_only_hint} == {"register", "repair"}
    documented = re.findall(r"(?m)^\| `(\w+)` \|", (ROOT / "docs/mcp.md").read_text())
    assert sorted(documented) == sorted([*(tool.name for tool in tools), "query"])


def test_the_guides_and_the_descriptions_templates_are_valid(agent):
    schema = json.loads(agent.read("icdl://schema"))
    assert schema == json.loads((ROOT / "docs/template.schema.json").read_text())
    [trying] = (one for one in agent.portal.call(agent.client.list_tools).tools if one.name == "try_template")
    guided = re.search(r"(?s)```yaml\n(.*?)```", agent.read("icdl://guide"))[1]
    for text in (guided, trying.description.partition("A template:\n")[2]):
        jsonschema.validate(yaml.safe_load(text), schema)
        assert agent("try_template", template=text, pages=[url(1)])["pages"][0]["entities"][0]["name"] == "Blue kettle"


def test_a_trial_says_what_to_mend(agent, tmp_path):
    assert "template:8" in agent.refused("try_template", template=TEMPLATE.replace("item.price", "item.pirce"))
    other = {"url": "https://shop.example/about", "html": html(1)}
    pages = [url(1), {"url": url(9), "file": "9.html"}, other]
    trial = agent("try_template", template=TEMPLATE.replace(": .price", ": .prise"), pages=pages)
    first, missing, unmatched = trial["pages"]
    assert not trial["ok"] and 'nearest: {css: ".price"}' in first["tags"][0] and len(first["tags"]) == 1
    assert "no such file" in missing["problems"][0] and "match this page" in unmatched["problems"][-1]
    assert not (tmp_path / "registry").exists()


def test_a_changed_page_is_repaired_only_when_asked(agent):
    agent("register", template=TEMPLATE, pages=[url(1), url(2)])
    changed = {"url": url(1), "html": html(1, "cost")}
    assert "-      - item.price: .price\n+" in agent("repair", page=changed)["text"]
    assert agent("parse", url=url(1))["entities"][0]["price"] is None
    assert agent("repair", page=url(1), apply=True, keep_old=True)["ok"]
    assert agent("parse", url=url(1))["entities"][0]["price"] == "$24.50"


def test_an_earlier_file_is_replaced_only_when_asked(agent, tmp_path):
    (own := tmp_path / "item.yaml").write_text(TEMPLATE + "# mine\n")
    Registry(tmp_path / "registry").register(own)
    assert "is there already" in agent.refused("register", template=TEMPLATE)
    assert "# mine" in agent("status", host="shop.example")["text"]
    agent("register", replace=True)
    assert "# mine" not in agent("status", host="shop.example")["text"]
    agent("register", template=TEMPLATE.replace("item", "offer").replace("Item", "Offer"))
    assert [entry["template"] for entry in agent("status")["templates"]] == ["Item", "Offer"]


def test_status_shows_a_site_that_is_kept_current(agent):
    assert agent("status") == {}
    agent("register", template=TEMPLATE + "crawl: {start: /item/1}\n")
    assert [(site["host"], site["state"]) for site in agent("status")["sites"]] == [("shop.example", "new")]


def test_a_page_is_fetched_once(tmp_path):
    asked = []

    def answer(request):
        asked.append(request.path)
        return (302, {"Location": "/new"}, "") if request.path == "/old" else (200, {}, html(len(asked)))

    with serving(answer) as address, agent_of(tmp_path, public_only=False) as agent:
        assert "Red toaster" in agent("parse", url=f"{address}/old", to="markdown")["markdown"]
        agent("outline", pages=[f"{address}/old", f"{address}/new"])
        assert asked == ["/old", "/new"]
        assert "Steel pan" in agent("parse", url=f"{address}/new", to="markdown", fresh=True)["markdown"]


def test_long_answers_come_in_parts_with_nothing_lost(agent):
    page = "<article><h1>Long</h1>" + "".join(f'<p>It said "{n}", and went on. {"Word " * 40}</p>' for n in range(150))
    parts = agent.parts("parse", url="https://news.example/a", html=page)
    whole = Registry().parse("https://news.example/a", page).markdown()
    assert len(parts) > 3 and "".join(part["markdown"] for part in parts) == whole
    agent("register", template=TEMPLATE)
    name = '"\\ ' * 9000 + "end"
    parts = agent.parts("parse", url=url(7), html=f"<h1>{name}</h1>")
    assert json.loads("".join(part.get("fragment", "") for part in parts))["entities"][0]["name"] == name
    assert "no part" in agent.refused("more", cursor="9:9/9")


def test_no_private_address_is_asked_even_by_a_rendered_page(agent):
    asked = []
    with serving(lambda request: asked.append(request.path) or (200, {}, "secret")) as address:
        assert "private address" in agent.refused("outline", pages=[address])
        page = f"<h1>Before</h1><script src={address}/a.js></script><iframe src={address}/b></iframe>"
        assert "a.js: can't be fetched: it is a private" in agent.refused("parse", url=address, html=page, render=True)
    assert asked == []


def test_no_redirect_leads_to_a_private_address(agent, monkeypatch):
    asked = []
    # The first server, by the name localhost, stands for a public one.
    monkeypatch.setattr("registry.net.addresses.resolve", lambda host: ["127.0.0.1" if host == "localhost" else host])
    monkeypatch.setattr("registry.net.addresses.is_private", lambda address: address != "127.0.0.1")
    with serving(lambda request: asked.append(request.path) or (302, {"Location": inner}, "")) as address:
        inner = address.replace("127.0.0.1", "127.0.0.2") + "/inner"
        assert "/inner: can't be fetched: it is a private" in agent.refused("parse", url=address + "/outer")
    assert asked == ["/outer"]


def test_no_file_outside_the_folders_is_read(agent, tmp_path, folder):
    (secret := tmp_path / "secret.html").write_text("<h1>Secret</h1>")
    (folder / "link.html").symlink_to(secret)
    (folder / "up").symlink_to(tmp_path)
    (folder / "other.jsonl").write_text(json.dumps({"url": url(8), "path": "../secret.html"}))
    for name in (str(secret), "../secret.html", "link.html", "up/secret.html", secret.as_uri(), "-", "a\0", "."):
        assert "no such file in the server's folders" in agent.refused("parse", url=url(1), file=name)
    assert "no such file" in agent.refused("parse", url=url(8))
    assert [page["file"] for page in agent("saved_pages")["pages"]] == [f"{number}.html" for number in ITEMS]
    for name in (str(secret), secret.as_uri(), "-"):
        assert "Secret" not in agent.refused("outline", pages=[name])
        assert "Secret" not in agent.refused("learn", examples=[{"url": name, "values": {}}])
    (own := tmp_path / "own.yaml").write_text(TEMPLATE)
    assert "template:1" in agent.refused("register", template=str(own))
    reading = TEMPLATE.replace("h1", f"""{{xpath: "doc('{secret.as_uri()}')"}}""")
    assert "doc" in agent.refused("try_template", template=reading, pages=[url(1)])


def test_it_writes_only_to_its_registry(agent, tmp_path):
    before = set(tmp_path.rglob("*"))
    agent("register", template=TEMPLATE, name="../../outside", pages=[url(1)])
    agent.refused("register", template=TEMPLATE.replace("shop.example", "../outside"))
    assert {path.relative_to(tmp_path).parts[0] for path in set(tmp_path.rglob("*")) - before} == {"registry"}


def test_a_query_reads_the_store_and_nothing_else(tmp_path):
    quads = '<urn:a> <urn:name> "Kettle" <urn:g> .'
    (store := tmp_path / "shop.nq").write_text(quads)
    asked = []
    with (
        serving(lambda r: asked.append(r.path) or (404, {}, "")) as address,
        agent_of(tmp_path, store=str(store)) as agent,
    ):
        assert agent("query", sparql="SELECT ?service ?o { ?service ?p ?o }")["rows"] == [
            {"service": "urn:a", "o": "Kettle"}
        ]
        assert agent("query", sparql="ASK { ?s a <urn:service> }") == {"truth": False}
        for start in ("SERVICE ", "?s ?p-1SERVICE", "service#a\nsilent "):
            assert "SERVICE is refused" in agent.refused(
                "query", sparql=f"SELECT * {{ {start}<{address}> {{ ?a ?b ?c }} }}"
            )
        for update in (f"LOAD <{address}>", f"LOAD <{store.as_uri()}>; SELECT * {{}}", "DELETE WHERE { ?s ?p ?o }"):
            assert "SPARQL query" in agent.refused("query", sparql=update)
        assert agent("query", sparql=f"SELECT * FROM <{address}> {{ ?s ?p ?o }}") == {}
    assert asked == []


def test_the_time_limit_ends_a_template_but_not_the_conversation(tmp_path):
    endless = "count(for $a in //p, $b in //p, $c in //p, $d in //p return $a[. is $d])"
    page = {"url": url(1), "html": html(1) + "<p>a</p>" * 300}
    with agent_of(tmp_path, timeout=0.5) as agent:
        result = agent.portal.call(
            agent.client.call_tool,
            "try_template",
            {"template": TEMPLATE.replace("h1", f'{{xpath: "{endless}"}}'), "pages": [page]},
        )
        assert "--timeout" in result.content[0].text
        assert agent("status") == {}


def test_a_synced_host_is_repaired_from_its_doubtful_pages():
    with synced_shops(12) as (shop,), Conversation(None, limits=Limits(), access=Access()) as conversation:
        conversation.sync(db=Registry().directory.with_name("shops.sqlite"), workers=1)
        shop.trouble = "redesign"
        conversation.sync(workers=1)
        with connected(agent_server(conversation)) as agent:
            assert agent("status", host=shop.host)["sites"][0]["state"] == "doubtful"
            before = shop.file.read_text()
            assert agent("repair", host=shop.host)["ok"] and shop.file.read_text() == before
            assert agent("repair", host=shop.host, apply=True)["ok"] and shop.file.read_text() != before
            assert "either a page or a host" in agent.refused("repair")


def test_standard_output_has_only_the_protocol_and_the_end_of_input_ends_the_server(tmp_path):
    noisy = "from registry.mcp.conversation import Conversation as C; own = C.standing; "
    noisy += "C.standing = lambda *a: print('noise', flush=True) or own(*a); from registry.cli import run; run()"
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "status", "arguments": {}}},
    ]
    command = [sys.executable, "-c", noisy, "mcp", "--registry", tmp_path]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True) as server:
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0"} | message), file=server.stdin, flush=True)
            if "id" in message:
                assert json.loads(server.stdout.readline()).keys() == {"jsonrpc", "id", "result"}
        out, err = server.communicate()
    assert (out, err, server.returncode) == ("", "noise\n", 0)


def test_an_empty_answer_says_so_and_a_number_is_a_value(agent):
    assert agent("parse", url=url(5), html="[1, 2]")["problems"] == [
        "warning: nothing was found; `outline` shows what a template could read"
    ]
    assert agent("learn", examples=[{"url": url(5), "html": "<p id=stock>12</p>", "values": {"item.stock": 12}}])["ok"]


def test_a_fetch_ends_at_the_timeout(tmp_path):
    with create_server(("127.0.0.1", 0)) as silent, agent_of(tmp_path, public_only=False, timeout=0.3) as agent:
        assert "within 0.3 seconds" in agent.refused("parse", url=f"http://127.0.0.1:{silent.getsockname()[1]}/")


def test_a_trial_says_once_that_a_tag_matched_several_times(tmp_path):
    with agent_of(tmp_path) as agent:
        page = {"url": url(1), "html": html(1) + "<p class=price>$1.00</p>"}
        [trial] = agent("try_template", template=TEMPLATE, pages=[page])["pages"]
        assert "2 nodes" in trial["tags"][0] and "problems" not in trial
