"""A Dask cluster as `Workers`: checked before it gets any work, and never waited for without end.

A call travels as a pickle that makes the call as it is loaded, and its answer as a pickle too. So
the scheduler, which opens every task, sees only bytes and needs no jalkapallo.
"""

from __future__ import annotations

import contextlib
import functools
import hashlib
import logging
import pickle
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from pathlib import Path
from typing import Any

from jalkapallo.errors import JalkapalloError, MissingExtra

_PATIENCE_SECONDS = 15
_SAME = "Each worker needs the same jalkapallo as this machine"


class ClusterFailure(JalkapalloError):
    """The cluster cannot do the run."""


@contextlib.contextmanager
def connected(address: str) -> Iterator[Executor]:
    """An executor on the scheduler at `address`."""
    try:
        import distributed
    except ImportError:
        raise MissingExtra._of("cluster", "A Dask cluster") from None
    # They log each failure as a traceback, and the run's own error says it in a line.
    for name in ("distributed", "distributed.client", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = _client(distributed, address)
    except (OSError, ValueError, RuntimeError) as cause:
        why = str(cause) or "it is silent."
        raise ClusterFailure(f"No Dask scheduler answers at {address}: {why}") from None
    try:
        yield client.get_executor(pure=False)
    finally:
        with contextlib.suppress(OSError, CancelledError):
            client.close(timeout=1)


def _client(distributed: Any, address: str) -> Any:
    """Made in a thread, for Dask waits for ever on a port that is open but does not answer."""
    made: Future[Any] = Future()

    def connect() -> None:
        try:
            made.set_result(distributed.Client(address, timeout=_patience(), set_as_default=False))
        except Exception as error:
            made.set_exception(error)

    threading.Thread(target=connect, daemon=True).start()
    return made.result(_patience() + 1)


def is_dask(executor: Executor) -> bool:
    return type(executor).__module__ == "distributed.cfexecutor"


class Cluster:
    def __init__(self, executor: Any) -> None:
        # Dask's executor can only wait for ever, so its client is used in its place.
        self._client, self._options = executor._client, {**executor._kwargs, "pure": False}
        self._name = f"The Dask cluster at {getattr(self._client.scheduler, 'address', '?')}"
        self.threads = self._check()

    def start(self, function: Callable[..., Any], *args: Any) -> Any:
        task = pickle.dumps(_Call(_answer, _fingerprint(), pickle.dumps(_Call(function, *args))))
        with self._in_touch():
            return self._client.submit(pickle.loads, task, **self._options)

    def finish(self, ticket: Any) -> Any:
        import distributed

        seconds = _patience() / 3
        while True:
            with self._in_touch(), contextlib.suppress(TimeoutError):
                try:
                    answer = self._ask(self._client.gather, ticket, seconds=seconds)
                except (ImportError, AttributeError, distributed.KilledWorker) as cause:
                    answer = cause  # from a worker that has joined since the check, say
                break
            self._check()  # a long match is no fault, so long as everybody still answers
            if ticket.done():
                seconds *= 2  # the answer is on its way, over a slow line
        return self._opened(answer, "a worker")

    def drop(self, ticket: Any) -> None:
        ticket.release()

    def _check(self) -> int:
        """How many threads the workers have, if there are workers and each is fit for the run."""
        deadline = time.monotonic() + _patience()
        with self._in_touch():
            while not (threads := self._ask(self._client.nthreads)):
                if time.monotonic() > deadline:
                    raise ClusterFailure(f"{self._name} has no workers.")
                time.sleep(0.1)
        task = pickle.dumps(_Call(_answer, _fingerprint(), pickle.dumps(None)))
        with self._in_touch("a worker"):
            answers = self._ask(self._client.run, pickle.loads, task, on_error="return")
        for worker, answer in answers.items():
            if not isinstance(answer, OSError):  # one that is gone will not be missed
                self._opened(answer, f"the worker {worker}")
        return int(sum(threads.values()))

    def _ask(self, method: Any, *args: Any, seconds: float | None = None, **keys: Any) -> Any:
        async def asking() -> Any:
            return await method(*args, asynchronous=True, **keys)

        return self._client.sync(asking, callback_timeout=seconds or _patience())

    @contextlib.contextmanager
    def _in_touch(self, who: str = "the scheduler") -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            silence = f"{who} has not answered for {_patience():g} seconds"
            raise ClusterFailure(f"{self._name} failed: {silence}.") from None
        except Exception as cause:
            if self._client.status == "running" and not isinstance(cause, OSError | CancelledError):
                raise
            raise ClusterFailure(f"{self._name} failed: its scheduler is gone.") from None

    def _opened(self, answer: bytes | Exception, who: str) -> Any:
        if isinstance(answer, bytes):
            theirs, worked, result = pickle.loads(answer)
            if theirs == _fingerprint():
                if not worked:
                    raise result
                return result
            fault = f"has jalkapallo {theirs}"
        elif isinstance(answer, ImportError | AttributeError):
            fault = f"lacks jalkapallo, or has another version ({answer})"
        else:
            raise ClusterFailure(f"{self._name} failed: {answer}")
        raise ClusterFailure(
            f"{self._name} cannot be used: {who} {fault}. {_SAME}: {_fingerprint()}."
        )


class _Call:
    def __init__(self, function: Callable[..., Any], *args: Any) -> None:
        self._parts = function, args

    def __reduce__(self) -> tuple[object, ...]:
        return self._parts


def _answer(wanted: str, call: bytes) -> bytes:
    """On a worker. Its name and its first result must stay, for other versions to be told apart."""
    try:
        outcome = True, pickle.loads(call) if wanted == _fingerprint() else None
    except Exception as error:
        outcome = False, error
    return pickle.dumps((_fingerprint(), *outcome))


@functools.cache
def _fingerprint() -> str:
    """The version and a digest of the source, for two checkouts of one version may play apart."""
    digest = hashlib.sha256()
    for file in sorted(Path(__file__).parents[2].rglob("*.py"), key=Path.as_posix):
        digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    version = sys.modules["jalkapallo"].__version__
    return f"{version} (source {digest.hexdigest()[:8]})"


def _patience() -> float:
    import dask.config

    return float(dask.config.get("jalkapallo.patience", _PATIENCE_SECONDS))
