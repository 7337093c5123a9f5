"""Words that go on about "each team" or "the losing team", and so are read once for each."""

from __future__ import annotations

from collections.abc import Callable

from jalkapallo.script import tree
from jalkapallo.script.grammar.scene import Scene, Shares
from jalkapallo.script.steps.branch import If
from jalkapallo.script.steps.each_team import (
    WHOSE_OPPONENT,
    EachTeam,
    forget_whose,
    is_a_pair,
)
from jalkapallo.script.sums import ALWAYS
from jalkapallo.script.teams import BOTH, mirrored


def in_turn(
    scene: Scene, shares: Shares, read: Callable[[], object], *, must_lean: bool = False
) -> None:
    """Adds to each team's share. They must come out alike, or the words were about one team."""
    scene.require(scene.in_turn is None)
    before = scene.opponent_named, scene.verb, scene.joint, scene.whens, scene.sentences
    blocks = []
    for team, first in zip(BOTH, (shares.mine, shares.theirs), strict=True):
        scene.subject, scene.verb, scene.joint, scene.holders = (team,), *before[1:3], None
        scene.open_depth, scene.opponent_named, scene.leant = shares.depth, False, False
        scene.known = scene.known._replace(counted=None)
        with scene.turn_of(team), scene.addressing(team, sure=False):
            block = scene.block(read, first)
        scene.require(team == "opponent" or not scene.opponent_named, WHOSE_OPPONENT)
        scene.require(not must_lean or scene.leant or _builds_on(first, block))
        blocks.append(block)
    mine, theirs = blocks
    scene.require(mine and (scene.whens, scene.sentences) == before[3:])
    scene.require(mirrored(_outline(mine)) == _outline(theirs))
    scene.shares = shares._replace(mine=mine, theirs=theirs, depth=scene.open_depth)
    is_a_contest = shares.test is not None and shares.test.left == tree.Result()
    for step in _steps(scene.shares):
        scene.do(step, 2 * is_a_contest)  # "on a tie" may follow
    forget_whose(scene, mine)
    scene.subject = () if shares.test else BOTH
    scene.opponent_named, scene.cards_named = before[0], True


def read_on(scene: Scene, read: Callable[[], object]) -> None:
    """Reads the next words by themselves or, if they make sense only so, for each team in turn."""
    shares = scene.shares
    if shares is None or scene.in_turn:
        read()
        return
    steps = _steps(shares)
    is_last = bool(steps) and scene.steps[-len(steps) :] == steps
    if is_last:
        forget_whose(scene, shares.mine)
    if (shares.test and not is_last) or not scene.either(False, True, why=None):
        read()
        return
    scene.strain += 1
    for _ in steps * is_last:
        scene.undo()
    in_turn(scene, shares if is_last else Shares(), read, must_lean=True)


def shares_in(scene: Scene, block: tree.Block) -> Shares | None:
    """What each team does in steps that have just been read, if both were their subject."""
    match block:
        case _ if scene.shares is None or scene.in_turn:
            return None
        case _ if _steps(scene.shares) == block:
            return scene.shares
        case (EachTeam(steps),):
            return Shares(steps, tuple(map(mirrored, steps)))
    return Shares(block[:1], block[1:]) if is_a_pair(block) else None


def each_for_itself(scene: Scene, block: tree.Block, add: Callable[[tree.Block], object]) -> bool:
    """As in "Each team draws a card if it is losing", where `add` is given a team's own steps."""
    shares = shares_in(scene, block)
    if shares is None or not scene.either(False, True, why=None):
        return False
    scene.strain += 1
    own = {"you": shares.mine, "opponent": shares.theirs}
    in_turn(scene, Shares(test=shares.test), lambda: add(own[scene.actor]), must_lean=True)
    return True


def _steps(shares: Shares) -> tree.Block:
    mine, theirs, test, _ = shares
    if test is None:
        return mine + theirs
    turned = tree.changed(test, comparison="<" if test.comparison == ">" else ">")
    return (If(test, mine, (If(turned, theirs),)),)


def _builds_on(first: tree.Block, block: tree.Block) -> bool:
    """Whether it adds to a branch of the team's own, or asks about its die."""
    rolled = any(not step.blocks and step.facts.rolls for step in first)
    asks = rolled and tree.Result() in tree.walk(EachTeam(block[len(first) :]))
    return asks or block[: len(first)] != first


def _outline(block: tree.Block) -> tree.Step:
    """Without its conditions, which put your side first whoever they are about."""
    return tree.rebuilt(
        EachTeam(block), lambda n: tree.changed(n, condition=ALWAYS) if isinstance(n, If) else n
    )
