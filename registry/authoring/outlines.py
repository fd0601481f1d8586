"""The outline of a page that has no template yet."""

from icdl.learn.outline.entries import Outline
from icdl.learn.outline.page import outline
from pml.errors import InputError
from pml.text import collapse
from registry.catalog.catalog import Catalog
from registry.net.raw_page import RawPage
from registry.page.pipeline import read_page

SMALLEST_SIZE = 500


def outline_pages(catalog: Catalog, pages: list[RawPage], find: str | None, size: int) -> Outline:
    if size < SMALLEST_SIZE:
        raise InputError(f"size={size}: expected a number of characters, {SMALLEST_SIZE} or more")
    first, *others = (read_page(page, catalog.limits) for page in pages)
    return outline(first, others, collapse(find or "") or None, size)
