"""Whose way of writing numbers and dates applies."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale


@lru_cache(maxsize=512)
def find_locale(tag: str) -> "Locale | None":
    """CLDR's data for a language tag, or for its language alone; None if it has neither."""
    from babel import Locale, UnknownLocaleError

    parts = re.findall("[A-Za-z0-9]+", tag)[:3]
    for length in range(len(parts), 0, -1):
        try:
            return Locale.parse("_".join(parts[:length]))
        except (ValueError, UnknownLocaleError):
            continue
    return None


@dataclass(frozen=True)
class Conventions:
    """`stated` is true for a template's own locale, which is trusted further than a page's `lang`."""

    tag: str = "en"
    stated: bool = False

    @property
    def locale(self) -> "Locale":
        locale = find_locale(self.tag) or find_locale("en")
        assert locale is not None
        return locale

    @property
    def territory(self) -> str | None:
        """The country, if the tag itself names one."""
        found = re.search(r"[-_]([A-Za-z]{2})(?![A-Za-z0-9])", self.tag)
        return found[1].upper() if found else None
