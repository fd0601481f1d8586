"""A template from example pages and the values that they should give, if any."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from icdl.learn.examples import Example, Values, learn
from pml.errors import InputError
from pml.text import collapse
from registry.authoring.learned_template import MadeTemplate
from registry.catalog.catalog import Catalog
from registry.net.raw_page import RawPage
from registry.page.pipeline import read_page
from registry.page.timed_call import TimedCall
from registry.sources.filesystems import opened
from registry.sources.manifests import entries
from registry.sources.reader import source_page

MAX_EXAMPLES = 200
_NAME = re.compile(r"[^.@][^.]*\.[^.@][^.]*")


class ExamplePage(NamedTuple):
    """`place` names it in messages."""

    page: RawPage
    place: str
    values: dict[str, Values]


def checked_values(given: Mapping[str, Any], place: str) -> dict[str, Values]:
    def text(name: str, value: Any) -> str | None:
        if isinstance(value, (dict, list, bool)):
            raise InputError(f"{place}: {name} must be text as the page shows it, or a list of texts")
        return None if value is None else collapse(str(value)) or None

    if wrong := next((name for name in given if not _NAME.fullmatch(name.strip())), None):
        raise InputError(f"{place}: '{wrong}' is not concept.field, such as item.{wrong.strip('.@ ') or 'name'}")
    return {n.strip(): [text(n, one) for one in v] if isinstance(v, list) else text(n, v) for n, v in given.items()}


def examples_in(catalog: Catalog, name: str, fetch: Callable[[str], RawPage]) -> Iterator[ExamplePage]:
    """The examples that a JSON Lines or CSV file lists."""
    if re.match(r"(?i)https?://", name):
        raise InputError(
            'say what to find on the page, such as --value item.name="Blue kettle", or add --auto or --site'
        )
    with opened(name) as file:
        listed = list(entries(file, name))
    if len(listed) > MAX_EXAMPLES:
        raise InputError(f"{name}: more than the limit of {MAX_EXAMPLES} examples; a handful is usually enough")
    for place, entry in listed:
        page = source_page(entry, place, name).loaded(catalog.limits)
        if page.error or page.url is None or isinstance(entry, str):
            raise InputError(page.error)
        values = entry.get("values", {key: text for key, text in entry.items() if "." in key})
        if not isinstance(values, dict):
            raise InputError(f'{place}: values must be an object, such as {{"item.name": "Blue kettle"}}')
        try:
            raw = fetch(page.url) if page.body is None else page.raw()
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        yield ExamplePage(raw, place, checked_values(values, place))


def _learned(
    catalog: Catalog, pages: list[ExamplePage], repeated: Sequence[str], types: bool, auto: bool
) -> MadeTemplate:
    examples = []
    for page, place, values in pages:
        try:
            examples.append(Example(read_page(page, catalog.limits), place, values))
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
    if auto:
        from icdl.learn.from_auto import learn_from_auto

        learned = learn_from_auto([example.document for example in examples])
    elif any(example.values for example in examples):
        learned = learn(examples, repeated, types=types)
    else:
        from icdl.learn.unaided.template import learn_unaided

        learned = learn_unaided([example.document for example in examples], types=types)
    return MadeTemplate(learned.model, learned.problems, learned.types)


def learn_from(
    pages: list[ExamplePage], source: str, repeated: Sequence[str], types: bool, auto: bool, call: TimedCall
) -> MadeTemplate:
    if not pages:
        raise InputError(f"{source}: no page is listed")
    if auto and (repeated or any(page.values for page in pages)):
        raise InputError(f"{source}: --auto finds the values itself; leave out the values and --each")
    if not auto and not any(page.values for page in pages):
        if len(pages) < 2:
            raise InputError(
                f"{source}: no values are given, and one page can't show what varies; list about five pages "
                'of one kind, add --auto, or give values, as in {"url": …, "values": {"item.name": …}}'
            )
        if repeated:
            raise InputError(f"{source}: no value is given for the repeated concept '{repeated[0]}'")
    return call(_learned, pages, repeated, types, auto, place=source, pages=len(pages))
