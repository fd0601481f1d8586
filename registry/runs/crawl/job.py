"""What a crawl wants of a page beyond its result: where to go next, and whether it has been seen before."""

import json
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from icdl.urls.page_numbers import is_next_part
from icdl.urls.page_url import page_url
from pml.addresses import resolve
from pml.errors import InputError
from pml.html.node_text import seen_text
from registry.catalog.comparison import columns
from registry.net.raw_page import RawPage
from registry.page.formats import as_dict
from registry.page.parsed import ParsedPage
from registry.page.pipeline import parse
from registry.page.tables import without_ids
from registry.runs.batch.job import Job
from registry.runs.batch.outcome import Outcome
from registry.runs.crawl.keys import page_key
from registry.runs.crawl.paging import following_page, with_page
from registry.runs.crawl.settings import Hosts

if TYPE_CHECKING:
    from icdl.model.requests import Paging


def _digest(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:32]


def _look(parsed: ParsedPage) -> str:
    """What a list's pages have in common, with or without records, and a notice in their place doesn't."""
    document = parsed.segmentation.document
    title = element.text if (element := document.tree.select_one("title")) is not None else ""
    return _digest(document.syntax, re.sub(r"[\d\s]+", "", title))


@dataclass(frozen=True)
class CrawlJob(Job):
    """An outcome's `facts` hold `links` and `next` to follow, the `part` that goes on with its text, and digests.

    The first `named` of the links are the template's own.
    """

    follow_links: bool = False

    def read(self, page: RawPage, start_urls: list[str] | None = None) -> Outcome:
        """With the crawl's `start_urls`, the page is rendered first."""
        if start_urls:
            from registry.net.fetcher import Fetcher
            from registry.page.fetch import template_for

            with Fetcher(start_urls, self.catalog.limits, self.access, Hosts(self.catalog, start_urls)) as fetcher:
                page = self.browser.render(page, template_for(self.catalog, page.url), fetcher)
        outcome = self.outcome(parsed := parse(self.catalog, page), page.retrieved)
        body, encoding = page.encoded()
        facts = self._links(parsed)
        facts |= self._digests(parsed, facts.pop("leads_to")) | {"body": zlib.compress(body, 1), "encoding": encoding}
        if parsed.chosen and (paging := parsed.chosen.template.paging):
            facts |= self._paged(parsed, paging)
        return replace(outcome, data=as_dict(parsed, self.include), facts=facts)

    def _links(self, parsed: ParsedPage) -> dict[str, Any]:
        document, url = parsed.segmentation.document, parsed.address.iri

        def targets(selector: str) -> dict[str, str | None]:
            """Each address, with the template that it gets."""
            written = {(link.attr("href") or "").partition("#")[0]: None for link in document.tree.select(selector)}
            found = {}
            for address in filter(None, (resolve(document.base, text) for text in written if text)):
                try:
                    best = self.catalog.best(address := page_url(address).iri)
                except InputError:
                    continue
                found[address] = best.match.template if best else None
            return found

        own = None if parsed.chosen and parsed.chosen.route.is_platform else parsed.template
        links = [link["url"] for link in parsed.links if "rel" not in link]
        onward = [link["url"] for link in parsed.links if link.get("rel") == "next"][:1]
        stated = [a for a, name in targets(":is(link, a)[rel~=next i]").items() if name == own]
        leads_to, named = [*links], len(links)
        if self.follow_links:
            found = targets("a[href]:not([rel~=nofollow i])")
            links += [address for address, name in found.items() if name or self.catalog.auto]
            leads_to += [address for address, name in found.items() if name and name != own]
        is_list = parsed.is_auto and "next_page" in parsed.entities[0]
        if chosen := parsed.chosen:
            shapes = chosen.compiled.shape.made.items()
            is_list = any(not form.outer for scope, forms in shapes if scope.kind == "block" for form in forms)
        parts = onward or [address for address in stated if is_next_part(url, address)]
        single = [link["url"] for link in parsed.links if link.get("rel") == "single"][:1]
        part = None if is_list and not parsed.names_content else next(iter(single or parts), None)
        following = {"next": single or onward or stated[:1], "part": part, "whole": bool(single)}
        return {"links": links, "named": named, "leads_to": leads_to} | following

    def _paged(self, parsed: ParsedPage, paging: "Paging") -> dict[str, Any]:
        """Such a page is known by its records alone, since the rest may show its number."""
        assert parsed.chosen is not None
        shapes = parsed.chosen.compiled.shape.made.items()
        repeated = {form.concept for scope, forms in shapes if scope.kind == "block" for form in forms}
        captured = parsed.chosen.match.captures
        values = {name: v for name, v in columns(without_ids(parsed.entities)).items() if name not in captured}
        records = {name: v for name, v in values.items() if not repeated or name.partition(".")[0] in repeated}
        links = [link["url"] for link in parsed.links if "rel" not in link]
        is_empty = not any(v not in (None, []) for column in records.values() for v in column) and (
            bool(repeated) or not links
        )
        following = None if is_empty else following_page(parsed.address.iri, paging)
        series = page_key(with_page(parsed.address.iri, paging, 0), self.catalog)
        fingerprint = _digest(series, records, self._keys(links))
        return {
            "next": [following] if following else [],
            "is_empty": is_empty,
            "look": _look(parsed),
            "fingerprint": fingerprint,
        }

    def _keys(self, urls: list[str]) -> list[str]:
        keys = set()
        for url in urls:
            with suppress(InputError):
                keys.add(page_key(url, self.catalog))
        return sorted(keys)

    def _digests(self, parsed: ParsedPage, leads_to: list[str]) -> dict[str, Any]:
        from pml.html.content import main_content

        chosen, segmentation = parsed.chosen, parsed.content
        names_content = parsed.is_generic or parsed.names_content
        kept = [node for node, wanted in main_content(segmentation).marks.items() if wanted] if names_content else []
        text = _digest([" ".join(node.text.split()) for node in kept])
        # Pages that gave no values can only be told apart by all that they show.
        body = segmentation.document.tree.select_one("body") or segmentation.document.root
        shown = "" if parsed.entities and not parsed.errors else seen_text(body)
        blank = parsed.address.iri if not (parsed.entities or shown) else ""
        fingerprint = _digest(parsed.template, without_ids(parsed.entities), text, shown, blank, self._keys(leads_to))
        return {
            "text": text,
            "fingerprint": fingerprint,
            "made": [chosen and chosen.files.sha256, self.include, self.rdf],
        }
