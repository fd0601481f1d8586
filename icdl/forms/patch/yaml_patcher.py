"""The changes to a template, in its YAML text."""

from typing import NamedTuple

from yaml import MappingNode, ScalarNode

from icdl.forms.names import ATTRIBUTES, KINDS, selector_key
from icdl.forms.patch.steps import EntryPlace, Options, options_of
from icdl.forms.patch.yaml_text import YamlPath, YamlText, node_of, pair, scalar
from icdl.forms.writers import to_yaml
from icdl.model.template import Has, IcdlFile

_TAG_KEYS = {*ATTRIBUTES["html_tag"].values(), "map"}


class _Spelled(NamedTuple):
    """An entry's item in its list, and the key that its options stand under. A tag written in full has none."""

    item: YamlPath
    key: str | None

    @property
    def options(self) -> YamlPath:
        return (*self.item, self.key) if self.key else self.item


def _entries(text: YamlText, tags: YamlPath) -> list[_Spelled]:
    found = list[_Spelled]()
    for item in text.items(tags):
        keys = text.keys(item)
        if kind := next((kind for kind in KINDS.values() if kind in keys), None):
            found.append(_Spelled(item, kind))
        else:
            found += [_Spelled(item, None)] if _TAG_KEYS.intersection(keys) else [_Spelled(item, key) for key in keys]
    return found


def _list_of(text: YamlText, place: EntryPlace) -> YamlPath:
    tags: YamlPath = ("templates", place.template, "tags")
    for position in place.positions[:-1]:
        tags = (*_entries(text, tags)[position].item, "tags")
    return tags


def _entry(text: YamlText, place: EntryPlace) -> _Spelled:
    return _entries(text, _list_of(text, place))[place.positions[-1]]


class YamlPatcher:
    """What is new is copied from the wanted file, as icdl writes that."""

    def __init__(self, text: str, wanted: IcdlFile) -> None:
        self._own, self._fresh = YamlText(text), YamlText(to_yaml(wanted))

    @property
    def text(self) -> str:
        return self._own.text

    def _copy(self, *path: str) -> None:
        self._own.put(path, self._fresh[path])

    def change_crawl(self, old: Options, new: Options) -> None:
        key = next(key for key in new | old if old.get(key) != new.get(key))
        if not new:
            self._own.remove(("crawl",))
        elif not self._own.keys(("crawl",)):
            self._copy("crawl")
        elif key in new:
            self._copy("crawl", key)
        else:
            self._own.remove(("crawl", key))

    def add_concept(self, name: str) -> None:
        self._copy("concepts", name)

    def rename_concept(self, old: str, new: str) -> None:
        self._own.rename(("concepts", old), new)

    def remove_concept(self, name: str) -> None:
        self._own.remove(("concepts", name))

    def _field(self, concept: str, name: str) -> YamlPath:
        """Its type's place, or its own where a list only names it."""
        for item in self._own.items(("concepts", concept, "has")):
            if name in self._own.keys(item):
                return (*item, name)
            if self._own[item].value == name:
                return item
        raise LookupError(name)

    def add_field(self, concept: str, name: str) -> None:
        has = ("concepts", concept, "has")
        if (node := self._own.get(has)) is None or not node.value:
            self._own.put(has, pair(name, self._fresh[(*has, name)], flow=True))
        elif isinstance(node, MappingNode):
            self._copy(*has, name)
        else:
            self._own.insert(has, len(self._own.items(has)), pair(name, self._fresh[(*has, name)], flow=True))

    def rename_field(self, concept: str, old: str, new: str) -> None:
        if old in self._own.keys((path := self._field(concept, old))[:-1]):
            self._own.rename(path, new)
        else:
            self._own.replace(path, scalar(new))

    def change_field(self, concept: str, name: str, old: Has, new: Has) -> None:
        path, fresh = self._field(concept, name), self._fresh["concepts", concept, "has", name]
        if isinstance(self._own[path], MappingNode):
            self._set(path, options_of(old), options_of(new))
        else:
            self._own.replace(path, fresh if name in self._own.keys(path[:-1]) else pair(name, fresh, flow=True))

    def remove_field(self, concept: str, name: str) -> None:
        self._own.remove(self._field(concept, name))

    def add_template(self, name: str) -> None:
        self._copy("templates", name)

    def remove_template(self, name: str) -> None:
        self._own.remove(("templates", name))

    def _url_lists(self, template: str) -> list[YamlPath]:
        lists = list[YamlPath]()
        for urls in (("urls", template), ("templates", template, "urls")):
            lists += [(*urls, group) for group in self._own.keys(urls)] or [urls]
        return lists

    def add_url(self, template: str, pattern: str) -> None:
        if urls := next((urls for urls in self._url_lists(template) if self._own.items(urls)), None):
            self._own.insert(urls, len(self._own.items(urls)), scalar(pattern))
        else:
            self._own.put(("templates", template, "urls"), scalar(pattern))

    def change_url(self, template: str, old: str, new: str | None) -> None:
        urls = (url for urls in self._url_lists(template) for url in self._own.items(urls))
        path = next(url for url in urls if self._own[url].value == old)
        if new is None:
            self._own.remove(path)
        else:
            self._own.replace(path, scalar(new))

    def insert_entry(self, place: EntryPlace) -> None:
        tags, position = _list_of(self._own, place), place.positions[-1]
        if self._own.get(tags):
            self._own.make_list(tags)
        for item, key in _entries(self._own, tags)[position : position + 1]:
            if key and key not in KINDS.values():  # one item may hold several tags
                self._own.split(item, key)
        before = _entries(self._own, tags)[:position]
        at = int(before[-1].item[-1]) + 1 if before else 0
        self._own.insert(tags, at, self._fresh[_entry(self._fresh, place).item])

    def remove_entry(self, place: EntryPlace) -> None:
        entry = _entry(self._own, place)
        shares_item = entry.key not in (None, *KINDS.values()) and len(self._own.keys(entry.item)) > 1
        self._own.remove(entry.options if shares_item else entry.item)

    def change_entry(self, place: EntryPlace, old: Options, new: Options) -> None:
        entry = _entry(self._own, place)
        if entry.key and (content := new.get("content")) != old.get("content"):
            self._own.rename(entry.options, str(content))
        elif isinstance(self._own[entry.options], ScalarNode):
            options = {key: value for key, value in new.items() if key != "content"}
            (key, value), *others = options.items()
            self._own.replace(entry.options, node_of(options if others or key != selector_key(value) else value))
        else:
            self._set(entry.options, old, new)

    def _set(self, path: YamlPath, old: Options, new: Options) -> None:
        gone = [key for key in old if key not in new]
        for key in (key for key in new if new[key] != old.get(key)):
            if key not in old and gone:  # so that an XPath stands where the CSS selector stood
                self._own.rename((*path, gone.pop(0)), key)
            self._own.put((*path, key), node_of(new[key]))
        for key in gone:
            self._own.remove((*path, key))
