"""Which steps of a block are told together, and which need a sentence or a list."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeGuard

from jalkapallo.script import tree
from jalkapallo.script.steps.branch import Either, If, May, Pay, is_sure_price, own_acts
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.lasting import Lasting, is_a_trigger
from jalkapallo.script.steps.roll import RollDie

_LONGEST_RUN = 4  # more steps than this in a branch are a list


def runs_of(block: tree.Block, *, rolls: bool = True) -> Iterator[tree.Block]:
    """Each step, but a pick with the step that at once acts on it, and a roll with its branch."""
    steps = [*reversed(block)]
    while steps:
        step = steps.pop()
        after = steps[-1] if steps else None
        if (rolls and isinstance(step, RollDie) and isinstance(after, If)) or (
            isinstance(step, Choose)
            and after
            and not after.blocks
            and _acts_on_the_pick(after, step)
        ):
            yield step, steps.pop()
        else:
            yield (step,)


def with_their_counts(runs: Iterator[tree.Block]) -> list[tree.Block]:
    """As in "discard your hand, then draw that many cards"."""
    joined: list[tree.Block] = []
    for run in runs:
        counts = getattr(run[0], "amount", None) == tree.ThatMany()
        if counts and joined and not joined[-1][-1].blocks and joined[-1][-1].facts.counts:
            joined[-1] += run
        else:
            joined.append(run)
    return joined


def forks(step: tree.Step) -> bool:
    return len(step.blocks) > 1 or is_told_by_turns(step)


def is_told_by_turns(step: tree.Step) -> bool:
    """Whether it is a choice or a roll of each team's, after which each is "that team"."""
    return step.by_each_team and isinstance(step.blocks[0][0], Either | RollDie)


def _acts_on_the_pick(step: tree.Step, pick: Choose) -> bool:
    picked = tree.Them() if pick.pick.is_several else tree.It()
    return step.facts.acts_on == picked and step.facts.team in (None, pick.who)


def is_long(block: tree.Block) -> bool:
    return len([*runs_of(block)]) > _LONGEST_RUN or any(map(leads_with_its_time, block))


def leads_with_its_time(step: tree.Step) -> TypeGuard[Lasting]:
    """Such a step needs a sentence of its own."""
    return isinstance(step, Lasting) and (is_a_trigger(step) or bool(step.sentence.condition))


def has_rolls(block: tree.Block) -> bool:
    """Whether a roll ends a sentence that the next does not lean on."""
    return any(isinstance(run[0], RollDie) and len(run) == 1 for run in runs_of(block))


def offered(offer: May | Pay) -> tree.Block:
    """The steps that follow "may". What looks like a price is told apart from what it buys."""
    if isinstance(offer, Pay):
        return offer.cost
    own = own_acts(offer.then, offer.who)[:_LONGEST_RUN]
    first = next(runs_of(own), ())
    is_priced = first and first[0].facts.can_fall_short and is_sure_price(offer.who, first)
    return first if is_priced or len(first) > 1 else own


def is_one_clause(offer: May) -> bool:
    return not offer.otherwise and offered(offer) == offer.then
