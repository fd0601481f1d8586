import gzip
import io
import random
import tracemalloc
import zipfile

import brotli
import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_up_archives import chunked, digest, record
from servers import serving
from shop import TEMPLATE, item, url

from pml.errors import InputError
from registry import Access, Limits, Registry
from registry.catalog.catalog import Catalog
from registry.net.codings import zstd_module
from registry.sources.reader import expanded, pages_of

zstd = zstd_module()
PAGE, OTHER = item(1, reviews=9).encode(), item(2).encode()
RECORDS = [record(url(1), PAGE), record(url(2), OTHER)]
CODERS = {"br": lambda body: brotli.compress(body, quality=1), "zstd": zstd.compress, "GZip": gzip.compress}


def listed(*sources, limits=None, access=None):
    notes = []
    catalog = Catalog((), limits or Limits())
    return list(pages_of([*map(str, sources)], catalog, None, lambda _, note: notes.append(note), access)), notes


@pytest.fixture
def read(tmp_path):
    def read(*contents, **options):
        for number, content in enumerate(contents):
            (tmp_path / f"a{number}").write_bytes(content)
        return listed(*(tmp_path / f"a{number}" for number in range(len(contents))), **options)

    return read


def packed(**members):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as package:
        for name, content in members.items():
            package.writestr(name, content)
    return file.getvalue()


def with_dictionary(compress):
    trained = zstd.train_dict([record(url(n), item(n).encode()) for n in range(200)], 2000)
    stored = zstd.compress(trained.dict_content) if compress else trained.dict_content
    frames = b"".join(zstd.compress(one, zstd_dict=trained) for one in RECORDS)
    return b"\x5d\x2a\x4d\x18" + len(stored).to_bytes(4, "little") + stored + frames


def arc():
    def entry(address, kind, body):
        return f"{address} 127.0.0.1 20200102030405 {kind} {len(body)}\n".encode() + body + b"\n"

    head = entry(
        "filedesc://a.arc", "text/plain", b"1 0 test\nURL IP-address Archive-date Content-type Archive-length\n"
    )
    return head + b"".join(
        entry(url(n), "text/html", b"HTTP/1.0 200 OK\r\n\r\n" + b) for n, b in ((1, PAGE), (2, OTHER))
    )


FORMATS = {
    "warc.zst": lambda: b"".join(map(zstd.compress, RECORDS)),
    "a dictionary": lambda: with_dictionary(False),
    "a compressed dictionary": lambda: with_dictionary(True),
    "arc": arc,
    "arc.gz": lambda: gzip.compress(arc()),
    "wacz": lambda: packed(
        **{"archive/b.warc.gz": gzip.compress(RECORDS[1]), "archive/a.warc": RECORDS[0], "pages/pages.jsonl": "{}"}
    ),
}


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_gives_the_same_pages(read, kind):
    pages, notes = read(FORMATS[kind]())
    assert [(page.url, page.body, page.time.year) for page in pages] == [(url(1), PAGE, 2020), (url(2), OTHER, 2020)]
    assert notes == []


@pytest.mark.parametrize("compress", [gzip.compress, zstd.compress])
@pytest.mark.parametrize("rest", [lambda frame: frame[:14], lambda frame: frame[:-9], lambda frame: b"junk" + frame])
def test_a_broken_frame_is_not_taken_for_the_end(read, compress, rest):
    pages, _ = read(compress(RECORDS[0]) + rest(compress(RECORDS[1])))
    assert (pages[0].body, bool(pages[-1].error)) == (PAGE, True)


@pytest.mark.parametrize("coding", CODERS)
def test_a_coded_body_is_read_whole_or_not_at_all(read, coding):
    coded, header = CODERS[coding](PAGE), f"Content-Encoding: {coding}\r\n"
    both = record(url(1), chunked(coded), header + "Transfer-Encoding: Chunked\r\n")
    whole, joined, plain, cut = read(
        record(url(1), coded, header) + both + record(url(1), PAGE, header) + record(url(1), coded[:-9], header)
    )[0]
    assert whole.body == joined.body == plain.body == PAGE
    assert "record 4: its " in cut.error and "cut off" in cut.error


