import pytest
from servers import VIRTUOSO, Server


@pytest.fixture(scope="session", params=["oxigraph", "virtuoso"])
def server(request, tmp_path_factory):
    if request.param == "virtuoso" and not VIRTUOSO:
        pytest.skip("needs Virtuoso")
    with Server(request.param, tmp_path_factory.mktemp("server")) as running:
        yield running
