"""However the work is split, the results are the same, and no worker is left behind."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest

import jalkapallo as jp
from jalkapallo.lab.running import runner
from tests.support.planted import OWN, SHORT, Eager, Stubborn, player, squad

psutil = pytest.importorskip("psutil")


def children():
    return {child.pid for child in workers_of(psutil.Process())}


def workers_of(process):
    """Without the trackers of semaphores, which live as long as the process does."""
    found = process.children(recursive=True)
    return [child for child in found if "resource_tracker" not in " ".join(child.cmdline())]


@pytest.fixture(autouse=True)
def no_worker_is_left():
    before = children()
    yield
    assert children() <= before


def moody():
    class Moody:  # local, as in a notebook, so that plain pickle could not send it
        asked = 0

        def choose(self, view):
            self.asked += 1
            return view.legal_moves[self.asked % len(view.legal_moves)]

    return Moody()


def test_a_bot_with_a_memory_gives_the_same_report_on_any_split():
    run = {"variant": SHORT, "matches": 120, "seed": 3, "bot": moody()}
    alone = jp.balance(squad(), **run)
    assert jp.balance(squad(), jobs=2, **run) == alone
    with ThreadPoolExecutor(3) as threads:
        assert jp.balance(squad(), executor=threads, **run) == alone
        assert threads.submit(int).result() == 0  # it is still the caller's


def test_the_searches_are_the_same_on_any_split():
    cards = squad(player("star", 9, 9, copies=2))
    run = {"matches": 60, "seed": 1, "bot": Eager()}
    rules = OWN | {"deck": {"size": 8}}
    build = {"variant": rules, "against": "8 runner\n", **run}
    with ThreadPoolExecutor(2) as threads:
        tuning = jp.tune(cards, "star", variant=SHORT, executor=threads, **run)
        built = jp.build_deck(cards, executor=threads, **build)
    assert tuning == jp.tune(cards, "star", variant=SHORT, **run)
    assert built == jp.build_deck(cards, **build)


def test_a_bot_error_comes_home_from_a_worker(tmp_path):
    errors = []
    for jobs in (1, 2):
        with pytest.raises(jp.BotError) as caught:
            jp.simulate(squad(), away=Stubborn(), home=Eager(), seed=1, jobs=jobs, log=tmp_path)
        errors.append((str(caught.value), caught.value.seed, jp.read_log(caught.value.log).moves))
    assert errors[0] == errors[1]


def test_a_bot_that_cannot_be_copied_plays_here_and_is_refused_elsewhere():
    bot = Eager()
    bot.lock = threading.Lock()
    run = {"variant": SHORT, "matches": 4, "home": bot, "away": bot}
    assert jp.simulate(squad(), **run).matches == 4
    with pytest.raises(jp.BotError, match="could not be sent to a worker"):
        jp.simulate(squad(), jobs=2, **run)


def test_a_killed_worker_is_replaced_but_not_for_ever(tmp_path):
    def fatal(once):
        def play(number):
            if number == 3 and not (once and (tmp_path / "died").exists()):
                (tmp_path / "died").touch()
                os._exit(9)
            return number

        return play

    outcomes = []
    with runner.Runner(6, 2, None, None) as workers:
        workers.run(fatal(once=True), range(6), outcomes.append)
        assert outcomes == list(range(6))
        with pytest.raises(jp.JalkapalloError, match="status 9"):
            workers.run(fatal(once=False), range(6), outcomes.append)


def test_only_a_few_chunks_are_in_flight():
    class Lazy(Executor):
        submitted = 0

        def submit(self, fn, job, numbers):
            self.submitted += len(numbers)
            future = Future()
            future.set_result(fn(job, numbers))
            return future

    executor, ahead = Lazy(), []
    with runner.Runner(50_000, 2, executor, None) as workers:
        workers.run(int, range(50_000), lambda n: ahead.append(executor.submitted - n))
    assert len(ahead) == 50_000
    assert max(ahead) <= 2_000


def test_workers_are_hired_only_for_a_long_run(monkeypatch):
    monkeypatch.setattr(runner, "cores", lambda: 2)

    def processes_used(expected):
        used = set()
        with runner.Runner(expected, None, None, None) as workers:
            workers.run(lambda _: time.sleep(0.16) or os.getpid(), range(3), used.add)
        return len(used)

    assert (processes_used(2), processes_used(1000)) == (1, 2)


def test_ctrl_c_gives_the_results_of_the_finished_matches():
    seen = []

    def progress(done, total):
        seen.append((done, total))
        if done >= 20:
            signal.raise_signal(signal.SIGINT)

    run = {"variant": SHORT, "seed": 1, "home": "random", "away": "random"}
    with pytest.raises(KeyboardInterrupt) as caught:
        jp.simulate(squad(), matches=10**6, progress=progress, **run)
    partial = caught.value.partial
    assert seen[-1] == (partial.matches, 10**6)
    assert partial == jp.simulate(squad(), matches=partial.matches, **run)


def test_a_script_needs_no_main_guard_and_plain_simulation_no_numpy(tmp_path):
    (tmp_path / "script.py").write_text(
        "import sys, jalkapallo as jp\n"
        "class First:\n"
        "    def choose(self, view): return view.legal_moves[0]\n"
        "print(jp.simulate(matches=2, home=First(), away='random', jobs=2).matches)\n"
        "print('numpy' in sys.modules)\n"
    )
    ran = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True)
    assert (ran.stdout.split(), ran.stderr) == ([b"2", b"False"], b"")


@pytest.mark.skipif(os.name == "nt", reason="sends a signal to a process group")
def test_ctrl_c_on_the_command_line(tmp_path):
    call = "simulate -n 999999 -j 2 --home random --away random --json --log logs"
    with subprocess.Popen(
        [sys.executable, "-m", "jalkapallo", *call.split()],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        while command.poll() is None and not (tmp_path / "logs/match-000003.jsonl").exists():
            time.sleep(0.05)
        workers = workers_of(psutil.Process(command.pid))
        os.killpg(command.pid, signal.SIGINT)
        out, err = command.communicate(timeout=60)
    assert command.returncode == 130
    assert json.loads(out)["matches"] == len(list((tmp_path / "logs").iterdir()))
    assert err.startswith(b"Interrupted.")
    assert [worker.is_running() for worker in workers] == [False, False]
