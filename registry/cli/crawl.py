"""Commands on whole sites: crawl and refresh."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from registry import Progress, defaults
from registry.arguments import choice
from registry.cli import options, runs
from registry.cli.options import Setup
from registry.display import counted

if TYPE_CHECKING:
    from registry import PageChange

_SITE, _LIMITS = "What to follow", "Limits"
StateOption = Annotated[
    Path | None, typer.Option("--state", metavar="FILE", help="The crawl's state. By default, one for these URLs.")
]


def _limit(help: str, least: float = 1) -> object:
    return typer.Option(min=least, metavar="N", help=help, rich_help_panel=_LIMITS)


def crawl_command(
    setup: Setup,
    urls: Annotated[list[str], typer.Argument(metavar="URL…", help="Where to start.")],
    to: Annotated[str | None, typer.Option(metavar="FORMAT", help="What batch writes, or records.")] = None,
    output: runs.OutputOption = None,
    include: options.IncludeOption = None,
    store: Annotated[str | None, typer.Option(metavar="TARGET", help="Export to this store, as export does.")] = None,
    export: Annotated[bool, typer.Option("--export", help="Export to the default store.")] = False,
    protocol: runs.ProtocolOption = None,
    query_url: runs.QueryUrlOption = None,
    history: runs.HistoryOption = False,
    patience: runs.PatienceOption = defaults.PATIENCE_SECONDS,
    warc: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the pages in this WARC file.")] = None,
    state: StateOption = None,
    resume: runs.ResumeOption = False,
    follow_links: Annotated[
        bool, typer.Option("--follow-links", help="Any link that a template's URLs match.", rich_help_panel=_SITE)
    ] = False,
    sitemaps: Annotated[bool, typer.Option("--sitemaps", help="The sites' sitemaps.", rich_help_panel=_SITE)] = False,
    render: options.RenderOption = False,
    max_pages: Annotated[int, _limit("The most URLs to ask for.")] = defaults.MAX_PAGES,
    max_depth: Annotated[int, _limit("The most links from a start URL, next pages aside.", 0)] = defaults.MAX_DEPTH,
    max_next: Annotated[int, _limit("The most next pages in a row.", 0)] = defaults.MAX_NEXT,
    delay: Annotated[float, _limit("The least seconds between requests to a host.", 0)] = 0,
    concurrency: Annotated[int, _limit("Requests at once.")] = defaults.CONCURRENCY,
    auto: options.AutoOption = False,
    min_fill: runs.MinFillOption = None,
    summary_path: runs.SummaryOption = None,
    accept: runs.AcceptOption = False,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Crawl a site by its templates' references and next-page links."""
    only_exports = (store or export) and not (to or output)
    with runs.summary_file(summary_path) as keep, runs.progress_bar() as show:
        crawl = setup.registry(registry, template).crawl(
            *urls,
            output=None if only_exports else runs.destination(output),
            to=to,
            include=include or (),
            store=store,
            export=export,
            protocol=protocol,
            query_url=query_url,
            history=history,
            patience=patience,
            warc=warc,
            state=state,
            resume=resume,
            follow_links=follow_links,
            sitemaps=sitemaps,
            render=render,
            auto=auto,
            max_pages=max_pages,
            max_depth=max_depth,
            max_next=max_next,
            delay=delay,
            concurrency=concurrency,
            min_fill=runs.shares(min_fill),
            accept=accept,
            progress=show,
        )
        keep(crawl.to_dict())
    others = "".join(f", {number:,} {status}" for status, number in sorted(crawl.statuses.items()) if status != "done")
    print(f"Crawled {counted(crawl.statuses.get('done', 0), 'page')}{others}", file=sys.stderr)
    runs.finish(crawl.summary)


def refresh_command(
    setup: Setup,
    urls: Annotated[
        list[str] | None, typer.Argument(metavar="[URL]…", help="A crawl's start URLs. By default, every crawl.")
    ] = None,
    state: StateOption = None,
    to: Annotated[str, typer.Option(metavar="FORMAT", help="text or jsonl.")] = "text",
    store: Annotated[str | None, typer.Option(metavar="TARGET", help="Only the crawls that export here.")] = None,
    patience: runs.PatienceOption = defaults.PATIENCE_SECONDS,
    min_fill: runs.MinFillOption = None,
    summary_path: runs.SummaryOption = None,
    accept: runs.AcceptOption = False,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Fetch a crawl's pages again, report what is new, changed or gone, and update its store."""
    to = choice("--to", to, ("text", "jsonl"))

    def show_change(progress: Progress) -> None:
        show(progress)
        if change := progress.item:
            options.write_output(options.as_json(change.to_dict()) if to == "jsonl" else _described(change))

    with runs.summary_file(summary_path) as keep, runs.progress_bar() as show:
        done = setup.registry(registry, template).refresh(
            *urls or (),
            state=state,
            store=store,
            patience=patience,
            min_fill=runs.shares(min_fill),
            accept=accept,
            progress=show_change,
        )
        keep(done.to_dict())
    options.report(done.summary.alarms)
    print(", ".join(f"{number:,} {what}" for what, number in done.counts.items()), file=sys.stderr)
    raise typer.Exit(not done.ok)


def _described(change: "PageChange") -> str:
    lines = [f"{change.change:<8} {change.url}", *([f"  {change.note}"] if change.note else [])]
    return "\n".join([*lines, *(f"  {name}  {line}" for name, found in change.fields.items() for line in found)])
