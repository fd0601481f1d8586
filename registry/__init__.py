"""icdl's Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from icdl.source import TemplateError
    from pml.errors import InputError, PageError, Problem
    from pml.limits import Limits
    from registry.api import Registry
    from registry.authoring.discovering import Listing, Listings
    from registry.authoring.made import MadeTemplate
    from registry.authoring.site_learning import MadeSite
    from registry.authoring.template_files import Checked, CompiledFiles, Written
    from registry.batch.run import Batch
    from registry.batch.tally import Summary
    from registry.catalog.changing import Imported, SourceUpdate
    from registry.catalog.contents import ShownFile, TemplateEntry, TemplateList
    from registry.catalog.lookup import Match
    from registry.crawl.crawling import Crawl
    from registry.crawl.refreshing import PageChange, Refresh
    from registry.engines.explaining import Decision, Explanation
    from registry.export.answers import QueryAnswer
    from registry.fixtures.repair import Proposal
    from registry.fixtures.reports import TestRun
    from registry.fixtures.stored import Fixture
    from registry.fixtures.suite import FixtureReport
    from registry.net.access import Access
    from registry.page.raw import RawPage
    from registry.page.result import Result
    from registry.progress import Progress

__all__ = [
    "Access",
    "Batch",
    "Checked",
    "CompiledFiles",
    "Crawl",
    "Decision",
    "Explanation",
    "Fixture",
    "FixtureReport",
    "Imported",
    "InputError",
    "Limits",
    "Listing",
    "Listings",
    "MadeSite",
    "MadeTemplate",
    "Match",
    "PageChange",
    "PageError",
    "Problem",
    "Progress",
    "Proposal",
    "QueryAnswer",
    "RawPage",
    "Refresh",
    "Registry",
    "Result",
    "ShownFile",
    "SourceUpdate",
    "Summary",
    "TemplateEntry",
    "TemplateError",
    "TemplateList",
    "TestRun",
    "Written",
]

_HOMES = {
    "Access": "registry.net.access",
    "Batch": "registry.batch.run",
    "Checked": "registry.authoring.template_files",
    "CompiledFiles": "registry.authoring.template_files",
    "Crawl": "registry.crawl.crawling",
    "Decision": "registry.engines.explaining",
    "Explanation": "registry.engines.explaining",
    "Fixture": "registry.fixtures.stored",
    "FixtureReport": "registry.fixtures.suite",
    "Imported": "registry.catalog.changing",
    "InputError": "pml.errors",
    "Limits": "pml.limits",
    "Listing": "registry.authoring.discovering",
    "Listings": "registry.authoring.discovering",
    "MadeSite": "registry.authoring.site_learning",
    "MadeTemplate": "registry.authoring.made",
    "Match": "registry.catalog.lookup",
    "PageChange": "registry.crawl.refreshing",
    "PageError": "pml.errors",
    "Problem": "pml.errors",
    "Progress": "registry.progress",
    "Proposal": "registry.fixtures.repair",
    "QueryAnswer": "registry.export.answers",
    "RawPage": "registry.page.raw",
    "Refresh": "registry.crawl.refreshing",
    "Registry": "registry.api",
    "Result": "registry.page.result",
    "ShownFile": "registry.catalog.contents",
    "SourceUpdate": "registry.catalog.changing",
    "Summary": "registry.batch.tally",
    "TemplateEntry": "registry.catalog.contents",
    "TemplateError": "icdl.source",
    "TemplateList": "registry.catalog.contents",
    "TestRun": "registry.fixtures.reports",
    "Written": "registry.authoring.template_files",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that a command loads only what it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'registry' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
