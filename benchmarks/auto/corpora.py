"""The labelled pages, and the third of their sites that is set aside."""

import json
from hashlib import sha256
from urllib.parse import urlsplit

from icdl.urls.page_url import page_url
from pml.document import read_html


def site_of(case):
    host = (urlsplit(case["url"]).hostname or "").removeprefix("www.")
    return case.get("site", case["id"]) if host.endswith("example") else host


def part_of(case, parts, salt=""):
    """One of so many parts. All the pages of a site are in the same one."""
    return sha256((salt + site_of(case)).encode()).digest()[0] % parts


def is_set_aside(case):
    return part_of(case, 3) == 0


def cases(corpora, name):
    lines = (corpora / name / "cases.jsonl").read_bytes().splitlines()
    return [case | {"path": corpora / name / case["path"], "corpus": name} for case in map(json.loads, lines)]


def document_of(case):
    return read_html(case["path"].read_bytes(), page_url(case["url"]).iri)
