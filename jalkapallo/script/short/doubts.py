"""Scripts in the short form that a reader of cards would take otherwise.

Each keeps its meaning, and is warned of with the wording for each reading.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from jalkapallo.script import tree
from jalkapallo.script.checks.meaning import NEVER_RUNS, NEVER_STAYS, starts
from jalkapallo.script.findings import Fault, Finding, Flaw, doubt
from jalkapallo.script.known import Known
from jalkapallo.script.steps.branch import If
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.end_attack import with_the_end_last
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.play import Play, PlayIt
from jalkapallo.script.steps.stay import Stay

_OUTSIDE_THE_TRIGGER = doubt(
    "two-readings",
    'This is done as the card is played: it is no part of the "when" before it.',
    "Tämä tehdään korttia pelattaessa: se ei kuulu edelliseen kun-lauseeseen.",
)
_HALF_IS_A_NUMBER = doubt(
    "two-readings",
    '"half" is the number of the half being played, and not half of the cards.',
    '"half" on pelattavan puoliajan numero eikä puolet korteista.',
)
_ONLY_A_PLAYER = doubt(
    "two-readings",
    '"play it" plays only a player in your hand, and this may be some other card.',
    '"play it" pelaa vain kädessäsi olevan pelaajan, ja tämä voi olla muu kortti.',
)


def doubts(script: tree.Script, text: str) -> Iterator[Flaw]:
    for when, after in _run_ons(script, text):
        yield _OUTSIDE_THE_TRIGGER.at(after.span, when=when)
    if re.search(r"(?i)play(?!er)", text):
        yield from (_ONLY_A_PLAYER.at(step.span) for step in _unsure_plays(script))
    if "half" in text.lower():
        for node in tree.walk(script):
            is_amount = isinstance(node, Draw | Discard) and node.amount == tree.Clock("half")
            if is_amount and "card" in text[node.span[0] : node.span[1]].lower():
                yield _HALF_IS_A_NUMBER.at(node.span)


def are_among(findings: Iterable[Finding]) -> bool:
    codes = (NEVER_STAYS.code, NEVER_RUNS.code, _HALF_IS_A_NUMBER.code)
    return any(finding.code in codes for finding in findings)


def other_readings(why: Fault, script: tree.Script, text: str) -> list[tree.Script]:
    """What the designer may have meant, by a script that has this fault."""
    own = tuple(s for each in script.sentences if isinstance(each, tree.Do) for s in each.steps)
    rest = [each for each in script.sentences if not isinstance(each, tree.Do)]
    if why is NEVER_STAYS:
        given = tuple(_given(each) for each in rest if isinstance(each, tree.Have))
        only_ifs = [each for each in rest if isinstance(each, tree.OnlyIf)]
        once = [tree.Script((*only_ifs, tree.Do(own + given)))] if given else []
        return [tree.Script((tree.Do((Stay(), *own)), *rest)), *once]
    if why is NEVER_RUNS:
        return [tree.rebuilt(tree.Script((tree.Do(own), *rest)), _ending_last), script]
    if why is _OUTSIDE_THE_TRIGGER:
        joined = {id(when): after for when, after in _run_ons(script, text)}
        sentences = (
            tree.changed(each, steps=each.steps + joined[id(each)].steps)
            if isinstance(each, tree.When) and id(each) in joined
            else each
            for each in script.sentences
            if not any(each is after for after in joined.values())
        )
        return [tree.Script(tuple(sentences)), script]
    if why is _ONLY_A_PLAYER:
        unsure = {step.span for step in _unsure_plays(script)}
        widened = tree.rebuilt(
            script, lambda n: Play() if n == PlayIt() and n.span in unsure else n
        )
        return [widened, script]
    return [script] * (why is _HALF_IS_A_NUMBER)


def _unsure_plays(script: tree.Script) -> Iterator[tree.Step]:
    """Those whose card may be an event card, or is known to lie outside your hand."""
    for sentence, start in starts(script.sentences, ""):
        for step, known in start.along(getattr(sentence, "steps", ())):
            it = known.it
            if isinstance(step, PlayIt) and it and it.among:
                elsewhere = it.lies is not None and it.lies != ("your", "hand")
                if it.kind != "player" or elsewhere:
                    yield step


def _run_ons(script: tree.Script, text: str) -> Iterator[tuple[tree.When, tree.Do]]:
    for when, after in pairwise(script.sentences):
        is_run_on = isinstance(when, tree.When) and isinstance(after, tree.Do)
        if is_run_on and len(f".{text[when.span[1] : after.span[0]]}.".splitlines()) == 1:
            yield when, after  # type: ignore[misc]


def _given(have: tree.Have) -> tree.Step:
    give = Give(have.cards, have.bonuses)
    return If(have.condition, (give,)) if have.condition else give


def _ending_last(node: tree.Node) -> tree.Node:
    if isinstance(node, tree.Do | tree.When):
        return tree.changed(node, steps=with_the_end_last(node.steps, Known("")))
    if isinstance(node, tree.Step) and node.blocks:
        return node.with_blocks([with_the_end_last(block, Known("")) for block in node.blocks])
    return node
