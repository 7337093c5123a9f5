"""Decisions and matches a second on one core, beside release 1 and two other engines.

A decision is: list the legal moves, pick one at random, make it. Dealing is timed but not
counted. The games differ, so this compares what a user gets from each engine, not equal work.
Timings drift, so the contenders take short runs in turn and the best of each is compared.

Needs the `bench` extra. Install the compiled wheel and run it again for the compiled figures.
"""

import functools
import itertools
import random
import time

import pyspiel
import rlcard
from rlcard.games.uno.game import UnoGame

import jalkapallo as jp
from jalkapallo.cli.build import is_compiled
from tests.benchmarks.release_1 import release_1

ROUNDS = 10
GREEDY_MATCHES = 100
SECONDS = 0.1
CORE = jp.load()
pick = random.Random(1).choice
seeds = itertools.count()


def ours_bare(release=jp, cards=CORE):
    match, decisions = release.Match(cards, seed=next(seeds)), 0
    while not match.over:
        match.play(pick(match.legal_moves()))
        decisions += 1
    return decisions


def ours_viewed(release=jp, cards=CORE):
    match, decisions = release.Match(cards, seed=next(seeds)), 0
    while not match.over:
        match.play(pick(match.view(match.to_act).legal_moves))
        decisions += 1
    return decisions


def greedy_matches(release):
    """The same few in every run, since matches differ much in cost."""
    cards, bot = release.load(), release.load_bot("greedy")

    def play():
        for seed in range(GREEDY_MATCHES):
            match = release.Match(cards, seed=seed)
            while not match.over:
                match.play(bot.choose(match.view(match.to_act)))
        return GREEDY_MATCHES

    return play


def uno_bare(game=UnoGame()):  # noqa: B008
    game.init_game()
    decisions = 0
    while not game.is_over():
        game.round.proceed_round(game.players, pick(game.get_legal_actions()))
        decisions += 1
    return decisions


def uno_observed(table=rlcard.make("uno", config={"seed": 1})):  # noqa: B008
    decisions, (seen, _) = 0, table.reset()
    while not table.is_over():
        seen, _ = table.step(pick(list(seen["legal_actions"])))
        decisions += 1
    return decisions


def crazy_eights(game=pyspiel.load_game("crazy_eights")):  # noqa: B008
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(pick(state.legal_actions()))
    return decisions


def cloning(halves):
    """Clones of matches that have come halfway."""
    matches = [jp.Match(CORE, variant={"halves": halves}, seed=seed) for seed in range(20)]
    for match in matches:
        while match.position()["attack_number"] <= 2 * halves:
            match.play(pick(match.legal_moves()))
        for _ in range(3):
            match.play(pick(match.legal_moves()))
    return lambda: len([match.clone() for match in matches])


def per_second(work):
    done, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        done += work()
    return done / (time.process_time() - start)


def main():
    first = release_1()
    contenders = {
        "greedy matches": greedy_matches(jp),
        "release 1, greedy matches": greedy_matches(first),
        "jalkapallo": ours_bare,
        "release 1": functools.partial(ours_bare, first, first.load()),
        "RLCard UNO": uno_bare,
        "jalkapallo, with views": ours_viewed,
        "release 1, with views": functools.partial(ours_viewed, first, first.load()),
        "RLCard UNO, with observations": uno_observed,
        "OpenSpiel crazy eights": crazy_eights,
        "clone after 4 attacks": cloning(2),
        "clone after 20 attacks": cloning(10),
    }
    print("compiled build" if is_compiled() else "plain build")
    start = time.process_time()
    jp.load_bot("greedy").choose(jp.Match(CORE, seed=0).view("home"))
    print(f"greedy learns the core set in {time.process_time() - start:.2f} s")
    best = dict.fromkeys(contenders, 0.0)
    for _ in range(ROUNDS):
        for name, work in contenders.items():
            best[name] = max(best[name], per_second(work))
    for name, rate in best.items():
        print(f"{name:32}{rate:10,.0f} /s")
    for ours, theirs in [
        ("greedy matches", "release 1, greedy matches"),
        ("jalkapallo", "release 1"),
        ("jalkapallo", "RLCard UNO"),
        ("jalkapallo, with views", "release 1, with views"),
        ("jalkapallo, with views", "RLCard UNO, with observations"),
        ("jalkapallo", "OpenSpiel crazy eights"),
    ]:
        print(f"{ours} ÷ {theirs}: {best[ours] / best[theirs]:.2f}")
    for name in list(best)[-2:]:
        print(f"a {name} costs {best['jalkapallo'] / best[name]:.2f} decisions")


if __name__ == "__main__":
    main()
