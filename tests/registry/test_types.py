"""What mypy says of a user's program."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import yaml
from shop import TEMPLATE

from icdl import Registry

ROOT = Path(__file__).parents[2]
# A line that ends in an error's code is a wrong one.
PROGRAM = """
import asyncio
from datetime import date
from decimal import Decimal
from typing import assert_type

import awkward
from pydantic import BaseModel
from shop import Item

from icdl import AsyncRegistry, Crawl, Product, Registry, Result, Summary

class Mine(BaseModel):
    name: str

registry = Registry()
result = registry.parse("u")
item = result.items(Item)[0]
assert_type(item.listed, date | None)
assert_type(item.review[0].stars, int | None)
assert item.price
assert_type(item.price.amount, Decimal)
item.pirce  # attr-defined
assert_type(result.items(awkward.Item)[0].class_, date | None)
assert_type(result.items(Product)[0].images, list[str])
result.items(Product)[0].price.amount  # union-attr
result.items(dict)  # type-var
assert_type(next(registry.batch("p").items(Mine)), Mine)
assert_type(next(registry.crawl("u").items(Mine)), Mine)

registry.batch("p", include=["text", "markdown"]).write("o", to="parquet")
registry.batch("p").write("o", to="parqet")  # arg-type
registry.batch("p", include="txet")  # arg-type
registry.batch("p", include=["text", "txet"])  # list-item
registry.crawl("u", to="records", include="chunks")
registry.crawl("u", to="parqet")  # arg-type
result.convert("docx")
result.convert("parquet")  # arg-type
result.rdf("turtel")  # arg-type
result.to_dict("txet")  # arg-type
registry.show("h", "json-schema")
registry.show("h", "pyhton")  # arg-type
registry.query("q").convert("cvs")  # arg-type

async def main() -> None:
    async with AsyncRegistry("d") as awaited:
        assert_type(await awaited.parse("u", render=True), Result)
        await awaited.parse("u", rendre=True)  # call-arg
        awaited.parse("u").entities  # attr-defined
        assert_type(await awaited.hosts(), list[str])
        assert_type(await asyncio.create_task(awaited.crawl("u")), Crawl)
        async for page in awaited.crawl("u", max_pages=5):
            assert_type(page, Result)
        await awaited.crawl("u", to="parqet")  # arg-type
        async for mine in awaited.batch("p").items(Mine):
            assert_type(mine, Mine)
        assert_type(await awaited.batch("p").write("o", "csv"), Summary)
"""


def test_mypy_finds_the_wrong_lines_and_no_others(tmp_path):
    names = ["class", "model_config", "json", "2nd-price", "date", "str", "list", "dt", "Item", "copy", "last"]
    concepts = {"item": {"has": dict.fromkeys(names, "date")}}
    templates = {"T": {"urls": "/.*", "tags": [{"item.last": {"css": "p", "many": True}}]}}
    (tmp_path / "t.yaml").write_text(
        yaml.safe_dump({"host": "shop.example", "concepts": concepts, "templates": templates})
    )
    for name, file in {"shop": TEMPLATE, "awkward": tmp_path / "t.yaml"}.items():
        (tmp_path / f"{name}.py").write_bytes(Registry.from_templates(file).show("shop.example", "python")[0].content)
    calls = (name for name, call in vars(Registry).items() if inspect.isfunction(call) and name[0] != "_")
    (tmp_path / "program.py").write_text(PROGRAM + "".join(f"AsyncRegistry.{name}\n" for name in calls))
    # With the project's own settings and cache, only the program is new to mypy.
    command = [sys.executable, "-m", "mypy", *map(str, tmp_path.glob("*.py"))]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    found = re.findall(r"(?m)(\w+\.py):(\d+): error: .*\[([\w-]+)\]$", said)
    lines = enumerate(PROGRAM.splitlines(), start=1)
    assert found == [("program.py", str(n), line.partition("  # ")[2]) for n, line in lines if "  # " in line], said
