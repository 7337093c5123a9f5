"""Ten times the cards should print in about ten times the time, and in under 1 GB.

Each run has a process of its own, so that its peak memory is its own. Needs Linux or macOS.
"""

import multiprocessing
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import attrs

import jalkapallo as jp


def different_cards(count):
    """No two alike in name, text or picture, so that typst can reuse nothing."""
    return [
        attrs.evolve(
            card,
            id=f"{card.id}-{number}",
            name=f"{card.name} {number}",
            flavour=f"{card.flavour} {number}",
            copies=1,
        )
        for number, card in enumerate(islice(cycle(jp.load()), count))
    ]


def run(extension, count):
    cards = different_cards(count)
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()
        jp.print_cards(cards, Path(folder, f"cards.{extension}"), extras=False)
        seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def main():
    spawn = multiprocessing.get_context("spawn")
    for extension in sys.argv[1:] or ("pdf", "png", "svg", "json"):
        with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool:
            (few, _), (many, megabytes) = pool.map(run, [extension] * 2, (100, 1000))
        print(
            f"{extension:4}  100 cards {few:5.1f} s  1,000 cards {many:5.1f} s  "
            f"ratio {many / few:4.1f}  peak {megabytes:.0f} MB"
        )


if __name__ == "__main__":
    main()
