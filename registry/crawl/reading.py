"""What a crawl wants of a page beyond its result: where to go next, and whether it has been seen before."""

import json
import zlib
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from icdl.urls import page_url
from pml.addresses import resolve
from pml.errors import InputError
from pml.html.reading import seen_text
from registry.batch.job import Job, Outcome
from registry.batch.page import Page
from registry.crawl.keys import is_next_part
from registry.crawl.settings import Access
from registry.page.tables import without_ids

if TYPE_CHECKING:
    from registry.net.render import Browser
    from registry.page.result import Result

STORED = "the stored page"
"""The place of a page that has been rendered already."""


def _digest(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class CrawlJob(Job):
    """An outcome's `facts` hold `links` and `next` to follow, the `part` that goes on with its text, and digests."""

    follow_links: bool = False
    render: Access | None = None

    @cached_property
    def _browser(self) -> "Browser":
        from registry.net.render import Browser

        assert self.render is not None
        cookies = "; ".join(f"{name}={value}" for name, value in self.render.cookies.items())
        return Browser(self.render.headers | ({"Cookie": cookies} if cookies else {}), self.render.proxy)

    def parsed(self, url: str, page: Page) -> Outcome:
        assert page.body is not None
        if self.render and page.place != STORED:
            page = page._replace(body=self._browser.render(url, page.body, page.encoding).encode(errors="replace"))
            page = page._replace(encoding="utf-8")
        result = self.registry.parse(url, page.body, encoding=page.encoding)
        outcome = self.outcome(result, page.time)
        facts = self._links(result) | self._digests(result) | {"body": zlib.compress(page.body or b"", 1)}
        return replace(outcome, data=result.to_dict(self.include), facts=facts | {"encoding": page.encoding})

    def _links(self, result: "Result") -> dict[str, Any]:
        document, url = result._segmentation.document, result._address.iri

        def targets(selector: str) -> dict[str, str | None]:
            """Each address, with the template that it gets."""
            written = {(link.attr("href") or "").partition("#")[0]: None for link in document.tree.select(selector)}
            found = {}
            for address in filter(None, (resolve(document.base, text) for text in written if text)):
                try:
                    match = self.registry.lookup(address := page_url(address).iri)
                except InputError:
                    continue
                found[address] = match.template if match else None
            return found

        own = None if result.match and result.match._route.is_platform else result.template
        links = [link["url"] for link in result.links if "rel" not in link]
        onward = [link["url"] for link in result.links if link.get("rel") == "next"][:1]
        stated = [a for a, name in targets(":is(link, a)[rel~=next i]").items() if name == own]
        if self.follow_links:
            links += [address for address, name in targets("a[href]:not([rel~=nofollow i])").items() if name]
        is_list = False
        if match := result.match:
            shapes = match._compiled.shape.made.items()
            is_list = any(not form.outer for scope, forms in shapes if scope.kind == "block" for form in forms)
        parts = onward or [address for address in stated if is_next_part(url, address)]
        single = [link["url"] for link in result.links if link.get("rel") == "single"][:1]
        part = None if is_list and not self._names_content(result) else next(iter(single or parts), None)
        return {"links": links, "next": single or onward or stated[:1], "part": part, "whole": bool(single)}

    def _names_content(self, result: "Result") -> bool:
        return result.match is not None and result.match._compiled.outline.names_content

    def _digests(self, result: "Result") -> dict[str, Any]:
        from pml.html.content import main_content

        match, segmentation = result.match, result._segmentation
        names_content = result._is_generic or self._names_content(result)
        kept = [node for node, wanted in main_content(segmentation).marks.items() if wanted] if names_content else []
        text = _digest([" ".join(node.text.split()) for node in kept])
        # Pages that gave no values can only be told apart by all that they show.
        body = segmentation.document.tree.select_one("body") or segmentation.document.root
        shown = "" if result.entities and result.ok else seen_text(body)
        blank = result._address.iri if not (result.entities or shown) else ""
        fingerprint = _digest(result.template, without_ids(result.entities), text, shown, blank)
        return {
            "text": text,
            "fingerprint": fingerprint,
            "made": [match and match._files.sha256, self.include, self.rdf],
        }
