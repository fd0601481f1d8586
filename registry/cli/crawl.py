"""Commands on whole sites: crawl and refresh."""

import os
import re
import sys
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pml.errors import InputError, Problem
from pml.limits import DEFAULTS, PAGE_SECONDS, Limits
from registry.cli import options, runs
from registry.files import data_home
from registry.page.tables import counted

if TYPE_CHECKING:
    from registry.batch.outputs import Sink
    from registry.crawl.settings import Access

_SITE, _LIMITS, _ACCESS = "What to follow", "Limits", "Access"
StateOption = Annotated[
    Path | None, typer.Option("--state", metavar="FILE", help="The crawl's state. By default, one for these URLs.")
]
HeaderOption = Annotated[
    list[str] | None,
    typer.Option("--header", "-H", metavar="'NAME: VALUE'", help="Repeatable.", rich_help_panel=_ACCESS),
]
CookieOption = Annotated[
    list[str] | None, typer.Option("--cookie", metavar="NAME=VALUE", help="Repeatable.", rich_help_panel=_ACCESS)
]
ProxyOption = Annotated[
    str | None,
    typer.Option("--proxy", metavar="URL", envvar="ICDL_PROXY", help="An HTTP proxy.", rich_help_panel=_ACCESS),
]


def _limit(help: str, least: float = 1) -> object:
    return typer.Option(min=least, metavar="N", help=help, rich_help_panel=_LIMITS)


def _access(headers: list[str] | None, cookies: list[str] | None, proxy: str | None) -> "Access":
    from registry.crawl.settings import Access

    def pairs(given: list[str], mark: str, form: str) -> dict[str, str]:
        found = [
            re.fullmatch(rf"\s*([\w!#$%&'*+.^`|~-]+)\s*{mark}\s*([^\x00-\x1f]*)", text, re.ASCII) for text in given
        ]
        if None in found:
            raise InputError(f"expected {form}, on one line")
        return {pair[1]: pair[2] for pair in found if pair}

    if proxy and not re.match(r"https?://", proxy):
        raise InputError("--proxy: expected an address such as http://127.0.0.1:3128")
    given = pairs(headers or [], ":", "--header 'Name: value'")
    listed = [*(cookies or []), *(given.pop(name) for name in list(given) if name.lower() == "cookie")]
    crumbs = [crumb for text in listed for crumb in text.split(";") if crumb.strip()]
    return Access(given, pairs(crumbs, "=", "--cookie name=value"), proxy)


def _default_state(urls: list[str]) -> Path:
    from registry.batch.progress import digest
    from registry.crawl.keys import page_key

    return data_home() / "crawls" / f"{digest(sorted(map(page_key, urls)))}.sqlite"


