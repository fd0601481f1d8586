"""The difference between two models of a file, as small steps that a form's text can take."""

from collections.abc import Callable, Iterator, Mapping
from difflib import SequenceMatcher
from operator import methodcaller
from typing import Any, NamedTuple, Protocol, TypeAlias

from icdl.model.base import ModelPart
from icdl.model.template import Concept, Group, Has, IcdlFile, Tag

Options: TypeAlias = dict[str, Any]


class EntryPlace(NamedTuple):
    """An entry's position among the template's tags, and then among those of each group that it stands in."""

    template: str
    positions: tuple[int, ...]


class Patcher(Protocol):
    """A form's text, which takes one step."""

    @property
    def text(self) -> str: ...
    def change_crawl(self, old: Options, new: Options) -> None: ...
    def add_concept(self, name: str) -> None: ...
    def rename_concept(self, old: str, new: str) -> None: ...
    def remove_concept(self, name: str) -> None: ...
    def add_field(self, concept: str, name: str) -> None: ...
    def rename_field(self, concept: str, old: str, new: str) -> None: ...
    def change_field(self, concept: str, name: str, old: Has, new: Has) -> None: ...
    def remove_field(self, concept: str, name: str) -> None: ...
    def add_template(self, name: str) -> None: ...
    def remove_template(self, name: str) -> None: ...
    def add_url(self, template: str, pattern: str) -> None: ...
    def change_url(self, template: str, old: str, new: str | None) -> None: ...
    def insert_entry(self, place: EntryPlace) -> None: ...
    def change_entry(self, place: EntryPlace, old: Options, new: Options) -> None: ...
    def remove_entry(self, place: EntryPlace) -> None: ...


PatchStep: TypeAlias = Callable[[Patcher], None]


def options_of(part: ModelPart) -> Options:
    """What it says itself, without what stands in it."""
    return part.to_data("tags")


def steps(old: IcdlFile, new: IcdlFile) -> Iterator[PatchStep]:
    """Each step is one from `old`. So only the first can be taken, and then the text must be read again."""
    if old.crawl != new.crawl:
        yield methodcaller("change_crawl", *(side.crawl.to_data() if side.crawl else {} for side in (old, new)))
    yield from _named("concept", old.concepts, new.concepts)
    for name, concept in new.concepts.items():
        yield from _fields(name, old.concepts[name], concept)
    yield from (methodcaller("add_template", name) for name in new.templates if name not in old.templates)
    for name in old.urls | new.urls:
        yield from _urls(name, _patterns(old, name), _patterns(new, name))
    yield from (methodcaller("remove_template", name) for name in old.templates if name not in new.templates)
    for name, template in new.templates.items():
        yield from _entries(EntryPlace(name, ()), old.templates[name].tags, template.tags)


def _named(kind: str, old: Mapping[str, object], new: Mapping[str, object], *within: str) -> Iterator[PatchStep]:
    gone, added = [name for name in old if name not in new], [name for name in new if name not in old]
    for before, after in zip(old, new, strict=False):
        if before in gone and after in added and (within or old[before] == new[after]):
            yield methodcaller(f"rename_{kind}", *within, before, after)
    yield from (methodcaller(f"add_{kind}", *within, name) for name in added)
    yield from (methodcaller(f"remove_{kind}", *within, name) for name in gone)


def _fields(concept: str, old: Concept, new: Concept) -> Iterator[PatchStep]:
    yield from _named("field", old.has, new.has, concept)
    for name, has in new.has.items():
        if has != old.has[name]:
            yield methodcaller("change_field", concept, name, old.has[name], has)


def _patterns(model: IcdlFile, template: str) -> list[str]:
    return [url.pattern for urls in model.urls.get(template, {}).values() for url in urls]


def _urls(template: str, old: list[str], new: list[str]) -> Iterator[PatchStep]:
    added = [pattern for pattern in new if pattern not in old]
    for pattern in (pattern for pattern in old if pattern not in new):
        yield methodcaller("change_url", template, pattern, added[0] if added else None)
    yield from (methodcaller("add_url", template, pattern) for pattern in added)


def _entries(outer: EntryPlace, old: list[Tag | Group], new: list[Tag | Group]) -> Iterator[PatchStep]:
    old_keys, new_keys = ([f"{entry.kind} {options_of(entry)}" for entry in side] for side in (old, new))
    for change, start, end, _, new_end in SequenceMatcher(None, old_keys, new_keys, autojunk=False).get_opcodes():
        place = outer._replace(positions=(*outer.positions, start))
        if change == "equal":
            for position in range(start, end):
                if isinstance(before := old[position], Group) and isinstance(after := new[position], Group):
                    inner = outer._replace(positions=(*outer.positions, position))
                    yield from _entries(inner, before.tags, after.tags)
        elif change == "replace" and _is_same_entry(old[start], new[start], end == new_end):
            yield methodcaller("change_entry", place, options_of(old[start]), options_of(new[start]))
        else:
            yield methodcaller("insert_entry" if new_end > end else "remove_entry", place)


def _is_same_entry(old: Tag | Group, new: Tag | Group, are_as_many: bool) -> bool:
    if isinstance(old, Tag) and isinstance(new, Tag):
        return old.content == new.content or (are_as_many and bool(old.content and new.content))
    return old.kind == new.kind
