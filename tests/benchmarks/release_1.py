"""Release 1, taken from git and imported as `release1`, to be measured in the same run."""

import atexit
import functools
import importlib
import io
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

COMMIT = "cb99156"
ROOT = Path(__file__).resolve().parents[2]


def source_of_release_1():
    folder = Path(tempfile.mkdtemp(prefix="jalkapallo-"))
    atexit.register(shutil.rmtree, folder)
    command = ["git", "archive", COMMIT, "jalkapallo", "cardsets", "schemas"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


@functools.cache
def release_1():
    folder = source_of_release_1()
    package = (folder / "jalkapallo").rename(folder / "release1")
    for path in package.rglob("*.py"):
        source = path.read_text("utf-8")
        path.write_text(re.sub(r"\b(from|import) jalkapallo\b", r"\1 release1", source), "utf-8")
    sys.path.append(str(folder))
    return importlib.import_module("release1")
