"""Long work, each in a process of its own, so that the editor never waits for it."""

import contextlib
import itertools
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from typing import Any

_GRACE_SECONDS = 10
_serials = itertools.count(1)


class Run:
    """A function of `jobs.py` at work. It goes on whether or not a page is open.

    Attributes:
        state: What it has told so far. Its `status` is running, done, cancelled or failed.
        serial: Changes whenever `state` does.
        arguments: What the job was given.
    """

    def __init__(self, job: Callable[..., None], about: Mapping[str, Any], **arguments: Any):
        self.arguments = arguments
        self.file = b""  # what the job made, if anything
        self.state: dict[str, Any] = {"status": "running", "about": about, "done": 0, "total": 0}
        self.serial = next(_serials)
        self._lock = threading.Lock()
        # -P, or a designer's own `random.py` would be imported from the current folder.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "jalkapallo.studio.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        threading.Thread(target=self._listen, args=[job], daemon=True).start()

    def cancel(self) -> None:
        """What was told so far stays."""
        self._tell(status="cancelled")
        threading.Thread(target=self._end, daemon=True).start()

    def _listen(self, job: Callable[..., None]) -> None:
        orders, news = self._process.stdin, self._process.stdout
        assert orders is not None and news is not None
        with news, contextlib.suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
            pickle.dump((job, self.arguments), orders)
            orders.flush()
            while True:
                self._tell(**pickle.load(news))
        self._tell(status="failed")
        self._end()

    def _tell(self, file: bytes = b"", **news: Any) -> None:
        with self._lock:
            if self.state["status"] == "running":
                self.file = file or self.file
                self.state = self.state | news
                self.serial = next(_serials)

    def _end(self) -> None:
        """The worker stops when its input ends, as it also does if the studio is killed."""
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        try:
            self._process.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
