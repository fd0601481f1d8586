"""A tag or group with another selector, and all the selectors that would do for a repair."""

from collections.abc import Iterator
from itertools import islice

from icdl.learn.selectors.locators import Locator, as_xpath_sees, column_of
from icdl.learn.selectors.scorer import Effort, FieldSample, ranked
from icdl.learn.selectors.search import Target, candidates
from icdl.model.template import Group, Tag
from pml.xpath.writer import write

_OTHER_SELECTORS = 40
_FOR_OTHERS = Effort(2, 150, forgives=False)
NO_SELECTOR = dict.fromkeys(("xpath", "css", "id"))
_NO_PLACE = NO_SELECTOR | dict.fromkeys(("attribute", "after", "regex", "column", "json_path", "variable", "json_ld"))


def located(tag: Tag, locator: Locator, keeps_regex: bool) -> Tag:
    return tag.changed(**_NO_PLACE | locator.options() | ({"regex": tag.regex} if keeps_regex else {}))


def other_tags(tag: Tag, samples: list[FieldSample], keeps_regex: bool) -> Iterator[Tag]:
    document, node = samples[0].document, samples[0].places[0].node
    if samples[0].scope is not None and (column := column_of(document, node)) and not tag.attribute:
        # Where columns have moved, only their headers tell the layouts apart.
        yield tag.changed(**NO_SELECTOR | {"after": None, "column": column.header})
        header = f"ancestor::table[1]/descendant::tr[1]/*[normalize-space() = {write(as_xpath_sees(column.header))}]"
        yield located(tag, Locator(xpath=f"*[position() = count({header}/preceding-sibling::*) + 1][{header}]"), True)
    found = ranked(samples, (tag.content or "").rpartition(".")[2], tag.many, effort=_FOR_OTHERS)
    fitting = [one for _, one in found if len(one.right) == len(samples)]
    fitting.sort(key=lambda one: (one.locator.spells_out(samples[0].places[0].text), one.cost))
    yield from (located(tag, one.locator, keeps_regex) for one in fitting[:_OTHER_SELECTORS])


def other_selectors(entry: Tag | Group, target: Target) -> Iterator[Tag | Group]:
    fitting = (one for one in candidates([target]) if one.select(target.document, target.scope) == target.nodes)
    return (entry.changed(**NO_SELECTOR | one.options) for one in islice(fitting, _OTHER_SELECTORS))
