import pytest

from pml.errors import InputError
from pml.pages import read_any, syntax_of
from pml.text import decode_text
from pml.xpath import Expression

XHTML = """<html xmlns="http://www.w3.org/1999/xhtml"><head><script src="a.js"/><title>Moss</title></head>
<body><p><a id="top"/>On&nbsp;walls<br/><![CDATA[a < é]]></p><table><tr><td>1</td></tr></table></body></html>"""


@pytest.mark.parametrize(
    ("body", "media_type", "syntax"),
    [
        ('\ufeff {"a": 1}', None, "json"),
        ("[1, 2]", None, "json"),
        (")]}'\n[{}]", None, "json"),
        ('{"a": 1}', "text/html", "json"),
        ("7", "application/vnd.api+json; charset=utf-8", "json"),
        ("<h1>Bad gateway</h1>", "application/json", "html"),
        ("[1] A note", None, "html"),
        ("{{ name }} <p>", None, "html"),
        ('\n<?xml version="1.0"?><!-- c --><stock/>', None, "xml"),
        ("<stock/>", "text/xml", "xml"),
        ("<stock/>", None, "html"),
        ("<rss/>", "text/html", "xml"),
        ('<?xml version="1.0"?><!DOCTYPE html><html>', None, "html"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_page_is_told_by_its_type_or_its_start(body, media_type, syntax, encoding):
    data = body.encode(encoding) if encoding == "utf-8" else body.lstrip("\ufeff").encode(encoding)
    assert syntax_of(body, media_type) == syntax_of(data, media_type) == syntax


@pytest.mark.parametrize(
    ("start", "media_type"), [("", "application/xhtml+xml"), ('<?xml version="1.0"?>', None), ("", None)]
)
def test_xhtml_is_read_as_a_browser_reads_it(start, media_type):
    document = read_any((start + XHTML).encode(), media_type=media_type)
    assert document.tree.select_one("p").text == "On\xa0wallsa < é"
    assert (document.tree.select_one("a").text, document.tree.select_one("tbody td").text) == ("", "1")


def test_what_only_looks_like_xhtml_is_html():
    assert read_any(XHTML, media_type="text/html").tree.select_one("p") is None
    assert read_any('<?xml version="1.0"?><html><p>a<p>b').tree.select("p")[1].text == "b"


@pytest.mark.parametrize(
    ("body", "encoding"),
    [
        ('<?xml version="1.0" encoding="ISO-8859-1"?><rss>é</rss>'.encode("latin-1"), None),
        ('<?xml version="1.0" encoding="UTF-8"?><rss>é</rss>'.encode("latin-1"), "latin-1"),
        ('<?xml version="1.0" encoding="UTF-16"?><rss>é</rss>'.encode("utf-16"), None),
        ('<?xml version="1.0" encoding="ISO-8859-1"?><rss>é</rss>', None),
        ("\ufeff\r\n<?xml version='1.0'?><rss>&eacute;</rss>".encode(), None),
        ("<rss>é</rss>".encode(), "no-such-charset"),
    ],
)
def test_xml_is_decoded(body, encoding):
    assert read_any(body, encoding=encoding).root.text == "é"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<rss>\n<item></rss>", "https://a.example/:2: not well-formed XML"),
        ('<!DOCTYPE rss [<!ENTITY a "b">]><rss>&a;</rss>', "a DOCTYPE that declares entities is refused"),
        ("<rss>" + "<a>" * 5000, "elements nest past the limit"),
    ],
    ids=["broken", "entities", "deep"],
)
def test_bad_xml_is_refused(body, message):
    with pytest.raises(InputError, match=message):
        read_any(body, "https://a.example/")


@pytest.mark.parametrize(
    ("path", "texts"),
    [
        ("//title", ["a", "b"]),
        ("/feed/title[2]", ["b"]),
        ("//m:title", ["b"]),
        ("//*[name() = 'title']", ["a"]),
        ("//pubdate[@kind = 'k']", ["c"]),
        ("//*[local-name() = 'pubDate']", ["c"]),
        ("//m", []),
    ],
)
def test_in_xml_a_name_with_no_prefix_matches_in_any_namespace(path, texts):
    page = '<feed xmlns="urn:f" xmlns:m="urn:m">'
    page += '<title>a</title><m:title>b</m:title><m:pubDate m:Kind="k">c</m:pubDate></feed>'
    assert [node.text for node in Expression(path).select(read_any(page))] == texts


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_text_file_reads_the_same_however_it_was_saved(encoding):
    assert decode_text("title: //h1[. = 'Café']\r\n".encode(encoding)) == "title: //h1[. = 'Café']\r\n"


def test_a_header_means_the_same_for_json_as_for_html():
    pages = [read_any(body, encoding="ISO-8859-1") for body in (b'["5 \x80"]', b"<p>5 \x80")]
    assert [page.root.text for page in pages] == ['["5 €"]', "5 €"]
