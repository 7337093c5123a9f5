"""What logs cost beside playing the match, and beside parsing their JSON alone."""

import json
import tempfile
import time
from pathlib import Path

import jalkapallo as jp
from jalkapallo.render.commentary.lines import commentary
from tests.support.golden import play_on

MATCHES = 100


def timed(work):
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def crowded_match():
    """Some hundred players each give all of them a bonus as each turn starts."""
    script = "when anyone starts turn, give your players +1 attack"
    fan = jp.PlayerCard(id="fan", name="Fan", attack=0, defence=0, shirt=1, script=script)
    position = {"attack_number": 8, "away": {"formation": ["fan"] * 90, "hand": ["fan"] * 11}}
    match = jp.Match.from_position([fan], position)
    while not match.over:
        match.play(match.legal_moves()[-1])
    return match


def report(label, play, folder):
    playing, matches = timed(play)
    paths = [folder / f"{number}.jsonl" for number in range(len(matches))]
    writing, _ = timed(lambda: list(map(jp.write_log, matches, paths)))
    parsing, lines = timed(
        lambda: [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]
    )
    reading, replays = timed(lambda: list(map(jp.read_log, paths)))
    verifying, _ = timed(lambda: [replay.verify() for replay in replays])
    telling, _ = timed(lambda: list(map(commentary, replays)))
    print(f"{label}: {len(lines):,} lines, read in {reading:.2f} s")
    print(f"  read_log    {reading / parsing:5.1f} × json.loads of each line")
    for name, cost in (("write_log", writing), ("verify", verifying), ("commentary", telling)):
        print(f"  {name:<11} {cost / playing:5.1f} × playing")


def main():
    cards = jp.load()

    def random_matches():
        return [play_on(jp.Match(cards, seed=seed), seed) for seed in range(MATCHES)]

    for label, play in (("core set", random_matches), ("crowded", lambda: [crowded_match()])):
        with tempfile.TemporaryDirectory() as folder:
            report(label, play, Path(folder))


if __name__ == "__main__":
    main()
