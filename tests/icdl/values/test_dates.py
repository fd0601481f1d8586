from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date, format_datetime, format_timedelta
from hypothesis import given
from hypothesis import strategies as st

from icdl.values import Conventions, read_value

NOW = datetime(2024, 3, 31, 10, 30, tzinfo=UTC)
LOCALES = [
    "en_US",
    "en_GB",
    "de_DE",
    "fr_FR",
    "es_ES",
    "es_MX",
    "pt_BR",
    "it_IT",
    "nl_NL",
    "pl_PL",
    "ru_RU",
    "sv_SE",
    "tr_TR",
    "ja_JP",
    "zh_CN",
    "zh_TW",
    "ko_KR",
]


def read(text, kind, locale="en", format=None, now=None):
    return read_value(text, kind, Conventions(locale), format=format, now=now)


@pytest.mark.parametrize(
    ("text", "locale", "wanted"),
    [
        ("12 de julio de 2023, 7:45 p. m.", "es-MX", "2023-07-12T19:45:00"),
        ("12 de julio de 2023 a las 9:15 de la noche", "es", "2023-07-12T21:15:00"),
        ("July 12, 2023, 7:45 in the evening", "en", "2023-07-12T19:45:00"),
        ("July 12, 2023, 2:10 at night", "en", "2023-07-12T02:10:00"),
        ("July 12, 2023 7:45p", "en", "2023-07-12T19:45:00"),
        ("July 12, 2023 at noon", "en", "2023-07-12T12:00:00"),
        ("July 12, 2023, 7 o'clock", "en", "2023-07-12T07:00:00"),
        ("am 12. Juli 2023, 8 Uhr abends", "de", "2023-07-12T20:00:00"),
        ("12 июля 2023, 7:45 вечера", "ru", "2023-07-12T19:45:00"),
        ("2023年7月12日 晚上7点半", "zh", "2023-07-12T19:30:00"),
        ("2023年7月12日 中午12:10", "zh", "2023-07-12T12:10:00"),
        ("2023年7月12日 上午12:10", "zh-TW", "2023-07-12T00:10:00"),
        ("2023년 7월 12일 오후 7시 5분", "ko", "2023-07-12T19:05:00"),
        ("Publicerad 12 juli 2023 kl 10.23", "sv", "2023-07-12T10:23:00"),
        ("12 July 2023 24:00", "en", "2023-07-13T00:00:00"),
        ("Wed, 12 Jul 2023 19:45:00 EDT", "en", "2023-07-12T19:45:00-04:00"),
        ("Wed, 12 Jul 2023 19:45:00 -0400", "en", "2023-07-12T19:45:00-04:00"),
        ("Wed Jul 12 19:45:00 EDT 2023", "en", "2023-07-12T19:45:00-04:00"),
        ("Wed Jul 12 19:45:00 +0000 2023", "en", "2023-07-12T19:45:00+00:00"),
        ("Wed Jul 12 2023 19:45:00 GMT+0200 (Central European Summer Time)", "en", "2023-07-12T19:45:00+02:00"),
        ("12 July 2023 19:45 UTC+5:30", "en", "2023-07-12T19:45:00+05:30"),
        ("July 12, 2023 7:45 pm ET", "en", "2023-07-12T19:45:00-04:00"),
        ("Jan 12, 2023 7:45 pm et", "en", "2023-01-12T19:45:00-05:00"),
        ("Jan 12, 2023 7:45 pm Pacific Standard Time", "en", "2023-01-12T19:45:00-08:00"),
        ("Jan 12, 2023 7:45 pm (Europe/Berlin)", "en", "2023-01-12T19:45:00+01:00"),
        ("Jan 12, 2023 7:45 pm IST", "en-IN", "2023-01-12T19:45:00+05:30"),
        ("Jan 12, 2023 7:45 pm CST", "en-US", "2023-01-12T19:45:00-06:00"),
        ("2023-01-12 19:45 CST", "zh", "2023-01-12T19:45:00+08:00"),
        ("北京时间2023年1月12日19:45", "zh", "2023-01-12T19:45:00+08:00"),
        ("Jan 12, 2023 7:45 p.m. E.T. by Ann", "en", "2023-01-12T19:45:00-05:00"),
        ("Jan 12, 2023 7:45 pm Pacific", "en", "2023-01-12T19:45:00-08:00"),
        ("Jan 12, 2023 7:45 pm by Pacific Staff", "en", "2023-01-12T19:45:00"),
        ("2023-01-12+02:00", "en", "2023-01-12T00:00:00+02:00"),
        ("12 ม.ค. 2566 19.45 น.", "th", "2023-01-12T19:45:00"),
        ("12.07.2023 - 19:45 MESZ", "de", "2023-07-12T19:45:00+02:00"),
        ("12 July 2023, 19:45 local time", "en", "2023-07-12T19:45:00"),
        ("POSTED JULY 12, 2023 AT 7:45 PM by Ann", "en", "2023-07-12T19:45:00"),
    ],
)
def test_a_moment(text, locale, wanted):
    assert read(text, "datetime", locale) == wanted


