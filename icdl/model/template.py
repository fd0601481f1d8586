"""An ICDL file as a model, whichever form it was written in."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeAlias, get_args

import pydantic
from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, model_validator

from icdl.model.base import PART_MEMBER, TEXT_MEMBER, ModelPart, Name
from icdl.model.crawl import CrawlKey
from icdl.model.requests import Header, Paging, Rendering, RequestForm
from pml.errors import expected

ValueType: TypeAlias = Literal[
    "text", "integer", "decimal", "price", "boolean", "date", "datetime", "duration", "url", "html"
]

CONTENT = "Content"
PRESENTATION = ("Menu", "Logo", "Advertisement", "External Link", "Clutter")
ONWARD = {"Next Page": "next", "Single Page": "single"}
LINKED_PAGE = "Linked Page"
PREDEFINED = (CONTENT, *PRESENTATION, *ONWARD, LINKED_PAGE)
_LANGUAGE_TAG = re.compile(r"(?ai)[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-\d{3})?(?:-[a-z\d]{5,8}|-\d[a-z\d]{3})*")
_OTHER_TYPE_NAMES = {
    **dict.fromkeys(("string", "str"), "text"),
    **dict.fromkeys(("int", "long"), "integer"),
    **dict.fromkeys(("float", "double"), "decimal"),
    **dict.fromkeys(("money", "currency"), "price"),
    **dict.fromkeys(("link", "uri"), "url"),
    **dict.fromkeys(("list", "array"), "the type of one value, and give the field's tag `many: true`"),
    "number": "integer or decimal",
    "bool": "boolean",
}
_PREDEFINED = {name.lower().replace(" ", ""): name for name in PREDEFINED}


def predefined(name: str) -> str | None:
    """The predefined concept that a name means, however it is cased or spaced."""
    return _PREDEFINED.get("".join(filter(str.isalnum, name.lower()))) if "." not in name else None


def _true_or_a_tag(language: bool | str) -> bool | str:
    if isinstance(language, bool):
        return language
    if (word := language.strip().lower()) in ("true", "yes", "false"):  # `no` is Norwegian
        return word != "false"
    if not _LANGUAGE_TAG.fullmatch(tag := language.strip().replace("_", "-")):
        raise ValueError(f"language is '{language}'; expected true, or a language such as de or en-GB")
    return tag


def _known_type(written: object) -> str:
    name = str(written)
    if ours := _OTHER_TYPE_NAMES.get(name.strip().lower()):
        raise ValueError(f"there is no type '{name}'; write {ours}")
    if name.strip().lower() not in get_args(ValueType):
        raise ValueError(f"there is no type '{name}'; {expected(name, get_args(ValueType))}")
    return name.strip().lower()


class Has(ModelPart):
    type: Annotated[ValueType, BeforeValidator(_known_type)] = Field(
        default="text", description="How the field's text is read."
    )
    iri: str | None = Field(default=None, description="The RDF property, whole or with a prefix.")
    language: Annotated[bool | str, AfterValidator(_true_or_a_tag)] = Field(
        default=False, description="In RDF, tag the text with its node's language, or this one."
    )
    ordered: bool = Field(default=False, description="In RDF, keep a list's order and repeats.")
    entity: Name | None = Field(default=None, description="In RDF, link to the linked page's entity of this concept.")

    @model_validator(mode="after")
    def _keys_fit_the_type(self) -> Self:
        if self.language and self.type != "text":
            raise ValueError(f"a language is for text, but this field has the type {self.type}")
        if self.entity and self.type != "url":
            raise ValueError(f"entity is for a field of the type url, but this one has the type {self.type}")
        return self


class Prefix(ModelPart):
    iri: Name


class Concept(ModelPart):
    iri: str | None = Field(default=None, description="The RDF class, whole or with a prefix.")
    ontology: str | None = Field(default=None, description="Its ontology's name, if that isn't the file's first.")
    inherit: list[Name] = Field(default=[], description="Concepts whose fields it has too.")
    has: dict[Name, Has] = Field(default={}, description="Its fields. Every concept also has an id.")


class Selector(ModelPart):
    xpath: Name | None = Field(default=None, description="An XPath 2.0 expression.")
    css: Name | None = Field(default=None, description="A CSS selector.")
    id: Name | None = Field(default=None, description="An element's id.")
    json_path: Name | None = Field(default=None, description="A JSONPath; `$.` may be left out.")
    variable: Name | None = Field(default=None, description="The value that a script assigns to this name.")
    json_ld: Name | None = Field(default=None, description="The page's JSON-LD things of this type.")

    @property
    def selectors(self) -> int:
        """How many of `xpath`, `css` and `id` it has."""
        return sum(selector is not None for selector in (self.xpath, self.css, self.id))

    @property
    def reads_json(self) -> bool:
        return bool(self.json_path or self.variable or self.json_ld)

    @model_validator(mode="after")
    def _has_one_json_source(self) -> Self:
        if self.variable and self.json_ld:
            raise ValueError("JSON comes from a variable or from json-ld, not both")
        return self


class Reading(Selector):
    """What finds a value: a tag, or a tag's `currency`."""

    attribute: Name | None = Field(default=None, description="Read this attribute.")
    after: Name | None = Field(default=None, description="A label that the value comes right after.")
    column: Name | None = Field(default=None, description="In a table, the cell under this header.")
    regex: Name | None = Field(default=None, description="Keep the first group, or the whole match.")

    @model_validator(mode="after")
    def _finds_a_value(self) -> Self:
        if self.selectors > 1 and not (self.selectors == 2 and self.id and self.xpath):
            raise ValueError("a tag has a CSS selector, or else an XPath or id, not both")
        if not (self.selectors or self.reads_json or self.column or (self.after or "").strip()):
            raise ValueError("a tag needs an XPath, an id, a CSS selector, a label to come after, a column or json")
        if self.attribute and not (self.selectors or self.column):
            raise ValueError("an attribute is read from an element: add a selector")
        return self


