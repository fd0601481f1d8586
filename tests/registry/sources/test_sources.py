import gzip
import io
import subprocess
import zipfile

import pytest
from servers import program
from shop import item, url
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from pml.errors import InputError
from registry import Limits, Registry
from registry.catalog.catalog import Catalog
from registry.sources.reader import expanded, pages_of

CATALOG = Catalog((), Limits())
A, B = url(1), url(2)


def read(tmp_path, content, name="list"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(pages_of([str(tmp_path / name)], CATALOG))


@pytest.mark.parametrize(
    "content",
    [
        f'{{"url": "{A}", "path": "a.html"}}\n\n{{"URL": "{B}"}}',
        f'\ufeff{{"url": "{A}", "path": "a.html"}}\r\n{{"url": "{B}", "path": null}}\r\n',
        f"url,path\n{A},a.html\n{B},\n",
        f'\ufeffMy pages;;\r\n;;\r\nNote;"Path"; URL \r\nx;a.html;{A}\r\n;;\r\n;;{B}\r\n',
        f"URL\tPath\r\n{A}\ta.html\r\n{B}\r\n".encode("utf-16"),
        gzip.compress(f"url,path\r{A},a.html\r{B}".encode(), mtime=0),
    ],
)
def test_manifests_as_people_save_them(tmp_path, content):
    assert [(p.url, p.path) for p in read(tmp_path, content)] == [(A, str(tmp_path / "a.html")), (B, None)]


def test_a_list_of_urls(tmp_path):
    assert [page.url for page in read(tmp_path, f"# mine\r\n{A}  \r\n\r\n{B}?a=1,2")] == [A, f"{B}?a=1,2"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{oops", "not valid JSON"),
        ("[1]", "a JSON object"),
        ("{}", "no url"),
        (f'{{"url":"{A}","file":"a"}}', "'file'"),
    ],
)
def test_a_bad_line_costs_that_line(tmp_path, line, cause):
    first, bad, last = read(tmp_path, f'{{"url": "{A}"}}\n{line}\n{{"url": "{B}"}}')
    assert (first.url, last.url) == (A, B)
    assert "list:2: " in bad.error and cause in bad.error


@pytest.mark.parametrize(("content", "cause"), [('[\n{"url": "x"}]', "JSON array"), ("link,file\na,b", "a url column")])
def test_a_file_of_another_kind_is_refused(tmp_path, content, cause):
    with pytest.raises(InputError, match=f"list:1: .*{cause}"):
        read(tmp_path, content)


def test_a_folders_pages_get_their_addresses(tmp_path):
    pages = {"b.HTML": f"<link rel=canonical href={A}>", "shop.example/x/index.html": "x", "z z.htm": "z", "c.css": ""}
    for name, html in pages.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(html)
    urls = [result.url for result in Registry().batch(tmp_path, workers=1)]
    assert urls == [A, "https://saved.invalid/z%20z.htm", "https://shop.example/x/"]
    assert next(pages_of([str(tmp_path)], CATALOG, "https://s.example/d")).url == "https://s.example/d/b.HTML"


def archive(zipped):
    writer = WARCWriter(file := io.BytesIO(), gzip=zipped)
    latin = [("Content-Type", "text/html; charset=latin-1"), ("Content-Encoding", "gzip")]
    for address, status, headers, body in [
        (A, "200 OK", latin, gzip.compress("<p>é".encode("latin-1"))),
        (A + ".png", "200 OK", [("Content-Type", "image/png")], b"x"),
        (A + "x", "404 Not Found", [("Content-Type", "text/html")], b"x"),
        (B, "200 OK", [], item(2, reviews=3).encode()),
    ]:
        http, dated = StatusAndHeaders(status, headers, "HTTP/1.1"), {"WARC-Date": "2020-01-02T03:04:05Z"}
        payload = io.BytesIO(body)
        writer.write_record(writer.create_warc_record(address, "response", payload, None, "", dated, None, http))
    return file.getvalue()


@pytest.mark.parametrize("zipped", [False, True])
def test_an_archive_gives_its_pages(tmp_path, zipped):
    first, second = read(tmp_path, archive(zipped))
    assert (first.body.decode(first.encoding), first.time.year, second.url) == ("<p>é", 2020, B)


@pytest.mark.parametrize("zipped", [False, True])
def test_a_cut_archive_says_so(tmp_path, zipped):
    pages = read(tmp_path, archive(zipped)[:-40])
    assert pages[0].url == A
    assert [bool(page.error) for page in pages] == [False, True]


def test_fsspec_reaches_lists_and_their_pages(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as file:
        file.writestr("one.warc", archive(False))
    assert [page.url for page in pages_of([f"zip://one.warc::file://{tmp_path}/a.zip"], CATALOG)] == [A, B]
    (tmp_path / "a.html").write_text("tide")
    (tmp_path / "m.csv").write_text(f"url,path\n{A},a.html")
    assert [page.loaded(Limits()).body for page in pages_of(expanded([f"file://{tmp_path}/*.csv"]), CATALOG)] == [
        b"tide"
    ]


@pytest.mark.parametrize("content", ['[\n{"url": "x"}\n]', "words\n" * 50], ids=["array", "prose"])
def test_a_refused_file_prints_its_error_alone(tmp_path, content):
    (file := tmp_path / "list").write_text(content)
    done = subprocess.run([program("icdl"), "batch", file], capture_output=True, text=True)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1, done.stderr
