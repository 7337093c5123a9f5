"""Every example in the README and the manual runs, page by page, in an empty folder.

A block with a title is written to the file of that name. In a `console` block each command is
run, and must print what stands under it, where `...` is anything. `pycon` is a doctest, and
`python` is executed.
"""

import doctest
import re
import shlex
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^( *)```(\w+)(?: title="(.+?)")?\n(.*?)^\1```$', re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*?)(?: +# exits (\d))?$\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def examples(page):
    found = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [
        (language, title, textwrap.dedent(text))
        for _, language, title, text in found
        if title or language in ("console", "pycon", "python")
    ]


def run_console(text, cli, monkeypatch):
    for line, status, shown in COMMAND.findall(text):
        command, _, target = line.rpartition(" > ") if " > " in line else (line, "", "")
        program, *words = shlex.split(command, comments=True)
        if program == "cd":
            monkeypatch.chdir(*words)
            continue
        if program == "cat":
            printed = Path(*words).read_text(encoding="utf-8")
        else:
            assert program == "jalkapallo", line
            args = [arg for word in words for arg in expanded(word)]
            result = cli(*args)
            assert result.exit_code == int(status or 0), f"{line}\n{result.output}"
            printed = result.stdout if target else result.output
        if target:
            Path(target).write_text(printed, encoding="utf-8")
        elif shown.strip():
            assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"{line}\n{printed}"


def expanded(word):
    return ("*" in word and sorted(Path().glob(word))) or [word]


def run_doctest(text, names, page):
    test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
    report = []
    result = doctest.DocTestRunner(optionflags=FLAGS).run(
        test, out=report.append, clear_globs=False
    )
    assert not result.failed, "".join(report)
    names.update(test.globs)


@pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=lambda page: page.name)
def test_the_examples_run(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # or each worker's bot would practise anew
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    names = {"__name__": "__main__"}
    for language, title, text in examples(page):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(text, encoding="utf-8")
        elif language == "console":
            run_console(text, cli, monkeypatch)
        elif language == "pycon":
            run_doctest(text, names, page)
        else:
            exec(text, names)