@pytest.mark.parametrize(
    ("text", "locale"),
    [
        ("05.03.24", "de"),
        ("5-Mar-24", "en"),
        ("March 5 '24", "en"),
        ("5 มีนาคม 2567", "th"),
        ("5 มี.ค. พ.ศ. 2567", "th"),
        ("2567-03-05", "th"),
        ("令和6年3月5日", "ja"),
        ("民國113年3月5日", "zh-TW"),
        ("ngày 5 tháng 3 năm 2024", "vi"),
        ("5 במרץ 2024", "he"),
        ("5 marzo 2024", "en"),
        ("PublishedMarch 5, 2024 — 7 minutes read", "en"),
        ("March 5, 2024, 19:14 XYT (20:14 GMT+1)", "en"),
    ],
)
def test_a_day(text, locale):
    assert read(text, "date", locale) == "2024-03-05"


@pytest.mark.parametrize(
    ("text", "locale", "cause"),
    [
        ("5 March 2024 19:45 XYT", "en", "time zone"),
        ("5 March 2024 19:45 Lagos time", "en", "time zone"),
        ("5 March 2024 19:45 Central Africa Time", "en", "time zone"),
        ("5 de marzo de 2024 19:45 hora de Lima", "es", "time zone"),
        ("5 March 2024 19:45 IST", "en", "several time zones"),
        ("5 March 2024 10:00-12:00", "en", "several times"),
        ("5 March 2024, 10:00 to 12:00", "en", "several times"),
        ("5 March 2024, 7-9 pm", "en", "no part"),
        ("5 March 2024 at midnight", "en", "start or its end"),
        ("5 March 2024 in the evening", "en", "no exact time"),
        ("5 March 2024 25:00", "en", "no part"),
        ("5-7 March 2024", "en", "no part"),
        ("5 March 2024 to 7 March 2024", "en", "several dates"),
        ("5.3.2024, halb 8 Uhr", "de", "not read"),
        ("the day before 5 March 2024", "en", "another day"),
        ("2024-03-05-05:00", "en", "a time or a zone"),
        ("1402/12/15", "fa", "calendar"),
        ("1445-08-24", "ar", "calendar"),
        ("05/03/2567", "en-GB", "calendar"),
        ("15 March 44 BC", "en", "era"),
        ("农历2024年3月5日", "zh", "calendar"),
        ("5 มี.ค. 67", "th", "day, month and year"),
        ("5 listopad 2024", "en", "day, month and year"),
        ("05.03.24", "en", "ambiguous"),
        ("3 days ago", "en", "retrieved"),
    ],
)
def test_what_could_change_a_moment_is_never_skipped(text, locale, cause):
    with pytest.raises(ValueError, match=cause):
        read(text, "datetime", locale)


