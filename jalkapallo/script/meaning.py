"""Checks that a script makes sense on its kind of card, following each path that a match can."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

import attrs

from jalkapallo.script import tree
from jalkapallo.script.findings import Finding, Span, error, warning
from jalkapallo.script.forbidden import Where, forbidden
from jalkapallo.script.futile import futile
from jalkapallo.script.loops import Cause, loops
from jalkapallo.script.short.source import Source
from jalkapallo.script.short.wording import blocks
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.branch import Either, If, May
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.end_attack import EndAttack
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.play import PlayIt
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.reveal import Reveal
from jalkapallo.script.steps.score import Score
from jalkapallo.script.steps.stay import Stay
from jalkapallo.script.steps.take import Return, Take


class _It(Enum):
    """What `it` is, where it is not the card of one `choose`."""

    NOTHING = auto()
    PLAYED = auto()
    BY_MOMENT = auto()
    BY_BRANCH = auto()
    UNKNOWN = auto()  # after a sentence that could not be read


_Meaning: TypeAlias = _It | Span

_UNCLEAR_IT: dict[_Meaning, str] = {
    _It.NOTHING: (
        '"it" has nothing to mean here. Write "this" for this card, or start with "choose …;".'
    ),
    _It.BY_MOMENT: (
        'In "any time", "it" would depend on the moment. '
        'Write "when opponent plays a card", or start with "choose …;".'
    ),
    _It.BY_BRANCH: (
        'What "it" is depends on the branch taken. '
        'Move this step into the brackets with its "choose".'
    ),
}

_PLAIN = (tree.Whole, tree.This, tree.State)  # nothing in these needs a look


class _Path(NamedTuple):
    """What is known on reaching a step."""

    it: _Meaning = _It.NOTHING
    ended: bool = False
    this_has_moved: bool = False

    @property
    def after_choice(self) -> bool:
        return self.it is _It.BY_BRANCH or not isinstance(self.it, _It)


@attrs.define
class Checker:
    """Checks one script. Afterwards it also knows what the checks across a set need."""

    kind: str
    source: Source
    findings: list[Finding]
    groups: list[tree.Group] = attrs.Factory(list)
    tags: list[tree.TagTest] = attrs.Factory(list)
    bonus_stats: set[str] = attrs.Factory(set)
    may_stay: bool = False
    _when: tree.When | None = None
    _caused: list[Cause] = attrs.Factory(list)

    def check(self, sentences: list[tree.Sentence | None]) -> None:
        plain = _Path()
        for sentence in sentences:
            match sentence:
                case tree.Do():
                    self._do(sentence)
                    plain = self._block(sentence.steps, plain)
                case tree.When():
                    self._trigger(sentence)
                case tree.Have():
                    self._have(sentence)
                case tree.OnlyIf():
                    self._read([sentence.condition], _Path(), Where.ONLY_IF)
                case None:
                    plain = _Path(_It.UNKNOWN)
                    self.may_stay = True
        if self.kind == "event" and not self.may_stay:
            self._never_stays(sentences)
        if self._caused:
            self.findings += loops(self._caused, self.source)
        if not self.findings:  # or it would only echo a fault that has been told
            for sentence in filter(None, sentences):
                self.findings += futile(sentence, self.kind, self.kind == "player" or self.may_stay)

    def _error(self, code: str, message: str, span: Span) -> None:
        self.findings.append(error(code, message, span))

    def _warn(self, code: str, message: str, span: Span) -> None:
        self.findings.append(warning(code, message, span))

    # Sentences

    def _do(self, sentence: tree.Do) -> None:
        if self.kind == "referee":
            steps = self.source.quote(*sentence.span)
            ways = f'"when opponent declares, {steps}" or "any time, {steps}"'
            if any(isinstance(node, Cancel) for node in tree.walk(sentence)):
                goal = any(word.type == "GOAL" for word in self.source.words(sentence))
                ways = f'"when opponent {"scores" if goal else "plays a card"}, {steps}"'
            message = f"A referee card needs a moment. Write {ways}."
            self._error("wrong-kind", message, sentence.steps[0].span)

    def _trigger(self, sentence: tree.When) -> None:
        moment = sentence.moment
        if moment is None:
            path = _Path(_It.BY_MOMENT)
            if self.kind != "referee":
                message = (
                    'Only a referee card can be played at "any time". '
                    'Name a moment, as in "when you start your turn", or leave this out.'
                )
                time = next(word for word in self.source.words(sentence) if word.type == "TIME")
                self._error("wrong-kind", message, (sentence.span[0], time.end))
        else:
            path = _Path(_It.PLAYED if moment.name == "plays" else _It.NOTHING)
            self._read(moment.tests, path, Where.GUARD)
        self._read([sentence.condition], path, Where.GUARD)
        self._when = sentence
        self._block(sentence.steps, path)
        self._when = None

    def _have(self, sentence: tree.Have) -> None:
        if self.kind == "referee":
            message = (
                'A referee card is never in a formation, where a "have" sentence holds. '
                'Write "any time, give …".'
            )
            self._error("wrong-kind", message, sentence.span)
        if isinstance(sentence.cards, tree.Group) and sentence.cards.zone != "formation":
            message = 'Only cards in a formation can have a bonus. Leave out "in …".'
            self._error("outside-formation", message, sentence.cards.span)
        self._read([sentence.condition, sentence.cards, *sentence.bonuses], _Path(), Where.HAVE)

    def _never_stays(self, sentences: list[tree.Sentence | None]) -> None:
        message = (
            "This works only in a formation, and this event card never gets there. "
            'Start the script with "stay.", or make it a referee card.'
        )
        for sentence in sentences:
            if isinstance(sentence, tree.Have) or (
                isinstance(sentence, tree.When) and sentence.moment
            ):
                self._warn("never-stays", message, sentence.span)

    # Steps

    def _block(self, block: tree.Block, path: _Path) -> _Path:
        warned = False
        for step in block:
            if path.ended:
                message = "This never runs: the attack has ended by then. Move it earlier."
                self._warn("never-runs", message, (step.span[0], block[-1].span[1]))
                path, warned = path._replace(ended=False), True
            path = self._step(step, path)
        return path._replace(ended=False) if warned else path

    def _step(self, step: tree.Step, path: _Path) -> _Path:
        match step:
            case Draw() | Discard():
                self._read([step.amount], path)
            case Choose():
                self._act_on(step.group, path)
                return path._replace(it=step.span)
            case Remove() | Return() | Take():
                return self._move(step, path)
            case Give():
                self._give(step, path)
            case If() | May() | Either():
                return self._branches(step, path)
            case Cancel():
                self._cancel(step, path)
            case Stay():
                self._stay(step)
            case Book():
                self._causes(f"gets {step.colour}", step.who, step, path)
            case PlayIt():
                self._read([tree.It(span=self.source.words(step)[-1].span)], path)
                self._causes("plays", "you", step, path)
            case Score():
                self._causes("scores", step.who, step, path)
                return path._replace(ended=True)
            case EndAttack():
                return path._replace(ended=True)
            case Reveal():
                pass
            case _:
                raise TypeError(step)
        return path

    def _branches(self, step: If | May | Either, path: _Path) -> _Path:
        if isinstance(step, If):
            self._read([step.condition], path)
        one, two = (self._block(block, path) for block in blocks(step))
        if one.ended or two.ended:
            return two if one.ended else one
        # With a `choose` on both branches, `it` is plainly the card that was just chosen.
        both_chose = all(it != path.it and not isinstance(it, _It) for it in (one.it, two.it))
        it = one.it if one.it == two.it or both_chose else _It.BY_BRANCH
        return _Path(it, False, one.this_has_moved and two.this_has_moved)

    def _move(self, step: Remove | Return | Take, path: _Path) -> _Path:
        self._act_on(step.cards, path)
        if not isinstance(step.cards, tree.This):
            return path._replace(this_has_moved=True) if self._sweeps_this(step.cards) else path
        if self.kind == "referee":
            message = "A referee card is always discarded after it is played (P5). Leave this out."
            self._error("wrong-kind", message, step.span)
        return path._replace(this_has_moved=True)

    def _sweeps_this(self, cards: tree.Cards) -> bool:
        return (
            isinstance(cards, tree.Group)
            and cards.side != "opposing"
            and cards.kind in (self.kind, "card")
            and cards == tree.Group(cards.side, cards.kind)
        )

    def _give(self, step: Give, path: _Path) -> None:
        self._read([step.cards, *step.bonuses], path)
        if isinstance(step.cards, tree.Group) and step.cards.zone != "formation":
            message = (
                'This does nothing: cards in a hand, pile or deck take no bonus. Leave out "in …".'
            )
            self._warn("outside-formation", message, step.cards.span)

    def _stay(self, step: Stay) -> None:
        self.may_stay |= self._when is None
        if self.kind != "event":
            fate = "stays anyway" if self.kind == "player" else "is always discarded (P5)"
            message = f'Only an event card can "stay": a {self.kind} card {fate}. Leave this out.'
            self._error("wrong-kind", message, step.span)

    def _cancel(self, step: Cancel, path: _Path) -> None:
        moment = self._when.moment if self._when else None
        last = self.source.words(step)[-1]
        if self._when is None and self.kind == "referee":
            return  # the sentence has been told to name a moment
        if moment is None:
            message = (
                '"cancel" needs a "when" that names what is cancelled, '
                'as in "when opponent plays an event, cancel it".'
            )
        elif moment.name == "starts attack":
            message = 'The start of an attack cannot be cancelled. Write "end attack".'
        elif last.type == "GOAL" and moment.name != "scores":
            message = f'There is no goal to cancel at "{moment.name}". Write "cancel" alone.'
        elif last.type == "IT" and path.after_choice:
            message = (
                'After "choose", "it" is the chosen card. '
                'Write "cancel" alone to cancel the moment, or "remove it" for that card.'
            )
        else:
            return
        self._error("bad-cancel", message, step.span)

    def _causes(self, name: str, who: tree.Who, step: tree.Step, path: _Path) -> None:
        when = self._when
        if when and when.moment and self.kind != "referee" and not path.this_has_moved:
            certain = any(each is step for each in when.steps)
            self._caused.append(Cause(when.moment, step, name, who, certain))

    # Cards, numbers and conditions

    def _act_on(self, cards: tree.Cards, path: _Path) -> None:
        self._read([cards], path)
        if isinstance(cards, tree.Group) and cards.zone == "deck" and cards.top is None:
            message = (
                "Searching the whole of a shared deck shows the opposing hand by subtraction. "
                'Write "top 5" for "deck", unless the card is only for own decks.'
            )
            self._warn("deck-search", message, cards.span)

    def _read(
        self, nodes: Iterable[tree.Node | None], path: _Path, where: Where = Where.STEP
    ) -> None:
        for outer in nodes:
            if outer is None or type(outer) in _PLAIN:
                continue
            for node in tree.walk(outer):
                if isinstance(node, tree.It) and path.it in _UNCLEAR_IT:
                    self._error("unclear-it", _UNCLEAR_IT[path.it], node.span)
                elif isinstance(node, tree.Group):
                    self._group(node, path)
                elif isinstance(node, tree.TagTest):
                    self.tags.append(node)
                elif isinstance(node, tree.Bonus):
                    self.bonus_stats.add(node.stat)
                if fault := forbidden(node, where):
                    self.findings.append(fault)

    def _group(self, group: tree.Group, path: _Path) -> None:
        self.groups.append(group)
        if group.excepted and path.after_choice:
            word = self.source.words(group.excepted[0])[0]
            if word.type == "OTHER":
                message = (
                    'After "choose", "other" could mean either card. '
                    'End the group with "except it" or "except this" instead.'
                )
                self._error("unclear-it", message, word.span)
