"""`--db` on crawl and refresh."""

import random
import shutil
import threading
from contextlib import closing

import pytest
from databases import PASSWORD, Sql
from replayed_site import ReplayedSite

from icdl import Registry
from pml.errors import InputError
from registry.runs.crawl.records import stored_records
from registry.runs.crawl.state import CrawlState
from registry.stores.sql.address import DatabaseAddress

TEMPLATE = """
host: "*.example"
concepts: {item: {has: {name: text, price: price}}}
templates:
  List: {urls: /list, tags: [{css: li a, reference: Item}]}
  Item: {urls: "/item/(item.id[0-9]+)", tags: [{item.name: h1}, {item.price: .price}]}
"""
HOSTS = ("a.example", "b.example")


class Shops:
    def __init__(self):
        self.prices = {host: {n: f"{10 + n}.50" for n in range(12)} for host in HOSTS}
        self.broken = set()

    def __call__(self, url):
        _, _, host, path = url.split("/", 3)
        prices = self.prices[host]
        if path == "list":
            return "<h1>All</h1><ul>" + "".join(f"<li><a href=/item/{n}>See</a>" for n in prices)
        if (n := int(path[5:])) not in prices:
            return 404
        return 503 if url in self.broken else f"<h1>Kettle {n} of {host}</h1><p class=price>€{prices[n]}"


@pytest.fixture
def shops():
    return Shops()


@pytest.fixture
def site(monkeypatch, tmp_path, shops, sql):
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    return ReplayedSite(monkeypatch, tmp_path, TEMPLATE, shops, *(f"https://{h}/list" for h in HOSTS), db=sql.target)


def prices(sql):
    found = {host: {} for host in HOSTS}
    for host, number, price in sql("SELECT _host, id, price FROM item"):
        found[host][int(number)] = f"{price:.2f}"
    return found


def test_a_refresh_keeps_the_tables_current_and_a_prices_history_is_one_select(site, shops, sql):
    assert site.first.ok and prices(sql) == shops.prices
    shops.prices["a.example"] |= {3: "12.99", 20: "15.00"}
    del shops.prices["b.example"][5]
    assert site.refresh().ok and prices(sql) == shops.prices
    query = "SELECT old, new FROM _changes WHERE entity = 'urn:icdl:{}.example:item:{}' AND field = 'price' ORDER BY id"
    assert sql(query.format("a", 3)) == [(None, "13.5"), ("13.5", "12.99")]
    assert sql(query.format("b", 5)) == [(None, "15.5"), ("15.5", None)]


def test_a_doubtful_page_keeps_its_row_and_is_marked(site, shops, sql):
    shops.broken.add(url := "https://a.example/item/2")
    shops.prices["b.example"][2] = "12.00"
    assert not site.refresh().ok and prices(sql) == shops.prices
    [(page, reason)] = sql("SELECT _page, _doubt FROM item WHERE _doubtful AND _doubtful_since IS NOT NULL")
    assert page == url and "503" in reason
    shops.broken.clear()
    assert site.refresh().ok
    assert sql("SELECT * FROM item WHERE _doubtful OR _doubt IS NOT NULL") == []


def test_last_seen_moves_on_for_the_pages_that_were_read(site, shops, sql, monkeypatch):
    monkeypatch.setattr("registry.runs.crawl.database.now_text", lambda: "2999-01-01T00:00:00Z")
    shops.broken.add(url := "https://a.example/item/2")
    site.refresh()
    assert sql.column("SELECT _page FROM item WHERE _last_seen < '2999-01-01'") == [url]


def test_a_second_crawl_drops_what_has_gone_unless_it_was_cut_short(site, shops, sql):
    assert any(one.code == "left" for one in site.crawl(max_pages=6).summary.problems)
    site.crawl(max_pages=6)
    assert prices(sql) == shops.prices
    site.crawl()
    del shops.prices["a.example"][7]
    assert site.crawl().ok and prices(sql) == shops.prices


def test_two_crawls_of_one_host_share_its_table(site, shops, sql, tmp_path):
    other = Registry.from_templates(site.file)
    other.crawl("https://a.example/item/1", state=tmp_path / "other", db=sql.target)
    other.refresh(state=tmp_path / "other")
    assert prices(sql) == shops.prices


def test_a_host_that_is_refused_stops_no_other(site, shops, sql):
    sql("CREATE UNIQUE INDEX mine ON item (_host, price)")
    before = dict(shops.prices["a.example"])
    shops.prices["a.example"][1], shops.prices["b.example"][1] = "12.50", "11.00"
    done = site.refresh()
    assert [host.ok for host in done.hosts] == [False, True] and not done.ok
    assert prices(sql) == shops.prices | {"a.example": before}
    sql("DROP INDEX mine")
    assert site.refresh().ok and prices(sql) == shops.prices


def test_a_restored_backup_catches_up(site, shops, sql, request, tmp_path):
    if sql.is_server:
        server, name = Sql(request.getfixturevalue("postgresql").address("postgres")), sql.target.rpartition("/")[2]
        server(f"CREATE DATABASE {name}_backup TEMPLATE {name}")
    else:
        shutil.copy(sql.target, tmp_path / "backup")
    shops.prices["a.example"] |= {3: "12.99", 20: "15.00"}
    del shops.prices["a.example"][5]
    site.refresh(), site.refresh()
    if sql.is_server:
        server(f"DROP DATABASE {name} WITH (FORCE)")
        server(f"ALTER DATABASE {name}_backup RENAME TO {name}")
    else:
        shutil.copy(tmp_path / "backup", sql.target)
    assert prices(sql) != shops.prices
    assert site.refresh().ok and prices(sql) == shops.prices


