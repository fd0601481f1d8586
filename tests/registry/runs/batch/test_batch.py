import csv
import json
import os
import signal
import subprocess

import pyarrow.parquet
import pyoxigraph
import pytest
from distributed import LocalCluster
from servers import program, serving, wait_until
from shop import TEMPLATE, item, url, write_shop

from registry import Access, Limits
from registry.catalog.catalog import Catalog
from registry.runs.batch.job import Job, run_page
from registry.runs.workers.pool import WorkerPool
from registry.sources.page import SourcePage


def results(text):
    return [json.loads(line) for line in text.splitlines()]


def test_results_keep_their_order_and_a_bad_page_costs_itself(icdl, tmp_path):
    manifest = write_shop(tmp_path / "s", 40, p3="<p>Gone")
    (tmp_path / "s/5.html").unlink()
    done = icdl("batch", manifest, "--template", TEMPLATE, "-j", 3)
    found = results(done.out)
    assert [result["url"] for result in found] == list(map(url, range(40)))
    assert (done.code, [n for n, result in enumerate(found) if result["problems"]]) == (1, [3, 5])
    assert "pages.jsonl:6: " in found[5]["problems"][0]["message"]
    assert ["shop.example", "Item", "39", "1", "1"] in [line.split() for line in done.err.splitlines()]


def test_urls_from_standard_input_are_fetched(icdl):
    with serving(lambda request: (200, {}, f"<p>At {request.path}")) as site:
        done = icdl("batch", "-", stdin=f"{site}/a\n{site}/b\n".encode())
    assert [result["text"] for result in results(done.out)] == ["At /a", "At /b"]


def test_a_page_that_hangs_costs_itself(icdl, tmp_path):
    slow = TEMPLATE.read_text().replace('{after: "Capacity:"}', "'//i[count(//i[count(//i[count(//i) > 0]) > 0]) > 0]'")
    (tmp_path / "slow.yaml").write_text(slow.replace("//i) > 0", "following::i) > 0").replace("(//i", "(../i"))
    manifest = write_shop(tmp_path / "s", 3, p1=item(1) + "<i>x</i>" * 2000)
    found = results(icdl("batch", manifest, "--template", "slow.yaml", "--timeout", 2, "-j", 1).out)
    assert [[problem["code"] for problem in result["problems"]] for result in found] == [[], ["timeout"], []]


class Fatal(bytes):
    def __reduce__(self):
        return os._exit, (9,)


def test_a_page_that_kills_its_worker_costs_itself():
    pages = [SourcePage(url(n), "here", body=Fatal() if n == 1 else b"<p>x") for n in range(3)]
    with WorkerPool(Job(Catalog.of_files([], Limits()), Access()), 60, 1) as pool:
        assert [outcome.errors for outcome in pool.map(run_page, pages)] == [
            [],
            ["here: it ended its worker, with status 9"],
            [],
        ]


