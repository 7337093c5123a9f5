import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from jalkapallo.cli.main import jalkapallo

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=3000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# A bug must fail its test with a traceback, not pass for a clean error message.
os.environ["JALKAPALLO_DEBUG"] = "1"


@pytest.fixture(scope="session")
def data():
    return Path(__file__).parent / "data"


@pytest.fixture(scope="session")
def cli():
    """Run the command line in this process: `cli("validate", path).exit_code`."""

    def run(*args, input=None):
        return CliRunner().invoke(jalkapallo, [*map(str, args)], input, catch_exceptions=False)

    return run
