"""Reading a file past its mistakes, so that one check finds those in the rest of it too."""

from functools import cached_property
from typing import Any

from icdl.forms.names import Data
from icdl.forms.source import Source, TemplateError
from icdl.model.base import ModelPart, PartError
from icdl.model.crawl import CrawlKey
from icdl.model.template import Group, Has, IcdlFile, Tag, Template
from pml.errors import Problem


class SalvagedSource(Source):
    """A file in which each faulty part has a harmless stand-in. It is for checking, and must never run.

    `mistakes` are those of the parts that were replaced. Where the concepts are in doubt, every tag would seem wrong,
    so `model` raises a TemplateError with no further problems.
    """

    def _take_mistakes(self, mistakes: list[Problem], faulty_lines: set[int]) -> None:
        if "host" not in self.data:
            raise TemplateError(mistakes)
        self.mistakes, self._faulty_lines = mistakes, faulty_lines
        self._faulty_fields = set[str]()
        concepts = {name: self._concept(concept) for name, concept in self.data["concepts"].items()}
        templates = {name: self._template(template) for name, template in self.data["templates"].items()}
        self._sound = self.data | {"concepts": concepts, "templates": templates}
        if "crawl" in self.data and not self._is_sound(CrawlKey, self.data["crawl"]):
            del self._sound["crawl"]
        self._is_usable = not any(part.get("line") in faulty_lines for part in (self.data, *concepts.values()))

    @cached_property
    def model(self) -> IcdlFile:
        if not self.mistakes:
            return super().model
        if not self._is_usable:
            raise TemplateError([])
        return self._built(self._sound)

    def _is_sound(self, kind: type[ModelPart], data: Data) -> bool:
        if data.get("line") in self._faulty_lines:  # it lacks a key, so whatever else is wrong may follow from that
            return False
        try:
            kind.from_data(data)
        except PartError as error:
            self.mistakes += self._problems(error, data.get("line"))
            return False
        return True

    def _concept(self, concept: Data) -> Data:
        fields = concept.get("has", {})
        faulty = {name for name, field in fields.items() if not self._is_sound(Has, field)}
        self._faulty_fields |= faulty
        return concept | {"has": {name: {} if name in faulty else field for name, field in fields.items()}}

    def _template(self, template: Data) -> Data:
        options: Data = template | {"tags": []}
        kept = options if self._is_sound(Template, options) else _only(template, "line")
        return kept | {"tags": self._entries(template.get("tags", []))}

    def _entries(self, entries: Any) -> Any:
        if not isinstance(entries, list) or not all(isinstance(one, dict) and "kind" in one for one in entries):
            return entries  # the RDF form can hold any shape, which the model then refuses
        kept = []
        for entry in entries:
            stand_in = _only(entry, "line", "kind", "content") | {"css": "*"}
            if entry["kind"] != "tag":
                group = entry if self._is_sound(Group, entry | {"tags": []}) else stand_in
                kept.append(group | {"tags": self._entries(entry.get("tags", []))})
            elif self._is_sound(Tag, entry) and str(entry.get("content")).rpartition(".")[2] not in self._faulty_fields:
                kept.append(entry)
            elif entry.get("content"):
                kept.append(stand_in)
        return kept


def _only(data: Data, *keys: str) -> Data:
    return {key: data[key] for key in keys if key in data}
