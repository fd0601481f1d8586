"""Whose way of writing numbers and dates applies."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pml.locales import find_locale, language_of

if TYPE_CHECKING:
    from babel import Locale


@dataclass(frozen=True)
class Conventions:
    """`stated` is true for a template's own locale, which is trusted further than a page's `lang`.

    `machine` is true for text that was written for programs, where a plain decimal has a point in any language.
    `assumed` is true where neither the template nor the page names a language.
    """

    tag: str = "en"
    stated: bool = False
    machine: bool = False
    assumed: bool = False

    @property
    def locale(self) -> "Locale":
        locale = find_locale(self.tag) or find_locale("en")
        assert locale is not None
        return locale

    @property
    def language(self) -> str:
        return language_of(self.tag)

    @property
    def territory(self) -> str | None:
        """The country, if the tag itself names one."""
        found = re.search(r"[-_]([A-Za-z]{2})(?![A-Za-z0-9])", self.tag)
        return found[1].upper() if found else None

    @property
    def likely_territory(self) -> str:
        """The tag's country, or else the one where its language is most used."""
        from babel.core import get_global

        likely: str = get_global("likely_subtags").get(self.locale.language, "")
        return self.territory or likely.rpartition("_")[2]
