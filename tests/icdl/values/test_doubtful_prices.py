"""A number that may not be the price, or may be a thousand times off, is refused."""

import pytest

from icdl.values import Conventions, read_value

UNKNOWN, ENGLISH, GERMAN = Conventions(assumed=True), Conventions("en"), Conventions("de")


@pytest.mark.parametrize(
    ("text", "conventions"),
    [
        ("1.299", UNKNOWN),
        ("$12.990", UNKNOWN),
        ("1.299 €", ENGLISH),
        ("Rp 15.000", ENGLISH),
        ("$1,299", GERMAN),
        ("Back in stock in 2027", ENGLISH),
        ("3 left", ENGLISH),
        ("EUR 1 or 2", ENGLISH),
        ("1 oder 2 €", GERMAN),
        ("1 € ou 2", ENGLISH),
        ("19.99 (save $5)", ENGLISH),
        ("原價1,390 現省$400", ENGLISH),
    ],
)
def test_refused(text, conventions):
    with pytest.raises(ValueError, match=r"regex|locale"):
        read_value(text, "price", conventions)


@pytest.mark.parametrize(
    ("text", "conventions", "amount"),
    [
        ("$3.499", ENGLISH, 3.499),
        ("1,799 €", GERMAN, 1.799),
        ("$1,299", UNKNOWN, 1299),
        ("KWD 1.250", UNKNOWN, 1.25),
        ("1.299 €", Conventions("en", stated=True), 1.299),
        ("Our price: 25", ENGLISH, 25),
        ("25 each", ENGLISH, 25),
        ("$24 or 3 payments", ENGLISH, 24),
        ("Pack of 2: $24", ENGLISH, 24),
        ("$24 for 1 or 2 people", ENGLISH, 24),
        ("$24, pack of 2", ENGLISH, 24),
        ("$24 box of 2", ENGLISH, 24),
        ("€5 for 0.75 l", ENGLISH, 5),
    ],
)
def test_read(text, conventions, amount):
    assert read_value(text, "price", conventions)["amount"] == amount


def test_a_dash_apart_from_the_amount_is_not_passed_over():
    assert read_value("Deckel – 5,00 €", "price", GERMAN)["amount"] == 5
    for text in ("– 5,00 €", "- € 5,00", "− 5,00"):
        with pytest.raises(ValueError, match="may make it negative"):
            read_value(text, "price", GERMAN)
