"""Watching, GitHub's annotations and the pre-commit hook."""

import re
import shlex
import sys
import time
from pathlib import Path

import pytest
import yaml

from jalkapallo import Problem
from jalkapallo.project.annotations import annotation
from tests.support.card_files import BACK, HEADER, write, xlsx


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
@pytest.mark.parametrize("watched", [".", "set.xlsx"])
def test_watch_checks_once_for_each_save_the_way_excel_saves(tmp_path, watched):
    import pexpect

    def summary():
        child.expect(r"Checked [^:]*: ([\w ]*)\.|(not-found)")
        return child.match[1] or child.match[2]

    path = xlsx(tmp_path / "set.xlsx", {"Cards": [HEADER, BACK]})
    call = ["-m", "jalkapallo", "validate", watched, "--watch"]
    with pexpect.spawn(sys.executable, call, cwd=tmp_path, encoding="utf-8") as child:
        assert summary() == "no problems"
        child.expect("Watching")
        write(tmp_path, "~$set.xlsx", "a lock")
        saved = xlsx(tmp_path / "A1B2C3", {"Cards": [HEADER, BACK, BACK]})
        path.rename(tmp_path / "D4E5F6.tmp")
        time.sleep(0.3)
        saved.rename(path)
        assert summary() == "1 error"
        if watched == ".":
            write(tmp_path, "decks/new.deck", "1 Nobody At All")
            assert summary() == "2 errors"
        else:
            path.unlink()
            assert summary() == "not-found"
        child.sendintr()
        child.expect(pexpect.EOF)
    assert child.exitstatus == 130


def test_github_annotations(tmp_path, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "sets/a,b.csv", "kind,name,cost\nevent,Rain,5%")
    result = cli("validate", ".", "--github")
    assert result.stdout.splitlines()[0] == (
        "::error file=sets/a%2Cb.csv,line=2,col=3,title=wrong-type"
        '::sets/a,b.csv:2:3: cost must be a whole number, not "5%25". (C2)'
    )
    assert result.exit_code == 1


@pytest.mark.parametrize("with_git", [True, False])
@pytest.mark.parametrize("named", ["a.csv", "../sets", "{repository}"])
def test_an_annotations_path_starts_at_the_root(tmp_path, cli, monkeypatch, named, with_git):
    repository = tmp_path / "game"
    write(repository, "sets/a.csv", "kind,name\nevnt,Rain")
    if with_git:
        (repository / ".git").mkdir()
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path if with_git else repository))
    monkeypatch.chdir(repository / "sets")
    result = cli("validate", named.format(repository=repository), "--github")
    assert re.match(r"::error file=sets/a.csv,line=2,.*::sets/a.csv:2:1: ", result.stdout)


def test_a_file_cannot_give_github_a_command_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    problem = Problem(severity="warning", code="limit", message="b\r\n::error::c", file="d::e\n")
    assert annotation(problem) == (
        "::warning file=d%3A%3Ae%0A,title=limit::d::e%0A: b%0D%0A::error::c"
    )


def test_the_pre_commit_hook_checks_the_whole_project(tmp_path, cli, monkeypatch):
    (hook,) = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_bytes())
    program, *call = shlex.split(hook["entry"])
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "mkdocs.yml", "site_name: mine")
    assert (program, cli(*call).exit_code) == ("jalkapallo", 0)
    write(tmp_path, "sets/Mine.CSV", "kind,name\nevnt,Rain")
    assert hook["always_run"]
    assert cli(*call).exit_code == 1
