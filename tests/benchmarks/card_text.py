"""What card text costs beside the short form, and how long the worst texts take.

python -m tests.benchmarks.card_text
"""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

import jalkapallo
from tests.benchmarks.release_1 import release_1
from tests.support.scripts import FACES

WORDINGS = Path(__file__).parents[1] / "data" / "wordings"
WORST = {
    "one long choice": "Draw a card or " * 132 + "draw a card.",
    "branches that may end anywhere": "If you are attacking, you may draw a card and " * 43
    + "score.",
    "a doubt in every sentence": "Remove a player. " * 117,
    "and with or": "Play only if attacking" + " and losing or tied" * 104 + ".",
    "Finnish in any order": "Anna " + "omille pelaajille +1 hyökkäys ja " * 60 + "nosta kortti.",
}


def wordings(language):
    files = sorted(WORDINGS.glob(f"{language}*.yaml"))
    entries = (each for file in files for each in yaml.safe_load(file.read_bytes())["wordings"])
    return [each for each in entries if not each.get("refused")]


def card_set(entries, key, count):
    """No two scripts are alike: each round of the entries ends in one more space."""
    cards = []
    for number in range(count):
        spaces, at = divmod(number, len(entries))
        kind, script = entries[at]["kind"], entries[at][key] + " " * spaces
        cards.append({"name": f"Card {number}", "kind": kind, "script": script} | FACES[kind])
    return {"cards": cards}


def validating(data, folder, package=jalkapallo):
    """The least processor time of three whole processes, in seconds."""
    file = Path(folder, "cards.json")
    file.write_text(json.dumps(data), encoding="utf-8")
    times = []
    for _ in range(3):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, "-m", package.__name__, "validate", "core", str(file)]
        subprocess.run(
            command, capture_output=True, cwd=Path(package.__file__).parents[1], check=False
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times)


def main():
    with tempfile.TemporaryDirectory() as folder:
        for language in ("english", "finnish"):
            entries = wordings(language)
            short, text = (validating(card_set(entries, k, 200), folder) for k in ("means", "text"))
            more = validating(card_set(entries, "text", 2000), folder)
            print(f"{language}: 200 cards take {text / short:.1f}x the short form ({text:.2f} s),")
            print(f"  and 2,000 take {more / text:.1f}x as long as 200")
        many = card_set(wordings("english"), "means", 2000)
        ratio = validating(many, folder) / validating(many, folder, release_1())
        print(f"2,000 cards in the short form: {ratio:.2f}x release 1's time")
        for name, script in WORST.items():
            seconds = validating(
                {"cards": [{"name": "A", "kind": "event", "script": script}]}, folder
            )
            print(f"{name}, {len(script):,} characters: {seconds:.1f} s")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(f"the largest process: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


if __name__ == "__main__":
    main()
