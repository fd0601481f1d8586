import pytest

from icdl import Registry
from pml.errors import InputError


@pytest.fixture
def ask(tmp_path):
    """Two pages both state one price."""
    price = "<urn:offer> <https://schema.org/price> 5"
    (store := tmp_path / "shop.trig").write_text(f"<urn:list> {{ {price} }} <urn:item> {{ {price} }}")
    return lambda sparql: Registry().query(sparql, store=store)


def test_what_two_pages_state_is_summed_and_described_once(ask):
    assert list(ask("SELECT (SUM(?price) AS ?sum) { ?offer schema:price ?price }")) == [{"sum": 5}]
    assert ask("DESCRIBE <urn:offer>").convert("ntriples").count("price") == 1


def test_the_other_spelling_of_schema_org_is_warned_of(ask):
    sparql = "PREFIX s: <{}://schema.org/> ASK {{ ?offer s:price 5 }}"
    assert [problem.code for problem in ask(sparql.format("http")).problems] == ["other-spelling"]
    assert ask(sparql.format("https")).problems == []


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("?s site:module.status ?o", "did you mean <https://docs.example/icdl#thing.status>?"),
        ("?s site:thing.status/site:modul.name ?o", "did you mean <https://docs.example/icdl#module.name>?"),
        ("?s a site:Module", "did you mean <https://docs.example/icdl#module>?"),
        ("?s <https://www.docs.example/icdl#module.name> ?o", "did you mean <https://docs.example/icdl#module.name>?"),
        ("?s a site:module; site:thing.status 'site:no'; schema:unused ?o", None),
    ],
)
def test_a_sites_term_that_the_store_lacks_is_warned_of(tmp_path, pattern, message):
    head = "PREFIX site: <https://docs.example/icdl#> "
    (store := tmp_path / "docs.trig").write_text(
        head
        + "<urn:page> { <urn:os> a site:module; site:thing.status 'new'; site:module.name 'os'; site:module.stats 1 }"
    )
    problems = Registry().query(f"{head} CONSTRUCT {{ ?s site:mine 1 }} {{ {pattern} }}", store=store).problems
    assert [(one.code, one.message.partition("; ")[2]) for one in problems] == [("unknown-term", message)] * bool(
        message
    )


@pytest.mark.parametrize(
    ("sparql", "message"),
    [
        ("SELECT * { _:b schema:name 'a:b'; site:item.price ?p }", "the prefix 'site:' isn't declared"),
        ("SELECT * { GRAPH ?g { SELECT ?s { ?s ?p ?o } } }", r"put GRAPH \?g inside the subquery"),
        ("SELECT * { ?s ?p ?o\n?a ?b ?c }", "error at 2:"),
        ("SELECT * { ?s ?p ?o FILTER(?o = word) }", "error at 1:"),
    ],
)
def test_a_mistake_is_told_plainly(ask, sparql, message):
    with pytest.raises(InputError, match=message) as raised:
        ask(sparql)
    assert "u{" not in str(raised.value)
