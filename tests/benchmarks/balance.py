"""`balance` beside `simulate` with as many matches: the commands, on the core set."""

import argparse
import os
import subprocess
import sys
import time


def measured(*call):
    """Seconds on the clock, seconds of CPU with its workers', and the largest process in MB."""
    start = time.perf_counter()
    command = subprocess.Popen(
        [sys.executable, "-m", "jalkapallo", *call], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(command.pid, 0)
    assert status == 0
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", default="3000")
    parser.add_argument("--bot", default="greedy")
    options = parser.parse_args()

    same = "-n", options.n, "--seed", "1", "--jobs", "2"
    plain = measured("simulate", "--home", options.bot, "--away", options.bot, *same)
    full = measured("balance", "--bot", options.bot, *same)
    for name, (clock, cpu, megabytes) in (("simulate", plain), ("balance", full)):
        print(f"{name:9}{clock:6.1f} s, {cpu:6.1f} s of CPU, largest process {megabytes:.0f} MB")
    print(f"time {full[0] / plain[0]:.2f}x, CPU {full[1] / plain[1]:.2f}x (target: at most 1.3x)")
    print(f"memory with both workers: under {full[2] + 2 * plain[2]:.0f} MB (target: under 300 MB)")


if __name__ == "__main__":
    main()
