import json
import re
import subprocess
import zlib

import pytest
from python_docs_site import DOCS, served
from servers import program

from icdl import Registry


def run(*arguments):
    return subprocess.run([program("icdl"), *arguments], stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


@pytest.mark.skipif(not DOCS.is_dir(), reason="needs Debian's python3-doc")
def test_every_library_module_is_stored_and_kept_current(tmp_path):
    def modules():
        query = "SELECT DISTINCT ?name { [] a schema:SoftwareSourceCode; schema:name ?name }"
        return set(run("query", query, "--to", "csv").split()[1:])

    inventory = zlib.decompress((DOCS / "objects.inv").read_bytes().split(b"\n", 4)[4]).decode()
    listed = set(re.findall(r"(?m)^(\S+) py:module \d library/", inventory))
    with served(tmp_path) as (start, template):
        run("crawl", start, "--template", template, "--export")
        assert modules() == listed
        for name, old in (("math", "Return the"), ("json", "Serialize"), ("heapq", "binary trees")):
            page = (path := tmp_path / f"library/{name}.html").read_text("utf-8")
            path.unlink()
            path.write_text(page.replace(old, "Something new"), "utf-8")
        (tmp_path / "library/shlex.html").unlink()
        changes = {
            c["url"].rpartition("/")[2]: c["change"]
            for c in map(json.loads, run("refresh", "--to", "jsonl").splitlines())
        }
    assert changes == {"math.html": "changed", "json.html": "changed", "heapq.html": "changed", "shlex.html": "gone"}
    assert modules() == listed - {"shlex"}


@pytest.mark.skipif(not DOCS.is_dir(), reason="needs Debian's python3-doc")
@pytest.mark.parametrize("name", ["index.html", "unix.html", "urllib.error.html"])
def test_a_page_with_no_module_or_no_function_gets_no_warning(name):
    result = Registry().parse(f"https://docs.python.org/3/library/{name}", (DOCS / "library" / name).read_bytes())
    assert (result.template, list(result.problems)) == ("Python library page", [])
