"""One template for the listings of a site, tried on each of them before it is handed over."""

from collections.abc import Mapping
from typing import NamedTuple

from icdl.learn.listings.templates import list_template
from icdl.learn.listings.trial import differences
from icdl.model.template import IcdlFile
from icdl.records.discovery import Discovery
from pml.errors import Problem


class DraftedTemplate(NamedTuple):
    """With no `model`, an error among the `problems` says why."""

    model: IcdlFile | None
    problems: list[Problem]


def draft(pages: Mapping[str, Discovery], concept: str = "item", file: str = "the template") -> DraftedTemplate:
    """`pages` has each page's discovery under its name. The first that has fields gives the template."""
    listed = {name: found for name, found in pages.items() if found.fields}
    if not listed:
        return DraftedTemplate(
            None, [Problem("error", "no-list", f"{file}: not written, as no page has a list with fields")]
        )
    first = next(iter(listed.values()))
    urls = [found.document.url for found in listed.values()]
    model = list_template(first, concept, urls)
    return DraftedTemplate(model, differences(model, first, file))