def crawl_command(
    urls: Annotated[list[str], typer.Argument(metavar="URL…", help="Where to start.")],
    to: Annotated[str | None, typer.Option(metavar="FORMAT", help="What batch writes, or records.")] = None,
    output: runs.OutputOption = None,
    include: options.IncludeOption = None,
    store: Annotated[str | None, typer.Option(metavar="TARGET", help="Export to this store, as export does.")] = None,
    export: Annotated[bool, typer.Option("--export", help="Export to the default store.")] = False,
    protocol: runs.ProtocolOption = None,
    patience: runs.PatienceOption = 300,
    warc: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the pages in this WARC file.")] = None,
    state: StateOption = None,
    resume: runs.ResumeOption = False,
    follow_links: Annotated[
        bool, typer.Option("--follow-links", help="Any link that a template's URLs match.", rich_help_panel=_SITE)
    ] = False,
    sitemaps: Annotated[bool, typer.Option("--sitemaps", help="The sites' sitemaps.", rich_help_panel=_SITE)] = False,
    render: options.RenderOption = False,
    max_pages: Annotated[int, _limit("The most URLs to ask for.")] = 10_000,
    max_depth: Annotated[int, _limit("The most links from a start URL, next pages aside.", 0)] = 20,
    max_next: Annotated[int, _limit("The most next pages in a row.", 0)] = 1000,
    delay: Annotated[float, _limit("The least seconds between requests to a host.", 0)] = 0,
    concurrency: Annotated[int, _limit("Requests at once.")] = 4,
    timeout: options.TimeoutOption = PAGE_SECONDS,
    header: HeaderOption = None,
    cookie: CookieOption = None,
    proxy: ProxyOption = None,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Crawl a site by its templates' references and next-page links."""
    from icdl.urls import page_url
    from registry.batch.outputs import FORMATS, Output
    from registry.crawl import delivery
    from registry.crawl.settings import Settings
    from registry.crawl.state import State

    urls, keys, access = [page_url(url).iri for url in urls], options.included(include), _access(header, cookie, proxy)
    store = store or (os.environ.get("ICDL_STORE", "") if export else None)
    writes = bool(to or output or store is None)
    to = options.choice("--to", to or runs.format_of(output), (*FORMATS, "records"))
    sinks: list[Sink] = [Output(to, output)] if writes and to != "records" else []
    if store is not None:
        from registry.export.target import PROTOCOLS, Export, target_for

        target = target_for(store, protocol and options.choice("--protocol", protocol, PROTOCOLS), patience)
        store, sinks = store if "://" in store else target.name, [*sinks, Export(target)]
    if render:
        from registry.net.render import check_browser

        check_browser()
    directory = registry or os.environ.get("ICDL_REGISTRY")
    settings = Settings(
        urls=urls,
        templates=runs.whole_names(list(map(str, template or ()))),
        registry=str(Path(directory).absolute()) if directory else None,
        follow_links=follow_links,
        sitemaps=sitemaps,
        render=render,
        max_pages=max_pages,
        max_depth=max_depth,
        max_next=max_next,
        max_bytes=Limits().page_bytes.value,
        delay=delay,
        concurrency=concurrency,
        timeout=timeout,
        store=store,
        protocol=protocol,
        include=keys,
        rdf=to == "nquads",
    )
    opened = delivery.registry_for(settings)
    with closing(State(state or _default_state(urls))) as kept:
        kept.begin(settings, resume)
        options.report(delivery.crawl([kept], access))
        tally = delivery.write(kept, opened, [*sinks, *([delivery.Records(kept, output)] if to == "records" else [])])
        if to != "records":
            sum(1 for _ in delivery.joined_records(kept))  # reports the values that disagree
        if warc:
            from registry.crawl.archive import write_archive

            write_archive(kept, warc)
        for row in (row for row in kept.rows() if row["status"] == "skipped" and not row["depth"] + row["chain"]):
            options.report([Problem("warning", "skipped", row["note"])])
        kept.settle()
        counts = kept.counts()
        others = "".join(f", {number:,} {status}" for status, number in sorted(counts.items()) if status != "done")
        print(f"Crawled {counted(counts.get('done', 0), 'page')}{others}", file=sys.stderr)
    runs.finish(tally, opened)


def refresh_command(
    urls: Annotated[
        list[str] | None, typer.Argument(metavar="[URL]…", help="A crawl's start URLs. By default, every crawl.")
    ] = None,
    state: StateOption = None,
    to: Annotated[str, typer.Option(metavar="FORMAT", help="text or jsonl.")] = "text",
    store: Annotated[str | None, typer.Option(metavar="TARGET", help="Only the crawls that export here.")] = None,
    patience: runs.PatienceOption = 300,
    header: HeaderOption = None,
    cookie: CookieOption = None,
    proxy: ProxyOption = None,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Fetch a crawl's pages again, report what is new, changed or gone, and update its store."""
    from registry.crawl import delivery
    from registry.crawl.state import State

    to, access = options.choice("--to", to, ("text", "jsonl")), _access(header, cookie, proxy)
    paths = [state] if state else [_default_state(urls)] if urls else sorted((data_home() / "crawls").glob("*.sqlite"))
    counts = Counter[str]()
    with ExitStack() as stack:
        opened = [stack.enter_context(closing(State(path))) for path in paths if path.exists()]
        names = (store, str(Path(store or "").absolute()))
        chosen = {kept: known for kept in opened if (known := kept.settings) and (not store or known.store in names)}
        if not chosen:
            raise InputError("there is no such crawl to refresh; `icdl crawl URL` makes one")
        if len(chosen) > 1 and (header or cookie or registry or template):
            raise InputError("there are several crawls; name the one that these options are for, by its URLs")
        for kept, settings in chosen.items():
            if registry or template:
                files = [str(path.absolute()) for path in template or ()]
                settings = replace(settings, templates=files, registry=str(registry.absolute()) if registry else None)
            if Limits().page_bytes.value != DEFAULTS["max_bytes"]:
                settings = replace(settings, max_bytes=Limits().page_bytes.value)
            kept.begin_refresh(settings)
        options.report(delivery.crawl(list(chosen), access))
        for kept, settings in chosen.items():
            refused = list(delivery.apply_changes(kept, settings, patience)) if settings.store else []
            options.report(Problem("error", "not-exported", error) for error in refused)
            counts["failed"] += len(refused)
            for change in delivery.changed(kept):
                counts[change["change"]] += 1
                options.write_output(options.as_json(change) if to == "jsonl" else _described(change))
            counts["unchanged"] += sum(row["status"] == "done" and not row["change"] for row in kept.rows())
            kept.settle()
    print(", ".join(f"{number:,} {what}" for what, number in sorted((+counts).items())), file=sys.stderr)
    raise typer.Exit(bool(counts["failed"]))


def _described(change: dict[str, object]) -> str:
    fields = change.get("fields", {})
    assert isinstance(fields, dict)
    lines = [f"{change['change']:<8} {change['url']}", *([f"  {change['note']}"] if "note" in change else [])]
    return "\n".join([*lines, *(f"  {name}  {line}" for name, differences in fields.items() for line in differences)])
