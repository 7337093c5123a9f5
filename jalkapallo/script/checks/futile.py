"""Warns of wording that is legal and true, but can hardly be what was meant."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from jalkapallo.script import tree
from jalkapallo.script.findings import Flaw, doubt
from jalkapallo.script.steps.branch import If
from jalkapallo.script.steps.declare import Declare
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.hand_size import HandSize
from jalkapallo.script.steps.lasting import Lasting
from jalkapallo.script.steps.roll import FACES
from jalkapallo.script.steps.shoot import Shoot

_FOREGONE = {
    True: doubt(
        "no-effect",
        "A die shows 1 to 6, so this always holds.",
        "Noppa näyttää 1–6, joten tämä pätee aina.",
    ),
    False: doubt(
        "no-effect",
        "A die shows 1 to 6, so this never holds.",
        "Noppa näyttää 1–6, joten tämä ei päde koskaan.",
    ),
}
_NEVER_COUNTS = doubt(
    "no-effect",
    "Points count only in a formation, and this card never gets there.",
    "Pisteet lasketaan vain kuviossa, eikä tämä kortti koskaan päädy sinne.",
    "Points count only in a formation, and this card never gets there. "
    'Write "give your players …"{or_stay}.',
)
_NOT_THERE_YET = doubt(
    "no-effect",
    "The formations are empty when an attack starts, so this card is not there to act. "
    'Write "At the start of your turn", or make it a referee card.',
    "Kuviot ovat tyhjiä hyökkäysvaiheen alkaessa, joten tämä kortti ei ole silloin pelissä. "
    'Kirjoita "Vuorosi alussa" tai tee tästä erotuomarikortti.',
    "The formations are empty when an attack starts, so this card is not there to act. "
    'Write "starts turn", or make it a referee card.',
)
_GONE = doubt(
    "no-effect",
    "This card is discarded once it has been played, and what it leaves behind cannot find it.",
    "Tämä kortti poistetaan heti pelaamisen jälkeen, joten siihen ei voi myöhemmin viitata.",
)


def _uses_of_this(step: Lasting) -> Sequence[tree.Node]:
    """But for "other", which does no harm."""
    nodes = [*tree.walk(step)]
    left_out = [id(c) for node in nodes if isinstance(node, tree.Group) for c in node.excepted]
    return [node for node in nodes if node == tree.This() and id(node) not in left_out][:1]


_ENDING_STANDS = doubt(
    "no-effect",
    "The attack is over by then and its ending stands, so this does nothing.",
    "Hyökkäysvaihe on silloin jo ratkennut, joten tämä ei tee mitään.",
)
_AFTER_THE_SHOT = doubt(
    "never-runs",
    "Once the team shoots, no later step runs. Move this before the shot.",
    "Laukauksen jälkeen kortti ei tee enää mitään. Siirrä tämä laukauksen edelle.",
)


def _out_of_time(block: tree.Block, is_over: bool) -> Iterator[Flaw]:
    for at, step in enumerate(block):
        for inner in step.blocks:
            yield from _out_of_time(inner, is_over)
        if step.blocks:
            continue
        if is_over and (step.facts.ends_attack or isinstance(step, Declare | Shoot)):
            yield _ENDING_STANDS.at(step.span)
        elif isinstance(step, Shoot) and block[at + 1 :]:
            yield _AFTER_THE_SHOT.at((block[at + 1].span[0], block[-1].span[1]))


_BEFORE_THE_REFILL = doubt(
    "no-effect",
    "Hands are filled between attacks (H2), and this is over by then. "
    'Add "for the rest of the match", or put the card on the sideline.',
    "Kädet täytetään hyökkäysvaiheiden välissä (H2), ja tämä on silloin jo päättynyt. "
    'Lisää "ottelun loppuun asti".',
)


def over_too_soon(sentences: list[tree.Sentence], outlasts: bool) -> Iterator[Flaw]:
    """A hand size that ends with the attack."""
    steps = [node for each in sentences for node in tree.walk(each) if isinstance(node, tree.Step)]
    times = [(each, "in play") for each in sentences]
    times += [(step.sentence, step.time) for step in steps if isinstance(step, Lasting)]
    for sentence, time in times:
        lasts = time in ("half", "match") or (time == "in play" and outlasts)
        if isinstance(sentence, tree.Holds) and isinstance(sentence.rule, HandSize) and not lasts:
            yield _BEFORE_THE_REFILL.at(sentence.span)


def pointless(sentence: tree.Sentence, kind: str, stays: bool, outlasts: bool) -> Iterator[Flaw]:
    if not isinstance(sentence, tree.Do | tree.When):
        return
    moment = sentence.moment if isinstance(sentence, tree.When) else None
    if moment and moment.name == "starts attack" and kind != "referee" and not outlasts:
        yield _NOT_THERE_YET.at(moment.span)
    for step in () if stays else tree.walk(sentence):
        if isinstance(step, Lasting):
            yield from (_GONE.at(this.span) for this in _uses_of_this(step))
    is_over = moment is not None and moment.name in ("ends attack", "ends half")
    yield from _out_of_time(sentence.steps, is_over)
    for step in sentence.steps:
        if isinstance(step, If) and (answer := _foregone(step.condition)) is not None:
            yield _FOREGONE[answer].at(step.condition.span)
        elif (
            isinstance(step, Give) and step.cards == tree.This() and not (stays or _reads(sentence))
        ):
            yield _NEVER_COUNTS.at(step.cards.span, or_stay=', or add "stay"' * (kind == "event"))


def _reads(sentence: tree.Sentence) -> bool:
    """Whether a step reads a card's points, and so may have a use for a bonus."""
    return any(isinstance(node, tree.ValueOf) for node in tree.walk(sentence))


def _foregone(condition: tree.Condition) -> bool | None:
    match condition:
        case tree.Compare(tree.Roll(), sign, tree.Whole(number)):
            answers = {tree.COMPARISONS[sign](face, number) for face in FACES}
            return answers.pop() if len(answers) == 1 else None
    return None