@pytest.mark.parametrize(
    ("text", "format", "locale", "wanted"),
    [
        ("05/03/2024 19:45 EST", "%d/%m/%Y %H:%M %Z", "en", "2024-03-05T19:45:00-05:00"),
        ("05/03/2024 19:45 UTC", "%d/%m/%Y %H:%M %Z", "en", "2024-03-05T19:45:00+00:00"),
        ("05/03/2024 7:45 PM", "%d/%m/%Y %H:%M %p", "en", "2024-03-05T19:45:00"),
        ("05/03/2567", "%d/%m/%Y", "th", "2024-03-05T00:00:00"),
        ("1709667900", "%s", "en", "2024-03-05T19:45:00+00:00"),
        ("1709667900000", "%s", "en", "2024-03-05T19:45:00+00:00"),
    ],
)
def test_a_format_loses_nothing(text, format, locale, wanted):
    assert read(text, "datetime", locale, format) == wanted


def test_a_format_with_no_year_does_not_give_1900():
    with pytest.raises(ValueError, match="no year"):
        read("5 March", "date", format="%d %B")


@pytest.mark.parametrize(
    ("text", "locale", "wanted"),
    [
        ("Posted 3 days ago", "en", "2024-03-28T10:30:00+00:00"),
        ("3d ago", "en", "2024-03-28T10:30:00+00:00"),
        ("an hour ago", "de", "2024-03-31T09:30:00+00:00"),
        ("a month ago", "en", "2024-02-29T10:30:00+00:00"),
        ("in 2 weeks", "en", "2024-04-14T10:30:00+00:00"),
        ("just now", "en", "2024-03-31T10:30:00+00:00"),
        ("vor einer Stunde", "de", "2024-03-31T09:30:00+00:00"),
        ("Yesterday at 3:20 pm EDT", "en", "2024-03-30T15:20:00-04:00"),
        ("avant-hier à 15h20", "fr", "2024-03-29T15:20:00"),
        ("昨天 15:20", "zh", "2024-03-30T15:20:00"),
    ],
)
def test_a_moment_that_counts_from_now(text, locale, wanted):
    assert read(text, "datetime", locale, now=NOW) == wanted


@pytest.mark.parametrize(
    "text", ["over 3 years ago", "30+ days ago", "2-3 days ago", "1 day 4 hours ago", "1.5 hours ago", "3m ago"]
)
def test_a_vague_count_is_refused(text):
    with pytest.raises(ValueError):
        read(text, "date", now=NOW)


@given(st.sampled_from(["minute", "hour", "day", "week"]), st.integers(-120, 120), st.sampled_from(LOCALES))
def test_what_a_locale_counts_from_now_is_read_back(unit, count, locale):
    span = timedelta(**{unit + "s": count})
    text = format_timedelta(span, unit, float("inf"), add_direction=True, locale=locale)
    assert read(text, "datetime", locale, now=NOW) == (NOW + span).isoformat()


@given(
    st.datetimes(datetime(2010, 1, 1), datetime(2035, 1, 1)).filter(lambda moment: moment.hour > 3),
    st.sampled_from(["America/New_York", "Europe/Berlin", "Asia/Tokyo"]),
    st.sampled_from(["medium", "long", "full"]),
    st.sampled_from(LOCALES),
)
def test_a_moment_as_a_locale_writes_it_is_read_back(moment, zone, style, locale):
    moment = moment.replace(microsecond=0, tzinfo=ZoneInfo(zone))
    wanted = moment.replace(tzinfo=None) if style == "medium" else moment
    assert read(format_datetime(moment, style, moment.tzinfo, locale), "datetime", locale) == wanted.isoformat()


@pytest.mark.parametrize("locale", "ar he hi th vi el fi hu cs ca lt lv uk bg ro id da nb".split())  # noqa: SIM905
def test_every_month_of_further_languages(locale):
    for day in (date(2023, month, 9) for month in range(1, 13)):
        for style in ("medium", "long", "full"):
            assert read(format_date(day, style, locale), "date", locale) == day.isoformat()


def test_a_time_with_a_point_after_a_whole_date():
    assert read_value("17.04.2026 16.45", "datetime", Conventions("de")) == "2026-04-17T16:45:00"
    with pytest.raises(ValueError, match="no part of"):
        read_value("17.04.2026 16.45 €", "datetime", Conventions("de"))
