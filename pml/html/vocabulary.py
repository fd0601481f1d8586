"""What the words in tags, classes, ids and roles suggest. A set of kinds is an integer with a bit for each."""

import re
from functools import lru_cache

MAX_NAMES = 40
# A word in brackets is a tag.
KINDS = {
    "unseen": "unseen",
    "hidden": "hidden hide invisible",
    "menu": """[nav] [menu] nav navbar navigation subnav menu menus submenu megamenu mega menuitem menubar topbar
        toolbar hamburger burger flyout offcanvas drawer dropdown skip masthead switcher locale""",
    "trail": "breadcrumb breadcrumbs crumbs crumb pagination pager paging prev previous next",
    "contents": "toc",
    "header": "[header] header banner",
    "footer": "[footer] footer foot contentinfo colophon copyright legal",
    "side": "[aside] aside sidebar complementary rail side secondary widgets",
    "widget": "widget",
    "overlay": """[dialog] dialog modal popup popover overlay lightbox tooltip cookie cookies consent gdpr privacy
        notification toast announcement preference preferences""",
    "form": """[form] [fieldset] [label] [legend] form login signin signup register password search searchform input
        filter filters facet facets sort cart checkout wishlist quantity""",
    "button": "[button] button buttons btn btns actions action toggle",
    "pitch": "newsletter subscribe subscription cta promo promotion donate feedback contact paywall",
    "advert": "ad ads advert advertisement advertising adsbygoogle sponsor sponsored dfp outbrain taboola affiliate",
    "social": "share sharing sharedaddy social socials facebook twitter linkedin pinterest follow like likes reactions",
    "related": "related recommended recommendations popular trending recent latest more similar upsell upsells teaser",
    "comment": "comment comments respond disqus commentlist replies",
    "review": "review reviews testimonial testimonials rating ratings stars",
    "byline": """[address] byline author authors bio vcard avatar meta metadata date timestamp published updated tags
        categories signature user username profile""",
    "caption": "[figcaption] [figure] caption credit credits gallery figure",
    "slider": "slider slide slides carousel swiper slick",
    "card": "card cards tile grid",
    "notice": "footnote footnotes disclaimer disclosure notice alert error loading",
    "main": "[main] main",
    "article": "[article] article story entry hentry",
    "body": "body prose markdown rte rich richtext wysiwyg editor paragraph copy",
    "content": "content",
    "post": "post postbody postcontent message cooked answer question bb",
    "product": "product products price",
    "description": "description desc details detail specs specifications features overview summary intro excerpt",
    "faq": "[details] faq faqs accordion",
    "hero": "hero",
    "title": "title headline heading",
    "quote": "[blockquote] quote tweet embed",
    "section": "[section]",
    "item": "[li] [td]",
}
# What short texts say where they aren't content. Text in other languages is judged by its shape alone.
STOCK_WORDS = frozenset(
    """© copyright reserved cookie cookies newsletter newsletters subscribe subscription sign login log privacy terms
    loading skip share follow facebook twitter linkedin instagram related advertisement click comment comments reply
    cart email contact posted published updated getty photo image javascript browser contents tags tagged read
    reviews review also recommended popular latest trending recently viewed shipping returns author""".split()  # noqa: SIM905
)
# The words of an address that tell its kind of page.
ADDRESS_WORDS = {
    "thread": """forum forums thread threads showthread topic topics viewtopic t questions comments community discuss
        boards""",
    "product": "product products p dp itm item ip",
    "list": "collections collection category categories c shop browse tag search list",
    "article": "blog blogs news article articles story post posts guide guides",
    "manual": "docs doc documentation reference manual wiki api",
}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# These classes name a post's topics, what an element is without, or a style for one state.
_MISLEADING = re.compile(r"(?<!\S)(?:(?:tag|category|has|no|with|text|overflow)-|[^\s:\[]*[:\[])\S*")
_FOR_SCREEN_READERS = re.compile(r"(?<!not-)sr-only|visually-?hidden|screen-?reader|show-for-sr", re.I)
_BITS = {word: 1 << bit for bit, words in enumerate(KINDS.values()) for word in words.split()}
UNSEEN_KIND = _BITS["unseen"]


@lru_cache(16384)
def kinds_of(tag: str, names: str) -> int:
    """`names` are an element's classes, id and role. A custom element's tag counts as one."""
    found = _BITS.get(f"[{tag}]", 0)
    for name in names.split()[-MAX_NAMES:]:
        found |= _kinds_of_name(name)
    return found | _kinds_of_name(tag) if "-" in tag else found


@lru_cache(16384)
def _kinds_of_name(name: str) -> int:
    found = UNSEEN_KIND if _FOR_SCREEN_READERS.search(name) else 0
    for word in () if _MISLEADING.match(name) else _WORD.findall(name):
        found |= _BITS.get(word.lower(), 0)
    return found


def bits_of(*kinds: str) -> int:
    return sum(1 << bit for bit, kind in enumerate(KINDS) if kind in kinds)
