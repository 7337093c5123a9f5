"""A roll of the die that later words ask about."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, tidies
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import each_times
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.steps.branch import If
from jalkapallo.script.sums import added, plain, rate_of

example(
    "Chance and choices",
    "Roll a die. On a 5 or 6, draw three cards. Otherwise, discard a card.",
    "Heitä noppaa. Tuloksella 5 tai 6 nosta kolme korttia. Muuten poista kortti kädestäsi.",
    "if roll >= 5 then draw 3 else discard 1",
)
example(
    "Chance and choices",
    "Roll a die and subtract 1 for each opposing Keeper. On 3 or more, you score.",
    "Heitä noppaa ja vähennä 1 jokaisesta vastustajan maalivahdista. "
    "Tuloksella 3 tai enemmän teet maalin.",
    "if roll - count(opposing players with tag keeper) >= 3 then score",
)

FACES = range(1, 7)
TWO_DICE = added(tree.Roll(), 1, tree.Roll())
_ANY_RESULT = range(-99, 100)


@attrs.frozen
class RollDie(tree.Step):
    does = "roll"

    total: tree.Number = tree.Roll()  # the die, with whatever is added to it  # noqa: RUF009

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(rolls=self.total)


same(
    "die",
    en="[a | the | <one>] ([six|<#number> sided] die|dice | d6)",
    fi="[kuusisivuista] noppaa|nopan",
)
means("adding", 1, en="add~", fi="lisätä~ [tulokseen]")
means("adding", -1, en="subtract~", fi="vähentää~ [tuloksesta]")


@reads("act", en="(roll~|throw~) [<die>]", fi="heittää~ {<die> & [kerran]}")
@reads("event", en="d6 | die roll | die | dice", fi="noppa | nopanheitto | d6")
def _roll(scene: Scene) -> None:
    scene.do(RollDie())


@reads("act", en="(roll~|throw~) <two> dice|d6", fi="heittää~ <two> noppaa")
def _roll_two(scene: Scene) -> None:
    scene.do(RollDie(TWO_DICE))


@reads(
    "act",
    en="<sign=adding~> <number> [<for_each>] [(to|from) (it | the result|roll)]",
    fi="<sign=adding~> <number> [<for_each>]",
)
def _add(scene: Scene, sign: int, number: tree.Number, for_each: tree.Number | None = None) -> None:
    scene.require(scene.die_is_waiting and scene.known.rolled not in (tree.Coin(), tree.Contest()))
    roll = scene.undo()
    assert isinstance(roll, RollDie)
    term = each_times(scene, number, for_each) if for_each else number
    scene.do(tree.changed(roll, total=added(roll.total, sign, term)))


def results(condition: tree.Condition, total: tree.Number | None) -> set[int] | None:
    """Those for which it holds, if it asks of nothing but the result."""
    possible = FACES if total == tree.Roll() else _ANY_RESULT
    match condition:
        case tree.Compare(tree.Result(), sign, tree.Whole(number)):
            return {each for each in possible if tree.COMPARISONS[sign](each, number)}
        case tree.And(conditions) | tree.Or(conditions) if conditions:
            found = [results(each, total) for each in conditions]
            sets = [each for each in found if each is not None]
            joint = set.intersection if isinstance(condition, tree.And) else set.union
            return joint(*sets) if len(sets) == len(found) else None
    return None


def are_apart(total: tree.Number | None, one: tree.Condition, two: tree.Condition) -> bool:
    """Whether they ask for different results of one roll."""
    first, second = results(one, total), results(two, total)
    return bool(first and second and not first & second)


def is_the_rest(
    total: tree.Number | None, others: Sequence[tree.Condition], last: tree.Condition
) -> bool:
    """Whether `last` holds for just the results that the others leave."""
    taken = [results(each, total) for each in others]
    left = {*(FACES if total == tree.Roll() else _ANY_RESULT)}.difference(*filter(None, taken))
    return None not in taken and results(last, total) == left


@tidies
def _a_roll_is_made_where_it_is_used(block: tree.Block, known: Known) -> tree.Block:
    """A result that only the next step reads, once and for sure, needs no step of its own."""
    steps = list(block)
    for at, step in reversed([*enumerate(block[:-1])]):
        if (
            isinstance(step, RollDie)
            and step.total not in (tree.Coin(), tree.Contest(), TWO_DICE)
            and result_uses(steps[at + 1 :]) == 1
            and _reads_first(steps[at + 1])
        ):
            steps[at : at + 2] = [_with_the_roll(steps[at + 1], step.total)]
    return tuple(steps)


def _with_the_roll(step: tree.Step, total: tree.Number) -> tree.Step:
    return tree.rebuilt(step, lambda node: total if node == tree.Result() else node)


def result_uses(steps: Sequence[tree.Step]) -> int:
    """How often they read the result, up to the next roll."""
    uses = 0
    for step in steps:
        if isinstance(step, RollDie):
            break
        inside = [type(node) for node in tree.walk(step)]
        uses += inside.count(tree.Result)
    return uses


def _reads_first(step: tree.Step) -> bool:
    condition = step.condition if isinstance(step, If) else None
    return isinstance(condition, tree.Compare) and condition.left == tree.Result()


def rolled_first(step: tree.Step) -> tree.Block:
    """Undoes that, for a text to tell the roll before it says what comes of it."""
    condition = plain(step.condition) if isinstance(step, If) else None
    if not isinstance(condition, tree.Compare) or not isinstance(condition.right, tree.Whole):
        return (step,)
    total = condition.left
    terms = total.terms if isinstance(total, tree.Sum) else (total,)
    later = [node for term in terms[1:] for node in tree.walk(term)]
    if terms[0] != tree.Roll() or tree.Roll() in later or tree.Result() in tree.walk(step):
        return (step,)
    return RollDie(total), tree.changed(step, condition=tree.changed(condition, left=tree.Result()))


def _modifiers(step: RollDie, say: English | Finnish) -> list[tuple[bool, str]]:
    """Whether each is added, and how much it is."""
    total, found = step.total, []
    for sign, term in (
        zip(total.signs[1:], total.terms[1:], strict=True) if isinstance(total, tree.Sum) else ()
    ):
        rate = rate_of(term)
        found.append((sign > 0, f"{rate[0]} {say.for_each(rate[1])}" if rate else say.number(term)))
    return found


@English.says(RollDie)
def _in_english(step: RollDie, say: English) -> str:
    if step.total == tree.Contest():
        return "each team rolls a die"
    if step.total == tree.Coin():
        return say.act("flip", "a coin")
    if step.total == TWO_DICE:
        return say.act("roll", "2 dice")
    more = (
        f" and {say.verb('add' if adds else 'subtract')} {n}" for adds, n in _modifiers(step, say)
    )
    return say.act("roll", f"a die{''.join(more)}")


@Finnish.says(RollDie)
def _in_finnish(step: RollDie, say: Finnish) -> str:
    if step.total == tree.Contest():
        return "kumpikin joukkue heittää noppaa"
    if step.total == tree.Coin():
        return say.act("heittää", "kolikkoa")
    if step.total == TWO_DICE:
        return say.act("heittää", "kahta noppaa")
    more = (
        f" ja {say.verb('lisätä' if adds else 'vähentää')} {n}" for adds, n in _modifiers(step, say)
    )
    return say.act("heittää", f"noppaa{''.join(more)}")
