"""The version, the two builds, and a checkout's first run."""

import os
import runpy
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

import jalkapallo as jp
from jalkapallo.engine.rules import flow

COMPILED = not flow.__file__.endswith(".py")


def test_the_version_says_which_build_runs(cli):
    number, build = cli("--version").stdout.splitlines()
    assert number == f"jalkapallo, version {jp.__version__}"
    assert build.startswith("Compiled build" if COMPILED else "Plain build")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminal")
@pytest.mark.parametrize(("long", "terminal"), [(True, True), (True, False), (False, True)])
def test_only_a_long_plain_run_on_a_terminal_mentions_the_switch(long, terminal):
    import pexpect

    program = f"from jalkapallo.cli import build, main; build._LONG_RUN = {0 if long else 999}; "
    call = ["-c", program + "main.main()", "simulate", "-n", "1"]
    call += ["--home", "random", "--away", "random"]
    if terminal:
        shown, status = pexpect.run(shlex.join([sys.executable, *call]), withexitstatus=True)
    else:
        done = subprocess.run([sys.executable, *call], capture_output=True)
        shown, status = done.stdout + done.stderr, done.returncode
    assert status == 0
    assert shown.count(b"JALKAPALLO_COMPILE=1") == (long and terminal and not COMPILED)


def test_a_first_run_that_was_interrupted_before_pip_is_taken_up_again(tmp_path):
    (tmp_path / ".ci").mkdir()
    script = shutil.copy(Path(__file__).parents[2] / ".ci" / "start.py", tmp_path / ".ci")
    venv.create(tmp_path / ".venv", symlinks=os.name != "nt")
    start = runpy.run_path(script)
    start["prepare"]()
    assert subprocess.call([start["PYTHON"], "-c", "import pip"], cwd=tmp_path) == 0
