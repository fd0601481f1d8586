"""Functions, types and regular expressions that random expressions don't reach. Saxon is the oracle."""

from contextlib import suppress
from itertools import product

import pytest
from saxonche import PySaxonApiError, PySaxonProcessor

from pml.document import read_html
from pml.errors import InputError
from pml.nodes import string_value
from pml.xpath import Expression, Function
from pml.xpath.functions import _ARITIES, BY_CODE_POINT

XML = '<html lang="en" xml:lang="en"><head/><body><p>1830993497117024305</p><p>1830993497117024306</p></body></html>'
PAGE = read_html(XML.replace("<head/>", "<base href=/shop/>"), "https://a.example/x")
MOMENT = "xs:dateTime('2024-03-05T23:30:10-05:00')"
CASES = [
    *("xs:integer((//p)[1])", "xs:integer((//p)[1]) + 1", "xs:long((//p)[1]) idiv 10", "round(xs:integer((//p)[1]))"),
    *("count(distinct-values(//p/xs:integer(.)))", "max(//p/xs:integer(.))", "xs:decimal('0.12345678901234567891')"),
    "for $n in //p/xs:integer(.) return $n = 1830993497117024305",
    "for $n in //p/xs:integer(.) return concat('#', $n)",
    "index-of(//p/xs:integer(.), 1830993497117024306)",
    *(f"replace('abcdefghijk', '{'(.)' * 11}', '{new}')" for new in ("$10", "$11$1", "$12", "$0", "$110", "$01")),
    *(f"replace('ab', '(a)', '{new}')" for new in ("$10", "$2", "$20", r"\$1\\", "$", r"\n", "$x")),
    *(
        f"replace('Quiet: héllo_1-2 αβ', '{pattern}', '*', '{flags}')"
        for pattern, flags in [
            *((p, "") for p in ("[a-z-[aeiou]]", r"[\w-[\d]]+", "[^a-z-[0-9]]", "[a-z-[b-y-[l]]]", r"[\S-[l]]")),
            *((p, "") for p in (r"\i\c*", r"\I", r"[\c-[:]]", r"\p{IsGreek}", r"[\P{IsBasicLatin}]", r"[\-\[]")),
            ("[a-z-[aeiou]]", "i"),
            ("[ ] h", "x"),
        ]
    ),
    *(f"matches(codepoints-to-string(13), '.', '{flags}')" for flags in ("", "s")),
    *(f"xs:{name}('12')" for name in ("long", "short", "byte", "unsignedByte", "positiveInteger", "hexBinary")),
    *("xs:byte('300')", "xs:negativeInteger('1')", "xs:gYear('2024')", "xs:gMonthDay('--03-05')", "xs:token(' a  b ')"),
    *("xs:language('en-GB')", "xs:NCName('a b')", "xs:untypedAtomic('2') + 1", "xs:base64Binary(xs:hexBinary('4142'))"),
    *(f"timezone-from-dateTime({MOMENT})", f"adjust-dateTime-to-timezone({MOMENT}, xs:dayTimeDuration('PT1H'))"),
    *(f"{part}-from-time(xs:time({MOMENT}))" for part in ("hours", "minutes", "seconds", "timezone")),
    *(f"{part}-from-duration(xs:duration('P1Y14M'))" for part in ("years", "months")),
    *(f"adjust-date-to-timezone(xs:date({MOMENT}), ())", "dateTime(xs:date('2024-03-05'), xs:time('10:00:00'))"),
    *(f"{part}-from-QName(QName('urn:a', 'a:b'))" for part in ("prefix", "local-name", "namespace-uri")),
    *("local-name-from-QName(node-name(/*))", "nilled(/*)", "count(idref('a'))", "lang('en', (//p)[1])"),
    *("lang('en', ())", "lang((), /*)", "lang('en', //none)"),
    *("default-collation()", "error()", "resolve-uri('b', 'https://a.example/a/')"),
    *(f"{name}('ab', 'b', '{BY_CODE_POINT}')" for name in ("contains", "ends-with", "compare", "substring-before")),
    f"max(('a', 'B'), '{BY_CODE_POINT}')",
]


def values(text, **options):
    return [string_value(item) for item in Expression(text, **options).select(PAGE)]


@pytest.fixture(scope="module")
def saxon():
    processor = PySaxonProcessor(license=False)
    xpath = processor.new_xpath_processor()
    xpath.set_language_version("2.0")
    xpath.declare_namespace("xs", "http://www.w3.org/2001/XMLSchema")
    xpath.set_context(xdm_item=processor.parse_xml(xml_text=XML))
    yield xpath  # the processor must outlive it


@pytest.mark.parametrize("text", CASES)
def test_it_agrees_with_saxon(saxon, text):
    try:
        wanted = [item.string_value for item in saxon.evaluate(f"for $item in ({text}) return string($item)")]
    except PySaxonApiError:
        with pytest.raises(InputError):
            values(text)
    else:
        assert values(text) == wanted


def test_a_long_integer_passes_through_a_function_whole():
    library = {"t:same": Function(lambda document, items: items, 1, 1)}
    assert values("concat('#', t:same(xs:integer((//p)[1])))", library=library) == ["#1830993497117024305"]


def test_addresses_are_the_pages():
    found = values("(base-uri(), document-uri(/), resolve-uri('kettle'))")
    assert found == ["https://a.example/shop/", "https://a.example/x", "https://a.example/shop/kettle"]


def test_another_collation_is_refused():
    with pytest.raises(InputError, match="only collation"):
        Expression("compare('a', 'b', 'de_DE.UTF-8')")


def test_no_function_crashes_on_an_empty_or_unfit_argument():
    crashes, odd = [], ("()", "//p", "'a'", "-1.5")
    for name, (least, most) in _ARITIES.items():
        for count in range(least, min(most, 3) + 1):
            for arguments in product(odd, repeat=count):
                call = f"{name}({', '.join(arguments)})"
                try:
                    with suppress(InputError):
                        values(call)
                except Exception as error:
                    crashes.append(f"{call}: {error!r}")
    assert crashes == []
