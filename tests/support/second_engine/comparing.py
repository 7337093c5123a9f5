"""Plays a real match at random, and has the second engine follow it move by move."""

import sys
from typing import NamedTuple

from tests.support.second_engine.game import Game
from tests.support.second_engine.luck import Luck
from tests.support.second_engine.table import TEAMS, Table

_MOST_GUESSES = 300


class Frame(NamedTuple):
    move: str | None
    events: list
    position: dict
    views: dict


def unordered(position):
    """Flat, with hands, piles and legal moves sorted."""
    flat = {key: value for key, value in position.items() if key not in TEAMS}
    flat |= {f"{team} {key}": value for team in TEAMS for key, value in position[team].items()}
    return {
        key: sorted(value, key=str) if key.endswith(("hand", "discard", "legal")) else value
        for key, value in flat.items()
    }


def record(match, rng, most_moves):
    frames, move, told = [], None, 0
    while True:
        events = [event.to_dict() for event in match.events[told:]]
        views = {team: unordered(match.view(team).position()) for team in TEAMS}
        frames.append(Frame(move, events, unordered(match.position()), views))
        if match.over or len(frames) > most_moves:
            return frames
        told += len(events)
        move = str(rng.choice(match.legal_moves()))
        match.play(move)


def follow(frames, cards, variant, position, *, dealt):
    # The 200 moments of H12 can all be inside one another.
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(10_000)
    try:
        _follow(frames, lambda luck: Game(Table(cards, variant, position, luck), dealt))
    finally:
        sys.setrecursionlimit(limit)


def _follow(frames, new_game):
    """Fails at the furthest move that any guess at the copies in a shuffle reaches."""
    guesses, agreed, furthest = [], 0, None
    for _ in range(_MOST_GUESSES):
        luck, game, at = Luck(guesses), None, -1
        try:
            for frame in frames:
                at += 1
                luck.add(frame.events)
                if game:
                    game.make(frame.move)
                else:
                    game = new_game(luck)
                luck.check_all_used()
                if len(luck.doubts) == len(guesses):  # until then, it has agreed before
                    _compare(game, frame)
        except AssertionError as failure:
            if at >= agreed:
                agreed, furthest = at, failure
        else:
            return
        del guesses[len(luck.doubts) :]
        while guesses and guesses[-1] + 1 == luck.doubts[len(guesses) - 1]:
            guesses.pop()
        if not guesses:
            break
        guesses[-1] += 1
    raise AssertionError(f"move {agreed} ({frames[agreed].move}): {furthest}") from furthest


def _without_blanks(position):
    """Only a match that goes beyond the first release has these keys."""
    optional = ("sideline", "out", "extra")
    return {key: value for key, value in position.items() if value or not key.endswith(optional)}


def _compare(game, frame):
    position = game.position()
    pairs = [("the table", frame.position, position)]
    pairs += [(team, frame.views[team], game.seen_by(team, position)) for team in TEAMS]
    for name, real, second in pairs:
        real, second = _without_blanks(real), _without_blanks(unordered(second))
        assert real == second, f"{name}, real and second: " + str(
            {k: (real.get(k), second.get(k)) for k in real | second if real.get(k) != second.get(k)}
        )
