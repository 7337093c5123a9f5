"""Without --force, a command replaces only its own unchanged file, and never its input."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import jalkapallo as jp
from jalkapallo.session.sitting import Sitting

RANDOM = "--home random --away random"
BALANCE = "balance -n 4 --bot random"
OUTPUTS = {
    "report.csv": f"{BALANCE} --csv report.csv",
    "report.html": f"{BALANCE} --html report.html",
    "match.html": "replay quick.jsonl --html match.html",
    "away.jsonl": "replay quick.jsonl --as away -o away.jsonl",
    "attack.yaml": "replay quick.jsonl --scenario --at 1 -o attack.yaml",
    "match-0001.jsonl": f"simulate -n 1 {RANDOM} --log .",
    "built.deck": "deck build -n 2 --bot random --against the-wall -o built.deck",
    "starter.deck": "new .",
    "index.html": "site -o .",
    "card.pdf": "print -q id:poacher -o card.pdf",
    "card.png": "print -q id:poacher --dpi 30 -o card.png",
    "card.svg": "print -q id:poacher -o card.svg",
    "card.json": "print -q id:poacher -o card.json",
}


@pytest.fixture(autouse=True)
def run(cli, data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(data / "golden/quick.jsonl", tmp_path)
    return lambda call, **more: cli(*call.split(), **more)


def is_refused(result, path, content):
    return result.exit_code and "--force" in result.stderr and Path(path).read_bytes() == content


@pytest.mark.parametrize(("name", "call"), OUTPUTS.items())
def test_a_command_replaces_its_own_file_until_somebody_changes_it(run, name, call):
    assert run(call).exit_code == 0
    assert run(call).exit_code == 0
    content = Path(name).read_bytes()
    middle = len(content) // 2
    for edited in (b"mine", content + b"mine", content[:middle] + b"7" + content[middle:]):
        Path(name).write_bytes(edited)
        assert is_refused(run(call), name, edited)
    assert run(f"{call} --force").exit_code == 0
    assert Path(name).read_bytes() != edited


@pytest.mark.parametrize("name", ["report.csv", "report.html", "card.pdf", "card.png"])
def test_the_files_of_release_1_are_ours(run, data, name):
    content = (data / "outputs" / name).read_bytes()
    Path(name).write_bytes(content + b"mine")
    assert is_refused(run(OUTPUTS[name]), name, content + b"mine")
    Path(name).write_bytes(content)
    assert run(OUTPUTS[name]).exit_code == 0


def test_other_line_ends_are_no_change(run):
    run(OUTPUTS["report.html"])
    page = Path("report.html")
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    assert run(OUTPUTS["report.html"]).exit_code == 0


def test_one_command_does_not_replace_anothers_file(run):
    run(OUTPUTS["match.html"])
    page = Path("match.html").read_bytes()
    Path("link.html").symlink_to("match.html")
    assert is_refused(run(f"{BALANCE} --html link.html"), "match.html", page)


def test_two_outputs_cannot_share_a_file(run):
    Path("link").symlink_to("report")
    assert run(f"{BALANCE} --csv report --html link --force").exit_code == 2
    assert not Path("report").exists()


def test_the_log_that_is_played_on_from_is_kept(run):
    run(f"simulate -n 2 {RANDOM} --log logs")
    Path("link.jsonl").symlink_to("logs/match-0002.jsonl")
    log = Path("link.jsonl").read_bytes()
    again = f"simulate {RANDOM} --from link.jsonl --log logs -n"
    assert is_refused(run(f"{again} 2"), "logs/match-0002.jsonl", log)
    assert run(f"{again} 1").exit_code == 0
    assert run(f"{again} 1").exit_code == 0


@pytest.mark.parametrize("typed", ["", "1\n" * 500], ids=["unfinished", "finished"])
def test_a_match_that_people_played_is_kept(run, typed):
    run("play --away random --save match-0002.jsonl", input=typed)
    assert jp.read_log("match-0002.jsonl").over == bool(typed)
    log = Path("match-0002.jsonl").read_bytes()
    assert is_refused(run(f"simulate -n 2 {RANDOM} --log ."), "match-0002.jsonl", log)
    assert not Path("match-0001.jsonl").exists()
    assert is_refused(run("replay quick.jsonl -o match-0002.jsonl"), "match-0002.jsonl", log)


def test_a_sitting_does_not_save_over_what_another_has_saved():
    one, other = (Sitting(jp.Match(jp.load(), seed=seed), {}, "saved.jsonl") for seed in (1, 2))
    one.save()
    other.save()
    with pytest.raises(jp.OutputError, match="changed"):
        one.save()
    assert jp.read_log("saved.jsonl").seed == 2


def test_a_full_log_gives_way_to_no_extract_but_extracts_do(run):
    log = Path(shutil.copy("quick.jsonl", "copy.jsonl")).read_bytes()
    for less in ("--as away", "--at 3"):
        assert is_refused(run(f"replay quick.jsonl {less} -o copy.jsonl"), "copy.jsonl", log)
    for less in ("--at 9", "--at 3", "", ""):
        assert run(f"replay quick.jsonl {less} -o part.jsonl").exit_code == 0


@pytest.mark.parametrize("call", ["balance --csv", "balance --html", "simulate --log"])
@pytest.mark.parametrize("path", ["quick.jsonl/x", "x" * 300])
def test_a_path_that_cannot_be_written_is_found_before_the_run(run, call, path):
    assert "cannot be written" in run(f"{call} {path} -n 100000000").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has files with no name")
@pytest.mark.parametrize(
    ("stop", "system"), [(signal.SIGKILL, ""), (signal.SIGTERM, "del os.O_TMPFILE")]
)
def test_a_killed_write_leaves_nothing(stop, system):
    code = f"""
import os
from jalkapallo.files import writing
{system}
with writing("new") as file:
    file.write(b"new" * 99999)
    os.kill(os.getpid(), {stop})
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == -stop
    assert [path.name for path in Path().iterdir()] == ["quick.jsonl"]
