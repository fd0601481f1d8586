"""Finding, in a changed page's JSON, the value that stands for a value of the old one."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from icdl.learn.repair.likeness import Twin
from icdl.learn.selectors.json_sources import descendants
from icdl.records.marks import name_words
from pml.json_node import JsonNode, members

_MOST_MEMBERS = 200
_SHORTEST_TELLING_TEXT = 3


class _Likeness(NamedTuple):
    """Each runs from 0 to 1."""

    key: float
    key_words: float
    outer_keys: float
    neighbours: float  # the keys beside it
    content: float  # its text, or the texts in it
    inner_keys: float
    form: float
    takes_a_gap: float  # its key is new beside the same neighbours
    was_there: float  # the old page had it too, so it is another field


_WEIGHTS = _Likeness(
    key=2.0, key_words=1.5, outer_keys=1.0, neighbours=1.0, content=3.0, inner_keys=4.0, form=1.0, takes_a_gap=1.5,
    was_there=-3.0,
)  # fmt: skip


class _JsonLook(NamedTuple):
    keys: tuple[str, ...]
    neighbours: frozenset[str]
    texts: frozenset[str]
    inner_keys: frozenset[str]
    form: str


def _overlap(first: Iterable[Any], second: Iterable[Any]) -> float:
    one, other = set(first), set(second)
    return len(one & other) / len(one | other) if one or other else 0.0


def _looks(tops: Iterable[JsonNode]) -> dict[JsonNode, _JsonLook]:
    """An array's members count as standing under its key."""
    found, beside = {}, dict[JsonNode, frozenset[str]]()
    for top in tops:
        for node in descendants(top):
            inner = members(node)[:_MOST_MEMBERS]
            own = frozenset(list(node.value)[:_MOST_MEMBERS]) if isinstance(node.value, dict) else frozenset()
            beside.update(dict.fromkeys(inner, own or beside.get(node, frozenset())))
            if node.text or own:
                keys = tuple(step for step in node.steps[len(top.steps) :] if isinstance(step, str))
                texts = frozenset(filter(None, (one.text for one in (node, *inner))))
                form = re.sub(r"\d+", "0", re.sub(r"[^\W\d]+(?: [^\W\d]+)*", "a", node.text[:_MOST_MEMBERS]))
                found[node] = _JsonLook(keys, beside.get(node, frozenset()) - {*keys[-1:]}, texts, own, form)
    return found


def json_twin(old: JsonNode, old_tops: Iterable[JsonNode], new_tops: Iterable[JsonNode]) -> Twin | None:
    """An object's twin is an object, and a plain value's a plain value. Its `lead` is over other keys and texts."""
    before = _looks(old_tops)
    if (wanted := before.get(old)) is None:
        return None
    earlier = {look.keys for look in before.values()} - {wanted.keys}

    def score(look: _JsonLook) -> float:
        is_telling = wanted.inner_keys or len(old.text) >= _SHORTEST_TELLING_TEXT
        is_new_beside = look.keys not in earlier and look.keys[:-1] == wanted.keys[:-1] and look.keys != wanted.keys
        found = _Likeness(
            key=look.keys[-1:] == wanted.keys[-1:],
            key_words=_overlap(*(name_words("".join(one.keys[-1:])) for one in (look, wanted))),
            outer_keys=_overlap(look.keys[:-1], wanted.keys[:-1]),
            neighbours=_overlap(look.neighbours, wanted.neighbours),
            content=_overlap(look.texts, wanted.texts) * (1 if is_telling else 0.5),
            inner_keys=_overlap(look.inner_keys, wanted.inner_keys),
            form=look.form == wanted.form and not wanted.inner_keys,
            takes_a_gap=is_new_beside,
            was_there=look.keys in earlier,
        )
        return sum(weight * part for weight, part in zip(_WEIGHTS, found, strict=True))

    looks = {node: look for node, look in _looks(new_tops).items() if bool(look.inner_keys) == bool(wanted.inner_keys)}
    scores = {node: score(look) for node, look in looks.items()}
    if (best := max(scores, key=scores.__getitem__, default=None)) is None:
        return None
    rivals = (n for n, look in looks.items() if look.keys != looks[best].keys and look.texts != looks[best].texts)
    return Twin(best, scores[best], scores[best] - max(map(scores.__getitem__, rivals), default=0.0))
