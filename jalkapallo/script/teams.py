"""Fills in the team that a step leaves out, and refuses where a reader would fill in another."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.findings import Finding, error
from jalkapallo.script.source import Source

TEAM_STEPS = (tree.Draw, tree.Discard, tree.Book, tree.Reveal, tree.Score, tree.Choose)

# Steps that always act for the card's own team, and what they would do if they were allowed.
_ALWAYS_YOURS = {
    tree.Take: '"take" would still put the cards in your hand',
    tree.Return: '"return" would still put cards from a pile or deck in your hand',
    tree.PlayIt: '"play it" would still play from your hand',
    tree.Either: '"either" would still be your choice',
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
            after_opponent = isinstance(step, (*TEAM_STEPS, tree.May)) and step.who == "opponent"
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
            case tree.If():
                then = self.resolve(step.then, default, in_doubt)
                otherwise = self.resolve(step.otherwise, default, in_doubt)
                return tree.If(step.condition, then, otherwise, span=step.span)
            case tree.May():
                then = self.resolve(step.then, step.who)
                otherwise = self.resolve(step.otherwise, default, step.who == "opponent")
                return tree.May(step.who, then, otherwise, span=step.span)
            case tree.Either():
                first = self.resolve(step.first, default, in_doubt)
                second = self.resolve(step.second, default, in_doubt)
                return tree.Either(first, second, span=step.span)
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
