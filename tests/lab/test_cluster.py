"""A real Dask cluster on loopback, whose scheduler has no jalkapallo."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import jalkapallo as jp
from tests.support.planted import SHORT, squad

dask = pytest.importorskip("dask")
distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(os.name == "nt", reason="forks, and freezes processes")

RUN = {"variant": SHORT, "matches": 300, "seed": 5, "home": "random", "away": "random"}
CALL = "simulate", "-n", 4, "--seed", 1, "--home", "random", "--away", "random", "--json"
# Forks a node for each line that it reads, since importing Dask anew would take a second each.
NODES = """
import asyncio, os, signal, sys
from distributed import Scheduler, Worker

async def serve(scheduler, package):
    if package == "-":
        sys.modules["jalkapallo"] = None
    else:
        sys.path.insert(0, package)
    local = dict(host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0")
    node = await (Scheduler(port=0, **local) if scheduler == "-" else Worker(scheduler, **local))
    print(os.getpid(), node.address, flush=True)
    await node.finished()

signal.signal(signal.SIGCHLD, signal.SIG_IGN)
for line in sys.stdin:
    if not os.fork():
        try:
            asyncio.run(serve(*line.strip().split(" ", 1)))
        finally:
            os._exit(0)
"""


@pytest.fixture(scope="module")
def nodes(tmp_path_factory):
    with subprocess.Popen(
        [sys.executable, "-c", NODES],
        cwd=tmp_path_factory.mktemp("dask"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as forker:
        yield forker


class Cluster:
    def __init__(self, forker):
        self._forker, self.pids = forker, []
        self.address = self._start("- -")

    def add_worker(self, package=Path(jp.__file__).parents[1]):
        return self._start(f"{self.address} {package}")

    def _start(self, line):
        print(line, file=self._forker.stdin, flush=True)
        pid, address = self._forker.stdout.readline().split()
        self.pids.append(int(pid))
        return address

    def simulate(self, mishap):
        """With a mishap after the first matches."""
        mishaps = [mishap]
        client = distributed.Client(self.address, set_as_default=False)
        try:
            return jp.simulate(
                squad(),
                executor=client.get_executor(),
                progress=lambda *_: mishaps and mishaps.pop()(),
                **RUN,
            )
        finally:
            with contextlib.suppress(OSError):
                client.close(timeout=0.1)


@pytest.fixture
def cluster(nodes):
    started = Cluster(nodes)
    yield started
    for pid in started.pids:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(cluster, cli):
    cluster.add_worker()
    cluster.add_worker()
    assert cli(*CALL, "--cluster", cluster.address).stdout == cli(*CALL).stdout
    found = cluster.simulate(lambda: os.kill(cluster.pids[1], signal.SIGKILL))
    assert found == jp.simulate(squad(), **RUN)


def test_a_worker_without_jalkapallo_is_refused(cluster, cli):
    address = cluster.add_worker("-")
    refused = cli(*CALL, "--cluster", cluster.address)
    assert refused.exit_code == 1
    # On Python 3.15 Dask hangs up on the check, and the first task finds the fault instead.
    assert re.search(f"(the worker {address}|a worker) lacks jalkapallo", refused.stderr)


def test_a_worker_with_other_source_is_refused_even_if_it_joins_late(cluster, cli, tmp_path):
    shutil.copytree(Path(jp.__file__).parent, tmp_path / "jalkapallo")
    with (tmp_path / "jalkapallo/limits.py").open("a") as file:
        file.write("NESTING = 33")

    def swap():
        cluster.add_worker(tmp_path)
        os.kill(cluster.pids[1], signal.SIGKILL)

    cluster.add_worker()
    with pytest.raises(jp.JalkapalloError, match="needs the same jalkapallo"):
        cluster.simulate(swap)
    assert "needs the same jalkapallo" in cli(*CALL, "--cluster", cluster.address).stderr


@pytest.mark.parametrize(
    ("node", "mishap", "said"),
    [
        (1, "SIGKILL", "has no workers"),
        (1, "SIGSTOP", "a worker has not answered"),
        (0, "SIGKILL", "scheduler (is gone|has not answered)"),
        (0, "SIGSTOP", "the scheduler has not answered"),
    ],
)
def test_no_wait_is_endless(cluster, node, mishap, said):
    def befall():
        os.kill(cluster.pids[node], getattr(signal, mishap))
        dask.config.set({"jalkapallo.patience": 2})

    cluster.add_worker()
    with (
        dask.config.set({"jalkapallo.patience": 60}),
        pytest.raises(jp.JalkapalloError, match=said),
    ):
        cluster.simulate(befall)


def test_a_scheduler_that_is_frozen_from_the_start_is_given_up(cluster, cli):
    os.kill(cluster.pids[0], signal.SIGSTOP)
    with dask.config.set({"jalkapallo.patience": 0.1}):
        assert "No Dask scheduler answers" in cli(*CALL, "--cluster", cluster.address).stderr


def test_without_dask_the_message_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    refused = cli("simulate", "--cluster", "anywhere")
    assert refused.exit_code == 1
    assert '".[cluster]"' in refused.stderr
