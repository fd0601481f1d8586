"""What a result can be asked for: its formats, and the keys of its JSON."""

import re
from collections.abc import Iterable
from pathlib import PurePath
from typing import Any

from patterning.api import PANDOC_FORMATS
from pml.errors import InputError, Problem, expected
from registry.arguments import choice

BLOCKED = "blocked"
INCLUDES = ("text", "markdown", "front_matter", "iml", "pml", "pmlp", "nquads", "metadata", "embedded", "time")
DOCUMENT_FORMATS = ("text", "markdown", "html", "iml", "pml", "pmlp")
RDF_FORMATS = ("turtle", "ntriples", "nquads", "jsonld", "rdfxml")
FORMATS = ("json", "csv", *DOCUMENT_FORMATS, *RDF_FORMATS, "pandoc", *PANDOC_FORMATS)
_BY_ENDING = {"txt": "text", "md": "markdown", "ttl": "turtle", "nt": "ntriples", "nq": "nquads", "rdf": "rdfxml"}


def included(names: str | Iterable[str]) -> list[str]:
    """The keys to add to a result, from a list or from text such as `text,iml`."""
    keys = (names if isinstance(names, str) else ",".join(names)).replace(",", " ").lower().split()
    keys = ["front_matter" if key == "front-matter" else key for key in keys]  # as the flag is spelled
    for key in keys:
        if key not in INCLUDES:
            raise InputError(f"can't include '{key}'; {expected(key, INCLUDES)}")
    return keys


def check_included(keys: Iterable[str], to: str) -> None:
    """The time is a column of a table too."""
    if to not in ("json", "jsonl") and set(keys) - ({"time"} if to in ("csv", "parquet") else set()):
        raise InputError(f"--include adds keys to JSON, and the time to tables, so it can't go with --to {to}")


def checked_format(
    to: str, include: str | Iterable[str] = (), ontology: bool = False, front_matter: bool = False
) -> str:
    """The format's name, if the options go with it."""
    to = choice("--to", to, FORMATS)
    check_included(included(include), to)
    if ontology and to not in RDF_FORMATS:
        raise InputError(f"--ontology adds triples, so it needs one of --to {', '.join(RDF_FORMATS)}")
    if front_matter and to != "markdown":
        raise InputError("--front-matter goes before Markdown, so it needs --to markdown")
    return to


def format_by_name(file: PurePath) -> str | None:
    """The format that a file's ending suggests."""
    ending = file.suffix[1:].lower()
    return ending if ending in FORMATS else _BY_ENDING.get(ending)


def failure(url: str | None, cause: object, code: str = "bad-page") -> dict[str, Any]:
    """What stands for a result, as JSON, where a page couldn't be read at all. A password in its URL is left out."""
    problem, url = Problem("error", code, str(cause)), url and re.sub(r"(?<=://)[^/?#]*@", "", url, count=1)
    return {"url": url, "template": None, "entities": [], "links": [], "problems": [problem._asdict()]}
