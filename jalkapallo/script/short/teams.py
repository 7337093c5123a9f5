"""Fills in the team that a step leaves out, and refuses where a reader would fill in another."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.findings import Finding, error
from jalkapallo.script.short.source import Source
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.branch import Either, If, May
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.play import PlayIt
from jalkapallo.script.steps.reveal import Reveal
from jalkapallo.script.steps.score import Score
from jalkapallo.script.steps.take import Return, Take

TEAM_STEPS = (Draw, Discard, Book, Reveal, Score, Choose)

# Steps that always act for the card's own team, and what they would do if they were allowed.
_ALWAYS_YOURS = {
    Take: '"take" would still put the cards in your hand',
    Return: '"return" would still put cards from a pile or deck in your hand',
    PlayIt: '"play it" would still play from your hand',
    Either: '"either" would still be your choice',
}


@attrs.define
class Teams:
    source: Source
    findings: list[Finding]

    def resolve(
        self, block: tree.Block, default: tree.Who = "you", in_doubt: bool = False
    ) -> tree.Block:
        """`in_doubt` is set where the opponent was the last team to be named."""
        steps: list[tree.Step] = []
        after_opponent = False
        for step in block:
            step = self._step(step, default, in_doubt, after_opponent)
            after_opponent = isinstance(step, (*TEAM_STEPS, May)) and step.who == "opponent"
            steps.append(step)
        return tuple(steps)

    def _step(
        self, step: tree.Step, default: tree.Who, in_doubt: bool, after_opponent: bool
    ) -> tree.Step:
        if default == "opponent" and type(step) in _ALWAYS_YOURS:
            message = (
                f'Inside "opponent may", {_ALWAYS_YOURS[type(step)]}. '
                'Move it out of the block, or write "you may".'
            )
            self.findings.append(error("unclear-team", message, self.source.words(step)[0].span))
        match step:
            case If():
                then = self.resolve(step.then, default, in_doubt)
                otherwise = self.resolve(step.otherwise, default, in_doubt)
                return If(step.condition, then, otherwise, span=step.span)
            case May():
                then = self.resolve(step.then, step.who)
                otherwise = self.resolve(step.otherwise, default, step.who == "opponent")
                return May(step.who, then, otherwise, span=step.span)
            case Either():
                first = self.resolve(step.first, default, in_doubt)
                second = self.resolve(step.second, default, in_doubt)
                return Either(first, second, span=step.span)
        if not isinstance(step, TEAM_STEPS):
            return step
        verb = self.source.words(step)[0]
        if verb.type == "TEAM":
            return step
        if default == "opponent":
            return attrs.evolve(step, who="opponent")
        if in_doubt or after_opponent:
            rest = f" {self.source.quote(verb.end, step.span[1])}".rstrip()
            message = (
                f'Say who {verb.value}s: "you {verb.value}{rest}" or '
                f'"opponent {verb.value}s{rest}".'
            )
            self.findings.append(error("unclear-team", message, verb.span))
        return step
