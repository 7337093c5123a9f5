"""A build hook: with JALKAPALLO_COMPILE=1, the wheel's engine is compiled by mypyc."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# These subclass what mypyc cannot, or are public and must keep their docstrings and signatures.
INTERPRETED = {
    "__init__",
    "access",
    "bot_random",
    "events",
    "fields",
    "layout",
    "match",
    "match_cards",
    "moves",
    "records",
    "view",
}

SETUP = """
import sys

from mypyc.build import mypycify
from setuptools import setup

options = ["--ignore-missing-imports", "--follow-imports=silent"]
library = "jalkapallo.engine.compiled"
modules = mypycify(options + {sources!r}, opt_level="3", strip_asserts=True, group_name=library)
if sys.platform == "linux":  # most of the time goes in calls to libpython
    for module in modules:
        module.extra_compile_args += ["-fno-plt", "-fno-semantic-interposition"]
setup(name="engine", packages=[], ext_modules=modules)
"""


def switched_on() -> bool:
    return os.environ.get("JALKAPALLO_COMPILE") == "1"


class CompileEngine(BuildHookInterface):
    scratch = None

    def dependencies(self):
        return ["attrs", "mypy>=1.18", "setuptools"] if switched_on() else []

    def initialize(self, version, build_data):
        if not switched_on() or version == "editable":
            return
        # In a copy: an extension left in the checkout would hide later edits to its source.
        self.scratch = Path(tempfile.mkdtemp())
        shutil.copytree(Path(self.root, "jalkapallo"), self.scratch / "jalkapallo")
        sources = [
            path.relative_to(self.scratch).as_posix()
            for path in sorted(self.scratch.glob("jalkapallo/engine/**/*.py"))
            if path.stem not in INTERPRETED
        ]
        (self.scratch / "setup.py").write_text(SETUP.format(sources=sources))
        build = [sys.executable, "setup.py", "--quiet", "build_ext", "--build-lib", "out"]
        subprocess.run(build, cwd=self.scratch, check=True)
        out = self.scratch / "out"
        for path in out.rglob("*.*"):
            build_data["force_include"][str(path)] = path.relative_to(out).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version, build_data, artifact_path):
        if self.scratch:
            shutil.rmtree(self.scratch)
