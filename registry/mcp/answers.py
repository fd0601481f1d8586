"""What the tools take and answer. Every field of an answer has a default, as a part may lack any of them."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from icdl.learn.outline.entries import OutlineJson, OutlineList, OutlineValue


class GivenPage(BaseModel):
    """A page's URL, with its `file` in the server's folders or its `html`, if it is not to be fetched."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    url: str
    file: str | None = None
    html: str | None = None


class ExampleValues(GivenPage):
    """A page with its values as it shows them, by `concept.field`. null says that the page has none."""

    values: dict[str, str | list[str | None] | None]


class ToolAnswer(BaseModel):
    """If `more` is there, the tool `more` gives the next part."""

    problems: list[str] = []
    more: str | None = None
    fragment: str | None = None


class PagesAnswer(ToolAnswer):
    pages: list[dict[str, str]] = []


class ParseAnswer(ToolAnswer):
    url: str | None = None
    template: str | None = None
    metadata: dict[str, str] = {}
    entities: list[dict[str, Any]] = []
    links: list[dict[str, str | None]] = []
    markdown: str | None = None


class OutlineAnswer(ToolAnswer):
    values: list[OutlineValue] = []
    lists: list[OutlineList] = []
    json_sources: list[OutlineJson] = []
    left_out: int = 0


class PageTrial(BaseModel):
    """`entities` has the first few of `count`, with long values cut. `tags` has a line for each that needs a look."""

    url: str
    count: int = 1
    entities: list[dict[str, Any]] = []
    tags: list[str] = []
    problems: list[str] = []


class TrialAnswer(ToolAnswer):
    ok: bool | None = None
    template: str | None = None
    pages: list[PageTrial] = []


class ReportAnswer(ToolAnswer):
    ok: bool | None = None
    lines: list[str] = []
    text: str | None = None


class StatusAnswer(ToolAnswer):
    templates: list[dict[str, str]] = []
    sites: list[dict[str, Any]] = []
    text: str | None = None


class RowsAnswer(ToolAnswer):
    rows: list[dict[str, Any]] = []
    truth: bool | None = None


class NextPart(ToolAnswer):
    """The fields of the first part go on here."""

    model_config = ConfigDict(extra="allow")
