"""The parts of a template that say how its pages are fetched. Nothing here makes a request."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, Literal, TypeAlias
from urllib.parse import urlencode

from msgspec import Meta

from icdl.model.model_part import ModelPart, Name, about

MAX_SCROLLS = 1000
_CAPTURE = re.compile(r"\(([^\W\d][\w -]*\.\w+)\)")
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,30}")
_Count: TypeAlias = Annotated[int, Meta(ge=0)]


def _is_ours_to_set(name: str) -> str:
    if name.lower() in ("host", "content-length", "transfer-encoding", "connection", "accept-encoding"):
        raise ValueError(f"a template can't set the header {name}")
    return name


def _known_method(method: str) -> str:
    if (name := method.strip().upper()) not in ("GET", "POST"):
        raise ValueError(f"a template can't use the method '{method}'; expected GET or POST")
    return name


def _is_json(text: str) -> str:
    try:
        return text and json.dumps(json.loads(text), ensure_ascii=False, allow_nan=False)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"the request's body is not JSON: {error}") from None


class Header(ModelPart, frozen=True, kw_only=True):
    name: Annotated[str, _is_ours_to_set, Meta(pattern=r"^[A-Za-z][\w-]*$")]
    value: Annotated[str, Meta(pattern=r"^[ -~]*$")]


class Paging(ModelPart, frozen=True, kw_only=True):
    parameter: Annotated[Name, about("The URL's parameter that a crawl counts up.")]
    step: Annotated[int, Meta(ge=1), about("What is added for each page.")] = 1
    start: Annotated[_Count | None, about("Its value where a URL lacks it.")] = None

    @property
    def first(self) -> int:
        """Pages count from 1, and offsets, which have a larger step, from 0."""
        return int(self.step == 1) if self.start is None else self.start


class Rendering(ModelPart, frozen=True, kw_only=True):
    wait: Annotated[Name | None, about("A selector to wait for.")] = None
    click: Annotated[Name | None, about("A selector to click, such as a 'load more' button.")] = None
    scroll: Annotated[int, Meta(ge=0, le=MAX_SCROLLS), about("How many times to scroll to the end.")] = 0


class RequestForm(ModelPart, frozen=True, kw_only=True):
    """In a value of the body, `(concept.field)` stands for what the URL's pattern captured."""

    method: Annotated[Literal["GET", "POST"], _known_method, about("The HTTP method.")] = "POST"
    json_body: Annotated[Name | None, _is_json, about("A JSON body.")] = None
    form: Annotated[dict[Name, str], about("A form's fields, as the body.")] = {}

    def check(self) -> None:
        if self.json_body and self.form:
            raise ValueError("a request has json or a form, not both")
        if self.method == "GET" and (self.json_body or self.form):
            raise ValueError("a GET request has no body; use POST, or put the values in the URL")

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
