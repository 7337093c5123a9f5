import pytest

import jalkapallo as jp
from tests.support.studio import opened


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    # A run keeps to its own process: workers would take longer to start than these runs do.
    with opened(tmp_path_factory.mktemp("studio"), LOKY_MAX_CPU_COUNT="1") as studio:
        yield studio


@pytest.fixture
def studio(server):
    """The one server, with the starter project afresh in its folder."""
    server.empty()
    jp.new_project(server.folder)
    server.ask("project")
    return server
