"""A SPARQL query of a store."""

import os
from contextlib import closing
from pathlib import Path

from pml.limits import Limit
from registry.arguments import StrPath
from registry.export.answers import QueryAnswer
from registry.export.target import target_for
from registry.files import read_input
from registry.progress import Reporter

QUERY_BYTES = Limit(2**20)


def query(sparql: StrPath, store: StrPath | None, reporter: Reporter) -> QueryAnswer:
    """`sparql` is a query, or the path of a file that holds one."""
    if isinstance(sparql, os.PathLike):
        sparql = read_input(Path(sparql), QUERY_BYTES).decode("utf-8-sig", "replace")
    with closing(target_for(store, patience=0, reporter=reporter)) as target:
        return QueryAnswer(target.query(sparql), reporter.problems)
