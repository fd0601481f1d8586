"""Values that are unlike those that a field had, wherever they stand."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import comb
from statistics import median

from registry.page.doubt.case import Doubt, PageCase
from registry.page.doubt.places import NUMBERS, shape
from registry.page.doubt.profile import FieldProfile, Profile
from registry.page.doubt.trace import AUTO, TEXT, FieldValue, shows

_PLACEHOLDER = re.compile(
    r"(?i)undefined|null|nan|\[object \w+\]|loading\W*|lorem ipsum.*|.*(?:\{\{.*\}\}|\$\{\w.*\}|<%.*%>).*|%s|\{\w*\}"
)
_GARBLED = re.compile("[ÃÂ][\x80-\xbf]|â€|\ufffd")
_TIMES = ("date", "datetime")
_LEAP, _UNLIKELY = 50, 1e-3


def odd_values(case: PageCase, name: str, usual: FieldProfile) -> Iterator[Doubt]:
    old, new = case.old(name), case.new(name)
    if not new or old == new or not usual.values:
        return
    fresh = list((Counter(new) - Counter(old)).elements())
    if case.kind(name) in NUMBERS:
        yield from _odd_numbers(case, name, usual, fresh)
    else:
        yield from _odd_texts(case, name, usual, fresh)
    if old and fresh:
        yield from _shifted(case, name)
        yield from _alike_records(case, name)


def _odd_texts(case: PageCase, name: str, usual: FieldProfile, fresh: list[FieldValue]) -> Iterator[Doubt]:
    for value in (value for value in fresh if value not in usual.values):
        if _PLACEHOLDER.fullmatch(value.text) and not any(_PLACEHOLDER.fullmatch(one.text) for one in usual.values):
            yield Doubt("placeholder", name, f"{name} is now {value}")
        if _GARBLED.search(value.text) and case.before and not any(_GARBLED.search(one.text) for one in usual.values):
            yield Doubt("garbled", name, f"{name} seems to be read in the wrong encoding", f"it is {value}")
    if case.kind(name) != "text" or not case.old(name) or len(usual.shapes) > 1 or usual.values.total() < 3:
        return
    odd = [value for value in fresh if shape(value.text) not in usual.shapes]
    # A name can be anything, such as 1984.
    is_free = usual.shapes == {"words"} and all(shape(value.text) == "a number" for value in odd)
    if odd and len(odd) >= (max(len(case.new(name)) / 4, 2) if is_free or not case.is_single(name) else 1):
        yield Doubt(
            "shape", name, f"{name} is now {shape(odd[0].text)}, and not {min(usual.shapes)}", f"it is {odd[0]}"
        )


def _odd_numbers(case: PageCase, name: str, usual: FieldProfile, fresh: list[FieldValue]) -> Iterator[Doubt]:
    is_price, old, new = case.kind(name) == "price", case.old(name), case.new(name)
    if not usual.numbers or not fresh:
        return
    is_known = case.before or usual.values.total() > 2
    if is_price and is_known and usual.numbers[0] > 0 and any(not value.number for value in fresh):
        yield Doubt("zero", name, f"{name} is now zero")
    if is_price and old and "" not in usual.units:
        for other in (value for value in fresh if value.unit not in usual.units):
            reason = f"{name} is now in {other.unit or 'another currency'}"
            yield Doubt("currency", name, reason, f"it is {other}, and was {old[0]}")
    if not old or 2 * len(fresh) <= len(new):
        return
    was, now = (median(value.number or 0 for value in values) for values in (old, new))
    if was <= 0 or now <= 0 or any(shows(text, was) for text in case.now.trace.former.get(name, ())):
        return
    leap = max(now / was, was / now)
    is_outside = not usual.numbers[0] / 3 <= now <= usual.numbers[-1] * 3
    is_scaled = any(abs(leap / power - 1) < 1e-6 for power in (100, 1000)) and (is_price or is_outside)
    was_on_sale = case.before and any(shows(text, now) for text in case.before.trace.former.get(name, ()))
    if (is_scaled or (is_price and leap >= _LEAP and is_outside)) and not was_on_sale:
        evidence = f"it is {new[0]}, and was {old[0]}"
        yield Doubt("leap", name, f"{name} is now many times {'more' if now > was else 'less'}", evidence)


def _shifted(case: PageCase, name: str) -> Iterator[Doubt]:
    """The field now has what another one had, as when a table's columns shift under their headings."""
    assert case.before is not None
    new, is_number = Counter(value.text for value in case.new(name)), case.kind(name) in NUMBERS
    if case.now.trace.plan == AUTO or case.kind(name) in _TIMES or (is_number and new.total() < 4):
        return

    def overlap(other: str) -> float:
        return (new & Counter(value.text for value in case.old(other))).total() / new.total()

    places = case.now.trace.places.get(name, [])
    if overlap(name) > 0.6 or (case.is_single(name) and places and places[0].label and case.new(name)[0].size < 6):
        return
    for other in (other for other in case.before.values if other != name and overlap(other) >= 0.9):
        # Under its own heading, the previous close is the close that was. Then nothing else takes that one's place.
        passes_on = any(case.new(other) == case.old(third) for third in case.before.values if third != other)
        if case.old(other) != case.new(other) and (not is_number or passes_on or not (places and places[0].label)):
            yield Doubt("shifted", name, f"{name} now has what {other} had", f"such as {case.new(name)[0]}")


