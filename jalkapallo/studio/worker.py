"""The process of one run. It reads a job from its input, and writes news of it to its output."""

import _thread
import contextlib
import os
import pickle
import signal
import sys
import threading
from typing import Any

import jalkapallo as jp


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # a keystroke comes first
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    news = os.dup(1)
    os.dup2(2, 1)  # what a bot prints is no news
    signal.signal(signal.SIGINT, signal.default_int_handler)

    def stop_when_told() -> None:
        os.read(0, 1)
        _thread.interrupt_main()

    with (
        contextlib.suppress(KeyboardInterrupt, BrokenPipeError, EOFError, pickle.UnpicklingError),
        os.fdopen(news, "wb") as stream,
    ):

        def tell(**fields: Any) -> None:
            pickle.dump(fields, stream)
            stream.flush()

        job, arguments = pickle.load(sys.stdin.buffer)
        threading.Thread(target=stop_when_told, daemon=True).start()
        try:
            job(tell, **arguments)
        except jp.InputError as error:
            tell(status="failed", error=" ".join(each.message for each in error.problems))
        except (jp.JalkapalloError, OSError) as error:
            tell(status="failed", error=str(error))
        else:
            tell(status="done")
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)


if __name__ == "__main__":
    main()
