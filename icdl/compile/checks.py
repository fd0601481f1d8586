"""Finding a site's mistakes before any page is read."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise, product

from icdl.compile.host import HostDefinitions
from icdl.compile.ontology import Ontology
from icdl.forms.names import selector_key
from icdl.forms.source import Source
from icdl.model.base import key_of
from icdl.model.template import (
    CONTENT,
    LINKED_PAGE,
    ONWARD,
    Group,
    Reading,
    Selector,
    Tag,
    Template,
    ValueType,
    predefined,
)
from icdl.urls.routes import Route
from icdl.values import Conventions, read_value
from icdl.xpath.conversions import map_key, scale_factor
from icdl.xpath.paths import condition, selector
from pml.errors import InputError, Problem, expected
from pml.locales import find_locale
from pml.regex import compile_regex

MAX_FALLBACKS = 100
# What is a regular expression's own comes first, so that it is passed over.
_PLACEHOLDER = r"""(?x) \\[pPx]\{\w+\} | \\. | \[[^\]]*\] | \(\?P?<\w+>
    | \{(?P<braces>[^\W\d][\w.]*)(?::\w+)?\} | <(?:\w+:)?(?P<angles>[^\W\d][\w.]*)> | (?<=[/=]):(?P<colon>[^\W\d]\w*)"""
_READING_OPTIONS = ("attribute", "regex", "regex_all", "format", "default")
_SHAPING_OPTIONS = ("map", "scale", "currency", "locale")
_JSON_OPTIONS = ("json_path", "variable", "json_ld")
_YEAR_CODES = ("%Y", "%y", "%G", "%c", "%x")
_SCALED_TYPES = ("integer", "decimal", "price")


def _mistake(place: str, cause: object) -> Problem:
    return Problem("error", "bad-template", f"{place}: {cause}")


def _attempt(place: str, check: Callable[..., object], *arguments: object) -> Iterator[Problem]:
    try:
        check(*arguments)
    except InputError as error:
        yield _mistake(place, error)


def check_site(site: HostDefinitions) -> Iterator[Problem]:
    for source in site.sources:
        for name, template in source.model.templates.items():
            yield from _check_template(site, source.file, name, template)
        yield from _check_urls(site, source)


def _check_template(site: HostDefinitions, file: str, name: str, template: Template) -> Iterator[Problem]:
    place, (first_file, first) = f"{file}:{template.line}", site.templates[name]
    if first is not template:
        yield _mistake(place, f"this host already has a template '{name}', at {first_file}:{first.line}")
    yield from _attempt(place, _check_locale, template.locale)
    yield from _check_fetching(site, file, name, template)
    if site.routes_to(name):  # one with no URLs may be applied to a table's rows
        yield from _check_columns(file, template.tags)
    if template.when:
        yield from _attempt(place, condition, template.when)
    if not template.tags:
        yield Problem(
            "warning", "empty-template", f"{place}: the template '{name}' has no tags, so it will find nothing"
        )
    uses: dict[str | None, int] = defaultdict(int)
    for entry in template.entries():
        place = f"{file}:{entry.line}"
        yield from _attempt(place, _check_selectors, entry)
        if isinstance(entry, Group):
            continue
        yield from _attempt(place, _check_tag, entry, template, site.ontology)
        if "\b" in (entry.regex or entry.regex_all or ""):
            cause = r"in double quotes, YAML reads \b as a backspace; put the regex in single quotes"
            yield Problem("warning", "backspace", f"{place}: {cause}")
        uses[entry.content] += bool(entry.content) and predefined(entry.content or "") in (None, "Content")
        if uses[entry.content] == MAX_FALLBACKS + 1:
            yield _mistake(place, f"{entry.content} has more than {MAX_FALLBACKS} tags")
        if entry.reference and entry.reference.strip() not in site.templates:
            cause = f"the reference '{entry.reference}' names no template; {expected(entry.reference, site.templates)}"
            yield Problem("warning", "undefined", f"{place}: {cause}")


def _check_selectors(part: Selector) -> None:
    if part.selectors:
        selector(part)
    if part.json_path:
        from icdl.xpath.jsondata.queries import compile_path

        compile_path(part.json_path)
    if part.variable:
        from icdl.xpath.jsondata.scripts import assignment_pattern

        assignment_pattern(part.variable)
    if isinstance(part, Tag) and isinstance(part.currency, Reading):
        _check_selectors(part.currency)


def _check_columns(file: str, entries: list[Tag | Group]) -> Iterator[Problem]:
    """The `column` tags that stand in no table."""
    for entry in entries:
        if isinstance(entry, Group):
            yield from _check_columns(file, entry.tags) if entry.kind != "table" else ()
        elif entry.column or (isinstance(entry.currency, Reading) and entry.currency.column):
            yield _mistake(f"{file}:{entry.line}", "a column is one of a table: put this tag among a table's tags")


def _check_fetching(site: HostDefinitions, file: str, name: str, template: Template) -> Iterator[Problem]:
    if render := template.render:
        for text in filter(None, (render.wait, render.click)):
            part = Selector.from_data({selector_key(text): text})
            yield from _attempt(f"{file}:{render.line}", selector, part)
    if request := template.request:
        for capture, route in product(request.captures(), site.routes_to(name)):
            if capture not in route.pattern.captures:
                cause = f"the request uses ({capture}), which the pattern '{route.pattern.text}' doesn't capture"
                yield _mistake(f"{file}:{request.line}", f"{cause}; {expected(capture, route.pattern.captures)}")


def _check_urls(site: HostDefinitions, source: Source) -> Iterator[Problem]:
    for name, groups in source.model.urls.items():
        place, meant = f"{source.file}:{next(iter(groups.values()))[0].line}", source.template_for(name)
        if meant not in site.templates:
            yield _mistake(
                place, f"these URLs name the template '{name}', which is not defined; {expected(name, site.templates)}"
            )
        elif meant != name:
            yield Problem("warning", "undefined", f"{place}: these URLs name the template '{name}'; '{meant}' is used")
    for route in source.routes:
        place = f"{route.file}:{route.line}"
        yield from _attempt(place, route.pattern.check)
        if ("/", "*") in pairwise(route.pattern.path.tokens):
            cause = f"in '{route.pattern.text}', /* means any number of slashes; for any text after one, write /.*"
            yield Problem("warning", "glob", f"{place}: {cause}")
        if (respelled := _with_captures(site, route)) != route.pattern.text:
            cause = f"'{route.pattern.text}' has a placeholder, which matches only its own letters; write {respelled}"
            yield Problem("warning", "placeholder", f"{place}: {cause}")
        for capture in route.pattern.captures:
            try:
                site.ontology.resolve(capture)
            except InputError as error:
                yield _mistake(place, f"the capture {error} (for a plain dot after a bracket, write \\.)")


def _with_captures(site: HostDefinitions, route: Route) -> str:
    """The route's pattern, with each `{id}`, `:id` and `<id>` of a web framework spelled as a capture."""

    def respelled(found: re.Match[str]) -> str:
        if not found.lastgroup:
            return found[0]
        entries = site.templates[route.template][1].entries() if route.template in site.templates else ()
        used = [(entry.content or "").rpartition(".")[0] for entry in entries if isinstance(entry, Tag)]
        named, _, field = found[found.lastgroup].rpartition(".")
        concepts = (name for name in (named, *used, *site.ontology.classes) if name in site.ontology.classes)
        return next((f"({name}.{field})" for name in concepts if field in site.ontology.fields(name)), "[^/]+")

    text = route.pattern.text
    return re.sub(_PLACEHOLDER, respelled, text) if any(sign in text for sign in ("{", "<", "/:", "=:")) else text


def unused_templates(site: HostDefinitions) -> Iterator[Problem]:
    """Those that no URL leads to, either directly or through references. They are no page's problem."""
    reached = {name for name in site.templates if site.routes_to(name)}
    for name in (pending := list(reached)):
        tags = (entry for entry in site.templates[name][1].entries() if isinstance(entry, Tag))
        found = {other for tag in tags if (other := (tag.reference or "").strip()) in site.templates} - reached
        reached |= found
        pending += found
    for name, (file, template) in site.templates.items():
        if name not in reached:
            cause = f"the template '{name}' never applies: it has no urls or when, and no template in use refers to it"
            advice = "add a pattern such as `urls: /item/.*`, or `urls: /.*` for every page"
            yield Problem("warning", "unused", f"{file}:{template.line}: {cause}; {advice}")


def conflicts(routes: list[Route]) -> Iterator[Problem]:
    """Patterns of different templates that match one URL and are equally specific, so that only the name decides."""
    by_prefix: dict[tuple[object, str], list[Route]] = defaultdict(list)
    for route in routes:
        by_prefix[route.pattern.specificity, route.pattern.prefix].append(route)
    reported = set()
    for route in routes:
        url, rank = route.pattern.example(), route.pattern.specificity
        rivals = (other for end in range(len(url.path) + 1) for other in by_prefix.get((rank, url.path[:end]), ()))
        rivals = (other for other in rivals if not (route.when or other.when))
        rival = next((r for r in rivals if r.template != route.template and r.pattern.match(url) is not None), None)
        if (
            rival
            and route.pattern.match(url) is not None
            and (pair := frozenset({id(route), id(rival)})) not in reported
        ):
            reported.add(pair)
            winner = min(route.template, rival.template)
            cause = f"'{route.template}' and '{rival.template}' ({rival.file}:{rival.line}) both match {url.iri}"
            yield Problem(
                "warning", "conflict", f"{route.file}:{route.line}: {cause}; '{winner}' wins only by its name"
            )


def _check_locale(tag: str | None) -> None:
    if tag and not find_locale(tag):
        raise InputError(f"there is no locale '{tag}'; expected one such as de or en-GB")


def _check_tag(tag: Tag, template: Template, ontology: Ontology) -> None:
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
    _check_locale(tag.locale)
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
