"""What a page gave, as programs see it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar, cast

from pml.errors import InputError, Problem
from registry.catalog.catalog import Catalog
from registry.catalog.lookup import Match
from registry.page.format_names import (
    FILE,
    INCLUDES,
    RDF_FORMATS,
    Includes,
    RdfFormat,
    ResultFormat,
    checked_format,
    included,
    split_key,
)
from registry.page.tables import for_tables, lineages, site_of

if TYPE_CHECKING:
    import rdflib
    from pydantic import BaseModel

_M = TypeVar("_M", bound="BaseModel")


class Result(ABC):
    """Each form is worked out when it is first asked for."""

    def __init__(self, core: dict[str, Any], match: Match | None) -> None:
        self.url: str = core["url"]
        self.template: str | None = core["template"]
        self.entities: list[dict[str, Any]] = core["entities"]
        self.links: list[dict[str, str]] = core["links"]
        self.match = match

    def __repr__(self) -> str:
        return f"<Result {self.url} template={self.template!r} entities={len(self.entities)}>"

    @abstractmethod
    def _form(self, name: str, *arguments: object) -> Any: ...

    @property
    @abstractmethod
    def problems(self) -> list[Problem]:
        """Those of the template, and of the forms that have been asked for so far."""

    @property
    def ok(self) -> bool:
        """Whether no problem is an error."""
        return all(problem.level != "error" for problem in self.problems)

    def items(self, model: type[_M], concept: str | None = None) -> list[_M]:
        """The entities of a concept, nested ones too, as instances of a pydantic model that is named after it."""
        from registry.page.items import ItemReader

        return ItemReader(model, concept).of_page(self)

    def lineages(self) -> dict[str, list[str]]:
        """Each concept of the page's host, with itself and those that it inherits from."""
        return cast("dict[str, list[str]]", self._form("lineages"))

    def to_dict(self, include: Includes = (), *, chunk_size: int | None = None) -> dict[str, Any]:
        """The result as JSON values. A page with no template, or a lenient one, always has its metadata and text."""
        return cast("dict[str, Any]", self._form("dict", included(include, chunk_size)))

    def text(self) -> str:
        return str(self._form("text"))

    def markdown(self, *, front_matter: bool = False) -> str:
        """The main content under its headline. `front_matter` puts the metadata and URL before it, as YAML."""
        text = str(self._form("markdown"))
        return str(self._form("front_matter")) + text if front_matter else text

    def chunks(self, size: int | None = None) -> list[dict[str, Any]]:
        """The Markdown in pieces of up to `size` characters, each with its section's `url` and `headings`."""
        return cast("list[dict[str, Any]]", self._form("chunks", *split_key(included("chunks", size)[0])[1]))

    def html(self) -> str:
        """The main content as a clean page of its own."""
        return str(self._form("html"))

    def iml(self) -> str:
        return str(self._form("iml"))

    def pml(self) -> str:
        return str(self._form("pml"))

    def pmlp(self) -> str:
        return str(self._form("pmlp"))

    def csv(self) -> str:
        """A row for each entity."""
        return self._csv(())

    def _csv(self, keys: Iterable[str]) -> str:
        from registry.page.tables import rows, to_csv

        return to_csv(rows(self._form("table", keys)))

    def metadata(self) -> dict[str, str | None]:
        """What the page says of itself, such as its title, author and date."""
        return cast("dict[str, str | None]", self._form("metadata"))

    def embedded(self) -> dict[str, Any]:
        """The page's own JSON-LD, microdata, RDFa and Open Graph."""
        return cast("dict[str, Any]", self._form("embedded"))

    def rdf(self, syntax: RdfFormat = "turtle", *, ontology: bool = False) -> str:
        """The page's graph as turtle, ntriples, nquads, jsonld or rdfxml. `ontology` adds the concepts as RDFS."""
        return str(self._form("rdf", syntax, ontology))

    def graph(self, *, ontology: bool = False) -> "rdflib.Graph":
        """The page's graph for rdflib, named by the page's URL."""
        return cast("rdflib.Graph", self._form("graph", ontology))

    def convert(
        self,
        to: ResultFormat,
        *,
        include: Includes = (),
        ontology: bool = False,
        front_matter: bool = False,
        chunk_size: int | None = None,
    ) -> str | bytes:
        """The result in any format that `icdl parse --to` takes. Those that pandoc writes are bytes."""
        to = checked_format(to, keys := included(include, chunk_size), ontology, front_matter)
        if to == "markdown":
            return self.markdown(front_matter=front_matter)
        if to == "json":
            return json.dumps(self._form("dict", keys), ensure_ascii=False, indent=2)
        if to in RDF_FORMATS:
            return str(self._form("rdf", to, ontology))
        return self._csv(keys) if to == "csv" else cast("str | bytes", self._form(to))


class StoredResult(Result):
    """A result of a batch or a crawl. Its page is gone, so it has only the forms that the run included."""

    def __init__(self, data: dict[str, Any], catalog: Catalog, match: Match | None = None) -> None:
        super().__init__(data, match)
        self._data, self._catalog = {key: value for key, value in data.items() if key != FILE}, catalog

    @property
    def problems(self) -> list[Problem]:
        return [Problem(**problem) for problem in self._data["problems"]]

    def chunks(self, size: int | None = None) -> list[dict[str, Any]]:
        if size is not None:
            raise InputError(f"{self.url}: this result's chunks are made already; give chunk_size={size} to the run")
        return super().chunks()

    def _form(self, name: str, *arguments: Any) -> Any:
        if name == "dict":
            return self._data | {key: self._form(key) for key, _ in map(split_key, arguments[0])}
        if name == "lineages":
            return lineages(site_of(self._data, self._catalog))
        if name == "table":
            return for_tables(self._form("dict", *arguments), self._catalog)
        name = "nquads" if (name, *arguments) == ("rdf", "nquads", False) else name
        if self._data.get(name) is not None or (name == "time" and name in self._data):
            return self._data[name]
        if name == "front_matter" and self._data.get("metadata"):
            from patterning.api import front_matter

            return front_matter({**self._data["metadata"], "url": self.url})
        if errors := [problem.message for problem in self.problems if problem.level == "error"]:
            raise InputError(f"this result has no {name}: {errors[0]}")
        if first := self._data.get("continues"):
            raise InputError(f"{self.url}: its {name} is a part of that of {first}")
        if original := self._data.get("duplicate_of"):
            raise InputError(f"{self.url}: its {name} was left out, since it repeats that of {original}")
        advice = f"give include='{name}' to the run" if name in INCLUDES else "Registry.parse gives every form"
        raise InputError(f"{self.url}: this result has no {name}; {advice}")
