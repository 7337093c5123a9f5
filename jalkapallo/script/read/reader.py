"""Reads card text in one language: every script that it can mean, or why it means none."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from jalkapallo.script import declaring, tree
from jalkapallo.script.checks.meaning import flaws_of, stays_in
from jalkapallo.script.findings import Fault, Flaw, Span, fault
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.grammar.parser import Budget, Parser, TooManyWays
from jalkapallo.script.grammar.scene import AMBIGUOUS, MISFIT, Refusal, Scene
from jalkapallo.script.known import Known
from jalkapallo.script.read.abilities import as_an_ability
from jalkapallo.script.read.conditions import is_asked_too_late
from jalkapallo.script.read.flow import read_sentence
from jalkapallo.script.read.instead import in_place_of_the_last, refuse_rivals
from jalkapallo.script.read.moments import asks_if_it_has_gone, asks_too_early
from jalkapallo.script.read.outline import Sentence, every_sentence, outline
from jalkapallo.script.steps.branch import If
from jalkapallo.script.steps.give import can_stand, standing
from jalkapallo.script.steps.lasting import Lasting
from jalkapallo.script.sums import ALWAYS

MOST_READINGS = 8
_TOO_MANY_WAYS = fault(
    "script-too-long",
    "This can be read in too many ways. Split it into shorter sentences.",
    "Tämän voi lukea liian monella tavalla. Jaa se lyhyemmiksi lauseiksi.",
)
_NOT_YET = fault(
    "untrue-reminder",
    "A card acts just before this happens, so the new card or goal is not there yet (H11).",
    "Kortti vaikuttaa juuri ennen tätä, joten uusi kortti tai maali ei ole vielä mukana (H11).",
)
_STILL_THERE = fault(
    "untrue-reminder",
    'The card that is being removed is still in play (H11). Write "no other players".',
    'Poistettava kortti on vielä pelissä (H11). Kirjoita "ei ole muita pelaajia".',
)
_BEFORE_OR_AFTER = fault(
    "ambiguous",
    'This is tested after the step before it has changed it. To test it first, put the "if" first.',
    "Ehto tarkistetaan vasta, kun edellinen kohta on muuttanut sitä. Voit myös aloittaa ehdolla.",
)
_NO_STEPS = fault(
    "bad-wording", "Say what the card then does.", "Kerro, mitä kortti silloin tekee."
)


class Stuck(NamedTuple):
    """A sentence that is no phrase of the grammar."""

    sentence: Sentence
    parser: Parser

    @property
    def position(self) -> int:
        """In the text, of the first word that had no place."""
        words, reached = self.parser.words, self.parser.reached
        return words[min(reached, len(words) - 1)].start


class Readings(NamedTuple):
    """A text is accepted if it has one script. With none, the rest says why."""

    lang: str
    scripts: tuple[tree.Script, ...] = ()
    flaws: tuple[Flaw, ...] = ()  # with several scripts, where they part
    stuck: tuple[Stuck, ...] = ()

    @property
    def script(self) -> tree.Script | None:
        return self.scripts[0] if self.scripts and not self.flaws else None

    @property
    def unread(self) -> int:
        """How far it is from being parsed, in words."""
        return sum(len(each.parser.words) - each.parser.reached + 1 for each in self.stuck)


def readings(text: str, kind: str, lang: str, glossary: Glossary, budget: Budget) -> Readings:
    declaring.load("steps")
    declaring.load("read")
    try:
        sentences = outline(text)
        stuck = tuple(
            s for each in every_sentence(sentences) for s in parse(each, lang, glossary, budget)
        )
        if stuck:
            return Readings(lang, stuck=stuck)
        # What an event card's bonuses mean depends on whether it stays, which may be said last.
        tries = [
            _read(sentences, _first_scene(kind, lang, glossary, stays), budget)
            for stays in ((False, True) if kind == "event" else (kind == "player",))
        ]
    except Refusal as refusal:
        return Readings(lang, flaws=(refusal.flaw,))
    except (TooManyWays, RecursionError):
        return Readings(lang, flaws=(_TOO_MANY_WAYS.at((0, len(text))),))
    return max(
        tries, key=lambda each: (bool(each.scripts), bool(each.flaws), *map(_rank, each.flaws[:1]))
    )


def parse(sentence: Sentence, lang: str, glossary: Glossary, budget: Budget) -> Iterator[Stuck]:
    """Gives the sentence its readings."""
    parser = Parser(sentence.words, lang, glossary, budget)
    sentence.readings = parser.readings("sentence")
    if not sentence.readings:
        yield Stuck(sentence, parser)
        return
    for letter, words in sentence.asides.items():
        parser = Parser(words, lang, glossary, budget)
        sentence.letters[letter] = parser.readings("aside_number")
        if not sentence.letters[letter]:
            yield Stuck(sentence, parser)


def _first_scene(kind: str, lang: str, glossary: Glossary, stays: bool) -> Scene:
    return Scene(glossary, lang, stays, Known(kind), Known(kind), this_is_near=kind != "referee")


def _read(sentences: list[Sentence], first: Scene, budget: Budget) -> Readings:
    scenes, is_whole = [first], True
    for sentence in sentences:
        tried = [
            way
            for scene in scenes
            for way in scene.every_way(lambda s, said=sentence: read_sentence(s, said), budget)  # type: ignore[misc]
        ]
        flaws = [way for way in tried if isinstance(way, Flaw)]
        ways = [way for way in tried if isinstance(way, Scene)]
        least = min((way.strain for way in ways), default=0)
        scenes = [*dict.fromkeys(way for way in ways if way.strain == least)]
        if not scenes:
            return Readings(first.lang, flaws=(max(flaws, key=_rank),))
        if len(scenes) == 1:
            scenes[0].doubt = None
        is_whole &= len(scenes) <= MOST_READINGS
        del scenes[MOST_READINGS:]
    return _finished(
        scenes, is_whole, (sentences[0].span[0], sentences[-1].span[1]) if sentences else (0, 0)
    )


def _rank(flaw: Flaw) -> tuple[bool, bool, int]:
    """Of the reasons why each way failed, the one that helps most is the highest."""
    code = flaw.fault.code
    return code == "not-supported", flaw.fault is not MISFIT, flaw.span[0]


def _finished(scenes: list[Scene], is_whole: bool, span: Span) -> Readings:
    lang, kind = scenes[0].lang, scenes[0].kind
    scripts: dict[tree.Script, tuple[Fault, Span] | None] = {}  # with why it is only a fix
    faults: list[Flaw] = []
    for scene in scenes:
        try:
            script = _script(scene, span)
        except Refusal as refusal:
            faults = faults or [refusal.flaw]
            continue
        if kind == "event" and scene.stays != stays_in(script.sentences):
            continue
        errors = [f for f in flaws_of(script.sentences, kind) if f.worded(lang).severity == "error"]
        faults = faults or errors
        if not errors:
            scripts[script] = scripts.get(script, scene.inexact) and scene.inexact
    if inexact := next(filter(None, scripts.values()), None):
        return Readings(lang, (*scripts,), (inexact[0].at(inexact[1]),))
    if len(scripts) > 1 or (scripts and not is_whole):
        doubt = next((scene.doubt for scene in scenes if scene.doubt), AMBIGUOUS.at(span))
        return Readings(lang, (*scripts,), (doubt,))
    return Readings(lang, (*scripts,), () if scripts else (*faults,))


def _script(scene: Scene, span: Span) -> tree.Script:
    scene.close()
    kind = scene.kind
    only_ifs = [each for each in scene.sentences if isinstance(each, tree.OnlyIf)]
    paid = [step for each in scene.sentences if isinstance(each, tree.Cost) for step in each.steps]
    costs = [tree.Cost(_tidied(tuple(paid), Known(kind)), span=paid[0].span)] if paid else []
    sure = [each for each in scene.sentences if isinstance(each, tree.Holds)]
    own = in_place_of_the_last(scene.steps, at_no_moment=not scene.stays)
    haves = [have for step in own if can_stand(step) for have in standing(step)]
    steps = _tidied(tuple(step for step in own if not can_stand(step)), Known(kind))
    does = [tree.Do(steps, span=(steps[0].span[0], steps[-1].span[1]))] if steps else []
    whens = [_trigger(each, kind) for each in scene.sentences if isinstance(each, tree.When)]
    if scene.said_after and any(map(asks_too_early, whens)):
        scene.inexact = scene.inexact or (_NOT_YET, scene.said_after)
    blocks = steps, *(when.steps for when in whens)
    if scene.already and any(is_asked_too_late(block, scene.already) for block in blocks):
        scene.inexact = scene.inexact or (_BEFORE_OR_AFTER, scene.already[0].span)
    later = [as_an_ability(w) if w.limit and w.moment is None else w for w in whens]
    return tree.Script((*only_ifs, *costs, *sure, *does, *haves, *later), span=span)


def _trigger(when: tree.When, kind: str) -> tree.When:
    if not when.steps:
        raise Refusal(_NO_STEPS.at(when.span))
    steps, known = in_place_of_the_last(when.steps), Known(kind).at(when.moment)
    refuse_rivals(steps, known)
    if never := asks_if_it_has_gone(when, kind):
        raise Refusal(_STILL_THERE.at(never.span))
    steps = _tidied(steps, known)
    if when.condition != ALWAYS:
        return tree.changed(when, steps=steps)
    match steps:
        case (If(condition, then, ()),) if tree.Roll() not in tree.walk(condition):
            return tree.changed(when, condition=condition, steps=then)
    return tree.changed(when, condition=None, steps=steps)


def _tidied(block: tree.Block, start: Known) -> tree.Block:
    steps, known = [], start
    for step in block:
        inner = [_tidied(each, known) for each in step.blocks]
        if isinstance(step, Lasting) and isinstance(step.sentence, tree.When):
            step = tree.changed(step, sentence=_trigger(step.sentence, start.kind))
        steps.append(step.with_blocks(inner) if inner else step)
        known = known.after(step)
    block = tuple(steps)
    for tidying in declaring.TIDYINGS:
        block = tidying(block, start)
    return block
