"""How long the command and the import take to start, against importing click alone."""

import subprocess
import sys
import time
from pathlib import Path

CONTENDERS = {
    "import click": [sys.executable, "-c", "import click"],
    "import jalkapallo": [sys.executable, "-c", "import jalkapallo"],
    "jalkapallo --help": [Path(sys.executable).with_name("jalkapallo"), "--help"],
}


def seconds(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


if __name__ == "__main__":
    rounds = [[seconds(command) for command in CONTENDERS.values()] for _ in range(20)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    for name, spent in zip(CONTENDERS, best, strict=True):
        print(f"{name:20}{spent * 1000:6.0f} ms{spent / best[0]:6.2f}×")
