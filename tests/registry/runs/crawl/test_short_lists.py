"""A list's last page leads to its records, however few they are."""

import pytest
from catalogues import Catalogue, cards, paged, product, slug
from servers import serving

from registry import Registry


class Shelf(Catalogue):
    menu = (("/", "Home"), ("/about", "About us"))

    def __init__(self, count, folder):
        super().__init__()
        self.items = {f"{folder}/{slug(name)}": name for name in (f"Kettle number {n}" for n in range(count))}

    def page(self, path, query):
        if name := self.items.get(path):
            return self.html(name, product(name, 20))
        rows = [(url, name, 20) for url, name in self.items.items()]
        shown, more = paged(rows, int(query.get("page", 1)), 8, lambda number: f"/kettles?page={number}")
        return self.html("Kettles", f"<h1>Kettles</h1>{cards(shown)}{more}") if path == "/kettles" else None


@pytest.mark.parametrize(("count", "folder"), [(9, "/item"), (10, "/item"), (9, "")])
def test_the_last_records_are_read(count, folder):
    with serving(site := Shelf(count, folder)) as url:
        names = [record["name"] for record in Registry().crawl(f"{url}/kettles", auto=True).records()]
    assert set(site.items.values()) <= set(names)
    assert "/about" not in site.asked
