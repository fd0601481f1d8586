"""What every part of the template model has in common."""

from collections.abc import Mapping
from copy import copy
from functools import cache
from typing import Annotated, Any, NamedTuple, Self, TypeAlias, get_args

from msgspec import NODEFAULT, Meta, Struct, structs

from icdl.model.part_values import Mistake, Reader, placed, reader_for
from pml.errors import InputError

Name: TypeAlias = Annotated[str, Meta(min_length=1)]
_KEYS = {"json_path": "json", "json_body": "json", "json_ld": "json-ld", "regex_all": "regex-all"}


def key_of(attribute: str) -> str:
    """What a template's file calls an attribute of the model."""
    return _KEYS.get(attribute, attribute)


def about(description: str) -> Meta:
    """What an editor shows for a key."""
    return Meta(description=description)


Data = dict[str, Any]


class PartError(InputError):
    """A part can't be made. Its message is the first mistake's cause."""

    def __init__(self, mistakes: list[Mistake]) -> None:
        super().__init__(mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        return self.mistakes[0].cause


class _Field(NamedTuple):
    key: str
    annotation: Any
    default: Any
    read: Reader


class ModelPart(Struct, frozen=True, kw_only=True, repr_omit_defaults=True):
    """Making a part checks it. Two parts are equal when they say the same, wherever they stand."""

    line: int = 1

    def __post_init__(self) -> None:
        mistakes: list[Mistake] = []
        for name, (key, _, default, read) in fields_of(type(self)).items():
            if (value := getattr(self, name)) is not default:
                structs.force_setattr(self, name, read(value, key, mistakes))
        if mistakes:
            raise PartError(mistakes)
        try:
            self.check()
        except ValueError as error:
            raise PartError([Mistake(str(error))]) from None

    def check(self) -> None:
        """Raise ValueError, with the cause, if its values don't go together."""

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """From a file's keys, or the attributes' names. PartError lists the mistakes at any depth."""
        values, unknown, mistakes = {}, dict(data), list[Mistake]()
        for name, (key, _, default, read) in fields_of(cls).items():
            if key in data or name in data:
                values[name] = read(unknown.pop(key if key in data else name), key, mistakes)
            elif default is NODEFAULT:
                mistakes.append(Mistake(f"'{key}' is missing"))
        for key, value in unknown.items():
            mistakes += placed([Mistake(f"{key}: Extra inputs are not permitted")], value)
        if mistakes:
            raise PartError(mistakes)
        return cls(**values)

    @classmethod
    def read_value(cls, value: Any, key: object, mistakes: list[Mistake]) -> Any:
        """The `Reader` of a value that is such a part, or its data."""
        if isinstance(value, dict):
            try:
                return cls.from_data(value)
            except PartError as error:
                mistakes += placed(error.mistakes, value)
        elif not isinstance(value, cls):
            mistakes.append(Mistake(f"{key}: Input should be a valid dictionary or instance of {cls.__name__}"))
        return value

    @classmethod
    def may_be(cls, data: Data) -> bool:
        """Parts that can stand in the same place are told apart by their `kind`."""
        kind = fields_of(cls).get("kind")
        return kind is None or data.get("kind") in get_args(kind.annotation)

    def given(self, *left_out: str) -> dict[str, Any]:
        """The attributes that aren't at their defaults, other than `line` and `kind`."""
        return {
            name: value
            for name, field in fields_of(type(self)).items()
            if (value := getattr(self, name)) != field.default and name not in ("line", "kind", *left_out)
        }

    def to_data(self, *left_out: str) -> Data:
        """What is `given`, under the file's keys and as plain data."""
        return {key_of(name): _as_data(value) for name, value in self.given(*left_out).items()}

    def changed(self, **values: object) -> Self:
        """A shallow copy with other values, which are not checked."""
        part = copy(self)
        for name, value in values.items():
            structs.force_setattr(part, name, value)
        return part

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and structs.astuple(self)[1:] == structs.astuple(other)[1:]  # after `line`

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = None  # type: ignore[assignment]


@cache
def fields_of(part: type[ModelPart]) -> dict[str, _Field]:
    """By attribute. A field that must be given has the default NODEFAULT."""
    return {
        field.name: _Field(
            key_of(field.name),
            field.type,
            field.default if field.default_factory is NODEFAULT else field.default_factory(),
            reader_for(field.type),
        )
        for field in structs.fields(part)
    }


def _as_data(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_as_data, value))
    if isinstance(value, dict):
        return {name: _as_data(member) for name, member in value.items()}
    return value.to_data() if isinstance(value, ModelPart) else value
