"""A file's name picks its format, and one that stands for a format that can't be written is refused."""

import json
import shutil
from pathlib import Path

import pytest

from icdl import Registry
from pml.errors import InputError

URL = "https://shop.example/item/7"
TEMPLATE = """host: shop.example
concepts: {item: {has: [name]}}
templates: {Item: {urls: /item/.*, tags: [{item.name: h1}]}}
"""
PARSE = f"parse {URL} --html page.html --template t.yaml"
BATCH = "batch page.html --base-url https://shop.example/item/ --template t.yaml -j 1"
CRAWL = f"crawl {URL} --template t.yaml"  # refused before any request


@pytest.fixture(autouse=True)
def files(icdl):
    Path("t.yaml").write_text(TEMPLATE)
    Path("page.html").write_text("<h1>Kettle</h1><p>It boils water, and it does so quickly and quietly.")


@pytest.mark.parametrize(
    ("flags", "to"),
    [
        ("-o item.csv", "csv"),
        ("-o ITEM.TTL", "turtle"),
        ("-o item.md", "markdown"),
        ("-o item.txt", "text"),
        ("-o item.jsonld", "jsonld"),
        ("-o item", "json"),
        ("-o shop.example", "json"),
        ("--to jsonld -o item.json", "jsonld"),
        ("--to iml -o item.xml", "iml"),
    ],
)
def test_parse_writes_what_the_name_says(icdl, flags, to):
    assert icdl(*f"{PARSE} {flags}".split())[0] == 0
    assert Path(flags.split()[-1]).read_bytes().decode() == icdl(*f"{PARSE} --to {to}".split())[1]


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (f"{PARSE} -o item.xlsx", "xlsx"),
        (f"{PARSE} --to csv -o item.csv.gz", "gzip"),
        (f"{BATCH} -o cat.sqlite", "--db"),
        (f"{BATCH} --to jsonl -o cat.db", "--db"),
        (f"{BATCH} -o cat.json", ".jsonl"),
        (f"{BATCH} -o cat.ttl", "turtle"),
        (f"{BATCH} --summary run.csv", "csv"),
        (f"{CRAWL} -o cat.sqlite", "--db"),
        (f"{CRAWL} --to records -o cat.xlsx", "xlsx"),
        (f"{CRAWL} --db cat.duckdb", "duckdb"),
        (f"{CRAWL} --db cat.csv", "csv"),
        (f"{CRAWL} --store cat.duckdb", "duckdb"),
        (f"{CRAWL} --warc cat.wacz", "wacz"),
        (f"{CRAWL} --state state.json", "json"),
        ("export page.html --store cat.sqlite", "--db"),
        ("export page.html --store cat.nq.gz", "gzip"),
        ("convert t.yaml -o t.json", "json"),
        ("convert t.yaml --plain -o plain.yaml", "yaml"),
        ("compile t.yaml -o rules.zip", "zip"),
        ("segment page.html -o page.json", "json"),
        ("pattern page.html -o page.md", "markdown"),
        ("test --junit report.json", "json"),
        ("discover page.html -o found.parquet", "writes a template"),
        (f"learn {URL} --html page.html --auto -o found.toml", "writes a template"),
        (f"repair {URL} --html page.html -o mended.json", "writes a template"),
    ],
)
def test_a_format_that_cannot_be_written_is_refused(icdl, command, said):
    status, _, error = icdl(*command.split())
    assert status == 2 and said in error and command.split()[-1] in error
    assert sorted(path.name for path in Path().iterdir()) == ["page.html", "t.yaml"]


def test_the_library_refuses_too_and_to_has_the_last_word():
    def batch():
        return Registry.from_templates("t.yaml").batch("page.html", base_url="https://shop.example/item/", workers=1)

    with pytest.raises(InputError, match="--db"):
        batch().write("cat.sqlite")
    batch().write("cat.json", "jsonl")
    assert json.loads(Path("cat.json").read_text())["entities"][0]["name"] == "Kettle"


def test_a_store_that_is_there_opens_whatever_its_name(icdl):
    icdl(*BATCH.replace("batch", "export").split(), "--store", "cat")
    shutil.move("cat", "cat.db")
    assert "Kettle" in icdl("query", "SELECT ?o { ?s ?p ?o }", "--store", "cat.db")[1]


def test_a_repaired_template_has_the_form_of_its_name(icdl):
    icdl("register", "t.yaml")
    icdl("test", "--add", URL, "--html", "page.html")
    Path("new.html").write_text(Path("page.html").read_text().replace("h1", "h2"))
    for name, start in (("mended.xml", "<"), ("mended.yaml", "host:")):
        icdl("repair", URL, "--html", "new.html", "--guesses", "-o", name)
        assert Path(name).read_text().startswith(start) and "h2" in Path(name).read_text()
