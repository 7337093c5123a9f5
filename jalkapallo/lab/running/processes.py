"""Worker processes on loky: fresh interpreters, which do not run the user's main script again."""

from __future__ import annotations

import contextlib
import functools
import multiprocessing.resource_tracker
import os
import re
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from typing import Any

from jalkapallo.lab.running.workers import awaited

# numpy's threads would only take cores from the matches.
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def cores() -> int:
    """How many cores this process may use."""
    import loky

    return int(loky.cpu_count())


def keep_to_one_thread() -> None:
    """To be called before numpy is imported."""
    os.environ.update(_ONE_THREAD | dict(os.environ))


class Processes:
    """`Workers`. If one is killed from outside, all are replaced, but only once for any call."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._calls: dict[Callable[[], Any], Future[Any]] = {}
        self._hire()

    def start(self, function: Callable[..., Any], *args: Any) -> Callable[[], Any]:
        call = functools.partial(function, *args)
        self._submit(call)
        return call

    def finish(self, ticket: Callable[[], Any]) -> Any:
        with contextlib.suppress(BrokenExecutor):
            return awaited(self._calls.pop(ticket))
        self.close()
        self._hire()
        for call in (ticket, *self._calls):
            self._submit(call)
        try:
            return awaited(self._calls.pop(ticket))
        except BrokenExecutor as cause:
            status = re.search(r"\((-?\d+)\)", str(cause))
            how = f" with status {status[1]}" if status else ""
            raise BrokenExecutor(f"a worker process ended{how}") from cause

    def drop(self, ticket: Callable[[], Any]) -> None:
        self._calls.pop(ticket, None)  # not cancelled: loky could then not shut down

    def close(self) -> None:
        self._pool.shutdown(kill_workers=True)

    def _hire(self) -> None:
        import loky

        # A safe path, or a designer's own `random.py` would be imported from the current folder.
        environment = _ONE_THREAD | {"PYTHONSAFEPATH": "1"} | dict(os.environ)
        self._pool = loky.ProcessPoolExecutor(
            self._count, initializer=_settle_in, initargs=(os.getpid(),), env=environment
        )

    def _submit(self, call: Callable[[], Any]) -> None:
        try:
            with _ctrl_c_blocked():
                self._calls[call] = self._pool.submit(call)
        except (BrokenExecutor, OSError) as cause:
            self._calls[call] = Future()
            self._calls[call].set_exception(BrokenExecutor(cause))


@contextlib.contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Workers inherit this, so that Ctrl-C cannot reach one that is still starting."""
    with contextlib.ExitStack() as stack:
        if os.name == "posix":
            multiprocessing.resource_tracker.ensure_running()  # its start would lift the block
            usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, usual)
        yield


def _settle_in(parent: int) -> None:
    def end_with_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when its workers end
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what a bot prints is no result
    if os.name == "posix":
        threading.Thread(target=end_with_parent, daemon=True).start()
