import re

import pytest

from icdl.records.names import describe, field_name, guess_type, unused
from pml.document import read_html


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        (["1", "1,204"], "integer"),
        (["4.5", "3"], "decimal"),
        (["01234", "90210"], "text"),
        (["9780306406157"], "text"),
        (["$5", "12,50 €", "CHF 3.20"], "price"),
        (["$5", "Free"], "text"),
        (["2021-03-04", "May 3rd, 2020", "3 June 2019"], "date"),
        (["2021-03-04T10:00:00Z"], "datetime"),
        (["https://a.example/b"], "url"),
        (["https://a.example/b..."], "text"),
        ([], "text"),
    ],
)
def test_a_type_must_fit_every_value(values, kind):
    assert guess_type(values) == kind


@pytest.mark.parametrize(
    ("values", "name", "kind", "first"),
    [
        (["1 review", "1,200 reviews"], "reviews", "integer", "1"),
        (["Pages: 12", "Pages: 300"], "pages", "integer", "12"),
        (["from $5", "from $7.50"], "price", "price", "$5"),
        (["Posted on May 3, 2020", "Posted on May 9, 2020"], "date", "date", "May 3, 2020"),
        (["by Ann Lee", "by Bo"], "author", "text", "Ann Lee"),
        (["3 days ago", "1 year ago"], "date", "text", "3 days ago"),
        (["The Hobbit", "The Road"], "text", "text", "The Hobbit"),
    ],
)
def test_values_name_themselves(values, name, kind, first):
    naming = describe(values)
    assert naming[:2] == (name, kind)
    assert re.search(naming.regex or "(.+)", values[0])[1] == first


def test_a_label_beats_the_markup_and_the_markup_beats_nothing():
    node = read_html("<b class='mt-2 card__shipsFrom'>Oslo</b>").tree.select_one("b")
    assert describe(["Oslo"], [node]).name == "ships_from"
    assert describe(["Oslo"], [node], "Home town:").name == "home_town"


def test_names_are_valid_and_distinct():
    assert field_name("2. Größe (cm)") == "größe_cm"
    assert unused("price", ["price", "price_2"]) == "price_3"
