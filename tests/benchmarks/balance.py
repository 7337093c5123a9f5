"""The `balance` command on the core set, beside release 1's and beside `simulate`."""

import argparse
import json
import os
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from jalkapallo.lab.balance.measuring import SHARP_MATCHES
from tests.benchmarks.release_1 import source_of_release_1

ROOT = Path(__file__).resolve().parents[2]


class Run(NamedTuple):
    cpu: float  # seconds, with its workers'
    megabytes: float  # of its largest process
    said: dict


def measured(folder, *call):
    """`python -m` takes the package from the folder that it is run in."""
    words = [sys.executable, "-m", "jalkapallo", *call, "--json"]
    command = subprocess.Popen(words, stdout=subprocess.PIPE, cwd=folder)
    said = json.loads(command.stdout.read())
    _, status, usage = os.wait4(command.pid, 0)
    assert status == 0
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(usage.ru_utime + usage.ru_stime, megabytes, said)


def margin(run):
    return (
        statistics.fmean((card["high"] - card["value"]) ** 2 for card in run.said["cards"]) ** 0.5
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", default="2")
    same = "--seed", "1", "--jobs", parser.parse_args().jobs

    # All at once, for a busy machine stretches even processor time.
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(measured, x, "balance", *same) for x in (ROOT, source_of_release_1())]
        runs.append(pool.submit(measured, ROOT, "simulate", "-n", str(SHARP_MATCHES), *same))
    new, old, plain = (run.result() for run in runs)
    for name, run in (("now", new), ("release 1", old)):
        print(
            f"{name:10}{run.said['matches']:6,} matches, {run.cpu:5.1f} s of CPU, "
            f"±{margin(run):.4f} goals, largest process {run.megabytes:.0f} MB"
        )
    share = new.cpu / old.cpu
    print(f"CPU {share:.2f}x, and {share * (margin(new) / margin(old)) ** 2:.2f}x", end=" ")
    print("at equal precision (target: at most 0.5x)")
    print(f"CPU {new.cpu / plain.cpu:.2f}x that of simulate (target: at most 1.3x)")
    print(f"memory with two workers: under {new.megabytes + 2 * plain.megabytes:.0f} MB", end=" ")
    print("(target: under 300 MB)")


if __name__ == "__main__":
    main()
