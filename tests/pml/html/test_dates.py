from datetime import date

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from pml.html.dates import dates_in


def days(text, language=None):
    return [[day.isoformat() for day in written.readings] for written in dates_in(text, language)]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("2021-03-04", None),
        ("2021-03-04T23:30:00-08:00", None),
        ("2021/3/4", None),
        ("Thu, 04 Mar 2021 10:00:00 GMT", None),
        ("Posted on March 4th, 2021 at 9:15", "en"),
        ("MAR. 4 2021", "en"),
        ("the 4th of March, 2021", "en"),
        ("04-Mar-2021", "en"),
        ("03/04/2021", "en-US"),
        ("04/03/2021", "en-GB"),
        ("4.3.2021", "de"),
        ("4. März 2021", "de-AT"),
        ("4 March 2021", "de"),
        ("4 de marzo de 2021", "es"),
        ("4 марта 2021 г.", "ru"),
        ("2021. március 4.", "hu"),
        ("2021年3月4日", "ja"),
        ("2021년 3월 4일", "ko"),
        ("4 March 2021", "not a language"),
    ],
)
def test_spellings(text, language):
    assert days(text, language) == [["2021-03-04"]]


@pytest.mark.parametrize(
    "text", ["March 2021", "4 March", "3 days ago", "2021-02-30", "1.2021.3.4", "10 reasons 2021", "120210304", ""]
)
def test_what_is_no_whole_date(text):
    assert days(text) == []


def test_day_and_month_are_not_guessed():
    assert days("03/04/2021", "en") == [["2021-03-04", "2021-04-03"]]
    assert days("13/04/2021, 04/13/2021, 04/04/2021", "en") == [["2021-04-13"], ["2021-04-13"], ["2021-04-04"]]


@given(
    st.dates(date(1900, 1, 1), date(2099, 12, 31)),
    st.sampled_from(["en-US", "en-GB", "de", "fr", "es", "it", "pt", "nl", "pl", "ru", "sv", "tr", "ja", "zh", "id"]),
    st.sampled_from(["medium", "long", "full"]),
)
def test_what_a_locale_writes_is_read_back(day, language, length):
    text = " ".join(format_date(day, length, language.replace("-", "_")).split())
    assert days(text, language) == [[day.isoformat()]]


def test_a_year_of_two_digits():
    assert days("Stand: 05.03.21", "de") == [["2021-03-05"]]
    assert days("21/03/05", "ja") == [["2021-03-05"]]
    assert days("version 1.2.10, or 10.10.10.10", "de") == []


def test_rarer_forms_are_for_a_text_that_is_known_to_be_a_date():
    for text in ("4 Mar 21", "4. März 2021"):
        assert not dates_in(text, "en")
        assert dates_in(text, "en", loose=True)[0].readings == (date(2021, 3, 4),)