def _alike_records(case: PageCase, name: str) -> Iterator[Doubt]:
    old, new, kind = Counter(case.old(name)), Counter(case.new(name)), case.kind(name)
    ((value, count),) = new.most_common(1)
    if kind in _TIMES or kind == "boolean" or count < 3 or 2 * max(old.values()) > old.total():
        return
    is_whole = count == new.total() and len(old) > 2 and (count > 5 or kind != "integer" or not value.number)
    is_wide = kind != "integer" and 2 * len(old) > old.total() and count >= max(new.total() / 4, 4 * max(old.values()))
    if is_whole or is_wide:
        yield Doubt("alike", name, f"{name} is now {value} in many records", f"in {count:,} of {new.total():,}")


def alike_pages(cases: Sequence[PageCase], profile: Profile) -> dict[str, Doubt]:
    """The pages on which a field that varied has come to be the same."""
    doubts, changed = dict[str, Doubt](), defaultdict[str, dict[FieldValue, list[PageCase]]](lambda: defaultdict(list))
    for case in cases:
        for name in case.names:
            if case.is_single(name) and (new := case.new(name)) and new != case.old(name):
                changed[name][new[0]].append(case)
    for name, by_value in changed.items():
        usual, total = profile.fields[name], sum(bool(c.old(name)) for own in by_value.values() for c in own)
        for value, own in by_value.items() if usual.is_varied or len(usual.values) > 2 else ():
            if _is_no_chance(name, value, [case for case in own if case.old(name)], total, profile):
                doubts |= {case.now.url: Doubt("alike", name, f"{name} is now {value}, the same") for case in own}
    for case in cases:
        if case.now.url not in doubts and (taken := _taken_over(case, profile)):
            evidence = f"{taken} is {case.new(taken)[0]}"
            doubts[case.now.url] = Doubt("alike", taken, "the page now gives another page's values", evidence)
    return doubts


def _is_no_chance(name: str, value: FieldValue, cases: list[PageCase], changed: int, profile: Profile) -> bool:
    if len(cases) < 2 or (kind := cases[0].kind(name)) in (*_TIMES, "boolean"):
        return False
    usual, count, sources = profile.fields[name], len(cases), len({case.old(name)[0] for case in cases})
    if not usual.is_varied and value in usual.values:
        return False
    is_unique = len(usual.values) >= 0.95 * usual.values.total()
    if kind not in NUMBERS and is_unique and value not in usual.values:
        return sources > 1 and (count > 2 or name == TEXT or name.endswith((".name", ".title")))
    if sources < 3 or (kind not in NUMBERS and 2 * len(usual.values) < usual.values.total() and value in usual.values):
        return False
    if kind == "integer":  # such as a stock that runs out
        return count >= max(4, profile.pages / 4) and count >= 0.6 * changed
    chance = max(usual.values[value] / usual.values.total(), 1 / max(len(usual.values), 20))
    # Prices that were near each other meet by chance far more often.
    olds = [case.old(name)[0].number for case in cases]
    are_near = value.number and all(old and 0.6 < value.number / old < 1.4 for old in olds)
    if are_near and count < 30 and comb(changed, count) * chance ** (count - 1) > _UNLIKELY:
        return False
    return count >= min(4 * chance * changed + 1, changed) and count >= changed / 5


def _taken_over(case: PageCase, profile: Profile) -> str | None:
    """As from a cache that mixes pages up: every field that tells pages apart has changed to what another page has."""
    if case.before is None or case.now.trace.plan == AUTO:
        return None
    telling = [name for name in case.before.values if case.is_single(name) and profile.fields[name].is_varied]
    unique = [n for n in telling if len(profile.fields[n].values) >= 0.95 * profile.fields[n].values.total()]
    changed = [name for name in telling if case.new(name) and case.old(name) != case.new(name)]
    is_known = all(case.new(name)[0] in profile.fields[name].values for name in changed)
    named = [name for name in unique if case.kind(name) == "text"]
    return named[0] if named and is_known and set(named) <= set(changed) and len(changed) > 1 else None
