import pytest
from babel.units import format_unit
from hypothesis import given
from hypothesis import strategies as st

from icdl.values import Conventions, read_value


def read(text, locale="en"):
    return read_value(text, "duration", Conventions(locale))


@pytest.mark.parametrize(
    ("text", "locale"),
    [
        *((text, "en") for text in ("PT90M", "PT1.5H", "P0Y0M0DT1H30M0.000S", "pt5400s", "1:30:00", "1:30 h")),
        *((text, "en") for text in ("1h30", "1h 30m", "1 hr. 30 mins", "1 hour and 30 minutes", "90-minute")),
        *((text, "en") for text in ("1½ hours", "1 1/2 hours", "1.5 hrs", "an hour and a half", "90:00 min")),
        ("Total time: about 1 hour(s) 30 minute(s)", "en"),
        ("1 Std. 30 Min.", "de"),
        ("1,5 Stunden", "de"),
        ("90 minutes", "de"),
        ("1 h 30", "fr"),
        ("1 heure et demie", "fr"),
        ("1 час 30 минут", "ru"),
        ("1時間30分", "ja"),
        ("1小时30分钟", "zh"),
    ],
)
def test_spellings(text, locale):
    assert read(text, locale) == "PT1H30M"


@pytest.mark.parametrize(
    ("text", "wanted"), [("P1DT2H", "PT26H"), ("1 week", "PT168H"), ("0 min", "PT0S"), ("61.25 s", "PT1M1.25S")]
)
def test_it_is_given_in_hours_minutes_and_seconds(text, wanted):
    assert read(text) == wanted


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("45", "unit"),
        ("PT", "unit"),
        ("1:30", "hours and minutes, or"),
        ("P1M", "no fixed length"),
        ("2 years", "no fixed length"),
        ("20-30 min", "range"),
        ("45 min to 1 hour", "range"),
        ("Prep 1 h Cook 20 min", "several"),
        ("one hour 30 minutes", "no exact"),
        ("30 min plus chilling", "no exact"),
        ("under 30 min", "no exact"),
        ("-5 min", "no exact"),
        ("3 days ago", "no exact"),
    ],
)
def test_what_would_be_a_guess_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


@given(
    st.integers(3, 99),
    st.integers(3, 59),
    st.sampled_from(["long", "short", "narrow"]),
    st.sampled_from(["en", "de", "fr", "es", "it", "pt", "nl", "pl", "ru", "sv", "tr", "ja", "zh", "ko", "ar", "cs"]),
)
def test_what_a_locale_writes_is_read_back(hours, minutes, length, locale):
    parts = (
        format_unit(n, f"duration-{unit}", length, locale=locale) for n, unit in ((hours, "hour"), (minutes, "minute"))
    )
    assert read(" ".join(parts), locale) == f"PT{hours}H{minutes}M"
