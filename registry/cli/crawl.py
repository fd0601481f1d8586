"""Commands on whole sites: crawl and refresh."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from registry import Progress, defaults
from registry.arguments import choice
from registry.cli import options, runs
from registry.cli.help_pages import Command, Option
from registry.cli.shared_flags import ON_ALL, ON_PAGES, ON_REQUESTS, ON_TEMPLATES, Setup, pass_setup
from registry.cli.value_types import PATH, PLACE, Seconds, WholeNumber
from registry.display import counted

if TYPE_CHECKING:
    from registry import PageChange

_state = click.option("--state", type=PATH, metavar="FILE", help="The crawl's state. By default, one for these URLs.")
_follow = partial(click.option, cls=Option, heading="What to follow", is_flag=True)
_limit = partial(click.option, cls=Option, heading="Limits", metavar="N")


@click.command("crawl", cls=Command)
@click.argument("urls", nargs=-1, required=True, metavar="URL…", help="Where to start.")
@click.option("--to", metavar="FORMAT", help="What batch writes, or records.")
@runs.output
@options.include
@click.option("--store", type=PLACE, metavar="TARGET", help="Export to this store, as export does.")
@click.option("--export", is_flag=True, help="Export to the default store.")
@runs.protocol
@runs.query_url
@runs.history
@runs.patience
@click.option("--warc", type=PATH, metavar="FILE", help="Keep the pages in this WARC file.")
@_state
@runs.resume
@_follow("--follow-links", help="Any link that a template's URLs match.")
@_follow("--sitemaps", help="The sites' sitemaps.")
@options.render
@_limit("--max-pages", type=WholeNumber(1), default=defaults.MAX_PAGES, help="The most URLs to ask for.")
@_limit(
    "--max-depth",
    type=WholeNumber(0),
    default=defaults.MAX_DEPTH,
    help="The most links from a start URL, next pages aside.",
)
@_limit("--max-next", type=WholeNumber(0), default=defaults.MAX_NEXT, help="The most next pages in a row.")
@_limit("--delay", type=Seconds(0), default=0, help="The least seconds between requests to a host.")
@_limit("--concurrency", type=WholeNumber(1), default=defaults.CONCURRENCY, help="Requests at once.")
@options.auto
@runs.min_fill
@runs.summary
@runs.accept
@options.registry
@options.template
@pass_setup(ON_ALL)
def crawl_command(
    setup: Setup,
    urls: Sequence[str],
    to: str | None,
    output: Path | None,
    store: str | None,
    export: bool,
    min_fill: Sequence[str],
    summary_path: Path | None,
    registry: Path | None,
    template: Sequence[Path],
    **settings: Any,
) -> None:
    """Crawl a site by its templates' references and next-page links."""
    only_exports = (store or export) and not (to or output)
    with runs.summary_file(summary_path) as keep, runs.progress_bar() as show:
        crawl = setup.registry(registry, template).crawl(
            *urls,
            output=None if only_exports else runs.destination(output),
            to=to,
            store=store,
            export=export,
            min_fill=runs.shares(min_fill),
            progress=show,
            **settings,
        )
        keep(crawl.to_dict())
    others = "".join(f", {number:,} {status}" for status, number in sorted(crawl.statuses.items()) if status != "done")
    print(f"Crawled {counted(crawl.statuses.get('done', 0), 'page')}{others}", file=sys.stderr)
    runs.finish(crawl.summary)


@click.command("refresh", cls=Command)
@click.argument("urls", nargs=-1, metavar="[URL]…", help="A crawl's start URLs. By default, every crawl.")
@_state
@click.option("--to", default="text", metavar="FORMAT", help="text or jsonl.")
@click.option("--store", type=PLACE, metavar="TARGET", help="Only the crawls that export here.")
@runs.patience
@runs.min_fill
@runs.summary
@runs.accept
@options.registry
@options.template
@pass_setup(ON_PAGES + ON_TEMPLATES + ON_REQUESTS)  # a crawl keeps its own time limit
def refresh_command(
    setup: Setup,
    urls: Sequence[str],
    to: str,
    min_fill: Sequence[str],
    summary_path: Path | None,
    registry: Path | None,
    template: Sequence[Path],
    **settings: Any,
) -> None:
    """Fetch a crawl's pages again, report what is new, changed or gone, and update its store."""
    to = choice("--to", to, ("text", "jsonl"))

    def show_change(progress: Progress) -> None:
        show(progress)
        if change := progress.item:
            options.write_output(options.as_json(change.to_dict()) if to == "jsonl" else _described(change))

    with runs.summary_file(summary_path) as keep, runs.progress_bar() as show:
        done = setup.registry(registry, template).refresh(
            *urls, min_fill=runs.shares(min_fill), progress=show_change, **settings
        )
        keep(done.to_dict())
    options.report(done.summary.alarms)
    print(", ".join(f"{number:,} {what}" for what, number in done.counts.items()), file=sys.stderr)
    sys.exit(not done.ok)


def _described(change: "PageChange") -> str:
    lines = [f"{change.change:<8} {change.url}", *([f"  {change.note}"] if change.note else [])]
    return "\n".join([*lines, *(f"  {name}  {line}" for name, found in change.fields.items() for line in found)])
