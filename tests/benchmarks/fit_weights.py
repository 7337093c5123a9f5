"""Fit the bots' weights by self-play: `python -m tests.benchmarks.fit_weights`.

Each round nudges every weight up or down at random, sets that `greedy` against the one with the
opposite nudges, and moves the weights towards the winner (SPSA). The mean of the later rounds is
written to `jalkapallo/bots/weights.py`. Only the core set is played. Use the compiled build.
"""

import argparse
import math
import random
import re
import statistics
from pathlib import Path

import jalkapallo as jp
from jalkapallo.bots.greedy import Decision
from jalkapallo.bots.values.ratings import scout
from jalkapallo.bots.weights import FITTED, Weights
from jalkapallo.engine.access import cards_of
from jalkapallo.engine.layout import dealt
from jalkapallo.engine.machine.game import NEW_ATTACK, Game
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.rules.flow import answer, proceed, regular_attacks, run
from jalkapallo.engine.secrecy.hiding import as_seen

SOURCE = Path(__file__).parents[2] / "jalkapallo" / "bots" / "weights.py"
CARDS = cards_of(jp.Match(jp.load("core")))
# A nudge, as a logarithm. Play changes much with a small one to the weights that are named.
NUDGE = 0.35
TOUCHY = {"this_turn": 0.12, "reached": 0.1, "picked": 0.12}
PACE = 0.4  # in nudges, for each goal by which a pair of matches is won


def home_lead(teams, seed):
    """Each attack has its own luck, so two matches stay alike even after their moves differ."""
    game = Game(CARDS.variant, dealt(CARDS, Dice(seed)))
    table, luck = game.table, random.Random(seed)
    for _ in range(regular_attacks(CARDS.variant)):
        table.decks[0].sort(key={piece: luck.random() for piece in CARDS.lists[0]}.get)
        table.dice = Dice(luck.getrandbits(32))
        run(game)
        while game.stack or game.phase < NEW_ATTACK:
            if not game.legal:
                proceed(game)
            elif len(game.legal) == 1:
                answer(game, game.legal[0])
            else:
                answer(game, Decision(teams[game.to_act], as_seen(game)).move())
    return table.goals[0] - table.goals[1]


def leads(first, second, seeds):
    """By how many goals the first weights win each seed, played from both seats."""
    teams = [scout(CARDS, weights) for weights in (first, second)]
    return [home_lead(teams, seed) - home_lead(teams[::-1], seed) for seed in seeds]


def nudged(weights, nudges, by):
    return Weights(*(w * math.exp(by * nudge) for w, nudge in zip(weights, nudges, strict=True)))


def fit(rounds, pairs, luck):
    weights, path = FITTED, []
    for number in range(rounds):
        nudges = [luck.choice((-1, 1)) * TOUCHY.get(name, NUDGE) for name in Weights._fields]
        seeds = [luck.getrandbits(48) for _ in range(pairs)]
        won = statistics.fmean(
            leads(nudged(weights, nudges, 1), nudged(weights, nudges, -1), seeds)
        )
        weights = nudged(weights, nudges, PACE * won)
        path.append(weights)
        print(f"round {number + 1} of {rounds}: {won:+.2f}", flush=True)
    return Weights(*map(statistics.geometric_mean, zip(*path[rounds // 2 :], strict=True)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--pairs", type=int, default=100, help="of matches, in a round")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    source = SOURCE.read_text("utf-8")
    for name, weight in fit(args.rounds, args.pairs, random.Random(args.seed))._asdict().items():
        source = re.sub(rf"(?<=    {name}: float = )\S+", repr(float(f"{weight:.3g}")), source)
    SOURCE.write_text(source, "utf-8")


if __name__ == "__main__":
    main()