def test_chunks_are_joined_unless_the_archiver_has(read):
    bodies = (chunked(PAGE), PAGE, chunked(PAGE)[:-30], chunked(PAGE)[:-5])
    pages, _ = read(b"".join(record(url(1), body, "transfer-encoding: CHUNKED\r\n") for body in bodies))
    assert [page.body or page.error[-24:] for page in pages] == [PAGE, PAGE, *["cut short in the archive"] * 2]


@pytest.mark.parametrize("coding", [*CODERS, "a header"])
def test_a_bomb_is_never_unpacked(read, coding):
    big = b"a" * 30_000_000
    if coding in CODERS:
        content = record(url(1), CODERS[coding](big), f"Content-Encoding: {coding}\r\n")
    else:
        content = zstd.compress(b"WARC/1.1\r\nX: " + big)
    read(RECORDS[0])
    tracemalloc.start()
    (page,), _ = read(content, limits=Limits(max_bytes=200_000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert ("larger than the limit" if coding in CODERS else "damaged") in page.error
    assert peak < len(big) / 3


@pytest.mark.parametrize("recent", [2**20, 0])
def test_revisits_get_their_originals_body_and_keep_their_own_time(read, monkeypatch, recent):
    monkeypatch.setattr("registry.sources.revisits.RECENT_BYTES", recent)

    def revisit(number, warc, status="200 OK"):
        return record(url(number), status=status, kind="revisit", date="2021-01-01T00:00:00Z", warc=warc + "\r\n")

    first = [
        RECORDS[0],
        revisit(3, f"WARC-Payload-Digest: {digest(PAGE)}"),
        revisit(4, f"WARC-Payload-Digest: {digest(OTHER)}", status=None),
        revisit(1, "WARC-Refers-To-Date: 2020-01-02T03:04:05Z", "304 Not Modified"),
        revisit(5, "WARC-Payload-Digest: sha1:ELSEWHERE"),
    ]
    pages, (note,) = read(b"".join(first), RECORDS[1])
    revisited = {page.url: page.body for page in pages if page.time.year == 2021}
    assert (len(pages), revisited) == (5, {url(3): PAGE, url(4): OTHER, url(1): PAGE})
    assert "a0: skipped 1 revisit record whose original" in note


def test_what_is_skipped_is_counted(read):
    others = [
        record(url(3), status="301 Moved"),
        *[record(url(4), b"x", "Content-Type: image/png\r\n")] * 2,
        record(url(5), status="404 Not Found"),
        record(url(1), kind="metadata", status=None),
    ]
    (_,), (note,) = read(RECORDS[0] + b"".join(others))
    assert note.endswith("a0: skipped 4 records: 2 not a page, 1 redirected, 1 with status 404")


@pytest.mark.parametrize(
    ("content", "cause"), [(packed(sheet="x"), "no WARC files"), (b"BZh91AY&SY\x00\x01\xff\xfe", "is not text")]
)
def test_another_binary_file_is_named_as_such(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


@given(st.sampled_from(["warc", "warc.zst", "arc", "wacz"]), st.integers(0, 999), st.binary(max_size=3), st.booleans())
def test_damage_ends_in_pages_or_an_input_error(tmp_path_factory, kind, place, noise, is_cut):
    whole = FORMATS[kind]() if kind in FORMATS else b"".join(RECORDS)
    at = place * len(whole) // 1000
    (file := tmp_path_factory.getbasetemp() / "damaged").write_bytes(
        whole[:at] + noise + whole[at + 3 :] * (not is_cut)
    )
    try:
        assert all(page.error or page.url for page in listed(file)[0])
    except InputError as error:
        assert str(file) in str(error)


@pytest.mark.parametrize("name", ["a.warc.gz", "a.wacz"])
@pytest.mark.parametrize("has_range", [True, False])
def test_a_signed_archive_outlasts_a_broken_connection(name, has_range):
    padding = record(url(3), random.Random(1).randbytes(200_000), "Content-Type: image/png\r\n")
    whole, asked = gzip.compress(RECORDS[0] + padding + RECORDS[1]), []
    whole = packed(**{"archive/a.warc.gz": whole}) if name == "a.wacz" else whole

    def answer(request):
        asked.append((request.path, request.headers["X-Key"]))
        if len(asked) == 1:
            return 200, {"Content-Length": len(whole)}, whole[:100_000]
        start = int(request.headers["Range"][6:-1]) if has_range else 0
        part = {"Content-Range": f"bytes {start}-{len(whole) - 1}/{len(whole)}"}
        return (206, part, whole[start:]) if has_range else (200, {}, whole)

    with serving(answer) as site:
        pages, notes = listed(f"{site}/{name}?signature=s3cret", access=Access(headers={"X-Key": "k"}))
    assert ([page.body for page in pages], asked) == ([PAGE, OTHER], [(f"/{name}?signature=s3cret", "k")] * 2)
    assert "s3cret" not in str([pages, notes])


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((403, {}, "s3cret"), "403 Forbidden"),
        ((302, {"Location": "/a.warc?again=s3cret"}, ""), "redirects"),
        ((302, {"Location": "ftp://127.0.0.1/a?key=s3cret"}, ""), "no web address"),
        ((200, {}, RECORDS[0][:-50]), "cut short"),
    ],
)
def test_no_message_shows_the_signature(icdl, answer, cause):
    with serving(lambda _: answer) as site:
        done = icdl("batch", f"{site}/a.warc?signature=s3cret", "-j", 1)
    assert (done.code > 0, cause in done.out + done.err, "s3cret" in done.out + done.err) == (True, True, False)


def test_a_list_and_its_files_are_fetched_with_the_users_access():
    files = {"/d/list.csv?key=a/b": f"url,path\n{url(1)},1.html", "/d/1.html": PAGE}
    with serving(lambda request: (200, {}, files[request.path] if request.headers["Cookie"] == "a=b" else "")) as site:
        registry = Registry.from_templates(TEMPLATE, access=Access(cookies={"a": "b"}))
        (result,) = registry.batch(f"{site}/d/list.csv?key=a/b", workers=1)
        assert result.entities[0]["name"] == "Kettle 1"
        with pytest.raises(InputError, match=r"list\.csv: can't be fetched: it is a private address"):
            listed(f"{site}/d/list.csv?key=a/b", access=Access(public_only=True))


def test_files_inside_a_zip_are_sources(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "all.zip", "w") as archive:
        for name, content in zip(("a.warc.gz", "in/b.warc.gz"), RECORDS, strict=True):
            archive.writestr(name, gzip.compress(content))
        archive.writestr("in/list.jsonl", f'{{"url": "{url(3)}", "path": "c.html"}}')
        archive.writestr("in/c.html", PAGE)

    def urls(inner, container=path):
        return [page.url for page in listed(*expanded([f"zip://{inner}::{container}"]))[0]]

    assert (urls("*.warc.gz"), urls("**/*.warc.gz")) == ([url(1)], [url(1), url(2)])
    assert urls("") == [url(1), url(2), "https://saved.invalid/in/c.html"]
    assert urls("in/c.html") == ["https://saved.invalid/c.html"]
    assert listed(f"zip://in/list.jsonl::{path}")[0][0].path == f"zip://in/c.html::{path}"
    for container, cause in ((tmp_path / "none.zip", "no such file"), (__file__, "not a zip file")):
        with pytest.raises(InputError, match=cause):
            urls("*.warc.gz", container)


def test_zstd_with_a_long_window(tmp_path):
    packer = zstd.ZstdCompressor(options={zstd.CompressionParameter.window_log: 30})
    (path := tmp_path / "a.warc.zst").write_bytes(packer.compress(b"".join(RECORDS)) + packer.flush())
    assert [page.body for page in listed(path)[0]] == [PAGE, OTHER]
