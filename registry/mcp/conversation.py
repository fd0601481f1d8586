"""A registry for one client. It keeps the pages and the template at hand, and trusts no path."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, TypeAlias

from icdl.urls.page_url import page_url
from pml.errors import InputError, PageError, Problem
from pml.limits import Limits
from registry.api import Registry
from registry.arguments import StrPath
from registry.authoring.examples import MAX_EXAMPLES, ExamplePage, checked_values, learn_from
from registry.files import read_input
from registry.mcp import calls
from registry.mcp.answers import (
    ExampleValues,
    GivenPage,
    OutlineAnswer,
    PagesAnswer,
    PageTrial,
    ParseAnswer,
    ReportAnswer,
    RowsAnswer,
    StatusAnswer,
    TrialAnswer,
)
from registry.mcp.folders import PageFolders
from registry.net.access import Access
from registry.net.fetcher import TIMEOUT_SECONDS
from registry.net.raw_page import RawPage
from registry.page.fetch import obtain
from registry.runs.heal.host import repair_host
from registry.runs.sync.sites import chosen_sites

Pages: TypeAlias = Sequence[str | GivenPage]
KEPT_BYTES = 2**28
_SITE_KEYS = ("host", "state", "time", "pages", "entities", "changes", "alarms", "remedies")
_SHOWN_DOUBTS = 5
_HOST_REPAIR_PAGES = 10  # it has the time of so many pages


def template_schema() -> dict[str, Any]:
    from icdl.forms.schema import yaml_schema

    return yaml_schema()


def _lines(problems: Sequence[Problem]) -> list[str]:
    """The registry's folder is made by the first `register`, so its absence is no fault here."""
    return [str(problem) for problem in problems if problem.code != "no-registry"]


