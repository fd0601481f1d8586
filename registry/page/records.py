"""One record for an entity that several pages have."""

import json
from typing import Any


def joined(sightings: list[tuple[str, dict[str, Any]]]) -> dict[str, Any]:
    """Each sighting has its page's URL. Where two disagree, the first wins."""
    record: dict[str, Any] = {}
    sources: dict[str, list[str]] = {}
    conflicts: dict[str, list[dict[str, Any]]] = {}
    listed: dict[str, set[str]] = {}
    for url, entity in sightings:
        for key, value in entity.items():
            if key[0] == "@" or value in (None, []):
                record.setdefault(key, value)
            elif key not in sources:
                record[key], sources[key] = value, [url]
            elif value == record[key]:
                sources[key] += [url] * (url != sources[key][-1])
            elif isinstance(value, list) and isinstance(record[key], list):  # such as reviews, a page at a time
                if key not in listed:
                    listed[key] = set(map(_spelled, record[key]))
                new = [item for item in value if _spelled(item) not in listed[key]]
                record[key] += new
                listed[key].update(map(_spelled, new))
                sources[key].append(url)
            else:
                conflicts.setdefault(key, []).append({"value": value, "source": url})
    return record | {"@sources": sources} | ({"@conflicts": conflicts} if conflicts else {})


def _spelled(value: object) -> str:
    return json.dumps(value, sort_keys=True)
