"""`--db` on batch."""

import json
import subprocess
from pathlib import Path

import pytest
from servers import program

from icdl import Registry

TEMPLATE = """
host: "*.example"
concepts: {item: {has: {name: text, price: price}}}
templates:
  Item: {urls: "/item/(item.id[0-9]+)", tags: [{item.name: h1}, {item.price: .price}]}
"""


@pytest.fixture(autouse=True)
def template(icdl):
    Path("t.yaml").write_text(TEMPLATE)


def archive(month, prices, host="a.example", tag="price"):
    """A manifest of saved pages."""
    lines = []
    for n, price in prices.items():
        Path(file := f"{host}-{month}-{n}.html").write_text(f"<h1>Kettle {n}</h1><p class={tag}>EUR {price}")
        lines.append({"url": f"https://{host}/item/{n}", "path": file, "time": f"2025-{month:02}-01T00:00:00Z"})
    Path(name := f"{host}-{month}.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return name


def batch(*sources, **options):
    return Registry.from_templates("t.yaml").batch(*sources, workers=1, **options)


def prices(sql):
    return {int(n): price for n, price in sql("SELECT id, price FROM item")}


USUAL = {n: 10 + n for n in range(10)}


def test_batches_add_up_and_an_older_page_replaces_no_newer(sql):
    assert batch(archive(2, USUAL)).write(db=sql.target).ok
    assert batch(archive(3, {1: 12, 20: 15}), archive(4, {1: 13})).write(db=sql.target).ok
    summary = batch(archive(1, {1: 9})).write(db=sql.target)
    assert [problem.code for problem in summary.problems] == ["outdated"]
    assert prices(sql) == USUAL | {1: 13, 20: 15}
    history = sql("SELECT time, new FROM _changes WHERE entity LIKE '%:1' AND field = 'price' ORDER BY time")
    assert [(str(time)[:10], price) for time, price in history] == [
        ("2025-02-01", "11"),
        ("2025-03-01", "12"),
        ("2025-04-01", "13"),
    ]


def test_an_archive_in_one_batch_has_the_history_of_a_batch_for_each_month(sql):
    def history(host):
        return sql(f"SELECT time, substr(entity, 19), change, field, old, new FROM _changes WHERE host = '{host}'")

    months = {1: USUAL, 2: {1: 12, 2: 12, 20: 15}, 3: {1: 11, 20: 15}, 4: {1: 11, 3: 14, 20: 16}}
    for month, some in months.items():
        assert batch(archive(month, some)).write(db=sql.target).ok
    assert batch(archive(1, USUAL, "b.example")).write(db=sql.target).ok
    for _ in range(2):
        for host in ("b.example", "c.example"):
            assert batch(*(archive(month, months[month], host) for month in (3, 1, 4, 2))).write(db=sql.target).ok
            assert sorted(history(host), key=str) == sorted(history("a.example"), key=str)
    prices = sql.column(
        "SELECT new FROM _changes WHERE entity LIKE '%c.example:item:1' AND field = 'price' ORDER BY id"
    )
    assert prices == ["11", "12", "11"]


@pytest.mark.parametrize("elsewhere", [False, True], ids=["here", "on another machine"])
def test_a_redesign_keeps_the_rows_until_it_is_accepted(sql, icdl, monkeypatch, tmp_path, elsewhere):
    batch(archive(1, USUAL)).write(db=sql.target)
    if elsewhere:
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "other"))
    command = "batch", archive(2, USUAL, tag="cost"), "--template", "t.yaml", "-j", 1, "--db", sql.target
    done = icdl(*command, "-o", "out.jsonl")
    assert done.code == 1 and "--accept" in done.err and prices(sql) == USUAL
    assert sql.column("SELECT count(*) FROM item WHERE _doubtful AND _last_seen < '2025-01-02'") == [10]
    batch(command[1]).write("plain.jsonl")
    assert Path("out.jsonl").read_text() == Path("plain.jsonl").read_text()
    assert icdl(*command, "--accept")[:2] == (0, "")
    assert sql("SELECT DISTINCT price, _doubtful FROM item") == [(None, False)]


def test_a_page_with_an_error_replaces_no_good_one(sql):
    batch(archive(1, USUAL)).write(db=sql.target)
    assert not batch(archive(2, {1: "1 to EUR 2", 20: "1 to EUR 2"})).write(db=sql.target).ok
    assert prices(sql) == USUAL | {20: None}
    assert sorted(sql.column("SELECT id FROM item WHERE _doubtful")) == ["1", "20"]
    assert batch(archive(3, {1: 11, 20: 12})).write(db=sql.target).ok
    assert prices(sql) == USUAL | {20: 12} and not sql("SELECT id FROM item WHERE _doubtful")


@pytest.mark.parametrize("sql", ["sqlite"], indirect=True)
@pytest.mark.parametrize("output", [None, "out.jsonl"])
def test_a_stopped_batch_is_resumed(sql, monkeypatch, output):
    def stop(progress):
        if progress.done == 6:
            raise KeyboardInterrupt

    monkeypatch.setattr("registry.runs.batch.checkpoint.SECONDS_BETWEEN_SAVES", -1)
    batch(archive(1, {0: 10})).write(db=sql.target)
    with pytest.raises(KeyboardInterrupt):
        batch(source := archive(2, USUAL), progress=stop).write(output, db=sql.target)
    assert prices(sql) == {0: 10}
    seen = []
    assert batch(source, progress=seen.append).write(output, db=sql.target, resume=True).pages == 10
    assert prices(sql) == USUAL and seen[0].done == 7
    assert not output or len(Path(output).read_text().splitlines()) == 10


def test_processes_write_one_database_side_by_side(sql):
    flags = "--template", "t.yaml", "-j", "1", "--db", sql.target
    commands = [[program("icdl"), "batch", archive(1, USUAL, f"{host}.example"), *flags] for host in "abc"]
    runs = [subprocess.Popen(command, stderr=subprocess.PIPE, text=True) for command in commands]
    errors = [run.communicate()[1] for run in runs]
    assert [run.returncode for run in runs] == [0, 0, 0], errors
    assert sql("SELECT count(*), count(DISTINCT _host) FROM item") == [(30, 3)]