class Conversation(Registry):
    """For one thread at a time."""

    def __init__(
        self,
        directory: StrPath | None,
        *,
        limits: Limits,
        access: Access,
        folders: Sequence[StrPath] = (),
        store: str | None = None,
        state: StrPath | None = None,
    ) -> None:
        super().__init__(directory, limits=limits, access=access)
        self.folders, self.store, self._state = PageFolders(folders), store, state
        self._pages: dict[str, RawPage] = {}  # by URL, the last used last
        self._rendered: set[str] = set()
        self._written: set[tuple[str, str]] = set()
        self._last_pages: list[str] = []
        self._draft: str | None = None

    def page(self, given: str | GivenPage, render: bool = False, fresh: bool = False) -> RawPage:
        given = GivenPage(url=given) if isinstance(given, str) else given
        key = page_url(given.url).iri
        if given.file and given.html is not None:
            raise InputError(f"{key}: give its file or its html, not both")
        page = None if fresh or given.file or given.html is not None else self._pages.get(key)
        if page is None:
            file = self.folders.file(given.file) if given.file else None
            file = file or (None if fresh or given.html is not None else self.folders.saved(given.url))
            html = read_input(file, self.limits.page_bytes) if file else given.html
            page = self._obtain(given.url, False) if html is None else RawPage(given.url, html)
            self._rendered.discard(key)
            self._keep(key, page)
        if render and key not in self._rendered:
            page = self._obtain(page, True)
            self._rendered.add(key)
        self._keep(key, page)
        return page

    def _obtain(self, wanted: str | RawPage, render: bool) -> RawPage:
        return obtain(self._catalog, wanted, self._access, render, min(self.limits.seconds, TIMEOUT_SECONDS))

    def _keep(self, key: str, page: RawPage) -> None:
        for url in (page_url(page.url).iri, key):  # answers name a page by where its redirects ended
            self._pages.pop(url, None)
            self._pages[url] = page
        while len(self._pages) > 2 and sum(len(kept.body) for kept in self._pages.values()) > KEPT_BYTES:
            del self._pages[next(iter(self._pages))]

    def _chosen(self, pages: Pages | None) -> Pages:
        """Those given, or else the last that were."""
        if pages is None:
            return self._last_pages
        if len(pages) > MAX_EXAMPLES:
            raise InputError(f"more than the limit of {MAX_EXAMPLES} pages; a handful is usually enough")
        self._last_pages = [page if isinstance(page, str) else page.url for page in pages]
        return pages

    def _text(self, template: str | None) -> bytes:
        if (text := template or self._draft) is None:
            raise InputError("give the template's text; none has been learned or tried yet")
        if len(content := text.encode(errors="replace")) > self.limits.max_template_bytes:
            raise InputError(f"the template is larger than {self.limits.template_bytes}")
        self._draft = text
        return content

    def saved_pages(self, containing: str) -> PagesAnswer:
        found = ({"file": file} | ({"url": url} if url else {}) for file, url in self.folders.pages())
        return PagesAnswer(pages=[page for page in found if containing.lower() in " ".join(page.values()).lower()])

    def read(self, page: RawPage, to: Literal["markdown", "entities", "links"] | None) -> ParseAnswer:
        result = self.parse(page)
        if to in ("entities", "links") and result.template is None:
            result = self.parse(page, auto=True)
        answer = ParseAnswer(url=result.url, template=result.template)
        if to == "links":
            answer.links = [dict(link) for link in result.links]
        elif to == "entities" or (to is None and result.entities):
            answer.entities = result.entities
        else:
            answer.metadata = {key: text for key, text in result.metadata().items() if text}
            answer.markdown = result.markdown()
        answer.problems = _lines(result.problems)
        if not (answer.entities or answer.links or answer.markdown or answer.problems):
            answer.problems = ["warning: nothing was found; `outline` shows what a template could read"]
        return answer

    def outline_of(self, pages: Pages, find: str | None, size: int, render: bool) -> OutlineAnswer:
        if not pages:
            raise InputError("give a page, or better three of one kind")
        first, *others = (self.page(page, render) for page in self._chosen(pages))
        found = self.outline(first, others=others, find=find, size=size)
        if not (found.values or found.lists or found.json):
            return OutlineAnswer(problems=[found.why_empty("render: true")])
        values = [replace(one, values=one.values[:1]) if len(set(one.values)) == 1 else one for one in found.values]
        return OutlineAnswer(values=values, lists=found.lists, json_sources=found.json, left_out=found.left_out)

    def learn_values(self, examples: Sequence[ExampleValues], each: Sequence[str], types: bool) -> TrialAnswer:
        self._chosen(examples)
        pages = [ExamplePage(self.page(one), one.url, checked_values(one.values, one.url)) for one in examples]
        made = learn_from(pages, "examples", each, types, False, self._call)
        problems = list(map(str, made.problems))
        if made.host is None:
            return TrialAnswer(ok=False, problems=problems)
        trial = self.try_template(made.text(), None, False)
        problems += trial.problems
        return TrialAnswer(ok=made.ok and trial.ok, template=self._draft, pages=trial.pages, problems=problems)

    def try_template(self, template: str | None, pages: Pages | None, every_tag: bool) -> TrialAnswer:
        """One bad page doesn't stop the others. The pages are kept even if the template has a mistake."""
        text, read = self._text(template), list[RawPage | PageTrial]()
        for given in self._chosen(pages):
            try:
                read.append(self.page(given))
            except InputError as error:
                url = given if isinstance(given, str) else given.url
                read.append(PageTrial(url=url, count=0, problems=[f"error: {error}"]))
        *_, warnings = self._call(calls.checked, text, place=calls.DRAFT)
        trials = [self._tried(text, page, every_tag) if isinstance(page, RawPage) else (page, False) for page in read]
        problems = [*map(str, warnings)] + ["warning: no page was given, so it was only checked"] * (not trials)
        return TrialAnswer(ok=all(ok for _, ok in trials), pages=[trial for trial, _ in trials], problems=problems)

    def _tried(self, text: bytes, page: RawPage, every_tag: bool) -> tuple[PageTrial, bool]:
        try:
            return self._call(calls.tried, text, page, every_tag, place=page_url(page.url).iri)
        except PageError as error:
            return PageTrial(url=page.url, count=0, problems=[f"error: {error}"]), False

    def register_template(
        self, template: str | None, pages: Pages | None, name: str | None, replace: bool
    ) -> ReportAnswer:
        """A file from before the conversation is replaced only if that is asked for."""
        text = self._text(template)
        host, first, _ = self._call(calls.checked, text, place=calls.DRAFT)
        name = name or first.lower()
        read = [self.page(page) for page in self._chosen(pages)]
        replace = replace or (host, name) in self._written
        path, warnings = self._call(calls.registered, text, name, replace, place=calls.DRAFT)
        self._written.add((host, name))
        answer = ReportAnswer(ok=True, lines=[f"Registered {path}"], problems=list(map(str, warnings)))
        for page in read:
            try:
                # The client has seen these pages' values, and pages of one kind may differ.
                answer.lines.append(f"Recorded the test {self.add_fixture(page, replace=replace, accept=True)}")
            except InputError as error:
                answer.ok = False
                answer.problems.append(f"error: {error}")
        return answer

    def run_tests(self, host: str | None) -> ReportAnswer:
        run = self.test(*filter(None, [host]))
        return ReportAnswer(ok=run.ok, lines=[line for report in run.reports for line in report.lines()])

    def repair_page(self, page: RawPage, apply: bool, guesses: bool, keep_old: bool) -> ReportAnswer:
        found = self.repair(page, guesses=guesses, keep_old=keep_old)
        lines = [f"{found.mended} of {found.broken} broken tags are mended", *map(str.strip, found.lines)]
        if apply and found.mended:
            lines += found.apply()
        else:
            lines += [f"{name} would fail: {'; '.join(faults)}" for name, faults in found.failing.items()]
        return ReportAnswer(ok=found.mended == found.broken, lines=lines, text=found.diff() or None)

    def repair_site(self, host: str, apply: bool) -> ReportAnswer:
        """A crawl may have been made with other templates than the registry's, and those are not ours to change."""
        found = self._call(repair_host, host, self._state, True, place=host, pages=_HOST_REPAIR_PAGES)
        folders = [layer.path.resolve() for layer in self._catalog.directories]
        if outside := [file for file in found.contents if not any(map(Path(file).resolve().is_relative_to, folders))]:
            raise InputError(f"{outside[0]}: this crawl's template is outside the server's registry")
        lines = [*found.lines, *(found.apply() if apply else ())]
        return ReportAnswer(ok=found.mended == found.broken, lines=lines, text=found.diff() or None)

    def standing(self, host: str | None) -> StatusAnswer:
        listed = self.list()
        own = [entry for entry in listed.templates if entry.layer != "bundled"]
        answer = StatusAnswer(problems=_lines(listed.problems))
        if host:
            shown = self.show(host)
            own = [entry for entry in listed.templates if entry.file in {file.file for file in shown}]
            answer.text = "\n".join(f"# {file.file}\n{file.content.decode(errors='replace')}" for file in shown)
        answer.templates = [{"host": e.host, "template": e.template, "name": Path(e.file).stem} for e in own]
        synced = [site.host for site in chosen_sites(self._catalog, (), self._state)]
        synced = [name for name in synced if not host or name in {entry.host for entry in own}]
        for site in (site.to_dict() for site in (self.status(*synced, state=self._state) if synced else ())):
            doubts = [{"url": page["url"], "reason": page["reason"]} for page in site["doubtful"]]
            doubtful = {"doubtful": len(doubts), "first_doubtful": doubts[:_SHOWN_DOUBTS]}
            answer.sites.append({key: site[key] for key in _SITE_KEYS} | doubtful)
        return answer

    def ask(self, sparql: str) -> RowsAnswer:
        if self.store is None:
            raise InputError("the server was started without --store")
        return self._call(calls.answered, sparql, self.store, place="the query")
