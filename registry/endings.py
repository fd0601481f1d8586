"""The format that a file's name stands for. Every flag that names something to write asks here."""

from collections.abc import Collection
from pathlib import Path

from pml.errors import InputError
from registry.arguments import StrPath

_OWN_NAMES = """
    json jsonl csv tsv parquet arrow feather avro orc xls xlsx ods sqlite duckdb sql warc wacz
    text markdown html xml iml pml pmlp yaml toml docx doc odt rtf epub latex mediawiki pdf
    turtle ntriples nquads jsonld rdfxml trig n3 hdt zip tar gzip bzip2 xz zstd 7z
"""
_FORMATS = {name: name for name in _OWN_NAMES.split()} | {
    "ndjson": "jsonl",
    "jl": "jsonl",
    "pq": "parquet",
    "sqlite3": "sqlite",
    "db": "sqlite",
    "ddb": "duckdb",
    "txt": "text",
    "md": "markdown",
    "htm": "html",
    "xhtml": "html",
    "icdl": "xml",
    "yml": "yaml",
    "tex": "latex",
    "wiki": "mediawiki",
    "ttl": "turtle",
    "nt": "ntriples",
    "nq": "nquads",
    "rdf": "rdfxml",
    "owl": "rdfxml",
    "tgz": "tar",
    "gz": "gzip",
    "bz2": "bzip2",
    "zst": "zstd",
}
# These names are general enough for the formats beside them, where --to asks for one.
_WIDER = {
    "json": ("jsonl", "records"),
    "xml": ("iml", "pml", "pmlp", "rdfxml", "html"),
}
_BINARY = ("parquet", "sqlite", "warc", "docx", "odt", "pdf")
_ADVICE = {
    "sqlite": "crawl and batch write SQLite with --db",
    "duckdb": "DuckDB reads what crawl and batch write with --db or --to parquet",
    "json": "for JSON Lines, end the name in .jsonl",
}


def named_format(path: StrPath) -> str | None:
    """None for a name that stands for no format, and for a folder that is there."""
    name = Path(path).name.lower().replace(".warc.gz", ".warc")
    return None if Path(path).is_dir() else _FORMATS.get(Path(name).suffix[1:])


def format_for(flag: str, path: StrPath | None, formats: Collection[str], default: str, to: str | None = None) -> str:
    """`to`, or else the one of `formats` that the name stands for, or else `default`. Another format is refused."""
    named, chosen = named_format(path) if path else None, to or default
    if named in formats:
        return to or named or default
    if named is None or (named == "text" and chosen not in _BINARY) or (to and to in _WIDER.get(named, ())):
        return chosen
    advice = _ADVICE.get(named, "") if named != "json" or "jsonl" in formats else ""
    cause = f"the name stands for {named}, and this writes {', '.join(formats)}"
    raise InputError(f"{flag} {path}: {cause}; {advice or 'give it another name'}")


def check_name(flag: str, path: StrPath | None, *formats: str) -> None:
    """For a flag that has no choice of format."""
    format_for(flag, path, formats, formats[0])


def check_new_name(flag: str, path: StrPath | None, *formats: str) -> None:
    """For a database. One that is there is opened, whatever its name."""
    if path and not Path(path).exists():
        check_name(flag, path, *formats)


def check_template_name(path: StrPath) -> None:
    """A name that suggests a page or records is a slip, which could cost that file."""
    if str(path) == "-" or named_format(path) not in (None, "yaml", "xml", "text"):
        raise InputError(f"-o {path}: this writes a template, such as shop.yaml; records go to standard output")
