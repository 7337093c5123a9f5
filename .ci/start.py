"""Set up `.venv`; then `match` plays and shows a match, and `test` runs the tests."""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*args, stdout=None):
    if status := subprocess.call([PYTHON, "-m", *args], cwd=ROOT, stdout=stdout):
        sys.exit(status)


def prepare():
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    elif subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
        run("ensurepip", "--default-pip", stdout=subprocess.DEVNULL)  # a first run was interrupted


def install(target):
    prepare()
    print(f"Installing {target} into .venv", file=sys.stderr)
    run("pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target)


def match(*options):
    install(".")
    with tempfile.TemporaryDirectory() as logs:
        run("jalkapallo", "simulate", "-n", "1", "--log", logs, *options, stdout=subprocess.DEVNULL)
        run("jalkapallo", "replay", "--verify", *Path(logs).iterdir())


def test(*options):
    install(".[test]")
    run("pytest", "--numprocesses=auto", "--maxprocesses=4", *options)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("jalkapallo needs Python 3.11 or later.")
    tasks = {"match": match, "test": test}
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit("Usage: python3 .ci/start.py match|test [OPTION...]")
    tasks[sys.argv[1]](*sys.argv[2:])
