"""Watching, GitHub's annotations and the pre-commit hook."""

import re
import shlex
from pathlib import Path

import yaml

from jalkapallo.errors import Problem
from jalkapallo.project import watching
from jalkapallo.project.annotations import annotation
from tests.support.card_files import BACK, HEADER, write, xlsx


def test_watch_checks_once_for_each_save_the_way_excel_saves(tmp_path, cli, monkeypatch):
    path = xlsx(tmp_path / "set.xlsx", {"Cards": [HEADER, BACK]})

    def designer():
        yield write(tmp_path, "~$set.xlsx", "a lock")
        yield xlsx(tmp_path / "A1B2C3", {"Cards": [HEADER, BACK, BACK]})
        yield path.rename(tmp_path / "D4E5F6.tmp")
        yield
        yield (tmp_path / "A1B2C3").rename(path)
        yield from range(3)
        yield write(tmp_path, "new.deck", "1 Nobody At All")
        yield from range(3)
        raise KeyboardInterrupt

    steps = designer()
    monkeypatch.setattr(watching.time, "sleep", lambda _: next(steps))
    result = cli("validate", tmp_path, "--watch")
    summaries = re.findall(r"Checked .*: (.*)\.", result.stdout)
    assert summaries == ["no problems", "1 error", "2 errors"]


def test_github_annotations(tmp_path, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "sets/a,b.csv", "kind,name,cost\nevent,Rain,5%")
    result = cli("validate", ".", "--github")
    assert result.stdout.splitlines()[0] == (
        "::error file=sets/a%2Cb.csv,line=2,col=3,title=wrong-type"
        '::cost must be a whole number, not "5%25". (C2)'
    )
    assert result.exit_code == 1


def test_a_file_cannot_give_github_a_command_of_its_own():
    problem = Problem(severity="warning", code="limit", message="b\r\n::error::c", file="d::e\n")
    assert annotation(problem) == "::warning file=d%3A%3Ae%0A,title=limit::b%0D%0A::error::c"


def test_the_pre_commit_hook_checks_the_whole_project(tmp_path, cli, monkeypatch):
    (hook,) = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_bytes())
    program, *call = shlex.split(hook["entry"])
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "mkdocs.yml", "site_name: mine")
    assert (program, cli(*call).exit_code) == ("jalkapallo", 0)
    write(tmp_path, "sets/Mine.CSV", "kind,name\nevnt,Rain")
    assert re.search(hook["files"], "sets/Mine.CSV")
    assert cli(*call).exit_code == 1
