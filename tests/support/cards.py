"""Small cards and matches for tests of the engine."""

import random

import jalkapallo as jp


def player(id, attack=1, defence=1, shirt=1, **more):
    return jp.PlayerCard(id=id, name=id, attack=attack, defence=defence, shirt=shirt, **more)


def event(id, script="", **more):
    return jp.EventCard(id=id, name=id, script=script, **more)


def referee(id, script, **more):
    return jp.RefereeCard(id=id, name=id, script=script, **more)


def after(match, *moves):
    for move in moves:
        match.play(move)
    return match


def decisions(match, seed=0, most=None):
    """Play at random, yielding each move just before it is made."""
    pick, made = random.Random(seed).choice, 0
    while not match.over and made != most:
        move = pick(match.legal_moves())
        yield move
        match.play(move)
        made += 1
