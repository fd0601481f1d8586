"""What a result can be asked for: its formats, and the keys of its JSON."""

import re
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, get_args

from pml.errors import InputError, Problem, expected
from registry.arguments import choice

BLOCKED = "blocked"
CHUNK_SIZE = 2000
Include: TypeAlias = Literal[
    "text", "markdown", "front_matter", "chunks", "iml", "pml", "pmlp", "nquads", "metadata", "embedded", "time"
]
Includes: TypeAlias = Include | Iterable[Include]
DocumentFormat: TypeAlias = Literal["text", "markdown", "html", "iml", "pml", "pmlp"]
RdfFormat: TypeAlias = Literal["turtle", "ntriples", "nquads", "jsonld", "rdfxml"]
ResultFormat: TypeAlias = Literal[
    "json", "csv", DocumentFormat, RdfFormat, "pandoc", "docx", "odt", "latex", "mediawiki", "pdf"
]
BatchFormat: TypeAlias = Literal["jsonl", "nquads", "csv", "parquet", "markdown"]
CrawlFormat: TypeAlias = Literal[BatchFormat, "records"]
AnswerFormat: TypeAlias = Literal["table", "csv", "json", RdfFormat]
INCLUDES: tuple[Include, ...] = get_args(Include)
# Keys that a run adds for its own use, and that no user sees: a page's Markdown file, and what `--unique` compares.
FILE, SKETCH = "_file", "_sketch"
TEXT_KEYS = ("text", "markdown", "chunks", "iml", FILE, SKETCH)
DOCUMENT_FORMATS: tuple[DocumentFormat, ...] = get_args(DocumentFormat)
RDF_FORMATS: tuple[RdfFormat, ...] = get_args(RdfFormat)
FORMATS: tuple[ResultFormat, ...] = get_args(ResultFormat)


def included(names: str | Iterable[str], chunk_size: int | None = None) -> list[str]:
    """The keys to add to a result, from a list or from text such as `text,iml`. Chunks are written `chunks:SIZE`."""
    keys = (names if isinstance(names, str) else ",".join(names)).replace(",", " ").lower().split()
    keys = ["front_matter" if key == "front-matter" else key for key in keys]  # as the flag is spelled
    for key in keys:
        if key not in INCLUDES and not re.fullmatch(r"chunks:[1-9][0-9]{0,17}", key):
            raise InputError(f"can't include '{key}'; {expected(key, INCLUDES)}")
    if chunk_size is not None and "chunks" not in keys:
        raise InputError("--chunk-size is the size of chunks, so it needs --include chunks")
    if chunk_size is not None and (type(chunk_size) is not int or chunk_size < 1):
        raise InputError(f"chunk_size={chunk_size!r}: expected a number of characters, 1 or more")
    return [f"chunks:{chunk_size or CHUNK_SIZE}" if key == "chunks" else key for key in keys]


def run_keys(include: str | Iterable[str], chunk_size: int | None, unique: bool) -> list[str]:
    """What a batch or a crawl asks of each page."""
    return included(include, chunk_size) + [SKETCH] * unique


def split_key(key: str) -> tuple[str, tuple[int, ...]]:
    """An included key's name in the result, and the arguments of its form."""
    name, _, size = key.partition(":")
    return name, (int(size),) if size else ()


def check_unique(keys: Iterable[str], to: str) -> None:
    if SKETCH in keys and to not in ("jsonl", "markdown"):
        raise InputError(f"--unique leaves out texts, and --to {to} has none; it goes with jsonl and markdown")


def check_included(keys: Iterable[str], to: str) -> None:
    """The time is a column of a table too."""
    check_unique(keys := set(keys), to)
    if to not in ("json", "jsonl") and keys - {SKETCH} - ({"time"} if to in ("csv", "parquet") else set()):
        raise InputError(f"--include adds keys to JSON, and the time to tables, so it can't go with --to {to}")


def checked_format(
    to: str, include: str | Iterable[str] = (), ontology: bool = False, front_matter: bool = False
) -> ResultFormat:
    """The format's name, if the options go with it."""
    to = choice("--to", to, FORMATS)
    check_included(included(include), to)
    if ontology and to not in RDF_FORMATS:
        raise InputError(f"--ontology adds triples, so it needs one of --to {', '.join(RDF_FORMATS)}")
    if front_matter and to != "markdown":
        raise InputError("--front-matter goes before Markdown, so it needs --to markdown")
    return to


def failure(url: str | None, cause: object, code: str = "bad-page") -> dict[str, Any]:
    """What stands for a result, as JSON, where a page couldn't be read at all. A password in its URL is left out."""
    problem, url = Problem("error", code, str(cause)), url and re.sub(r"(?<=://)[^/?#]*@", "", url, count=1)
    return {"url": url, "template": None, "entities": [], "links": [], "problems": [problem._asdict()]}
