"""Leaves out of a script what it can never do, so that its text promises nothing more."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.checks.meaning import futility_of, is_dead, stays_in
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.known import Known
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.branch import Either, May, Nothing, Pay
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.each_team import EachTeam, is_a_pair
from jalkapallo.script.steps.instead import Instead
from jalkapallo.script.steps.lasting import Lasting
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.reveal import Reveal
from jalkapallo.script.steps.roll import RollDie, result_uses, rolled_first
from jalkapallo.script.teams import mirrored, teams_in


def as_told(
    script: tree.Script, kind: str, glossary: Glossary, *, by_turns: bool = True
) -> tree.Script:
    """With the card's own steps as one sentence, and each die rolled before it is asked about.

    Without `by_turns`, each team's choice keeps words of its own.
    """
    script = tree.rebuilt(script, lambda node: _without_needless_exception(node, kind, glossary))
    counts = tree.ThatMany() in tree.walk(script)
    keeps_a_roll = tree.Result() in tree.walk(script)

    def told(
        block: tree.Block, known: Known, *, needed: bool = True, priced: bool = False
    ) -> tree.Block:
        steps: list[tree.Step] = []
        for place, step in enumerate(block, 1):
            if known.ended or (not step.blocks and _is_idle(step, known)):
                continue
            if step.blocks:
                step = step.with_blocks(
                    [
                        told(
                            each,
                            known,
                            needed=at == 0 or isinstance(step, Either),
                            priced=isinstance(step, May | Pay),
                        )
                        for at, each in enumerate(step.blocks)
                    ]
                )
            elif isinstance(step, Lasting) and isinstance(when := step.sentence, tree.When):
                inner = told(when.steps, known.at(when.moment))
                steps.append(tree.changed(step, sentence=tree.changed(when, steps=inner)))
                continue
            steps += (step,) if keeps_a_roll else rolled_first(step)
            known = known.after(step)
            joint = None if priced or counts else _as_one(tuple(steps[-2:]), known)
            # "Instead" is read as in place of the moment only where it is all that is done.
            if joint and (isinstance(joint, EachTeam) or len(block) == 2):
                steps[-2:] = [joint]
            elif by_turns and not priced and not result_uses(block[place:]):
                steps = _by_turns(steps)
        return tuple(steps) or (Nothing(),) * needed

    own = tuple(s for each in script.sentences if isinstance(each, tree.Do) for s in each.steps)
    does = tree.Do(told(own, Known(kind), needed=False))
    stays = stays_in([does])
    others = [
        tree.changed(each, steps=told(each.steps, Known(kind).at(each.moment)))
        if isinstance(each, tree.When)
        else tree.changed(each, steps=told(each.steps, Known(kind)))
        if isinstance(each, tree.Ability)
        else each
        for each in script.sentences
        if not isinstance(each, tree.Do) and not is_dead(each, kind, stays)
    ]
    return tree.Script((does, *others))


def _as_one(steps: tree.Block, known: Known) -> tree.Step | None:
    """Two steps that a card tells in one clause."""
    match steps:
        case Cancel(), Book(who) if known.moment and known.moment.name.startswith("gets "):
            return Instead(steps) if who == known.moment.who else None
        case Draw() | Discard() | Book() | Reveal(), _ if is_a_pair(steps):
            return EachTeam(steps[:1])
        case Remove(tree.Group(zone="hand")), _ if is_a_pair(steps):
            return EachTeam(steps[:1])
    return None


def _by_turns(steps: list[tree.Step]) -> list[tree.Step]:
    """A plain choice, or a roll and what comes of it, that each team has just made for itself."""
    share: tree.Block
    match steps:
        case [*earlier, Either(who="you") as mine, theirs]:
            share = (mine,)
        case [*earlier, RollDie(tree.Roll() | tree.Coin()) as roll, mine, again, theirs] if (
            roll == again and result_uses([mine])
        ):
            share = roll, mine
        case _:
            return steps
    is_own = {*teams_in(mine)} <= {"you", "your"} and mine != theirs == mirrored(mine)
    intricate = Lasting, EachTeam, May, Pay, tree.This, tree.Own
    is_plain = not any(isinstance(node, intricate) for node in tree.walk(mine))
    return [*earlier, EachTeam(share)] if is_own and is_plain else steps


def _is_idle(step: tree.Step, known: Known) -> bool:
    return bool(futility_of(step, known)) or (step.facts.cancels and known.cancelled)


def _without_needless_exception(node: tree.Node, kind: str, glossary: Glossary) -> tree.Node:
    """A card in a hand is in none of its own groups anyway, nor is it among another kind."""
    if not isinstance(node, tree.Group):
        return node
    tags = [test.tag for test in node.tests if isinstance(test, tree.TagTest) and test.present]
    if node.zone == "hand" or {node.kind, *map(glossary.kind_of, tags)} - {kind, "card"}:
        return tree.changed(node, excepted=tuple(c for c in node.excepted if c != tree.This()))
    return node
