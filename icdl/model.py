"""An ICDL file as a model, whichever form it was written in."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from pml.errors import expected

ValueType: TypeAlias = Literal["text", "integer", "decimal", "price", "boolean", "date", "datetime", "url", "html"]
Name: TypeAlias = Annotated[str, Field(min_length=1)]

CONTENT = "Content"
PRESENTATION = ("Menu", "Logo", "Advertisement", "External Link", "Clutter")
ONWARD = {"Next Page": "next", "Single Page": "single"}
PREDEFINED = (CONTENT, *PRESENTATION, *ONWARD)
_PREDEFINED = {name.lower().replace(" ", ""): name for name in PREDEFINED}


def predefined(name: str) -> str | None:
    """The predefined concept that a name means, however it is cased or spaced."""
    return _PREDEFINED.get("".join(filter(str.isalnum, name.lower()))) if "." not in name else None


class ModelPart(BaseModel):
    """Two parts are equal when they say the same, wherever they stand."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    line: SkipJsonSchema[int] = Field(default=1, exclude=True, repr=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.model_dump() == other.model_dump()

    __hash__ = None  # type: ignore[assignment]


class Has(ModelPart):
    type: ValueType = Field(default="text", description="How the field's text is read.")
    iri: str | None = Field(default=None, description="The RDF property.")

    @field_validator("type", mode="before")
    @classmethod
    def _known_type(cls, name: Any) -> Any:
        if isinstance(name, str) and name.strip().lower() not in get_args(ValueType):
            raise ValueError(f"there is no type '{name}'; {expected(name, get_args(ValueType))}")
        return name.strip().lower() if isinstance(name, str) else name


class Concept(ModelPart):
    iri: str | None = Field(default=None, description="The RDF class.")
    ontology: str | None = Field(default=None, description="Its ontology's name, if that isn't the file's first.")
    inherit: list[Name] = Field(default=[], description="Concepts whose fields it has too.")
    has: dict[Name, Has] = Field(default={}, description="Its fields. Every concept also has an id.")


class Selecting(ModelPart):
    xpath: Name | None = Field(default=None, description="An XPath 2.0 expression.")
    css: Name | None = Field(default=None, description="A CSS selector.")
    id: Name | None = Field(default=None, description="An element's id.")

    @property
    def selectors(self) -> int:
        return sum(selector is not None for selector in (self.xpath, self.css, self.id))


class Tag(Selecting):
    kind: Literal["tag"] = "tag"
    content: Name | None = Field(default=None, description="concept.field, or a predefined concept.")
    attribute: Name | None = Field(default=None, description="Read this attribute.")
    after: Name | None = Field(default=None, description="A label that the value comes right after.")
    regex: Name | None = Field(default=None, description="Keep the first group, or the whole match.")
    format: Name | None = Field(default=None, description="A strptime format for a date.")
    many: bool = Field(default=False, description="Every match, as a list.")
    required: bool = Field(default=False, description="No value is an error.")
    default: str | None = Field(default=None, description="The value when there is none.")
    reference: Name | None = Field(default=None, description="The template of the linked page, or of this element.")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.selectors > 1 and not (self.selectors == 2 and self.id and self.xpath):
            raise ValueError("a tag has a CSS selector, or else an XPath or id, not both")
        if not self.selectors and not (self.after or "").strip():
            raise ValueError("a tag needs an XPath, an id, a CSS selector or a label to come after")
        if not self.content and not self.reference:
            raise ValueError("a tag needs a content or a reference")
        if self.attribute and not self.selectors:
            raise ValueError("an attribute is read from an element: add a selector to the label")
        return self


class Group(Selecting):
    """A container, or a repeatable block."""

    kind: Literal["container", "block"]
    tags: list["Entry"] = []

    @model_validator(mode="after")
    def _has_one_selector(self) -> Self:
        if self.selectors != 1:
            raise ValueError(f"a {self.kind} needs one XPath, id or CSS selector")
        return self


Entry: TypeAlias = Annotated[Tag | Group, Field(discriminator="kind")]


class Replacement(ModelPart):
    find: Name
    replace: str = ""


class Header(ModelPart):
    name: str = Field(pattern=r"^[A-Za-z][\w-]*$")
    value: str = Field(pattern=r"^[ -~]*$")

    @field_validator("name")
    @classmethod
    def _is_ours_to_set(cls, name: str) -> str:
        if name.lower() in ("host", "content-length", "transfer-encoding", "connection", "accept-encoding"):
            raise ValueError(f"a template can't set the header {name}")
        return name


class Template(ModelPart):
    when: Name | None = Field(default=None, description="An XPath test that the page must pass.")
    lenient: bool = Field(default=False, description="Only add to what the generic rules give, and never fail a page.")
    headers: list[Header] = Field(default=[], description="HTTP headers to fetch its pages with.")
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
    concepts: dict[Name, Concept] = {}
    templates: dict[Name, Template] = {}
    urls: dict[Name, dict[str, list[Url]]] = Field(
        default={}, description="URL patterns by template, then by the name of their group, which may be empty."
    )
