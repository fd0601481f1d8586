"""The values that a shell offers for a flag. They are only offers: the library says what is valid."""

from collections.abc import Collection

from registry.page.format_names import FORMATS, INCLUDES, RDF_FORMATS

_LISTING = ("text", "json")
_OF_A_BATCH = ("jsonl", "nquads", "csv", "parquet")
_FORMATS_BY_COMMAND = {
    "parse": FORMATS,
    "batch": _OF_A_BATCH,
    "crawl": (*_OF_A_BATCH, "records"),
    "refresh": ("text", "jsonl"),
    "query": ("table", "csv", "json", *RDF_FORMATS),
    "list": _LISTING,
    "show": ("source", "xml", "yaml", "rdfs", "owl", "shacl"),
    "lookup": _LISTING,
    "convert": ("xml", "yaml", "rdf"),
    "discover": ("table", "json", "jsonl", "csv"),
    "test": (*_LISTING, "junit"),
    "explain": _LISTING,
}
_VALUES_BY_FLAG = {"method": ("default", "stavies"), "protocol": ("graph-store", "update"), "split": ("chunk", "file")}


def offers(command: str, flag: str, typed: str) -> list[str]:
    values: Collection[str]
    if flag == "include":
        *before, _ = typed.split(",")
        values = [",".join([*before, key]) for key in INCLUDES if key not in before]
    else:
        values = _FORMATS_BY_COMMAND[command] if flag == "to" else _VALUES_BY_FLAG[flag]
    return [value for value in values if value.startswith(typed.lower())]
