"""Worker processes that start alike on every platform.

`multiprocessing` either forks, which is unsafe beside threads, or runs the user's main script
again in each worker, which fails without a main guard. These are fresh interpreters that import
only what they are sent.
"""

from __future__ import annotations

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from typing import IO, Any, TypeVar

T = TypeVar("T")

_SERVE = f"from {__name__} import serve; serve()"


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def keep_to_one_thread(environment: Any = os.environ) -> None:
    """Before numpy is imported: its threads would only take cores from the matches."""
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        environment.setdefault(name, "1")


class Processes(ThreadPoolExecutor):
    """Each thread hands its calls to a process of its own. Shutting down ends them at once."""

    def __init__(self, count: int) -> None:
        super().__init__(count, "jalkapallo")
        self._mine = threading.local()
        self._started: list[subprocess.Popen[bytes]] = []
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return super().submit(self._call, pickle.dumps((fn, args, kwargs)))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with self._lock:
            self._closed = True
        for process in self._started:
            process.kill()
        super().shutdown(wait=True, cancel_futures=True)
        for process in self._started:
            with contextlib.suppress(OSError), process:
                pass  # leaving the block closes its pipes and reaps it

    def _call(self, request: bytes) -> Any:
        # A worker that was killed from outside is replaced; a call that kills two is at fault.
        for _ in range(2):
            process = self._process()
            assert process.stdin and process.stdout
            try:
                _send(request, process.stdin)
                worked, result = pickle.loads(pickle.load(process.stdout))
            except (OSError, EOFError, pickle.UnpicklingError):
                process.kill()
                self._mine.process = None
                continue
            if worked:
                return result
            raise result
        raise BrokenExecutor(f"a worker process ended with status {process.wait()}")

    def _process(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise BrokenExecutor("the run is over")
            if getattr(self._mine, "process", None) is None:
                self._mine.process = _start()
                self._started.append(self._mine.process)
        process: subprocess.Popen[bytes] = self._mine.process
        return process


def _start() -> subprocess.Popen[bytes]:
    environment = dict(os.environ, PYTHONPATH=os.pathsep.join(map(os.path.abspath, sys.path)))
    keep_to_one_thread(environment)
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-c", _SERVE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            # Out of Ctrl-C's reach: the parent decides when its workers end.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except OSError as cause:
        raise BrokenExecutor(f"a worker process could not be started: {cause}") from cause


def _send(message: bytes, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def serve() -> None:
    """A worker's life: answer calls until the parent hangs up."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a bot reads or prints must stay out of the pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, calls), daemon=True).start()
    while True:
        function, args, kwargs = pickle.loads(calls.get())
        try:
            answer = True, function(*args, **kwargs)
        except Exception as error:
            answer = False, error
        sys.stdout.flush()
        try:
            _send(pickle.dumps(answer), answers)
        except OSError:
            os._exit(0)


def _listen(requests: IO[bytes], calls: queue.SimpleQueue[bytes]) -> None:
    try:
        while True:
            calls.put(pickle.load(requests))
    finally:
        os._exit(0)  # even in the middle of a match, so that a killed parent leaves no orphan
