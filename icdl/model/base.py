"""What every part of the template model has in common, and pydantic's errors in a template's own words."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from pml.errors import InputError

Name: TypeAlias = Annotated[str, Field(min_length=1)]
# Keys that can't be attributes: `json` is pydantic's own, and the others hold a hyphen.
_HYPHENATED = ("json_ld", "regex_all", "follow_links", "max_pages", "max_depth", "max_next", "min_fill")
_KEYS = {"json_path": "json", "json_body": "json"} | {name: name.replace("_", "-") for name in _HYPHENATED}
# An error's location names the member of a union too. These are no keys of a file.
TEXT_MEMBER, PART_MEMBER = "[text]", "[part]"
_CAUSES = {
    "value_error": "{error}",
    "missing": "'{key}' is missing",
    "string_too_short": "'{key}' is empty",
    "string_pattern_mismatch": "'{input}' can't be a header's {key}",
    **dict.fromkeys(("bool_parsing", "bool_type"), "{key} is '{input}'; expected true or false"),
    **dict.fromkeys(("int_parsing", "int_parsing_size", "int_type"), "{key} is '{input}'; expected a whole number"),
    **dict.fromkeys(("float_parsing", "float_type", "finite_number"), "{key} is '{input}'; expected a number"),
    **dict.fromkeys(("union_tag_invalid", "union_tag_not_found"), "{key}: Input is of no kind that can stand here"),
}


def key_of(attribute: str) -> str:
    """What a template's file calls an attribute of the model."""
    return _KEYS.get(attribute, attribute)


class Mistake(NamedTuple):
    """`line` is that of the closest part around it that has one."""

    cause: str
    line: int | None


class PartError(InputError):
    """A part can't be made. Its message is the first mistake's cause."""

    def __init__(self, mistakes: list[Mistake]) -> None:
        super().__init__(mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        return self.mistakes[0].cause


class ModelPart(BaseModel):
    """Making a part checks it, and raises PartError. Two are equal when they say the same, wherever they stand."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        alias_generator=key_of,
        validate_by_name=True,
        serialize_by_alias=True,
    )

    line: int = Field(default=1, exclude=True, repr=False)

    def __init__(self, /, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as failure:
            raise PartError([_mistake(error, values) for error in failure.errors()]) from None

    # Otherwise pydantic would make the inner parts through it as well, and stop at the first that fails.
    __init__.__pydantic_base_init__ = True  # type: ignore[attr-defined]

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """From a file's keys, or the attributes' names. PartError lists the mistakes at any depth."""
        return cls(**data)

    def to_data(self, *left_out: str) -> dict[str, Any]:
        """The values that aren't at their defaults, under the file's keys, other than `line` and `kind`."""
        return self.model_dump(exclude={"kind", *left_out}, exclude_defaults=True)

    def given(self) -> dict[str, Any]:
        """The same by attribute, with the inner parts as they are."""
        return {
            name: value
            for name, field in type(self).model_fields.items()
            if (value := getattr(self, name)) != field.default and name not in ("line", "kind")
        }

    def changed(self, **values: object) -> Self:
        """A shallow copy with other values, which are not checked."""
        return self.model_copy(update=values)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(self) | {"line": 0} == vars(other) | {"line": 0}


def _mistake(error: ErrorDetails, data: Any) -> Mistake:
    path = [step for step in error["loc"] if step not in (TEXT_MEMBER, PART_MEMBER)]
    parts = [data]
    for step in path:
        if step in parts[-1] if isinstance(parts[-1], dict) else isinstance(parts[-1], list) and isinstance(step, int):
            parts.append(parts[-1][step])
    lines = [part["line"] for part in parts if isinstance(part, dict) and isinstance(part.get("line"), int)]
    key = key_of(str(path[-1])) if path else ""
    if key == "[key]" and error["type"] != "value_error":
        cause = "a name is empty" if error["input"] == "" else "a name is not text"
    else:
        cause = _CAUSES.get(error["type"], "{key}: {msg}").format(key=key, **error, **error.get("ctx", {}))
    return Mistake(cause, lines[-1] if lines else None)