_Currency: TypeAlias = Annotated[
    Annotated[Name, pydantic.Tag(TEXT_MEMBER)] | Annotated[Reading, pydantic.Tag(PART_MEMBER)],
    Discriminator(lambda value: PART_MEMBER if isinstance(value, (dict, Reading)) else TEXT_MEMBER),
]


class Tag(Reading):
    kind: Literal["tag"] = "tag"
    content: Name | None = Field(default=None, description="concept.field, or a predefined concept.")
    regex_all: Name | None = Field(default=None, description="Every match in the text, as a list.")
    map: dict[Name, str] = Field(default={}, description="From a whole text to a value; `*` is for any other.")
    format: Name | None = Field(default=None, description="A strptime format for a date, or %M:%S for a duration.")
    locale: Name | None = Field(default=None, description="How this value is written, such as en-GB.")
    scale: Name | None = Field(default=None, description="Multiply the number or price by this.")
    currency: _Currency | None = Field(default=None, description="A code, or a selector for one.")
    many: bool = Field(default=False, description="Every match, as a list.")
    required: bool = Field(default=False, description="No value is an error.")
    default: str | None = Field(default=None, description="The value when there is none.")
    reference: Name | None = Field(default=None, description="The template of the linked page, or of this element.")

    @property
    def gives_list(self) -> bool:
        return self.many or self.regex_all is not None

    @model_validator(mode="after")
    def _fills_something(self) -> Self:
        if not self.content and not self.reference:
            raise ValueError("a tag needs a content or a reference")
        if self.regex and self.regex_all:
            raise ValueError("a tag has regex or regex-all, not both")
        return self


class Group(Selector):
    """A container, a repeatable block, or a table, which repeats for each of its body rows."""

    kind: Literal["container", "block", "table"]
    tags: list["Entry"] = []

    @property
    def repeats(self) -> bool:
        return self.kind != "container"

    @model_validator(mode="after")
    def _has_one_selector(self) -> Self:
        if self.kind == "table" and self.reads_json:
            raise ValueError("a table is one of HTML; use a block for JSON")
        if self.selectors > 1 or not (self.selectors or self.reads_json):
            raise ValueError(
                f"a {self.kind} needs one XPath, id or CSS selector" + ", or json" * (self.kind != "table")
            )
        return self


Entry: TypeAlias = Annotated[Tag | Group, Field(discriminator="kind")]


class Replacement(ModelPart):
    find: Name
    replace: str = ""


class Template(ModelPart):
    when: Name | None = Field(default=None, description="An XPath test that the page must pass.")
    lenient: bool = Field(default=False, description="Only add to what the generic rules give, and never fail a page.")
    headers: list[Header] = Field(default=[], description="HTTP headers to fetch its pages with.")
    request: RequestForm | None = Field(default=None, description="The method and body to fetch its pages with.")
    paging: Paging | None = Field(default=None, description="A parameter that a crawl counts up.")
    render: Rendering | None = Field(default=None, description="What --render does before it reads the page.")
    replace: list[Replacement] = Field(default=[], description="Changes to the page's source, before it is parsed.")
    examples: list[Name] = Field(default=[], description="The URLs of some of its pages.")
    locale: Name | None = Field(default=None, description="How numbers and dates are written, such as en-GB.")
    tags: list[Entry] = Field(default=[], description="What to take from the page, in order.")

    def entries(self) -> Iterator[Tag | Group]:
        """Every tag and group, at any depth, in the order of the file."""
        pending = self.tags[::-1]
        while pending:
            yield (entry := pending.pop())
            if isinstance(entry, Group):
                pending += entry.tags[::-1]


class Url(ModelPart):
    pattern: Name


class IcdlFile(ModelPart):
    host: Name = Field(description="The site, such as shop.example or *.example.org.")
    ontology: str | None = Field(default=None, description="The ontology's name.")
    crawl: CrawlKey | None = Field(default=None, description="How `icdl sync` crawls the site.")
    prefixes: dict[Name, Prefix] = Field(default={}, description="More prefixes for this file's IRIs.")
    concepts: dict[Name, Concept] = {}
    templates: dict[Name, Template] = {}
    urls: dict[Name, dict[str, list[Url]]] = Field(
        default={}, description="URL patterns by template, then by the name of their group, which may be empty."
    )
