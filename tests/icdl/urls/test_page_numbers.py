import pytest

from icdl.urls.page_numbers import is_next_part, is_same_list, page_number

SITE = "https://s.example"


@pytest.mark.parametrize(
    "form",
    ["/a?page={}", "/a?pagina={}", "/a?x=1&pg={}", "/a/seite/{}/", "/a/pagina-{}", "/a-page{}.html", "/page/{}/a"],
)
@pytest.mark.parametrize("number", [2, 1500])
def test_all_three_questions_know_the_same_spellings(form, number):
    url, following = (SITE + form.format(one) for one in (number, number + 1))
    assert page_number(url) == number
    assert is_next_part(url, following)
    assert is_same_list(url, following)


@pytest.mark.parametrize(
    ("url", "following", "is_part"),
    [
        ("/a-story", "/a-story/2", True),
        ("/a-story/2", "/a-story/3?utm_source=x", True),
        ("/a-story.html", "/a-story-2.html", True),
        ("/top-10", "/top-10/2", True),
        ("/a-story", "/a-story?p=2", True),
        ("/item/7", "/item/8", False),
        ("/?p=7", "/?p=8", False),
        ("/a-story", "/another-story", False),
        ("/view?id=1&page=1", "/view?id=2&page=2", False),
    ],
)
def test_a_number_that_may_be_an_id_makes_a_part_only_of_a_named_story(url, following, is_part):
    assert is_next_part(SITE + url, SITE + following) == is_part


def test_another_host_has_no_next_part():
    assert not is_next_part(f"{SITE}/a-story", "https://other.example/a-story/2")


def test_a_bare_number_is_not_taken_for_the_pages():
    assert [page_number(url) for url in ("/item/7", "?p=3", "/list/p3", "/top-10")] == [None, 3, 3, None]


@pytest.mark.parametrize(
    ("url", "other", "is_same"),
    [
        ("/news/", "/news/index2.html", True),
        ("/news/index.html", "/news/page-2.html", True),
        ("/news", "/news?after=abc", True),
        ("/list/1/books", "/list/2/books", True),
        ("/guide/intro.html", "/guide/install.html", False),
    ],
)
def test_a_list_goes_on_under_its_own_path(url, other, is_same):
    assert is_same_list(SITE + url, SITE + other) == is_same
