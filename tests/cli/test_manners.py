"""How the command behaves as a process: pipes, encodings, colours, completion and failed writes."""

import json
import os
import signal
import subprocess
import sys

import pytest
from click.shell_completion import ShellComplete

from jalkapallo import files
from jalkapallo.cli.main import jalkapallo

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these need POSIX pipes and signals")
COMMAND = [sys.executable, "-m", "jalkapallo"]


def run(*args, before=None, **env):
    return subprocess.run(
        [*COMMAND, *map(str, args)],
        capture_output=True,
        env={**os.environ, **env},
        preexec_fn=before,
    )


@pytest.mark.parametrize("call", ["search", "show poacher", "search --json", "--help"])
def test_a_closed_pipe_is_left_quietly(call):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        result = subprocess.run([*COMMAND, *call.split()], stdout=pipe, stderr=subprocess.PIPE)
    assert result.stderr == b""


@pytest.mark.parametrize(("closed", "call"), [(1, "search"), (0, "play --seed 1 --away random")])
def test_a_stream_that_is_closed_from_the_start(closed, call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*call.split(), before=lambda: os.close(closed))
    assert (result.returncode, result.stderr) == (0, b"")


def test_json_is_one_object_after_a_wrong_call_or_beside_a_bot_that_prints(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    wrong = run("simulate", "--nonsense", "--json")
    assert (wrong.returncode, "--nonsense" in json.loads(wrong.stdout)["error"]) == (2, True)
    (tmp_path / "loud.py").write_text("class Bot:\n def choose(self, view): print('hello')")
    fouled = run("simulate", "--home", "loud:Bot", "--match-seed", 7, "--log", ".", "--json")
    assert (json.loads(fouled.stdout)["seed"], b"hello" in fouled.stderr) == (7, True)


@pytest.mark.skipif(sys.platform != "linux", reason="/dev/full is Linux's")
@pytest.mark.parametrize("call", ["search", "show poacher", "search --json", "--help"])
def test_a_full_output_is_a_message(call):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        result = subprocess.run([*COMMAND, *call.split()], stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (1, b"error: output: No space left on device\n")


@pytest.mark.parametrize(("encoding", "name"), [("ascii", "Tyojuhta"), ("latin-1", "Työjuhta")])
def test_a_terminal_that_is_not_utf_8_gets_the_nearest_letters(encoding, name):
    result = run("show", "workhorse", "--lang", "fi", PYTHONIOENCODING=encoding)
    assert result.returncode == 0
    assert name in result.stdout.decode(encoding)
    assert b"?" not in result.stdout


@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color(no_color, data):
    import pexpect

    call = [*COMMAND[1:], "validate", str(data / "wrong" / "three-faults.yaml")]
    child = pexpect.spawn(sys.executable, call, env={**os.environ, "NO_COLOR": no_color})
    assert (b"\x1b[" in child.read()) == (not no_color)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("jalkapallo sim", ["simulate"]),
        ("jalkapallo deck st", ["stats"]),
        ("jalkapallo replay --ver", ["--verify"]),
        ("jalkapallo balance --card wing-", ["wing-back", "wing-wizard"]),
        ("jalkapallo tune --cards same/clean.csv sw", ["sweeper"]),
    ],
)
def test_the_shell_completes_commands_options_and_card_ids(typed, offered, data, monkeypatch):
    monkeypatch.chdir(data)
    program, *words, begun = typed.split()
    found = ShellComplete(jalkapallo, {}, program, "").get_completions(words, begun)
    assert [each.value for each in found] == offered


def test_bash_is_answered():
    words = {"COMP_WORDS": "jalkapallo show poa", "COMP_CWORD": "2"}
    assert run(_JALKAPALLO_COMPLETE="bash_complete", **words).stdout.split() == [b"plain,poacher"]


def small_disk():
    import resource

    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("old.yaml", "convert core {} --force"),
        ("old.xlsx", "convert core {} --force"),
        ("old.pdf", "print -q id:poacher -o {} --force"),
        ("old.html", "replay golden/quick.jsonl --html {} --force"),
        ("old.jsonl", "replay golden/quick.jsonl -o {} --force"),
    ],
)
def test_a_full_disk_leaves_the_old_file_whole(name, call, tmp_path, data, monkeypatch):
    monkeypatch.chdir(data)
    old = tmp_path / name
    old.write_text("old")
    words = [word.format(old) for word in call.split()]
    result = run(*words, before=small_disk, PYTHONDONTWRITEBYTECODE="1")
    assert (result.returncode, b"Traceback" in result.stderr) == (1, False), result.stderr
    assert (old.read_text(), list(tmp_path.iterdir())) == ("old", [old])


def test_a_kill_in_mid_write_leaves_the_old_file_whole(tmp_path):
    old = tmp_path / "old.yaml"
    old.write_text("old")
    code = """
import os, sys
from jalkapallo.files import writing
with writing(sys.argv[1]) as file:
    file.write(b"new" * 99999)
    os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", code, old]).returncode == -signal.SIGKILL
    assert old.read_text() == "old"


def test_a_replaced_file_keeps_its_permissions_and_a_link_stays_a_link(tmp_path):
    old, link = tmp_path / "old.yaml", tmp_path / "link.yaml"
    old.touch(0o600)
    link.symlink_to(old)
    files.write(link, "new")
    assert (link.is_symlink(), old.read_text(), old.stat().st_mode & 0o777) == (True, "new", 0o600)
