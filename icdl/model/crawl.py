"""The part of a host's file that says how the site is crawled. It holds no secret, no path and no target."""

import re
from typing import Annotated, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field

from icdl.model.base import ModelPart, Name
from icdl.urls.page_url import page_url
from icdl.urls.pattern import UrlPattern
from pml.errors import InputError

MAX_CONCURRENCY, MAX_SECONDS = 64, 3600


def _is_an_address(text: str) -> str:
    if re.match(r"(?i)https?:[/\\]*[^/\\?#]*@", text := text.strip()):
        raise ValueError("a start URL can't hold a name or password; give the login to `icdl sync`")
    if not re.match(r"(?i)https?://|/(?![/\\])", text):
        raise ValueError(f"'{text}' is no start URL; expected https://shop.example/items, or /items")
    try:
        page_url(f"https://shop.example{text}" if text[0] == "/" else text)
    except InputError as error:
        raise ValueError(str(error)) from None
    return text


def _has_some(urls: list[str]) -> list[str]:
    if not urls:
        raise ValueError("a crawl needs a URL to start from")
    return urls


def _is_a_pattern(text: str) -> str:
    try:
        UrlPattern(text, "*").check()
    except InputError as error:
        raise ValueError(str(error)) from None
    return text


def _is_a_field(name: str) -> str:
    if not re.fullmatch(r"[^.]+\.[^.]+", name):
        raise ValueError(f"min-fill is for a concept.field, such as item.price, not '{name}'")
    return name


def _number(written: object) -> object:
    return written.strip().replace(",", ".") if isinstance(written, str) else written


def _share(written: object) -> float:
    """`0.9` may be written `0,9` or `90%` too."""
    text = str(_number(written))
    if (
        not re.fullmatch(r"(?:\d+\.?\d*|\.\d+)(?:e-\d+)? *%?", text)
        or (share := float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)) > 1
    ):
        raise ValueError(f"'{written}' is no share; expected one from 0 to 1, such as 0.9")
    return share


_Pattern: TypeAlias = Annotated[Name, AfterValidator(_is_a_pattern)]
_Seconds: TypeAlias = Annotated[float, BeforeValidator(_number), Field(ge=0, le=MAX_SECONDS, allow_inf_nan=False)]


class CrawlKey(ModelPart):
    """Each key but `start` is the flag of that name. One that is left out has the flag's default."""

    start: Annotated[list[Annotated[Name, AfterValidator(_is_an_address)]], AfterValidator(_has_some)] = Field(
        description="Where to start: URLs on this host, or paths for its https address."
    )
    follow_links: bool = Field(default=False, description="Follow any link that a template's URLs match.")
    sitemaps: bool = Field(default=False, description="Read the site's sitemaps.")
    only: list[_Pattern] = Field(default=[], description="Ask only for the URLs that match these patterns.")
    skip: list[_Pattern] = Field(default=[], description="Never ask for the URLs that match these patterns.")
    render: bool = Field(default=False, description="Run each page's scripts in a browser.")
    auto: bool = Field(default=False, description="Find typed entities on the pages that have no template.")
    max_pages: int | None = Field(default=None, ge=1, description="The most URLs to ask for.")
    max_depth: int | None = Field(default=None, ge=0, description="The most links from a start URL.")
    max_next: int | None = Field(default=None, ge=0, description="The most next pages in a row.")
    delay: _Seconds | None = Field(default=None, description="The least seconds between requests.")
    concurrency: int | None = Field(default=None, ge=1, le=MAX_CONCURRENCY, description="Requests at once.")
    timeout: _Seconds | None = Field(default=None, gt=0, description="The most seconds for one page.")
    min_fill: dict[Annotated[Name, AfterValidator(_is_a_field)], Annotated[float, BeforeValidator(_share)]] = Field(
        default={}, description="For a concept.field, the least share of entities that must have it."
    )

    def urls(self, host: str) -> list[str]:
        return [f"https://{host}{url}" if url[0] == "/" else url for url in self.start]
