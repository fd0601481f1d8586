"""An ICDL file as a model, whichever form it was written in."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias, get_args

from icdl.model.model_part import ModelPart, Name, about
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


def _true_or_a_tag(language: str) -> bool | str:
    if (word := language.strip().lower()) in ("true", "yes", "false"):  # `no` is Norwegian
        return word != "false"
    if not _LANGUAGE_TAG.fullmatch(tag := language.strip().replace("_", "-")):
        raise ValueError(f"language is '{language}'; expected true, or a language such as de or en-GB")
    return tag


def _known_type(name: str) -> str:
    if ours := _OTHER_TYPE_NAMES.get(name.strip().lower()):
        raise ValueError(f"there is no type '{name}'; write {ours}")
    if name.strip().lower() not in get_args(ValueType):
        raise ValueError(f"there is no type '{name}'; {expected(name, get_args(ValueType))}")
    return name.strip().lower()


class Has(ModelPart, frozen=True, kw_only=True):
    type: Annotated[ValueType, _known_type, about("How the field's text is read.")] = "text"
    iri: Annotated[str | None, about("The RDF property, whole or with a prefix.")] = None
    language: Annotated[
        bool | str, _true_or_a_tag, about("In RDF, tag the text with its node's language, or this one.")
    ] = False
    ordered: Annotated[bool, about("In RDF, keep a list's order and repeats.")] = False
    entity: Annotated[Name | None, about("In RDF, link to the linked page's entity of this concept.")] = None

    def check(self) -> None:
        if self.language and self.type != "text":
            raise ValueError(f"a language is for text, but this field has the type {self.type}")
        if self.entity and self.type != "url":
            raise ValueError(f"entity is for a field of the type url, but this one has the type {self.type}")


class Prefix(ModelPart, frozen=True, kw_only=True):
    iri: Name


class Concept(ModelPart, frozen=True, kw_only=True):
    iri: Annotated[str | None, about("The RDF class, whole or with a prefix.")] = None
    ontology: Annotated[str | None, about("Its ontology's name, if that isn't the file's first.")] = None
    inherit: Annotated[list[Name], about("Concepts whose fields it has too.")] = []
    has: Annotated[dict[Name, Has], about("Its fields. Every concept also has an id.")] = {}


class Selecting(ModelPart, frozen=True, kw_only=True):
    xpath: Annotated[Name | None, about("An XPath 2.0 expression.")] = None
    css: Annotated[Name | None, about("A CSS selector.")] = None
    id: Annotated[Name | None, about("An element's id.")] = None
    json_path: Annotated[Name | None, about("A JSONPath; `$.` may be left out.")] = None
    variable: Annotated[Name | None, about("The value that a script assigns to this name.")] = None
    json_ld: Annotated[Name | None, about("The page's JSON-LD things of this type.")] = None

    @property
    def selectors(self) -> int:
        """How many of `xpath`, `css` and `id` it has."""
        return sum(selector is not None for selector in (self.xpath, self.css, self.id))

    @property
    def reads_json(self) -> bool:
        return bool(self.json_path or self.variable or self.json_ld)

    def check(self) -> None:
        if self.variable and self.json_ld:
            raise ValueError("JSON comes from a variable or from json-ld, not both")


class Reading(Selecting, frozen=True, kw_only=True):
    """What finds a value: a tag, or a tag's `currency`."""

    attribute: Annotated[Name | None, about("Read this attribute.")] = None
    after: Annotated[Name | None, about("A label that the value comes right after.")] = None
    column: Annotated[Name | None, about("In a table, the cell under this header.")] = None
    regex: Annotated[Name | None, about("Keep the first group, or the whole match.")] = None

    def check(self) -> None:
        super().check()
        if self.selectors > 1 and not (self.selectors == 2 and self.id and self.xpath):
            raise ValueError("a tag has a CSS selector, or else an XPath or id, not both")
        if not (self.selectors or self.reads_json or self.column or (self.after or "").strip()):
            raise ValueError("a tag needs an XPath, an id, a CSS selector, a label to come after, a column or json")
        if self.attribute and not (self.selectors or self.column):
            raise ValueError("an attribute is read from an element: add a selector")


