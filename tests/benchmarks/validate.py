"""What `validate` costs beside PyYAML's C loader, and how that grows with the set.

python -m tests.benchmarks.validate
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

SCRIPTS = [
    ("player", "while declared, this has +{a} attack for each of your players with shirt <= {b}"),
    ("event", "choose an opposing player with attack >= {a} and defence < {b}; remove it"),
    ("event", "stay. your players with tag winger have +{a} attack and -{b} defence"),
    ("referee", "when opponent plays a player with attack >= {a} if turn < {b}, cancel it"),
    ("event", "either draw {a} cards or (opponent discards {b}; you get a yellow card)"),
]

# Each run has a process of its own, so that no cache is warm and its peak memory is its own.
RUN = """
import json, resource, sys, time
{setup}
start = time.process_time()
{work}
seconds = time.process_time() - start
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(json.dumps([seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)]))
"""
READ = RUN.format(setup="import yaml", work="yaml.load(open(sys.argv[1], 'rb'), yaml.CSafeLoader)")
VALIDATE = RUN.format(
    setup="from jalkapallo import validate", work="assert validate(sys.argv[1]) == []"
)


def card_set(cards, scripts):
    """`cards` scripted cards, among which there are `scripts` different scripts."""
    lines = ["format: 1", "cards:"]
    for number in range(cards):
        variation, shape = divmod(number % scripts, len(SCRIPTS))
        kind, script = SCRIPTS[shape]
        lines += [
            f"  - id: card-{number}",
            f"    kind: {kind}",
            f"    name: {{en: Card {number}, fi: Kortti {number}}}",
            f"    copies: {1 + number % 3}",
            f"    script: {script.format(a=1 + variation % 45, b=2 + variation // 45)}",
        ]
        if kind == "player":
            lines += [
                f"    attack: {99 - number % 50}",
                f"    defence: {number % 3}",
                f"    shirt: {1 + number % 11}",
                "    tags: [winger]",
            ]
    return "\n".join(lines) + "\n"


def measure(program, file):
    """The least CPU time of three runs, in seconds, and that run's peak memory in MB."""
    command = [sys.executable, "-c", program, str(file)]
    return min(json.loads(subprocess.check_output(command)) for _ in range(3))


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "cards.yaml")
        for title, cards_a_script in [("A script for every 20 cards", 20), ("No two alike", 1)]:
            print(title)
            times = []
            for cards in (1_000, 10_000):
                file.write_text(card_set(cards, cards // cards_a_script), encoding="utf-8")
                reading, _ = measure(READ, file)
                validating, peak = measure(VALIDATE, file)
                times.append(validating)
                print(
                    f"  {cards:>6,} cards: validate {validating:.2f} s, C loader {reading:.2f} s, "
                    f"ratio {validating / reading:.2f}, peak {peak:.0f} MB"
                )
            print(f"  ten times the cards cost {times[1] / times[0]:.1f} times as much")


if __name__ == "__main__":
    main()
