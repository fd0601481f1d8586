"""The changes to a template, in its XML text."""

import re

from icdl.forms.names import ATTRIBUTES, EXTENSIONS, KINDS
from icdl.forms.patching.steps import EntryPlace, Options, options_of
from icdl.forms.patching.xml_text import Tagged, XmlText
from icdl.forms.writers import to_xml
from icdl.model.template import Has, IcdlFile


def _concept(text: XmlText, name: str) -> Tagged:
    return next(found for ontology in text.root.named("ontology") for found in ontology.named("concept", name=name))


def _field(text: XmlText, concept: str, name: str) -> Tagged:
    return next(_concept(text, concept).named("has", object=name))


def _template(text: XmlText, name: str) -> Tagged:
    return next(text.root.named("template", name=name))


def _url(text: XmlText, template: str, pattern: str) -> tuple[Tagged, Tagged]:
    lists = text.root.named("urls", template=template)
    return next((urls, url) for urls in lists for url in urls.named("url", url=pattern))


def _entry(text: XmlText, template: str, positions: tuple[int, ...]) -> Tagged:
    element = _template(text, template)
    for position in positions:
        element = list(element.named(*KINDS))[position]
    return element


class XmlPatcher:
    """What is new is copied from the wanted file, as icdl writes that."""

    def __init__(self, text: str, wanted: IcdlFile) -> None:
        self._own, self._fresh = XmlText(text), XmlText(to_xml(wanted))

    @property
    def text(self) -> str:
        changed = XmlText(text := self._own.text)
        if re.search(r"[\s<]x:", text) and not changed.root.get("xmlns:x"):
            changed.set(changed.root, "xmlns:x", EXTENSIONS)
        return changed.text

    def _add_part(self, fresh: Tagged, *after: str) -> None:
        """A child of the root, after the last that has one of these names."""
        earlier = list(self._own.root.named(*after))
        self._own.insert(self._own.root, self._fresh.markup(fresh), earlier[-1] if earlier else None)

    def add_concept(self, name: str) -> None:
        concept, fresh = _concept(self._fresh, name), next(self._fresh.root.named("ontology"))
        if ontology := next(self._own.root.named("ontology"), None):
            self._own.append(ontology, self._fresh.markup(concept))
        else:
            self._add_part(fresh)

    def rename_concept(self, old: str, new: str) -> None:
        self._own.set(_concept(self._own, old), "name", new)

    def remove_concept(self, name: str) -> None:
        self._own.remove(_concept(self._own, name))

    def add_field(self, concept: str, name: str) -> None:
        self._own.append(_concept(self._own, concept), self._fresh.markup(_field(self._fresh, concept, name)))

    def rename_field(self, concept: str, old: str, new: str) -> None:
        self._own.set(_field(self._own, concept, old), "object", new)

    def change_field(self, concept: str, name: str, old: Has, new: Has) -> None:
        own, fresh = _field(self._own, concept, name), _field(self._fresh, concept, name)
        self._copy_attributes(own, fresh, options_of(old), options_of(new))

    def remove_field(self, concept: str, name: str) -> None:
        self._own.remove(_field(self._own, concept, name))

    def add_template(self, name: str) -> None:
        self._add_part(_template(self._fresh, name), "ontology", "template")

    def remove_template(self, name: str) -> None:
        self._own.remove(_template(self._own, name))

    def add_url(self, template: str, pattern: str) -> None:
        fresh, url = _url(self._fresh, template, pattern)
        if urls := next(self._own.root.named("urls", template=template), None):
            self._own.append(urls, self._fresh.markup(url))
        else:
            self._add_part(fresh, "ontology", "template", "urls")

    def change_url(self, template: str, old: str, new: str | None) -> None:
        urls, url = _url(self._own, template, old)
        if new is None:
            self._own.remove(url if len(urls.children) > 1 else urls)
        else:
            self._own.set(url, "url", new)

    def insert_entry(self, place: EntryPlace) -> None:
        *outer, position = place.positions
        parent = _entry(self._own, place.template, tuple(outer))
        entries, markup = list(parent.named(*KINDS)), self._fresh.markup(_entry(self._fresh, *place))
        if entries:
            self._own.insert(parent, markup, entries[position - 1] if position else None)
        else:
            self._own.append(parent, markup)

    def remove_entry(self, place: EntryPlace) -> None:
        self._own.remove(_entry(self._own, *place))

    def change_entry(self, place: EntryPlace, old: Options, new: Options) -> None:
        self._copy_attributes(_entry(self._own, *place), _entry(self._fresh, *place), old, new)

    def _copy_attributes(self, own: Tagged, fresh: Tagged, old: Options, new: Options) -> None:
        for attribute, key in ATTRIBUTES[fresh.name.removeprefix("x:")].items():
            if old.get(key) != new.get(key):
                self._own.set(own, attribute, fresh.get(attribute))
