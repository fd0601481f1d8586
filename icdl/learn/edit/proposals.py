"""A first template to go on from: one that gives what `--auto` finds, or the one that `learn` makes."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from icdl.auto.entities import auto_extraction, concepts
from icdl.extract.entities import Entity
from icdl.forms.source import Source
from icdl.learn.edit.clicks import Pointed
from icdl.learn.edit.editor import Editor
from icdl.learn.edit.host_models import HostModels
from icdl.learn.edit.previews import preview
from icdl.learn.links import next_page_tag
from icdl.learn.selectors.json_paths import descendants, json_options, json_sources
from icdl.learn.selectors.locators import form_of, locators
from icdl.learn.selectors.places import leaves_of, places_of
from icdl.learn.unaided.subjects import says
from icdl.learn.unaided.template import learn_unaided
from icdl.model.template import IcdlFile, Tag, ValueType
from icdl.records.names import unused
from pml.document import Document
from pml.errors import InputError

_PLACES_TRIED, _OPTIONS_TRIED = 3, 4


def _refuse_to_replace(editor: Editor) -> None:
    if editor.template.tags:
        raise InputError(f"'{editor.name}' has tags already; to propose another, let clicks go into a new template")


def _spells_out(regex: str | None, value: str) -> bool:
    """Whether the regex holds the value's own letters, as that of a code such as `akg-008`, so no other page fits."""
    return any(map(str.isalpha, value)) and form_of(value) in (regex or "")


def _candidates(document: Document, field: str, kind: ValueType, value: Any, many: bool) -> Iterator[dict[str, str]]:
    """The options of tags that may give the value. JSON-LD comes first, since it outlasts a redesign."""
    linked = (source.node for source in json_sources(document) if "json_ld" in source.options)
    stated = (node for top in linked for node in descendants(top) if node.text and says(document, node.text, value))
    for node in islice(stated, _PLACES_TRIED):
        found = sorted(json_options(document, node, field=field), key=lambda pair: pair[1])
        yield from (options for options, _ in found[:_OPTIONS_TRIED])
    leaves, places = leaves_of(document), places_of(document, value) if isinstance(value, str) else []
    shown = (node for node, text in zip(leaves.nodes, leaves.texts, strict=True) if says(document, text, value))
    for text in islice(shown, _PLACES_TRIED):
        yield from (way.options for way in Pointed(document, text).ways(field, kind, many))
    for place in places[:_PLACES_TRIED]:
        costs = locators(document, place, value, None, field, varied=False)
        general = (locator for locator in costs if not (kind == "text" and _spells_out(locator.regex, value)))
        yield from (locator.options() for locator in sorted(general, key=costs.__getitem__)[:_OPTIONS_TRIED])


def _tag_for(field: str, kind: ValueType, found: dict[Document, Entity]) -> Tag | None:
    """A tag that gives the field's value on every page that has one."""
    wanted = {page: own if isinstance(own, list) else [own] for page, e in found.items() if (own := e.get(field))}
    if not wanted:
        return None
    page, (first, *_) = next(iter(wanted.items()))
    many, currency = isinstance(found[page][field], list), first.get("currency") if isinstance(first, dict) else None
    for options in _candidates(page, field, kind, first, many):
        for extra in [{}, *[{"currency": currency}] * bool(currency)]:
            tag = Tag.from_data({"content": "x", "many": many, **options, **extra})
            with suppress(InputError):
                if all(preview(tag, kind, (), None, one).values == values for one, values in wanted.items()):
                    return tag
    return None


def propose_as_auto(editor: Editor) -> str:
    """Gives a note on what was made. A tag is taken only if it gives the very value that `--auto` does."""
    _refuse_to_replace(editor)
    found = {page: auto_extraction(page).entities[0] for page in [editor.document, *editor.placement.kin]}
    kind = found[editor.document]["@type"]
    found = {page: entity for page, entity in found.items() if entity["@type"] == kind}
    if kind in ("listing", "thread"):
        count = editor.add_discovered()
        editor.template.tags.extend(filter(None, [next_page_tag(list(found))]))
        return f"This is a {kind} of {count} records."
    concept, left_out = unused(kind, editor.files.concepts), list[str]()
    for name, field in concepts().ontology.fields(kind).items():
        value = found[editor.document].get(name)
        is_nested = isinstance(value, list) and bool(value) and isinstance(value[0], dict)
        if not is_nested and (tag := _tag_for(name, field.type, found)):
            editor.add_field(tag.changed(content=f"{concept}.{name}"), field.type, (), as_fallback=False)
        elif value:
            left_out.append(name)
    if not editor.template.tags:
        raise InputError("--auto finds nothing here that a tag can select; click the values instead")
    return f"This is a {kind}." + f" No tag gives its {', '.join(left_out)}; point at those." * bool(left_out)


def _adopt(editor: Editor, model: IcdlFile) -> None:
    """Take a file's one template, under other names for the concepts that the host has already."""
    from_file = HostModels([Source.of(model, "proposal")])
    for name in model.concepts.keys() & editor.files.concepts:
        from_file.rename_concept(name, unused(name, editor.files.concepts | from_file.concepts))
    editor.model.concepts.update(from_file.models["proposal"].concepts)
    editor.template.tags.extend(next(iter(from_file.templates.values())).tags)


def propose_as_learned(editor: Editor) -> str:
    _refuse_to_replace(editor)
    pages = [editor.document, *editor.placement.kin]
    learned = learn_unaided(pages, types=True)
    if learned.model is None:
        raise InputError("; ".join(problem.message for problem in learned.problems))
    _adopt(editor, learned.model)
    return "This is what varies between these pages." if len(pages) > 1 else "Open more such pages to learn from."
