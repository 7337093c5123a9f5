"""How one sentence builds on those before it."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Meaning, Said, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import NOTHING_MEANT
from jalkapallo.script.read.in_turn import read_on
from jalkapallo.script.read.outline import Items, Sentence
from jalkapallo.script.read.times import in_trigger
from jalkapallo.script.steps.branch import If
from jalkapallo.script.steps.counters import PutCounters
from jalkapallo.script.steps.give import can_stand
from jalkapallo.script.steps.lasting import is_a_trigger
from jalkapallo.script.steps.roll import RollDie, are_apart

_IN_THE_TRIGGER = fault(
    "ambiguous",
    "This could belong to the trigger before it, or stand alone.",
    "Tämä voi kuulua edelliseen kun-lauseeseen tai olla siitä erillinen.",
)
_ONCE_OR_EACH_TURN = fault(
    "ambiguous",
    'This would happen only as the card is played. For every turn, write "Once per turn" or "At '
    'the start of your turn".',
    'Näin kävisi vain korttia pelattaessa. Jos tarkoitat joka vuoroa, kirjoita "Kerran vuorossa" '
    'tai "Vuorosi alussa".',
)
_UNUSED_LETTER = fault(
    "bad-wording", "Nothing in the sentence is {letter}.", "Lauseessa ei käytetä lukua {letter}."
)


def read_sentence(scene: Scene, sentence: Sentence, *, top: bool = True) -> None:
    scene.span = sentence.span
    scene.subject, scene.verb, scene.joint, scene.timed = ("you",), "", None, None
    scene.letters = {name: scene.either(*each) for name, each in sentence.letters.items()}
    scene.letters_used, scene.holders, scene.counted = frozenset(), tree.This(), None
    scene.there, scene.may_be_cards, scene.each_turn = None, False, False
    if top:
        _place(scene, sentence)
    if is_a_trigger(scene.last_step()) and _goes_on_in_it(scene, sentence):
        return
    said = scene.either(*sentence.readings)
    # A sentence about a card that was chosen in a branch, or a die rolled there, belongs in it.
    depth = scene.either(*range(scene.open_depth + 1), why=None) if _may_lean(scene) else 0
    scene.strain += 4 * depth
    scene.within(depth, lambda: read_on(scene, lambda: scene.read(said)))
    scene.require(not (depth and _asks_for_two_results(scene)), NOTHING_MEANT)
    scene.strain += scene.alone and not scene.whens and _counts_counters_too_early(scene.steps)
    is_untimed = scene.each_turn and scene.stays and scene.opening is None
    if is_untimed and any(map(_is_once_on_a_turn, scene.steps[-1:])):
        scene.only_as_a_fix(_ONCE_OR_EACH_TURN)
    for letter in sentence.letters.keys() - scene.letters_used:
        scene.refuse(_UNUSED_LETTER, letter=letter.upper())


def _is_once_on_a_turn(step: tree.Step) -> bool:
    asked = tree.walk(step.condition) if isinstance(step, If) else ()
    return any(isinstance(node, tree.Turn) for node in asked) and not can_stand(step)


def _goes_on_in_it(scene: Scene, sentence: Sentence) -> bool:
    """Reads the sentence as part of the trigger that the last step sets up, if it is that."""
    depth = scene.set_up
    if depth is None or not scene.either(True, False, why=_IN_THE_TRIGGER):
        scene.alone = True
        return False
    scene.strain += 3 * sentence.starts_line
    scene.alone, scene.carried_on, step = False, True, scene.undo()
    assert is_a_trigger(step)
    in_trigger(scene, step, lambda: read_sentence(scene, sentence, top=False), depth)
    return True


def _may_lean(scene: Scene) -> bool:
    steps = (node for step in scene.steps[-1:] for node in tree.walk(step))
    facts = [step.facts for step in steps if isinstance(step, tree.Step) and not step.blocks]
    return any(each.picks or each.rolls or each.shows or each.counts for each in facts)


def _asks_for_two_results(scene: Scene) -> bool:
    """As "On tails, …" would within the branch for heads."""
    nodes = [node for step in scene.steps[-1:] for node in tree.walk(step)]
    return not any(isinstance(node, RollDie) for node in nodes) and any(
        isinstance(inner, If) and are_apart(scene.known.rolled, outer.condition, inner.condition)
        for outer in nodes
        if isinstance(outer, If)
        for inner in outer.then
    )


def _counts_counters_too_early(on_play: tree.Block) -> bool:
    """As it is played, a card has only the counters that its own steps put on it."""
    if not on_play or any(isinstance(step, PutCounters) for step in on_play):
        return False
    return tree.CountersOn(tree.This()) in tree.walk(on_play[-1]) and not can_stand(on_play[-1])


def _place(scene: Scene, sentence: Sentence) -> None:
    """Settles whether the sentence is still about the open trigger."""
    scene.alone = scene.carried_on = False
    if scene.opening is None or scene.kind == "referee":
        return
    if scene.either(True, False, why=_IN_THE_TRIGGER):
        scene.carried_on = True
        scene.strain += 3 * sentence.starts_line
    else:
        scene.strain += scene.opening == ":" and not sentence.starts_line
        scene.this_is_near &= scene.known.it is None
        scene.close()
        scene.alone = True


def as_one(items: Items) -> Said:
    """The sentences of a list, to be read as the steps of a block."""
    return Said(_LIST, (("list", items),), (items.items[0][0].span[0], items.items[-1][-1].span[1]))


@reads("series", en="[all of these :] <#list>", fi="[kaikki nämä :] <#list>")
def _listed(scene: Scene, list: Items) -> None:
    outer = scene.letters, scene.letters_used, scene.whens
    for item in list.items:
        for sentence in item:
            read_sentence(scene, sentence, top=False)
    scene.require(scene.whens is outer[2])
    scene.letters, scene.letters_used, _ = outer
    scene.open_depth = 0


_LIST = Meaning.of(_listed)


@reads(
    "sentence",
    en="<sentence=said> , where <#letter> is|equals|= <number>",
    fi="<sentence=said> , jossa|missä <#letter> on|= <number>",
)
def _where(scene: Scene, sentence: Said, letter: str, number: Said) -> None:
    scene.letters = {**scene.letters, letter: number}
    scene.read(sentence)
    if letter not in scene.letters_used:
        scene.refuse(_UNUSED_LETTER, letter=letter.upper())


same("said", en="<passage> | <trigger>", fi="<passage> | <trigger>")
