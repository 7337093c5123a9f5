"""`write_site` with 500 cards and with 5,000, and what a keystroke costs in each gallery."""

import argparse
import itertools
import statistics
import tempfile
import time
from pathlib import Path

import attrs

import jalkapallo as jp
from tests.support.browser import DESKTOP, chromium

# Types and then deletes some words. For each key: milliseconds until layout, and faces made.
TYPING = """() => {
  const field = document.querySelector("[name=q]");
  const seen = new Set(document.querySelectorAll(".jalka-card"));
  const typed = ["keeper", "draw a card", "poacher 1"].flatMap((words) => {
    const starts = [...words].map((_, at) => words.slice(0, at + 1));
    return [...starts, ...starts.toReversed().slice(1), ""];
  });
  return typed.map((value) => {
    const [start, before] = [performance.now(), seen.size];
    Object.assign(field, { value }).dispatchEvent(new Event("input"));
    document.body.offsetHeight;
    const took = performance.now() - start;
    for (const face of document.querySelectorAll(".jalka-card")) seen.add(face);
    return [took, seen.size - before];
  });
}"""


def many_cards(number):
    """The core set over and over. Every card has an id, a name and so a picture of its own."""
    return [
        attrs.evolve(card, id=f"{card.id}-{n}", name=f"{card.name} {n}")
        for n, card in zip(range(number), itertools.cycle(jp.load()))
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=5000, help="of the larger site")
    most = parser.parse_args().cards
    with tempfile.TemporaryDirectory() as scratch:
        jp.write_site(jp.load(), Path(scratch, "warm"))  # imports and caches
        sites, seconds = {}, {}
        for number in (most // 10, most):
            cards, start = many_cards(number), time.process_time()
            sites[number] = jp.write_site(cards, Path(scratch, str(number)))
            seconds[number] = time.process_time() - start
            size = sum(file.stat().st_size for file in sites[number].files) / 1e6
            print(f"{number:,} cards: {seconds[number]:.1f} s of CPU, {size:.0f} MB")
        print(
            f"ten times the cards: {seconds[most] / seconds[most // 10]:.1f}x (target: about 10x)"
        )

        with chromium() as browser:
            for number, site in sites.items():
                page = browser.new_page(**DESKTOP)
                page.goto(site.index.as_uri())
                times, faces = zip(*page.evaluate(TYPING), strict=True)
                print(
                    f"a keystroke among {number:,}: median {statistics.median(times):.0f} ms, "
                    f"slowest {max(times):.0f} ms, at most {max(faces)} faces drawn"
                )


if __name__ == "__main__":
    main()
