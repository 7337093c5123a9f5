"""A Dask cluster as an executor."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from concurrent.futures import Executor
from typing import Any

from jalkapallo.errors import JalkapalloError, MissingExtra

_PATIENCE_SECONDS = 10


@contextlib.contextmanager
def connected(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor on the scheduler at `address`, and how many threads its workers have."""
    try:
        import distributed
    except ImportError:
        raise MissingExtra._of("cluster", "A Dask cluster") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as cause:
        raise JalkapalloError(f"No Dask scheduler answers at {address}: {cause}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError:
            raise JalkapalloError(f"The Dask scheduler at {address} has no workers.") from None
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (dask.KilledWorker, dask.comm.CommClosedError, ModuleNotFoundError) as cause:
            raise JalkapalloError(
                f"The cluster at {address} could not finish the run: {cause}. "
                "Each worker needs the same jalkapallo as this machine."
            ) from None
