"""icdl's Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from icdl.forms.source import TemplateError
    from pml.errors import InputError, PageError, Problem
    from pml.limits import Limits
    from registry.api import Registry
    from registry.authoring.discovering import Listing, Listings
    from registry.authoring.engines.explaining import Decision, Explanation
    from registry.authoring.made import MadeTemplate
    from registry.authoring.site_learning import MadeSite
    from registry.authoring.template_files import Checked, CompiledFiles, Written
    from registry.catalog.contents import ShownFile, TemplateEntry, TemplateList
    from registry.catalog.fixtures import Fixture
    from registry.catalog.lookup import Match
    from registry.catalog.registration import Imported, SourceUpdate
    from registry.fixtures.repair import Proposal
    from registry.fixtures.reports import TestRun
    from registry.fixtures.suite import FixtureReport
    from registry.net.access import Access
    from registry.net.raw_page import RawPage
    from registry.page.result import Result
    from registry.progress import Progress
    from registry.runs.batch.run import Batch
    from registry.runs.batch.summary import Summary
    from registry.runs.crawl.refresh import PageChange, Refresh
    from registry.runs.crawl.run import Crawl
    from registry.stores.answers import QueryAnswer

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
    "Batch": "registry.runs.batch.run",
    "Checked": "registry.authoring.template_files",
    "CompiledFiles": "registry.authoring.template_files",
    "Crawl": "registry.runs.crawl.run",
    "Decision": "registry.authoring.engines.explaining",
    "Explanation": "registry.authoring.engines.explaining",
    "Fixture": "registry.catalog.fixtures",
    "FixtureReport": "registry.fixtures.suite",
    "Imported": "registry.catalog.registration",
    "InputError": "pml.errors",
    "Limits": "pml.limits",
    "Listing": "registry.authoring.discovering",
    "Listings": "registry.authoring.discovering",
    "MadeSite": "registry.authoring.site_learning",
    "MadeTemplate": "registry.authoring.made",
    "Match": "registry.catalog.lookup",
    "PageChange": "registry.runs.crawl.refresh",
    "PageError": "pml.errors",
    "Problem": "pml.errors",
    "Progress": "registry.progress",
    "Proposal": "registry.fixtures.repair",
    "QueryAnswer": "registry.stores.answers",
    "RawPage": "registry.net.raw_page",
    "Refresh": "registry.runs.crawl.refresh",
    "Registry": "registry.api",
    "Result": "registry.page.result",
    "ShownFile": "registry.catalog.contents",
    "SourceUpdate": "registry.catalog.registration",
    "Summary": "registry.runs.batch.summary",
    "TemplateEntry": "registry.catalog.contents",
    "TemplateError": "icdl.forms.source",
    "TemplateList": "registry.catalog.contents",
    "TestRun": "registry.fixtures.reports",
    "Written": "registry.authoring.template_files",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that a command loads only what it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'registry' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
