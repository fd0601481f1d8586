"""A simple selector, such as `.price` or `[type=text]`, as an XPath test. cssselect does most of it."""

from functools import lru_cache

import cssselect
from cssselect.parser import Attrib

from pml.errors import InputError
from pml.xpath.parser import parse
from pml.xpath.syntax import Expr

# HTML compares the values of these attributes without regard to case.
_CASELESS = frozenset(
    """accept accept-charset align alink axis bgcolor charset checked clear codetype color compact declare defer dir
    direction disabled enctype face frame hreflang http-equiv lang language link media method multiple nohref noresize
    noshade nowrap readonly rel rev rules scope scrolling selected shape target text type valign valuetype
    vlink""".split()  # noqa: SIM905
)
_FIELD = "(self::input or self::select or self::textarea)"
_FURTHER_PSEUDO_CLASSES = {
    ":any-link": "@href and (self::a or self::area)",
    ":required": f"@required and {_FIELD}",
    ":optional": f"not(@required) and {_FIELD} or self::button",
    ":open": "@open and (self::details or self::dialog)",
    **dict.fromkeys([":focus-visible", ":focus-within"], "false()"),
}
_TRANSLATOR = cssselect.HTMLTranslator(xhtml=True)  # names keep their case here, for SVG and XML


@lru_cache(maxsize=4096)
def simple_test(text: str) -> Expr:
    if text in _FURTHER_PSEUDO_CLASSES:
        return parse(_FURTHER_PSEUDO_CLASSES[text])
    if text == ":scope":
        raise InputError(":scope can only begin a selector")
    try:
        (selector,) = cssselect.parse(text)
        if selector.pseudo_element:
            raise InputError("the only pseudo-elements are ::text and ::attr(name)")
        tree = selector.parsed_tree
        if isinstance(tree, Attrib) and tree.attrib.lower() in _CASELESS and tree.value and not tree.flag:
            tree.flag = "i"
        return parse(_TRANSLATOR.xpath(tree).condition or "true()")
    except cssselect.SelectorError as error:
        raise InputError(f"in {text}: {error}") from None
