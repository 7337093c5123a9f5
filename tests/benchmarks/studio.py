"""How long the studio takes to answer a keystroke, with 10 cards and with 1,000.

Each project has its own studio, and they take each keystroke in turn, so that a busy machine slows
both alike. The time is from the key going down until the page has drawn the answer.
"""

import argparse
import contextlib
import itertools
import statistics
import tempfile
from pathlib import Path

import attrs

import jalkapallo as jp
from tests.support.browser import DESKTOP, chromium
from tests.support.studio import opened, until

SCRIPTS = (
    "Your other Forwards get +1 attack.",
    "When played, draw two cards, then discard a card.",
    "Muilla pelaajillasi on +2 puolustuspistettä.",
)
KEYSTROKE = """(value) => new Promise((resolve) => {
  const field = document.getElementById("script");
  const start = performance.now();
  // The underlines are drawn last. The field's own echo comes before this watches.
  Object.assign(field, { value }).dispatchEvent(new Event("input"));
  new MutationObserver((_, watcher) => {
    watcher.disconnect();
    document.body.offsetHeight;
    resolve(performance.now() - start);
  }).observe(document.querySelector(".mirror"), { childList: true });
})"""


def project(folder, number):
    """The core set's players, over and over."""
    players = itertools.cycle(jp.load().search("tag:forward or shirt=1"))
    cards = [
        attrs.evolve(card, id=f"card-{n}", name=f"{card.name} {n}", copies=3)
        for n, card in zip(range(number), players, strict=False)
    ]
    folder.mkdir()
    jp.save_cards(cards, folder / "cards.yaml")
    (folder / "jalkapallo.toml").write_text('cards = ["cards.yaml"]')
    return folder


def compare(pages, keys, title, ending):
    """`ending` makes the scripts new, since a sentence that was read before is remembered."""
    times = {number: [] for number in pages}
    for script in SCRIPTS:
        for length in range(1, len(script) + 1)[-keys:]:
            for number, page in pages.items():
                typed = script.replace("+", ending)[:length]
                times[number].append(page.evaluate(KEYSTROKE, typed))
    small, large = (statistics.median(each) for each in times.values())
    sizes = " and ".join(f"{number:,}" for number in pages)
    print(f"{title}, {sizes} cards: median {small:.1f} and {large:.1f} ms, {large / small:.2f}x")
    return small, large


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=1000, help="of the larger project")
    parser.add_argument("--keys", type=int, default=50, help="the last so many of each script")
    options = parser.parse_args()
    with contextlib.ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        browser = stack.enter_context(chromium())
        pages = {}
        for number in (10, options.cards):
            studio = stack.enter_context(opened(project(scratch / str(number), number)))
            pages[number] = page = browser.new_page(**DESKTOP)
            page.goto(f"{studio.address}#write&card=card-0")
            page.wait_for_selector(".live .jalka-card", timeout=0)
        idle, _ = compare(pages, options.keys, "At rest", "+")
        studio.ask("run/set", {"matches": 1_000_000, "bot": "random"})
        until(lambda: studio.ask("run/set")["done"])
        _, busy = compare(pages, options.keys, "While the larger is measured", "-")
        assert studio.ask("run/set")["status"] == "running"
        print(f"The larger while it is measured, against the smaller at rest: {busy / idle:.2f}x")


if __name__ == "__main__":
    main()
