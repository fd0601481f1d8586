"""Mistakes in how a tag reads and shapes its value."""

from icdl.compile.ontology import Ontology
from icdl.model.base import key_of
from icdl.model.template import CONTENT, LINKED_PAGE, ONWARD, Reading, Tag, Template, ValueType, predefined
from icdl.values import Conventions, read_value
from icdl.xpath.conversions import map_key, scale_factor
from pml.errors import InputError
from pml.locales import find_locale
from pml.regex import compile_regex

_READING_OPTIONS = ("attribute", "regex", "regex_all", "format", "default")
_SHAPING_OPTIONS = ("map", "scale", "currency", "locale")
_JSON_OPTIONS = ("json_path", "variable", "json_ld")
_YEAR_CODES = ("%Y", "%y", "%G", "%c", "%x")
_SCALED_TYPES = ("integer", "decimal", "price")


def check_locale(tag: str | None) -> None:
    if tag and not find_locale(tag):
        raise InputError(f"there is no locale '{tag}'; expected one such as de or en-GB")


def check_tag(tag: Tag, template: Template, ontology: Ontology) -> None:
    """Raise InputError for the tag's first mistake."""
    for regex in (tag.regex, tag.regex_all, tag.currency.regex if isinstance(tag.currency, Reading) else None):
        if regex:
            compile_regex(regex)
    if not tag.content or predefined(tag.content) in (*ONWARD, LINKED_PAGE):
        _refuse(tag, _SHAPING_OPTIONS, f"{tag.content or 'a reference'} fills no field")
    elif name := predefined(tag.content):
        refused = _SHAPING_OPTIONS + tuple(key for key in _READING_OPTIONS if key != "attribute" or not tag.reads_json)
        _refuse(tag, refused + _JSON_OPTIONS * (name != CONTENT), f"{tag.content} marks a part of the page")
    else:
        _check_field(tag, ontology.resolve(tag.content)[1].type, tag.locale or template.locale)


def _refuse(tag: Tag, options: tuple[str, ...], reason: str) -> None:
    if option := next((name for name in options if getattr(tag, name)), None):
        raise InputError(f"{reason}, so it takes no {key_of(option)}")


def _check_field(tag: Tag, kind: ValueType, locale: str | None) -> None:
    check_locale(tag.locale)
    if tag.format:
        _check_format(tag.format, tag, kind)
    if tag.scale and kind not in _SCALED_TYPES:
        raise InputError(f"a scale is for a number or price, but {tag.content} has the type {kind}")
    if tag.scale:
        scale_factor(tag.scale)
    if tag.currency and kind != "price":
        raise InputError(f"a currency is for a price, but {tag.content} has the type {kind}")
    if isinstance(tag.currency, str):
        _check_currency(tag.currency)
    texts: dict[str, str] = {}
    for text, value in tag.map.items():
        if (first := texts.setdefault(map_key(text), text)) != text:
            raise InputError(f"the map has both '{first}' and '{text}', but it ignores case and spacing")
        _check_constant("the map's value", value, kind, locale)
    _check_constant("the default", tag.default, kind, locale)


def _check_format(format: str, tag: Tag, kind: ValueType) -> None:
    if kind == "duration":
        from icdl.values.durations import CLOCK_FORMATS

        if format not in CLOCK_FORMATS:
            raise InputError(f"a duration's format is {' or '.join(CLOCK_FORMATS)}, not '{format}'")
    elif kind not in ("date", "datetime"):
        raise InputError(f"a format is for a date, datetime or duration, but {tag.content} has the type {kind}")
    elif format != "%s" and not any(code in format for code in _YEAR_CODES):
        raise InputError(f"the format '{format}' has no year; expected a strptime format such as %d/%m/%Y")


def _check_currency(code: str) -> None:
    from babel.numbers import is_currency

    if not is_currency(code):
        raise InputError(
            f"there is no currency '{code}'; expected a code such as EUR, or a selector such as {{css: .unit}}"
        )


def _check_constant(role: str, text: str | None, kind: ValueType, locale: str | None) -> None:
    try:
        if text:
            read_value(text, kind, Conventions(locale or "en"), "https://example.org/")
    except ValueError as error:
        raise InputError(f"{role} '{text}' is no {kind}: {error}") from None
