"""A build hook: with JALKAPALLO_COMPILE=1, the wheel's engine and bots are compiled by mypyc."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SETUP = """
import sys

from mypyc.build import mypycify
from setuptools import setup

options = ["--ignore-missing-imports", "--follow-imports=silent"]
library = "jalkapallo.engine.compiled"
modules = mypycify(
    options + {sources!r}, opt_level="3", debug_level="0", strip_asserts=True, group_name=library
)
flags = []
if sys.platform != "win32":  # a fused multiply and add rounds otherwise, and could change a move
    flags += ["-ffp-contract=off"]
if sys.platform == "linux":  # most of the time goes in calls to libpython
    flags += ["-fno-plt", "-fno-semantic-interposition"]
for module in modules:
    module.extra_compile_args = module.extra_compile_args + flags  # they all share one list
setup(name="engine", packages=[], ext_modules=modules)
"""


def switched_on() -> bool:
    return os.environ.get("JALKAPALLO_COMPILE") == "1"


def compiled_modules(root: Path) -> list[str]:
    """All of `engine/` and `bots/`, but for two kinds of module.

    One that defines a public name must keep its docstrings and signatures. Any other that mypyc
    cannot take has a line that starts `# Not compiled:` and says why.
    """
    package = root / "jalkapallo"
    public = re.findall(
        r"^from \.(\S+) import", (package / "__init__.pyi").read_text("utf-8"), re.M
    )
    return [
        path.relative_to(root).as_posix()
        for path in sorted([*package.glob("engine/**/*.py"), *package.glob("bots/**/*.py")])
        if path.stem != "__init__"
        and ".".join(path.relative_to(package).with_suffix("").parts) not in public
        and "\n# Not compiled:" not in path.read_text("utf-8")
    ]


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
        sources = compiled_modules(self.scratch)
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
