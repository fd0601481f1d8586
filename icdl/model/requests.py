"""The parts of a template that say how its pages are fetched. Nothing here makes a request."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlencode

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from icdl.model.base import ModelPart, Name

MAX_SCROLLS = 1000
_CAPTURE = re.compile(r"\(([^\W\d][\w -]*\.\w+)\)")
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,30}")


def _is_ours_to_set(name: str) -> str:
    if name.lower() in ("host", "content-length", "transfer-encoding", "connection", "accept-encoding"):
        raise ValueError(f"a template can't set the header {name}")
    return name


def _known_method(method: object) -> str:
    if (name := str(method).strip().upper()) not in ("GET", "POST"):
        raise ValueError(f"a template can't use the method '{method}'; expected GET or POST")
    return name


def _is_json(text: str) -> str:
    try:
        return json.dumps(json.loads(text), ensure_ascii=False, allow_nan=False)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"the request's body is not JSON: {error}") from None


class Header(ModelPart):
    name: Annotated[str, AfterValidator(_is_ours_to_set)] = Field(pattern=r"^[A-Za-z][\w-]*$")
    value: str = Field(pattern=r"^[ -~]*$")


class Paging(ModelPart):
    parameter: Name = Field(description="The URL's parameter that a crawl counts up.")
    step: int = Field(default=1, ge=1, description="What is added for each page.")
    start: int | None = Field(default=None, ge=0, description="Its value where a URL lacks it.")

    @property
    def first(self) -> int:
        """Pages count from 1, and offsets, which have a larger step, from 0."""
        return int(self.step == 1) if self.start is None else self.start


class Rendering(ModelPart):
    wait: Name | None = Field(default=None, description="A selector to wait for.")
    click: Name | None = Field(default=None, description="A selector to click, such as a 'load more' button.")
    scroll: int = Field(default=0, ge=0, le=MAX_SCROLLS, description="How many times to scroll to the end.")


class RequestForm(ModelPart):
    """In a value of the body, `(concept.field)` stands for what the URL's pattern captured."""

    method: Annotated[Literal["GET", "POST"], BeforeValidator(_known_method)] = Field(
        default="POST", description="The HTTP method."
    )
    json_body: Annotated[Name, AfterValidator(_is_json)] | None = Field(default=None, description="A JSON body.")
    form: dict[Name, str] = Field(default={}, description="A form's fields, as the body.")

    @model_validator(mode="after")
    def _has_one_body(self) -> Self:
        if self.json_body and self.form:
            raise ValueError("a request has json or a form, not both")
        if self.method == "GET" and (self.json_body or self.form):
            raise ValueError("a GET request has no body; use POST, or put the values in the URL")
        return self

    def captures(self) -> list[str]:
        """The `concept.field` names that the body uses."""
        texts = [*self.form.values()]
        _with_texts(json.loads(self.json_body or "null"), texts.append)
        return list(dict.fromkeys(name for text in texts for name in _CAPTURE.findall(text)))

    def body(self, captures: Mapping[str, str], integers: Collection[str] = ()) -> tuple[bytes, str | None]:
        """The body and its media type. A JSON value that is just a capture named in `integers` becomes a number."""

        def filled(text: str) -> str:
            return _CAPTURE.sub(lambda found: captures.get(found[1], ""), text)

        def typed(text: str) -> str | int:
            whole, value = _CAPTURE.fullmatch(text), filled(text)
            return int(value) if whole and whole[1] in integers and _WHOLE_NUMBER.fullmatch(value) else value

        if self.json_body:
            return json.dumps(_with_texts(json.loads(self.json_body), typed)).encode(), "application/json"
        if self.form:
            fields = {name: filled(value) for name, value in self.form.items()}
            return urlencode(fields).encode(), "application/x-www-form-urlencoded"
        return b"", None


def _with_texts(value: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _with_texts(member, change) for key, member in value.items()}
    if isinstance(value, list):
        return [_with_texts(member, change) for member in value]
    return change(value) if isinstance(value, str) else value
