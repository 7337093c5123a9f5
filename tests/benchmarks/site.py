"""`write_site` with 500 cards and with 5,000, and what a keystroke costs in each gallery."""

import argparse
import itertools
import tempfile
import time
from pathlib import Path

import attrs

import jalkapallo as jp
from tests.support.browser import DESKTOP, chromium

# Types and then deletes some words. For each key, the number of faces made.
TYPING = """() => {
  const field = document.querySelector("[name=q]");
  const seen = new Set(document.querySelectorAll(".jalka-card"));
  const typed = ["keeper", "draw a card", "poacher 1"].flatMap((words) => {
    const starts = [...words].map((_, at) => words.slice(0, at + 1));
    return [...starts, ...starts.toReversed().slice(1), ""];
  });
  return typed.map((value) => {
    const before = seen.size;
    Object.assign(field, { value }).dispatchEvent(new Event("input"));
    document.body.offsetHeight;
    for (const face of document.querySelectorAll(".jalka-card")) seen.add(face);
    return seen.size - before;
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
                print(f"{number:,} cards: {browse(browser, site)}")


def browse(browser, site):
    page = browser.new_page(**DESKTOP)
    page.goto((site.index.parent / "en.html").as_uri())  # starts the process that is measured
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy():
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    start = busy()
    page.goto(site.index.as_uri())
    opening = busy() - start
    page.wait_for_timeout(3000)
    start = busy()
    faces = page.evaluate(TYPING)
    key = (busy() - start) / len(faces)
    page.close()
    return f"opens in {opening:.0f} ms of CPU; a key {key:.0f} ms, up to {max(faces)} faces"


if __name__ == "__main__":
    main()
