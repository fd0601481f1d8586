import pytest
from hypothesis import given
from hypothesis import strategies as st

from icdl.urls.page_url import host_key, page_url
from icdl.urls.pattern import UrlPattern
from pml.errors import InputError


def match(pattern, url, host="birds.example"):
    return UrlPattern(pattern, host).match(page_url(url if "//" in url else "https://birds.example" + url))


@pytest.mark.parametrize(
    ("pattern", "url", "wanted"),
    [
        ("https://birds.example/b/(b.id[0-9]+)", "http://WWW.Birds.example:80/b/5/#song", "5"),
        ("http://www.birds.example/b/(b.id[0-9]+)/", "/b/5?utm_medium=x", "5"),
        ("birds.example/(b.id[a-z,A-Z,-,0-9]*).html", "/Barn-owl2.html", "Barn-owl2"),
        ("/b/(b.id)", "/b/gr%C3%BCn%20fink", "grün fink"),
        ("/b/(b.id[^/]+)", "/b/a%2Fb", "a/b"),
        ("/b/(b.id[^/]+)", "/b/100%2525", "100%25"),
        ("/vögel/(b.id\\d+)", "/v%C3%B6gel/5", "5"),
        ("/show.php?kind=bird&id=(b.id.+)", "/show.php?id=barn+owl&page=2&kind=bird", "barn owl"),
        ("/show\\.php\\?id=(b.id\\d+)", "/show.php?id=5", "5"),
        ("/birds?/(b.id\\d+)", "/bird/5", "5"),
        ("^https?://(www\\.)?birds\\.example/(en|de)/(b.id\\d+)$", "/de/5", "5"),
    ],
)
def test_a_capture(pattern, url, wanted):
    assert match(pattern, url) == {"b.id": wanted}


@pytest.mark.parametrize(
    ("pattern", "url"),
    [
        ("/b/(b.id[0-9]+)", "/b/5/photos"),
        ("/b/(b.id[0-9]+)", "/old/b/5"),
        ("/b/.*", "/B/5"),
        ("/(b.id[a-z,0-9]+)", "/a,b"),
        ("/show?id=(b.id[0-9]+)", "/show?bid=5"),
        ("/show?id=(b.id[0-9]+)", "/show?id=5x"),
        ("https://birds.example/.*", "https://birdsXexample/"),
        ("https://birds.example/.*", "https://birds.example.fish.test/"),
        ("https://birds.example/.*", "https://birds.example@fish.test/"),
        ("https://birds.example/.*", "https://birds.example:8443/"),
        ("https://birds.example/.*", "https://old.birds.example/"),
    ],
)
def test_no_match(pattern, url):
    assert match(pattern, url) is None


@pytest.mark.parametrize(
    ("host", "wanted"), [("a.b.birds.example", {}), ("birds.example", {}), ("xbirds.example", None)]
)
def test_a_wildcard_host(host, wanted):
    assert match("/.*", f"https://{host}/x", "*.birds.example") == wanted


@pytest.mark.parametrize("pattern", ["/(a", "/a)", "/[a", "/(?=a)", "/a(?id=1)", "/a?b=1&(c)", "https://(.*)/a"])
def test_a_bad_pattern_shows_a_good_one(pattern):
    with pytest.raises(InputError, match="A valid one"):
        UrlPattern(pattern, "birds.example").check()


@pytest.mark.parametrize(
    ("written", "key"),
    [("HTTPS://WWW.Birds.Example:443/", "birds.example"), ("vögel.example", "xn--vgel-5qa.example"), ("*", "*")],
)
def test_hosts_have_one_spelling(written, key):
    assert host_key(written) == key


@pytest.mark.parametrize("url", ["birds.example/a", "file:///a", "https://", "https://[a/", "https://a b/"])
def test_what_is_no_pages_url(url):
    with pytest.raises(InputError, match="not a page's URL"):
        page_url(url)


def test_a_pages_iri_has_no_password_or_fragment():
    assert page_url("https://me:secret@Birds.example:443/a b#c").iri == "https://birds.example/a%20b"


@given(st.lists(st.sampled_from(["a", "/", "\\.", ".", "b?", "|", "é", "(a)"])), st.text("ab/.é\n", max_size=5))
def test_an_open_end_matches_as_its_regular_expression_does(start, text):
    part = UrlPattern("https://a.example/" + "".join(start) + ".*", "a.example").path
    assert (part.match(["/" + text]) is not None) == bool(part.regex.fullmatch("/" + text))


@pytest.mark.parametrize(("pattern", "warns"), [("/firm/*", True), ("/*/about", True), ("/firm/.*", False)])
def test_a_pattern_written_as_a_glob_gets_a_warning(icdl, pattern, warns):
    text = f"host: a.example\ntemplates: {{T: {{urls: '{pattern}', tags: [Content: main]}}}}"
    done = icdl("check", "-", stdin=text.encode())
    assert (done.code, "write /.*" in done.err) == (0, warns)


def checked(icdl, templates):
    text = f"host: a.example\nconcepts: {{shop: {{}}, item: {{has: [name]}}}}\ntemplates: {templates}"
    done = icdl("check", "-", stdin=text.encode())
    assert done.code == 0
    return done.err


@pytest.mark.parametrize(
    ("pattern", "right"),
    [
        ("/item/{id}", "/item/(item.id)"),
        ("/item/:id/", "/item/(item.id)/"),
        ("/item/<id>", "/item/(item.id)"),
        ("/{shop.id}/{slug}/<int:id>", "/(shop.id)/[^/]+/(item.id)"),
        ("/view?n={name}", "/view?n=(item.name)"),
        (r"/\p{L}{2,3}/(?P<n>[<a>]+)/(?:a)/Talk:b/\:c/[[:alpha:]]/\x{e9}", None),
    ],
)
def test_a_frameworks_placeholder_gets_a_warning_with_the_right_spelling(icdl, pattern, right):
    said = checked(icdl, f"{{T: {{urls: '{pattern}', tags: [item.name: h1]}}}}")
    assert said.endswith(f"; write {right}\n") if right else not said
    assert not checked(icdl, f"{{T: {{urls: '{right or pattern}', tags: [item.name: h1]}}}}")


@pytest.mark.parametrize(("option", "unused"), [("", "ABC"), ("urls: /a, ", ""), ("when: //h1, ", "")])
def test_a_template_that_never_applies_gets_a_warning(icdl, option, unused):
    a, b, c = (f"tags: [{{css: p, reference: {name}}}]" for name in "BCC")
    said = checked(icdl, f"{{A: {{{option}{a}}}, B: {{{b}}}, C: {{{c}}}}}")
    assert "".join(name for name in "ABC" if f"the template '{name}' never applies" in said) == unused
