"""A batch's outputs and manifests, when something goes wrong."""

import gzip
import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from shop import TEMPLATE, item, url, write_shop

from icdl import InputError, Registry
from registry.sources.page import moment


@pytest.mark.parametrize(("output", "to"), [("out.jsonl", "jsonl"), ("tables", "csv")])
def test_a_second_writer_is_refused(icdl, tmp_path, output, to):
    registry, manifest, refusals = Registry.from_templates(TEMPLATE), write_shop(tmp_path / "s", 2), []

    def write_too(_):
        with pytest.raises(InputError, match="another process is using it") as refusal:
            registry.batch(manifest).write(tmp_path / output, to, resume=True)
        refusals.append(refusal)

    assert registry.batch(manifest, workers=1, progress=write_too).write(output, to).pages == len(refusals) == 2
    assert not list(tmp_path.rglob("*.lock"))


@pytest.mark.parametrize("to", ["csv", "parquet"])
def test_a_second_run_removes_the_first_ones_tables_and_nothing_else(icdl, tmp_path, to):
    icdl("batch", write_shop(tmp_path / "s", 2, p1="<p>Gone"), "--template", TEMPLATE, "--to", to, "-o", "t")
    Path(f"t/review-january.{to}").write_bytes(Path(f"t/review.{to}").read_bytes())
    Path(f"t/notes.{to}").write_text("mine\n")
    icdl("batch", write_shop(tmp_path / "s", 1, p0=item(0, reviews=0)), "--template", TEMPLATE, "--to", to, "-o", "t")
    assert sorted(path.stem for path in Path("t").iterdir()) == ["item", "notes", "review-january"]


@pytest.mark.parametrize("later", ["plain", '"quoted"'])
def test_an_unclosed_quote_costs_its_own_row(icdl, tmp_path, later):
    write_shop(tmp_path, 4)
    notes = ['"two\nlines"', '"12 inch', later, '"open at the end']
    Path("m.csv").write_text("url,path,note\n" + "".join(f"{url(n)},{n}.html,{notes[n]}\n" for n in range(4)))
    results = list(Registry.from_templates(TEMPLATE).batch("m.csv", workers=1))
    assert [result.url for result in results] == [url(0), None, url(2), None]
    assert results[1].problems[0].message == "m.csv:4: a quote on this line is never closed"


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-01 09:00",
        "2026/03/01 09:00",
        "01.03.2026 09:00",
        "1 March 2026 9:00",
        "Mar 1, 2026 9:00 AM",
        "Sun, 01 Mar 2026 09:00:00 GMT",
        "2026-03-01T10:00+01:00",
        "20260301090000",
        "1772355600",
        "1772355600000",
    ],
)
def test_times_as_people_type_them(text):
    assert moment(text) == datetime(2026, 3, 1, 9, tzinfo=UTC)


def test_an_ambiguous_time_is_refused():
    with pytest.raises(ValueError, match=r"ambiguous.*write it as"):
        moment("01/03/2026")


def test_an_empty_manifest_is_a_warning_and_a_zipped_page_is_read(icdl):
    Path("empty.csv").write_text("url,path\n")
    Path("7.html.gz").write_bytes(gzip.compress(item(7).encode()))
    done = icdl("batch", "empty.csv", "7.html.gz", "--base-url", "https://a.example")
    assert ("warning: empty.csv: it lists no pages" in done.err, "Kettle 7" in json.loads(done.out)["text"]) == (
        True,
        True,
    )


def test_min_fill_names_a_misspelled_field(icdl, tmp_path):
    done = icdl("batch", write_shop(tmp_path / "s", 1), "--template", TEMPLATE, "--min-fill", "item.prise=1")
    assert (done.code, "Did you mean 'item.price'?" in done.err) == (1, True)
