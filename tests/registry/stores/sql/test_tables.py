"""What a host's pages become in each database."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from pml.errors import InputError
from registry.errors import RefusedError, StoreGoneError
from registry.progress import Reporter
from registry.stores.sql.address import DatabaseAddress
from registry.stores.sql.database import Database
from registry.stores.sql.pages import HostUpdate, PageEntities


def page(host, name, entities, seen="2026-01-01T00:00:00Z", **types):
    return PageEntities(f"https://{host}/{name}", seen, entities, {entity["@type"]: types for entity in entities})


def apply(sql, host, pages, removed=None, patience=120):
    """Gives the warnings."""
    with closing(Database(DatabaseAddress.of(sql.target), patience, reporter := Reporter())) as database:
        database.update(HostUpdate(host, pages, removed or {}))
    return " ".join(problem.message for problem in reporter.problems)


def items(sql, host, *rows, concept="item", **types):
    entities = [{"@type": concept, "@id": f"urn:{host}:{concept}:{n}", **row} for n, row in enumerate(rows)]
    return apply(sql, host, [page(host, concept, entities, **types)])


def changes(sql, change="changed"):
    return sql(f"SELECT field, old, new FROM _changes WHERE change = '{change}' ORDER BY id")


def test_values_have_their_types_and_a_second_run_changes_nothing(sql):
    row = {
        "name": "Kettle",
        "code": "007",
        "price": {"amount": 19.99, "currency": "EUR"},
        "old_price": None,
        "stock": 2**62 + 1,
        "new": True,
        "day": "2024-02-29",
        "at": "2024-03-01T00:30:00.250000+02:00",
        "opens": "2024-03-01T09:00:00",
        "tags": ["ü", "b"],
        "offers": [{"currency": "EUR", "amount": 1e22}, {"amount": 1e-7, "currency": None}],
    }
    types = {"old_price": "price", "stock": "integer", "day": "date", "at": "datetime", "opens": "datetime"}
    assert not items(sql, "a", row, **types) + items(sql, "a", row, **types)
    columns = "code, price, price_currency, old_price, old_price_currency, stock, new, day, at, opens, tags, _doubtful"
    [found] = sql(f"SELECT {columns} FROM item")
    if sql.is_server:
        at = datetime(2024, 2, 29, 22, 30, 0, 250000, UTC)
        price, rest = Decimal("19.99"), (date(2024, 2, 29), at, datetime(2024, 3, 1, 9), ["ü", "b"])
    else:
        price, rest = 19.99, ("2024-02-29", "2024-02-29T22:30:00.250000Z", "2024-03-01T09:00:00", '["ü", "b"]')
    assert found == ("007", price, "EUR", None, None, 2**62 + 1, True, *rest, False)
    assert changes(sql) == []
    assert ("price", None, "19.99") in changes(sql, "new")


def test_decimals_come_back_as_written_and_sort_as_numbers(sql):
    chance = random.Random(1)
    amounts = [Decimal(chance.randrange(-(10**9), 10 ** chance.randint(1, 15))).scaleb(-n % 6 - 5) for n in range(200)]
    items(sql, "a", *({"n": float(amount)} for amount in amounts), {"n": 25}, {"n": 0.3}, n="decimal")
    found = [Decimal(str(n)) for n in sql.column("SELECT n FROM item ORDER BY n")]
    assert found == sorted([*amounts, 25, Decimal("0.3")])
    assert sql.column("SELECT n / 2 FROM item WHERE n = 25") == [12.5]
    assert sql.column("SELECT count(*) FROM item WHERE n = 0.3") == [1]


def test_a_value_that_its_column_cannot_hold_gets_another(sql):
    first, odd = {"n": 1, "at": "2024-01-01T10:00:00Z"}, {"n": 10**30, "at": "2024-01-01T10:00:00"}
    assert "n_text" in items(sql, "a", first, first, odd, n="integer", at="datetime")
    found = sql("SELECT n, n_text, at IS NULL, at_local IS NULL FROM item ORDER BY _id")
    assert found[1:] == [(1, None, False, True), (None, str(10**30), True, False)]


def test_names_and_texts_stay_data(sql):
    long = "größe" * 20
    names = ["order", "Name", "name", "_id", "xmin", "rowid", 'a"; DROP TABLE x --', "50%s?", long + "a", long + "b"]
    row = {name: f"{number}'); --\0%s\ud83d" for number, name in enumerate(names)}
    concepts = ["select", "Select", "_changes", "sqlite_master", "pg_class", 'x"%', long + "a", long + "b"]
    for concept in concepts * 2:
        items(sql, "a", row | {"list": ["\0"]}, concept=concept)
    tables = dict(sql("SELECT concept, name FROM _tables"))
    assert [tables[name] for name in concepts[:3]] == ["select", "Select_2", "concept_changes"]
    assert changes(sql) == []
    for table in tables.values():
        columns = dict(sql(f"SELECT field, name FROM _columns WHERE table_name = '{table}'"))
        quoted = ['"' + name.replace('"', '""') + '"' for name in [*map(columns.get, names), table]]
        assert sql(f"SELECT {', '.join(quoted[:-1])} FROM {quoted[-1]}") == [
            tuple(f"{number}'); --\ufffd%s\ufffd" for number in range(len(names)))
        ]
    assert [columns[name] for name in names[:4]] == ["order", "Name", "name_2", "field_id"]


def test_ids_and_addresses_too_long_for_an_index(sql):
    name = random.Random(1).randbytes(3000).hex()
    pages = [page("a", name + end, [{"@type": "item", "@id": f"urn:{name}{end}", "n": end}]) for end in "xy"]
    apply(sql, "a", pages)
    apply(sql, "a", [], {pages[0].url: "2026-01-02T00:00:00Z"})
    assert sql.column("SELECT n FROM item") == ["y"]


def test_pages_are_joined_and_nested_entities_have_their_table(sql):
    def item(number, **fields):
        return {"@type": "item", "@id": f"urn:{number}", **fields}

    review = {"@type": "review", "@id": "https://a/1#review/1", "stars": 4}
    listed = page("a", "list", [item(1, name="Ket…", rank=1), item(2, name="Pot", rank=2)])
    apply(sql, "a", [listed])
    apply(sql, "a", [own := page("a", "1", [item(1, name="Kettle", review=[review])])])
    assert sql("SELECT name, rank, _page FROM item ORDER BY _id") == [("Kettle", 1, own.url), ("Pot", 2, listed.url)]
    assert sql("SELECT name, stars FROM item JOIN review ON review._parent = item._id") == [("Kettle", 4)]
    assert json.loads(sql.column("SELECT CAST(review AS text) FROM item WHERE rank = 1")[0]) == [review["@id"]]
    apply(sql, "a", [], {own.url: "2025-01-01T00:00:00Z"})  # it has been seen since
    assert sql.column("SELECT count(*) FROM review") == [1]
    apply(sql, "a", [], {own.url: "2026-01-02T00:00:00Z"})
    assert sql.column("SELECT name FROM item ORDER BY _id") == ["Ket…", "Pot"]
    assert sql("SELECT * FROM review") == []
    assert changes(sql, "gone") == [("stars", "4", None)]


def test_a_changed_type_keeps_the_column_and_what_the_user_has_built(sql):
    items(sql, "a", {"name": "A", "rating": "4.5"}, {"name": "B", "rating": "10 of 10"})
    sql("ALTER TABLE item ADD note text")
    sql("UPDATE item SET note = 'mine'")
    sql("CREATE UNIQUE INDEX mine ON item (rating)")
    sql("CREATE VIEW names AS SELECT name FROM item")
    assert not items(sql, "a", {"name": "A", "rating": 4.5, "size": "L"}, {"name": "B", "rating": 10}, rating="decimal")
    assert sql("SELECT rating, size, note FROM item ORDER BY rating") == [(4.5, "L", "mine"), (10, None, "mine")]
    assert changes(sql) == [("size", None, "L"), ("rating", "10 of 10", "10")]
    assert sorted(sql.column("SELECT * FROM names")) == ["A", "B"]
    sql("DROP INDEX mine")


def test_a_view_over_a_column_whose_type_changes_goes_on_working(sql):
    items(sql, "a", {"rating": "4 stars"})
    sql("CREATE VIEW ratings AS SELECT rating FROM item")
    warned = items(sql, "a", {"rating": 4.5}, rating="decimal")
    assert sql.column("SELECT * FROM ratings") == ["4.5" if sql.is_server else 4.5]
    assert ("the view ratings uses it" in warned and "rating_decimal" in warned) == sql.is_server
    sql("DROP VIEW ratings")
    assert not items(sql, "a", {"rating": 4.5}, rating="decimal")
    assert sql.column("SELECT rating FROM item") == [4.5]
    assert changes(sql) == [("rating", "4 stars", "4.5")]


def test_a_column_of_numbers_that_must_stay_keeps_the_texts_that_are_numbers(sql):
    items(sql, "b", {"stock": 1}, stock="integer")
    items(sql, "a", *({"stock": text} for text in ("3", "-40", "007", "2.5", "many", "9" * 20)))
    assert sql.column("SELECT stock FROM item WHERE _host = 'a' ORDER BY _id") == [3, -40, None, None, None, None]
    assert sql.column("SELECT stock_text FROM item WHERE _id LIKE '%:2'") == ["007"]


def test_two_hosts_differ_about_a_type_and_then_agree(sql):
    items(sql, "a", {"size": "XL", "weight": 2})
    assert "size_integer" in items(sql, "b", {"size": 42, "weight": 0.5})
    assert sql("SELECT size, size_integer, weight FROM item ORDER BY _host") == [("XL", None, 2), ("42", 42, 0.5)]
    assert not items(sql, "a", {"size": 44, "weight": 2})
    assert sql("SELECT size, weight FROM item ORDER BY _host") == [(44, 2), (42, 0.5)]
    assert not items(sql, "b", {"size": 42, "weight": 0.5})
    assert changes(sql) == [("size", "XL", "44")]


def test_a_users_table_keeps_its_name_and_what_they_drop_comes_back(sql):
    sql("CREATE TABLE item (mine text)")
    assert "item_2" in items(sql, "a", {"name": "A"})
    for damage in ("DELETE FROM item_2", "ALTER TABLE item_2 DROP name", "DROP TABLE item_2"):
        sql(damage)
        items(sql, "a", {"name": "A"})
        assert sql.column("SELECT name FROM item_2") == ["A"]
    sql("DROP TABLE item_2")
    sql("CREATE TABLE item_2 (mine text)")
    assert "item_3" in items(sql, "a", {"name": "A"})
    assert sql("SELECT * FROM item") == sql("SELECT * FROM item_2") == []


def test_tables_of_another_program_or_a_newer_format_are_refused(sql):
    sql("CREATE TABLE _changes (mine text)")
    with pytest.raises(InputError, match="_changes that isn't icdl's"):
        items(sql, "a", {})
    sql("DROP TABLE _changes")
    items(sql, "a", {})
    sql("UPDATE _icdl SET format = 2")
    with pytest.raises(InputError, match="newer icdl"):
        items(sql, "a", {})


def test_a_hosts_update_is_all_or_nothing(sql):
    items(sql, "a", {"name": "A"}, {"name": "B"})
    sql("CREATE UNIQUE INDEX mine ON item (name)")
    tables = ("item", "_pages", "_changes", "_columns")
    before = [sql(f"SELECT * FROM {table}") for table in tables]
    with pytest.raises(RefusedError, match=r"(?i)unique"):
        items(sql, "a", {"name": "C", "size": 1}, {"name": "C"})
    assert [sql(f"SELECT * FROM {table}") for table in tables] == before


def test_hosts_write_a_new_database_side_by_side(sql):
    def write(number):
        for day in range(2):
            items(sql, f"h{number}", *({"n": n + day, f"own{number}{day}": "x"} for n in range(20)))

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(write, [0, 1, 2, 3, 4, 5]))
    assert sql("SELECT count(*), sum(n), count(own31) FROM item") == [(120, 6 * 210, 20)]
    assert sql.column("SELECT count(*) FROM _changes WHERE field = 'n'") == [240]


def test_a_lock_that_is_never_given_up_ends_the_wait(sql):
    items(sql, "a", {"n": 1})
    with closing(sql.connect()) as user:
        user.execute("BEGIN")
        user.execute("UPDATE _pages SET doubt = 'mine'")
        with pytest.raises(StoreGoneError, match="gave up"):
            apply(sql, "a", [page("a", "item", [])], patience=0)
