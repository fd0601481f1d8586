"""What every run works with, whatever it was asked to do."""

from typing import NamedTuple

from registry.catalog.catalog import Catalog
from registry.net.access import Access
from registry.progress import Reporter


class Context(NamedTuple):
    catalog: Catalog
    access: Access
    reporter: Reporter
