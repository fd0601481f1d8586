import pytest

CONCEPTS = "\n  row: {has: {a: text, b: text, link: url}}\n"


@pytest.fixture
def rows(parse):
    """Each row's values under these headers, and the page's problems."""

    def rows(html, *headers):
        tags = ", ".join(f"{{row.{name}: {{column: '{header}'}}}}" for name, header in zip("ab", headers, strict=False))
        result = parse(f"- table: table.t\n  tags: [{tags}]", f"<table class=t>{html}</table>", concepts=CONCEPTS)
        found = ["|".join(entity[name] or "" for name in "ab"[: len(headers)]) for entity in result.entities]
        return found, [p.message.partition(": ")[2] for p in result.problems if p.code != "nothing-found"]

    return rows


YEARS = """<tr><th rowspan=2>Town<th colspan=2>2020<th colspan=2>2021
    <tr><th>Men<th>Women<th>Men<th>Girls<tr><th scope=row>Lyon<td>1<td>2<td>3<td>4"""


@pytest.mark.parametrize(
    ("html", "headers", "found"),
    [
        ("<tr><th>A<th>B<tr><td rowspan=2>1<td>2<tr><td>3<tr><td colspan=2>4", "AB", ["1|2", "1|3", "4|4"]),
        ("<tr><th>A<th>B<tr><td>1<td rowspan=0>2<tr><td>3<tbody><tr><td>4", "AB", ["1|2", "3|2", "4|"]),
        ("<tr><th>b [1]<th> A:<tr><td>1<td>2", "AB", ["2|1"]),
        ("<tr><td>A<td>B<tr><td>1<td>2", "AB", ["1|2"]),
        ("<thead><tr><th>A<th>B<tr><td>filter<td>filter<tfoot><tr><td>Sum<td>9<tbody><tr><td>1<td>2", "AB", ["1|2"]),
        ("<tr><td colspan=2>Title<tr><td><td><tr><th>A<th>B<tr><th colspan=2>North<tr><td>1<td>2<tr><td>A<td>B",
         "AB", ["1|2"]),
        ("<tr><td><th>B<tr><th>Lyon<td><tr><th>Nice<td>2", ("#1", "B"), ["Lyon|", "Nice|2"]),
        ("<tr><th>Mass<td>9 g<tr><th>Span<td>15 cm", ("#1", "#2"), ["Mass|9 g", "Span|15 cm"]),
        ("<tr><th>A<th>B<tr><td>1<td><table><tr><th>A<tr><td>x</table>", "AB", ["1|A x"]),
        ("<tr><th colspan=2>A<th>B<tr><td><td>1<td>2", "AB", ["1|2"]),
        (YEARS, ("Town", "2021 / Men"), ["Lyon|3"]),
        (YEARS, ("women", "2020 Men"), ["2|1"]),
    ],
)  # fmt: skip
def test_a_cell_is_found_by_its_header(rows, html, headers, found):
    assert rows(html, *headers) == (found, [])


@pytest.mark.parametrize(
    ("html", "header", "message"),
    [
        (YEARS, "Men", "several columns have the header 'Men'; say which: 2020 / Men, 2021 / Men"),
        (YEARS, "Area", "the table has no column 'Area'; expected one of: Town, 2020 / Men, 2020 / Women"),
        ("<tr><th>A<th>A<tr><td>1<td>2", "A", "several columns have the header 'A'; say which: #1, #2"),
        ("<tr><td colspan=999 rowspan=0>" * 3000, "A", "with its spans filled in, the table has too many cells"),
    ],
    ids=["two", "none", "twins", "vast"],
)
def test_a_header_that_names_no_one_column_is_an_error(rows, html, header, message):
    found, problems = rows(html, header)
    assert (found, [problem[: len(message)] for problem in problems]) == ([], [message])


def test_each_table_has_its_own_order_and_a_column_can_have_a_fallback(parse):
    tags = """
        - table: div
          tags:
            - row.a: {column: Name}
            - row.a: {column: Bird}
            - row.link: {column: More, css: a}
    """
    html = """<div><table><tr><th>Name<th>More<tr><td><a href=/no>Wren</a><td><a href=/1>x</a></table>
        <table><tr><th>More<th>Bird<tr><td><a href=/2>x</a><td>Jay</table></div>"""
    result = parse(tags, html, concepts=CONCEPTS)
    assert [(one["a"], one["link"][-2:]) for one in result.entities] == [("Wren", "/1"), ("Jay", "/2")]
    assert result.problems == []
