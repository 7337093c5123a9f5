import pytest

import jalkapallo as jp
from tests.support.studio import opened


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with opened(tmp_path_factory.mktemp("studio")) as studio:
        yield studio


@pytest.fixture
def studio(server):
    """The one server, with the starter project afresh in its folder."""
    server.empty()
    jp.new_project(server.folder)
    server.ask("project")
    return server
