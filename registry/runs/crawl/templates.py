"""The templates that a crawl was made with: finding them again, and noticing that they are gone."""

from dataclasses import replace
from pathlib import Path

from icdl.urls.page_url import covering_keys, page_url
from pml.errors import InputError
from pml.limits import Limits
from registry.catalog.catalog import PIPED, Catalog
from registry.page.doubt.case import Doubt
from registry.runs.crawl.settings import CrawlSettings
from registry.runs.guard.verdict import NO_TEMPLATE


def reopened(settings: CrawlSettings, limits: Limits) -> tuple[CrawlSettings, Catalog]:
    """The crawl's catalog. Where it knows of no project that is still there, the current folder's stands in."""
    if PIPED in settings.templates:
        raise InputError(
            f"{settings.urls[0]}: a refresh reads the template's file, and {PIPED} is none; give --template FILE"
        )
    if settings.templates:
        return settings, Catalog.of_files(settings.templates, limits)
    project = Path(settings.project) if settings.project and Path(settings.project).is_dir() else None
    catalog = Catalog.in_directory(settings.registry, limits, project)
    if not project and catalog.project:
        # A project with nothing for these hosts is just where the command happened to run.
        own = Catalog.in_directory(catalog.project, limits)
        if any(own.has(key) for url in settings.urls for key in covering_keys(page_url(url).host)):
            settings = replace(settings, project=catalog.project)
    return settings, catalog


def still_has(catalog: Catalog, url: str, host: str | None, template: str) -> bool:
    """Whether the URL gets this template, or one that the user has put in its place."""
    return any(
        one.match.host == host and (one.match.template == template or one.match.layer != "bundled")
        for one in catalog.candidates(page_url(url), platforms=True)
    )


def lost_template(catalog: Catalog) -> Doubt:
    places = [*catalog.template_files] or [str(layer.path) for layer in catalog.directories if layer.is_own]
    advice = "Put it back, run icdl in its project's folder, or name it with --template or --registry"
    return Doubt(NO_TEMPLATE, None, "the template is no longer found", f"looked in {', '.join(places)}. {advice}")