def test_tables_for_each_concept(icdl, tmp_path):
    manifest = write_shop(tmp_path / "s", 3, p1=item(1, "=1+1"), p2="<p>Gone")
    for format in ("csv", "parquet"):
        assert icdl("batch", manifest, "--template", TEMPLATE, "--to", format, "-o", format).code == 1
        assert sorted(path.stem for path in (tmp_path / format).iterdir()) == ["_problems", "item", "review"]
    rows = list(csv.DictReader((tmp_path / "csv/item.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["name"], row["price"]) for row in rows] == [("Kettle 0", "0.5"), ("'=1+1", "1.5"), ("", "")]
    table = pyarrow.parquet.read_table("parquet/item.parquet").to_pydict()
    assert (table["price"], table["name"][1], table["review"][0]) == ([0.5, 1.5, None], "=1+1", [f"{url(0)}#review/1"])


def test_nquads_have_a_graph_for_each_page(icdl, tmp_path):
    done = icdl("batch", write_shop(tmp_path / "s", 2), "--template", TEMPLATE, "--to", "nquads")
    quads = pyoxigraph.parse(done.out, pyoxigraph.RdfFormat.N_QUADS)
    assert {quad.graph_name.value for quad in quads} == {url(0), url(1)}


def test_a_falling_fill_rate_is_a_warning(icdl, tmp_path):
    manifest = write_shop(tmp_path / "s", 8, **{f"p{n}": item(n).replace("price", "cost") for n in range(1, 8)})
    icdl("register", TEMPLATE)
    icdl("test", "--add", url(0), "--html", "s/0.html")
    warnings = [line for line in icdl("batch", manifest).err.splitlines() if line.startswith("warning")]
    assert len(warnings) == 1
    assert "item.price is 12% filled, and 100% in the fixtures" in warnings[0]


def test_a_platforms_bundled_fixtures_set_no_fill_rate(icdl, tmp_path):
    (tmp_path / "wiki").mkdir()
    for n in range(6):
        (tmp_path / f"wiki/{n}.html").write_text(f'<body class="mediawiki action-view"><h1 id=firstHeading>{n}</h1>')
    lines = (json.dumps({"url": f"https://wiki.example/{n}", "path": f"{n}.html"}) for n in range(6))
    (tmp_path / "wiki/pages.jsonl").write_text("\n".join(lines))
    done = icdl("batch", "wiki/pages.jsonl")
    assert ({one["template"] for one in results(done.out)}, "warning:" in done.err) == ({"MediaWiki article"}, False)


@pytest.mark.parametrize("command", [["batch"], ["export", "--store", "store"]])
def test_a_template_file_that_fits_no_page_is_a_warning(icdl, tmp_path, command):
    manifest = write_shop(tmp_path / "s", 2)
    (tmp_path / "other.yaml").write_text(TEMPLATE.read_text().replace("/item/", "/itme/"))
    assert "other.yaml: no page fits a template" in icdl(*command, manifest, "--template", "other.yaml").err
    assert "no page fits" not in icdl(*command, manifest, "--template", TEMPLATE).err


def test_a_bad_source_leaves_the_old_output(icdl, tmp_path):
    (tmp_path / "out").write_text("old")
    (tmp_path / "bad").write_text("nonsense")
    assert [icdl("batch", name, "-o", "out").code for name in ("bad", "missing", "out")] == [2, 2, 2]
    assert (tmp_path / "out").read_text() == "old"


def test_resuming_after_kill_9(icdl, tmp_path):
    arguments = ["batch", write_shop(tmp_path / "s", 2500), "--template", TEMPLATE, "-o", "out.jsonl"]
    with subprocess.Popen([program("icdl"), *arguments]) as process:
        wait_until((tmp_path / "out.jsonl.progress").exists)
        process.kill()
    with (tmp_path / "out.jsonl").open("a") as file:
        file.write('{"half a line')
    assert "other sources or options" in icdl(*arguments, "--include", "text", "--resume").err
    done = icdl(*arguments, "--resume")
    assert (done.code, "2,500" in done.err) == (0, True)
    assert [result["url"] for result in results((tmp_path / "out.jsonl").read_text())] == list(map(url, range(2500)))


@pytest.mark.filterwarnings("ignore")
def test_a_cluster_gives_the_local_results_though_a_worker_is_killed(icdl, tmp_path):
    manifest = write_shop(tmp_path / "s", 2000, p3="<p>Gone")
    icdl("register", TEMPLATE, "--registry", "r")
    local, out = icdl("batch", manifest, "--registry", "r").out, tmp_path / "out.jsonl"
    settings = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, local_directory=str(tmp_path), **settings) as cluster:
        arguments = ["batch", manifest, "--registry", "r", "--scheduler", cluster.scheduler_address, "-o", out]
        with subprocess.Popen([program("icdl"), *arguments]) as process:
            wait_until(lambda: out.exists() and out.stat().st_size)
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
        assert out.read_text() == local
        assert icdl(*arguments, "--split", "file").code == process.returncode == 1
        assert out.read_text() == local
