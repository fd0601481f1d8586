"""The `page:` functions, with which rules read titles, names, dates and addresses."""

from pml.plugins import Plugin
from pml.plugins.page import authors, dates, finding, headings

PLUGIN = Plugin(functions={**finding.FUNCTIONS, **headings.FUNCTIONS, **authors.FUNCTIONS, **dates.FUNCTIONS})
