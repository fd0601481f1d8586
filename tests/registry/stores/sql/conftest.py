import pytest
from databases import POSTGRESQL, Sql, running_postgresql


@pytest.fixture(scope="session")
def postgresql():
    if not POSTGRESQL:
        pytest.skip("PostgreSQL isn't installed")
    with running_postgresql() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def sql(request, tmp_path):
    if request.param == "sqlite":
        return Sql(tmp_path / "shops.sqlite")
    return request.getfixturevalue("postgresql").database()
