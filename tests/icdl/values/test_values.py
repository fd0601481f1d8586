import datetime

import pytest
from babel.dates import format_date
from babel.numbers import format_currency, format_decimal
from hypothesis import given
from hypothesis import strategies as st

from icdl.values import Conventions, read_value

LOCALES = st.sampled_from(["en_US", "en_GB", "en_IN", "de_DE", "fr_FR", "es_ES", "pt_BR", "ru_RU", "ja_JP"])


def read(text, kind, locale="en", format=None):
    return read_value(" ".join(text.split()), kind, Conventions(locale), format=format)


@pytest.mark.parametrize(
    ("text", "kind", "locale", "wanted"),
    [
        ("1,250", "integer", "en", 1250),
        ("1,250", "decimal", "de", 1.25),
        ("1'234'567.5", "decimal", "de-CH", 1234567.5),
        ("1.250,5", "decimal", "en", 1250.5),
        ("−3", "integer", "en", -3),
        ("١٢", "integer", "ar", 12),
        ("No", "boolean", "en", False),
        ("Ja", "boolean", "de", True),
        ("Tuesday, 4th May 2021", "date", "en", "2021-05-04"),
        ("Sept. 3, 2021", "date", "en", "2021-09-03"),
        ("25/04/2021", "date", "en", "2021-04-25"),
        ("05/04/2021", "date", "en-US", "2021-05-04"),
        ("05.04.21", "date", "de", "2021-04-05"),
        ("2021-05-04T23:30:00-05:00", "date", "en", "2021-05-04"),
        ("2021-05-04T23:30:00Z", "datetime", "en", "2021-05-04T23:30:00+00:00"),
        ("May 4, 2021 at 12:05 am", "datetime", "en", "2021-05-04T00:05:00"),
        ("4 mai 2021 à 14h30", "datetime", "fr", "2021-05-04T14:30:00"),
    ],
)
def test_a_value(text, kind, locale, wanted):
    assert read(text, kind, locale) == wanted


@pytest.mark.parametrize(
    ("text", "locale", "amount", "currency"),
    [
        ("$5.50", "en", 5.5, None),
        ("$5.50", "en-CA", 5.5, "CAD"),
        ("US$ 5", "en-CA", 5, "USD"),
        ("Now £1,200 (20% off)", "en", 1200, "GBP"),
        ("2.499,- €", "de", 2499, "EUR"),
        ("199 kr", "sv", 199, "SEK"),
        ("12", "en-GB", 12, None),
    ],
)
def test_a_price(text, locale, amount, currency):
    assert read(text, "price", locale) == {"amount": amount, "currency": currency}


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        ("2.5", "integer", "whole"),
        ("12 eggs", "integer", "number alone"),
        ("1,2,3", "decimal", "grouped"),
        ("€5 €7", "price", "several"),
        ("€5 - 7", "price", "several"),
        ("$1.2M", "price", "abbreviated"),
        ("Sold out", "price", "no amount"),
        ("05/04/2021", "date", "ambiguous"),
        ("31 June 2021", "date", "no such day"),
        ("soon", "date", "day, month and year"),
        ("maybe", "boolean", "yes, no"),
    ],
)
def test_what_would_be_a_guess_is_refused(text, kind, cause):
    with pytest.raises(ValueError, match=cause):
        read(text, kind)


def test_a_format_takes_the_locales_month_names():
    assert read("2021 März 04", "date", "de", "%Y %B %d") == "2021-03-04"


@given(st.decimals(-(10**9), 10**9, places=2), LOCALES)
def test_numbers_and_prices_as_a_locale_writes_them(number, locale):
    assert read(format_decimal(number, locale=locale), "decimal", locale) == float(number)
    price = format_currency(number, "EUR", locale=locale)
    assert read(price, "price", locale) == {"amount": float(number), "currency": "EUR"}


@given(
    st.dates(datetime.date(1970, 1, 1), datetime.date(2060, 1, 1)),
    st.sampled_from(["short", "medium", "long", "full"]),
    LOCALES,
)
def test_dates_as_a_locale_writes_them(day, style, locale):
    assert read(format_date(day, style, locale), "date", locale) == day.isoformat()
