"""What a team is asked, in words. It is read from its face-down game, so it holds no secret."""

# Not compiled: its classes are public.

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal

import attrs

from jalkapallo.cards.card import Card, origin_of, tree_of
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.moves import OPTIONS, PASS, YES, Move, team_number
from jalkapallo.engine.question_phrases import PHRASES, team_names
from jalkapallo.engine.rules.moments import Moment
from jalkapallo.engine.start import Names
from jalkapallo.engine.state.constants import FORMATION, MOMENTS, PLAYER, SIDELINE
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.steps.branch import Either, May
from jalkapallo.engine.steps.choose import Choose
from jalkapallo.phrases import Phrasebook
from jalkapallo.script.write.rules_text import offer


@attrs.frozen
class Option:
    """One answer to a `Question`.

    Attributes:
        move: What to give to `Match.play`.
        label: Says what will happen.
        card: The card that it plays or picks, if any.
    """

    move: Move
    label: str
    card: Card | None = None


@attrs.frozen
class Question:
    """What a team must decide, from `View.question`.

    Attributes:
        kind: `turn`, `moment`, `pick`, `yes-no` or `option`.
        text: What is asked, in words.
        options: One for each legal move, in their order. No two labels are alike.
        card: The card that asks, if any.
        remaining: The picks still to make, this one included.
    """

    kind: Literal["turn", "moment", "pick", "yes-no", "option"]
    text: str
    options: tuple[Option, ...]
    card: Card | None = None
    remaining: int = 1

    def to_dict(self) -> dict[str, Any]:
        """As plain data, with cards by id."""
        return attrs.asdict(self, recurse=False) | {
            "card": self.card and self.card.id,
            "options": [
                {"move": str(each.move), "label": each.label, "card": each.card and each.card.id}
                for each in self.options
            ],
        }


class Asker:
    """Words the question of a game whose team is to act."""

    def __init__(self, game: Game, cards: CardDatabase, names: Names | None, lang: str) -> None:
        self._game, self._cards = game, cards
        self._say = Phrasebook(PHRASES, lang)
        self._teams = team_names(names, lang)

    def question(self) -> Question:
        game, say = self._game, self._say
        frame = game.stack[-1] if game.stack else None
        if isinstance(frame, Run):
            return self._choice(frame)
        if isinstance(frame, Moment):
            team = self._teams[frame.team]
            if frame.piece is None:
                what = say(MOMENTS[frame.moment], team=team, name="?")
            else:
                name = name_of(frame.piece.card, say.lang)
                what = say(MOMENTS[frame.moment], team=team, name=name)
            return Question("moment", say("ask moment", what=what), self._plays("decline"))
        declared, attacking = game.table.declared, game.to_act == game.table.attacker
        text = say("ask equaliser" if declared and not attacking else "ask turn")
        text = say("ask extra") if game.plays[PLAYER] else text
        loses_ball = attacking and not declared and not game.acted
        return Question("turn", text, self._plays("lose ball" if loses_ball else "end turn"))

    def _plays(self, passing: str) -> tuple[Option, ...]:
        return _distinct(
            self._with_card(move.verb, move)
            if move.card
            else Option(move, self._say(passing if move == PASS else move))
            for move in self._game.legal
        )

    def _choice(self, script: Run) -> Question:
        say, legal, card = self._say, self._game.legal, script.source.card
        name = name_of(card, say.lang)
        if YES in legal:
            text = say(
                "ask may", name=name, offer=offer_of(script.source, script.next - 1, say.lang)[0]
            )
            return Question("yes-no", text, _distinct(map(Option, legal, map(say, legal))), card)
        if legal[0] is OPTIONS[0]:
            labels = [
                words.removesuffix(".")
                for words in offer_of(script.source, script.next - 1, say.lang)
            ]
            options = _distinct(map(Option, legal, labels))
            return Question(
                "option",
                say("ask either" if len(legal) == 2 else "ask option", name=name),
                options,
                card,
            )
        offered = self._game.offered
        verb = "discard" if offered is None else "choose"
        count = script.amount if offered is None else script.notes.left or 1
        if offered and isinstance(step := script.asking(), Choose) and not step.group.rank:
            count = min(count, len(offered))
        options = _distinct(
            Option(move, say("enough")) if move is PASS else self._with_card(verb, move)
            for move in legal
        )
        text = say(f"ask {verb}{' or pass' * (PASS in legal)}", name=name, count=count)
        return Question("pick", text, options, card, count)

    def _with_card(self, verb: str, move: Move) -> Option:
        say = self._say
        if move.card:
            card = self._cards[move.card]
            return Option(move, say(verb, name=name_of(card, say.lang)), card)
        _, side, *sideline, place = move.split()  # as in "choose away 2"
        team = team_number(side)
        card = self._game.table.zone(SIDELINE if sideline else FORMATION, team)[int(place) - 1].card
        name = name_of(card, say.lang)
        key = "choose sidelined" if sideline else "choose fielded"
        label = say(key, name=name, team=self._teams[team], place=place)
        return Option(move, label, card)


def name_of(card: Card, lang: str) -> str:
    return " ".join(card.name.get(lang).split())


def offer_of(piece: Piece, place: int, lang: str) -> tuple[str, ...]:
    """The words of the `may` or `either` at that place in a card's code."""
    card, earlier = piece.card, piece.program.code[:place]
    number = sum(isinstance(step, May | Either) for step in earlier)
    origin = origin_of(card)
    return offer(number, tree_of(card), card.kind, lang, origin.glossary, origin.labels(lang))


def _distinct(labelled: Iterable[Option]) -> tuple[Option, ...]:
    """Two cards may share a name. Their moves tell them apart."""
    options = list(labelled)
    uses = Counter(option.label for option in options)
    return tuple(
        each
        if uses[each.label] == 1
        else attrs.evolve(each, label=f"{each.label} ({each.move.card or each.move})")
        for each in options
    )
