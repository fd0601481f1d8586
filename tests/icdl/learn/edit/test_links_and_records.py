import pytest

from icdl.extract.next_page import onward_address
from icdl.learn.links import next_page_selector
from icdl.learn.selectors.records import records_between
from pml.document import read_html
from pml.errors import InputError

SITE = "https://shop.example"
PAGERS = {
    "rel": "<a href=/{before}>Back</a><a rel=next href=/{after}>On</a>",
    "class": "<a href=/{before}></a><a class=next href=/{after}><span></span></a>",
    "arrow": "<a href=/{before}>«</a><a href=/{after}>»</a>",
    "count": "<a href=/{before}>Previous 20</a><a href=/{after}>Next {after}</a>",
    "image": "<a href=/{before}><img alt=Back></a><a href=/{after}><img alt=Onward></a>",
    "number": "<a href=/{before}>{before}</a> {own} <a href=/{after}>{after}</a>",
    "marked": "<li><a href=/{before}>{before}</a><li><a class=active href=#>{own}</a><li><a href=/{after}>{after}</a>",
}


def page(pager, number):
    markup = pager.format(before=number - 1, own=number, after=number + 1)
    return read_html(f"<div class=pager>{markup}</div>", f"{SITE}/{number}")


@pytest.mark.parametrize("pager", PAGERS.values(), ids=PAGERS)
def test_the_next_page_is_never_the_previous_one(pager):
    first, later = page(pager, 2), page(pager, 7)
    first.tree.select("a")[0].extract()  # a first page has no way back
    selector = next_page_selector(first, first.tree.select("a")[-1])
    assert onward_address(later, selector.select(later), later.url) == f"{SITE}/8"


@pytest.mark.parametrize("link", ["<a href='javascript:turn()'>Next</a>", "<a href=#>Next</a>", "<a href=/2></a>"])
def test_a_link_that_cant_be_followed_or_told_is_refused(link):
    document = read_html(link, SITE)
    with pytest.raises(InputError):
        next_page_selector(document, document.tree.select("a")[0])


def test_the_empty_cells_of_a_grid_are_no_records():
    row = "<td><div class=pot><b class=name>Pot</b></div><td class=gap>" * 3
    document = read_html(f"<table>{f'<tr>{row}' * 3}</table>", SITE)
    assert len(records_between(document, *document.tree.select("b")[:2], None)) == 9
