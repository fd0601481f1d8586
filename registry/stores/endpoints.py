"""From the one address that a store's users know, to where it takes queries, updates and graphs."""

import re
from typing import NamedTuple

_REPOSITORY = re.compile(r"(.*/repositories/[^/]+)(?:/statements|/rdf-graphs/service)?")
_VIRTUOSO = re.compile(r"(.*)/sparql(?:-graph-crud(-auth)?|(-auth))")
_BLAZEGRAPH = re.compile(r".*/(?:blazegraph|bigdata)(?:/namespace/[^/]+)?")
_SERVICE = re.compile(r"(.*)/(query|sparql|update|store|data|statements|rdf-graphs/service)")
_AT_A_ROOT = ("/query", "/sparql", "/blazegraph/sparql", "/bigdata/sparql", "/")


class WritePath(NamedTuple):
    """Where pages go. Virtuoso takes an update only as a form, and in small parts."""

    path: str
    by_update: bool
    is_virtuoso: bool = False


def query_paths(given: str) -> list[str]:
    """Where queries may be answered, the likeliest first."""
    path = given.rstrip("/")
    if found := _REPOSITORY.fullmatch(path):
        return [found[1]]
    if found := _VIRTUOSO.fullmatch(path):
        return [f"{found[1]}/sparql{found[2] or found[3] or ''}"]
    if path.endswith("/sparql/gsp"):
        return [path.removesuffix("/gsp")]
    if _BLAZEGRAPH.fullmatch(path):
        return [f"{path}/sparql"]
    if not (found := _SERVICE.fullmatch(path)):
        return [f"{path}/query", f"{path}/sparql", given] if path else list(_AT_A_ROOT)
    if found[2] in ("query", "sparql"):
        return [given]
    if found[2] in ("statements", "rdf-graphs/service"):
        return [found[1] or "/"]
    # A dataset may itself be called `data` or `store`.
    return [f"{found[1]}/query", f"{found[1]}/sparql", f"{path}/query", found[1] or "/"]


def known_write_path(given: str, protocol: str | None) -> WritePath | None:
    """None where it depends on which server this is."""
    path, by_update = given.rstrip("/"), protocol == "update"
    if found := _REPOSITORY.fullmatch(path):  # a PUT to the repository itself would create one
        by_update = by_update if protocol else path.endswith("/statements")
        return WritePath(found[1] + ("/statements" if by_update else "/rdf-graphs/service"), by_update)
    if found := _VIRTUOSO.fullmatch(path):
        by_update = by_update if protocol else bool(found[3])
        stem = "/sparql" if by_update else "/sparql-graph-crud"
        return WritePath(found[1] + stem + (found[2] or found[3] or ""), by_update, True)
    if path.endswith("/sparql/gsp"):
        return WritePath(path.removesuffix("/gsp") if by_update else f"{path}/", by_update)
    if _BLAZEGRAPH.fullmatch(path):
        return WritePath(f"{path}/sparql", True)
    service = found[2] if (found := _SERVICE.fullmatch(path)) else None
    is_bare = not path or (given.endswith("/") and not service)
    if is_bare or service in ("query", "sparql") or (by_update and service not in ("update", "statements")):
        return None
    return WritePath(given, by_update if protocol else service in ("update", "statements"))


def write_path(given: str, protocol: str | None, query_path: str, product: str, has_user: bool) -> WritePath:
    """By where queries were answered, and the `product` that the answer's headers named."""
    base, _, service = query_path.rstrip("/").rpartition("/")
    by_update = protocol != "graph-store"
    if product == "virtuoso":
        by_update = by_update if protocol else not has_user and given.rstrip("/") == query_path.rstrip("/")
        return WritePath(
            base + ("/sparql" if by_update else "/sparql-graph-crud") + "-auth" * has_user, by_update, True
        )
    if product == "oxigraph" and protocol != "update" and service == "query":
        return WritePath(f"{base}/store", False)
    if product == "fuseki" and service in ("query", "sparql"):  # its `sparql` only answers queries
        return WritePath(base + ("/update" if protocol == "update" else "/data"), protocol == "update")
    if service == "query":  # as on Stardog, whose graphs go to the database itself
        return WritePath(f"{base}/update" if by_update else base or "/", by_update)
    if service == "sparql" and by_update:
        return WritePath(query_path, True)
    if service == "sparql" and not given.strip("/"):  # as on Neptune
        return WritePath(f"{query_path}/gsp/", False)
    return WritePath(given, protocol == "update")
