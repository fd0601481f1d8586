"""The zones that a text can stand in, such as the site's frame or a link. A set of zones is an integer."""

import re
from functools import lru_cache

from pml.html.lexicon import names as lexicon

FRAME = 1  # menus, footers, side bars and dialogs
OTHERS = 2  # what is offered beside the page's subject
REVIEWS = 4  # what readers wrote about the subject
HIDDEN = 8
LINK = 16  # to another page
HEADING = 32
STRUCK = 64
CONTROL = 128
CODE = 256
ALL_ZONES = tuple(1 << bit for bit in range(CODE.bit_length()))
# These follow from names, which a wrapper of the whole page can have too.
BY_NAME = FRAME | OTHERS | REVIEWS | HIDDEN
ASIDE = FRAME | OTHERS | REVIEWS

OF_TAG = {
    **dict.fromkeys(["nav", "footer", "aside", "dialog"], FRAME),
    **dict.fromkeys(["h1", "h2", "h3", "h4", "h5", "h6"], HEADING),
    **dict.fromkeys(["button", "select", "textarea"], CONTROL),
    **dict.fromkeys(["pre", "code"], CODE),
}
OF_ROLE = dict.fromkeys(["navigation", "banner", "contentinfo", "complementary", "dialog", "menu"], FRAME)
_WORDS = {
    FRAME: lexicon.sure_words("menu", "trail", "footer", "side", "overlay", "pitch"),
    OTHERS: lexicon.sure_words("related", "slider") | {"complementary", "accessories", "bundle", "sponsored"},
    REVIEWS: lexicon.sure_words("review", "comment"),
}
_OF_WORD = {word: zone for zone, words in _WORDS.items() for word in words}
_QUALIFIED = re.compile(r"(?:^|[-_])(?:has|with|no|non|without)[-_]|[\[:]")
MAX_NAME = 400


@lru_cache(maxsize=16384)
def _words_of(name: str) -> frozenset[str]:
    """A name such as `has-sidebar` or `hover:underline` doesn't say what its element is."""
    return frozenset() if _QUALIFIED.search(name) else frozenset(lexicon.name_words(name))


@lru_cache(maxsize=16384)
def _zones_of(name: str) -> int:
    return sum({_OF_WORD.get(word, 0) for word in _words_of(name)})


def name_words(names: str) -> frozenset[str]:
    """The words in a class or an id: `productPrice old-price` has product, price and old."""
    return frozenset().union(*map(_words_of, names[:MAX_NAME].split()))


@lru_cache(maxsize=8192)
def of_names(names: str) -> int:
    zones = 0
    for name in names[:MAX_NAME].split():
        zones |= _zones_of(name)
    return zones
