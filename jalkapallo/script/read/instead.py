""" "Instead": in place of the step before, or else of what was about to happen."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import Draft, example, tidies
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import Refusal, Scene
from jalkapallo.script.known import SIDE_OF, Known
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.branch import If
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.give import Gain
from jalkapallo.script.steps.instead import Instead
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.take import Return, Take

example(
    "Conditions",
    "Draw two cards. If you are losing, draw three cards instead.",
    "Nosta kaksi korttia. Jos olet tappiolla, nosta sen sijaan kolme korttia.",
    "if your goals < opposing goals then draw 3 else draw 2",
)
example(
    "Referee cards",
    "Play when your opponent plays a player. They draw a card instead.",
    "Pelaa, kun vastustaja pelaa pelaajan. Hän nostaa sen sijaan kortin.",
    kind="referee",
)

_INSTEAD_OF_WHAT = fault(
    "bad-wording",
    'It is unclear what this is instead of. Write "If …, …. Otherwise, …."',
    'On epäselvää, minkä sijaan näin tehdään. Kirjoita "Jos …, …. Muuten …."',
)


@attrs.frozen
class _Instead(Draft):
    @property
    def facts(self) -> tree.Facts:
        return tree.Facts()


@reads("aside", en="instead", fi="sen sijaan|sijasta | [sen] tilalle|tilalta")
def _instead(scene: Scene) -> None:
    scene.require(not scene.alone)
    scene.steps += (_Instead(span=scene.span),)


@reads(
    "series",
    en="<run> (, or <changed> if <condition> | \\( [or] <changed> if <condition> \\))",
    fi="<run> ([,] tai <changed> , jos <condition> | \\( <changed> [,] jos <condition> \\))",
)
def _or_so_many_if(scene: Scene, run: Said, changed: tree.Whole | Gain, condition: Said) -> None:
    """As in "Draw a card, or two if you are losing"."""
    scene.read(run)
    step = scene.undo()
    old: tuple[tree.Bonus, ...] = getattr(step, "bonuses", ())
    if isinstance(changed, tree.Whole):
        scene.require(isinstance(step, Draw | Discard) and isinstance(step.amount, tree.Whole))
        other = tree.changed(step, amount=changed)
    else:
        scene.require(len(old) == 1 and not old[0].each and isinstance(old[0].size, tree.Whole))
        scene.require([bonus.stat for bonus in changed.bonuses] == [old[0].stat] and changed.signed)
        other = tree.changed(step, bonuses=changed.bonuses)
    scene.do(If(scene.read(condition), (other,), (step,)))


same("changed", en="<integer> [card*] | <bonus>", fi="<integer> [korttia] | <bonus>")


def in_place_of_the_last(block: tree.Block, *, at_no_moment: bool = False) -> tree.Block:
    """ "A. If so, B instead" is "If so, B. Otherwise, A", where B can replace nothing but A."""
    steps: list[tree.Step] = []
    for step in block:
        step = step.with_blocks([*map(in_place_of_the_last, step.blocks)]) if step.blocks else step
        if isinstance(step, If) and _Instead() in step.then and steps and not step.otherwise:
            then = tuple(each for each in step.then if each != _Instead())
            if _is_of_falling_short(step.condition):
                step = tree.changed(step, then=then)
            elif count := _replaced(steps, then, step, at_no_moment):
                step = tree.changed(step, then=then, otherwise=tuple(steps[-count:]))
                del steps[-count:]
        steps.append(step)
    return tuple(steps)


def _is_of_falling_short(condition: tree.Condition) -> bool:
    """After "if they can't", it is instead of what could not be done."""
    match condition:
        case tree.Compare(tree.ThatMany(), "<"):
            return True
    return False


def _replaced(steps: list[tree.Step], then: tree.Block, step: If, at_no_moment: bool) -> int:
    """How many of the last steps."""
    last, earlier = steps[-len(then) :], steps[: -len(then)]
    if then and [*map(type, then)] == [*map(type, last)]:
        has_rivals = any(type(each) is type(then[-1]) for each in earlier)
        return len(then) * (not has_rivals or [*map(_aim, then)] == [*map(_aim, last)])
    if len(then) == 1 and isinstance(earlier[-1] if earlier else None, Choose):
        on_it = [_acts(each) and each.facts.acts_on == tree.It() for each in (*last, *then)]
        if all(on_it):
            return 1
    is_one_act = len(steps) == 1 + isinstance(steps[0], Choose)
    leans = tree.It | tree.Them | tree.ThatMany | tree.Result
    is_apart = not any(isinstance(node, leans) for node in tree.walk(step))
    return len(steps) * bool(then and at_no_moment and is_one_act and is_apart and _acts(steps[-1]))


def _aim(step: tree.Step) -> object:
    """Whom a step is for, and which of their points."""
    stats = [bonus.stat for bonus in getattr(step, "bonuses", ())]
    return None if step.blocks else (getattr(step, "who", None), step.facts.acts_on, stats)


def _acts(step: tree.Node) -> bool:
    """Whether a later "instead" could be meant to replace it."""
    if not isinstance(step, tree.Step) or step.blocks or step == _Instead():
        return False
    return not (step.facts.rolls or step.facts.shows or step.facts.picks or step.facts.cancels)


def refuse_rivals(
    block: tree.Block, known: Known, *, before: bool = False, beside: bool = False
) -> None:
    """An "instead" replaces the moment only if no step before it, or branch beside it, could be."""
    done = [step for step in block if not step.blocks and step != _Instead()]
    is_a_booking = known.booking and any(isinstance(step, Book) for step in done)
    if _Instead() in block and not (is_a_booking or any(step.facts.cancels for step in done)):
        moves = any(s.facts.moves and s.facts.acts_on in (tree.It(), tree.This()) for s in done)
        if before or (beside and not moves):
            raise Refusal(_INSTEAD_OF_WHAT.at(block[block.index(_Instead())].span))
    for step in block:
        if not step.blocks and step.facts.cancels:
            return
        for inner in step.blocks:
            refuse_rivals(inner, known, before=before, beside=beside)
            beside |= any(_acts(node) for each in inner for node in tree.walk(each))
        before |= _acts(step)


def _moved_instead(cancel: Cancel, move: tree.Step, known: Known) -> tree.Step:
    """A cancelled card lies on the pile, from where a plain return would give it to you."""
    if isinstance(move, Remove):
        return cancel
    if isinstance(move, Return) and known.moment:
        side = SIDE_OF["that" if known.moment.who == "anyone" else known.moment.who]
        move = Take(move.cards, span=move.span).with_teams({"your": side})
    return Instead((cancel, move), span=cancel.span)


@tidies
def _in_place_of_the_moment(block: tree.Block, known: Known) -> tree.Block:
    marks = [step for step in block if step == _Instead()]
    if not marks:
        return block
    steps = tuple(step for step in block if step != _Instead())
    if known.through(steps).cancelled:
        return steps
    cancel = Cancel(span=marks[0].span)
    for at, step in enumerate(steps):
        it = known.through(steps[:at]).it
        is_waiting = known.moment and it and it.how == "played" and not step.blocks
        if is_waiting and step.facts.moves and step.facts.acts_on == tree.It():
            return (*steps[:at], _moved_instead(cancel, step, known), *steps[at + 1 :])
    is_one_act = len(steps) == 1 or (len(steps) == 2 and isinstance(steps[0], Choose))
    if known.moment is None or not is_one_act:
        raise Refusal(_INSTEAD_OF_WHAT.at(marks[0].span))
    steps = (cancel, *steps)
    # Only a card can be out of reach by the time that the steps run.
    is_sure = not MOMENTS[known.moment.name].about_a_card
    if not is_sure and any(step.blocks for step in steps):
        raise Refusal(_INSTEAD_OF_WHAT.at(marks[0].span))
    return steps if is_sure else (Instead(steps, span=marks[0].span),)
