import os
import signal
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from jalkapallo import Problem
from jalkapallo.cli.main import jalkapallo
from jalkapallo.problem_codes import CODES

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=35,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=3000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# A bug must fail its test with a traceback, not pass for a clean error message.
os.environ["JALKAPALLO_DEBUG"] = "1"
# The tests start hundreds of processes, each of which would compile the package anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A shell starts a background job with Ctrl-C ignored, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def only_listed_problem_codes():
    """Every problem that any test meets must have its line in the manual's list."""
    make = Problem.__init__

    def checked(self, **fields):
        assert fields["code"] in CODES, f"{fields['code']} is not in problem_codes.py"
        make(self, **fields)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Problem, "__init__", checked)
        yield


@pytest.fixture(scope="session")
def data():
    return Path(__file__).parent / "data"


@pytest.fixture(scope="session")
def cli():
    """Run the command line in this process: `cli("validate", path).exit_code`."""

    def run(*args, input=None):
        return CliRunner().invoke(jalkapallo, [*map(str, args)], input, catch_exceptions=False)

    return run
