"""What every part of the template model has in common."""

from typing import Annotated, TypeAlias

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

Name: TypeAlias = Annotated[str, Field(min_length=1)]
# Keys that can't be attributes: `json` is pydantic's own, and the others hold a hyphen.
_KEYS = {"json_path": "json", "json_body": "json", "json_ld": "json-ld", "regex_all": "regex-all"}


def key_of(attribute: str) -> str:
    """What a template's file calls an attribute of the model."""
    return _KEYS.get(attribute, attribute)


class ModelPart(BaseModel):
    """Two parts are equal when they say the same, wherever they stand."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        alias_generator=key_of,
        validate_by_name=True,
        serialize_by_alias=True,
    )

    line: SkipJsonSchema[int] = Field(default=1, exclude=True, repr=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.model_dump() == other.model_dump()

    __hash__ = None  # type: ignore[assignment]
