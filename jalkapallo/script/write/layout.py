"""How a card's sentences are laid out, in either language.

A card says when it may be played, then what it does at once, and then what it does for as long
as it is in play.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import TypeGuard

from jalkapallo.script import tree
from jalkapallo.script.known import Known
from jalkapallo.script.steps.branch import If, May, Pay, own_acts
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.write.blocks import BlockLayout
from jalkapallo.script.write.lines import Said, capital, lines_of


class Layout(BlockLayout):
    """Lays out one card."""

    def card(self, script: tree.Script) -> str:
        lines = [[*self._before_any_trigger(script)], *self._triggers(script)]
        return "\n".join(line for each in lines for line in lines_of(each, 0)) or self._frame(
            "no effect"
        )

    def _before_any_trigger(self, script: tree.Script) -> Iterator[Said]:
        say = self._say
        start = Known(say.known.kind)
        picks = any(isinstance(node, Choose) for node in tree.walk(script))
        for each in script.sentences:
            if isinstance(each, tree.OnlyIf):
                say.known = start._replace(in_hand=True)
                yield Said(self._proviso("only", each.condition))
        for each in script.sentences:
            say.known = start
            if isinstance(each, tree.Cost):
                (paid,) = self._in_one_go(each.steps)
                yield Said(self._frame("cost", paid.words))
            elif _is_about_playing_it(each):
                yield Said(self._so_long_as(each.condition) + say.standing(each))
        it = None  # the last card picked, which later sentences must not seem to be about
        for each in script.sentences:
            say.known = start._replace(it=it and it._replace(near=False))
            if isinstance(each, tree.Do) and each.steps:
                it = start.through(each.steps).it
                first, *rest = self._sentences(each.steps)
                lead = f"{self._frame('when played')} " * (start.kind == "player")
                yield from (first._replace(words=lead + capital(first.words)), *rest)
            elif isinstance(each, tree.Have | tree.Holds) and not _is_about_playing_it(each):
                lead = self._so_long_as(each.condition)
                is_this = isinstance(each, tree.Have) and each.cards == tree.This()
                with say.but(about_this=is_this and not picks):
                    said = Said(lead + say.standing(each))
                yield said

    def _proviso(self, frame: str, condition: tree.Condition) -> str:
        time = self._say.as_a_time(condition)
        return (
            self._frame(f"{frame} at", time)
            if time
            else self._frame(f"{frame} if", self._say.condition(condition))
        )

    def _triggers(self, script: tree.Script) -> Iterator[list[Said]]:
        whens = [each for each in script.sentences if isinstance(each, tree.When)]
        is_referee = self._say.known.kind == "referee"
        for each in script.sentences:
            if isinstance(each, tree.Ability):
                self._say.known = Known(self._say.known.kind)
                yield self._ability(each)
            elif isinstance(each, tree.When):
                self._say.known = self._say.known.at(each.moment)
                yield self._call(each, each is whens[0]) if is_referee else self._trigger(each)
        if is_referee and _may_overlap(whens):
            yield [Said(self._frame("first that fits").removesuffix("."))]

    def _call(self, when: tree.When, is_first: bool) -> list[Said]:
        say = self._say
        time = say.moment(when.moment) if when.moment else self._frame("any time")
        timing = self._frame("play", time).replace("pelaa kun ", "pelaa, kun ", 1)
        if when.condition:
            with say.but(known=say.known._replace(in_hand=True)):
                timing += self._proviso("but only", when.condition)
        say.known = say.known.past(when.condition)
        return [
            Said(timing if is_first else self._frame("or", timing)),
            *self._sentences(when.steps),
        ]

    def _ability(self, ability: tree.Ability) -> list[Said]:
        say = self._say
        lead = self._frame(f"once per {ability.limit}")
        if ability.condition:
            lead += ", " + self._frame("if", say.condition(ability.condition))
        match ability.steps:
            case (May("you", steps),) if not own_acts(steps, "you") and not isinstance(
                steps[0], May | Pay | If
            ):
                items = self._list(steps)  # using it is a choice without saying so
                if len(items) > 1 or items[0][0].items:
                    return [Said(lead, items)]
                first, *rest = items[0]
                return [first._replace(words=f"{lead}: {capital(first.words)}"), *rest]
            case (_, _, *_):
                return [Said(lead, self._list(ability.steps))]
        first, *rest = self._in_one_go(ability.steps)
        tight = say.lang == "fi" and not ability.condition and not first.words.startswith("jos")
        return [first.after(lead + (" " if tight else ", ")), *rest]


def _is_about_playing_it(sentence: tree.Sentence) -> TypeGuard[tree.Holds]:
    return isinstance(sentence, tree.Holds) and sentence.rule.holds_while_waiting


def _may_overlap(whens: list[tree.When]) -> bool:
    return any(
        one.moment is None
        or two.moment is None
        or (
            one.moment.name == two.moment.name
            and {one.moment.who, two.moment.who} != {"you", "opponent"}
            and len({one.moment.kind, two.moment.kind} - {"card"}) < 2
        )
        for one, two in combinations(whens, 2)
    )
