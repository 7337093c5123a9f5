"""The one way to play many matches: here, in worker processes, or on any executor.

A job is a function of a match's number alone, and its outcomes are collected one by one in the
order of their numbers. So nothing that is built from them can depend on how the work was split.
"""

from __future__ import annotations

import contextlib
import functools
import multiprocessing
import operator
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from typing import Any, Generic, TypeAlias, TypeVar

from jalkapallo import limits
from jalkapallo.errors import BotError, JalkapalloError, UsageError, check_progress
from jalkapallo.lab.running.cluster import Cluster, is_dask
from jalkapallo.lab.running.processes import Processes, cores
from jalkapallo.lab.running.workers import Borrowed, Workers

T = TypeVar("T")

Progress: TypeAlias = Callable[[int, int], object]

_CHUNK_SECONDS = 0.15  # long beside the cost of sending a chunk, short for a person who waits
_LONGEST_CHUNK = 200
_WORTH_WORKERS_SECONDS = 2.0
_IN_FLIGHT_EACH = 3
_ASSUMED_WORKERS = 16  # of an executor that does not tell


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended a run.

    Attributes:
        partial: The result of the matches that were finished, or `None` if they were too few.
    """

    def __init__(self, partial: Any) -> None:
        super().__init__()
        self.partial = partial


def check_count(value: Any, name: str, most: int = limits.MATCHES, least: int = 1) -> int:
    with contextlib.suppress(TypeError):
        if not isinstance(value, bool) and least <= operator.index(value) <= most:
            return operator.index(value)
    raise UsageError(f"{name} must be a whole number from {least} to {most:,}, not {value!r:.40}.")


class Runner:
    """Keeps its workers from one `run` to the next, until its `with` block ends.

    `expected` is how many matches there will be in all; a search may revise it as it goes.
    """

    def __init__(
        self, expected: int, jobs: int | None, executor: Executor | None, progress: Progress | None
    ) -> None:
        if executor is not None and not callable(getattr(executor, "submit", None)):
            raise UsageError(f"An executor needs a submit method, and {executor!r:.60} has none.")
        check_progress(progress)
        self.expected = expected
        self.done = 0
        self._undecided = jobs is None and executor is None
        self._count = 1 if jobs is None else check_count(jobs, "jobs", limits.JOBS)
        self._workers: Workers | None = None
        if executor is not None and is_dask(executor):
            self._workers = cluster = Cluster(executor)
            self._count = cluster.threads if self._count == 1 else self._count
        elif executor is not None:
            self._workers = Borrowed(executor)
            if self._count == 1:
                self._count = getattr(executor, "_max_workers", _ASSUMED_WORKERS)
        self._progress = progress
        self._pace = float("inf")  # seconds a match, lately
        self._busy = 0.0
        self._own = contextlib.ExitStack()

    def __enter__(self) -> Runner:
        if self._workers is None and self._count > 1:
            # Far more processes than cores would only fill the memory.
            self._hire(min(self._count, 4 * cores()))
        return self

    def __exit__(self, *failure: object) -> None:
        with _undisturbed():
            self._own.close()

    def run(self, job: Callable[[int], T], numbers: range, collect: Callable[[T], object]) -> None:
        """Call `collect(job(number))` for each number, in order."""
        with contextlib.closing(self._chunks(job, numbers)) as chunks:
            for outcomes, seconds, error in chunks:
                with _undisturbed():
                    for outcome in outcomes:
                        collect(outcome)
                    self.done += len(outcomes)
                if error is not None:
                    raise error
                if self.done > 1:  # the first match also pays for what the bots learn of the cards
                    self._busy += seconds
                self._pace = seconds / len(outcomes)
                if self._progress is not None:
                    self._progress(self.done, max(self.done, self.expected))

    def _chunks(self, job: Callable[[int], T], numbers: range) -> Generator[_Chunk[T]]:
        while numbers and self._workers is None:
            size = self._chunk_size(len(numbers))
            yield _play(job, numbers[:size])
            numbers = numbers[size:]
            if self._undecided and self._gains_from_workers():
                self._hire(cores())
        if numbers:
            parcel = _Parcel(job)
            if isinstance(self._workers, Processes):
                pickle.dumps(parcel)  # here, for loky would hide the cause of a failure
            yield from self._farmed_out(parcel, numbers)

    def _farmed_out(self, job: _Parcel[T], numbers: range) -> Iterator[_Chunk[T]]:
        assert self._workers is not None
        flying: deque[object] = deque()
        try:
            while numbers or flying:
                while numbers and len(flying) < _IN_FLIGHT_EACH * self._count:
                    size = self._chunk_size(len(numbers))
                    flying.append(self._workers.start(_play, job, numbers[:size]))
                    numbers = numbers[size:]
                yield self._workers.finish(flying[0])
                flying.popleft()
        except (BrokenExecutor, CancelledError) as cause:
            raise JalkapalloError(
                f"The workers stopped after {self.done:,} matches: {str(cause) or 'cancelled'}. "
                "If a bot of yours may be the cause, try it with --jobs 1 (jobs=1)."
            ) from cause
        finally:
            for ticket in flying:
                self._workers.drop(ticket)

    def _chunk_size(self, left: int) -> int:
        timely = int(_CHUNK_SECONDS / max(self._pace, 1e-6))
        # Smaller near the end, so that the workers finish together.
        return max(1, min(timely, _LONGEST_CHUNK, left // self._count))

    def _gains_from_workers(self) -> bool:
        left = self._busy / self.done * (self.expected - self.done)
        return self._busy >= _CHUNK_SECONDS and left > _WORTH_WORKERS_SECONDS and cores() > 1

    def _hire(self, count: int) -> None:
        if not multiprocessing.current_process().daemon:  # which may start no other
            self._count = count
            self._workers = self._own.enter_context(contextlib.closing(Processes(count)))


# The outcomes, the seconds that they took, and the error that came after them, if one did.
_Chunk: TypeAlias = tuple[list[T], float, JalkapalloError | None]


def _play(job: Callable[[int], T], numbers: range) -> _Chunk[T]:
    outcomes: list[T] = []
    started = time.perf_counter()
    try:
        outcomes.extend(map(job, numbers))
    except JalkapalloError as error:
        return outcomes, 0.0, error
    return outcomes, time.perf_counter() - started, None


class _Parcel(Generic[T]):
    """A job that is pickled once if it must travel, and unpickled once in each worker."""

    def __init__(self, job: Callable[[int], T] | None, packed: bytes = b"") -> None:
        self._job = job
        self._packed = packed

    def __call__(self, number: int) -> T:
        if self._job is None:
            self._job = _unpacked(self._packed)
        return self._job(number)

    def __reduce__(self) -> tuple[object, ...]:
        import cloudpickle  # unlike pickle, it carries classes from a script or a notebook

        try:
            self._packed = self._packed or cloudpickle.dumps(self._job)
        except Exception as cause:
            raise _unsendable(cause) from cause
        return _Parcel, (None, self._packed)


@functools.lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> Any:
    try:
        return pickle.loads(packed)
    except Exception as cause:
        raise _unsendable(cause) from cause


def _unsendable(cause: Exception) -> BotError:
    return BotError(
        f"A bot could not be sent to a worker ({type(cause).__name__}: {cause}). "
        'Give it as "module:name", so that each worker makes its own, or use jobs=1.'
    )


@contextlib.contextmanager
def _undisturbed() -> Iterator[None]:
    """Hold Ctrl-C back until the block is done, so that it never finds a match half counted."""
    usual = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(usual):
        yield
        return
    pressed: list[object] = []
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        usual(signal.SIGINT, None)
