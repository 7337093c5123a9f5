"""Whoever plays the matches that are not played in this process."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Workers(Protocol):
    """`start` gives a ticket for a call, which goes to `finish` for its result or else to `drop`.

    `start` and `finish` raise `BrokenExecutor`, or an error of ours, if the work cannot go on.
    """

    def start(self, function: Callable[..., Any], *args: Any) -> Any: ...
    def finish(self, ticket: Any) -> Any: ...
    def drop(self, ticket: Any) -> None: ...


class Borrowed:
    """The workers of a caller's executor, which stays the caller's."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor

    def start(self, function: Callable[..., T], *args: Any) -> Future[T]:
        return self._executor.submit(function, *args)

    def finish(self, ticket: Future[T]) -> T:
        return awaited(ticket)

    def drop(self, ticket: Future[T]) -> None:
        ticket.cancel()


def awaited(future: Future[T]) -> T:
    # On Windows, Ctrl-C cannot break a wait that has no timeout.
    while not future.done():
        with contextlib.suppress(TimeoutError):
            future.exception(0.25)
    return future.result()