@pytest.mark.parametrize("sql", ["postgresql"], indirect=True)
def test_the_password_is_neither_stored_nor_shown(site, sql, monkeypatch, tmp_path):
    monkeypatch.delenv("PGPASSWORD")
    with pytest.raises(InputError, match="PGPASSWORD"):
        site.refresh()
    with pytest.raises(InputError, match="authentication failed") as refusal:
        site.refresh(db=sql.target.replace("s3cr", "s3cr-wrong"))
    done = site.refresh(db=sql.target.replace("%40", "@").replace("%2F", "/").replace("%23", "#"))
    assert done.ok and "s3cr" not in f"{refusal.value}{done.to_dict()}{site.first.to_dict()}"
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and b"s3cr" in path.read_bytes()]


@pytest.mark.parametrize("sql", ["postgresql"], indirect=True)
def test_a_server_that_goes_down_during_a_run_is_waited_for(site, shops, sql, postgresql):
    def answer(url):
        if url == "https://b.example/item/11":
            postgresql.stop()
            restart.start()
        return shops(url)

    site.answer, restart = answer, threading.Timer(1, postgresql.start)
    shops.prices["a.example"][3] = "12.99"
    assert site.refresh().ok and prices(sql) == shops.prices
    restart.join()


@pytest.mark.parametrize("sql", ["sqlite"], indirect=True)
def test_refresh_takes_up_a_database_and_remembers_it(site, shops, tmp_path):
    site.refresh(db=(other := Sql(tmp_path / "new" / "other.db")).target)
    shops.prices["a.example"][3] = "12.99"
    with closing(other.connect()) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM item").fetchall()
        site.refresh()
    assert prices(other) == shops.prices


@pytest.mark.parametrize("sql", ["sqlite"], indirect=True)
def test_a_wrong_target_is_refused_before_any_request(site, tmp_path):
    site.answer = None
    (tmp_path / "notes").write_text(text := "Not a database. " * 20)
    for target, cause in [("notes", "not a database"), ("", "this is a folder"), ("state", "its own")]:
        with pytest.raises(InputError, match=cause):
            site.crawl(db=tmp_path / target)
    with pytest.raises(InputError, match="its own"):
        site.crawl(db=tmp_path / "both", output=tmp_path / "both")
    assert (tmp_path / "notes").read_text() == text


@pytest.mark.parametrize(
    ("given", "name", "password"),
    [
        ("postgres://me:a%40b@db:5432/shop", "me@db:5432/shop", "a@b"),
        ("PostgreSQL+psycopg://me:a@b/c?d#@db/shop?sslmode=require", "me@db/shop?sslmode=require", "a@b/c?d#"),
        ("postgresql://db/shop?password=a@b&user=me", "db/shop?user=me", "a@b"),
        ("postgresql://db:5432/shop?user=me@firm", "db:5432/shop?user=me@firm", None),
        ("postgresql://me@firm:1234@db/shop", "me%40firm@db/shop", "1234"),
        ("postgresql://me@db:5432/shop", "me@db:5432/shop", None),
        ("postgresql://me@db:5432/shop?application_name=a@b", "me@db:5432/shop?application_name=a@b", None),
        ("postgresql:///shop", "/shop", None),
    ],
)
def test_a_password_is_split_off(given, name, password):
    address = DatabaseAddress.of(given)
    assert (address.name, address.secrets.get("password")) == (f"postgresql://{name}", password)


@pytest.mark.parametrize(
    "given", ["mysql://me:s3cr@db/x", "postgresql:/me:s3cr@db", "me:s3cr@db/x", "host=db password=s3cr", "", ":memory:"]
)
def test_other_addresses_are_refused_without_being_shown(given):
    with pytest.raises(InputError, match="expected an SQLite file") as refusal:
        DatabaseAddress.of(given)
    assert "s3cr" not in str(refusal.value)


def test_over_random_days_the_tables_are_the_records_and_their_changes_add_up(site, shops, sql):
    chance = random.Random(5)
    for day in range(8):
        for host, own in shops.prices.items():
            own[chance.choice([*own])] = f"{chance.uniform(10, 22):.2f}"
            own[20 + day] = f"{chance.uniform(10, 22):.2f}"
            del own[chance.choice([*own])]
            shops.broken ^= {f"https://{host}/item/{chance.randrange(4)}"}
        site.crawl() if day % 3 == 2 else site.refresh()
        with CrawlState(site.state) as state:
            records = {one["@id"]: one["price"]["amount"] for one in stored_records(state)}
        assert {key: float(price) for key, price in sql("SELECT _id, price FROM item")} == records
    replayed = {}
    for entity, old, new in sql("SELECT entity, old, new FROM _changes WHERE field = 'price' ORDER BY id"):
        assert replayed.get(entity) == old
        replayed[entity] = new
    assert {key: float(price) for key, price in replayed.items() if price} == records


def test_a_second_crawl_whose_list_fails_drops_nothing(site, shops, sql):
    site.answer = lambda url: 503 if url == "https://a.example/list" else shops(url)
    assert not site.crawl().ok and prices(sql) == shops.prices


def test_a_value_that_was_never_read_is_marked(monkeypatch, tmp_path, shops, sql):
    shops.prices["a.example"][2] = "1 to €2"
    ReplayedSite(monkeypatch, tmp_path, TEMPLATE, shops, "https://a.example/list", db=sql.target)
    [(number, price, reason)] = sql("SELECT id, price, _doubt FROM item WHERE _doubtful")
    assert (number, price) == ("2", None) and "item.price" in reason
