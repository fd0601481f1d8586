"""A session's id that a site puts into its links under a name of its own."""

import re
from collections import Counter
from collections.abc import Collection, Container

from icdl.urls.page_url import PageUrl

TOKEN = re.compile(r"[^=]+=(?=[\w-]*\d)(?=[\w-]*[A-Za-z]|\d{10})[A-Za-z0-9]{10}[\w-]*", re.ASCII)
"""A parameter whose value looks random."""
_LEAST_LINKS = 3


def session_parameters(start: PageUrl, links: Collection[PageUrl]) -> set[str]:
    """The names under which a start page hands one token, which it wasn't given itself, to most of its host's links."""
    own = {link for link in links if link.host == start.host}
    counts = Counter(pair for link in own for pair in set(link.query.split("&")))
    values = Counter(pair.partition("=")[0] for pair in counts)
    common = (pair for pair, count in counts.items() if count >= _LEAST_LINKS and 2 * count > len(own))
    tokens = (pair.partition("=") for pair in common if TOKEN.fullmatch(pair))
    return {name for name, _, value in tokens if values[name] == 1 and value not in start.iri}


def without_parameters(url: str, names: Container[str]) -> str:
    path, _, query = url.partition("?")
    kept = "&".join(pair for pair in query.split("&") if pair.partition("=")[0] not in names)
    return f"{path}?{kept}" if kept else path
