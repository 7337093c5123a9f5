"""Steps that hold other steps. Their words are in `read/` and `write/blocks.py`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import takewhile

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import Draft, faults, tidies
from jalkapallo.script.findings import Flaw, doubt
from jalkapallo.script.grammar.phrases import reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.lasting import Lasting
from jalkapallo.script.tree import Block, Condition, Step, Who

_FOR_FREE = doubt(
    "free-price",
    'A team with no such card can accept too, and pay nothing. For a price, write "If you do".',
    "Myös joukkue, jolla ei ole tällaista korttia, voi suostua. "
    'Hinnaksi tämä muuttuu sanoilla "Jos teet niin".',
    "A team with no such card can say yes too, and pay nothing. "
    'For a price, write it as card text: "You may …. If you do, …."',
)


@attrs.frozen
class If(Step):
    does = "if"
    block_names = ("then", "otherwise")

    condition: Condition
    then: Block
    otherwise: Block = ()


@attrs.frozen
class May(Step):
    """The team says yes or no. A written number of discards at its start is a price."""

    does = "may"
    block_names = ("then", "otherwise")

    who: Who
    then: Block
    otherwise: Block = ()


@attrs.frozen
class Pay(Step):
    """The team may do `cost`, in full. One that cannot is not asked, and `otherwise` runs."""

    does = "may"
    block_names = ("then", "otherwise")

    who: Who
    cost: Block
    then: Block
    otherwise: Block = ()

    @property
    def blocks(self) -> tuple[Block, ...]:
        return self.cost + self.then, self.otherwise

    def with_blocks(self, blocks: Iterable[Block]) -> Step:
        """The cost is those of the first steps that are still made of its words."""
        then, otherwise = blocks
        spans = {step.span for step in self.cost}
        cost = tuple(takewhile(lambda step: step.span in spans, then[: len(self.cost)]))
        return tree.changed(self, cost=cost, then=then[len(cost) :], otherwise=otherwise)


@attrs.frozen
class Either(Step):
    does = "either"
    block_names = ("first", "second", "third", "fourth", "fifth")

    first: Block
    second: Block
    third: Block | None = None
    fourth: Block | None = None
    fifth: Block | None = None
    who: Who = attrs.field(default="you", kw_only=True)

    @property
    def blocks(self) -> tuple[Block, ...]:
        options = (getattr(self, name) for name in self.block_names)
        return tuple(block for block in options if block is not None)

    def with_blocks(self, blocks: Iterable[Block]) -> Step:
        return tree.changed(self, **dict(zip(self.block_names, blocks, strict=False)))


@attrs.frozen
class Nothing(Draft):
    """Stands for an empty block."""

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts()


def own_acts(block: Block, who: Who) -> Block:
    """The first steps, as far as they can follow "may" as things that the team itself does."""
    return tuple(takewhile(lambda step: _is_own_act(step, who), block))


def _is_own_act(step: Step, who: Who) -> bool:
    is_an_act = not step.blocks and not isinstance(step, Lasting)
    return is_an_act and step.facts.team in (who, None) and not step.facts.rolls


def is_a_written_discard(step: Step, who: Who) -> bool:
    is_theirs = isinstance(step, Discard) and step.who == who and not step.up_to
    return is_theirs and isinstance(getattr(step, "amount", None), tree.Whole)


def is_sure_price(who: Who, cost: Block) -> bool:
    """Whether a `May` that starts so is asked only of a team that can do it in full."""
    first = cost[0] if cost else None
    priced = first is not None and is_a_written_discard(first, who)
    return not any(step.blocks or step.facts.can_fall_short for step in cost[priced:])


@faults.register
def _faults(step: May, known: Known) -> Iterator[Flaw]:
    picked = step.then[0].facts.picks if step.then and not step.then[0].blocks else None
    rest = [each for each in step.then[1:] if each.blocks or each.facts.acts_on != tree.It()]
    moved = any(not each.blocks and each.facts.moves and each not in rest for each in step.then[1:])
    own = picked and picked.side == ("your" if step.who == "you" else "opposing")
    if own and moved and (step.otherwise or rest):
        yield _FOR_FREE.at(step.then[0].span)


@tidies
def _the_plainest_offer(block: Block, known: Known) -> Block:
    return tuple(
        May(step.who, step.cost + step.then, step.otherwise, span=step.span)
        if isinstance(step, Pay) and is_sure_price(step.who, step.cost)
        else step
        for step in block
        if not isinstance(step, Nothing)
    )


@reads("act", en="do~ nothing", fi="olla tekemättä mitään")
@reads(
    "event",
    en="nothing happens | no effect",
    fi="mitään ei tapahdu | ei tapahdu mitään | ei vaikutusta | ei mitään",
)
def _nothing(scene: Scene) -> None:
    scene.do(Nothing())


@English.says(Nothing)
def _in_english(step: Nothing, say: English) -> str:
    return "do nothing" if say.infinitive else "nothing happens"


@Finnish.says(Nothing)
def _in_finnish(step: Nothing, say: Finnish) -> str:
    return "olla tekemättä mitään" if say.infinitive else "mitään ei tapahdu"