class Tag(Reading, frozen=True, kw_only=True):
    kind: Literal["tag"] = "tag"
    content: Annotated[Name | None, about("concept.field, or a predefined concept.")] = None
    regex_all: Annotated[Name | None, about("Every match in the text, as a list.")] = None
    map: Annotated[dict[Name, str], about("From a whole text to a value; `*` is for any other.")] = {}
    format: Annotated[Name | None, about("A strptime format for a date, or %M:%S for a duration.")] = None
    locale: Annotated[Name | None, about("How this value is written, such as en-GB.")] = None
    scale: Annotated[Name | None, about("Multiply the number or price by this.")] = None
    currency: Annotated[Name | Reading | None, about("A code, or a selector for one.")] = None
    many: Annotated[bool, about("Every match, as a list.")] = False
    required: Annotated[bool, about("No value is an error.")] = False
    default: Annotated[str | None, about("The value when there is none.")] = None
    reference: Annotated[Name | None, about("The template of the linked page, or of this element.")] = None

    @property
    def gives_list(self) -> bool:
        return self.many or self.regex_all is not None

    def check(self) -> None:
        super().check()
        if not self.content and not self.reference:
            raise ValueError("a tag needs a content or a reference")
        if self.regex and self.regex_all:
            raise ValueError("a tag has regex or regex-all, not both")


class Group(Selecting, frozen=True, kw_only=True):
    """A container, a repeatable block, or a table, which repeats for each of its body rows."""

    kind: Literal["container", "block", "table"]
    tags: list["Entry"] = []

    @property
    def repeats(self) -> bool:
        return self.kind != "container"

    def check(self) -> None:
        super().check()
        if self.kind == "table" and self.reads_json:
            raise ValueError("a table is one of HTML; use a block for JSON")
        if self.selectors > 1 or not (self.selectors or self.reads_json):
            raise ValueError(
                f"a {self.kind} needs one XPath, id or CSS selector" + ", or json" * (self.kind != "table")
            )


Entry: TypeAlias = Tag | Group


class Replacement(ModelPart, frozen=True, kw_only=True):
    find: Name
    replace: str = ""


class Template(ModelPart, frozen=True, kw_only=True):
    when: Annotated[Name | None, about("An XPath test that the page must pass.")] = None
    lenient: Annotated[bool, about("Only add to what the generic rules give, and never fail a page.")] = False
    headers: Annotated[list[Header], about("HTTP headers to fetch its pages with.")] = []
    request: Annotated[RequestForm | None, about("The method and body to fetch its pages with.")] = None
    paging: Annotated[Paging | None, about("A parameter that a crawl counts up.")] = None
    render: Annotated[Rendering | None, about("What --render does before it reads the page.")] = None
    replace: Annotated[list[Replacement], about("Changes to the page's source, before it is parsed.")] = []
    examples: Annotated[list[Name], about("The URLs of some of its pages.")] = []
    locale: Annotated[Name | None, about("How numbers and dates are written, such as en-GB.")] = None
    tags: Annotated[list[Entry], about("What to take from the page, in order.")] = []

    def entries(self) -> Iterator[Tag | Group]:
        """Every tag and group, at any depth, in the order of the file."""
        pending = self.tags[::-1]
        while pending:
            yield (entry := pending.pop())
            if isinstance(entry, Group):
                pending += entry.tags[::-1]


class Url(ModelPart, frozen=True, kw_only=True):
    pattern: Name


class IcdlFile(ModelPart, frozen=True, kw_only=True):
    host: Annotated[Name, about("The site, such as shop.example or *.example.org.")]
    ontology: Annotated[str | None, about("The ontology's name.")] = None
    prefixes: Annotated[dict[Name, Prefix], about("More prefixes for this file's IRIs.")] = {}
    concepts: dict[Name, Concept] = {}
    templates: dict[Name, Template] = {}
    urls: Annotated[
        dict[Name, dict[str, list[Url]]],
        about("URL patterns by template, then by the name of their group, which may be empty."),
    ] = {}
